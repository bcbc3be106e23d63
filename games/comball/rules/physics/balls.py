"""Balls, shots and the table's measurements, in logical px with y up and (0, 0) at bottom left."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

Point = tuple[float, float]

# Every table fits this rectangle, which suits a phone held upright, and has this launcher and this line.
WIDTH = 360.0
HEIGHT = 510.0
LAUNCHER: Point = (180.0, 40.0)
DANGER_Y = 84.0
# A ball may rest this far over the line, so that a loss is always plain to see.
DANGER_GRACE = 3.0
# From this `crowding` on, a ball that rests across the line can lose the game.
CROWDED = 0.45

# The radii grow slowly, so that a merge always frees felt.
RADII = (24.0, 27.0, 30.0, 33.0, 36.0, 39.0, 42.0, 45.0, 48.0, 52.0, 56.0)
TOP_NUMBER = len(RADII)

# The speeds of a shot, in px/s, at no power and at full power.
SOFTEST = 550.0
HARDEST = 1200.0
MAX_ANGLE = math.radians(72)

# A player's shot is rounded to these, so that a replay can hold it exactly.
TICKS_A_DEGREE = 10
POWER_TICKS = 100

STEP = 1 / 120  # in seconds; fixed, so that the frame rate cannot change a result
# Felt slows a ball by FRICTION + its speed, in px/s². DAMPING is the share of speed kept each second.
# So fast balls slow quickly, and slow ones really stop.
FRICTION = 200.0
DAMPING = math.exp(-1)
BALL_BOUNCE = 0.85
CUSHION_BOUNCE = 0.60  # low, so that rebounds seldom return to the line


class Ball(NamedTuple):
    """A ball, centred on (x, y). The id lasts from the launcher until the ball merges, but is not saved."""

    id: int
    number: int
    x: float
    y: float

    @property
    def radius(self) -> float:
        return RADII[self.number - 1]

    @property
    def across_line(self) -> bool:
        return self.y - self.radius < DANGER_Y - DANGER_GRACE


@dataclass(frozen=True)
class Shot:
    """A player's aim. `angle` is in radians clockwise from straight up, and `power` runs from 0 to 1."""

    angle: float
    power: float

    def __post_init__(self) -> None:
        if not (abs(self.angle) <= MAX_ANGLE and 0 <= self.power <= 1):
            raise ValueError("a shot needs an angle within 72° of straight up and a power from 0 to 1")

    @classmethod
    def clamped(cls, angle: float, power: float) -> "Shot":
        """The nearest shot that is allowed."""
        return cls(min(max(angle, -MAX_ANGLE), MAX_ANGLE), min(max(power, 0.0), 1.0))

    @classmethod
    def of(cls, degrees: float, percent: float) -> "Shot":
        """The shot with that angle and power, rounded as a player's is."""
        return cls(math.radians(degrees), percent / 100).rounded()

    @classmethod
    def from_ticks(cls, angle: int, power: int) -> "Shot":
        return cls(math.radians(angle / TICKS_A_DEGREE), power / POWER_TICKS)

    @property
    def ticks(self) -> tuple[int, int]:
        """The angle and the power as the whole numbers that a replay stores."""
        return round(math.degrees(self.angle) * TICKS_A_DEGREE), round(self.power * POWER_TICKS)

    def rounded(self) -> "Shot":
        return Shot.from_ticks(*self.ticks)

    @property
    def speed(self) -> float:
        return SOFTEST + (HARDEST - SOFTEST) * self.power

    @property
    def velocity(self) -> Point:
        return self.speed * math.sin(self.angle), self.speed * math.cos(self.angle)


def gap(first: Ball, second: Ball) -> float:
    """The width of felt between two balls, in px; negative when they overlap."""
    return math.hypot(first.x - second.x, first.y - second.y) - first.radius - second.radius


def crowding(balls: Iterable[Ball]) -> float:
    """The balls' area as a share of the felt above the danger line."""
    return math.pi * sum(ball.radius**2 for ball in balls) / (WIDTH * (HEIGHT - DANGER_Y))
