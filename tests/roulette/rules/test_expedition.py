"""The Expedition's rules."""

import math
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.links import parameter
from games.roulette.rules import monsters
from games.roulette.rules.expedition.course import RANKS, target_of, teams_for, twists_at
from games.roulette.rules.expedition.events import Caught, Cleared, Ended, Fainted, Locked
from games.roulette.rules.expedition.seeds import Seed, SeedError, read_seed
from games.roulette.rules.expedition.trek import Phase, Trek
from games.roulette.rules.explorer import Explorer
from games.roulette.rules.progress import Mode, Progress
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
    rigged,
    squad_of,
    trek_with,
)  # fmt: skip
from tools.expedition.bots import PLANNER, RANDOM, fixed_rule, play


def kinds(events):
    return [type(event) for event in events]


def test_each_family_has_a_monster_for_each_power_and_the_rare_ones_have_the_rare_powers():
    assert sorted(SPECIES) == sorted(monsters.ALL)
    assert len({species[:2] for species in SPECIES.values()}) == len(Family) * len(Power) == 24
    assert {each for each in SPECIES if SPECIES[each].power in (Power.PURE, Power.WILD)} == set(monsters.RARE)
    assert len({species.line for species in SPECIES.values()}) == 24


def test_capsules_pay_10_20_and_50_and_each_monster_aboard_adds_10_to_every_risk():
    assert [each[1:3] for each in Trek().capsules] == [(10, 0), (20, 10), (50, 25)]
    assert [each.risk for each in Trek(squad=squad_of(LEAF, TIDE)).capsules] == [20, 30, 45]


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
    assert Trek(partners=partners, squad=squad_of(*squad, station=station)).worth == worth


def test_each_route_between_the_first_and_the_last_pays_extra_for_something_else():
    points = [[each.points for each in Trek(route=route).capsules] for route in range(6)]
    assert points == [[10, 20, 50], [10, 30, 50], [10, 20, 50], [10, 20, 50], [10, 20, 90], [10, 20, 50]]

    def multipliers(*squad):
        return [Trek(route=route, squad=squad_of(*squad)).worth.multiplier for route in range(6)]

    assert multipliers(LEAF, TIDE) == [1] * 6
    assert multipliers(LEAF, TIDE, SPARK) == [1, 1, 3, 3, 1, 1]
    assert multipliers(LEAF, LEAF, TIDE) == [2, 2, 2, 4, 2, 2]


def test_with_a_wild_monster_aboard_no_family_is_new():
    terms = trek_with("prismarch", rank=1).terms
    assert [terms.risk(LEFT, family, (0, 0, 1)) for family in Family] == [10, 10, 10]
    assert [terms.risk(LEFT, family, (1, 0, 0)) for family in Family] == [10, 15, 15]


def test_calm_lowers_only_its_own_familys_risk_and_never_below_nothing():
    terms = trek_with("hootle").terms
    risks = [[terms.risk(station, family, (0, 0, 0)) for station in range(3)] for family in Family]
    assert risks == [[0, 2, 17], [0, 10, 25], [0, 10, 25]]


def test_a_lure_triples_how_often_its_family_turns_up_against_each_other_one():
    seen = Counter(each.family for seed in range(1500) for each in trek_with("glimp", seed=seed).capsules)
    assert [seen[family] / 4500 for family in Family] == pytest.approx([0.2, 0.6, 0.2], abs=0.02)


@pytest.mark.parametrize(("squad", "kept"), [([LEAF, LEAF, TIDE], 60), ([LEAF, TIDE, TIDE], 0)])
def test_a_faint_costs_that_team_alone_and_a_rescue_banks_it(squad, kept):
    trek = rigged(trek_with("capling", squad=squad_of(*squad), banked=30), RIGHT, faints=True)
    [faint] = trek.pull(RIGHT)
    assert (faint.kept, faint.lost, faint.acting) == (kept, 60 - kept, ("capling",) * bool(kept))
    assert (trek.banked, trek.teams, trek.squad, trek.phase) == (30 + kept, 2, [], Phase.ROUTE)


def test_only_partners_that_changed_a_catch_are_said_to_act():
    trek = trek_with("mossnout", "pricklo", "shellby", "wrigglet", squad=squad_of(LEAF, LEAF))
    assert rigged(trek, MIDDLE, Family.LEAF).pull(MIDDLE)[0].acting == ("mossnout", "wrigglet")
    assert rigged(trek, MIDDLE, Family.SPARK).pull(MIDDLE)[0].acting == ()


def test_a_squad_locks_itself_when_full_or_on_reaching_the_target_and_no_surplus_is_carried():
    full = rigged(
        trek_with(*FIVE_PARTNERS, squad=squad_of(SPARK, SPARK, SPARK, LEAF, LEAF)), LEFT, Family.SPARK
    )
    assert kinds(full.pull(LEFT)) == [Caught, Locked] and (full.banked, full.teams) == (360, 2)

    trek = rigged(Trek(squad=squad_of(LEAF, station=RIGHT)), RIGHT, Family.LEAF)
    assert kinds(trek.pull(RIGHT)) == [Caught, Locked, Cleared] and trek.score == 200 + 2 * 50
    card = trek.cards[1]
    trek.draft(1)
    assert (trek.partners, trek.route, trek.banked, trek.teams, trek.phase) == ([card], 1, 0, 3, Phase.MAP)


def test_the_last_team_cannot_be_locked_short_and_its_faint_ends_the_expedition():
    trek = rigged(Trek(teams=1, squad=squad_of(LEAF)), LEFT, faints=True)
    with pytest.raises(ValueError):
        trek.lock()
    assert trek.pull(LEFT)[1:] == [Ended(won=False)]
    with pytest.raises(ValueError):
        trek.pull(LEFT)


def test_no_first_pull_ends_an_expedition_at_any_rank():
    for rank in range(len(RANKS)):
        trek = rigged(Trek(rank=rank), RIGHT, faints=True)
        assert kinds(trek.pull(RIGHT)) == [Fainted] and not trek.over


def test_the_printed_risks_are_the_real_ones_from_the_first_pull_on():
    pulls, faints, random = Counter(), Counter(), Random(22)
    for seed in range(2500):
        trek = trek_with(*["hootle", "glimp"][: seed % 3], seed=seed, rank=seed % 2)
        while trek.phase is Phase.ROUTE:
            capsule, first = trek.capsules[station := random.randrange(3)], not trek.pulls
            fainted = isinstance(trek.pull(station)[0], Fainted)
            for group in ("all", "first" if first else capsule.family):
                pulls[group, capsule.risk] += 1
                faints[group, capsule.risk] += fainted
    assert faints["all", 0] == 0 < pulls["all", 0] and len(pulls) > 80
    for (group, risk), count in pulls.items():
        spread = math.sqrt(count * risk * (100 - risk)) / 100
        assert abs(faints[group, risk] - count * risk / 100) <= 3.5 * spread + 1, (group, risk)
    overall = [(risk / 100, count) for (group, risk), count in pulls.items() if group == "all"]
    real = sum(count for (group, _risk), count in faints.items() if group == "all")
    assert real == pytest.approx(sum(risk * count for risk, count in overall), rel=0.025)


def test_a_seed_deals_the_same_expedition_for_ever():
    trek = Trek(23456790)
    assert ([each.family for each in trek.capsules], trek.cards) == (
        ["leaf", "leaf", "tide"],
        ("hootle", "wispel", "boltbit"),
    )
    assert [copied(trek).pull(at)[0].catch.monster for at in range(3)] == ["aurowing", "capling", "lunaray"]


@given(st.integers(0, 10**8 - 1), st.integers(0, 5), st.randoms(use_true_random=True))
def test_a_reload_at_any_point_changes_nothing(seed, rank, random):
    trek = Trek(seed, rank)
    while not trek.over:
        moves = {Phase.DRAFT: [("draft", 0), ("draft", 1)], Phase.MAP: [("set_out",)]}.get(trek.phase)
        move, *values = random.choice(
            moves or [("pull", 0), ("pull", 1), ("pull", 2), ("lock",)][: 3 + trek.can_lock]
        )
        reloaded = copied(trek)
        assert getattr(reloaded, move)(*values) == getattr(trek, move)(*values) and copied(reloaded) == trek


def test_a_draft_offers_new_monsters_with_different_powers():
    for seed in range(200):
        cards = trek_with(*FIVE_PARTNERS[:4], seed=seed).cards
        assert len({SPECIES[card].power for card in cards}) == 3 and not set(cards) & set(FIVE_PARTNERS[:4])


def test_a_card_says_what_it_would_have_added_to_the_last_squad():
    trek = Trek(last_squad=squad_of(LEAF, LEAF, TIDE, station=MIDDLE))
    forecasts = [trek.forecast(card) for card in ("mossnout", "foxtail", "hootle", "capling")]
    assert forecasts == [(60, 0, 0), (0, 0, 0), (0, 10, 0), (0, 0, 120)]


def test_a_shorter_expedition_is_won_on_its_own_last_route():
    trek = rigged(trek_with(*FIVE_PARTNERS[:2], routes=3, banked=target_of(2, 0) - 10), LEFT)
    assert trek.pull(LEFT)[-1] == Ended(won=True) and copied(trek).cleared == 3


def test_each_rank_adds_one_twist_to_those_before():
    assert [len(twists_at(rank)) for rank in range(6)] == [0, 1, 2, 3, 4, 5]
    assert [Trek(rank=1).terms.risk(LEFT, family, (1, 0, 0)) for family in Family] == [10, 15, 15]
    assert [len(Trek(rank=rank).cards) for rank in (1, 2)] == [3, 2]
    assert all(target_of(route, 3) > target_of(route, 2) for route in range(6))
    assert [Trek(rank=rank).terms.full_squad for rank in (3, 4)] == [6, 3]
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
        Trek.from_data(damage)


def about_to_win(rank=0):
    return rigged(trek_with(*FIVE_PARTNERS, rank=rank, banked=target_of(5, rank) - 10), LEFT)


def test_a_win_opens_the_next_rank_and_fills_the_album_but_leaves_the_classic_run_alone():
    explorer = Explorer(progress := Progress(), Random(1))
    explorer.resume()
    with pytest.raises(ValueError):
        explorer.start(1)
    progress.expedition.own = about_to_win()
    caught, locked, *_ = explorer.pull(LEFT)

    assert caught.first_sight and locked.newcomers == (caught.catch.monster,)
    assert progress.album == {caught.catch.monster: 1} and progress.untouched
    assert (progress.run, progress.records) == (Progress().run, Progress().records)
    record = progress.expedition.ranks[0]
    assert (record.ended, record.wins, record.routes, record.score) == (1, 1, 6, explorer.trek.score)
    explorer.resume()
    assert (explorer.trek.rank, explorer.trek.route) == (1, 0)


def test_a_shared_seed_sets_no_record_and_keeps_the_players_own_expedition():
    explorer = Explorer(progress := Progress(), Random(1))
    explorer.resume()
    explorer.pull(LEFT)
    own = copied(explorer.trek)
    explorer.follow(Seed(4, 77))
    explorer.pull(LEFT)
    explorer.follow(Seed(4, 77))
    assert explorer.trek.pulls == 1
    progress.expedition.shared = replace(about_to_win(), score=999)
    assert explorer.pull(LEFT)[-1] == Ended(won=True)

    assert progress.expedition.ranks == Progress().expedition.ranks
    explorer.resume()
    assert (explorer.trek, progress.mode) == (own, Mode.EXPEDITION)


@pytest.mark.parametrize(
    "text",
    [
        "2-0345-6789",
        " 2 0345 6789\n",
        "203456789",
        "2–0345–6789.",
        "２－０３４５－６７８９",
        "Score 1,230. Seed 2-0345-6789 https://a.example/#roulette?mode=expedition&seed=2%2D0345%2D6789)",
    ],
)
def test_a_seed_is_read_as_people_pass_it_on(text):
    assert read_seed(text) == Seed(1, 3456789) == read_seed(parameter(Seed(1, 3456789).query, "seed"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2-0345-678", "nine digits"),
        ("7-0345-6789", "rank"),
        ("1-0000-0001 1-0000-0002", "more than one"),
        ("1" * 2001, "too long"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_seed_is_refused_with_its_cause(text, cause):
    with pytest.raises(SeedError, match=cause):
        read_seed(text)


def test_planning_beats_habit_and_habit_beats_chance():
    """A small sample of what `python -m tools.expedition` measures."""
    planned = play(PLANNER, 24, 1)
    assert planned.win_rate > 0.33 and all(planned.moves[at] > 0.1 * planned.pulls for at in range(3))
    assert 0.02 < play(fixed_rule("highest value", 3), 150, 1).win_rate < 0.18
    assert play(RANDOM, 600, 1).win_rate < 0.02
