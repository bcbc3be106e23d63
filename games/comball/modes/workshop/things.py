"""What a maker puts on the table, and how each thing moves, grows and turns. Places are whole px."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.comball.rules.physics.balls import HEIGHT, LAUNCHER, TOP_NUMBER, WIDTH, Ball, Point
from games.comball.rules.physics.pieces import Bumper, Ice, Piece, Pillar, Pocket, Rail

# Lower down, a ball would lie in the launcher's way, and the ramp could hold one against a piece.
LOWEST_BALL = 100
LOWEST_PIECE = 140

_TURN = math.radians(15)
# A turned rail's ends are rounded, which changes its length a little.
_ROUNDING = 2


@dataclass(frozen=True)
class Sizes:
    """The sizes that a kind of thing may have, and what one press of Bigger adds."""

    least: int
    most: int
    step: int

    def holds(self, size: float) -> bool:
        return self.least <= size <= self.most

    def stepped(self, size: float, steps: int) -> int:
        return min(max(round(size) + steps * self.step, self.least), self.most)


NUMBERS = Sizes(1, TOP_NUMBER, step=1)
POST_RADII = Sizes(12, 44, step=4)
RAIL_LENGTHS = Sizes(40, 320, step=20)
ICE_SIDES = Sizes(60, 360, step=30)
CUTS = Sizes(40, 180, step=20)


@dataclass(frozen=True)
class PlacedBall:
    number: int
    x: float
    y: float

    @property
    def radius(self) -> float:
        return self.as_ball().radius

    def as_ball(self, id: int = 0) -> Ball:
        return Ball(id, self.number, self.x, self.y)


@dataclass(frozen=True)
class Corner:
    """A far corner, cut off by `cut` px each way."""

    on_right: bool
    cut: float

    def from_side(self, x: float) -> float:
        """How far `x` is from the cushion on this corner's side."""
        return WIDTH - x if self.on_right else x

    def depth_of(self, x: float, y: float) -> float:
        """How far the point is behind the corner's cushion; negative on the felt."""
        return (self.cut - self.from_side(x) - (HEIGHT - y)) / math.sqrt(2)


Thing = PlacedBall | Piece | Corner
# A thing that is every point within its `radius` of a line, or of a point.
_Rounded = PlacedBall | Pillar | Bumper | Rail | Pocket


def middle(thing: Thing) -> Point:
    match thing:
        case Rail(start, end):
            return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        case Ice(left, bottom, right, top):
            return (left + right) / 2, (bottom + top) / 2
        case Corner():
            return thing.from_side(thing.cut / 2), HEIGHT - thing.cut / 2
        case _:
            return thing.x, thing.y


def moved_to(thing: Thing, x: float, y: float) -> Thing:
    """The thing with its middle as near to (x, y) as the table's edges allow."""
    if isinstance(thing, Corner):
        corner = replace(thing, on_right=x > WIDTH / 2)
        return replace(corner, cut=CUTS.stepped(corner.from_side(x) + HEIGHT - y, 0))
    left, bottom, right, top = _room_to_move(thing)
    now_x, now_y = middle(thing)
    across = round(min(max(x - now_x, left), right))
    up = round(min(max(y - now_y, bottom), top))
    return shifted(thing, across, up)


def shifted(thing: PlacedBall | Piece, across: float, up: float) -> PlacedBall | Piece:
    match thing:
        case Rail(start, end):
            return Rail((start[0] + across, start[1] + up), (end[0] + across, end[1] + up))
        case Ice(left, bottom, right, top):
            return Ice(left + across, bottom + up, right + across, top + up)
        case _:
            return replace(thing, x=thing.x + across, y=thing.y + up)


def resized(thing: Thing, steps: int) -> Thing:
    """The thing made so many steps bigger about its middle. A ball takes another number."""
    match thing:
        case PlacedBall():
            return replace(thing, number=NUMBERS.stepped(thing.number, steps))
        case Pillar() | Bumper():
            return replace(thing, radius=POST_RADII.stepped(thing.radius, steps))
        case Rail():
            length = RAIL_LENGTHS.stepped(math.dist(*thing.ends), steps)
            is_at_its_limit = abs(length - math.dist(*thing.ends)) <= _ROUNDING
            return thing if is_at_its_limit else _rail(middle(thing), length, bearing(thing))
        case Ice(left, bottom, right, top):
            width = ICE_SIDES.stepped(right - left, steps)
            return _ice(middle(thing), width, ICE_SIDES.stepped(top - bottom, steps))
        case Corner():
            return replace(thing, cut=CUTS.stepped(thing.cut, steps))
        case Pocket():
            return thing


def turned(thing: Thing) -> Thing:
    """A rail turned by 15°, ice by a quarter, or a cut corner on the other side. The rest are round."""
    match thing:
        case Rail():
            length = RAIL_LENGTHS.stepped(math.dist(*thing.ends), 0)
            return _rail(middle(thing), length, (round(bearing(thing) / _TURN) + 1) * _TURN)
        case Ice(left, bottom, right, top):
            return _ice(middle(thing), top - bottom, right - left)
        case Corner():
            return replace(thing, on_right=not thing.on_right)
        case _:
            return thing


def bearing(rail: Rail) -> float:
    """The rail's angle, in radians anticlockwise from level."""
    return math.atan2(rail.end[1] - rail.start[1], rail.end[0] - rail.start[0])


def is_within_limits(thing: Thing) -> bool:
    """Whether the thing has a size that its kind may have, and lies where a maker could have put it."""
    if isinstance(thing, Corner):
        return CUTS.holds(thing.cut)
    if not _has_legal_size(thing):
        return False
    left, bottom, right, top = _room_to_move(thing)
    return left <= 0 <= right and bottom <= 0 <= top


def overlap(first: Thing, second: Thing) -> bool:
    """Whether two things cannot both lie where they are. Anything but more ice may stand on ice."""
    if isinstance(first, Ice) or isinstance(second, Ice):
        return isinstance(first, Ice) and isinstance(second, Ice) and _share_ice(first, second)
    if isinstance(first, Corner):
        return _is_behind(first, second)
    if isinstance(second, Corner):
        return _is_behind(second, first)
    return _between(first, second) < first.radius + second.radius


def is_in_line_of_fire(thing: Thing, shot: PlacedBall) -> bool:
    """Whether the thing would stop a ball that rolls straight from the launcher to where `shot` lies."""
    if isinstance(thing, Ice | Corner):
        return False
    return _between(thing, Rail(LAUNCHER, (shot.x, shot.y))) < thing.radius + shot.radius


def distance_to(thing: Thing, x: float, y: float) -> float:
    """How far the point is from the thing's edge; 0 or less on it."""
    match thing:
        case Ice(left, bottom, right, top):
            return math.hypot(max(left - x, 0, x - right), max(bottom - y, 0, y - top))
        case Corner():
            return -thing.depth_of(x, y)
        case _:
            return _to_line(thing, (x, y)) - thing.radius


def _rail(centre: Point, length: float, angle: float) -> Rail:
    across = round(length * math.cos(angle))
    up = round(length * math.sin(angle))
    x, y = round(centre[0] - across / 2), round(centre[1] - up / 2)
    return Rail((x, y), (x + across, y + up))


def _ice(centre: Point, width: float, height: float) -> Ice:
    left, bottom = round(centre[0] - width / 2), round(centre[1] - height / 2)
    return Ice(left, bottom, left + width, bottom + height)


def _has_legal_size(thing: PlacedBall | Piece) -> bool:
    match thing:
        case PlacedBall():
            return NUMBERS.holds(thing.number)
        case Pillar() | Bumper():
            return POST_RADII.holds(thing.radius)
        case Rail():
            return RAIL_LENGTHS.least - _ROUNDING <= math.dist(*thing.ends) <= RAIL_LENGTHS.most + _ROUNDING
        case Ice(left, bottom, right, top):
            return ICE_SIDES.holds(right - left) and ICE_SIDES.holds(top - bottom)
        case Pocket():
            return True


def _room_to_move(thing: PlacedBall | Piece) -> tuple[float, float, float, float]:
    """The furthest shifts to the left, down, to the right and up. A piece may lie half under a cushion."""
    if isinstance(thing, PlacedBall):
        x, y = thing.x, thing.y
        radius = thing.radius
        return radius - x, LOWEST_BALL + radius - y, WIDTH - radius - x, HEIGHT - radius - y
    if isinstance(thing, Ice):
        return -thing.left, LOWEST_PIECE - thing.bottom, WIDTH - thing.right, HEIGHT - thing.top
    xs, ys = zip(*_ends(thing), strict=True)
    return -min(xs), LOWEST_PIECE + thing.radius - min(ys), WIDTH - max(xs), HEIGHT - max(ys)


def _share_ice(first: Ice, second: Ice) -> bool:
    across = min(first.right, second.right) - max(first.left, second.left)
    up = min(first.top, second.top) - max(first.bottom, second.bottom)
    return across > 0 and up > 0


def _is_behind(corner: Corner, thing: _Rounded | Corner) -> bool:
    if isinstance(thing, Corner):
        return thing.on_right == corner.on_right
    margin = thing.radius if isinstance(thing, PlacedBall) else 0
    return any(corner.depth_of(x, y) + margin > 0 for x, y in _ends(thing))


def _ends(thing: _Rounded) -> tuple[Point, ...]:
    return thing.ends if isinstance(thing, Rail) else ((thing.x, thing.y),)


def _to_line(thing: _Rounded, point: Point) -> float:
    """The distance from the point to a rail's middle line, or to a round thing's centre."""
    return math.dist(point, thing.nearest(*point) if isinstance(thing, Rail) else (thing.x, thing.y))


def _between(first: _Rounded, second: _Rounded) -> float:
    """The least distance between two things' middle lines or centres."""
    both_are_rails = isinstance(first, Rail) and isinstance(second, Rail)
    if both_are_rails and _straddles(first, second) and _straddles(second, first):
        return 0
    return min(_distances_from_ends(first, second))


def _distances_from_ends(first: _Rounded, second: _Rounded) -> Iterator[float]:
    yield from (_to_line(second, end) for end in _ends(first))
    if isinstance(first, Rail):
        yield from (_to_line(first, end) for end in _ends(second))


def _straddles(first: _Rounded, second: _Rounded) -> bool:
    """Whether the first rail's ends lie on opposite sides of the second's line."""
    (x, y), (end_x, end_y) = _ends(second)
    one, other = ((end_x - x) * (at_y - y) - (end_y - y) * (at_x - x) for at_x, at_y in _ends(first))
    return one * other < 0
