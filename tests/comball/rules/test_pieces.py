"""Every piece, in the physics and on the dotted line."""

import math
from itertools import count
from random import Random

import pytest

from games.comball.rules.physics.balls import LAUNCHER, MAX_ANGLE, STEP, Ball, Shot, gap
from games.comball.rules.physics.events import Cushion, Merge, Pocketed, Skid
from games.comball.rules.physics.guide import trace
from games.comball.rules.physics.pieces import Bumper, Ice, Pillar, Pocket, Rail
from games.comball.rules.physics.plan import PLAIN, Plan
from games.comball.rules.physics.table import Table
from games.comball.rules.physics.turn import Turn
from games.comball.rules.puzzles.rooms import PUZZLES
from games.comball.rules.weekdays import WEEK
from tests.comball.setups import STRAIGHT, finish, game_with, only, placed, play

ALONE = {
    "pillar": Plan(Pillar(190, 260, 30)),
    "bumper": Plan(Bumper(170, 260, 30)),
    "rail": Plan(Rail((110, 220), (250, 320))),
    "corners": Plan(left=150, right=120),
    "ice": Plan(Ice(15, 150, 345, 400)),
    "pocket": Plan(Pocket(200, 300), Pocket(40, 400)),
    "bumper on ice": Plan(Ice(15, 150, 345, 495), Bumper(200, 300, 30)),
}


def fired(plan, shot, balls=(), number=1):
    table = Table(900, plan)
    table.launch(Ball(99, number, *LAUNCHER), shot.velocity, balls)
    return Turn(table, count(100))


def ghost_error(plan, shot, balls=(), number=1):
    guide, table, bounces = trace(shot, number, balls, plan), fired(plan, shot, balls, number).table, 0
    while True:
        bounces += sum(each.id == 99 for each in only(Cushion, table.step()))
        ball = next(ball for ball in table.balls() if ball.id == 99)
        met = any(99 in (first.id, second.id) for first, second in table.touching)
        sunk = plan.pocket_under(ball.x, ball.y) is not None
        if met or sunk or bounces >= 2 or math.hypot(*table.velocity(99)) < 0.001:
            assert (met, sunk) == (guide.target is not None, guide.pocketed)
            return math.dist(guide.ghost, (ball.x, ball.y))


@pytest.mark.parametrize("name", ALONE)
def test_the_ghost_is_within_three_px_off_each_piece(name):
    balls = placed((3, 60, 200), (5, 300, 330))
    aims = [Shot.of(degrees, power) for degrees in range(-70, 71, 2) for power in (10, 90)]
    assert max(ghost_error(ALONE[name], shot, balls) for shot in aims) <= 3
    assert sum(trace(shot, 1, balls, ALONE[name]).path != trace(shot, 1, balls).path for shot in aims) >= 10


def test_the_ghost_is_true_and_nothing_escapes_or_jams_on_any_table():
    random = Random(1)
    tables = [(day.plan, ()) for day in WEEK] + [(puzzle.table, puzzle.rack) for puzzle in PUZZLES.values()]
    for plan, balls in tables * 3:
        shot, number = Shot(random.uniform(-MAX_ANGLE, MAX_ANGLE), random.random()), random.randint(1, 5)
        assert ghost_error(plan, shot, balls, number) <= 3
        turn = fired(plan, shot, balls, number)
        finish(turn)
        assert turn.rest.seconds < 4 and not turn.rest.jammed
        assert all(plan.clearance(ball) > -3 for ball in turn.table.balls())


def test_a_bumper_sends_a_ball_back_further_than_a_pillar_does():
    def rebound(piece):
        turn = fired(Plan(piece), Shot(0, 0))
        while not (hits := only(Cushion, turn.step())):
            pass
        return hits[0], -turn.table.velocity(99)[1]

    (hit, speed), (kick, kicked_speed) = rebound(Pillar(180, 300)), rebound(Bumper(180, 300))
    assert speed == pytest.approx(0.85 * hit.speed) and not hit.kicked
    assert kicked_speed == pytest.approx(0.6 * kick.speed + 380) and kick.kicked


def test_a_ball_between_two_bumpers_comes_to_rest_by_itself():
    table = Table(0, Plan(Bumper(100, 300), Bumper(260, 300)))
    table.add(Ball(0, 1, 180, 300), (600, 0))
    turn = Turn(table, count(1))
    assert sum(each.kicked for each in only(Cushion, finish(turn))) > 10
    assert not turn.rest.frozen


def test_a_soft_shot_slides_further_over_ice():
    turn = fired(ALONE["ice"], Shot(0, 0))
    assert len(only(Skid, finish(turn))) == 1
    assert turn.table.balls()[0].y > trace(Shot(0, 0), 1, []).ghost[1] + 100


def test_an_angled_cushion_turns_a_straight_shot_aside():
    turn = fired(Plan(Rail((120, 240), (240, 360))), STRAIGHT)
    assert only(Cushion, finish(turn))[0].angled
    assert turn.table.balls()[0].x > 260


def test_a_pocket_takes_the_ball_that_is_knocked_into_it():
    turn = fired(Plan(Pocket(180, 400)), STRAIGHT, placed((5, 180, 280)))
    assert [each.ball.number for each in only(Pocketed, finish(turn))] == [5]
    assert [ball.number for ball in turn.table.balls()] == [1]


def test_a_ball_made_against_a_pillar_is_moved_out_of_it():
    plan = Plan(Pillar(180, 300))
    table = Table(0, plan)
    for ball in placed((6, 141, 255), (6, 219, 255)):
        table.add(ball)
    [merge] = only(Merge, finish(Turn(table, count(2))))
    assert plan.clearance(Ball(2, 7, merge.x, merge.y)) > -0.02
    assert gap(*merge.parents) <= 2 and PLAIN.clearance(Ball(2, 7, merge.x, merge.y)) > 0


def test_a_hurried_shot_ends_the_same_in_a_third_of_the_time():
    rows = [(1, 180, 300), (2, 190, 380), (4, 120, 420)]
    plain, hurried, frames = game_with(*rows), game_with(*rows), 0
    rest = play(plain)[-1]
    hurried.shoot(STRAIGHT)
    hurried.hurry()
    while hurried.rolling:
        hurried.advance(STEP)
        frames += 1
    assert hurried.state == plain.state
    assert frames == pytest.approx(rest.seconds / STEP / 3, abs=1)
