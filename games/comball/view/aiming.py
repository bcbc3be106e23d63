"""Aiming, drawn: the launcher and its power ring, the dotted line, and the finger's way back to cancel."""

import math

from games.comball.rules.aim import DEAD_ZONE, FULL_DRAG, Aim
from games.comball.rules.physics.balls import LAUNCHER, Ball, Shot
from games.comball.rules.physics.guide import Guide
from games.comball.rules.player import Player
from games.comball.view import dates, hints, narration
from games.comball.view.art.ball_art import token
from games.comball.view.hud import beside_launcher
from games.comball.view.layout import LAUNCHER_RADIUS, Layout
from games.comball.view.look import CHALK, INK, IVORY, LIME, RED, TEAL, YELLOW
from games.engine.render.cache import cached
from games.engine.render.color import alpha, mix
from games.engine.render.easing import ease_in_out, overshoot, phase
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, through
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.layer import Drag
from games.engine.ui.plates import Plate
from games.engine.ui.pointers import ghost_finger
from games.engine.ui.text import TextStyle

DOT_SPACING = 12.0
FIRST_DOT = LAUNCHER_RADIUS + 16
POWER_STEPS = 20
_IDLE = "#8d90a0"
_RING_SWEEP = math.radians(300)
LOAD_SECONDS = 0.32
LESSON_SECONDS = 2.2
_SWIPE_SECONDS = LESSON_SECONDS / 2


class AimView:
    """Traces the dotted line again only when the aim or the table has changed."""

    def __init__(self) -> None:
        self._traced_for: object = None
        self._marks: list[tuple[Sprite, float, float]] = []
        self._prospect = self._aim_words = ""

    def draw(self, ui: Ui, layout: Layout, player: Player, aim: Aim, since_shot: float) -> None:
        game, loaded = player.game, player.game.loaded
        _draw_note(ui, beside_launcher(layout, LEFT), player, aim)
        if loaded and not aim.cancelling and (aim.changing or not game.rolling):
            wanted = (aim.shot, aim.changing, loaded.id, game.rolling and ui.time, ui)
            if wanted != self._traced_for and (guide := game.guide(aim.shot)):
                self._traced_for = wanted
                self._marks = _guide_marks(
                    guide, loaded, layout, ui.scale, bold=aim.changing, idle=game.rolling
                )
                # A sweeping aim would bury a screen reader in words, so they wait until it stops.
                if not aim.changing:
                    self._prospect, self._aim_words = (
                        narration.prospect(loaded, guide),
                        narration.aim(aim.shot),
                    )
            for mark in self._marks:
                ui.screen.draw(*mark)
        if not game.can_shoot:
            self._prospect = ""
        elif self._prospect:
            ui.announce(self._prospect)
            ui.describe(self._aim_words, layout.launcher)
        live = game.can_shoot and not aim.cancelling
        _draw_launcher(ui, layout, loaded, aim.shot, live=live, age=since_shot)


def _draw_note(ui: Ui, box: Box, player: Player, aim: Aim) -> None:
    game = player.game
    if aim.cancelling:
        ui.paragraph("LET GO\nTO CANCEL", box, TextStyle(14, "#ff9a9d"), role=None)
    elif aim.changing and game.rolling:
        ui.paragraph("STILL\nROLLING", box, TextStyle(14, CHALK), role=None)
    elif aim.changing:
        percent = round(aim.shot.power * POWER_STEPS) * 100 // POWER_STEPS
        ui.paragraph(f"POWER\n{percent}%", box, TextStyle(15, "#ffe36e"), role=None)
    else:
        count = f"SHOTS {game.shots:,}" if game.balls_left is None else f"{game.balls_left} LEFT"
        lines = (dates.tag(player), "" if player.counts(player.mode) else "PRACTICE", count)
        ui.paragraph("\n".join(filter(None, lines)), box, TextStyle(12, CHALK, tracking=0.8))


def _power_color(power: float) -> str:
    return mix(YELLOW, RED, (power - 0.5) * 2)


def _guide_marks(
    guide: Guide, loaded: Ball, layout: Layout, scale: float, *, bold: bool, idle: bool
) -> list[tuple[Sprite, float, float]]:
    """The dots and the ghost ball, placed in pixels. A match turns them green and ticks the ghost."""
    unit = layout.zoom * scale
    match = guide.target is not None and guide.target.number == loaded.number
    color = _IDLE if idle else LIME if match else IVORY
    dot = _dot(color, 3.8 if bold else 3.2, unit)
    marks = [
        (dot, point)
        for point in guide.dots(DOT_SPACING, FIRST_DOT)
        if math.dist(point, guide.ghost) > loaded.radius + 4
    ]
    marks.append((_ghost(loaded.radius, color, match, unit), guide.ghost))
    left, bottom = layout.felt.x * scale, layout.felt.bottom * scale
    return [(sprite, left + x * unit, bottom - y * unit) for sprite, (x, y) in marks]


def _draw_launcher(
    ui: Ui, layout: Layout, loaded: Ball | None, shot: Shot, *, live: bool, age: float
) -> None:
    """`age` is the time since the last ball left."""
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
        size = 1.0 if ui.calm else round(overshoot(phase(age, 0.08, LOAD_SECONDS)) * 10) / 10
        if size:
            ui.image(loaded_token(ui, layout, loaded.number).varied(size), x, y)


def loaded_token(ui: Ui, layout: Layout, number: int) -> Sprite:
    return token(number, (21.5 + number) * layout.zoom, ui.scale)


def draw_drag(ui: Ui, layout: Layout, drag: Drag, *, armed: bool) -> None:
    """A cross where the drag began, and a tether from it to the finger."""
    (x, y), length = drag.start, math.dist(drag.start, drag.at)
    if armed:
        across, down = (drag.at[0] - x) / length, (drag.at[1] - y) / length
        for along in range(round(DEAD_ZONE) + 12, round(min(length, FULL_DRAG)), 10):
            ui.image(_dot(TEAL.muted, 2.4, ui.scale), x + across * along, y + down * along)
    # On the launcher it would hide which ball is about to be shot.
    if not (armed and layout.launcher.contains(x, y)):
        ui.image(_cancel_spot(armed, ui.scale), x, y)


def draw_lesson(ui: Ui, layout: Layout, age: float) -> None:
    """A ghost finger drags twice, then holds still so that the table can rest."""
    done = ui.calm or age >= LESSON_SECONDS
    share = 1.0 if done else ease_in_out(age % _SWIPE_SECONDS / (0.75 * _SWIPE_SECONDS))
    x, y = layout.on_screen(268, 108)
    if ui.hands.device != "keys":
        for along in range(0, round(64 * share), 10):
            ui.image(_dot(TEAL.muted, 2.4, ui.scale), x, y - along)
        ui.image(ghost_finger(ui.scale), x, y - 64 * share)
    bubble = Box.around(layout.felt.cx, y - 112, min(250, layout.felt.width - 12), 58)
    ui.plate(Plate(INK, INK, 19, alpha(IVORY, 0.5), 1.5), bubble)
    how = hints.first_shot(ui.hands)
    ui.label(how, bubble.cx, bubble.cy - 10, TextStyle(15), fit=bubble.width - 20)
    ui.label("Equal balls merge", bubble.cx, bubble.cy + 11, TextStyle(14, YELLOW))
    ui.describe(f"{how}. Equal balls merge.", bubble)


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
        drawing.path(f"M{middle - 9} {middle}l6.5 7l12 -14", None, color, 4)
    return drawing.sprite()


def _arc(share: float) -> str:
    middle, radius = LAUNCHER_RADIUS, LAUNCHER_RADIUS - 5.2
    turns = (_RING_SWEEP * (share * index / 40 - 0.5) for index in range(41))
    return through((middle + radius * math.sin(turn), middle - radius * math.cos(turn)) for turn in turns)


@cached(1)
def _socket(unit: float) -> Sprite:
    centre = (LAUNCHER_RADIUS, LAUNCHER_RADIUS)
    drawing = Drawing(2 * LAUNCHER_RADIUS, 2 * LAUNCHER_RADIUS, unit).circle(
        centre, LAUNCHER_RADIUS - 0.5, INK
    )
    return drawing.circle(centre, 27.5, "#262433").path(_arc(1), None, "#4a4857", 5).sprite()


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
    return (
        drawing.circle((28, 28), 25, RED, INK, 3).path("M19 19l18 18m0 -18l-18 18", None, INK, 4.5).sprite()
    )
