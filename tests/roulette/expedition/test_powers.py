"""Each partner and each trail does what its sentence says, with the figure that the sentence gives."""

import re
from collections import Counter

import pytest

from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.trails import TRAILS
from games.roulette.expedition.view.messages import effect_of_trail
from games.roulette.rules import monsters
from games.roulette.rules.powers import POWERS, Partner, strengths
from games.roulette.rules.species import Family
from games.roulette.view.powers import effect_of
from tests.roulette.setups import (
    LEAF,
    LEFT,
    MIDDLE,
    RIGHT,
    SPARK,
    TIDE,
    about_to_clear,
    expedition_with,
    rigged,
    squad_of,
)

NOBODY = (0, 0, 0)
BERRIES = 3


def points(station, family, squad=NOBODY):
    return lambda rules: rules.points(station, family, squad)


def risk(station, family, squad=NOBODY):
    return lambda rules: rules.risk(station, family, squad)


def multiplier(squad, *, last=False):
    return lambda rules: rules.multiplier(squad, last=last)


def capsules(rules):
    return rules.capsules


def first_figure(sentence):
    return int(re.search(r"\d+", sentence)[0])


def rules_with(name):
    if name in TRAILS:
        return Expedition(trail=name).rules
    return Expedition(partners=[Partner(name)], berries=BERRIES).rules


def sentence_of(name):
    return effect_of_trail(name) if name in TRAILS else effect_of(name)


# Who acts, on which figure, how many times the sentence's number is added to it, and a figure left alone.
ADDITIONS = [
    ("mossnout", points(MIDDLE, Family.LEAF), 1, points(MIDDLE, Family.TIDE)),
    ("hootle", risk(RIGHT, Family.SPARK), -1, risk(LEFT, Family.SPARK)),
    ("sproutle", points(LEFT, Family.TIDE), 1, multiplier((1, 0, 0))),
    ("pricklo", points(LEFT, Family.TIDE), 1, points(LEFT, Family.TIDE, (1, 0, 0))),
    ("wrigglet", multiplier((1, 0, 3)), 1, multiplier((2, 2, 1))),
    ("aurowing", multiplier((1, 1, 1)), 1, multiplier((2, 2, 0))),
    ("shellby", points(LEFT, Family.LEAF), BERRIES, risk(RIGHT, Family.LEAF)),
    ("nimbun", risk(RIGHT, Family.TIDE), -1, risk(RIGHT, Family.LEAF)),
    ("puddlop", multiplier((0, 3, 0)), 2, multiplier((3, 1, 0))),
    ("pengle", points(RIGHT, Family.LEAF), 1, points(MIDDLE, Family.LEAF)),
    ("jellume", points(LEFT, Family.LEAF), 1, risk(RIGHT, Family.LEAF)),
    ("lunaray", multiplier((1, 0, 0), last=True), 1, multiplier((1, 0, 0))),
    ("starwyrm", multiplier((2, 1, 1)), 1, multiplier((3, 0, 0))),
    ("foxtail", capsules, 1, points(LEFT, Family.SPARK)),
    ("woolump", points(LEFT, Family.LEAF, (0, 0, 2)), 2, points(LEFT, Family.SPARK, (2, 0, 0))),
    ("wispel", points(LEFT, Family.LEAF, (0, 1, 0)), 1, points(LEFT, Family.TIDE, (0, 1, 0))),
    ("boltbit", multiplier((1, 1, 0)), 1, multiplier((3, 0, 0))),
    ("embit", points(MIDDLE, Family.LEAF), 1, points(RIGHT, Family.LEAF)),
    ("chirrup", points(LEFT, Family.LEAF), 1, points(MIDDLE, Family.LEAF)),
    ("grove", points(LEFT, Family.LEAF), 1, points(LEFT, Family.TIDE)),
    ("pools", multiplier((0, 3, 0)), 2, multiplier((3, 1, 0))),
    ("storm", risk(RIGHT, Family.SPARK, (2, 0, 0)), -1, risk(RIGHT, Family.LEAF)),
    ("middle", points(MIDDLE, Family.LEAF), 1, points(LEFT, Family.LEAF)),
    ("rainbow", multiplier((1, 1, 1)), 1, multiplier((2, 1, 0))),
    ("crowd", multiplier((1, 2, 0)), 1, multiplier((2, 0, 0))),
    ("long", capsules, 1, points(LEFT, Family.LEAF)),
    ("fog", risk(LEFT, Family.LEAF), 1, points(LEFT, Family.LEAF)),
    ("bridge", risk(LEFT, Family.LEAF, (1, 1, 0)), 2, risk(RIGHT, Family.LEAF)),
    ("short", capsules, -1, points(LEFT, Family.LEAF)),
    ("cliff", risk(RIGHT, Family.LEAF), 1, risk(MIDDLE, Family.LEAF)),
    ("rivals", risk(LEFT, Family.LEAF, (2, 0, 0)), 1, risk(LEFT, Family.TIDE, (2, 0, 0))),
]
FACTORS = [
    ("solmane", multiplier((3, 0, 0)), multiplier((3, 1, 0))),
    ("drakeling", multiplier((1, 0, 2)), multiplier((3, 0, 1))),
]
TESTED_ALONE = {"capling", "glimp", "prismarch"}
PLAIN = Expedition().rules


def test_every_monster_has_a_power_of_its_own():
    assert sorted(POWERS) == sorted(monsters.ALL)
    assert len({power.name for power in POWERS.values()}) == 24
    assert len({power.sentence for power in POWERS.values()}) == 24


def test_no_trail_makes_lures_sentence_untrue():
    for trail in TRAILS:
        rules = Expedition(partners=[Partner("glimp")], trail=trail).rules
        assert [rules.weight(family) for family in Family] == [1, first_figure(effect_of("glimp")), 1]


def test_every_sentence_is_tested():
    assert {row[0] for row in (*ADDITIONS, *FACTORS)} | TESTED_ALONE == {*POWERS, *TRAILS}


@pytest.mark.parametrize(
    ("name", "changed", "times", "unchanged"), ADDITIONS, ids=[row[0] for row in ADDITIONS]
)
def test_an_addition_is_as_its_sentence_says(name, changed, times, unchanged):
    assert changed(rules_with(name)) == changed(PLAIN) + times * first_figure(sentence_of(name))
    assert unchanged(rules_with(name)) == unchanged(PLAIN)


@pytest.mark.parametrize(("name", "changed", "unchanged"), FACTORS, ids=[row[0] for row in FACTORS])
def test_a_factor_is_as_its_sentence_says(name, changed, unchanged):
    assert changed(rules_with(name)) == changed(PLAIN) * first_figure(sentence_of(name))
    assert unchanged(rules_with(name)) == unchanged(PLAIN)


def test_a_rescue_banks_the_share_that_it_says():
    expedition = expedition_with("capling", squad=squad_of(LEAF, LEAF, station=RIGHT))
    expedition = rigged(expedition, RIGHT, faints=True)
    expedition.pull(RIGHT)
    assert expedition.banked == 200 * first_figure(effect_of("capling")) // 100


def test_a_lure_draws_and_pays_as_it_says():
    weight, pay = map(int, re.findall(r"\d+", effect_of("glimp")))
    seen = Counter(each.family for seed in range(1500) for each in expedition_with("glimp", seed=seed).offers)
    shares = [each / (weight + 2) for each in (1, weight, 1)]
    assert [seen[family] / 4500 for family in Family] == pytest.approx(shares, abs=0.02)
    assert rules_with("glimp").points(LEFT, Family.TIDE, NOBODY) == 10 + pay


def test_a_prism_lends_its_levels_to_the_first_partner_alone():
    level = 1 + first_figure(effect_of("prismarch"))
    lent = strengths([Partner("mossnout"), Partner("pengle"), Partner("prismarch")], 0)
    assert lent[:2] == strengths([Partner("mossnout", level), Partner("pengle")], 0)


def test_a_shoal_counts_each_tide_partner():
    each, total = strengths([Partner("jellume"), Partner("pengle"), Partner("mossnout")], 0)[0]
    assert total == 2 * each


def growth(expedition):
    return {partner.monster: partner.growth for partner in expedition.partners if partner.growth}


GROWERS = ("sproutle", "pricklo", "starwyrm", "embit")


def test_a_lock_grows_sprout_by_its_leaves_and_kindle_once():
    expedition = expedition_with(*GROWERS, squad=squad_of(LEAF, LEAF, TIDE, SPARK))
    expedition.lock()
    assert growth(expedition) == {"sproutle": 2, "embit": 1}


def test_a_faint_grows_a_grudge():
    expedition = rigged(expedition_with(*GROWERS, squad=squad_of(LEAF)), RIGHT, faints=True)
    expedition.pull(RIGHT)
    assert growth(expedition) == {"pricklo": 1}


def test_a_cleared_route_grows_a_voyage():
    expedition = about_to_clear("starwyrm")
    expedition.pull(LEFT)
    assert growth(expedition) == {"starwyrm": 1}


@pytest.mark.parametrize("monster", GROWERS)
def test_growth_adds_the_rise_that_the_sentence_gives(monster):
    total, rise = map(int, re.findall(r"\d+", effect_of(monster)))
    assert strengths([Partner(monster, growth=3)], 0)[0].total == total + 3 * rise
