"""Every piece, in the physics and on the dotted line."""

import math
from itertools import count
from random import Random

import pytest

from games.comball.modes.daily.weekdays import WEEK
from games.comball.modes.puzzles.rooms import PUZZLES
from games.comball.rules.physics.balls import LAUNCHER, MAX_ANGLE, STEP, Ball, Shot, gap
from games.comball.rules.physics.events import Cushion, Merge, Pocketed, Skid
from games.comball.rules.physics.guide import trace
from games.comball.rules.physics.pieces import Bumper, Ice, Pillar, Pocket, Rail
from games.comball.rules.physics.plan import PLAIN, Plan
from games.comball.rules.physics.table import Table
from games.comball.rules.physics.turn import Turn
from tests.comball.setups import STRAIGHT, finish, game_with, only, placed, play

FIRED_ID = 99
SMALL_PLANS = {
    "pillar": Plan(Pillar(190, 260, 30)),
    "bumper": Plan(Bumper(170, 260, 30)),
    "rail": Plan(Rail((110, 220), (250, 320))),
    "corners": Plan(left=150, right=120),
    "ice": Plan(Ice(15, 150, 345, 400)),
    "pocket": Plan(Pocket(200, 300), Pocket(40, 400)),
    "bumper on ice": Plan(Ice(15, 150, 345, 495), Bumper(200, 300, 30)),
}


def fired(plan, shot, balls=(), number=1):
    """A turn whose shot has just left the launcher."""
    table = Table(ramp=900, plan=plan)
    table.launch(Ball(FIRED_ID, number, *LAUNCHER), shot.velocity, balls)
    return Turn(table, count(FIRED_ID + 1))


def ghost_error(plan, shot, balls=(), number=1):
    """The px from the ghost ball to where pymunk has the shot at the end of the dotted line."""
    guide = trace(shot, number, balls, plan)
    table = fired(plan, shot, balls, number).table
    bounces = 0
    while True:
        bounces += len([cushion for cushion in only(Cushion, table.step()) if cushion.id == FIRED_ID])
        ball = next(ball for ball in table.balls() if ball.id == FIRED_ID)
        met = any(FIRED_ID in (first.id, second.id) for first, second in table.touching)
        sunk = plan.pocket_under(ball.x, ball.y) is not None
        stopped = math.hypot(*table.velocity(FIRED_ID)) < 0.001
        if met or sunk or stopped or bounces >= 2:
            assert met == (guide.target is not None)
            assert sunk == guide.pocketed
            return math.dist(guide.ghost, (ball.x, ball.y))


def random_shots_on_every_table():
    """Three shots on each Daily table and each puzzle, as arguments for `fired`."""
    random = Random(1)
    tables = [(day.plan, ()) for day in WEEK] + [(puzzle.table, puzzle.rack) for puzzle in PUZZLES.values()]
    for plan, balls in tables * 3:
        shot = Shot(random.uniform(-MAX_ANGLE, MAX_ANGLE), random.random())
        yield plan, shot, balls, random.randint(1, 5)


def rebound_from(piece):
    """The Cushion event of a soft shot straight at the piece, and the speed at which the ball comes back."""
    turn = fired(Plan(piece), Shot(0, 0))
    hits = []
    while not hits:
        hits = only(Cushion, turn.step())
    _vx, vy = turn.table.velocity(FIRED_ID)
    return hits[0], -vy


@pytest.mark.parametrize("name", SMALL_PLANS)
def test_the_ghost_is_within_three_px_off_each_piece(name):
    plan = SMALL_PLANS[name]
    balls = placed((3, 60, 200), (5, 300, 330))
    shots = [Shot.of(degrees, power) for degrees in range(-70, 71, 2) for power in (10, 90)]
    assert max(ghost_error(plan, shot, balls) for shot in shots) <= 3
    diverted = [shot for shot in shots if trace(shot, 1, balls, plan).path != trace(shot, 1, balls).path]
    assert len(diverted) >= 10


def test_the_ghost_is_true_on_every_table():
    for plan, shot, balls, number in random_shots_on_every_table():
        assert ghost_error(plan, shot, balls, number) <= 3


def test_a_shot_ends_with_its_balls_free_on_every_table():
    for plan, shot, balls, number in random_shots_on_every_table():
        turn = fired(plan, shot, balls, number)
        finish(turn)
        assert turn.rest.seconds < 4
        assert not turn.rest.jammed
        assert all(plan.clearance(ball) > -3 for ball in turn.table.balls())


def test_a_pillar_sends_a_ball_back_at_85_percent_of_its_speed():
    hit, speed = rebound_from(Pillar(180, 300))
    assert speed == pytest.approx(0.85 * hit.speed)
    assert not hit.kicked


def test_a_bumper_adds_its_kick_to_the_bounce_of_a_cushion():
    hit, speed = rebound_from(Bumper(180, 300))
    assert speed == pytest.approx(0.6 * hit.speed + 380)
    assert hit.kicked


def test_a_ball_between_two_bumpers_comes_to_rest_by_itself():
    table = Table(ramp=0, plan=Plan(Bumper(100, 300), Bumper(260, 300)))
    table.add(Ball(0, 1, 180, 300), (600, 0))
    turn = Turn(table, count(1))
    kicks = [cushion for cushion in only(Cushion, finish(turn)) if cushion.kicked]
    assert len(kicks) > 10
    assert not turn.rest.frozen


def test_a_soft_shot_slides_further_over_ice():
    turn = fired(SMALL_PLANS["ice"], Shot(0, 0))
    assert len(only(Skid, finish(turn))) == 1
    assert turn.table.balls()[0].y > trace(Shot(0, 0), 1, []).ghost[1] + 100


def test_an_angled_cushion_turns_a_straight_shot_aside():
    turn = fired(Plan(Rail((120, 240), (240, 360))), STRAIGHT)
    assert only(Cushion, finish(turn))[0].angled
    assert turn.table.balls()[0].x > 260


def test_a_pocket_takes_the_ball_that_is_knocked_into_it():
    turn = fired(Plan(Pocket(180, 400)), STRAIGHT, placed((5, 180, 280)))
    assert [pocketed.ball.number for pocketed in only(Pocketed, finish(turn))] == [5]
    assert [ball.number for ball in turn.table.balls()] == [1]


def test_a_ball_made_against_a_pillar_is_moved_out_of_it():
    plan = Plan(Pillar(180, 300))
    table = Table(ramp=0, plan=plan)
    for ball in placed((6, 141, 255), (6, 219, 255)):
        table.add(ball)
    [merge] = only(Merge, finish(Turn(table, count(2))))
    made = Ball(2, 7, merge.x, merge.y)
    assert gap(*merge.parents) <= 2
    assert plan.clearance(made) > -0.02
    assert PLAIN.clearance(made) > 0


def test_a_hurried_shot_ends_the_same_in_a_third_of_the_time():
    rows = [(1, 180, 300), (2, 190, 380), (4, 120, 420)]
    plain = game_with(*rows)
    rest = play(plain)[-1]
    hurried = game_with(*rows)
    hurried.shoot(STRAIGHT)
    hurried.hurry()
    frames = 0
    while hurried.rolling:
        hurried.advance(STEP)
        frames += 1
    assert hurried.state == plain.state
    assert frames == pytest.approx(rest.seconds / STEP / 3, abs=1)
