"""What a ball rolling in a straight line touches first.

Circle maths, because the browser's pymunk often names the wrong first hit for a query with a radius.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from games.comball.rules.physics.balls import HEIGHT, RADII, WIDTH, Ball, Point


class Touch(NamedTuple):
    """After `distance` the roller meets `ball`, or a cushion if None. `normal` points into it."""

    distance: float
    ball: Ball | None
    normal: Point


def first_touch(start: Point, heading: Point, radius: float, balls: Iterable[Ball]) -> Touch:
    """`heading` is a unit vector. A ball that already overlaps the roller is touched at once."""
    x, y = start
    dx, dy = heading
    to_side = ((WIDTH - radius if dx > 0 else radius) - x) / dx if dx else math.inf
    to_end = ((HEIGHT - radius if dy > 0 else radius) - y) / dy if dy else math.inf
    normal = (math.copysign(1, dx), 0.0) if to_side < to_end else (0.0, math.copysign(1, dy))
    nearest = max(0.0, min(to_side, to_end))
    struck = None
    for ball in balls:
        reach = radius + RADII[ball.number - 1]
        ahead = (ball.x - x) * dx + (ball.y - y) * dy
        aside = (ball.x - x) * dy - (ball.y - y) * dx
        if abs(aside) >= reach:
            continue
        half_chord = math.sqrt(reach * reach - aside * aside)
        distance = max(0.0, ahead - half_chord)
        if ahead + half_chord > 0 and distance < nearest:
            nearest, struck = distance, ball
    if struck is not None:
        bearing = math.atan2(struck.y - y - dy * nearest, struck.x - x - dx * nearest)
        normal = (math.cos(bearing), math.sin(bearing))
    return Touch(nearest, struck, normal)
