"""The dotted line: a shot's path to its first contact, through one cushion.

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
from games.comball.rules.physics.sweep import first_touch

_KEPT_PER_STEP: float = DAMPING**STEP
_LOST_PER_STEP = FRICTION * STEP


@dataclass(frozen=True)
class Guide:
    """`path` holds the ball's centre at the launcher, at the cushion if it bounces, and at the end.

    It ends on `target`, or where the shot `stops` by itself, or else at a second cushion.
    """

    path: tuple[Point, ...]
    target: Ball | None
    stops: bool

    @property
    def ghost(self) -> Point:
        return self.path[-1]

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


def trace(shot: Shot, number: int, balls: Sequence[Ball]) -> Guide:
    """Where ball `number` would go among resting `balls`."""
    path = [LAUNCHER]
    vx, vy = shot.velocity
    while True:
        speed = math.hypot(vx, vy)
        (x, y), dx, dy = path[-1], vx / speed, vy / speed
        touch = first_touch((x, y), (dx, dy), RADII[number - 1], balls)
        distance, speed = _roll(speed, touch.distance)
        path.append((x + dx * distance, y + dy * distance))
        if not speed:
            return Guide(tuple(path), None, stops=True)
        if touch.ball is not None or len(path) > 2:
            return Guide(tuple(path), touch.ball, stops=False)
        if touch.normal[0]:
            vx, vy = _rebound(dx * speed, dy * speed)
        else:
            vy, vx = _rebound(dy * speed, dx * speed)


def _roll(speed: float, limit: float) -> tuple[float, float]:
    """The distance rolled, at most `limit`, and the speed on arriving: 0 if it stops short."""
    distance = 0.0
    while speed > 0:
        distance += speed * STEP
        if distance >= limit:
            return limit, speed
        speed = speed * _KEPT_PER_STEP - _LOST_PER_STEP
    return distance, 0.0


def _rebound(into: float, along: float) -> Point:
    """The speeds across and along a cushion after the step that meets it."""
    away = -CUSHION_BOUNCE * into
    along *= _KEPT_PER_STEP
    # The solver fixes the speed away from the cushion, so the felt's friction shows only along it.
    return away, along / (1 + _LOST_PER_STEP / math.hypot(away, along))
