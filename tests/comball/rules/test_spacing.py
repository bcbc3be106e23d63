"""Balls never rest more than 3 px inside each other, however they got there."""

import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.comball.modes.endless.rules import EndlessRound
from games.comball.rules.live_table import Danger, LiveTable
from games.comball.rules.physics import turn
from games.comball.rules.physics.balls import (
    HEIGHT,
    LAUNCHER,
    MAX_ANGLE,
    STEP,
    WIDTH,
    Ball,
    Shot,
    crowding,
    gap,
)
from games.comball.rules.physics.events import Clack, Merge, Rest
from games.comball.rules.physics.plan import PLAIN
from games.comball.rules.physics.spacing import spread
from tests.comball.setups import (
    STRAIGHT,
    finish,
    game_with,
    loaded_from,
    only,
    placed,
    play,
    saves,
    seeded,
    shots,
    turn_with,
)

# Written by a release in which 40 taps on the launcher packed the balls up to 58 px into each other.
RELEASED_COLUMN = {
    "deal": "e00000000",
    "balls": [
        [1, 180.0, 98.01],
        [2, 180.0, 27.0],
        [1, 180.0, 209.31],
        [1, 180.0, 358.11],
        [4, 180.0, 386.21],
        [5, 180.0, 426.31],
        [2, 180.0, 460.4],
        [6, 180.0, 471.0],
        [7, 180.0, 292.32],
        [2, 180.0, 237.81],
        [5, 180.0, 271.91],
        [4, 180.0, 181.21],
        [7, 180.0, 135.11],
        [6, 180.0, 63.9],
    ],
    "shots": 40,
    "score": 1988,
    "highest": 7,
}
# Each row is longer than the table has room for, and has no pair to merge.
ROWS = {
    "up the table": [(6 + index, 60, 39 + 82 * index) for index in range(6)],
    "across the table": [(7 + index, 42 + 65 * index, 400) for index in range(5)],
    "along a side cushion": [(6 + index, 0, 39 + 82 * index) for index in range(6)],
    "along the top cushion": [(7 + index, 42 + 65 * index, HEIGHT) for index in range(5)],
    "all in one corner": [(6 + index, WIDTH, HEIGHT) for index in range(6)],
}


def overlap(balls):
    """The deepest that any ball is inside another, in px."""
    return max((-gap(*pair) for pair in combinations(balls, 2)), default=0)


def worth(balls):
    """A total that merges leave unchanged."""
    return sum(2**ball.number for ball in balls)


def assert_lie_apart(balls):
    assert overlap(balls) <= 3
    for first, second in combinations(balls, 2):
        if first.number == second.number:
            assert gap(first, second) > 1.9


@pytest.mark.parametrize("degrees", [0, 45, 90, 200])
def test_balls_that_meet_dead_centre_part_off_their_line(degrees):
    dx, dy = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    rows = (1, 180 - 60 * dx, 300 - 60 * dy), (2, 180, 300)
    table = turn_with(*rows, velocities=[(500 * dx, 500 * dy)]).table
    while not only(Clack, table.step()):
        pass

    def sideways_speed(ball_id):
        vx, vy = table.velocity(ball_id)
        return vx * dy - vy * dx

    assert sideways_speed(0) == pytest.approx(-sideways_speed(1))
    assert 3 < abs(sideways_speed(1)) < 4


@pytest.mark.parametrize("side", [-1, 1])
def test_a_hit_just_off_centre_sends_the_ball_to_the_far_side(side):
    rolling = turn_with((1, 180, 200), (2, 180 + 0.1 * side, 300), velocities=[(0, 500)])
    finish(rolling)
    assert (rolling.table.balls()[1].x - 180) * side > 1


@pytest.mark.parametrize("shot", [Shot(0, 0), STRAIGHT, Shot(0, 1), Shot(0.3, 0.5), Shot(MAX_ANGLE, 1)])
def test_one_shot_repeated_spreads_the_balls_the_same_way_after_any_reload(shot):
    game = LiveTable(EndlessRound(0))
    while game.shots < 40 and not game.over:
        game.shoot(shot)
        reloaded = loaded_from(game.state.to_data())
        game.settle()
        reloaded.settle()
        assert reloaded.state.to_data() == game.state.to_data()
        assert_lie_apart(game.balls())
    assert max(ball.x for ball in game.balls()) - min(ball.x for ball in game.balls()) > WIDTH / 2


def test_a_released_save_with_a_packed_column_opens_whole():
    game = loaded_from(RELEASED_COLUMN)
    assert game.state.to_data() == RELEASED_COLUMN
    assert overlap(game.balls()) > 56


@pytest.mark.parametrize("shot", [STRAIGHT, Shot(0, 0), Shot(-MAX_ANGLE, 1)])
def test_one_shot_loosens_a_packed_column(shot):
    game = loaded_from(RELEASED_COLUMN)
    before = worth([*game.balls(), game.loaded])
    (rest,) = only(Rest, play(game, shot))
    assert_lie_apart(game.balls())
    assert worth(game.balls()) == before
    assert not rest.frozen
    assert game.danger == Danger.CLEAR
    assert game.can_shoot


@pytest.mark.parametrize("row", ROWS)
def test_a_wedged_row_that_the_shot_misses_is_freed(row):
    game = game_with(*ROWS[row])
    game.state.balls = tuple(PLAIN.fitted(ball) for ball in game.state.balls)
    reloaded = loaded_from(game.state.to_data())
    play(game, Shot(MAX_ANGLE, 0))
    play(reloaded, Shot(MAX_ANGLE, 0))
    assert_lie_apart(game.balls())
    assert len(game.balls()) == len(ROWS[row]) + 1
    assert not game.over
    assert reloaded.state.to_data() == game.state.to_data()


@pytest.mark.parametrize("offset", [(0, 0), (0, 20), (0, -1), (30, 0)])
@pytest.mark.parametrize("shot", [Shot(0, 0), Shot(0, 1), Shot(MAX_ANGLE, 0)])
def test_a_ball_fired_from_inside_a_column_on_the_launcher_comes_free(offset, shot):
    x, y = LAUNCHER[0] + offset[0], LAUNCHER[1] + offset[1]
    game = game_with((6, x, y), (11, x, 130), (10, x, 238), (11, x, 346), (10, x, 454))
    play(game, shot)
    assert_lie_apart(game.balls())


def test_a_merge_at_rest_leaves_no_ball_inside_the_new_one():
    resting = turn_with((10, 127.1, 400), (10, 232.9, 400), (1, 180, 454.6), (2, 180, 341.3))
    assert len(only(Merge, finish(resting))) == 1
    assert_lie_apart(resting.table.balls())


def test_a_merge_at_the_time_limit_leaves_no_ball_inside_the_new_one(monkeypatch):
    monkeypatch.setattr(turn, "MOST_STEPS", 1)
    frozen = turn_with((10, 127.1, 400), (10, 232.9, 400), (1, 180, 454.6), (2, 180, 341.3))
    assert len(only(Merge, finish(frozen))) == 1
    assert frozen.rest == Rest(STEP, frozen=True)
    assert_lie_apart(frozen.table.balls())


@seeded(60)
@given(saves, shots, st.integers(1, 12))
def test_a_table_frozen_in_the_middle_of_a_collision_is_freed(save, shot, steps):
    game = loaded_from(save)
    game.shoot(shot)
    while game.turn.table.approaching:
        game.advance(STEP)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(turn, "MOST_STEPS", game.turn._steps + steps)
        game.settle()
    assert_lie_apart(game.balls())


places = st.tuples(st.integers(1, 11), st.floats(0, WIDTH), st.floats(0, HEIGHT))


@seeded(60)
@given(st.lists(places, min_size=20, max_size=40))
def test_any_heap_up_to_70_percent_crowding_can_be_spread(rows):
    balls = [PLAIN.fitted(ball) for ball in placed(*rows)]
    while crowding(balls) > 0.7:
        balls.pop()
    freed = spread(balls)
    assert overlap(freed) <= 3
    assert [(ball.id, ball.number) for ball in freed] == [(ball.id, ball.number) for ball in balls]
    assert all(ball == PLAIN.fitted(ball) for ball in freed)


def test_spreading_leaves_alone_the_balls_that_touch_nothing():
    far = Ball(2, 3, 60.0, 120.0)
    assert spread([*placed((1, 200, 400), (2, 200, 400)), far])[2] == far


def test_the_fullest_table_that_opens_ends_in_a_jam_whose_save_opens_too(monkeypatch):
    monkeypatch.setattr(turn.Turn, "_merge", lambda *_: [])
    grid = [(56 + 62 * column, 56 + 99 * row) for row in range(5) for column in range(5)]
    game = game_with(*((11, *place) for place in grid[:23]), (4, 304, 454), loaded=5)
    loaded_from(game.state.to_data())
    (rest,) = only(Rest, play(game))
    assert rest.jammed
    assert game.state.lost
    assert game.crowding > 1.5
    assert loaded_from(game.state.to_data()).state.to_data() == game.state.to_data()
