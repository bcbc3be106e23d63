"""The balls on the table: how each has turned, and which are worth repainting this frame."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from games.comball.ball_art import BallArt, ball_art
from games.comball.balls import RADII, TOP_NUMBER, Ball
from games.comball.layout import Layout
from games.comball.spin import REST_ANGLE, Spin
from games.render.easing import bump, ease_out
from games.render.screen import Part
from games.render.sprite import Sprite
from games.ui.frame import Ui

OUTLINE = 3.4
# Pixels of markings looked up in one frame. The balls that have turned most go first.
REPAINT_BUDGET = 28_000
_PATCH_COST = 1_800  # what starting a patch costs, in pixels
# In radians a frame. These move a marking by about a px, by enough to blur it, and by too much to skip one.
_UNSEEN_TURN, _BLURRING_TURN, _FAST_TURN = 0.03, 0.06, 0.13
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
    placed: Part | None = None  # until it moves or is repainted


class BallView:
    def __init__(self, balls: Sequence[Ball]) -> None:
        self._figures = {ball.id: _Figure(ball, _resting_spin(ball)) for ball in balls}
        self._order = self._sorted()
        self._drift = 0.0
        self._placed_for: object = None
        self.settled = True

    @property
    def busy(self) -> bool:
        """Whether the next frame has anything to move or repaint."""
        return not self.settled or any(figure.lag for figure in self._order)

    def swell(self, ball: Ball) -> None:
        """A ball that a merge has just made."""
        self._figures[ball.id] = _Figure(ball, Spin(), swell=0.0)

    def follow(self, balls: Sequence[Ball], seconds: float, *, calm: bool) -> None:
        known, self._figures = self._figures, {}
        self.settled = True
        for ball in balls:
            figure = self._figures[ball.id] = known.get(ball.id) or _Figure(ball, Spin())
            before = figure.ball
            if moved := ball != before:
                figure.ball, figure.placed = ball, None
            if figure.swell < 1:
                figure.swell += seconds / _SWELL_SECONDS
                self.settled = False
            elif (moved or figure.pace) and not calm:
                self._turn(figure, ball.x - before.x, before.y - ball.y, seconds)
        self._order = self._sorted()

    def draw(self, ui: Ui, layout: Layout) -> None:
        if (ui, layout) != self._placed_for:
            self._placed_for = (ui, layout)
            for figure in self._order:
                figure.art = None
        # Slow balls wait for the drift's next step, and go together: the first of a frame costs the most.
        drift, screen, unit = ui.drift, ui.screen, layout.zoom * ui.scale
        slow_too, self._drift = self.settled or drift != self._drift, drift
        self._repaint(unit, REPAINT_BUDGET // (4 if ui.quality.lean else 1), slow_too)
        left, bottom, swelling = layout.felt.x * ui.scale, layout.felt.bottom * ui.scale, []
        # Shadows stop at the cushions; a swelling ball may rise over them.
        with ui.clipped(layout.felt.inset(-2)):
            for figure in self._order:
                if figure.placed is None:
                    assert figure.art is not None
                    x, y = round(left + figure.ball.x * unit), round(bottom - figure.ball.y * unit)
                    if figure.swell < 1:
                        swelling.append((figure.art.upright.varied(_swollen(figure.swell)), x, y))
                        continue
                    figure.placed = screen.placed((figure.art.body, *figure.markings), x, y)
                screen.draw_placed(figure.placed)
        for swollen in swelling:
            screen.draw(*swollen)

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
        least = 0.0 if self.settled else _UNSEEN_TURN
        due = [figure for figure in self._order if figure.art is None or figure.lag > least]
        for figure in sorted(due, key=attrgetter("lag"), reverse=True):
            if figure.art is None or (room > 0 and (slow_too or figure.pace > _FAST_TURN)):
                coarse = figure.pace > _BLURRING_TURN and unit >= _FINE_PIXELS
                figure.art, figure.placed = _art(figure.ball.number, unit), None
                figure.markings = figure.art.markings(figure.spin, coarse=coarse)
                # A coarse picture is owed a fine one, which it gets once the ball slows.
                figure.lag = _UNSEEN_TURN if coarse else 0.0
                area = sum(marking.width * marking.height for marking in figure.markings)
                room -= area // (4 if coarse else 1) + _PATCH_COST * len(figure.markings)

    def _sorted(self) -> list[_Figure]:
        """From the light outward, so that each ball covers the shadows cast toward it."""
        return sorted(self._figures.values(), key=lambda figure: 0.68 * figure.ball.x - figure.ball.y)


def _swollen(swell: float) -> float:
    share = int(swell * _SWELL_STEPS) / _SWELL_STEPS
    return float(0.8 + 0.2 * ease_out(share) + 0.26 * bump(share**0.7))


def _art(number: int, unit: float) -> BallArt:
    return ball_art(number, RADII[number - 1] * unit, OUTLINE * unit)


def bake_numbers(unit: float) -> Iterator[None]:
    """A job for the oven, so that no merge has to make its new ball's art."""
    for number in range(1, TOP_NUMBER + 1):
        _art(number, unit)
        yield


def _resting_spin(ball: Ball) -> Spin:
    """Saves hold no spin, so a ball's place picks one."""
    return Spin.about((math.sin(ball.x), math.cos(ball.y), math.sin(ball.x + ball.y) + 1e-3), REST_ANGLE)
