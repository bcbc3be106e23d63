"""A merge's comic-book star, squares and impact lines, as functions of its age. Sizes are in pixels.

Points are complex numbers, which turn and scale in one multiplication.
"""

import cmath
import math
import random
from collections.abc import Iterator
from itertools import product

import pygame

from games.comball.rules.physics.balls import RADII, TOP_NUMBER
from games.comball.rules.physics.turn import MOST_MULTIPLIER
from games.comball.view.look import INK, IVORY, YELLOW, ball_color
from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE
from games.engine.render.easing import ease_out, overshoot, phase
from games.engine.render.sprite import Point, Sprite, tinted
from games.engine.render.vector import Drawing

Shape = tuple[str, list[Point]]

STAR_SECONDS = 0.48
DEBRIS_SECONDS = 0.62

_PEN = 1.7
# Debris is drawn from pictures: so many turns to a half circle, and so many sizes.
_LINE_TURNS, _SQUARE_TURNS = 16, 6
_LINE_SIZES, _SQUARE_SIZES = 6, 5
_COLORS = (YELLOW, *map(ball_color, range(1, TOP_NUMBER + 1)))


class Blast:
    """`unit` is how many pixels a px covers."""

    def __init__(self, number: int, chain: int, seed: int) -> None:
        rng = random.Random(seed)
        self.radius = radius = RADII[min(number, TOP_NUMBER) - 1]
        self._reach = radius / 2 + 16 + 4 * min(chain, MOST_MULTIPLIER)
        self._spikes = [
            cmath.rect(
                radius + self._reach * (rng.uniform(0.72, 1.3) if index % 2 else 0.52),
                math.tau * (index + rng.uniform(-0.25, 0.25)) / 24 + seed,
            )
            for index in range(24)
        ]
        self._longest = max(map(abs, self._spikes))
        colors = (ball_color(number), ball_color(number - 1), YELLOW)
        self._debris = [
            (turn, cmath.rect(1, math.pi * turn / _LINE_TURNS), rng.uniform(0.7, 1.2), colors[index % 3])
            for index in range(_LINE_TURNS)
            for turn in (2 * index + rng.randrange(2),)
        ]

    def star_reach(self, age: float) -> float:
        """In px: no point of the star is farther from its centre."""
        return self._longest * _star_size(age) * 1.06

    def star(self, age: float, centre: complex, unit: float) -> Iterator[Shape]:
        size = _star_size(age)
        for color, share in ((INK, 1.06), (YELLOW, 1.0), (IVORY, 0.83)):
            turn = cmath.rect(size * share * unit, age * 0.5)
            yield color, [((point := centre + spike * turn).real, point.imag) for spike in self._spikes]

    def debris(self, age: float, centre: complex, unit: float) -> Iterator[tuple[Sprite, complex]]:
        spent = age / DEBRIS_SECONDS
        size, flown = min(1.0, 2.6 * (1 - spent)), (self._reach + 30) * ease_out(spent)
        line_size = math.ceil((1 - spent) * _LINE_SIZES)
        for index, (turn, heading, pace, color) in enumerate(self._debris):
            at = centre + heading * ((self.radius + 8 + pace * flown) * unit)
            if index % 2:
                yield _line(line_size, turn % _LINE_TURNS, unit), at
            else:
                tumble = round(turn + (pace - 0.95) * 115 * spent) % _SQUARE_TURNS
                yield _square(math.ceil(size * pace / 1.2 * _SQUARE_SIZES), tumble, color, unit), at


def all_debris(unit: float) -> Iterator[Sprite]:
    yield from (
        _line(size, turn, unit) for size, turn in product(range(1, _LINE_SIZES + 1), range(_LINE_TURNS))
    )
    for color, size, turn in product(_COLORS, range(1, _SQUARE_SIZES + 1), range(_SQUARE_TURNS)):
        yield _square(size, turn, color, unit)


def bar(centre: complex, heading: complex, length: float, width: float) -> list[Point]:
    """`length` and `width` are measured from the centre."""
    x, y = centre.real, centre.imag
    first, second = heading * complex(length, width), heading * complex(length, -width)
    a, b, c, d = first.real, first.imag, second.real, second.imag
    return [(x + a, y + b), (x + c, y + d), (x - a, y - b), (x - c, y - d)]


def _star_size(age: float) -> float:
    return (0.5 + 0.5 * overshoot(age / 0.13)) * (1 - 0.6 * phase(age, 0.32, STAR_SECONDS) ** 2)


@cached(_LINE_SIZES * _LINE_TURNS)
def _line(size: int, turn: int, unit: float) -> Sprite:
    left = (size - 0.5) / _LINE_SIZES
    scale = min(1.0, 2.6 * left) * unit
    angle, length = math.pi * turn / _LINE_TURNS, (6 + 6 * left) * scale
    return Sprite(_inked_bar(angle, length, 1.9 * scale, _PEN * scale, INK, IVORY)).sealed()


@cached(_SQUARE_SIZES * _SQUARE_TURNS * (len(_COLORS) + 1))
def _square(size: int, turn: int, color: str, unit: float) -> Sprite:
    return Sprite(tinted(_grey_square(size, turn, unit), color, INK)).sealed()


@cached(_SQUARE_SIZES * _SQUARE_TURNS)
def _grey_square(size: int, turn: int, unit: float) -> pygame.Surface:
    side = 4.2 * 1.2 * (size - 0.3) / _SQUARE_SIZES
    angle, pen = math.pi / 2 * turn / _SQUARE_TURNS, _PEN * min(1.0, side / 2.8)
    return _inked_bar(angle, side * unit, side * unit, pen * unit, BLACK, WHITE)


def _inked_bar(angle: float, length: float, width: float, pen: float, ink: str, color: str) -> pygame.Surface:
    heading = cmath.rect(1, angle)
    across, down = (
        math.ceil(max(sides)) for sides in zip(*bar(0, heading, length + pen, width + pen), strict=True)
    )
    middle, drawing = complex(across, down), Drawing(2 * across, 2 * down)
    drawing.polygon(bar(middle, heading, length + pen, width + pen), ink)
    return drawing.polygon(bar(middle, heading, length, width), color).surface()
