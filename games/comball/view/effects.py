"""Comic-book effects: a merge's blast and score, and the spark of a hard hit."""

import cmath
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import pygame

from games.comball.rules.physics.balls import HEIGHT
from games.comball.rules.physics.events import Clack, Cushion, Merge
from games.comball.rules.physics.turn import MOST_MULTIPLIER
from games.comball.view.art.blast import DEBRIS_SECONDS, STAR_SECONDS, Blast, Shape, bar
from games.comball.view.layout import Layout
from games.comball.view.look import INK, IVORY, YELLOW
from games.engine.render.easing import ease_out, overshoot, phase
from games.engine.render.screen import Still
from games.engine.render.sprite import Point, Sprite
from games.engine.ui.frame import Ui
from games.engine.ui.text import TextStyle, text_sprite

_SCORE_SECONDS = 1.1
# From these ages on, debris and scores move about a pixel a frame.
_DEBRIS_SLOW, _SCORE_SLOW = 0.38, 0.25
_SCORE_RISE = 20
_SCORE_ROOM = 70  # with less above a new ball, its score would cover its number, and goes below
_SPARK_SECONDS = 0.14
_SPARK_SPEED = 330.0
_MOST_BURSTS, _MOST_SPARKS = 4, 3

_POINTS = TextStyle(36, outline=5, ink=INK, drop=2)
_CALL = TextStyle(21, YELLOW, outline=3.5, ink=INK, drop=2)
_CALLS = ("DOUBLE", "TRIPLE", "SUPER", "COMBALL")
_COMMON_POINTS = sorted({chain << number for number in range(2, 6) for chain in range(1, 4)})


def _spark(turn: float, age: float, centre: complex, unit: float) -> Iterator[Shape]:
    spent = age / _SPARK_SECONDS
    for index in range(5):
        heading = cmath.rect(1, turn + math.tau * index / 5)
        yield (
            IVORY,
            bar(centre + heading * (9 + 12 * spent) * unit, heading, (5 - 3 * spent) * unit, 1.2 * unit),
        )


@dataclass
class _Burst:
    merge: Merge
    blast: Blast
    at: Point
    age: float = 0.0
    debris: Still = field(default_factory=Still)
    scattered: bool = False  # whether its debris and score have joined its star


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
        # A merge's own frame is the longest, so these follow it, for one merge in each frame.
        if waiting := next((burst for burst in self._bursts if burst.age and not burst.scattered), None):
            waiting.scattered = True
        for burst in self._bursts:
            burst.age += seconds
            if burst.merge.id in places and burst.age < STAR_SECONDS:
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
            if burst.age < STAR_SECONDS and not ui.calm:
                blast, age = burst.blast, burst.age
                _queue(ui, layout, burst.at, blast.star_reach(age), partial(blast.star, age))

    def draw_over_balls(self, ui: Ui, layout: Layout) -> None:
        for spark in self._sparks if ui.lavish else ():
            _queue(ui, layout, (spark.hit.x, spark.hit.y), 26, partial(_spark, spark.hit.x, spark.age))
        scattered = [burst for burst in self._bursts if burst.scattered or ui.calm]
        for burst in scattered:
            if burst.age < DEBRIS_SECONDS and ui.lavish:
                age = _slowed(ui, burst.age, _DEBRIS_SLOW)
                burst.debris.draw(ui.screen, (age, ui), _draw_debris, ui, layout, burst, age)
        taken: list[pygame.FRect] = []
        for burst in reversed(scattered):
            _draw_score(ui, layout, burst, taken)


def bake_scores(scale: float) -> Iterator[None]:
    """A job for the oven: outlined lettering is slow to make, and these are the commonest."""
    for points in _COMMON_POINTS:
        yield
        _points(points, scale)
    for chain in range(2, MOST_MULTIPLIER + 1):
        yield
        _call(chain, scale)


def _points(points: int, scale: float) -> Sprite:
    return text_sprite(f"+{points:,}", _POINTS, scale)


def _call(chain: int, scale: float) -> Sprite:
    multiplier = min(chain, MOST_MULTIPLIER)
    return text_sprite(f"{_CALLS[multiplier - 2]} ×{multiplier}", _CALL, scale)


def _slowed(ui: Ui, age: float, slow_from: float) -> float:
    """Once a thing is slow, its age at the drift's last step. Rounding makes that equal in every frame."""
    return age if age < slow_from else max(slow_from, round(age - ui.time + ui.drift, 4))


def _draw_debris(ui: Ui, layout: Layout, burst: _Burst, age: float) -> None:
    centre = complex(*layout.on_screen(burst.merge.x, burst.merge.y)) * ui.scale
    for sprite, at in burst.blast.debris(age, centre, layout.zoom * ui.scale):
        ui.screen.draw(sprite, at.real, at.imag)


def _draw_score(ui: Ui, layout: Layout, burst: _Burst, taken: list[pygame.FRect]) -> None:
    """The newest comes first and has the chain's call-out; older ones step out of its way."""
    merge, felt = burst.merge, layout.felt
    called = merge.chain > 1 and not taken
    place = pygame.FRect(0, 0, 150 if called else 96, 66 if called else 38)
    (x, y), reach = burst.at, burst.blast.radius + 4
    if (HEIGHT - merge.y - reach) * layout.zoom >= _SCORE_ROOM:
        place.midbottom = layout.on_screen(x, y + reach)
    else:
        place.midtop = layout.on_screen(x, y - reach)
        place.y += _SCORE_RISE / 2
    place.clamp_ip((felt.x, felt.y + 16, felt.width, felt.height))
    step = -10 if place.y > felt.y + 110 else 10
    while place.collidelist(taken) >= 0:
        place.y += step
    taken.append(place)
    size, y = 1.0, place.y + 18
    if not ui.calm:
        y -= _SCORE_RISE * ease_out(_slowed(ui, burst.age, _SCORE_SLOW) / _SCORE_SECONDS)
        leaving = phase(burst.age, _SCORE_SECONDS - 0.12, _SCORE_SECONDS)
        size = max(1, round(10 * overshoot((burst.age + 0.03) / 0.2) * (1 - leaving))) / 10
    ui.image(_points(merge.points, ui.scale).varied(size), place.centerx, y)
    if called:
        ui.image(_call(merge.chain, ui.scale).varied(size), place.centerx, y + 31 * size)


def _queue(
    ui: Ui, layout: Layout, at: Point, extent: float, shapes: Callable[[complex, float], Iterator[Shape]]
) -> None:
    centre, unit = complex(*layout.on_screen(*at)) * ui.scale, layout.zoom * ui.scale
    reach = extent * unit + 2
    # Steps in a fast-moving edge show only where pixels are large. A slow device has no time to hide them.
    smooth = ui.scale < 1.75 and not ui.quality.lean

    def paint(surface: pygame.Surface) -> None:
        for color, points in shapes(centre, unit):
            pygame.draw.polygon(surface, color, points)
            if smooth:
                pygame.draw.aalines(surface, color, True, [(int(x), int(y)) for x, y in points])

    ui.screen.paint(paint, pygame.Rect(centre.real - reach, centre.imag - reach, 2 * reach, 2 * reach))
