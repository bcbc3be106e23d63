from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import combinations
from random import Random

from games.comball.rules.deal import Deal, Kind
from games.comball.rules.game import Danger, Game
from games.comball.rules.physics.balls import Shot, gap
from games.comball.rules.physics.events import Call, Merge
from games.comball.rules.physics.turn import MERGE_REACH
from games.comball.rules.player import Player
from games.comball.rules.progress import Mode, Progress
from games.comball.rules.state import GameState
from games.comball.rules.weekdays import RACKED, WEEK
from tests.comball.setups import STRAIGHT, finish, loaded_from, only, placed, play, turn_with
from tools import daily
from tools.bots import Results, aiming_bot, never_aiming_bot

MONDAY = date(2027, 3, 15)
DEAL = Deal.daily(MONDAY)


def player_with(section):
    return Player(Progress.from_data(section), Random(1), lambda: datetime(2027, 3, 15, 12))


def test_every_rack_for_five_years_is_legal_and_at_rest():
    """Nothing touches, and nothing is on the ramp or over a pocket, so nothing can move."""
    racks = set()
    for day in daily.days_from(date(2026, 12, 1), 5 * 366):
        game = Game(GameState.racked(Deal.daily(day)))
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
    assert len({Deal.daily(MONDAY + timedelta(days)).plan for days in range(14)}) == 7
    assert [WEEK[0].stars(score) for score in (899, 900, 1799, 1800, 2999, 3000)] == [0, 1, 1, 2, 2, 3]


def test_called_shots_raise_the_multiplier_to_five_and_any_other_scores_nothing_and_resets_it():
    game, paid = Game(GameState(DEAL)), []
    for _ in range(6):
        game = Game(replace(game.state, balls=placed((game.loaded.number, 180, 250))))
        [merge] = only(Merge, play(game))
        paid.append(merge.points >> merge.number)
    assert paid == [1, 2, 3, 4, 5, 5]
    score, game = game.score, Game(replace(game.state, balls=placed((7, 180, 250), (7, 180, 360))))
    events = play(game)
    assert [merge.points for merge in only(Merge, events)] == [0]
    assert (only(Call, events), game.score) == ([Call(False, 1)], score)


def test_swap_trades_with_the_slot_and_all_25_balls_are_shot_whatever_is_swapped():
    game, random, fired = Game(GameState(DEAL)), Random(2), []
    while not game.over:
        hand = game.loaded.number, game.spare
        if random.random() < 0.5 and game.swap():
            assert (game.spare, game.loaded.number) == hand
        game, spare = loaded_from(game.state.to_data()), game.spare
        following = game.next_number
        fired.append(game.shoot(Shot(0.5, 0))[0].ball.number)
        game = loaded_from(game.state.to_data())
        assert not game.swap() and game.spare == (spare if game.balls_left > 1 else None)
        game.settle()
        assert (game.loaded and game.loaded.number) == following
        game.state.balls = ()
    assert sorted(fired) == sorted(map(DEAL.number, range(25))) != fired


def test_the_calendar_keeps_each_days_best_try():
    player = player_with({"mode": "daily", "days": {"2027-03-01": 50}})
    for score in (700, 2000, 900):
        player.progress.games[Mode.DAILY] = GameState(DEAL, shots=24, score=score)
        player.switch(Mode.DAILY)
        player.shoot(STRAIGHT)
        player.restart()
    assert player.progress.to_data()["days"] == {"2027-03-01": 50, "2027-03-15": 2000}
    assert (player.best, player.streak) == (2000, 1)


def test_a_sixty_ball_table_under_way_can_be_finished_and_the_streak_carries_over():
    record = {"day": "2027-03-14", "best": 2592, "streak": 6}
    table = {"deal": "d20270315", "shots": 59, "score": 2500}
    player = player_with({"mode": "daily", "games": {"daily": table}, "daily": record})
    assert (player.game.balls_left, player.game.spare, player.game.state.stars) == (1, None, None)
    player.shoot(STRAIGHT)
    player.restart()
    assert (player.streak, player.best_today, player.progress.days) == (7, 2500, {})
    assert (player.game.state.deal, player.best) == (DEAL, 0)


def test_an_untouched_sixty_ball_table_gives_way_and_an_old_link_opens_as_a_shared_game():
    player = player_with({"mode": "daily", "games": {"daily": {"deal": "d20270315"}}})
    assert player.game.state.deal == DEAL
    player.open(Deal.daily(MONDAY, Kind.SIXTY))
    assert (player.mode, player.game.balls_left, player.game.balls()) == (Mode.SHARED, 60, [])


def test_a_week_of_aiming_beats_never_aiming_and_each_target_can_be_missed():
    days = daily.days_from(daily.FIRST_TESTED, 7)
    aimed, lazy = (daily.play_days(bot, days) for bot in (aiming_bot, never_aiming_bot))
    verdicts = daily.targets(aimed, [lazy], days)
    assert [target for target, _, met in verdicts if not met and "two stars" not in target] == []
    bad = Results(
        scores=[9999] * 7, rests=[replace(aimed.rests[0], seconds=4)], escapes=1, deepest_overlap=3.1
    )
    assert not any(met for _, _, met in daily.targets(bad, [bad], days))
