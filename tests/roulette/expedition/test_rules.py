"""The Expedition's rules."""

import math
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.links import LONGEST, LinkError
from games.roulette.expedition.rules.course import RANKS, target_of, teams_for, twists_at
from games.roulette.expedition.rules.events import Caught, Cleared, Ended, Fainted, Locked
from games.roulette.expedition.rules.expedition import Expedition, Phase
from games.roulette.expedition.rules.seeds import Seed, read_seed
from games.roulette.rules import monsters
from games.roulette.rules.species import SPECIES, Family, Power
from tests.roulette.setups import (
    FIVE_PARTNERS,
    LEAF,
    LEFT,
    MIDDLE,
    RIGHT,
    SPARK,
    TIDE,
    copied,
    expedition_with,
    rigged,
    squad_of,
)
from tools.balance.expedition.bots import PLANNER, RANDOM, fixed_rule, play


def kinds(events):
    return [type(event) for event in events]


def test_each_family_has_a_monster_for_each_power():
    assert sorted(SPECIES) == sorted(monsters.ALL)
    assert len({species[:2] for species in SPECIES.values()}) == len(Family) * len(Power) == 24


def test_the_rare_monsters_have_the_rare_powers():
    assert {each for each in SPECIES if SPECIES[each].power in (Power.PURE, Power.WILD)} == set(monsters.RARE)


def test_each_monster_has_a_joke_of_its_own():
    assert len({species.joke for species in SPECIES.values()}) == 24


def test_a_capsule_that_pays_more_risks_more():
    assert [each[1:3] for each in Expedition().offers] == [(10, 0), (20, 10), (50, 25)]


def test_each_monster_in_the_squad_adds_10_to_every_risk():
    assert [each.risk for each in Expedition(squad=squad_of(LEAF, TIDE)).offers] == [20, 30, 45]


@pytest.mark.parametrize(
    ("partners", "squad", "station", "worth"),
    [
        ([], [LEAF, TIDE, LEAF], MIDDLE, (60, 2)),
        (["mossnout"], [LEAF, TIDE], LEFT, (35, 1)),
        (["sproutle"], [LEAF, TIDE], LEFT, (25, 1)),
        (["pricklo"], [LEAF, TIDE], RIGHT, (150, 1)),
        (["pricklo"], [LEAF], MIDDLE, (20, 1)),
        (["pricklo", "mossnout"], [LEAF], RIGHT, (130, 1)),
        (["wrigglet"], [LEAF, LEAF, TIDE], LEFT, (30, 2)),
        (["wrigglet"], [LEAF, LEAF, LEAF], LEFT, (30, 7)),
        (["solmane"], [LEAF, LEAF], LEFT, (20, 4)),
        (["solmane"], [LEAF, LEAF, TIDE], LEFT, (30, 2)),
        (["aurowing"], [LEAF, TIDE, TIDE, SPARK], LEFT, (40, 3)),
        (["aurowing", "lunaray", "jellume"], [LEAF, TIDE, TIDE], LEFT, (30, 14)),
    ],
)
def test_a_squad_is_worth_its_points_times_its_largest_family_with_its_partners_powers(
    partners, squad, station, worth
):
    assert Expedition(partners=partners, squad=squad_of(*squad, station=station)).worth == worth


def test_two_routes_pay_extra_for_one_capsule():
    points = [[each.points for each in Expedition(route=route).offers] for route in range(6)]
    assert points == [[10, 20, 50], [10, 30, 50], [10, 20, 50], [10, 20, 50], [10, 20, 90], [10, 20, 50]]


def test_two_routes_add_to_the_multiplier_of_one_kind_of_squad():
    def multipliers(*squad):
        return [Expedition(route=route, squad=squad_of(*squad)).worth.multiplier for route in range(6)]

    assert multipliers(LEAF, TIDE) == [1] * 6
    assert multipliers(LEAF, TIDE, SPARK) == [1, 1, 3, 3, 1, 1]
    assert multipliers(LEAF, LEAF, TIDE) == [2, 2, 2, 4, 2, 2]


def test_with_a_wild_monster_aboard_no_family_is_new():
    rules = expedition_with("prismarch", rank=1).rules
    assert [rules.risk(LEFT, family, (0, 0, 1)) for family in Family] == [10, 10, 10]
    assert [rules.risk(LEFT, family, (1, 0, 0)) for family in Family] == [10, 15, 15]


def test_calm_lowers_only_its_own_familys_risk_down_to_nothing():
    rules = expedition_with("hootle").rules
    risks = [[rules.risk(station, family, (0, 0, 0)) for station in range(3)] for family in Family]
    assert risks == [[0, 2, 17], [0, 10, 25], [0, 10, 25]]


def test_a_lure_triples_how_often_its_family_turns_up_against_each_other_one():
    seen = Counter(each.family for seed in range(1500) for each in expedition_with("glimp", seed=seed).offers)
    assert [seen[family] / 4500 for family in Family] == pytest.approx([0.2, 0.6, 0.2], abs=0.02)


@pytest.mark.parametrize(("squad", "kept"), [([LEAF, LEAF, TIDE], 60), ([LEAF, TIDE, TIDE], 0)])
def test_a_faint_costs_one_team_whose_squad_only_a_rescue_banks(squad, kept):
    expedition = rigged(expedition_with("capling", squad=squad_of(*squad), banked=30), RIGHT, faints=True)
    [faint] = expedition.pull(RIGHT)
    assert (faint.kept, faint.lost) == (kept, 60 - kept)
    assert faint.acting == (("capling",) if kept else ())
    assert (expedition.banked, expedition.teams, expedition.squad, expedition.phase) == (
        30 + kept,
        2,
        [],
        Phase.ROUTE,
    )


def test_only_partners_that_changed_a_catch_are_said_to_act():
    expedition = expedition_with("mossnout", "pricklo", "shellby", "wrigglet", squad=squad_of(LEAF, LEAF))
    assert rigged(expedition, MIDDLE, Family.LEAF).pull(MIDDLE)[0].acting == ("mossnout", "wrigglet")
    assert rigged(expedition, MIDDLE, Family.SPARK).pull(MIDDLE)[0].acting == ()


def test_a_full_squad_locks_itself():
    full = rigged(
        expedition_with(*FIVE_PARTNERS, squad=squad_of(SPARK, SPARK, SPARK, LEAF, LEAF)), LEFT, Family.SPARK
    )
    assert kinds(full.pull(LEFT)) == [Caught, Locked] and (full.banked, full.teams) == (360, 2)


def test_a_squad_that_reaches_the_target_locks_itself():
    expedition = rigged(Expedition(squad=squad_of(LEAF, station=RIGHT)), RIGHT, Family.LEAF)
    assert kinds(expedition.pull(RIGHT)) == [Caught, Locked, Cleared] and expedition.score == 200 + 2 * 50


def test_a_draft_leads_to_the_next_route_with_no_surplus():
    expedition = rigged(Expedition(squad=squad_of(LEAF, station=RIGHT)), RIGHT, Family.LEAF)
    expedition.pull(RIGHT)
    card = expedition.cards[1]
    expedition.draft(1)
    assert (expedition.partners, expedition.route, expedition.banked, expedition.teams, expedition.phase) == (
        [card],
        1,
        0,
        3,
        Phase.MAP,
    )


def test_the_last_team_cannot_be_locked_short_of_the_target():
    with pytest.raises(ValueError):
        Expedition(teams=1, squad=squad_of(LEAF)).lock()


def test_the_last_teams_faint_ends_the_expedition():
    expedition = rigged(Expedition(teams=1, squad=squad_of(LEAF)), LEFT, faints=True)
    assert expedition.pull(LEFT)[1:] == [Ended(won=False)]
    with pytest.raises(ValueError):
        expedition.pull(LEFT)


def test_no_first_pull_ends_an_expedition_at_any_rank():
    for rank in range(len(RANKS)):
        expedition = rigged(Expedition(rank=rank), RIGHT, faints=True)
        assert kinds(expedition.pull(RIGHT)) == [Fainted] and not expedition.over


def test_the_printed_risks_are_the_real_ones_from_the_first_pull_on():
    pulls = Counter()
    faints = Counter()
    random = Random(22)
    for seed in range(2500):
        expedition = expedition_with(*["hootle", "glimp"][: seed % 3], seed=seed, rank=seed % 2)
        while expedition.phase is Phase.ROUTE:
            station = random.randrange(3)
            offer = expedition.offers[station]
            first = not expedition.pulls
            fainted = isinstance(expedition.pull(station)[0], Fainted)
            for group in ("all", "first" if first else offer.family):
                pulls[group, offer.risk] += 1
                if fainted:
                    faints[group, offer.risk] += 1
    assert faints["all", 0] == 0 < pulls["all", 0] and len(pulls) > 80
    for (group, risk), count in pulls.items():
        spread = math.sqrt(count * risk * (100 - risk)) / 100
        assert abs(faints[group, risk] - count * risk / 100) <= 3.5 * spread + 1, (group, risk)
    overall = [(risk / 100, count) for (group, risk), count in pulls.items() if group == "all"]
    real = sum(count for (group, _risk), count in faints.items() if group == "all")
    assert real == pytest.approx(sum(risk * count for risk, count in overall), rel=0.025)


def test_a_seed_deals_the_same_expedition_for_ever():
    expedition = Expedition(23456790)
    assert ([each.family for each in expedition.offers], expedition.cards) == (
        ["leaf", "leaf", "tide"],
        ("hootle", "wispel", "boltbit"),
    )
    assert [copied(expedition).pull(at)[0].catch.monster for at in range(3)] == [
        "aurowing",
        "capling",
        "lunaray",
    ]


def legal_moves(expedition):
    """Each is a method's name, followed by its arguments."""
    if expedition.phase is Phase.DRAFT:
        return [("draft", 0), ("draft", 1)]
    if expedition.phase is Phase.MAP:
        return [("set_out",)]
    pulls = [("pull", LEFT), ("pull", MIDDLE), ("pull", RIGHT)]
    return [*pulls, ("lock",)] if expedition.can_lock else pulls


@given(st.integers(0, 10**8 - 1), st.integers(0, 5), st.randoms(use_true_random=True))
def test_a_reload_at_any_point_changes_nothing(seed, rank, random):
    expedition = Expedition(seed, rank)
    while not expedition.over:
        move, *values = random.choice(legal_moves(expedition))
        reloaded = copied(expedition)
        assert (
            getattr(reloaded, move)(*values) == getattr(expedition, move)(*values)
            and copied(reloaded) == expedition
        )


def test_a_draft_offers_new_monsters_with_different_powers():
    for seed in range(200):
        cards = expedition_with(*FIVE_PARTNERS[:4], seed=seed).cards
        assert len({SPECIES[card].power for card in cards}) == 3 and not set(cards) & set(FIVE_PARTNERS[:4])


def test_a_card_says_what_it_would_have_added_to_the_last_squad():
    expedition = Expedition(last_squad=squad_of(LEAF, LEAF, TIDE, station=MIDDLE))
    forecasts = [expedition.forecast(card) for card in ("mossnout", "foxtail", "hootle", "capling")]
    assert forecasts == [(60, 0, 0), (0, 0, 0), (0, 10, 0), (0, 0, 120)]


def test_a_shorter_expedition_is_won_on_its_own_last_route():
    expedition = rigged(expedition_with(*FIVE_PARTNERS[:2], routes=3, banked=target_of(2, 0) - 10), LEFT)
    assert expedition.pull(LEFT)[-1] == Ended(won=True) and copied(expedition).cleared == 3


def test_each_rank_adds_one_twist_to_those_before():
    assert [len(twists_at(rank)) for rank in range(6)] == [0, 1, 2, 3, 4, 5]
    assert [Expedition(rank=1).rules.risk(LEFT, family, (1, 0, 0)) for family in Family] == [10, 15, 15]
    assert [len(Expedition(rank=rank).cards) for rank in (1, 2)] == [3, 2]
    assert all(target_of(route, 3) > target_of(route, 2) for route in range(6))
    assert [Expedition(rank=rank).rules.full_squad for rank in (3, 4)] == [6, 3]
    assert [teams_for(5, 4), teams_for(4, 5), teams_for(5, 5)] == [3, 3, 2]


@pytest.mark.parametrize(
    "damage",
    [
        {"route": 2},
        {"routes": 1, "route": 1, "partners": [LEAF]},
        {"teams": 0},
        {"banked": 80},
        {"pulls": 18},
        {"phase": "won"},
        {"squad": [{"monster": LEAF}] * 6},
        {"squad": [{"monster": "nobody"}]},
        {"route": 5, "partners": FIVE_PARTNERS, "phase": "draft"},
    ],
)
def test_an_expedition_that_could_not_go_on_is_refused(damage):
    with pytest.raises(ValueError):
        Expedition.from_data(damage)


@pytest.mark.parametrize(
    "text",
    [
        "2-0345-6789",
        " 2 0345 6789\n",
        "203456789",
        "2–0345–6789.",
        "２－０３４５－６７８９",
        "２ー０３４５ー６７８９",
        "Score 1,230. Seed 2-0345-6789 https://a.example/#roulette?mode=expedition&seed=2%2D0345%2D6789)",
    ],
)
def test_a_seed_is_read_as_people_pass_it_on(text):
    assert read_seed(text) == Seed(1, 3456789) == read_seed(Seed(1, 3456789).code)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2-0345-678", "nine digits"),
        ("7-0345-6789", "rank"),
        ("1-0000-0001 1-0000-0002", "more than one"),
        ("1" * (LONGEST + 1), "too long"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_seed_is_refused_with_its_cause(text, cause):
    with pytest.raises(LinkError, match=cause):
        read_seed(text)


def test_planning_beats_habit_which_beats_chance():
    """A small sample of what `python -m tools.balance.expedition` measures."""
    planned = play(PLANNER, 24, 1)
    assert planned.win_rate > 0.33 and all(planned.moves[at] > 0.1 * planned.pulls for at in range(3))
    assert 0.02 < play(fixed_rule("highest value", 3), 150, 1).win_rate < 0.18
    assert play(RANDOM, 600, 1).win_rate < 0.02
