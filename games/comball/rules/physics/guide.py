"""The dotted line: a shot's path to its first contact, through one bounce.

The guide repeats the arithmetic of the table's steps, so it agrees with the shot that follows.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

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


class _Grip(NamedTuple):
    """How a surface slows a ball in one step."""

    share_kept: float
    speed_lost: float  # in px/s, after the share is taken


_FELT = _Grip(share_kept=DAMPING**STEP, speed_lost=FRICTION * STEP)
_ICE = _Grip(share_kept=1.0, speed_lost=Ice.friction * STEP)


@dataclass(frozen=True)
class Guide:
    """A shot's dotted line.

    `path` holds the ball's centre at the launcher, where it bounces if it does, and at the end. The path
    ends on `target`, or where the shot `stops` by itself, or in a pocket, or else at a second bounce.
    """

    path: tuple[Point, ...]
    target: Ball | None
    stops: bool
    pocketed: bool = False
    bounces_off: Solid | None = None  # None for a cushion, or if there is no bounce

    @property
    def ghost(self) -> Point:
        """The centre of the ghost ball, at the end of the path."""
        return self.path[-1]

    def matches(self, number: int) -> bool:
        """Whether the path ends on a ball with that number."""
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
    path = [LAUNCHER]
    vx, vy = shot.velocity
    bounces_off: Solid | None = None
    while True:
        x, y = path[-1]
        speed = math.hypot(vx, vy)
        dx, dy = vx / speed, vy / speed
        touch = first_touch((x, y), (dx, dy), RADII[number - 1], balls, plan)
        distance, speed, grip = _roll((x, y), (dx, dy), speed, touch.distance, plan)
        path.append((x + dx * distance, y + dy * distance))
        if speed == 0:
            return Guide(tuple(path), target=None, stops=True, bounces_off=bounces_off)
        has_bounced = len(path) > 2
        if has_bounced or not touch.rebounds:
            return Guide(
                tuple(path),
                target=touch.met if isinstance(touch.met, Ball) else None,
                stops=False,
                pocketed=isinstance(touch.met, Pocket),
                bounces_off=bounces_off,
            )
        if isinstance(touch.met, Solid):
            bounces_off = touch.met
        vx, vy = _rebound(dx * speed, dy * speed, touch, grip)


def _roll(start: Point, heading: Point, speed: float, limit: float, plan: Plan) -> tuple[float, float, _Grip]:
    """Rolls a ball in a straight line for at most `limit` px.

    Returns the distance rolled, the speed on arriving (0 if it stops short) and the last surface's grip.
    """
    distance = 0.0
    grip = _FELT
    share_kept, speed_lost = grip
    while speed > 0:
        if plan.ice:
            icy = plan.is_icy(start[0] + heading[0] * distance, start[1] + heading[1] * distance)
            grip = _ICE if icy else _FELT
            share_kept, speed_lost = grip
        distance += speed * STEP
        if distance >= limit:
            return limit, speed, grip
        speed = speed * share_kept - speed_lost
    return distance, 0.0, grip


def _rebound(vx: float, vy: float, touch: Touch, grip: _Grip) -> Point:
    """The velocity after the step that meets a cushion or a solid piece."""
    nx, ny = touch.normal
    piece = touch.met
    bounce = piece.bounce if isinstance(piece, Solid) else CUSHION_BOUNCE
    speed_into = vx * nx + vy * ny
    speed_along = (vy * nx - vx * ny) * grip.share_kept
    speed_away = speed_into * bounce
    # The solver fixes the speed away from the cushion, so friction shows only along it.
    speed_along /= 1 + grip.speed_lost / math.hypot(speed_away, speed_along)
    if isinstance(piece, Bumper) and speed_into >= piece.trigger:
        speed_away += piece.kick
    return -speed_away * nx - speed_along * ny, -speed_away * ny + speed_along * nx
