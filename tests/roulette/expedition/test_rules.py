"""The Expedition's rules."""

import math
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.links import LONGEST, LinkError
from games.roulette.expedition.rules.codes import ExpeditionCode, read_code
from games.roulette.expedition.rules.collecting import collect
from games.roulette.expedition.rules.course import MOST_ROUTES, RANKS, plain_target, twists_at
from games.roulette.expedition.rules.events import Caught, Cleared, Ended, Fainted, Locked, Pulled
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.state import Phase
from games.roulette.expedition.rules.trails import TRAILS
from games.roulette.rules.album import Album
from games.roulette.rules.species import SPECIES, Family
from tests.roulette.setups import (
    FIVE_PARTNERS,
    LEAF,
    LEFT,
    MIDDLE,
    RIGHT,
    SPARK,
    TIDE,
    about_to_clear,
    about_to_win,
    copied,
    expedition_with,
    rigged,
    squad_of,
)
from tools.balance.expedition.bots import RANDOM, take_turn


def kinds(events):
    return [type(event) for event in events]


def at_camp(berries, **fields):
    return expedition_with("mossnout", "pengle", phase=Phase.CAMP, berries=berries, **fields)


def test_each_monster_has_a_joke_of_its_own():
    assert len({species.joke for species in SPECIES.values()}) == 24


def test_a_capsule_that_pays_more_risks_more():
    assert [each[1:3] for each in Expedition().offers] == [(10, 0), (20, 10), (50, 25)]


def test_each_monster_in_the_squad_adds_10_to_every_risk():
    assert [each.risk for each in Expedition(squad=squad_of(LEAF, TIDE)).offers] == [20, 30, 45]


def test_a_squad_is_worth_its_points_times_its_largest_family():
    assert Expedition(squad=squad_of(LEAF, TIDE, LEAF, station=MIDDLE)).worth == (60, 2)


def test_a_lock_costs_no_capsule():
    expedition = Expedition(squad=squad_of(LEAF, LEAF), pulls=2)
    families = [offer.family for offer in expedition.offers]
    expedition.lock()
    assert (expedition.banked, expedition.capsules, expedition.squad) == (40, 6, [])
    assert [offer.family for offer in expedition.offers] == families


def test_an_empty_squad_cannot_be_locked():
    with pytest.raises(ValueError):
        Expedition().lock()


def test_a_faint_costs_the_squad_and_one_capsule():
    expedition = rigged(Expedition(squad=squad_of(LEAF, LEAF), pulls=2, banked=30), RIGHT, faints=True)
    _pulled, faint = expedition.pull(RIGHT)
    assert (faint.lost, expedition.banked, expedition.capsules, expedition.squad) == (40, 30, 5, [])


def test_a_rescued_squad_enters_the_album():
    expedition = rigged(expedition_with("capling", squad=squad_of(LEAF, TIDE)), RIGHT, faints=True)
    album = Album()
    _pulled, faint = collect(expedition.pull(RIGHT), album)
    assert album.album == {LEAF: 1, TIDE: 1}
    assert (faint.newcomers, faint.acting) == ((LEAF, TIDE), ("capling",))


def test_a_lost_squad_misses_the_album():
    album = Album()
    collect(rigged(Expedition(squad=squad_of(LEAF)), RIGHT, faints=True).pull(RIGHT), album)
    assert album.album == {}


def test_only_partners_that_changed_a_catch_are_said_to_act():
    expedition = expedition_with("mossnout", "pricklo", "pengle", "wrigglet", squad=squad_of(LEAF, LEAF))
    assert rigged(expedition, MIDDLE, Family.LEAF).pull(MIDDLE)[1].acting == ("mossnout", "wrigglet")
    assert rigged(expedition, MIDDLE, Family.SPARK).pull(MIDDLE)[1].acting == ()


def test_a_tally_counts_points_then_bonuses_then_factors():
    partners = ("solmane", "wrigglet", "pengle", "mossnout")
    [locked] = expedition_with(*partners, squad=squad_of(LEAF, LEAF, LEAF)).lock()
    assert locked.tally == (
        (None, (30, 3)),
        ("mossnout", (120, 3)),
        ("wrigglet", (120, 7)),
        ("solmane", (120, 21)),
    )


def test_a_full_squad_locks_itself():
    full = rigged(Expedition(squad=squad_of(SPARK, SPARK, SPARK, LEAF, LEAF), pulls=5), LEFT, Family.SPARK)
    assert kinds(full.pull(LEFT)) == [Pulled, Caught, Locked]
    assert full.banked == 240


def test_nothing_locks_itself_at_the_target():
    expedition = rigged(Expedition(squad=squad_of(LEAF, station=RIGHT)), RIGHT, Family.LEAF)
    assert kinds(expedition.pull(RIGHT)) == [Pulled, Caught]
    assert expedition.worth.value >= expedition.target
    assert not expedition.can_move_on


def test_a_route_cannot_be_left_short_of_its_target():
    with pytest.raises(ValueError):
        Expedition(banked=10).move_on()


@pytest.mark.parametrize(("share", "berries"), [(1, 3), (1.24, 3), (1.25, 4), (2, 7), (9, 7)])
def test_unopened_capsules_and_a_surplus_become_berries(share, berries):
    expedition = Expedition(pulls=5, banked=int(share * Expedition().target))
    assert expedition.move_on() == [Cleared(0, berries)]
    assert expedition.berries == berries


def test_the_last_capsule_banks_the_squad():
    assert kinds(about_to_clear().pull(LEFT)) == [Pulled, Caught, Locked, Cleared]


def test_running_out_of_capsules_ends_the_expedition():
    expedition = rigged(Expedition(pulls=7, squad=squad_of(LEAF)), LEFT, faints=True)
    assert expedition.pull(LEFT)[2:] == [Ended(won=False)]
    with pytest.raises(ValueError):
        expedition.pull(LEFT)


def test_a_faint_on_the_last_capsule_spares_a_target_that_is_banked():
    expedition = rigged(Expedition(pulls=7, banked=999), RIGHT, faints=True)
    assert kinds(expedition.pull(RIGHT)) == [Pulled, Fainted, Cleared]


def test_a_draft_leads_to_the_next_route_with_nothing_banked():
    expedition = Expedition(phase=Phase.DRAFT, banked=500, pulls=8)
    card = expedition.cards[1]
    expedition.draft(1)
    assert expedition == expedition_with(card, phase=Phase.MAP)


def test_each_idea_arrives_on_a_route_of_its_own():
    ideas = []
    for cleared in range(3):
        expedition = expedition_with(*FIVE_PARTNERS[:cleared], phase=Phase.DRAFT, berries=9)
        can_reroll = expedition.can_reroll
        expedition.draft(0)
        ideas.append((can_reroll, expedition.phase is Phase.CAMP, len(expedition.fork)))
    assert ideas == [(False, False, 0), (True, True, 0), (True, True, 2)]


def test_each_reroll_costs_more_and_offers_other_cards():
    expedition = expedition_with("mossnout", phase=Phase.DRAFT, berries=4)
    for berries_left in (3, 1):
        before = expedition.cards
        expedition.reroll()
        assert expedition.berries == berries_left
        assert not set(before) & set(expedition.cards)
    with pytest.raises(ValueError):
        expedition.reroll()


def test_training_strengthens_a_partner_at_a_rising_price():
    expedition = at_camp(7)
    expedition.buy(0)
    expedition.buy(0)
    assert (expedition.berries, expedition.partners[0].level) == (0, 3)
    assert expedition.rules.points(LEFT, Family.LEAF, (0, 0, 0)) == 10 + 70
    with pytest.raises(ValueError):
        expedition.buy(0)


def test_a_camp_sells_one_ninth_capsule():
    expedition = at_camp(9)
    expedition.buy(2)
    assert (expedition.berries, expedition.capsules) == (7, 9)
    with pytest.raises(ValueError):
        expedition.buy(2)


def test_a_bought_capsule_and_a_trail_last_for_one_route():
    expedition = about_to_clear(*FIVE_PARTNERS[:3], extra_capsule=True, trail="long")
    expedition.pull(LEFT)
    expedition.draft(0)
    assert (expedition.extra_capsule, expedition.trail) == (False, None)


@pytest.mark.parametrize("branch", [0, 1])
def test_a_fork_sets_the_trail_and_its_target(branch):
    expedition = expedition_with(*FIVE_PARTNERS[:3], phase=Phase.MAP)
    trail = expedition.fork[branch]
    expedition.set_out(branch)
    assert expedition.trail == trail
    assert expedition.target == pytest.approx(plain_target(3, 0) * TRAILS[trail].target / 100, abs=5)


def test_past_the_summit_targets_keep_rising():
    expedition = about_to_win()
    expedition.pull(LEFT)
    expedition.pass_summit()
    assert (expedition.route, expedition.phase, expedition.under_way) == (6, Phase.CAMP, True)
    targets = [plain_target(route, 0) for route in range(MOST_ROUTES)]
    assert targets == sorted(set(targets))


def test_a_route_past_the_summit_leads_to_camp_with_no_sixth_partner():
    expedition = about_to_clear(*FIVE_PARTNERS, route=6)
    expedition.pull(LEFT)
    assert (copied(expedition).route, expedition.phase) == (7, Phase.CAMP)


def test_falling_short_past_the_summit_is_still_a_win():
    expedition = rigged(expedition_with(*FIVE_PARTNERS, route=7, pulls=7), LEFT)
    assert expedition.pull(LEFT)[-1] == Ended(won=True)
    assert (expedition.over, expedition.cleared, expedition.can_pass_summit) == (True, 7, False)


def test_no_first_pull_ends_an_expedition_at_any_rank():
    for rank in range(len(RANKS)):
        expedition = rigged(Expedition(rank=rank), RIGHT, faints=True)
        assert kinds(expedition.pull(RIGHT)) == [Pulled, Fainted]
        assert not expedition.over


@pytest.mark.slow
def test_the_printed_risks_are_the_real_ones_from_the_first_pull_on():
    pulls = Counter()
    faints = Counter()
    random = Random(22)
    trails = [None, *TRAILS]
    for seed in range(1500):
        partners = ["hootle", "glimp"][: seed % 3]
        expedition = expedition_with(*partners, seed=seed, rank=seed % 2, trail=trails[seed % len(trails)])
        while expedition.phase is Phase.ROUTE:
            station = random.randrange(3)
            offer = expedition.offers[station]
            first = not expedition.pulls
            fainted = isinstance(expedition.pull(station)[1], Fainted)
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


def test_a_code_always_deals_the_same_expedition():
    expedition = Expedition(23456790)
    assert [each.family for each in expedition.offers] == ["tide", "spark", "leaf"]
    assert expedition.cards == ("puddlop", "wispel", "chirrup")
    assert [copied(expedition).pull(at)[1].catch.monster for at in (LEFT, MIDDLE)] == ["starwyrm", "embit"]


@given(st.integers(0, 10**8 - 1), st.integers(0, 5), st.integers(0, 5))
def test_a_reload_at_any_point_changes_nothing(seed, rank, route):
    expedition = expedition_with(*FIVE_PARTNERS[:route], seed=seed, rank=rank, berries=6)
    expedition.banked = expedition.target
    bot = RANDOM._replace(rerolls=lambda expedition: not expedition.rerolls)
    turn = 0
    while not expedition.over:
        turn += 1
        reloaded = copied(expedition)
        assert take_turn(reloaded, bot, Random(seed + turn)) == take_turn(
            expedition, bot, Random(seed + turn)
        )
        assert copied(reloaded) == expedition


def test_a_draft_offers_three_monsters_who_are_not_partners():
    for seed in range(200):
        assert len(set(expedition_with(*FIVE_PARTNERS[:4], seed=seed).cards) - set(FIVE_PARTNERS[:4])) == 3


def test_a_prism_is_never_offered_with_nobody_to_strengthen():
    offered = {card for seed in range(200) for card in Expedition(seed).cards}
    assert set(SPECIES) - offered == {"prismarch"}


def test_a_shorter_expedition_is_won_on_its_own_last_route():
    expedition = about_to_clear(*FIVE_PARTNERS[:2], routes=3)
    assert expedition.pull(LEFT)[-1] == Ended(won=True)
    assert (copied(expedition).cleared, expedition.can_pass_summit) == (3, False)


def test_each_rank_adds_one_twist_to_those_before():
    assert [len(twists_at(rank)) for rank in range(6)] == [0, 1, 2, 3, 4, 5]
    assert [Expedition(rank=1).rules.risk(LEFT, family, (1, 0, 0)) for family in Family] == [10, 15, 15]
    assert [len(Expedition(rank=rank).cards) for rank in (1, 2)] == [3, 2]
    assert all(plain_target(route, 3) > plain_target(route, 2) for route in range(6))
    assert [[ware.price for ware in at_camp(0, rank=rank).wares] for rank in (3, 4)] == [[3, 3, 2], [4, 4, 3]]
    assert [Expedition(rank=rank, route=route).capsules for rank, route in ((4, 5), (5, 4), (5, 5))] == [
        8,
        8,
        7,
    ]


@pytest.mark.parametrize(
    "damage",
    [
        {"route": 2},
        {"routes": 1, "route": 1, "partners": [{"monster": LEAF}]},
        {"pulls": 8},
        {"phase": "won"},
        {"phase": "map"},
        {"trail": "nowhere"},
        {"squad": [{"monster": LEAF}] * 6},
        {"squad": [{"monster": "nobody"}]},
        {"partners": [{"monster": LEAF}] * 2},
        {"route": 5, "partners": [{"monster": each} for each in FIVE_PARTNERS], "phase": "draft"},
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
def test_a_code_is_read_as_people_pass_it_on(text):
    assert read_code(text) == ExpeditionCode(1, 3456789) == read_code(ExpeditionCode(1, 3456789).text)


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
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(LinkError, match=cause):
        read_code(text)
