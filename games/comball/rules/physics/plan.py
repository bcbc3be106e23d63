"""A table as data. The physics, the dotted line and the picture all read this one description."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from games.comball.rules.physics.balls import HEIGHT, WIDTH, Ball, Point
from games.comball.rules.physics.pieces import Ice, Piece, Pocket, Solid

Cloth = Literal["slate", "green", "blue", "plum", "wine", "teal"]

# A ball in a narrowing gap is pushed from side to side until it is out.
_MOST_PUSHES = 60
_TOUCHING = 0.01


class Side(NamedTuple):
    """One of the cushions round the felt. `normal` points into it, and its face is `offset` along that."""

    start: Point
    end: Point
    normal: Point
    offset: float

    @classmethod
    def between(cls, start: Point, end: Point) -> "Side":
        length = math.dist(start, end)
        nx, ny = (end[1] - start[1]) / length, (start[0] - end[0]) / length
        return cls(start, end, (nx, ny), nx * start[0] + ny * start[1])

    @property
    def angled(self) -> bool:
        return all(self.normal)


class Plan:
    """`left` and `right` cut the far corners off with an angled cushion, by so many px each way."""

    def __init__(self, *pieces: Piece, left: float = 0, right: float = 0, cloth: Cloth = "slate") -> None:
        self.pieces, self.cloth = pieces, cloth
        far = (WIDTH, HEIGHT - right), (WIDTH - right, HEIGHT), (left, HEIGHT), (0.0, HEIGHT - left)
        corners = list(dict.fromkeys([(0.0, 0.0), (WIDTH, 0.0), *far]))
        self.outline = [Side.between(*ends) for ends in pairwise([*corners, corners[0]])]  # anticlockwise
        # The solver's results depend on this order, and saved shots on those.
        self.sides = sorted(self.outline, key=lambda side: (abs(side.normal[1]), side.normal))
        self.angled = [side for side in self.sides if side.angled]
        self.solids = [piece for piece in pieces if isinstance(piece, Solid)]
        self.ice = [piece for piece in pieces if isinstance(piece, Ice)]
        self.pockets = [piece for piece in pieces if isinstance(piece, Pocket)]

    def encloses(self, x: float, y: float) -> bool:
        return all(side.normal[0] * x + side.normal[1] * y < side.offset for side in self.sides)

    def is_icy(self, x: float, y: float) -> bool:
        return any(patch.covers(x, y) for patch in self.ice)

    def pocket_under(self, x: float, y: float) -> Pocket | None:
        # A plain loop: this is asked for every ball in every step.
        for hole in self.pockets:
            if math.hypot(x - hole.x, y - hole.y) < hole.radius:
                return hole
        return None

    def clearance(self, ball: Ball) -> float:
        """The felt between a ball and the nearest cushion or solid piece; negative if it is inside one."""
        x, y = ball.x, ball.y
        to_sides = (side.offset - side.normal[0] * x - side.normal[1] * y for side in self.sides)
        to_solids = (math.dist((x, y), solid.nearest(x, y)) - solid.radius for solid in self.solids)
        return min(*to_sides, *to_solids) - ball.radius

    def fitted(self, ball: Ball) -> Ball:
        """The ball, moved out of any cushion or solid piece."""
        x, y = self.free_place(ball.x, ball.y, ball.radius)
        return ball if x == ball.x and y == ball.y else Ball(ball.id, ball.number, x, y)

    def free_place(self, x: float, y: float, radius: float) -> Point:
        for _ in range(_MOST_PUSHES):
            x, y = min(max(x, radius), WIDTH - radius), min(max(y, radius), HEIGHT - radius)
            push = next(self._pushes(x, y, radius), None) if self.solids or self.angled else None
            if push is None:
                break
            x, y = x + push[0], y + push[1]
        return x, y

    def _pushes(self, x: float, y: float, radius: float) -> Iterator[Point]:
        for _start, _end, (nx, ny), offset in self.angled:
            if (depth := nx * x + ny * y + radius - offset) > _TOUCHING:
                yield -nx * depth, -ny * depth
        for solid in self.solids:
            near_x, near_y = solid.nearest(x, y)
            apart = math.hypot(x - near_x, y - near_y)
            if (depth := solid.radius + radius - apart) > _TOUCHING:
                yield ((x - near_x) * depth / apart, (y - near_y) * depth / apart) if apart else (0.0, -depth)


PLAIN = Plan()
