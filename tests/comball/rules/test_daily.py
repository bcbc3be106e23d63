from datetime import date, timedelta
from itertools import combinations
from random import Random

import pytest

from games.comball.modes.daily import DAILY
from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.daily.weekdays import RACKED, WEEK
from games.comball.progress import Progress
from games.comball.rules.live_table import Danger, LiveTable
from games.comball.rules.physics.balls import Shot, gap
from games.comball.rules.physics.events import Call, GameOver, Merge, Rest
from games.comball.rules.physics.turn import MERGE_REACH
from tests.comball.setups import STRAIGHT, finish, loaded_from, only, placed, play, turn_with
from tools.balance.comball import daily
from tools.balance.comball.bots import Results, aiming_bot, never_aiming_bot
from tools.balance.comball.planner import planning_bot
from tools.balance.comball.player import Player

MONDAY = date(2027, 3, 15)
DEAL = DailyRound.on(MONDAY)


def test_every_rack_for_five_years_is_legal_and_at_rest():
    """Nothing touches, and nothing is on the ramp or over a pocket, so nothing can move."""
    racks = set()
    for day in daily.days_from(date(2026, 12, 1), 5 * 366):
        game = LiveTable(DailyRound.on(day))
        racks.add(rack := game.state.balls)
        assert tuple(ball.number for ball in rack) == RACKED and game.danger is Danger.CLEAR
        assert all(gap(a, b) > (MERGE_REACH if a.number == b.number else 0) for a, b in combinations(rack, 2))
        assert all(game.plan.clearance(ball) > 0 and ball.y - ball.radius > 120 for ball in rack)
        assert not any(game.plan.pocket_under(ball.x, ball.y) for ball in rack)
    assert len(racks) == 5 * 366


def test_a_rack_never_changes_and_stands_still():
    assert [ball[1:] for ball in DEAL.rack()[:3]] == [(7, 144.0, 406.0), (6, 180.0, 214.0), (6, 73.0, 278.0)]
    turn = turn_with(*(ball[1:] for ball in DEAL.rack()), ramp=900)
    assert finish(turn) == [] and tuple(turn.table.balls()) == DEAL.rack()


def test_each_weekday_has_a_table_and_stars_of_its_own():
    assert len({DailyRound.on(MONDAY + timedelta(days)).plan for days in range(14)}) == 7
    assert [WEEK[0].stars(score) for score in (1499, 1500, 2999, 3000, 4999, 5000)] == [0, 1, 1, 2, 2, 3]


def merges_of_shot(round, *rows):
    """Shoots straight up at a table of those balls. Returns the merges and the call."""
    round.balls = placed(*rows)
    events = play(LiveTable(round))
    return only(Merge, events), *only(Call, events)


def test_called_shots_pay_from_twice_up_to_five_times():
    round = DailyRound(DEAL.seed)
    factors = []
    for _ in range(5):
        [merge], _call = merges_of_shot(round, (round.loaded_number, 180, 250))
        factors.append(merge.points / (10 * merge.number))
    assert factors == [2, 3, 4, 5, 5]


def test_an_uncalled_merge_pays_ten_times_its_number():
    [merge], _call = merges_of_shot(DailyRound(DEAL.seed, multiplier=5), (7, 180, 250), (7, 180, 360))
    assert merge.points == 80


def test_each_uncalled_shot_lowers_the_multiplier_one_step_as_far_as_two():
    round = DailyRound(DEAL.seed, multiplier=5)
    calls = [merges_of_shot(round)[1] for _ in range(5)]
    assert calls == [Call(called=False, multiplier=factor) for factor in (4, 3, 2, 2, 2)]


def test_a_chain_pays_no_more_than_its_merges():
    round = DailyRound(DEAL.seed)
    number = round.loaded_number
    merges, _call = merges_of_shot(round, (number, 180, 200), (number + 1, 180, 280))
    assert [merge.points for merge in merges] == [20 * (number + 1), 20 * (number + 2)]
    assert [merge.chain_factor for merge in merges] == [1, 1]


def test_swap_trades_with_the_slot_and_all_25_balls_are_shot_whatever_is_swapped():
    game = LiveTable(DailyRound(DEAL.seed))
    random = Random(2)
    fired = []
    while not game.over:
        hand = game.loaded.number, game.state.slot_number
        if random.random() < 0.5 and game.state.swap():
            assert (game.state.slot_number, game.loaded.number) == hand
        spare = game.state.slot_number
        game = loaded_from(game.state.to_data())
        following = game.next_number
        fired.append(game.shoot(Shot(0.5, 0))[0].ball.number)
        game = loaded_from(game.state.to_data())
        assert not game.state.swap() and game.state.slot_number == (
            spare if game.state.balls_left > 1 else None
        )
        game.settle()
        assert (game.loaded and game.loaded.number) == following
        game.state.balls = ()
    assert sorted(fired) == sorted(map(DEAL.ball_for, range(25))) != fired


def test_the_calendar_keeps_each_days_best_try():
    player = Player(Progress(), Random(1), lambda: MONDAY)
    for score in (700, 3200, 900):
        player.take_up(DAILY, DailyRound(DEAL.seed, shots=24, score=score))
        player.shoot(STRAIGHT)
    assert player.save.history.to_data() == {
        "stars": {"2027-03": "-" * 14 + "2"},
        "scores": {"2027-03": "," * 14 + "3200"},
    }


def test_the_daily_table_ends_at_rest_after_its_last_ball():
    game = LiveTable(DailyRound(DEAL.seed, shots=24))
    assert (game.state.balls_left, game.next_number) == (1, None)
    game.shoot(STRAIGHT)
    assert (game.loaded, game.over) == (None, False)
    rest, _call, end = game.settle()[-3:]
    assert isinstance(rest, Rest)
    assert end == GameOver(game.score, game.highest, lost=False)


@pytest.mark.slow
def test_a_week_of_aiming_beats_never_aiming():
    days = daily.days_from(daily.FIRST_TESTED, 7)
    aimed, lazy = (daily.play_days(bot, days) for bot in (aiming_bot, never_aiming_bot))
    verdicts = daily.targets(aimed, aimed, [lazy], days)
    missed = [target for target, _, met in verdicts if not met and "two stars" not in target]
    assert missed == ["The planner scores 1.4 times the aiming bot"]


@pytest.mark.slow
def test_the_planner_beats_the_aiming_bot():
    planned, aimed = (daily.play_try(bot, MONDAY) for bot in (planning_bot, aiming_bot))
    assert planned.score > aimed.score > 4 * aimed.best_shot


def test_each_target_can_be_missed():
    bad = Results(scores=[9999], rests=[Rest(4, frozen=True)], escapes=1, deepest_overlap=3.1)
    lottery = [[daily.Try(1000, best_shot=300), daily.Try(2300, best_shot=600)]]
    verdicts = daily.targets(bad, bad, [bad], [MONDAY]) + daily.luck_targets(lottery)
    assert not any(met for _, _, met in verdicts)
