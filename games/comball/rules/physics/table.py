"""The balls' motion during one shot, on pymunk 7 or the browser's pymunk 6.

Each shot gets a new Table. Nothing is carried over but the balls' places, so a saved shot replays exactly.
"""

import gc
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import pymunk

from games.comball.rules.physics.balls import (
    BALL_BOUNCE,
    CUSHION_BOUNCE,
    DAMPING,
    DANGER_Y,
    FRICTION,
    HEIGHT,
    STEP,
    WIDTH,
    Ball,
    Point,
)
from games.comball.rules.physics.events import Clack, Cushion, Impact, Pocketed, Skid
from games.comball.rules.physics.pieces import Bumper, Ice, Rail, Solid
from games.comball.rules.physics.plan import PLAIN, Plan, Side
from games.comball.rules.physics.sweep import first_touch

WALL_THICKNESS = 200.0
RAMP_TOP_SPEED = 160.0
# Slower contacts are balls leaning on each other, not impacts.
QUIETEST_IMPACT = 1.0
# Balls that met dead centre would stay on one line for ever, and could be packed along it without limit.
LEAST_GLANCE = math.radians(1)
# pymunk sees a contact only where shapes overlap.
_CONTACT_DEPTH = 0.001
# pymunk multiplies the elasticities of the two shapes.
_BALL_ELASTICITY = math.sqrt(BALL_BOUNCE)
# From this step on bumpers are still and ice grips like felt, so that balls stop before the time limit.
LIVELY_STEPS = round(2.0 / STEP)
# The force, for each px/s, that gives back what the space's damping takes in a step.
_UNDAMPING = (1 - DAMPING**STEP) / STEP


@dataclass(slots=True)
class _Roller:
    id: int
    number: int
    radius: float
    body: pymunk.Body
    shape: pymunk.Circle
    felt: pymunk.PivotJoint
    at: Point
    before: Point
    shown: Ball | None = None  # while it lies still
    sliding: bool = False

    def ball(self) -> Ball:
        return Ball(self.id, self.number, *self.at)

    def between_steps(self, share: float, plan: Plan) -> Ball:
        (x, y), (end_x, end_y) = self.before, self.at
        ball = plan.fitted(Ball(self.id, self.number, x + (end_x - x) * share, y + (end_y - y) * share))
        if self.before == self.at:
            self.shown = ball
        return ball


class Table:
    """`ramp` is the acceleration, in px/s², that pushes balls out from behind the danger line."""

    def __init__(self, ramp: float, plan: Plan = PLAIN) -> None:
        # pymunk's objects form cycles. Free the last shot's now, or many go at once in a later frame.
        gc.collect(1)
        self._ramp, self.plan, self._steps = ramp, plan, 0
        self._space = _walled_space(plan)
        self._solids = {_add_solid(self._space, solid): solid for solid in plan.solids}
        self._rollers: dict[int, _Roller] = {}
        # Asking pymunk for a place is slow, and a ball that nothing has touched or pushed has not moved.
        self._stirred: dict[int, _Roller] = {}
        self._by_shape: dict[pymunk.Shape, _Roller] = {}
        self._shot: _Roller | None = None
        self._waiting: list[Ball] = []
        self._has_bounced = False
        self._contacts: list[tuple[pymunk.Shape, pymunk.Shape, Point, Point]] = []
        contacts = self._contacts

        # This only takes notes: changing the space during a step is unsafe.
        def note_contact(arbiter: pymunk.Arbiter, *_: object) -> bool:
            first, second = arbiter.shapes
            contacts.append((first, second, arbiter.normal, _velocity(first) - _velocity(second)))
            return True

        _on_new_contact(self._space, note_contact)
        self.touching: list[tuple[Ball, Ball]] = []
        """Pairs of balls that came into contact in the last step."""

    @property
    def approaching(self) -> bool:
        """Whether the shot is still on the path that the guide drew."""
        return self._shot is not None

    def launch(self, ball: Ball, velocity: Point, resting: Iterable[Ball]) -> None:
        """Fire `ball`. The `resting` balls stay where the guide saw them until it arrives."""
        self.add(ball, velocity)
        self._shot = self._rollers[ball.id]
        self._waiting = list(resting)

    def add(self, ball: Ball, velocity: Point = (0.0, 0.0)) -> None:
        at = (ball.x, ball.y)
        body = pymunk.Body(1, math.inf)
        body.position = at
        body.velocity = velocity
        shape = pymunk.Circle(body, ball.radius)
        shape.elasticity = _BALL_ELASTICITY
        # A joint that corrects no position and has little strength is a constant friction.
        felt = pymunk.PivotJoint(self._space.static_body, body, (0, 0), (0, 0))
        felt.max_bias = 0
        felt.max_force = FRICTION
        self._space.add(body, shape, felt)
        roller = _Roller(ball.id, ball.number, ball.radius, body, shape, felt, at, at)
        self._rollers[ball.id] = self._by_shape[shape] = roller
        if any(velocity) or ball.y - roller.radius < DANGER_Y:
            self._stirred[ball.id] = roller

    def remove(self, ball_id: int) -> None:
        roller = self._rollers.pop(ball_id)
        del self._by_shape[roller.shape]
        self._stirred.pop(ball_id, None)
        self._space.remove(roller.felt, roller.shape, roller.body)

    def put(self, ball: Ball) -> None:
        """Stop a ball that is on the table, and stand it at its new place."""
        self.remove(ball.id)
        self.add(ball)

    def velocity(self, ball_id: int) -> Point:
        return self._rollers[ball_id].body.velocity

    def balls(self) -> list[Ball]:
        """Where the solver has the balls, which can be a few px into a cushion."""
        return [roller.ball() for roller in self._rollers.values()] + self._waiting

    def balls_between_steps(self, share: float) -> list[Ball]:
        """The balls `share` of the way through the last step, kept off the cushions."""
        rollers, plan = self._rollers.values(), self.plan
        return [roller.shown or roller.between_steps(share, plan) for roller in rollers] + self._waiting

    def step(self) -> list[Impact]:
        self._steps += 1
        lively = self.approaching or self._steps < LIVELY_STEPS
        skids = self._slide(lively) if self.plan.ice else []
        if self._shot is not None:
            self._stop_at_contact(self._shot)
        else:
            self._push_up_the_ramp()
        self._space.step(STEP)
        for roller in self._stirred.values():
            roller.before = roller.at
            roller.at = roller.body.position
            if roller.at != roller.before:
                roller.shown = None
        return skids + self._read_contacts(lively)

    def sink(self) -> list[Pocketed]:
        """Takes away the balls that are over a pocket."""
        rollers, under = self._rollers.values(), self.plan.pocket_under
        sunk = [Pocketed(roller.ball(), pocket) for roller in rollers if (pocket := under(*roller.at))]
        for each in sunk:
            self.remove(each.ball.id)
        return sunk

    def _slide(self, lively: bool) -> list[Impact]:
        skids: list[Impact] = []
        for roller in self._stirred.values():
            sliding = lively and self.plan.is_icy(*roller.at)
            if sliding:
                velocity = roller.body.velocity
                roller.body.force = velocity * _UNDAMPING
                if not roller.sliding:
                    skids.append(Skid(roller.id, *roller.at, math.hypot(*velocity)))
            if sliding != roller.sliding:
                roller.sliding, roller.felt.max_force = sliding, Ice.friction if sliding else FRICTION
        return skids

    def _stop_at_contact(self, shot: _Roller) -> None:
        """Shorten a step that would carry the shot into something: a full one can be 10 px."""
        vx, vy = shot.body.velocity
        speed = math.hypot(vx, vy)
        if speed < 1e-6:
            self._end_approach()
            return
        touch = first_touch(shot.at, (vx / speed, vy / speed), shot.radius, self._waiting, self.plan)
        if touch.distance > speed * STEP:
            return
        # pymunk moves a body by a whole step before it looks for contacts, so start that far back.
        rewind = STEP - touch.distance / speed
        shot.body.position = (
            shot.at[0] - vx * rewind + touch.normal[0] * _CONTACT_DEPTH,
            shot.at[1] - vy * rewind + touch.normal[1] * _CONTACT_DEPTH,
        )
        if not touch.rebounds or self._has_bounced:
            self._end_approach()
        self._has_bounced = True

    def _end_approach(self) -> None:
        for ball in self._waiting:
            self.add(ball)
        self._shot, self._waiting = None, []

    def _push_up_the_ramp(self) -> None:
        for roller in self._stirred.values():
            if roller.at[1] - roller.radius < DANGER_Y and roller.body.velocity.y < RAMP_TOP_SPEED:
                roller.body.force = (0, self._ramp)

    def _read_contacts(self, lively: bool) -> list[Impact]:
        impacts: list[Impact] = []
        self.touching = []
        for first, second, (nx, ny), (vx, vy) in self._contacts:
            speed, sideways = nx * vx + ny * vy, nx * vy - ny * vx
            if first not in self._by_shape:
                first, second, nx, ny = second, first, -nx, -ny
            roller, other = self._by_shape[first], self._by_shape.get(second)
            self._stirred[roller.id] = roller
            if other is not None:
                self._stirred[other.id] = other
                self.touching.append((roller.ball(), other.ball()))
            if speed >= QUIETEST_IMPACT:
                x, y = roller.at[0] + nx * roller.radius, roller.at[1] + ny * roller.radius
                if other is None:
                    solid, kicked = self._solids.get(second), False
                    if isinstance(solid, Bumper) and (kicked := lively and speed >= solid.trigger):
                        roller.body.velocity -= (nx * solid.kick, ny * solid.kick)
                    x, y = min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT)
                    angled = isinstance(solid, Rail) or (solid is None and abs(nx * ny) > 0.1)
                    impacts.append(Cushion(roller.id, x, y, speed, solid, kicked, angled))
                else:
                    impacts.append(Clack((roller.id, other.id), x, y, speed))
                    if abs(sideways) < speed * LEAST_GLANCE:
                        _glance(roller.body, other.body, LEAST_GLANCE if sideways < 0 else -LEAST_GLANCE)
        self._contacts.clear()
        return impacts


def _glance(first: pymunk.Body, second: pymunk.Body, angle: float) -> None:
    """Turn the line along which two balls part. Their momentum and energy stay the same."""
    parting = first.velocity - second.velocity
    change = (parting.rotated(angle) - parting) / 2
    first.velocity += change
    second.velocity -= change


def _walled_space(plan: Plan) -> pymunk.Space:
    space = pymunk.Space()
    space.iterations = 10
    space.damping = DAMPING
    space.collision_slop = 0.2
    space.collision_bias = 0.8**60
    for side in plan.sides:
        wall = pymunk.Poly(space.static_body, _box_behind(side))
        wall.elasticity = CUSHION_BOUNCE / _BALL_ELASTICITY
        space.add(wall)
    return space


def _box_behind(side: Side) -> list[Point]:
    """Solid boxes that overlap at the corners: a fast ball can pass through a thin segment."""
    out_x, out_y = (part * WALL_THICKNESS for part in side.normal)
    face = (side.start[0] + out_y, side.start[1] - out_x), (side.end[0] - out_y, side.end[1] + out_x)
    return [*face, *((x + out_x, y + out_y) for x, y in face)]


def _add_solid(space: pymunk.Space, solid: Solid) -> pymunk.Shape:
    shape: pymunk.Shape
    if isinstance(solid, Rail):
        shape = pymunk.Segment(space.static_body, solid.start, solid.end, solid.radius)
    else:
        shape = pymunk.Circle(space.static_body, solid.radius, (solid.x, solid.y))
    shape.elasticity = solid.bounce / _BALL_ELASTICITY
    space.add(shape)
    return shape


def _on_new_contact(space: Any, callback: Callable[..., bool]) -> None:
    if hasattr(space, "on_collision"):
        space.on_collision(begin=callback)
    else:
        space.add_default_collision_handler().begin = callback


def _velocity(shape: pymunk.Shape) -> pymunk.Vec2d:
    assert shape.body is not None
    return shape.body.velocity
