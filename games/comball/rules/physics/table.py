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
from games.comball.rules.physics.events import Clack, Cushion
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
_WALL_ELASTICITY = CUSHION_BOUNCE / _BALL_ELASTICITY


@dataclass(slots=True)
class _Piece:
    id: int
    number: int
    radius: float
    body: pymunk.Body
    shape: pymunk.Circle
    felt: pymunk.PivotJoint
    at: Point
    before: Point
    shown: Ball | None = None  # while it lies still

    def ball(self) -> Ball:
        return Ball(self.id, self.number, *self.at)

    def between_steps(self, share: float) -> Ball:
        (x, y), (end_x, end_y) = self.before, self.at
        ball = Ball(self.id, self.number, x + (end_x - x) * share, y + (end_y - y) * share).inside_walls()
        if self.before == self.at:
            self.shown = ball
        return ball


class Table:
    """`ramp` is the acceleration, in px/s², that pushes balls out from behind the danger line."""

    def __init__(self, ramp: float) -> None:
        # pymunk's objects form cycles. Free the last shot's now, or many go at once in a later frame.
        gc.collect(1)
        self._ramp = ramp
        self._space = _walled_space()
        self._pieces: dict[int, _Piece] = {}
        # Asking pymunk for a place is slow, and a ball that nothing has touched or pushed has not moved.
        self._stirred: dict[int, _Piece] = {}
        self._by_shape: dict[pymunk.Shape, _Piece] = {}
        self._shot: _Piece | None = None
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
        self._shot = self._pieces[ball.id]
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
        piece = _Piece(ball.id, ball.number, ball.radius, body, shape, felt, at, at)
        self._pieces[ball.id] = self._by_shape[shape] = piece
        if any(velocity) or ball.y - piece.radius < DANGER_Y:
            self._stirred[ball.id] = piece

    def remove(self, ball_id: int) -> None:
        piece = self._pieces.pop(ball_id)
        del self._by_shape[piece.shape]
        self._stirred.pop(ball_id, None)
        self._space.remove(piece.felt, piece.shape, piece.body)

    def put(self, ball: Ball) -> None:
        """Stop a ball that is on the table, and stand it at its new place."""
        self.remove(ball.id)
        self.add(ball)

    def velocity(self, ball_id: int) -> Point:
        return self._pieces[ball_id].body.velocity

    def balls(self) -> list[Ball]:
        """Where the solver has the balls, which can be a few px into a cushion."""
        return [piece.ball() for piece in self._pieces.values()] + self._waiting

    def balls_between_steps(self, share: float) -> list[Ball]:
        """The balls `share` of the way through the last step, kept off the cushions."""
        return [piece.shown or piece.between_steps(share) for piece in self._pieces.values()] + self._waiting

    def step(self) -> list[Clack | Cushion]:
        if self._shot is not None:
            self._stop_at_contact(self._shot)
        else:
            self._push_up_the_ramp()
        self._space.step(STEP)
        for piece in self._stirred.values():
            piece.before = piece.at
            piece.at = piece.body.position
            if piece.at != piece.before:
                piece.shown = None
        return self._read_contacts()

    def _stop_at_contact(self, shot: _Piece) -> None:
        """Shorten a step that would carry the shot into something: a full one can be 10 px."""
        vx, vy = shot.body.velocity
        speed = math.hypot(vx, vy)
        if speed < 1e-6:
            self._end_approach()
            return
        touch = first_touch(shot.at, (vx / speed, vy / speed), shot.radius, self._waiting)
        if touch.distance > speed * STEP:
            return
        # pymunk moves a body by a whole step before it looks for contacts, so start that far back.
        rewind = STEP - touch.distance / speed
        shot.body.position = (
            shot.at[0] - vx * rewind + touch.normal[0] * _CONTACT_DEPTH,
            shot.at[1] - vy * rewind + touch.normal[1] * _CONTACT_DEPTH,
        )
        if touch.ball is not None or self._has_bounced:
            self._end_approach()
        self._has_bounced = True

    def _end_approach(self) -> None:
        for ball in self._waiting:
            self.add(ball)
        self._shot, self._waiting = None, []

    def _push_up_the_ramp(self) -> None:
        for piece in self._stirred.values():
            if piece.at[1] - piece.radius < DANGER_Y and piece.body.velocity.y < RAMP_TOP_SPEED:
                piece.body.force = (0, self._ramp)

    def _read_contacts(self) -> list[Clack | Cushion]:
        impacts: list[Clack | Cushion] = []
        self.touching = []
        for first, second, (nx, ny), (vx, vy) in self._contacts:
            speed, sideways = nx * vx + ny * vy, nx * vy - ny * vx
            if first not in self._by_shape:
                first, second, nx, ny = second, first, -nx, -ny
            piece, other = self._by_shape[first], self._by_shape.get(second)
            self._stirred[piece.id] = piece
            if other is not None:
                self._stirred[other.id] = other
                self.touching.append((piece.ball(), other.ball()))
            if speed >= QUIETEST_IMPACT:
                x, y = piece.at[0] + nx * piece.radius, piece.at[1] + ny * piece.radius
                if other is None:
                    impacts.append(Cushion(piece.id, min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT), speed))
                else:
                    impacts.append(Clack((piece.id, other.id), x, y, speed))
                    if abs(sideways) < speed * LEAST_GLANCE:
                        _glance(piece.body, other.body, LEAST_GLANCE if sideways < 0 else -LEAST_GLANCE)
        self._contacts.clear()
        return impacts


def _glance(first: pymunk.Body, second: pymunk.Body, angle: float) -> None:
    """Turn the line along which two balls part. Their momentum and energy stay the same."""
    parting = first.velocity - second.velocity
    change = (parting.rotated(angle) - parting) / 2
    first.velocity += change
    second.velocity -= change


def _walled_space() -> pymunk.Space:
    space = pymunk.Space()
    space.iterations = 10
    space.damping = DAMPING
    space.collision_slop = 0.2
    space.collision_bias = 0.8**60
    # Solid boxes that overlap at the corners: a fast ball can pass through a thin segment.
    low, right, top = -WALL_THICKNESS, WIDTH + WALL_THICKNESS, HEIGHT + WALL_THICKNESS
    for box in (
        pymunk.BB(low, low, 0, top),
        pymunk.BB(WIDTH, low, right, top),
        pymunk.BB(low, low, right, 0),
        pymunk.BB(low, HEIGHT, right, top),
    ):
        wall = pymunk.Poly.create_box_bb(space.static_body, box)
        wall.elasticity = _WALL_ELASTICITY
        space.add(wall)
    return space


def _on_new_contact(space: Any, callback: Callable[..., bool]) -> None:
    if hasattr(space, "on_collision"):
        space.on_collision(begin=callback)
    else:
        space.add_default_collision_handler().begin = callback


def _velocity(shape: pymunk.Shape) -> pymunk.Vec2d:
    assert shape.body is not None
    return shape.body.velocity
