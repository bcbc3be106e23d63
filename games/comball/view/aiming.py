"""Aiming, drawn: the launcher and its power ring, the dotted line, and the finger's way back to cancel."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

from games.comball.rules.aim import DEAD_ZONE, FULL_DRAG, Aim
from games.comball.rules.deal import HIGHEST_DEALT
from games.comball.rules.game import Game
from games.comball.rules.physics.balls import LAUNCHER, Ball, Shot
from games.comball.rules.physics.guide import trace
from games.comball.rules.physics.plan import Plan
from games.comball.view import hints, narration
from games.comball.view.art.ball_art import token
from games.comball.view.layout import LAUNCHER_RADIUS, Layout
from games.comball.view.look import AMBER, CHALK, INK, IVORY, LIME, RED, TEAL, YELLOW
from games.engine.render.cache import cached
from games.engine.render.color import alpha, mix
from games.engine.render.easing import clamp, ease_in_out, overshoot, phase
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, through
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.layer import Drag
from games.engine.ui.pointers import ghost_finger
from games.engine.ui.text import least_width
from games.engine.ui.theme import Plate, TextStyle
from games.engine.ui.view import view

DOT_SPACING = 12.0
FIRST_DOT = LAUNCHER_RADIUS + 16
POWER_STEPS = 20
_IDLE = "#c9a63f"
_RING_SWEEP = math.radians(300)
LOAD_SECONDS = 0.32
LESSON_SECONDS = 2.2
_SWIPE_SECONDS = LESSON_SECONDS / 2
_HINT_REACH = 100.0


class Note(NamedTuple):
    words: str
    color: str = CHALK


def draw(ui: Ui, layout: Layout, game: Game, aim: Aim, note: Note, since_shot: float) -> None:
    """`note` is what stands beside the launcher while no one is aiming."""
    loaded, shot = game.loaded, aim.shot.rounded()
    words, style = note.words, TextStyle(12, note.color, tracking=0.8)
    if aim.cancelling:
        words, style = _("LET GO\nTO CANCEL"), TextStyle(14, "#ff9a9d")
    elif aim.changing and game.rolling:
        words, style = _("STILL\nROLLING"), TextStyle(14, CHALK)
    elif aim.changing:
        percent = round(aim.shot.power * POWER_STEPS) * 100 // POWER_STEPS
        words, style = _("POWER\n{percent}%", percent=percent), TextStyle(15, "#ffe36e")
    _draw_note(ui, layout, words, style, None if aim.changing else "text")
    if loaded and not aim.cancelling and (aim.changing or not game.rolling):
        balls = tuple(game.balls())
        _draw_guide(ui, layout, shot, loaded, balls, game.plan, bold=aim.changing, idle=game.rolling)
    if loaded and game.can_shoot:
        # A sweeping aim would bury a screen reader in words, so they wait until it stops.
        _describe(ui, layout, aim.steady.rounded(), loaded, game.state.balls, game.plan)
    _draw_launcher(
        ui, layout, loaded, shot, _loading(ui, since_shot), live=game.can_shoot and not aim.cancelling
    )


def draw_replayed(ui: Ui, layout: Layout, game: Game, shot: Shot, note: Note, since_shot: float) -> None:
    """The aim of a shot that someone else took."""
    _draw_note(ui, layout, note.words, TextStyle(12, note.color, tracking=0.8), "text")
    if game.loaded and game.can_shoot:
        _draw_guide(ui, layout, shot, game.loaded, game.state.balls, game.plan, bold=True, idle=False)
    _draw_launcher(ui, layout, game.loaded, shot, _loading(ui, since_shot), live=game.can_shoot)


@view
def draw_hint(ui: Ui, layout: Layout, shot: Shot) -> None:
    """A broad arrow on the felt, which stays while the player aims."""
    x, y = (
        at + _HINT_REACH * way(shot.angle) for at, way in zip(LAUNCHER, (math.sin, math.cos), strict=True)
    )
    ui.image(_hint_arrow(shot.angle, layout.zoom * ui.scale), *layout.on_screen(x, y))


def _loading(ui: Ui, since_shot: float) -> float:
    return 1.0 if ui.calm else round(overshoot(phase(since_shot, 0.08, LOAD_SECONDS)) * 10) / 10


_VEIL = Plate(alpha(TEAL.bottom, 0.86), alpha(TEAL.bottom, 0.86), 14)


def pictures_ahead(ui: Ui, layout: Layout) -> Iterator[Sprite]:
    return (_loaded_token(ui, layout, number) for number in range(1, HIGHEST_DEALT + 1))


@view
def _draw_note(ui: Ui, layout: Layout, note: str, style: TextStyle, role: str | None) -> None:
    box = layout.beside_launcher(LEFT)
    ui.paragraph(note, box, style if box.width > 110 else style._replace(tracking=0), role=role)


@view
def _describe(ui: Ui, layout: Layout, shot: Shot, loaded: Ball, balls: tuple[Ball, ...], plan: Plan) -> None:
    ui.announce(narration.prospect(loaded, trace(shot, loaded.number, balls, plan)))
    ui.describe(narration.aim(shot), layout.launcher)


def _power_color(power: float) -> str:
    return mix(YELLOW, RED, (power - 0.5) * 2)


@view
def _draw_guide(
    ui: Ui,
    layout: Layout,
    shot: Shot,
    loaded: Ball,
    balls: tuple[Ball, ...],
    plan: Plan,
    *,
    bold: bool,
    idle: bool,
) -> None:
    """The dots and the ghost ball. A match turns them green and ticks the ghost."""
    unit, guide = layout.zoom * ui.scale, trace(shot, loaded.number, balls, plan)
    match = guide.matches(loaded.number)
    color = _IDLE if idle else LIME if match else AMBER if guide.pocketed else IVORY
    dot = _dot(color, 3.8 if bold else 3.2, unit)
    for point in guide.dots(DOT_SPACING, FIRST_DOT):
        if math.dist(point, guide.ghost) > loaded.radius + 4:
            ui.image(dot, *layout.on_screen(*point))
    ui.image(_ghost(loaded.radius, color, match, unit), *layout.on_screen(*guide.ghost))


@view
def _draw_launcher(
    ui: Ui, layout: Layout, loaded: Ball | None, shot: Shot, size: float, *, live: bool
) -> None:
    """`size` is that of the ball, which grows into place."""
    unit = layout.zoom * ui.scale
    x, y = layout.on_screen(*LAUNCHER)
    step = round(shot.power * POWER_STEPS)
    color = _power_color(step / POWER_STEPS) if live else _IDLE
    if loaded:
        reach = (LAUNCHER_RADIUS + 3) * layout.zoom
        pointer = _pointer(color, unit).varied(degrees=-math.degrees(shot.angle))
        ui.image(pointer, x + reach * math.sin(shot.angle), y - reach * math.cos(shot.angle))
    ui.image(_socket(unit), x, y)
    if loaded:
        ui.image(_power_ring(step, color, unit), x, y)
        if size:
            ui.image(_loaded_token(ui, layout, loaded.number).varied(size), x, y)


def _loaded_token(ui: Ui, layout: Layout, number: int) -> Sprite:
    return token(number, (21.5 + number) * layout.zoom, ui.scale)


def draw_drag(ui: Ui, layout: Layout, drag: Drag, *, armed: bool) -> None:
    """A cross where the drag began, and a tether from it to the finger."""
    (x, y), length = drag.start, math.dist(drag.start, drag.at)
    reach = Box.around((x + drag.at[0]) / 2, (y + drag.at[1]) / 2, abs(x - drag.at[0]), abs(y - drag.at[1]))
    if reach.inset(-DEAD_ZONE).overlaps(layout.strip):
        ui.plate(_VEIL, layout.strip)
    if armed:
        across, down = (drag.at[0] - x) / length, (drag.at[1] - y) / length
        for along in range(round(DEAD_ZONE) + 12, round(min(length, FULL_DRAG)), 10):
            ui.image(_dot(TEAL.muted, 2.4, ui.scale), x + across * along, y + down * along)
    # On the launcher it would hide which ball is about to be shot.
    if not (armed and layout.launcher.contains(x, y)):
        ui.image(_cancel_spot(armed, ui.scale), x, y)


def draw_lesson(ui: Ui, layout: Layout, age: float, *, racked: bool) -> None:
    """A ghost finger drags twice, then holds still so that the table can rest.

    A `racked` table has room only for the words, just above the line.
    """
    done = ui.calm or age >= LESSON_SECONDS
    share = 1.0 if done else ease_in_out(age % _SWIPE_SECONDS / (0.75 * _SWIPE_SECONDS))
    x, y = layout.on_screen(268, 108)
    if ui.hands.points and not racked:
        for along in range(0, round(64 * share), 10):
            ui.image(_dot(TEAL.muted, 2.4, ui.scale), x, y - along)
        ui.image(ghost_finger(ui.scale), x, y - 64 * share)
    bubble = Box.around(
        layout.felt.cx, y - (14 if racked else 112), min(250, layout.felt.width - 12), 48 if racked else 58
    )
    ui.plate(Plate(INK, INK, 19, alpha(IVORY, 0.5), 1.5), bubble)
    how, goal = hints.first_shot(ui.hands), _("Equal balls merge")
    room = clamp(least_width(how, TextStyle(15)), bubble.width - 20, bubble.width - 8)
    ui.label(how, bubble.cx, bubble.cy - 10, TextStyle(15), fit=room)
    ui.label(goal, bubble.cx, bubble.cy + 11, TextStyle(14, YELLOW), fit=room)
    ui.describe(f"{how}. {goal}.", bubble)


@cached(1)
def _hint_arrow(angle: float, unit: float) -> Sprite:
    half = (-10 + 46j, -13 - 16j, -26 - 16j)
    outline = (*half, -50j, *(-point.conjugate() for point in reversed(half)))
    turned = (point * cmath.rect(1, angle) + 55 + 55j for point in outline)
    return Drawing(110, 110, unit).polygon(((at.real, at.imag) for at in turned), YELLOW, INK, 3).sprite()


@cached(8)
def _dot(color: str, radius: float, unit: float) -> Sprite:
    return Drawing(10, 10, unit).circle((5, 5), radius, color, INK, radius * 0.36).sprite()


@cached(10)
def _ghost(radius: float, color: str, ticked: bool, unit: float) -> Sprite:
    middle, ring = radius + 1, radius - 1
    drawing = Drawing(2 * middle, 2 * middle, unit).circle((middle, middle), ring, alpha(color, 0.18))
    dashes = round(ring * 0.66)
    for index in range(dashes):
        turns = (math.tau * (index + part) / dashes for part in (0, 0.25, 0.5))
        points = ((middle + ring * math.cos(turn), middle + ring * math.sin(turn)) for turn in turns)
        drawing.path(through(points), None, color, 2.1)
    if ticked:
        tick = f"M{middle - 9} {middle}l6.5 7l12 -14"
        drawing.path(tick, None, INK, 7).path(tick, None, color, 4)
    return drawing.sprite()


def _arc(share: float) -> str:
    middle, radius = LAUNCHER_RADIUS, LAUNCHER_RADIUS - 5.2
    turns = (_RING_SWEEP * (share * index / 40 - 0.5) for index in range(41))
    return through((middle + radius * math.sin(turn), middle - radius * math.cos(turn)) for turn in turns)


@cached(1)
def _socket(unit: float) -> Sprite:
    centre = (LAUNCHER_RADIUS, LAUNCHER_RADIUS)
    drawing = Drawing(2 * LAUNCHER_RADIUS, 2 * LAUNCHER_RADIUS, unit)
    drawing.circle(centre, LAUNCHER_RADIUS - 0.5, INK).circle(centre, 27.5, "#262433")
    return drawing.path(_arc(1), None, "#4a4857", 5).sprite()


@cached(2 * POWER_STEPS + 2)
def _power_ring(step: int, color: str, unit: float) -> Sprite:
    drawing = Drawing(2 * LAUNCHER_RADIUS, 2 * LAUNCHER_RADIUS, unit)
    return drawing.path(_arc((step + 1) / (POWER_STEPS + 1)), None, color, 5).sprite()


@cached(POWER_STEPS)
def _pointer(color: str, unit: float) -> Sprite:
    return Drawing(24, 24, unit).path("M12 3L20.5 17H3.5Z", color, INK, 2.4).sprite()


@cached(2)
def _cancel_spot(armed: bool, scale: float) -> Sprite:
    drawing = Drawing(56, 56, scale)
    if armed:
        drawing.circle((28, 28), DEAD_ZONE + 1, alpha(INK, 0.7), IVORY, 1.6)
        return drawing.path("M24 24l8 8m0 -8l-8 8", None, IVORY, 2.2).sprite()
    drawing.circle((28, 28), 25, RED, INK, 3)
    return drawing.path("M19 19l18 18m0 -18l-18 18", None, INK, 4.5).sprite()
