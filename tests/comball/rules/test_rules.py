import math
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.comball.modes.endless.rules import EndlessRound
from games.comball.rules.live_table import Danger, LiveTable
from games.comball.rules.physics import turn
from games.comball.rules.physics.balls import CROWDED, LAUNCHER, STEP, Shot
from games.comball.rules.physics.events import Clack, GameOver, Launch, Merge, Rest
from games.comball.rules.physics.plan import PLAIN
from games.engine.save.fields import LARGEST
from tests.comball.setups import (
    STRAIGHT,
    game_with,
    loaded_from,
    numbers,
    only,
    play,
    saves,
    seeded,
    shots,
)
from tools.balance.comball.bots import random_bot

# It runs from the top cushion to below the line, so the ramp cannot clear its last ball.
COLUMN = [(11, 56, 454), (10, 56, 346), (11, 56, 238), (10, 56, 130), (6, 56, 39)]
FILLING = [(11, 304, 454), (10, 304, 340), (11, 304, 226)]
SOFT = Shot(0.0, 0.0)


def test_a_shot_at_an_equal_ball_launches_clacks_merges_and_rests():
    game = game_with((1, 180, 200))
    events = play(game, SOFT)
    assert [type(event) for event in events] == [Launch, Clack, Merge, Rest]
    assert (numbers(game.balls()), game.score, game.highest, game.shots) == ([2], 4, 2, 1)


def test_the_loaded_ball_keeps_its_id_and_the_next_one_takes_its_place():
    game = LiveTable(EndlessRound(7))
    fired, following = game.loaded, game.next_number
    assert (fired.x, fired.y) == LAUNCHER
    assert game.shoot(STRAIGHT) == [Launch(fired, STRAIGHT)]
    waiting = game.loaded
    game.settle()
    assert [ball.id for ball in game.balls()] == [fired.id]
    assert game.loaded == waiting
    assert waiting.number == following
    assert waiting.id != fired.id


def test_the_player_may_aim_but_not_fire_while_balls_roll():
    game = game_with()
    game.shoot(STRAIGHT)
    game.advance(0.1)
    assert game.guide(SOFT) is not None
    assert game.shoot(SOFT) == []
    game.settle()
    assert len(game.balls()) == 1


@pytest.mark.parametrize(("angle", "power"), [(1.3, 0), (0, -0.1), (0, 1.1), (math.nan, 0), (0, math.nan)])
def test_an_impossible_shot_is_refused(angle, power):
    with pytest.raises(ValueError, match="72°"):
        Shot(angle, power)


def test_an_overlapping_pair_in_a_loaded_save_merges():
    game = loaded_from({"deal": "e00000001", "balls": [[7, 60, 440], [7, 60, 440]]})
    assert [merge.number for merge in only(Merge, play(game, SOFT))] == [8]


def test_a_ball_lying_on_the_launcher_is_shoved_aside():
    game = game_with((6, *LAUNCHER))
    play(game)
    assert numbers(game.balls()) == [1, 6]
    assert not any(ball.across_line for ball in game.balls())


def test_a_ball_across_the_line_does_not_lose_on_a_roomy_table():
    game = game_with(*COLUMN)
    play(game, SOFT)
    assert any(ball.across_line for ball in game.balls())
    assert (game.danger, game.over) == (Danger.CLEAR, False)


def test_a_crowded_table_does_not_lose_while_the_line_is_clear():
    game = game_with(*COLUMN[:3], *FILLING, (11, 180, 454), (8, 45, 135))
    play(game, SOFT)
    assert (game.danger, game.over) == (Danger.CROWDED, False)


def test_a_crowded_table_with_a_ball_across_the_line_loses_once():
    game = game_with(*COLUMN, *FILLING)
    assert game.crowding >= CROWDED
    assert play(game, SOFT)[-1] == GameOver(score=0, highest=1, lost=True)
    assert game.over
    assert (game.shoot(SOFT), game.advance(1), game.loaded, game.guide(SOFT)) == ([], [], None, None)


def test_the_shot_that_crowds_the_table_only_warns():
    game = game_with(*COLUMN, *FILLING[:2], (9, 304, 226), loaded=5)
    assert game.danger is Danger.CLEAR
    play(game, SOFT)
    assert (game.danger, game.over) == (Danger.CROSSED, False)


def test_a_merge_that_relieves_the_crowding_saves_the_game():
    game = game_with(*COLUMN, *FILLING[:2], (6, 304, 226), (3, 180, 200), (4, 180, 270), loaded=3)
    assert game.danger is Danger.CROSSED
    play(game, SOFT)
    assert (game.danger, game.over) == (Danger.CLEAR, False)


def test_a_shot_frozen_at_the_time_limit_cannot_lose(monkeypatch):
    monkeypatch.setattr(turn, "STILL_DISTANCE", 0)
    game = game_with(*COLUMN, *FILLING)
    assert play(game, SOFT)[-1] == Rest(pytest.approx(3.8), frozen=True)
    assert (game.danger, game.can_shoot) == (Danger.CROSSED, True)


def test_a_merge_and_a_loss_in_one_shot_give_one_result_that_counts_the_merge():
    game = game_with(*COLUMN, *FILLING, (1, 180, 200))
    assert only(GameOver, play(game, SOFT)) == [GameOver(score=4, highest=2, lost=True)]


def test_a_sixty_second_frame_is_a_tenth_of_a_second():
    slept, awake = game_with(), game_with()
    for game, dt in ((slept, 60), (awake, 0.1)):
        game.shoot(STRAIGHT)
        game.advance(dt)
    assert slept.rolling
    assert slept.balls() == awake.balls()


@pytest.mark.parametrize("dt", [0, -5, math.nan])
def test_a_broken_clock_moves_nothing(dt):
    game = game_with()
    game.shoot(STRAIGHT)
    assert game.advance(dt) == []
    assert (game.balls()[0].x, game.balls()[0].y) == LAUNCHER


def test_motion_is_smooth_between_steps():
    game = game_with()
    game.shoot(STRAIGHT)
    game.advance(STEP * 1.1)
    heights = []
    for _ in range(12):
        game.advance(STEP / 4)
        heights.append(game.balls()[0].y)
    for before, after in pairwise(heights):
        assert after - before == pytest.approx(STRAIGHT.speed * STEP / 4, rel=0.05)


def test_the_same_shots_at_30_60_and_120_hz_give_the_same_game():
    def played_at(hertz):
        game, random, events = LiveTable(EndlessRound(5)), Random(5), []
        for _ in range(30):
            game.shoot(random_bot(game, random))
            while game.rolling:
                events += game.advance(1 / hertz)
        return game.score, game.state, events

    slowest = played_at(30)
    assert slowest[0] > 0
    assert slowest == played_at(60) == played_at(120)


@seeded(50)
@given(saves, shots, st.integers(0, 20))
def test_reloading_during_a_shot_gives_the_same_outcome(save, shot, frames):
    game = loaded_from(save)
    game.shoot(shot)
    for _ in range(frames):
        game.advance(0.05)
    reloaded = loaded_from(game.state.to_data())
    for each in (game, reloaded):
        each.settle()
        play(each, STRAIGHT)
    assert reloaded.state.to_data() == game.state.to_data()


@seeded(50)
@given(saves, shots)
def test_every_shot_keeps_the_balls_worth_and_on_the_felt_and_scores_its_merges(save, shot):
    game = loaded_from(save)
    worth = sum(2**ball.number for ball in [*game.balls(), game.loaded])
    events = game.shoot(shot)
    while game.rolling:
        events += game.advance(1 / 50)
        balls = game.balls()
        assert all(ball == PLAIN.fitted(ball) for ball in balls)
        assert len({ball.id for ball in balls}) == len(balls)
        assert sum(2**ball.number for ball in balls) == worth
        assert game.score == save["score"] + sum(merge.points for merge in only(Merge, events))
    (rest,) = only(Rest, events)
    assert rest.seconds < 4


@pytest.mark.parametrize("figure", ["score", "shots"])
def test_a_figure_stops_at_the_largest_that_a_save_can_hold(figure):
    game = loaded_from({"deal": "e00000001", figure: LARGEST})
    game = loaded_from({**game.state.to_data(), "balls": [[game.loaded.number, 180, 200]]})
    following = game.next_number
    game.shoot(SOFT)
    assert loaded_from(game.state.to_data()).rolling
    assert only(Merge, game.settle())
    assert getattr(loaded_from(game.state.to_data()), figure) == getattr(game, figure) == LARGEST
    assert game.loaded.number == following
