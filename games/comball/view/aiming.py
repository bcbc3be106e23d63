"""Aiming, drawn: the launcher and its power ring, the dotted line, and the finger's way back to cancel."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

from games.comball.rules.aim import DEAD_ZONE, FULL_DRAG, Aim
from games.comball.rules.deal import HIGHEST_DEALT
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import LAUNCHER, Ball, Shot
from games.comball.rules.physics.guide import trace
from games.comball.rules.physics.plan import Plan
from games.comball.view import hints, narration
from games.comball.view.art.ball_art import token
from games.comball.view.layout import LAUNCHER_RADIUS, LESSON_DRAG, LESSON_START, Layout
from games.comball.view.look import AMBER, CHALK, INK, IVORY, LIME, RED, TEAL, YELLOW
from games.engine.render.cache import cached
from games.engine.render.color import alpha, mix
from games.engine.render.easing import clamp, ease_in_out, overshoot, phase
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, through
from games.engine.text import _, as_sentence, join_sentences
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.layer import Drag
from games.engine.ui.lettering.typesetting import least_width
from games.engine.ui.theme import Plate, TextStyle
from games.engine.ui.view import view
from games.engine.ui.widgets.pointers import ghost_finger

DOT_SPACING = 12.0
FIRST_DOT = LAUNCHER_RADIUS + 16
POWER_STEPS = 20
LOAD_SECONDS = 0.32
LESSON_SECONDS = 2.2
_SWIPE_SECONDS = LESSON_SECONDS / 2
_IDLE_COLOR = "#c9a63f"  # while no shot can be fired
_RING_SWEEP = math.radians(300)
_HINT_DISTANCE = 100.0  # from the launcher to the middle of a hint's arrow
_DRAG_PAD = Plate(TEAL.bottom, TEAL.bottom, radius=14)  # hides the strip while a drag lies over it
_LESSON_BUBBLE = Plate(INK, INK, radius=19, edge=alpha(IVORY, 0.5), edge_width=1.5)


class LauncherNote(NamedTuple):
    """The words that stand beside the launcher while no one is aiming."""

    words: str
    color: str = CHALK


def draw(ui: Ui, layout: Layout, game: LiveTable, aim: Aim, note: LauncherNote, *, since_shot: float) -> None:
    """Draws the player's aim: the words beside the launcher, the dotted line and the launcher."""
    loaded = game.loaded
    shot = aim.shot.rounded()
    words, style = _words_beside_launcher(aim, note, rolling=game.rolling)
    _draw_note(ui, layout, words, style, role=None if aim.changing else "text")
    if loaded and not aim.cancelling and (aim.changing or not game.rolling):
        balls = tuple(game.balls())
        _draw_guide(ui, layout, shot, loaded, balls, plan=game.plan, bold=aim.changing, idle=game.rolling)
    # A sweeping aim would bury a screen reader in words, so they wait until it stops.
    steady = aim.steady.rounded()
    if aim.steady == aim.steered:
        # This stays while the balls roll, so that it is read out only when the aim has changed.
        ui.announce(narration.aim(steady))
    elif loaded and game.can_shoot:
        ui.describe(narration.aim(steady), layout.launcher)
    if loaded and game.can_shoot:
        _announce_prospect(ui, steady, loaded, game.state.balls, plan=game.plan)
    live = game.can_shoot and not aim.cancelling
    _draw_launcher(ui, layout, loaded, shot, _loaded_ball_size(ui, since_shot), live=live)


def draw_replayed(
    ui: Ui, layout: Layout, game: LiveTable, shot: Shot, note: LauncherNote, *, since_shot: float
) -> None:
    """Draws the aim of a shot in a replay."""
    _draw_note(ui, layout, note.words, TextStyle(12, note.color, tracking=0.8), role="text")
    if game.loaded and game.can_shoot:
        _draw_guide(ui, layout, shot, game.loaded, game.state.balls, plan=game.plan, bold=True, idle=False)
    _draw_launcher(ui, layout, game.loaded, shot, _loaded_ball_size(ui, since_shot), live=game.can_shoot)


@view
def draw_hint(ui: Ui, layout: Layout, shot: Shot) -> None:
    """Draws a puzzle's hint as a broad arrow on the felt, which stays while the player aims."""
    x = LAUNCHER[0] + _HINT_DISTANCE * math.sin(shot.angle)
    y = LAUNCHER[1] + _HINT_DISTANCE * math.cos(shot.angle)
    ui.image(_hint_arrow(shot.angle, layout.zoom * ui.scale), *layout.on_screen(x, y))


def pictures_ahead(ui: Ui, layout: Layout) -> Iterator[Sprite]:
    """Makes the launcher's picture of each ball that can be dealt, one at each step."""
    return (_loaded_token(ui, layout, number) for number in range(1, HIGHEST_DEALT + 1))


def _words_beside_launcher(aim: Aim, note: LauncherNote, *, rolling: bool) -> tuple[str, TextStyle]:
    if aim.cancelling:
        return _("LET GO\nTO CANCEL"), TextStyle(14, "#ff9a9d")
    if not aim.changing:
        return note.words, TextStyle(12, note.color, tracking=0.8)
    if rolling:
        return _("STILL\nROLLING"), TextStyle(14, CHALK)
    percent = round(aim.shot.power * POWER_STEPS) * 100 // POWER_STEPS
    return _("POWER\n{percent}%", percent=percent), TextStyle(15, "#ffe36e")


def _loaded_ball_size(ui: Ui, since_shot: float) -> float:
    """The scale of the next ball as it grows into the launcher, in tenths so that its pictures are cached."""
    if ui.calm:
        return 1.0
    return round(overshoot(phase(since_shot, 0.08, LOAD_SECONDS)) * 10) / 10


@view
def _draw_note(ui: Ui, layout: Layout, words: str, style: TextStyle, role: str | None) -> None:
    box = layout.beside_launcher(LEFT)
    ui.paragraph(words, box, style if box.width > 110 else style._replace(tracking=0), role=role)


@view
def _announce_prospect(ui: Ui, shot: Shot, loaded: Ball, balls: tuple[Ball, ...], *, plan: Plan) -> None:
    """Tells a screen reader what the shot would meet."""
    ui.announce(narration.prospect(loaded, trace(shot, loaded.number, balls, plan)))


def _power_color(power: float) -> str:
    return mix(YELLOW, RED, (power - 0.5) * 2)


@view
def _draw_guide(
    ui: Ui,
    layout: Layout,
    shot: Shot,
    loaded: Ball,
    balls: tuple[Ball, ...],
    *,
    plan: Plan,
    bold: bool,
    idle: bool,
) -> None:
    """Draws the dots and the ghost ball. A match turns them green and ticks the ghost."""
    unit = layout.zoom * ui.scale
    guide = trace(shot, loaded.number, balls, plan)
    match = guide.matches(loaded.number)
    if idle:
        color = _IDLE_COLOR
    elif match:
        color = LIME
    elif guide.pocketed:
        color = AMBER
    else:
        color = IVORY
    dot = _dot(color, 3.8 if bold else 3.2, unit)
    for point in guide.dots(DOT_SPACING, FIRST_DOT):
        if math.dist(point, guide.ghost) > loaded.radius + 4:
            ui.image(dot, *layout.on_screen(*point))
    ui.image(_ghost_ball(loaded.radius, color, match, unit), *layout.on_screen(*guide.ghost))


@view
def _draw_launcher(
    ui: Ui, layout: Layout, loaded: Ball | None, shot: Shot, ball_size: float, *, live: bool
) -> None:
    """Draws the launcher with its pointer, power ring and ball. A launcher that is not `live` is dimmed."""
    unit = layout.zoom * ui.scale
    x, y = layout.on_screen(*LAUNCHER)
    step = round(shot.power * POWER_STEPS)
    color = _power_color(step / POWER_STEPS) if live else _IDLE_COLOR
    if loaded:
        reach = (LAUNCHER_RADIUS + 3) * layout.zoom
        pointer = _pointer(color, unit).varied(degrees=-math.degrees(shot.angle))
        ui.image(pointer, x + reach * math.sin(shot.angle), y - reach * math.cos(shot.angle))
    ui.image(_socket(unit), x, y)
    if loaded:
        ui.image(_power_ring(step, color, unit), x, y)
        if ball_size:
            ui.image(_loaded_token(ui, layout, loaded.number).varied(ball_size), x, y)


def _loaded_token(ui: Ui, layout: Layout, number: int) -> Sprite:
    return token(number, (21.5 + number) * layout.zoom, ui.scale)


def draw_drag(ui: Ui, layout: Layout, drag: Drag, *, armed: bool) -> None:
    """Draws a cross where the drag began, and a row of dots from there toward the finger."""
    x, y = drag.start
    finger_x, finger_y = drag.at
    covered = Box.around((x + finger_x) / 2, (y + finger_y) / 2, abs(x - finger_x), abs(y - finger_y))
    if covered.inset(-DEAD_ZONE).overlaps(layout.strip):
        ui.plate(_DRAG_PAD, layout.strip)
    if armed:
        length = math.dist(drag.start, drag.at)
        across, down = (finger_x - x) / length, (finger_y - y) / length
        for along in range(round(DEAD_ZONE) + 12, round(min(length, FULL_DRAG)), 10):
            ui.image(_dot(TEAL.muted, 2.4, ui.scale), x + across * along, y + down * along)
    # On the launcher, the cross would hide which ball is about to be shot.
    if not (armed and layout.launcher.contains(x, y)):
        ui.image(_cancel_spot(armed, ui.scale), x, y)


def draw_lesson(ui: Ui, layout: Layout, age: float, *, racked: bool) -> None:
    """Draws the lesson for a player who has never shot: a ghost finger and a bubble of words.

    A `racked` table has room only for the words, just above the line.
    """
    x, y = layout.on_screen(*LESSON_START)
    if ui.hands.device == "touch" and not racked:
        _draw_ghost_finger(ui, x, y, age)
    width = min(250, layout.felt.width - 12)
    if racked:
        bubble = Box.around(layout.felt.cx, y - 14, width, 48)
    else:
        bubble = Box.around(layout.felt.cx, y - 112, width, 58)
    ui.plate(_LESSON_BUBBLE, bubble)
    how = hints.first_shot(ui.hands)
    goal = _("Equal balls merge")
    room = clamp(least_width(how, TextStyle(15)), bubble.width - 20, bubble.width - 8)
    ui.label(how, bubble.cx, bubble.cy - 10, TextStyle(15), fit=room)
    ui.label(goal, bubble.cx, bubble.cy + 11, TextStyle(14, YELLOW), fit=room)
    ui.describe(join_sentences(as_sentence(how), as_sentence(goal)), bubble)


def _draw_ghost_finger(ui: Ui, x: float, y: float, age: float) -> None:
    """Draws a finger that drags up from (x, y) twice, and then holds still so that the screen can rest."""
    done = ui.calm or age >= LESSON_SECONDS
    share = 1.0 if done else ease_in_out(age % _SWIPE_SECONDS / (0.75 * _SWIPE_SECONDS))
    for along in range(0, round(LESSON_DRAG * share), 10):
        ui.image(_dot(TEAL.muted, 2.4, ui.scale), x, y - along)
    ui.image(ghost_finger(ui.scale), x, y - LESSON_DRAG * share)


@cached(1)
def _hint_arrow(angle: float, unit: float) -> Sprite:
    # Points are complex numbers, from the arrow's middle with y down.
    outline = (-10 + 46j, -13 - 16j, -26 - 16j, -50j, 26 - 16j, 13 - 16j, 10 + 46j)
    points = [corner * cmath.rect(1, angle) + complex(55, 55) for corner in outline]
    drawing = Drawing(110, 110, unit)
    drawing.polygon([(point.real, point.imag) for point in points], YELLOW, stroke=INK, width=3)
    return drawing.sprite()


@cached(8)
def _dot(color: str, radius: float, unit: float) -> Sprite:
    return Drawing(10, 10, unit).circle((5, 5), radius, color, stroke=INK, width=radius * 0.36).sprite()


@cached(10)
def _ghost_ball(radius: float, color: str, ticked: bool, unit: float) -> Sprite:
    """A dashed ring, for where the dotted line ends."""
    middle = radius + 1
    ring = radius - 1
    drawing = Drawing(2 * middle, 2 * middle, unit)
    drawing.circle((middle, middle), ring, alpha(color, 0.18))
    dashes = round(ring * 0.66)
    for index in range(dashes):
        angles = [math.tau * (index + part) / dashes for part in (0, 0.25, 0.5)]
        points = [(middle + ring * math.cos(angle), middle + ring * math.sin(angle)) for angle in angles]
        drawing.path(through(points), stroke=color, width=2.1)
    if ticked:
        tick = f"M{middle - 9} {middle}l6.5 7l12 -14"
        drawing.path(tick, stroke=INK, width=7)
        drawing.path(tick, stroke=color, width=4)
    return drawing.sprite()


def _power_arc(share: float) -> str:
    """Path data for the first `share` of the ring round the launcher."""
    middle = LAUNCHER_RADIUS
    radius = LAUNCHER_RADIUS - 5.2
    angles = [_RING_SWEEP * (share * index / 40 - 0.5) for index in range(41)]
    return through((middle + radius * math.sin(angle), middle - radius * math.cos(angle)) for angle in angles)


@cached(1)
def _socket(unit: float) -> Sprite:
    """The empty launcher."""
    centre = (LAUNCHER_RADIUS, LAUNCHER_RADIUS)
    drawing = Drawing(2 * LAUNCHER_RADIUS, 2 * LAUNCHER_RADIUS, unit)
    drawing.circle(centre, LAUNCHER_RADIUS - 0.5, INK)
    drawing.circle(centre, 27.5, "#262433")
    drawing.path(_power_arc(1), stroke="#4a4857", width=5)
    return drawing.sprite()


@cached(2 * POWER_STEPS + 2)
def _power_ring(step: int, color: str, unit: float) -> Sprite:
    drawing = Drawing(2 * LAUNCHER_RADIUS, 2 * LAUNCHER_RADIUS, unit)
    drawing.path(_power_arc((step + 1) / (POWER_STEPS + 1)), stroke=color, width=5)
    return drawing.sprite()


@cached(POWER_STEPS)
def _pointer(color: str, unit: float) -> Sprite:
    return Drawing(24, 24, unit).path("M12 3L20.5 17H3.5Z", color, stroke=INK, width=2.4).sprite()


@cached(2)
def _cancel_spot(armed: bool, scale: float) -> Sprite:
    """The cross where a drag began: small while the drag is `armed`, and large and red while it cancels."""
    drawing = Drawing(56, 56, scale)
    if armed:
        drawing.circle((28, 28), DEAD_ZONE + 1, alpha(INK, 0.7), stroke=IVORY, width=1.6)
        drawing.path("M24 24l8 8m0 -8l-8 8", stroke=IVORY, width=2.2)
    else:
        drawing.circle((28, 28), 25, RED, stroke=INK, width=3)
        drawing.path("M19 19l18 18m0 -18l-18 18", stroke=INK, width=4.5)
    return drawing.sprite()
