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
from games.comball.rules.physics.scoring import MOST_CHAIN_FACTOR, Scoring
from games.comball.view.art.blast import DEBRIS_SECONDS, STAR_SECONDS, Blast, Shape, all_debris, bar
from games.comball.view.layout import Layout
from games.comball.view.look import INK, IVORY, YELLOW
from games.engine.render.easing import ease_out, overshoot, phase
from games.engine.render.sprite import Point, Sprite
from games.engine.text import N_, _, number
from games.engine.timeline import Animation, Timeline, Wait
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import text_sprite
from games.engine.ui.theme import TextStyle
from games.engine.ui.view import view

_SCORE_SECONDS = 1.1
# From these ages on, debris and scores move about a pixel a frame.
_DEBRIS_SLOW = 0.38
_SCORE_SLOW = 0.25
_SCORE_RISE = 20
_SCORE_ROOM = 70  # with less above a new ball, its score would cover its number, and goes below
_SPARK_SECONDS = 0.14
_SPARK_SPEED = 330.0  # the least that makes a spark, in px/s
_SPARK_RAYS = 5
_SPARK_REACH = 26
_MOST_BURSTS = 4
_MOST_SPARKS = 3

_POINTS_STYLE = TextStyle(36, outline=5, ink=INK, drop=2)
_CALLOUT_STYLE = TextStyle(21, YELLOW, outline=3.5, ink=INK, drop=2)
_CALLOUTS = (N_("DOUBLE"), N_("TRIPLE"), N_("SUPER"), N_("COMBALL"))  # for chains from 2 up


@dataclass
class _Burst:
    """A merge's blast and score, while they are on show."""

    merge: Merge
    blast: Blast
    position: Point  # on the table
    life: Animation
    shown_points: int


class Effects:
    """The bursts and sparks that are playing on one table."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._bursts: deque[_Burst] = deque(maxlen=_MOST_BURSTS)
        self._sparks: list[tuple[Impact, Animation]] = []

    @property
    def busy(self) -> bool:
        """Whether a burst is still playing."""
        return bool(self._bursts and self._bursts[-1].life.playing)

    def merge(self, merge: Merge, *, scored: bool) -> None:
        """Starts a burst for the merge, which shows its points if the game is `scored`."""
        burst = _Burst(
            merge=merge,
            blast=Blast(merge.number, merge.chain, seed=round(merge.x + merge.y)),
            position=(merge.x, merge.y),
            life=self._timeline.play(Wait(_SCORE_SECONDS)),
            shown_points=merge.points if scored else 0,
        )
        self._bursts.append(burst)

    def hit(self, hit: Impact) -> None:
        """Starts a spark, if the hit is hard enough."""
        self._sparks = [(impact, life) for impact, life in self._sparks if life.playing]
        if hit.speed >= _SPARK_SPEED and len(self._sparks) < _MOST_SPARKS:
            self._sparks.append((hit, self._timeline.play(Wait(_SPARK_SECONDS))))

    def follow(self, balls: Sequence[Ball]) -> None:
        """Moves each young burst along with the ball that its merge made."""
        for burst in self._bursts:
            if burst.life.age < STAR_SECONDS:
                for ball in balls:
                    if ball.id == burst.merge.id:
                        burst.position = (ball.x, ball.y)
                        break

    def draw_under_balls(self, ui: Ui, layout: Layout) -> None:
        """Draws the stars and their debris."""
        for burst in self._bursts:
            age = burst.life.age
            blast = burst.blast
            if age < STAR_SECONDS and not ui.calm:
                _draw_shapes(ui, layout, burst.position, blast.star_reach(age), partial(blast.star, age))
            if age < DEBRIS_SECONDS and ui.decorated:
                centre = complex(*layout.on_screen(*burst.position))
                _draw_debris(ui, blast, centre, layout.zoom, _stepped_age(ui, age, _DEBRIS_SLOW))

    def draw_over_balls(self, ui: Ui, layout: Layout) -> None:
        """Draws the sparks and the scores."""
        for hit, life in self._sparks:
            if life.playing and ui.decorated:
                _draw_shapes(ui, layout, (hit.x, hit.y), _SPARK_REACH, partial(_spark, hit.x, life.age))
        taken: list[pygame.FRect] = []
        for burst in reversed(self._bursts):
            if burst.life.playing and burst.merge.points:
                _draw_score(ui, layout, burst, taken)


def pictures_ahead(ui: Ui, layout: Layout, scorings: Sequence[Scoring]) -> Iterator[Sprite]:
    """Makes the debris and the commonest scores, one at each step, as outlined lettering is slow to make."""
    yield from all_debris(layout.zoom * ui.scale)
    common = {each.points(made, chain) for each in scorings for made in range(2, 6) for chain in range(1, 4)}
    for points in sorted(common):
        yield _points(points, ui.scale)
    for chain in range(2, MOST_CHAIN_FACTOR + 1):
        yield _callout(chain, scorings[0].chain_factor(chain), ui.scale)


def _spark(angle: float, age: float, centre: complex, unit: float) -> Iterator[Shape]:
    """The rays of a spark, the first of them at `angle`."""
    spent = age / _SPARK_SECONDS
    for index in range(_SPARK_RAYS):
        heading = cmath.rect(1, angle + math.tau * index / _SPARK_RAYS)
        middle = centre + heading * (9 + 12 * spent) * unit
        yield IVORY, bar(middle, heading, length=(5 - 3 * spent) * unit, width=1.2 * unit)


def _points(points: int, scale: float) -> Sprite:
    return text_sprite(f"+{number(points)}", _POINTS_STYLE, scale)


def _callout(chain: int, factor: int, scale: float) -> Sprite:
    """The word for a chain of merges, with the `factor` that it pays if it pays more: "DOUBLE ×2"."""
    word = _(_CALLOUTS[min(chain, MOST_CHAIN_FACTOR) - 2])
    return text_sprite(f"{word} ×{factor}" if factor > 1 else word, _CALLOUT_STYLE, scale)


def _stepped_age(ui: Ui, age: float, slow_from: float) -> float:
    """The age at which to draw an effect. From `slow_from` on it rises only when `ui.drift` does.

    The age is rounded, so that it is equal in all the frames between two steps and nothing is redrawn.
    """
    if age < slow_from:
        return age
    return max(slow_from, round(age - ui.time + ui.drift, 4))


@view
def _draw_debris(ui: Ui, blast: Blast, centre: complex, zoom: float, age: float) -> None:
    for sprite, place in blast.debris(age, centre * ui.scale, zoom * ui.scale):
        ui.screen.draw(sprite, place.real, place.imag)


def _draw_score(ui: Ui, layout: Layout, burst: _Burst, taken: list[pygame.FRect]) -> None:
    """Draws a burst's points clear of the places already `taken`, and adds its own place to those.

    The newest burst is drawn first, and only that one has the chain's call-out.
    """
    has_callout = burst.merge.chain > 1 and not taken
    place = _score_place(layout, burst, (150, 66) if has_callout else (96, 38), taken)
    taken.append(place)
    y = place.y + 18
    size = 1.0
    if not ui.calm:
        age = burst.life.age
        y -= _SCORE_RISE * ease_out(_stepped_age(ui, age, _SCORE_SLOW) / _SCORE_SECONDS)
        arriving = overshoot((age + 0.03) / 0.2)
        leaving = phase(age, _SCORE_SECONDS - 0.12, _SCORE_SECONDS)
        size = max(1, round(10 * arriving * (1 - leaving))) / 10  # in tenths, so that sizes can be cached
    if burst.shown_points:
        ui.image(_points(burst.shown_points, ui.scale).varied(size), place.centerx, y)
    if has_callout:
        callout = _callout(burst.merge.chain, burst.merge.chain_factor, ui.scale)
        ui.image(callout.varied(size), place.centerx, y + 31 * size)


def _score_place(layout: Layout, burst: _Burst, size: Point, taken: list[pygame.FRect]) -> pygame.FRect:
    """A free box of that size for a score: above the burst's star, or below it near the far cushion."""
    felt = layout.felt
    x, y = burst.position
    clear_of_star = burst.blast.radius + 18
    place = pygame.FRect((0, 0), size)
    if (HEIGHT - burst.merge.y - clear_of_star) * layout.zoom >= _SCORE_ROOM:
        place.midbottom = layout.on_screen(x, y + clear_of_star)
    else:
        place.midtop = layout.on_screen(x, y - clear_of_star)
        place.y += _SCORE_RISE / 2
    place.clamp_ip((felt.x, felt.y + 16, felt.width, felt.height))
    step = -10 if place.y > felt.y + 110 else 10
    while place.collidelist(taken) >= 0:
        place.y += step
    return place


def _draw_shapes(
    ui: Ui,
    layout: Layout,
    position: Point,
    extent: float,
    shapes: Callable[[complex, float], Iterator[Shape]],
) -> None:
    """Draws the polygons of `shapes(centre, unit)`, which reach `extent` px from `position` on the table."""
    centre = complex(*layout.on_screen(*position)) * ui.scale
    unit = layout.zoom * ui.scale
    reach = extent * unit + 2
    # Steps in a fast-moving edge show only where pixels are large. A slow device has no time to hide them.
    smooth = ui.scale < 1.75 and not ui.quality.lean

    def paint(surface: pygame.Surface) -> None:
        for color, points in shapes(centre, unit):
            pygame.draw.polygon(surface, color, points)
            if smooth:
                pygame.draw.aalines(surface, color, closed=True, points=[(int(x), int(y)) for x, y in points])

    ui.screen.paint(paint, pygame.Rect(centre.real - reach, centre.imag - reach, 2 * reach, 2 * reach))
