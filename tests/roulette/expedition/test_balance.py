"""A small sample of what `python -m tools.balance.expedition` measures."""

from statistics import mean

import pytest

from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.rules.effects import FAMILIES
from games.roulette.rules.powers import POWERS, Partner
from tools.balance.expedition import plan
from tools.balance.expedition.bots import (
    NEVER_LOCKING,
    PLANNER,
    RANDOM,
    RESCUE_HUNTER,
    dated,
    dealt,
    lazy_rule,
    play,
)

pytestmark = pytest.mark.slow


def test_planning_beats_habit_which_beats_chance():
    assert play(PLANNER, dealt(20, 1)).win_rate > 0.33
    assert 0 < play(lazy_rule("biggest number", 3, follows="gold and flags"), dealt(150, 1)).win_rate < 0.15
    assert play(RANDOM, dealt(200, 1)).win_rate < 0.02


def test_hunting_for_rescue_seldom_wins():
    assert 0 < play(RESCUE_HUNTER, dealt(150, 1)).win_rate < 0.15


def test_the_planner_is_lost_without_locking():
    assert play(NEVER_LOCKING, dealt(20, 1)).win_rate < 0.15


def test_todays_stars_measure_skill():
    assert mean(play(PLANNER, dated(14)).cleared) > 2
    assert mean(play(RANDOM, dated(60)).cleared) < 1


@pytest.mark.parametrize("monster", POWERS)
def test_a_plan_reckons_with_the_real_rules(monster):
    rules = Expedition(rank=1, partners=[Partner(monster)], berries=2, trail="rivals").rules
    points, risks = plan.capsule_tables(rules, 4)
    multipliers = plan.multipliers(rules, 4)
    for index, squad in enumerate(plan._squads(4).all[1:20], 1):
        assert list(multipliers[:, index]) == [rules.multiplier(squad, last=last) for last in (False, True)]
        for column, family in enumerate(FAMILIES):
            assert list(points[:, column, index]) == [rules.points(at, family, squad) for at in range(3)]
            assert [round(100 * each) for each in risks[:, column, index]] == [
                rules.risk(at, family, squad) for at in range(3)
            ]
