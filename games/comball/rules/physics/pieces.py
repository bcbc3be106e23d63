"""What can stand on the felt. Places are in the table's px."""

from dataclasses import dataclass
from typing import ClassVar

from games.comball.rules.physics.balls import BALL_BOUNCE, CUSHION_BOUNCE, Point


@dataclass(frozen=True)
class _Post:
    """A round solid piece. `ends` and `nearest` treat it as a rail of no length."""

    x: float
    y: float
    radius: float = 20

    @property
    def ends(self) -> tuple[Point, Point]:
        return (self.x, self.y), (self.x, self.y)

    def nearest(self, x: float, y: float) -> Point:
        return self.x, self.y


@dataclass(frozen=True)
class Pillar(_Post):
    """A post that a ball bounces off as it does off another ball."""

    bounce: ClassVar[float] = BALL_BOUNCE


@dataclass(frozen=True)
class Bumper(_Post):
    """A post that adds `kick`, in px/s, to a ball that meets it at `trigger` or faster."""

    bounce: ClassVar[float] = CUSHION_BOUNCE
    kick: ClassVar[float] = 380.0
    trigger: ClassVar[float] = 30.0


@dataclass(frozen=True)
class Rail:
    """A cushion that stands free, at any angle."""

    start: Point
    end: Point
    radius: ClassVar[float] = 9.0
    bounce: ClassVar[float] = CUSHION_BOUNCE

    @property
    def ends(self) -> tuple[Point, Point]:
        return self.start, self.end

    def nearest(self, x: float, y: float) -> Point:
        """The point of the rail's middle line that is closest to (x, y)."""
        start_x, start_y = self.start
        end_x, end_y = self.end
        dx, dy = end_x - start_x, end_y - start_y
        share = ((x - start_x) * dx + (y - start_y) * dy) / (dx * dx + dy * dy)
        share = min(max(share, 0.0), 1.0)
        return start_x + dx * share, start_y + dy * share


@dataclass(frozen=True)
class Ice:
    """A patch of ice. A ball whose centre is on it slows by `friction`, in px/s², however fast it goes."""

    left: float
    bottom: float
    right: float
    top: float
    friction: ClassVar[float] = 80.0

    def covers(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top


@dataclass(frozen=True)
class Pocket:
    """A hole that takes any ball whose centre comes over it."""

    x: float
    y: float
    radius: ClassVar[float] = 30.0


Solid = Pillar | Bumper | Rail
Piece = Solid | Ice | Pocket
