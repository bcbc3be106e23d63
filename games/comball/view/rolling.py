"""The balls on the table: how each has turned, and which are worth repainting this frame."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from games.comball.rules.physics.balls import RADII, TOP_NUMBER, Ball
from games.comball.view.art.ball_art import BallArt, ball_art
from games.comball.view.art.spin import REST_ANGLE, Spin
from games.comball.view.layout import Layout
from games.engine.render.easing import bump, ease_out
from games.engine.render.screen import Part
from games.engine.render.sprite import Sprite
from games.engine.ui.frame import Ui

OUTLINE = 3.4
# Pixels of markings looked up in one frame. The balls that have turned most go first.
REPAINT_BUDGET = 28_000
_ONE_BALL = 1  # a budget that the first ball uses up
_PATCH_COST = 1_800  # what starting a patch costs, in pixels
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
    swell: float = 1.0  # how far through its birth, from 0 to 1
    lag: float = 0.0  # how far it has turned since its markings were painted
    pace: float = 0.0  # how far it turned in the last frame
    art: BallArt | None = None
    markings: Sequence[Sprite] = ()
    look: object = None  # all that `placed` depends on
    placed: Part = field(default_factory=dict)


class BallView:
    def __init__(self, balls: Sequence[Ball]) -> None:
        self._figures = {ball.id: _Figure(ball, _resting_spin(ball)) for ball in balls}
        self._order = self._sorted()
        self._unit = self._drift = 0.0
        self._just_merged = False
        self.settled = True

    @property
    def busy(self) -> bool:
        """Whether the next frame has anything to move or repaint."""
        return not self.settled or any(figure.lag for figure in self._order)

    def swell(self, ball: Ball) -> None:
        """A ball that a merge has just made."""
        self._figures[ball.id] = _Figure(ball, Spin(), swell=0.0)
        self._just_merged = True

    def follow(self, balls: Sequence[Ball], seconds: float, *, calm: bool) -> None:
        known, self._figures = self._figures, {}
        self.settled = True
        for ball in balls:
            figure = self._figures[ball.id] = known.get(ball.id) or _Figure(ball, Spin())
            before, figure.ball = figure.ball, ball
            if figure.swell < 1:
                figure.swell += seconds / _SWELL_SECONDS
                self.settled = False
            elif not calm and (figure.pace or ball != before):
                self._turn(figure, ball.x - before.x, before.y - ball.y, seconds)
        self._order = self._sorted()

    def draw(self, ui: Ui, layout: Layout) -> None:
        # Slow balls wait for the drift's next step, and go together: the first of a frame costs the most.
        slow_too, self._drift = self.settled or ui.drift != self._drift, ui.drift
        budget = _ONE_BALL if ui.quality.lean else REPAINT_BUDGET
        # A merge's own frame has no time to spare.
        self._repaint(layout.zoom * ui.scale, 0 if self._just_merged else budget, slow_too)
        self._just_merged = False
        # Shadows stop at the cushions; a swelling ball may rise over them.
        with ui.clipped(layout.felt.inset(-2)):
            self._draw_figures(ui, layout, [figure for figure in self._order if figure.swell >= 1])
        self._draw_figures(ui, layout, [figure for figure in self._order if figure.swell < 1])

    def _draw_figures(self, ui: Ui, layout: Layout, figures: list[_Figure]) -> None:
        unit = layout.zoom * ui.scale
        left, bottom, screen = layout.felt.x * ui.scale, layout.felt.bottom * ui.scale, ui.screen
        for figure in figures:
            art, ball = figure.art, figure.ball
            assert art is not None
            x, y = round(left + ball.x * unit), round(bottom - ball.y * unit)
            if figure.swell < 1:
                share = int(figure.swell * _SWELL_STEPS) / _SWELL_STEPS
                size = 0.8 + 0.2 * ease_out(share) + 0.26 * bump(share**0.7)
                screen.draw(art.upright.varied(size), x, y)
                continue
            look = (x, y, figure.markings, screen.clip)
            if look != figure.look:
                figure.look, figure.placed = look, screen.placed((art.body, *figure.markings), x, y)
            screen.draw_placed(figure.placed)

    def _turn(self, figure: _Figure, across: float, down: float, seconds: float) -> None:
        spin, distance = figure.spin, math.hypot(across, down)
        if distance > 0.02:
            radius = figure.ball.radius
            spin = spin.rolled(across / radius, down / radius)
        if distance < _RIGHTING_SPEED * seconds:
            spin = spin.righted(seconds - distance / _RIGHTING_SPEED)
        figure.pace = min(2 * math.dist(spin, figure.spin), 0.5)
        if spin is not figure.spin:
            figure.lag += figure.pace
            figure.spin, self.settled = spin, False

    def _repaint(self, unit: float, room: int, slow_too: bool) -> None:
        if unit != self._unit:
            self._unit = unit
            for figure in self._order:
                figure.art = None
        least = 0.0 if self.settled else _UNSEEN_TURN
        due = [figure for figure in self._order if figure.art is None or figure.lag > least]
        for figure in sorted(due, key=lambda figure: -figure.lag):
            fast = figure.pace > _BLURRING_TURN
            if figure.art is None or (room > 0 and (fast or slow_too)):
                coarse = fast and unit >= _FINE_PIXELS
                figure.art = _art(figure.ball.number, unit)
                figure.markings = figure.art.markings(figure.spin, coarse=coarse)
                # A coarse picture is owed a fine one, which it gets once the ball slows.
                figure.lag = _UNSEEN_TURN if coarse else 0.0
                area = sum(marking.width * marking.height for marking in figure.markings)
                room -= area // (4 if coarse else 1) + _PATCH_COST * len(figure.markings)

    def _sorted(self) -> list[_Figure]:
        """From the light outward, so that each ball covers the shadows cast toward it."""
        return sorted(self._figures.values(), key=lambda figure: 0.68 * figure.ball.x - figure.ball.y)


def _art(number: int, unit: float) -> BallArt:
    return ball_art(number, RADII[number - 1] * unit, OUTLINE * unit)


def bake_numbers(unit: float) -> Iterator[None]:
    """A job for the oven, so that no merge has to make its new ball's art."""
    for number in range(1, TOP_NUMBER + 1):
        yield from _art(number, unit).bake()


def _resting_spin(ball: Ball) -> Spin:
    """Saves hold no spin, so a ball's place picks one."""
    return Spin.about((math.sin(ball.x), math.cos(ball.y), math.sin(ball.x + ball.y) + 1e-3), REST_ANGLE)
