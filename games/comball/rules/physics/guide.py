"""The dotted line: a shot's path to its first contact, through one bounce.

It repeats the arithmetic of the table's steps, so it agrees with the shot that follows.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.comball.rules.physics.balls import (
    CUSHION_BOUNCE,
    DAMPING,
    FRICTION,
    LAUNCHER,
    RADII,
    STEP,
    Ball,
    Point,
    Shot,
)
from games.comball.rules.physics.pieces import Bumper, Ice, Pocket, Solid
from games.comball.rules.physics.plan import PLAIN, Plan
from games.comball.rules.physics.sweep import Touch, first_touch

# Of a ball's speed in each step: the share that is kept, and the amount that is then lost.
_Grip = tuple[float, float]
_FELT: _Grip = (DAMPING**STEP, FRICTION * STEP)
_ICE: _Grip = (1.0, Ice.friction * STEP)


@dataclass(frozen=True)
class Guide:
    """`path` holds the ball's centre at the launcher, where it bounces if it does, and at the end.

    It ends on `target`, or where the shot `stops` by itself, or in a pocket, or else at a second bounce.
    """

    path: tuple[Point, ...]
    target: Ball | None
    stops: bool
    pocketed: bool = False
    bounces_off: Solid | None = None  # if not a cushion

    @property
    def ghost(self) -> Point:
        return self.path[-1]

    def matches(self, number: int) -> bool:
        return self.target is not None and self.target.number == number

    def dots(self, spacing: float, first: float = 0.0) -> list[Point]:
        """Points `spacing` apart along the path, beginning `first` px from the launcher."""
        points = []
        along = first
        for (x, y), (end_x, end_y) in pairwise(self.path):
            length = math.hypot(end_x - x, end_y - y)
            while along < length:
                points.append((x + (end_x - x) * along / length, y + (end_y - y) * along / length))
                along += spacing
            along -= length
        return points


def trace(shot: Shot, number: int, balls: Sequence[Ball], plan: Plan = PLAIN) -> Guide:
    """Where ball `number` would go among resting `balls`."""
    path, (vx, vy) = [LAUNCHER], shot.velocity
    piece: Solid | None = None
    while True:
        speed = math.hypot(vx, vy)
        (x, y), dx, dy = path[-1], vx / speed, vy / speed
        touch = first_touch((x, y), (dx, dy), RADII[number - 1], balls, plan)
        distance, speed, grip = _roll((x, y), (dx, dy), speed, touch.distance, plan)
        path.append((x + dx * distance, y + dy * distance))
        if not speed:
            return Guide(tuple(path), None, stops=True, bounces_off=piece)
        if not touch.rebounds or len(path) > 2:
            target = touch.met if isinstance(touch.met, Ball) else None
            return Guide(tuple(path), target, False, isinstance(touch.met, Pocket), piece)
        piece = touch.met if isinstance(touch.met, Solid) else None
        vx, vy = _rebound(dx * speed, dy * speed, touch, grip)


def _roll(start: Point, heading: Point, speed: float, limit: float, plan: Plan) -> tuple[float, float, _Grip]:
    """The distance rolled, at most `limit`; the speed on arriving, 0 if it stops short; the last grip."""
    distance, grip = 0.0, _FELT
    while speed > 0:
        if plan.ice:
            icy = plan.is_icy(start[0] + heading[0] * distance, start[1] + heading[1] * distance)
            grip = _ICE if icy else _FELT
        distance += speed * STEP
        if distance >= limit:
            return limit, speed, grip
        speed = speed * grip[0] - grip[1]
    return distance, 0.0, grip


def _rebound(vx: float, vy: float, touch: Touch, grip: _Grip) -> Point:
    """The velocity after the step that meets a cushion or a solid piece."""
    (nx, ny), (kept, lost), piece = touch.normal, grip, touch.met
    into, along = vx * nx + vy * ny, (vy * nx - vx * ny) * kept
    away = into * (piece.bounce if isinstance(piece, Solid) else CUSHION_BOUNCE)
    # The solver fixes the speed away from the cushion, so friction shows only along it.
    along /= 1 + lost / math.hypot(away, along)
    if isinstance(piece, Bumper) and into >= piece.trigger:
        away += piece.kick
    return -away * nx - along * ny, -away * ny + along * nx
