"""What a ball rolling in a straight line touches first.

Circle maths, because the browser's pymunk often names the wrong first hit for a query with a radius.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from games.comball.rules.physics.balls import RADII, Ball, Point
from games.comball.rules.physics.pieces import Pocket, Rail, Solid
from games.comball.rules.physics.plan import Plan


class Touch(NamedTuple):
    """After `distance` the roller meets `met`, or a cushion if None. `normal` points into it."""

    distance: float
    met: Ball | Solid | Pocket | None
    normal: Point

    @property
    def rebounds(self) -> bool:
        return not isinstance(self.met, Ball | Pocket)


def first_touch(start: Point, heading: Point, radius: float, balls: Iterable[Ball], plan: Plan) -> Touch:
    """`heading` is a unit vector. A ball that already overlaps the roller is touched at once."""
    (x, y), (dx, dy) = start, heading
    nearest, normal = math.inf, heading
    for _start, _end, (nx, ny), offset in plan.sides:
        closing = nx * dx + ny * dy
        if closing > 0 and (distance := (offset - radius - (nx * x + ny * y)) / closing) <= nearest:
            nearest, normal = distance, (nx, ny)
    nearest = max(0.0, nearest)
    met: Ball | Solid | Pocket | None = None
    for solid in plan.solids:
        if (distance := _to_solid(start, heading, radius, solid)) < nearest:
            nearest, met = distance, solid
    for pocket in plan.pockets:
        if (distance := _to_circle(start, heading, (pocket.x, pocket.y), pocket.radius)) < nearest:
            nearest, met = distance, pocket
    for ball in balls:
        reach = radius + RADII[ball.number - 1]
        if (distance := _to_circle(start, heading, (ball.x, ball.y), reach)) < nearest:
            nearest, met = distance, ball
    if met is not None:
        to_x, to_y = (
            met.nearest(x + dx * nearest, y + dy * nearest) if isinstance(met, Rail) else (met.x, met.y)
        )
        bearing = math.atan2(to_y - y - dy * nearest, to_x - x - dx * nearest)
        normal = (math.cos(bearing), math.sin(bearing))
    return Touch(nearest, met, normal)


def _to_circle(start: Point, heading: Point, centre: Point, reach: float) -> float:
    (dx, dy), x, y = heading, centre[0] - start[0], centre[1] - start[1]
    ahead, aside = x * dx + y * dy, x * dy - y * dx
    if abs(aside) >= reach:
        return math.inf
    half_chord = math.sqrt(reach * reach - aside * aside)
    return max(0.0, ahead - half_chord) if ahead + half_chord > 0 else math.inf


def _to_solid(start: Point, heading: Point, radius: float, solid: Solid) -> float:
    (x, y), (dx, dy), reach = start, heading, radius + solid.radius
    near_x, near_y = solid.nearest(x, y)
    # A solid is convex, so a roller that is leaving it, as after a bounce, cannot meet it.
    if (near_x - x) * dx + (near_y - y) * dy <= 0:
        return math.inf
    to_ends = min(_to_circle(start, heading, end, reach) for end in solid.ends)
    return min(to_ends, _to_face(start, heading, reach, solid)) if isinstance(solid, Rail) else to_ends


def _to_face(start: Point, heading: Point, reach: float, rail: Rail) -> float:
    """In the rail's own frame, where it lies along the real axis."""
    span = complex(*rail.end) - complex(*rail.start)
    turn = abs(span) / span
    at, way = (complex(*start) - complex(*rail.start)) * turn, complex(*heading) * turn
    if at.imag * way.imag >= 0:
        return math.inf
    distance = max(0.0, (abs(at.imag) - reach) / abs(way.imag))
    return distance if 0 <= at.real + way.real * distance <= abs(span) else math.inf
