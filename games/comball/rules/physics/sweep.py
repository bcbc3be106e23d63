"""What a ball rolling in a straight line touches first.

This is worked out with circle maths, because the browser's pymunk often names the wrong first hit for a
query with a radius. A distance is infinite when the ball never gets there.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from games.comball.rules.physics.balls import RADII, Ball, Point
from games.comball.rules.physics.pieces import Pocket, Rail, Solid
from games.comball.rules.physics.plan import Plan


class Touch(NamedTuple):
    """After `distance` the rolling ball meets `met`, or a cushion if None. `normal` points into that."""

    distance: float
    met: Ball | Solid | Pocket | None
    normal: Point

    @property
    def rebounds(self) -> bool:
        """Whether the ball meets something fixed, and bounces off it."""
        return not isinstance(self.met, Ball | Pocket)


def first_touch(start: Point, heading: Point, radius: float, balls: Iterable[Ball], plan: Plan) -> Touch:
    """The first thing met by a ball that rolls from `start` along the unit vector `heading`.

    A ball that already overlaps the rolling one is touched at once.
    """
    nearest, cushion_normal = _nearest_cushion(start, heading, radius, plan)
    met: Ball | Solid | Pocket | None = None
    for solid in plan.solids:
        distance = _distance_to_solid(start, heading, radius, solid)
        if distance < nearest:
            nearest = distance
            met = solid
    for pocket in plan.pockets:
        distance = _distance_to_circle(start, heading, (pocket.x, pocket.y), pocket.radius)
        if distance < nearest:
            nearest = distance
            met = pocket
    for ball in balls:
        distance = _distance_to_circle(start, heading, (ball.x, ball.y), radius + RADII[ball.number - 1])
        if distance < nearest:
            nearest = distance
            met = ball
    if met is None:
        return Touch(nearest, None, cushion_normal)
    return Touch(nearest, met, _normal_into(met, start, heading, nearest))


def _nearest_cushion(start: Point, heading: Point, radius: float, plan: Plan) -> tuple[float, Point]:
    """The distance to the first cushion in the way, and that cushion's normal."""
    x, y = start
    dx, dy = heading
    nearest = math.inf
    normal = heading
    for _start, _end, (nx, ny), offset in plan.sides:
        closing = nx * dx + ny * dy
        if closing > 0:
            distance = (offset - radius - (nx * x + ny * y)) / closing
            if distance <= nearest:
                nearest = distance
                normal = (nx, ny)
    return max(0.0, nearest), normal


def _normal_into(met: Ball | Solid | Pocket, start: Point, heading: Point, distance: float) -> Point:
    """The unit vector from the rolling ball to what it meets, once it has rolled `distance`."""
    x, y = start
    dx, dy = heading
    if isinstance(met, Rail):
        to_x, to_y = met.nearest(x + dx * distance, y + dy * distance)
    else:
        to_x, to_y = met.x, met.y
    bearing = math.atan2(to_y - y - dy * distance, to_x - x - dx * distance)
    return math.cos(bearing), math.sin(bearing)


def _distance_to_circle(start: Point, heading: Point, centre: Point, reach: float) -> float:
    """How far the ball rolls before its own centre is within `reach` of `centre`."""
    dx, dy = heading
    x, y = centre[0] - start[0], centre[1] - start[1]
    aside = x * dy - y * dx
    if abs(aside) >= reach:
        return math.inf
    ahead = x * dx + y * dy
    half_chord = math.sqrt(reach * reach - aside * aside)
    return max(0.0, ahead - half_chord) if ahead + half_chord > 0 else math.inf


def _distance_to_solid(start: Point, heading: Point, radius: float, solid: Solid) -> float:
    x, y = start
    dx, dy = heading
    near_x, near_y = solid.nearest(x, y)
    # A solid is convex, so a ball that is leaving it, as after a bounce, cannot meet it.
    if (near_x - x) * dx + (near_y - y) * dy <= 0:
        return math.inf
    reach = radius + solid.radius
    to_ends = min(_distance_to_circle(start, heading, end, reach) for end in solid.ends)
    if isinstance(solid, Rail):
        return min(to_ends, _distance_to_face(start, heading, reach, solid))
    return to_ends


def _distance_to_face(start: Point, heading: Point, reach: float, rail: Rail) -> float:
    """How far the ball rolls before it meets one of the rail's two flat faces."""
    # Points are complex numbers here, turned so that the rail lies along the real axis from 0.
    span = complex(*rail.end) - complex(*rail.start)
    rotation = abs(span) / span
    position = (complex(*start) - complex(*rail.start)) * rotation
    direction = complex(*heading) * rotation
    if position.imag * direction.imag >= 0:
        return math.inf
    distance = max(0.0, (abs(position.imag) - reach) / abs(direction.imag))
    along_rail = position.real + direction.real * distance
    return distance if 0 <= along_rail <= abs(span) else math.inf
