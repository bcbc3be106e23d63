"""Comic-book effects: a merge's star, squares, impact lines and score, and the spark of a hard hit.

They change shape in every frame, so they are drawn as polygons rather than cached as sprites.
Points are complex numbers, which turn and scale in one multiplication.
"""

import cmath
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import pygame

from games.comball.balls import RADII, TOP_NUMBER
from games.comball.events import Clack, Cushion, Merge
from games.comball.layout import Layout
from games.comball.look import INK, IVORY, YELLOW, ball_color
from games.comball.turn import MOST_MULTIPLIER
from games.render.easing import clamp, ease_out, overshoot, phase
from games.ui.frame import Ui
from games.ui.text import TextStyle, text_sprite

Shape = tuple[str, list[complex]]

_STAR_SECONDS = 0.42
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
    """The shapes of one merge about its centre, in the table's px, as functions of its age."""

    def __init__(self, number: int, chain: int, seed: int) -> None:
        rng = random.Random(seed)
        self.radius = radius = RADII[min(number, TOP_NUMBER) - 1]
        self._reach = 30 + 4 * min(chain, MOST_MULTIPLIER)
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

    def star(self, age: float) -> Iterator[Shape]:
        if age < _STAR_SECONDS:
            size = (0.5 + 0.5 * overshoot(age / 0.13)) * (1 - 0.6 * phase(age, 0.26, _STAR_SECONDS) ** 2)
            turn = cmath.rect(size, age * 0.5)
            for color, share in ((INK, 1.06), (YELLOW, 1.0), (IVORY, 0.83)):
                yield color, [spike * turn * share for spike in self._spikes]

    def debris(self, age: float) -> Iterator[Shape]:
        spent = age / _DEBRIS_SECONDS
        if spent < 1:
            size, flown = min(1.0, 2.6 * (1 - spent)), ease_out(spent)
            for index, (heading, pace, color) in enumerate(self._debris):
                centre = heading * (self.radius + 8 + (self._reach + 30) * pace * flown)
                if index % 2:
                    yield from _inked(centre, heading, 10 * size * (1.2 - 0.6 * spent), 1.9 * size, IVORY)
                else:
                    tumble = heading * cmath.rect(1, (pace - 0.95) * 30 * spent)
                    yield from _inked(centre, tumble, 4.2 * size * pace, 4.2 * size * pace, color)


def _inked(centre: complex, heading: complex, length: float, width: float, color: str) -> Iterator[Shape]:
    for paint, pen in ((INK, min(_PEN, width)), (color, 0.0)):
        along, across = heading * (length + pen), heading * 1j * (width + pen)
        near, far = centre - along, centre + along
        yield paint, [far + across, near + across, near - across, far - across]


@dataclass
class _Burst:
    merge: Merge
    blast: Blast
    at: tuple[float, float]
    age: float = 0.0


@dataclass
class _Spark:
    hit: Clack | Cushion
    age: float = 0.0

    def shapes(self) -> Iterator[Shape]:
        spent = self.age / _SPARK_SECONDS
        for index in range(5):
            heading = cmath.rect(1, self.hit.x + math.tau * index / 5)
            near, far = heading * (4 + 14 * spent), heading * (13 + 9 * spent)
            yield IVORY, [near, far + heading * 1.8j, far - heading * 1.8j]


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

    def update(self, seconds: float, places: dict[int, tuple[float, float]]) -> None:
        """`places` holds the rolling balls by id: a star stays behind the ball that it made."""
        for burst in self._bursts:
            burst.age += seconds
            if burst.merge.id in places:
                burst.at = places[burst.merge.id]
        for spark in self._sparks:
            spark.age += seconds
        self._bursts = [burst for burst in self._bursts if burst.age < _SCORE_SECONDS]
        self._sparks = [spark for spark in self._sparks if spark.age < _SPARK_SECONDS]

    def draw_stars(self, ui: Ui, layout: Layout) -> None:
        if not ui.calm:
            for burst in self._bursts:
                _queue(ui, layout, burst.at, list(burst.blast.star(burst.age)))

    def draw_over_balls(self, ui: Ui, layout: Layout) -> None:
        if not ui.calm:
            for spark in self._sparks:
                _queue(ui, layout, (spark.hit.x, spark.hit.y), list(spark.shapes()))
            for burst in self._bursts:
                _queue(ui, layout, (burst.merge.x, burst.merge.y), list(burst.blast.debris(burst.age)))
        taken: list[tuple[float, float]] = []
        for burst in self._bursts:
            _draw_score(ui, layout, burst, taken, newest=burst is self._bursts[-1])


def _draw_score(
    ui: Ui, layout: Layout, burst: _Burst, taken: list[tuple[float, float]], *, newest: bool
) -> None:
    merge, felt = burst.merge, layout.felt
    x, y = layout.on_screen(merge.x, merge.y + burst.blast.radius + 26)
    x, y = clamp(x, felt.x + 70, felt.right - 70), max(y, felt.y + 46)
    while any(abs(x - other_x) < 76 and abs(y - other_y) < 36 for other_x, other_y in taken):
        y += 38
    taken.append((x, y))
    size = 1.0
    if not ui.calm:
        y -= 24 * ease_out(burst.age / _SCORE_SECONDS)
        size = overshoot((burst.age + 0.03) / 0.2) * (
            1 - phase(burst.age, _SCORE_SECONDS - 0.12, _SCORE_SECONDS)
        )
        size = max(1, round(size * 10)) / 10
    ui.image(text_sprite(f"+{merge.points:,}", _POINTS, ui.scale).varied(size), x, y)
    if merge.chain > 1 and newest:
        multiplier = min(merge.chain, MOST_MULTIPLIER)
        call = text_sprite(f"{_CALLS[multiplier - 2]} ×{multiplier}", _CALL, ui.scale)
        ui.image(call.varied(size), x, y + 31 * size)


def _queue(ui: Ui, layout: Layout, at: tuple[float, float], shapes: list[Shape]) -> None:
    if shapes:
        x, y = (side * ui.scale for side in layout.on_screen(*at))
        unit = layout.zoom * ui.scale
        reach = max(abs(point) for _, points in shapes for point in points) * unit + 3
        polygons = [
            (color, [(x + point.real * unit, y + point.imag * unit) for point in points])
            for color, points in shapes
        ]
        area = pygame.Rect(x - reach, y - reach, 2 * reach, 2 * reach)
        # Steps in a fast-moving edge show only where pixels are large.
        ui.screen.paint(partial(_paint, polygons, ui.scale < 1.75), area)


def _paint(
    polygons: list[tuple[str, list[tuple[float, float]]]], smooth: bool, surface: pygame.Surface
) -> None:
    for color, points in polygons:
        pygame.draw.polygon(surface, color, points)
        if smooth:
            pygame.draw.aalines(surface, color, True, [(int(x), int(y)) for x, y in points])
