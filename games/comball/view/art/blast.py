"""A merge's comic-book star, squares and impact lines, as functions of its age. Sizes are in pixels.

Points are complex numbers, which turn and scale in one multiplication.
"""

import cmath
import math
import random
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import pygame

from games.comball.rules.physics.balls import RADII, TOP_NUMBER
from games.comball.rules.physics.scoring import MOST_CHAIN_FACTOR
from games.comball.view.look import INK, IVORY, YELLOW, ball_color
from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE
from games.engine.render.easing import ease_out, overshoot, phase
from games.engine.render.sprite import Point, Sprite, tinted
from games.engine.render.vector import Drawing

Shape = tuple[str, list[Point]]  # a colour and a polygon

STAR_SECONDS = 0.48
DEBRIS_SECONDS = 0.62

_STAR_CORNERS = 24
_OUTLINE_WIDTH = 1.7
# Debris is drawn from ready-made pictures, at so many turns and so many sizes.
_LINE_TURNS = 16  # to a half circle
_LINE_SIZES = 6
_SQUARE_TURNS = 6  # to a quarter circle
_SQUARE_SIZES = 5
_COLORS = (YELLOW, *map(ball_color, range(1, TOP_NUMBER + 1)))


class _Fragment(NamedTuple):
    """One line or square of debris."""

    turn: int  # the direction of its flight, in _LINE_TURNS to a half circle
    heading: complex  # the same direction as a unit vector
    pace: float  # its speed, as a share of the usual one
    color: str


class Blast:
    """The burst for one merge. In its methods, `unit` is how many pixels a px of the table covers."""

    def __init__(self, number: int, chain: int, seed: int) -> None:
        rng = random.Random(seed)
        self.radius = RADII[min(number, TOP_NUMBER) - 1]
        self._reach = self.radius / 2 + 16 + 4 * min(chain, MOST_CHAIN_FACTOR)
        self._corners = []
        for index in range(_STAR_CORNERS):
            is_tip = index % 2 == 1
            share = rng.uniform(0.72, 1.3) if is_tip else 0.52
            angle = math.tau * (index + rng.uniform(-0.25, 0.25)) / _STAR_CORNERS + seed
            self._corners.append(cmath.rect(self.radius + self._reach * share, angle))
        self._longest = max(map(abs, self._corners))
        colors = (ball_color(number), ball_color(number - 1), YELLOW)
        self._fragments = []
        for index in range(_LINE_TURNS):
            turn = 2 * index + rng.randrange(2)
            heading = cmath.rect(1, math.pi * turn / _LINE_TURNS)
            self._fragments.append(_Fragment(turn, heading, rng.uniform(0.7, 1.2), colors[index % 3]))

    def star_reach(self, age: float) -> float:
        """The distance from the star's centre to its farthest point, in px of the table."""
        return self._longest * _star_size(age) * 1.06

    def star(self, age: float, centre: complex, unit: float) -> Iterator[Shape]:
        """The star's three polygons, from the back to the front."""
        size = _star_size(age)
        for color, share in ((INK, 1.06), (YELLOW, 1.0), (IVORY, 0.83)):
            transform = cmath.rect(size * share * unit, age * 0.5)
            polygon = []
            for corner in self._corners:
                point = centre + corner * transform
                polygon.append((point.real, point.imag))
            yield color, polygon

    def debris(self, age: float, centre: complex, unit: float) -> Iterator[tuple[Sprite, complex]]:
        """Each fragment's picture and place. Squares and lines take turns round the circle."""
        spent = age / DEBRIS_SECONDS
        flown = (self._reach + 30) * ease_out(spent)
        square_scale = min(1.0, 2.6 * (1 - spent))
        line_size = math.ceil((1 - spent) * _LINE_SIZES)
        for index, (turn, heading, pace, color) in enumerate(self._fragments):
            place = centre + heading * ((self.radius + 8 + pace * flown) * unit)
            if index % 2 == 1:
                yield _line(line_size, turn % _LINE_TURNS, unit), place
            else:
                square_size = math.ceil(square_scale * pace / 1.2 * _SQUARE_SIZES)
                tumble = round(turn + (pace - 0.95) * 115 * spent) % _SQUARE_TURNS
                yield _square(square_size, tumble, color, unit), place


def all_debris(unit: float) -> Iterator[Sprite]:
    """Makes every picture of debris, one at each step, so that they are cached before the first merge."""
    for size, turn in product(range(1, _LINE_SIZES + 1), range(_LINE_TURNS)):
        yield _line(size, turn, unit)
    for color, size, turn in product(_COLORS, range(1, _SQUARE_SIZES + 1), range(_SQUARE_TURNS)):
        yield _square(size, turn, color, unit)


def bar(centre: complex, heading: complex, length: float, width: float) -> list[Point]:
    """The corners of a rectangle that lies along `heading`. `length` and `width` are from its centre."""
    x, y = centre.real, centre.imag
    first = heading * complex(length, width)
    second = heading * complex(length, -width)
    first_x, first_y = first.real, first.imag
    second_x, second_y = second.real, second.imag
    return [
        (x + first_x, y + first_y),
        (x + second_x, y + second_y),
        (x - first_x, y - first_y),
        (x - second_x, y - second_y),
    ]


def _star_size(age: float) -> float:
    """The star's scale: it springs open, holds, and shrinks."""
    opening = 0.5 + 0.5 * overshoot(age / 0.13)
    shrinking = 1 - 0.6 * phase(age, 0.32, STAR_SECONDS) ** 2
    return opening * shrinking


@cached(_LINE_SIZES * _LINE_TURNS)
def _line(size: int, turn: int, unit: float) -> Sprite:
    life_left = (size - 0.5) / _LINE_SIZES
    scale = min(1.0, 2.6 * life_left) * unit
    image = _outlined_bar(
        angle=math.pi * turn / _LINE_TURNS,
        length=(6 + 6 * life_left) * scale,
        width=1.9 * scale,
        outline=_OUTLINE_WIDTH * scale,
        outline_color=INK,
        color=IVORY,
    )
    return Sprite(image).sealed()


@cached(_SQUARE_SIZES * _SQUARE_TURNS * (len(_COLORS) + 1))
def _square(size: int, turn: int, color: str, unit: float) -> Sprite:
    return Sprite(tinted(_grey_square(size, turn, unit), color, INK)).sealed()


@cached(_SQUARE_SIZES * _SQUARE_TURNS)
def _grey_square(size: int, turn: int, unit: float) -> pygame.Surface:
    half_side = 4.2 * 1.2 * (size - 0.3) / _SQUARE_SIZES
    return _outlined_bar(
        angle=math.pi / 2 * turn / _SQUARE_TURNS,
        length=half_side * unit,
        width=half_side * unit,
        outline=_OUTLINE_WIDTH * min(1.0, half_side / 2.8) * unit,
        outline_color=BLACK,
        color=WHITE,
    )


def _outlined_bar(
    *, angle: float, length: float, width: float, outline: float, outline_color: str, color: str
) -> pygame.Surface:
    heading = cmath.rect(1, angle)
    corners = bar(0, heading, length + outline, width + outline)
    half_width = math.ceil(max(x for x, _y in corners))
    half_height = math.ceil(max(y for _x, y in corners))
    middle = complex(half_width, half_height)
    drawing = Drawing(2 * half_width, 2 * half_height)
    drawing.polygon(bar(middle, heading, length + outline, width + outline), outline_color)
    drawing.polygon(bar(middle, heading, length, width), color)
    return drawing.surface()
