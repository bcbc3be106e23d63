"""Comic-book effects: a merge's blast and score, and the spark of a hard hit."""

import cmath
import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from games.comball.rules.physics.balls import HEIGHT, Ball
from games.comball.rules.physics.events import Impact, Merge
from games.comball.rules.physics.turn import MOST_MULTIPLIER
from games.comball.view.art.blast import DEBRIS_SECONDS, STAR_SECONDS, Blast, Shape, all_debris, bar
from games.comball.view.layout import Layout
from games.comball.view.look import INK, IVORY, YELLOW
from games.engine.render.easing import ease_out, overshoot, phase
from games.engine.render.sprite import Point, Sprite
from games.engine.text import N_, _, number
from games.engine.timeline import Animation, Timeline, Wait
from games.engine.ui.frame import Ui
from games.engine.ui.text import text_sprite
from games.engine.ui.theme import TextStyle
from games.engine.ui.view import view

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
_CALLS = (N_("DOUBLE"), N_("TRIPLE"), N_("SUPER"), N_("COMBALL"))
_COMMON_POINTS = sorted({chain << made for made in range(2, 6) for chain in range(1, 4)})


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
    life: Animation
    points: int  # those to show


class Effects:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._bursts: deque[_Burst] = deque(maxlen=_MOST_BURSTS)
        self._sparks: list[tuple[Impact, Animation]] = []

    @property
    def busy(self) -> bool:
        return bool(self._bursts and self._bursts[-1].life.playing)

    def merge(self, merge: Merge, *, scored: bool) -> None:
        blast = Blast(merge.number, merge.chain, round(merge.x + merge.y))
        life = self._timeline.play(Wait(_SCORE_SECONDS))
        self._bursts.append(_Burst(merge, blast, (merge.x, merge.y), life, merge.points * scored))

    def hit(self, hit: Impact) -> None:
        self._sparks = [(each, life) for each, life in self._sparks if life.playing]
        if hit.speed >= _SPARK_SPEED and len(self._sparks) < _MOST_SPARKS:
            self._sparks.append((hit, self._timeline.play(Wait(_SPARK_SECONDS))))

    def follow(self, balls: Sequence[Ball]) -> None:
        """A blast and its score keep with the ball that was made."""
        for burst in self._bursts:
            if burst.life.age < STAR_SECONDS:
                burst.at = next(((ball.x, ball.y) for ball in balls if ball.id == burst.merge.id), burst.at)

    def draw_under_balls(self, ui: Ui, layout: Layout) -> None:
        for burst in self._bursts:
            if (age := burst.life.age) < STAR_SECONDS and not ui.calm:
                _queue(ui, layout, burst.at, burst.blast.star_reach(age), partial(burst.blast.star, age))
            if age < DEBRIS_SECONDS and ui.decorated:
                centre = complex(*layout.on_screen(*burst.at))
                _draw_debris(ui, burst.blast, centre, layout.zoom, _slowed(ui, age, _DEBRIS_SLOW))

    def draw_over_balls(self, ui: Ui, layout: Layout) -> None:
        for hit, life in self._sparks:
            if life.playing and ui.decorated:
                _queue(ui, layout, (hit.x, hit.y), 26, partial(_spark, hit.x, life.age))
        taken: list[pygame.FRect] = []
        for burst in reversed(self._bursts):
            if burst.life.playing and burst.merge.points:
                _draw_score(ui, layout, burst, taken)


def pictures_ahead(ui: Ui, layout: Layout) -> Iterator[Sprite]:
    """Outlined lettering is slow to make, and these scores are the commonest."""
    yield from all_debris(layout.zoom * ui.scale)
    yield from (_points(points, ui.scale) for points in _COMMON_POINTS)
    yield from (_call(chain, ui.scale) for chain in range(2, MOST_MULTIPLIER + 1))


def _points(points: int, scale: float) -> Sprite:
    return text_sprite(f"+{number(points)}", _POINTS, scale)


def _call(chain: int, scale: float) -> Sprite:
    multiplier = min(chain, MOST_MULTIPLIER)
    return text_sprite(f"{_(_CALLS[multiplier - 2])} ×{multiplier}", _CALL, scale)


def _slowed(ui: Ui, age: float, slow_from: float) -> float:
    """Once a thing is slow, its age at the drift's last step. Rounding makes that equal in every frame."""
    return age if age < slow_from else max(slow_from, round(age - ui.time + ui.drift, 4))


@view
def _draw_debris(ui: Ui, blast: Blast, centre: complex, zoom: float, age: float) -> None:
    for sprite, at in blast.debris(age, centre * ui.scale, zoom * ui.scale):
        ui.screen.draw(sprite, at.real, at.imag)


def _draw_score(ui: Ui, layout: Layout, burst: _Burst, taken: list[pygame.FRect]) -> None:
    """The newest comes first and has the chain's call-out; older ones step out of its way."""
    merge, felt = burst.merge, layout.felt
    called = merge.chain > 1 and not taken
    place = pygame.FRect(0, 0, 150 if called else 96, 66 if called else 38)
    (x, y), reach = burst.at, burst.blast.radius + 18  # clear of the star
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
        y -= _SCORE_RISE * ease_out(_slowed(ui, burst.life.age, _SCORE_SLOW) / _SCORE_SECONDS)
        leaving = phase(burst.life.age, _SCORE_SECONDS - 0.12, _SCORE_SECONDS)
        size = max(1, round(10 * overshoot((burst.life.age + 0.03) / 0.2) * (1 - leaving))) / 10
    if burst.points:
        ui.image(_points(burst.points, ui.scale).varied(size), place.centerx, y)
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
