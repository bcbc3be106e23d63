"""Comic-book effects: a merge's star, squares, impact lines and score, and the spark of a hard hit.

They change shape in every frame, so they are drawn as polygons rather than cached as sprites.
Points are complex numbers, which turn and scale in one multiplication.
"""

import cmath
import math
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import pygame

from games.comball.balls import RADII, TOP_NUMBER
from games.comball.events import Clack, Cushion, Merge
from games.comball.layout import Layout
from games.comball.look import INK, IVORY, YELLOW, ball_color
from games.comball.turn import MOST_MULTIPLIER
from games.render.easing import ease_out, overshoot, phase
from games.render.sprite import Point
from games.ui.frame import Ui
from games.ui.text import TextStyle, text_sprite

Shape = tuple[str, list[Point]]

_STAR_SECONDS = 0.48
_DEBRIS_SECONDS = 0.62
_SCORE_SECONDS = 1.1
_SPARK_SECONDS = 0.14
_SPARK_SPEED = 330.0
_MOST_BURSTS, _MOST_SPARKS = 4, 3
_PEN = 1.7

_POINTS = TextStyle(36, outline=5, ink=INK, drop=2)
_CALL = TextStyle(21, YELLOW, outline=3.5, ink=INK, drop=2)
_CALLS = ("DOUBLE", "TRIPLE", "SUPER", "COMBALL")


class Blast:
    """The shapes of one merge as functions of its age, about a `centre` in pixels, `unit` pixels to a px."""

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
        colors = (ball_color(number), ball_color(number - 1), YELLOW)
        self._debris = [
            (
                cmath.rect(1, math.tau * (index + rng.random() * 0.7) / 16),
                rng.uniform(0.7, 1.2),
                colors[index % 3],
            )
            for index in range(16)
        ]

    @property
    def extent(self) -> float:
        """No shape reaches farther from the centre."""
        return self.radius + 1.4 * self._reach + 56

    def star(self, age: float, centre: complex, unit: float) -> Iterator[Shape]:
        size = (0.5 + 0.5 * overshoot(age / 0.13)) * (1 - 0.6 * phase(age, 0.32, _STAR_SECONDS) ** 2)
        for color, share in ((INK, 1.06), (YELLOW, 1.0), (IVORY, 0.83)):
            turn = cmath.rect(size * share * unit, age * 0.5)
            yield color, [((point := centre + spike * turn).real, point.imag) for spike in self._spikes]

    def debris(self, age: float, centre: complex, unit: float) -> Iterator[Shape]:
        spent = age / _DEBRIS_SECONDS
        size, flown = min(1.0, 2.6 * (1 - spent)) * unit, (self._reach + 30) * ease_out(spent)
        for index, (heading, pace, color) in enumerate(self._debris):
            at = centre + heading * ((self.radius + 8 + pace * flown) * unit)
            if index % 2:
                length, width, color = (12 - 6 * spent) * size, 1.9 * size, IVORY
            else:
                heading *= cmath.rect(1, (pace - 0.95) * 30 * spent)
                length = width = 4.2 * size * pace
            yield INK, _bar(at, heading, length + _PEN * size, width + _PEN * size)
            yield color, _bar(at, heading, length, width)


def _bar(centre: complex, heading: complex, length: float, width: float) -> list[Point]:
    x, y = centre.real, centre.imag
    first, second = heading * complex(length, width), heading * complex(length, -width)
    a, b, c, d = first.real, first.imag, second.real, second.imag
    return [(x + a, y + b), (x + c, y + d), (x - a, y - b), (x - c, y - d)]


def _spark(turn: float, age: float, centre: complex, unit: float) -> Iterator[Shape]:
    spent = age / _SPARK_SECONDS
    for index in range(5):
        heading = cmath.rect(1, turn + math.tau * index / 5)
        yield (
            IVORY,
            _bar(centre + heading * (9 + 12 * spent) * unit, heading, (5 - 3 * spent) * unit, 1.2 * unit),
        )


@dataclass
class _Burst:
    merge: Merge
    blast: Blast
    at: Point
    age: float = 0.0


@dataclass
class _Spark:
    hit: Clack | Cushion
    age: float = 0.0


@dataclass
class Effects:
    _bursts: list[_Burst] = field(default_factory=list)
    _sparks: list[_Spark] = field(default_factory=list)

    def merge(self, merge: Merge) -> None:
        blast = Blast(merge.number, merge.chain, round(merge.x + merge.y))
        self._bursts = [*self._bursts[1 - _MOST_BURSTS :], _Burst(merge, blast, (merge.x, merge.y))]

    def hit(self, hit: Clack | Cushion) -> None:
        if hit.speed >= _SPARK_SPEED and len(self._sparks) < _MOST_SPARKS:
            self._sparks.append(_Spark(hit))

    def update(self, seconds: float, places: dict[int, Point]) -> None:
        """`places` holds the rolling balls by id: a star and its score keep with the ball that was made."""
        for burst in self._bursts:
            burst.age += seconds
            if burst.merge.id in places and burst.age < _STAR_SECONDS:
                burst.at = places[burst.merge.id]
        for spark in self._sparks:
            spark.age += seconds
        self._bursts = [burst for burst in self._bursts if burst.age < _SCORE_SECONDS]
        self._sparks = [spark for spark in self._sparks if spark.age < _SPARK_SECONDS]

    @property
    def busy(self) -> bool:
        return bool(self._bursts or self._sparks)

    def draw_stars(self, ui: Ui, layout: Layout) -> None:
        for burst in self._bursts:
            if burst.age < _STAR_SECONDS and not ui.calm:
                _queue(ui, layout, burst.at, burst.blast.extent, partial(burst.blast.star, burst.age))

    def draw_over_balls(self, ui: Ui, layout: Layout) -> None:
        for spark in self._sparks if ui.lavish else ():
            _queue(ui, layout, (spark.hit.x, spark.hit.y), 26, partial(_spark, spark.hit.x, spark.age))
        for burst in self._bursts:
            if burst.age < _DEBRIS_SECONDS and ui.lavish:
                at = (burst.merge.x, burst.merge.y)
                _queue(ui, layout, at, burst.blast.extent, partial(burst.blast.debris, burst.age))
        taken: list[pygame.FRect] = []
        for burst in reversed(self._bursts):
            _draw_score(ui, layout, burst, taken)


def _draw_score(ui: Ui, layout: Layout, burst: _Burst, taken: list[pygame.FRect]) -> None:
    """The newest comes first and has the chain's call-out; older ones step out of its way."""
    merge, felt = burst.merge, layout.felt
    called = merge.chain > 1 and not taken
    place = pygame.FRect(0, 0, 150 if called else 96, 66 if called else 38)
    place.midbottom = layout.on_screen(burst.at[0], burst.at[1] + burst.blast.radius + 4)
    place.clamp_ip((felt.x, felt.y + 16, felt.width, felt.height))
    step = -10 if place.y > felt.y + 110 else 10
    while place.collidelist(taken) >= 0:
        place.y += step
    taken.append(place)
    size, y = 1.0, place.y + 18
    if not ui.calm:
        y -= 20 * ease_out(burst.age / _SCORE_SECONDS)
        leaving = phase(burst.age, _SCORE_SECONDS - 0.12, _SCORE_SECONDS)
        size = max(1, round(10 * overshoot((burst.age + 0.03) / 0.2) * (1 - leaving))) / 10
    ui.image(text_sprite(f"+{merge.points:,}", _POINTS, ui.scale).varied(size), place.centerx, y)
    if called:
        multiplier = min(merge.chain, MOST_MULTIPLIER)
        call = text_sprite(f"{_CALLS[multiplier - 2]} ×{multiplier}", _CALL, ui.scale)
        ui.image(call.varied(size), place.centerx, y + 31 * size)


def _queue(
    ui: Ui, layout: Layout, at: Point, extent: float, shapes: Callable[[complex, float], Iterator[Shape]]
) -> None:
    centre, unit = complex(*layout.on_screen(*at)) * ui.scale, layout.zoom * ui.scale
    reach = extent * unit + 2
    # Steps in a fast-moving edge show only where pixels are large.
    smooth = ui.scale < 1.75

    def paint(surface: pygame.Surface) -> None:
        for color, points in shapes(centre, unit):
            pygame.draw.polygon(surface, color, points)
            if smooth:
                pygame.draw.aalines(surface, color, True, [(int(x), int(y)) for x, y in points])

    ui.screen.paint(paint, pygame.Rect(centre.real - reach, centre.imag - reach, 2 * reach, 2 * reach))
