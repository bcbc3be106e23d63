"""The balls on the table, and how each has turned."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from games.comball.rules.physics.balls import RADII, TOP_NUMBER, Ball
from games.comball.rules.physics.events import Merge, Pocketed
from games.comball.view.art.ball_art import BallArt, ball_art
from games.comball.view.art.spin import REST_ANGLE, Spin
from games.comball.view.layout import Layout
from games.engine.render.easing import bump, ease_out, lerp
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
_SINK_SECONDS = 0.36


@dataclass(slots=True)
class _Figure:
    ball: Ball
    spin: Spin
    swelling: Animation | None = None  # while a merge is making it
    pace: float = 0.0  # how far it turned in the last frame


# What a ball's picture is made from: its number, pixels to a px, its spin, and whether it turns fast.
_Pose = tuple[int, float, Spin, bool]


class Balls:
    def __init__(self, balls: Sequence[Ball], timeline: Timeline) -> None:
        self._figures = {ball.id: _Figure(ball, _resting_spin(ball)) for ball in balls}
        self._timeline = timeline
        self._sinking: list[tuple[Pocketed, Animation]] = []
        self.settled = True

    def sink(self, pocketed: Pocketed) -> None:
        self._sinking = [(each, fall) for each, fall in self._sinking if fall.playing]
        self._sinking.append((pocketed, self._timeline.play(Tween(_SINK_SECONDS))))

    def swell(self, merge: Merge) -> None:
        if merge.id is not None:
            ball = Ball(merge.id, merge.number, merge.x, merge.y)
            self._figures[ball.id] = _Figure(ball, Spin(), self._timeline.play(Tween(_SWELL_SECONDS)))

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
        poses = {f.ball[:2]: (f.ball.number, unit, f.spin, f.pace > _BLURRING_TURN) for f in figures}
        # Slow balls wait for the drift's next step, and go together: the first of a frame costs the most.
        least = 0.0 if self.settled else _UNSEEN_TURN if ui.drifted else math.inf
        pictures, swelling = ui.lagging(poses, _picture, partial(_behind, least)), []
        for pocketed, fall in self._sinking:
            if fall.playing:
                _draw_sinking(ui, layout, pocketed, fall.value)
        # Shadows stop at the cushions; a swelling ball may rise over them.
        with ui.clipped(layout.felt.inset(-2)):
            for figure in figures:
                ball, swell = figure.ball, figure.swelling
                x, y = round(left + ball.x * unit), round(bottom - ball.y * unit)
                if swell and swell.playing:
                    swelling.append((ball.number, int(swell.value * _SWELL_STEPS) / _SWELL_STEPS, x, y))
                else:
                    ui.screen.draw_group(pictures[ball[:2]][1], x, y)
        for number, share, x, y in swelling:
            size = 0.8 + 0.2 * ease_out(share) + 0.26 * bump(share**0.7)
            ui.screen.draw(_art(number, unit).upright.varied(size), x, y)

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


def _draw_sinking(ui: Ui, layout: Layout, pocketed: Pocketed, share: float) -> None:
    ball, pocket, pull = pocketed.ball, pocketed.pocket, ease_out(min(1.0, 1.6 * share))
    depth = int(share * _SWELL_STEPS) / _SWELL_STEPS
    sprite = _art(ball.number, layout.zoom * ui.scale).upright.varied(1 - 0.7 * depth, 1 - depth**2)
    ui.image(sprite, *layout.on_screen(lerp(ball.x, pocket.x, pull), lerp(ball.y, pocket.y, pull)))


def _picture(pose: _Pose) -> tuple[tuple[Sprite, ...], int]:
    number, unit, spin, fast = pose
    art, coarse = _art(number, unit), fast and unit >= _FINE_PIXELS
    markings = art.markings(spin, coarse=coarse)
    area = sum(marking.width * marking.height for marking in markings)
    return (art.body, *markings), area // (4 if coarse else 1) + _PATCH_COST * len(markings)


def _behind(least: float, shown: _Pose, wanted: _Pose) -> float:
    """How far the ball has turned since, if that is worth a new picture. A coarse one is owed a fine one."""
    turn = 2 * math.dist(shown[2], wanted[2]) + _UNSEEN_TURN * shown[3]
    return turn if wanted[3] or turn > least else 0.0


def _art(number: int, unit: float) -> BallArt:
    return ball_art(number, RADII[number - 1] * unit, OUTLINE * unit)


def _resting_spin(ball: Ball) -> Spin:
    """Saves hold no spin, so a ball's place picks one."""
    return Spin.about((math.sin(ball.x), math.cos(ball.y), math.sin(ball.x + ball.y) + 1e-3), REST_ANGLE)
