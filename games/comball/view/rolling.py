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
_UNSEEN_TURN = 0.03
_BLURRING_TURN = 0.13
_FINE_PIXELS = 1.3  # to a px: with fewer, half size is too coarse even in motion
# Below this speed a ball starts to turn its number up.
_RIGHTING_SPEED = 70.0
_SWELL_SECONDS = 0.26
_SINK_SECONDS = 0.36
# A ball swells or sinks through so many sizes, few enough to be cached.
_SIZE_STEPS = 10


@dataclass(slots=True)
class _ShownBall:
    ball: Ball
    spin: Spin
    swelling: Animation | None = None  # while a merge is making the ball
    last_turn: float = 0.0  # how far the ball turned in the last frame, in radians


# What a ball's picture is made from: its number, pixels to a px, its spin, and whether it turns fast.
_Pose = tuple[int, float, Spin, bool]


class Balls:
    """The balls as they are drawn: rolling, swelling after a merge, or sinking into a pocket."""

    def __init__(self, balls: Sequence[Ball], timeline: Timeline) -> None:
        self._shown = {ball.id: _ShownBall(ball, _resting_spin(ball)) for ball in balls}
        self._timeline = timeline
        self._sinking: list[tuple[Pocketed, Animation]] = []
        self.settled = True  # no ball turned or swelled in the last frame

    def sink(self, pocketed: Pocketed) -> None:
        """Starts a ball's fall into its pocket."""
        self._sinking = [(event, fall) for event, fall in self._sinking if fall.playing]
        self._sinking.append((pocketed, self._timeline.play(Tween(_SINK_SECONDS))))

    def swell(self, merge: Merge) -> None:
        """Starts the swell of the ball that a merge has made, if it made one."""
        if merge.id is not None:
            ball = Ball(merge.id, merge.number, merge.x, merge.y)
            self._shown[ball.id] = _ShownBall(ball, Spin(), self._timeline.play(Tween(_SWELL_SECONDS)))

    def follow(self, balls: Sequence[Ball], seconds: float, *, calm: bool) -> None:
        """Takes the balls' places `seconds` later, and rolls each by its move unless motion is `calm`."""
        known = self._shown
        self._shown = {}
        self.settled = True
        for ball in balls:
            shown = known.get(ball.id) or _ShownBall(ball, Spin())
            self._shown[ball.id] = shown
            before = shown.ball
            shown.ball = ball
            if shown.swelling and shown.swelling.playing:
                self.settled = False
            elif not calm and (shown.last_turn or ball != before):
                self._turn(shown, ball.x - before.x, before.y - ball.y, seconds)

    def draw(self, ui: Ui, layout: Layout) -> None:
        unit = layout.zoom * ui.scale
        left, bottom = layout.felt.x * ui.scale, layout.felt.bottom * ui.scale
        # From the light outward, so that each ball covers the shadows cast toward it.
        in_order = sorted(self._shown.values(), key=lambda shown: 0.68 * shown.ball.x - shown.ball.y)
        poses = {
            (shown.ball.id, shown.ball.number): (
                shown.ball.number,
                unit,
                shown.spin,
                shown.last_turn > _BLURRING_TURN,
            )
            for shown in in_order
        }
        pictures = ui.lagging(poses, _picture, partial(_turn_since_picture, self._least_turn_to_redraw(ui)))
        for pocketed, fall in self._sinking:
            if fall.playing:
                _draw_sinking(ui, layout, pocketed, fall.value)
        # Shadows stop at the cushions. A swelling ball may rise over them, so it is drawn afterwards.
        swelling = []
        with ui.clipped(layout.felt.inset(-2)):
            for shown in in_order:
                ball = shown.ball
                x, y = round(left + ball.x * unit), round(bottom - ball.y * unit)
                if shown.swelling and shown.swelling.playing:
                    swelling.append((ball.number, _in_steps(shown.swelling.value), x, y))
                else:
                    _pose, sprites = pictures[ball.id, ball.number]
                    ui.screen.draw_group(sprites, x, y)
        for number, share, x, y in swelling:
            size = 0.8 + 0.2 * ease_out(share) + 0.26 * bump(share**0.7)
            ui.screen.draw(_art(number, unit).upright.varied(size), x, y)

    def _least_turn_to_redraw(self, ui: Ui) -> float:
        """How far a slow ball must have turned to get a new picture in this frame.

        Slow balls wait for a step of `ui.drift` and go together, as a frame's first picture costs most.
        """
        if self.settled:
            return 0.0
        return _UNSEEN_TURN if ui.drifted else math.inf

    def _turn(self, shown: _ShownBall, across: float, down: float, seconds: float) -> None:
        """Rolls a ball by a move in px, and turns its number toward the viewer if the move was slow."""
        spin = shown.spin
        distance = math.hypot(across, down)
        if distance > 0.02:
            radius = shown.ball.radius
            spin = spin.rolled(across / radius, down / radius)
        if distance < _RIGHTING_SPEED * seconds:
            spin = spin.righted(seconds - distance / _RIGHTING_SPEED)
        shown.last_turn = min(2 * math.dist(spin, shown.spin), 0.5)
        if spin is not shown.spin:
            shown.spin = spin
            self.settled = False


def pictures_ahead(ui: Ui, layout: Layout) -> Iterator[None]:
    """Makes the pictures of every number, a part at each step."""
    for number in range(1, TOP_NUMBER + 1):
        yield from _art(number, layout.zoom * ui.scale).bake()


def _in_steps(share: float) -> float:
    return int(share * _SIZE_STEPS) / _SIZE_STEPS


def _draw_sinking(ui: Ui, layout: Layout, pocketed: Pocketed, share: float) -> None:
    """Draws a ball `share` of the way through its fall, in which it slides in, shrinks and fades."""
    ball = pocketed.ball
    pocket = pocketed.pocket
    slide = ease_out(min(1.0, 1.6 * share))
    depth = _in_steps(share)
    upright = _art(ball.number, layout.zoom * ui.scale).upright
    sprite = upright.varied(zoom=1 - 0.7 * depth, opacity=1 - depth**2)
    ui.image(sprite, *layout.on_screen(lerp(ball.x, pocket.x, slide), lerp(ball.y, pocket.y, slide)))


def _picture(pose: _Pose) -> tuple[tuple[Sprite, ...], int]:
    """The sprites of a ball in that pose, and what they cost to make, in pixels looked up."""
    number, unit, spin, fast = pose
    art = _art(number, unit)
    coarse = fast and unit >= _FINE_PIXELS
    markings = art.markings(spin, coarse=coarse)
    pixels = sum(marking.width * marking.height for marking in markings)
    if coarse:
        pixels //= 4
    return (art.body, *markings), pixels + _PATCH_COST * len(markings)


def _turn_since_picture(least: float, pictured: _Pose, wanted: _Pose) -> float:
    """How far a ball has turned since its picture was made, or 0 if that is not worth a new picture."""
    _, _, pictured_spin, was_fast = pictured
    _, _, wanted_spin, is_fast = wanted
    turn = 2 * math.dist(pictured_spin, wanted_spin)
    if was_fast:
        turn += _UNSEEN_TURN  # so that a coarse picture is replaced even if the ball has stopped
    return turn if is_fast or turn > least else 0.0


def _art(number: int, unit: float) -> BallArt:
    return ball_art(number, RADII[number - 1] * unit, OUTLINE * unit)


def _resting_spin(ball: Ball) -> Spin:
    """A slight tilt that follows from the ball's place, as saves hold no spin."""
    return Spin.about((math.sin(ball.x), math.cos(ball.y), math.sin(ball.x + ball.y) + 1e-3), REST_ANGLE)
