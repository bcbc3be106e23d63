"""A table as data. The physics, the dotted line and the picture all read this one description."""

import math
from itertools import pairwise
from typing import Literal, NamedTuple

from games.comball.rules.physics.balls import HEIGHT, WIDTH, Ball, Point
from games.comball.rules.physics.pieces import Ice, Piece, Pocket, Solid

Cloth = Literal["slate", "green", "blue", "plum", "wine", "teal"]

# A ball in a narrowing gap is pushed from side to side until it is out.
_MOST_PUSHES = 60
# A ball that is no deeper than this in a cushion or a piece, in px, only touches it.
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
        """Whether the cushion is neither level nor upright."""
        return self.normal[0] != 0 and self.normal[1] != 0


def _outline(left: float, right: float) -> list[Side]:
    """The cushions in anticlockwise order, with the far corners cut off by `left` and `right` px."""
    corners = [
        (0.0, 0.0),
        (WIDTH, 0.0),
        (WIDTH, HEIGHT - right),
        (WIDTH - right, HEIGHT),
        (left, HEIGHT),
        (0.0, HEIGHT - left),
        (0.0, 0.0),
    ]
    # A corner that is not cut off is listed twice.
    return [Side.between(start, end) for start, end in pairwise(corners) if start != end]


class Plan:
    """A table's cushions, pieces and cloth.

    `left` and `right` cut the far corners off with an angled cushion, by so many px each way.
    """

    def __init__(self, *pieces: Piece, left: float = 0, right: float = 0, cloth: Cloth = "slate") -> None:
        self.pieces = pieces
        self.cloth = cloth
        self.outline = _outline(left, right)
        # The solver's results depend on this order, and saved shots on those.
        self.sides = sorted(self.outline, key=lambda side: (abs(side.normal[1]), side.normal))
        self.angled = [side for side in self.sides if side.angled]
        self.solids = [piece for piece in pieces if isinstance(piece, Solid)]
        self.ice = [piece for piece in pieces if isinstance(piece, Ice)]
        self.pockets = [piece for piece in pieces if isinstance(piece, Pocket)]

    def encloses(self, x: float, y: float) -> bool:
        """Whether the point is on the felt, inside every cushion."""
        return all(side.normal[0] * x + side.normal[1] * y < side.offset for side in self.sides)

    def is_icy(self, x: float, y: float) -> bool:
        return any(patch.covers(x, y) for patch in self.ice)

    def pocket_under(self, x: float, y: float) -> Pocket | None:
        # This is asked for every ball in every step, and a plain loop is faster than a generator.
        for pocket in self.pockets:
            if math.hypot(x - pocket.x, y - pocket.y) < pocket.radius:
                return pocket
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
        if x == ball.x and y == ball.y:
            return ball
        return Ball(ball.id, ball.number, x, y)

    def free_place(self, x: float, y: float, radius: float) -> Point:
        """A place at or near (x, y) where a ball of that radius is inside no cushion or solid piece."""
        for _ in range(_MOST_PUSHES):
            x = min(max(x, radius), WIDTH - radius)
            y = min(max(y, radius), HEIGHT - radius)
            if not self.solids and not self.angled:
                break
            push = self._push_out(x, y, radius)
            if push is None:
                break
            x, y = x + push[0], y + push[1]
        return x, y

    def _push_out(self, x: float, y: float, radius: float) -> Point | None:
        """The move that takes a ball out of the first angled cushion or solid piece that it is in, if any."""
        for _start, _end, (nx, ny), offset in self.angled:
            depth = nx * x + ny * y + radius - offset
            if depth > _TOUCHING:
                return -nx * depth, -ny * depth
        for solid in self.solids:
            near_x, near_y = solid.nearest(x, y)
            distance = math.hypot(x - near_x, y - near_y)
            depth = solid.radius + radius - distance
            if depth > _TOUCHING:
                if distance == 0:
                    return 0.0, -depth
                return (x - near_x) * depth / distance, (y - near_y) * depth / distance
        return None


PLAIN = Plan()
