"""The balls on the table: how each has turned, and which are worth repainting this frame."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from games.comball.ball_art import BallArt, ball_art
from games.comball.balls import RADII, TOP_NUMBER, Ball
from games.comball.layout import Layout
from games.comball.spin import REST_ANGLE, Spin
from games.render.easing import bump, ease_out
from games.render.sprite import Sprite
from games.ui.frame import Ui

OUTLINE = 3.4
# Markings repainted in one frame, by their area in the table's px². The balls that have turned most go first.
REPAINT_AREA = 16_000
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
    art: BallArt | None = None
    markings: Sequence[Sprite] = ()


class BallView:
    def __init__(self, balls: Sequence[Ball]) -> None:
        self._figures = {ball.id: _Figure(ball, _resting_spin(ball)) for ball in balls}
        self._order = self._sorted()
        self._prepared = (0.0, 0)
        self.settled = True

    def spin_of(self, ball_id: int) -> Spin:
        return self._figures[ball_id].spin

    def swell(self, ball: Ball) -> None:
        """A ball that a merge has just made."""
        self._figures[ball.id] = _Figure(ball, Spin(), swell=0.0)

    def follow(self, balls: Sequence[Ball], seconds: float, *, calm: bool) -> None:
        known, self._figures = self._figures, {}
        self.settled = True
        for ball in balls:
            figure = self._figures[ball.id] = known.get(ball.id) or _Figure(ball, Spin())
            before, figure.ball = figure.ball, ball
            if figure.swell < 1:
                figure.swell += seconds / _SWELL_SECONDS
                self.settled = False
            elif not calm:
                self._turn(figure, ball.x - before.x, before.y - ball.y, seconds)
        self._order = self._sorted()

    def draw(self, ui: Ui, layout: Layout) -> None:
        self._repaint(layout.zoom * ui.scale)
        # Shadows stop at the cushions; a swelling ball may rise over them.
        with ui.clipped(layout.felt.inset(-2)):
            self._draw_figures(ui, layout, [figure for figure in self._order if figure.swell >= 1])
        self._draw_figures(ui, layout, [figure for figure in self._order if figure.swell < 1])

    def _draw_figures(self, ui: Ui, layout: Layout, figures: list[_Figure]) -> None:
        unit = layout.zoom * ui.scale
        left, bottom, draw = layout.felt.x * ui.scale, layout.felt.bottom * ui.scale, ui.screen.draw
        for figure in figures:
            art, ball = figure.art, figure.ball
            assert art is not None
            x, y = round(left + ball.x * unit), round(bottom - ball.y * unit)
            if figure.swell < 1:
                share = int(figure.swell * _SWELL_STEPS) / _SWELL_STEPS
                draw(art.upright.varied(0.8 + 0.2 * ease_out(share) + 0.26 * bump(share**0.7)), x, y)
            else:
                draw(art.body, x, y)
                for marking in figure.markings:
                    draw(marking, x, y)

    def prepare(self, ui: Ui, layout: Layout) -> None:
        """Bakes one more number, so that the merge which first makes it does not have to."""
        unit = layout.zoom * ui.scale
        done = self._prepared[1] if self._prepared[0] == unit else 0
        if done < TOP_NUMBER:
            _art(done + 1, unit)
            self._prepared = (unit, done + 1)

    def _turn(self, figure: _Figure, across: float, down: float, seconds: float) -> None:
        spin, distance = figure.spin, math.hypot(across, down)
        if distance > 0.02:
            radius = figure.ball.radius
            spin = spin.rolled(across / radius, down / radius)
        if distance < _RIGHTING_SPEED * seconds:
            spin = spin.righted(seconds - distance / _RIGHTING_SPEED)
        if spin is not figure.spin:
            figure.lag += math.dist(spin, figure.spin)
            figure.spin, self.settled = spin, False

    def _repaint(self, unit: float) -> None:
        room = REPAINT_AREA * unit * unit
        for figure in sorted(self._order, key=lambda figure: -figure.lag):
            art = _art(figure.ball.number, unit)
            if art is not figure.art or (figure.lag and room > 0):
                figure.art, figure.markings, figure.lag = art, art.markings(figure.spin), 0.0
                room -= sum(marking.width * marking.height for marking in figure.markings)

    def _sorted(self) -> list[_Figure]:
        """From the light outward, so that each ball covers the shadows cast toward it."""
        return sorted(self._figures.values(), key=lambda figure: 0.68 * figure.ball.x - figure.ball.y)


def _art(number: int, unit: float) -> BallArt:
    return ball_art(number, RADII[number - 1] * unit, OUTLINE * unit)


def _resting_spin(ball: Ball) -> Spin:
    """Saves hold no spin, so a ball's place picks one."""
    return Spin.about((math.sin(ball.x), math.cos(ball.y), math.sin(ball.x + ball.y) + 1e-3), REST_ANGLE)
