"""Moves apart the balls that the solver has left inside each other."""

import math
from collections.abc import Sequence
from itertools import combinations

from games.comball.rules.physics.balls import RADII, Ball
from games.comball.rules.physics.plan import PLAIN, Plan

MOST_OVERLAP = 3.0

# A little under the limit, to leave room for the rounding of saved places.
_WEDGED_DEPTH = MOST_OVERLAP - 0.05
# Spreading stops once no overlap is as deep as this.
_SPREAD_DEPTH = 0.5
_MOST_ROUNDS = 200
# Each push is turned by this angle, or a straight row between two cushions would never buckle.
_SKEW = math.radians(10)


def wedged(balls: Sequence[Ball]) -> bool:
    """Whether any two balls are too far inside each other to rest."""
    circles = [((ball.x, ball.y), RADII[ball.number - 1]) for ball in balls]
    return any(
        radius + other_radius - math.dist(centre, other_centre) > _WEDGED_DEPTH
        for (centre, radius), (other_centre, other_radius) in combinations(circles, 2)
    )


def spread(balls: Sequence[Ball], plan: Plan = PLAIN) -> list[Ball]:
    """The same balls, pushed apart within the cushions. They stay `wedged` if there is no room."""
    discs = [_Disc(ball, plan) for ball in balls]
    for _ in range(_MOST_ROUNDS):
        deepest = 0.0
        for first, second in combinations(discs, 2):
            dx, dy = second.x - first.x, second.y - first.y
            reach = first.radius + second.radius
            if dx * dx + dy * dy < reach * reach:
                depth = reach - math.hypot(dx, dy)
                bearing = math.atan2(dy, dx) + _SKEW
                first.push(bearing, -depth / 2)
                second.push(bearing, depth / 2)
                deepest = max(deepest, depth)
        if deepest < _SPREAD_DEPTH:
            break
    return [ball._replace(x=disc.x, y=disc.y) for ball, disc in zip(balls, discs, strict=True)]


class _Disc:
    """A ball's place while it is being pushed about."""

    def __init__(self, ball: Ball, plan: Plan) -> None:
        self.x, self.y = ball.x, ball.y
        self.radius = ball.radius
        self._plan = plan

    def push(self, bearing: float, distance: float) -> None:
        x = self.x + math.cos(bearing) * distance
        y = self.y + math.sin(bearing) * distance
        self.x, self.y = self._plan.free_place(x, y, self.radius)
