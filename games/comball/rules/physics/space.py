"""Builds the pymunk space for a plan, on pymunk 7 or the browser's pymunk 6."""

import math
from collections.abc import Callable
from typing import Any

import pymunk

from games.comball.rules.physics.balls import BALL_BOUNCE, CUSHION_BOUNCE, DAMPING, Point
from games.comball.rules.physics.pieces import Rail, Solid
from games.comball.rules.physics.plan import Plan, Side

WALL_THICKNESS = 200.0
# pymunk multiplies the elasticities of the two shapes that meet.
BALL_ELASTICITY = math.sqrt(BALL_BOUNCE)


def walled_space(plan: Plan) -> pymunk.Space:
    """A space that holds the plan's cushions and nothing else."""
    space = pymunk.Space()
    space.iterations = 10
    space.damping = DAMPING
    space.collision_slop = 0.2
    space.collision_bias = 0.8**60
    for side in plan.sides:
        wall = pymunk.Poly(space.static_body, _box_behind(side))
        wall.elasticity = CUSHION_BOUNCE / BALL_ELASTICITY
        space.add(wall)
    return space


def _box_behind(side: Side) -> list[Point]:
    """The corners of a thick wall behind a cushion, as a fast ball can pass through a thin segment.

    The wall runs on past both ends of the cushion, so that walls overlap at the table's corners.
    """
    out_x, out_y = side.normal[0] * WALL_THICKNESS, side.normal[1] * WALL_THICKNESS
    # The outward step, turned by a right angle, lengthens the cushion at each end.
    front = [(side.start[0] + out_y, side.start[1] - out_x), (side.end[0] - out_y, side.end[1] + out_x)]
    back = [(x + out_x, y + out_y) for x, y in front]
    return front + back


def add_solid(space: pymunk.Space, solid: Solid) -> pymunk.Shape:
    """Adds a pillar, bumper or rail to the space, and returns its shape."""
    shape: pymunk.Shape
    if isinstance(solid, Rail):
        shape = pymunk.Segment(space.static_body, solid.start, solid.end, solid.radius)
    else:
        shape = pymunk.Circle(space.static_body, solid.radius, (solid.x, solid.y))
    shape.elasticity = solid.bounce / BALL_ELASTICITY
    space.add(shape)
    return shape


def on_new_contact(space: Any, callback: Callable[..., bool]) -> None:
    """Has the space call `callback` whenever two shapes begin to touch."""
    if hasattr(space, "on_collision"):  # pymunk 7
        space.on_collision(begin=callback)
    else:
        space.add_default_collision_handler().begin = callback
