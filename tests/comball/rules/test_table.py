import math
import random

import pymunk
import pytest

from games.comball.rules.physics.balls import HARDEST, HEIGHT, STEP, WIDTH, Ball
from games.comball.rules.physics.events import Clack, Cushion
from games.comball.rules.physics.plan import PLAIN
from games.comball.rules.physics.table import Table
from tests.comball.setups import finish, game_with, only, play, turn_with


def step_until(kind, table):
    """Steps the table to its first event of that kind, and returns the event."""
    for _ in range(200):
        events = only(kind, table.step())
        if events:
            return events[0]
    pytest.fail(f"no {kind.__name__}")


def test_felt_slows_a_ball_by_200_plus_its_speed():
    turn = turn_with((1, 180, 120), velocities=[(0, 500)])
    finish(turn)
    assert turn.table.balls()[0].y - 120 == pytest.approx(500 - 200 * math.log(1 + 500 / 200), rel=0.01)


def test_a_cushion_keeps_six_tenths_of_the_speed_into_it():
    table = turn_with((1, 300, 200), velocities=[(600, 300)]).table
    cushion = step_until(Cushion, table)
    vx, vy = table.velocity(0)
    assert vx == pytest.approx(-0.6 * cushion.speed)
    assert vy == pytest.approx(cushion.speed / 2, rel=0.02)
    assert cushion.x == WIDTH


def small_ball_hits_large_ball():
    """The Clack of a 1 that is sent straight up into an 11, and the two balls' upward speeds after it."""
    table = turn_with((1, 180, 150), (11, 180, 300), velocities=[(0, 800)]).table
    clack = step_until(Clack, table)
    return clack, table.velocity(0)[1], table.velocity(1)[1]


def test_balls_part_at_85_percent_of_the_speed_at_which_they_met():
    clack, small_speed, large_speed = small_ball_hits_large_ball()
    assert large_speed - small_speed == pytest.approx(0.85 * clack.speed, rel=0.01)


def test_balls_of_any_size_weigh_the_same():
    clack, small_speed, large_speed = small_ball_hits_large_ball()
    assert large_speed + small_speed == pytest.approx(clack.speed, rel=0.02)


def test_a_clack_says_which_balls_met_where():
    clack, _small_speed, _large_speed = small_ball_hits_large_ball()
    assert set(clack.ids) == {0, 1}
    assert (clack.x, clack.y) == pytest.approx((180, 244), abs=7)


def test_balls_that_only_lean_on_each_other_make_no_clack():
    assert only(Clack, finish(turn_with((1, 100, 300), (2, 150.9, 300)))) == []


@pytest.mark.parametrize("x", [0, WIDTH / 2, WIDTH])
@pytest.mark.parametrize("y", [0, HEIGHT / 2 + 1, HEIGHT])
def test_the_smallest_ball_at_top_speed_cannot_leave_the_table(x, y):
    bearing = math.atan2(y - HEIGHT / 2, x - WIDTH / 2)
    dx, dy = math.cos(bearing), math.sin(bearing)
    for run_up in range(45, 56):
        turn = turn_with((1, x - dx * run_up, y - dy * run_up), velocities=[(dx * HARDEST, dy * HARDEST)])
        while turn.rest is None:
            turn.step()
            (ball,) = turn.table.balls()
            depth = max(abs(ball.x - PLAIN.fitted(ball).x), abs(ball.y - PLAIN.fitted(ball).y))
            assert depth <= HARDEST * STEP


def test_the_ramp_rolls_a_ball_back_over_the_line_gently():
    turn = turn_with((3, 100, 30), ramp=900)
    fastest = 0
    while turn.rest is None:
        turn.step()
        fastest = max(fastest, turn.table.velocity(0)[1])
    assert not turn.table.balls()[0].across_line
    assert 150 < fastest <= 160 + 900 * STEP


def test_nothing_is_added_or_removed_during_a_step(monkeypatch):
    calls = []

    def record(name):
        original = getattr(pymunk.Space, name)

        def recorded(space, *arguments):
            if arguments:
                calls.append(name)
            original(space, *arguments)
            if name == "step":
                calls.append("stepped")

        monkeypatch.setattr(pymunk.Space, name, recorded)

    for name in ("add", "remove", "step"):
        record(name)
    play(game_with((1, 180, 200), (2, 180, 270)))
    assert calls.count("remove") == 4
    assert all(calls[index + 1] == "stepped" for index, name in enumerate(calls) if name == "step")


@pytest.mark.parametrize("seed", range(20))
def test_every_ball_is_shown_where_pymunk_has_it(seed):
    """The balls are dropped anywhere: across the line, on each other and into the cushions."""
    rng = random.Random(seed)
    table = Table(ramp=400)
    for ball_id in range(14):
        ball = Ball(ball_id, rng.randint(1, 6), rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT))
        table.add(ball, (500, 700) if ball_id == 0 else (0, 0))
    for _ in range(120):
        table.step()
        real = [Ball(ball.id, ball.number, *ball.body.position) for ball in table._bodies.values()]
        assert table.balls() == real
        for shown, ball in zip(table.balls_between_steps(1), real, strict=True):
            assert shown == pytest.approx(PLAIN.fitted(ball))
