"""The balls on the table, and how each has turned."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.comball.rules.physics.balls import RADII, TOP_NUMBER, Ball
from games.comball.rules.physics.events import Merge
from games.comball.view.art.ball_art import BallArt, ball_art
from games.comball.view.art.spin import REST_ANGLE, Spin
from games.comball.view.layout import Layout
from games.engine.render.easing import bump, ease_out
from games.engine.render.sprite import Sprite
from games.engine.timeline import Animation, Timeline, Tween
from games.engine.ui.frame import Ui

OUTLINE = 3.4
_PATCH_COST = 1_800  # what starting a patch of markings costs, in pixels
# In radians: the first moves a marking by about a px, and the second by enough to blur it.
_UNSEEN_TURN, _BLURRING_TURN = 0.03, 0.13
_FINE_PIXELS = 1.3  # to a px: with fewer, half size is too coarse even in motion
# Below this speed a ball starts to turn its number up.
_RIGHTING_SPEED = 70.0
_SWELL_SECONDS = 0.26
_SWELL_STEPS = 10


@dataclass(slots=True)
class _Figure:
    ball: Ball
    spin: Spin
    swelling: Animation | None = None  # while a merge is making it
    pace: float = 0.0  # how far it turned in the last frame


class _Pose(NamedTuple):
    """What a ball's markings are made from."""

    art: BallArt
    spin: Spin
    coarse: bool
    beat: float | None  # while it turns slowly, the drift's step: it needs one picture for each


class Balls:
    def __init__(self, balls: Sequence[Ball], timeline: Timeline) -> None:
        self._figures = {ball.id: _Figure(ball, _resting_spin(ball)) for ball in balls}
        self._timeline = timeline
        self.settled = True

    def swell(self, merge: Merge) -> None:
        if merge.id is not None:
            ball, swelling = (
                Ball(merge.id, merge.number, merge.x, merge.y),
                self._timeline.play(Tween(_SWELL_SECONDS)),
            )
            self._figures[ball.id] = _Figure(ball, Spin(), swelling)

    def follow(self, balls: Sequence[Ball], seconds: float, *, calm: bool) -> None:
        known, self._figures, self.settled = self._figures, {}, True
        for ball in balls:
            figure = self._figures[ball.id] = known.get(ball.id) or _Figure(ball, Spin())
            before, figure.ball = figure.ball, ball
            if figure.swelling and figure.swelling.playing:
                self.settled = False
            elif not calm and (figure.pace or ball != before):
                self._turn(figure, ball.x - before.x, before.y - ball.y, seconds)

    def draw(self, ui: Ui, layout: Layout) -> None:
        unit, left, bottom = layout.zoom * ui.scale, layout.felt.x * ui.scale, layout.felt.bottom * ui.scale
        # From the light outward, so that each ball covers the shadows cast toward it.
        figures = sorted(self._figures.values(), key=lambda figure: 0.68 * figure.ball.x - figure.ball.y)
        drift, draw, swelling = ui.drift, ui.screen.draw, []
        poses = {figure.ball[:2]: _pose(figure, unit, drift) for figure in figures}
        painted = ui.lagging(poses, _markings, _behind)
        # Shadows stop at the cushions; a swelling ball may rise over them.
        with ui.clipped(layout.felt.inset(-2)):
            for figure in figures:
                x, y = round(left + figure.ball.x * unit), round(bottom - figure.ball.y * unit)
                pose, markings = painted[figure.ball[:2]]
                if figure.swelling and figure.swelling.playing:
                    swelling.append(
                        (pose.art, int(figure.swelling.value * _SWELL_STEPS) / _SWELL_STEPS, x, y)
                    )
                    continue
                for sprite in (pose.art.body, *markings):
                    draw(sprite, x, y)
        for art, share, x, y in swelling:
            draw(art.upright.varied(0.8 + 0.2 * ease_out(share) + 0.26 * bump(share**0.7)), x, y)

    def _turn(self, figure: _Figure, across: float, down: float, seconds: float) -> None:
        spin, distance = figure.spin, math.hypot(across, down)
        if distance > 0.02:
            radius = figure.ball.radius
            spin = spin.rolled(across / radius, down / radius)
        if distance < _RIGHTING_SPEED * seconds:
            spin = spin.righted(seconds - distance / _RIGHTING_SPEED)
        figure.pace = min(2 * math.dist(spin, figure.spin), 0.5)
        if spin is not figure.spin:
            figure.spin, self.settled = spin, False


def pictures_ahead(ui: Ui, layout: Layout) -> Iterator[None]:
    for number in range(1, TOP_NUMBER + 1):
        yield from _art(number, layout.zoom * ui.scale).bake()


def _pose(figure: _Figure, unit: float, drift: float) -> _Pose:
    fast = figure.pace > _BLURRING_TURN
    beat = drift if figure.pace and not fast else None
    return _Pose(_art(figure.ball.number, unit), figure.spin, fast and unit >= _FINE_PIXELS, beat)


def _markings(pose: _Pose) -> tuple[list[Sprite], int]:
    markings = pose.art.markings(pose.spin, coarse=pose.coarse)
    area = sum(marking.width * marking.height for marking in markings)
    return markings, area // (4 if pose.coarse else 1) + _PATCH_COST * len(markings)


def _behind(shown: _Pose, wanted: _Pose) -> float:
    """How far the ball has turned since, if that is worth a new picture. A coarse one is owed a fine one."""
    if shown == wanted:
        return 0.0
    turn = 2 * math.dist(shown.spin, wanted.spin) + _UNSEEN_TURN * shown.coarse
    return 0.0 if wanted.beat is not None and (turn <= _UNSEEN_TURN or shown.beat == wanted.beat) else turn


def _art(number: int, unit: float) -> BallArt:
    return ball_art(number, RADII[number - 1] * unit, OUTLINE * unit)


def _resting_spin(ball: Ball) -> Spin:
    """Saves hold no spin, so a ball's place picks one."""
    return Spin.about((math.sin(ball.x), math.cos(ball.y), math.sin(ball.x + ball.y) + 1e-3), REST_ANGLE)
