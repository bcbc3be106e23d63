"""The figures around the table. Each takes a fuller or a barer form by the size of its box."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from games.comball.rules.deal import HIGHEST_DEALT
from games.comball.rules.live_table import Danger, LiveTable
from games.comball.rules.physics.balls import CROWDED, DANGER_Y, TOP_NUMBER, WIDTH
from games.comball.view.art.ball_art import token
from games.comball.view.art.table_art import danger_line
from games.comball.view.layout import Layout
from games.comball.view.look import (
    AMBER,
    CAPTION,
    INK,
    LIME,
    PALE_CAPTION,
    RED,
    STICKER,
    YELLOW,
)
from games.engine.render.cache import cached
from games.engine.render.color import WHITE, mix
from games.engine.render.easing import clamp
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import fits, text_sprite, text_width
from games.engine.ui.stats import short_number
from games.engine.ui.theme import WARNING, Plate, TextStyle
from games.engine.ui.view import view

_BEYOND = "#7c3446"  # the part of the meter where the line is live
_MARK = "#e0282e"
_ONE_ROW = 280  # the width in which eleven readable balls fit side by side
TO_BEAT = N_("To beat")
SHOT = N_("Shot")
_SHORT_FORMS = {TO_BEAT: N_("BEAT {score}"), SHOT: N_("SHOT {score}")}


class _Warning(NamedTuple):
    color: str
    live: bool  # whether a ball across the line would lose the game
    words: str


_WARNINGS = {
    Danger.CLEAR: _Warning(RED, live=False, words=N_("DANGER LINE")),
    Danger.CROWDED: _Warning(AMBER, live=True, words=N_("CROWDED!\nKEEP CLEAR")),
    Danger.CROSSED: _Warning(RED, live=True, words=N_("LINE\nCROSSED!")),
}


class _ScoreStyles(NamedTuple):
    caption_height: int
    outline: TextStyle
    still: TextStyle
    counting: TextStyle


class Figures(NamedTuple):
    """What the HUD shows, worked out when something happens rather than in every frame."""

    score: int
    next_number: int | None
    shots: int
    crowding: int  # per cent, rounded down so that 45 means crowded
    highest: int
    danger: Danger

    @classmethod
    def of(cls, game: LiveTable) -> "Figures":
        return cls(
            score=game.score,
            next_number=game.next_number,
            shots=game.shots,
            crowding=int(game.crowding * 100),
            highest=game.highest,
            danger=game.danger,
        )


class Record(NamedTuple):
    """The figure that stands beside the score, such as the best one."""

    label: str  # marked with `N_`
    value: int


@view
def draw(ui: Ui, layout: Layout, figures: Figures, record: Record, *, strip: bool) -> None:
    """Draws the usual HUD, but for the score, which counts up."""
    draw_figures(ui, layout, figures, record)
    _draw_record(ui, layout.best, record)
    if strip:
        _draw_strip(ui, layout.strip, figures.highest)
    _draw_danger(ui, layout, figures.danger)


@view
def draw_trigger(ui: Ui, layout: Layout, *, can_shoot: bool, rolling: bool) -> None:
    """Makes the launcher the Shoot button. While balls roll it is disabled, and hurries them."""
    ui.describe(_("Aim"), layout.launcher, role="arrows")
    ui.control(
        "shoot", _("Shoot"), layout.launcher, enabled=can_shoot, refuses=rolling, sound=None, playfield=True
    )


def draw_line(ui: Ui, layout: Layout, danger: Danger) -> None:
    line = danger_line(_WARNINGS[danger].live, layout.zoom * ui.scale)
    ui.image(line, *layout.on_screen(WIDTH / 2, DANGER_Y))


def pictures_ahead(ui: Ui, layout: Layout) -> Iterator[Sprite]:
    _x, _y, radius = _next_place(layout.next_ball)
    yield from (token(ball, radius, ui.scale) for ball in range(1, HIGHEST_DEALT + 1))
    styles = _score_styles(layout.score, "0")
    for style in (styles.outline, styles.still, styles.counting):
        yield from (text_sprite(digit, style, ui.scale, CENTRE) for digit in "0123456789")


def draw_figures(ui: Ui, layout: Layout, figures: Figures, record: Record) -> None:
    """Draws the next ball, the meter and the danger line, and mirrors every figure."""
    _draw_next(ui, layout.next_ball, figures.next_number)
    _draw_meter(ui, layout.meter, figures.crowding)
    ui.figure(N_("Score"), figures.score, layout.score)
    ui.figure(record.label, record.value, layout.best)
    ui.figure(N_("Next Ball"), figures.next_number or _("None"), layout.next_ball)
    ui.figure(N_("Crowding"), f"{figures.crowding}%", layout.meter)
    ui.figure(N_("Highest ball"), figures.highest, layout.strip)
    ui.figure(N_("Shots"), figures.shots, layout.beside_launcher(LEFT))
    draw_line(ui, layout, figures.danger)


def _draw_danger(ui: Ui, layout: Layout, danger: Danger) -> None:
    color = _WARNINGS[danger].color
    words = _(_WARNINGS[danger].words)
    box = layout.beside_launcher(RIGHT)
    if danger is Danger.CLEAR:
        ui.paragraph(words, box, TextStyle(12, WARNING, tracking=0.8 if box.width > 110 else 0))
    else:
        sign = Box.around(box.cx, box.cy, clamp(box.width - 2, 78, 104), 40)
        ui.plate(Plate(color, color, 10, INK, 2), sign)
        style = TextStyle(12, INK)
        room = sign.inset(2)
        shown = words if fits(words, style, room.width, room.height) else words.partition("\n")[0]
        ui.paragraph(shown, room, style)


@view
def draw_score(ui: Ui, layout: Layout, score: int, goal: int) -> None:
    """Draws the score digit by digit, so that a count-up renders no new text."""
    box = layout.score
    text = short_number(score, TextStyle(16), box.width * 0.7)
    caption, outline, still, counting = _score_styles(box, text)
    if caption:
        ui.label(_("SCORE"), box.cx, box.cy - still.size / 2 - 8, TextStyle(13, WHITE, tracking=1.4))
    face = still if score == goal else counting
    widths = [text_width(digit, face) + 1.2 for digit in text]
    for style in (outline, face):
        x = box.cx - sum(widths) / 2
        for digit, width in zip(text, widths, strict=True):
            ui.label(digit, x + width / 2, box.cy + caption / 2 - 2, style)
            x += width


def _score_styles(box: Box, text: str) -> _ScoreStyles:
    """The largest type in which the text fits the box."""
    caption = 20 if box.height >= 76 else 0
    size = min(round((box.height - caption) * 0.85), round(box.width * 0.3), 68)
    while size > 16 and text_width(text, TextStyle(size)) + size * 0.8 > box.width:
        size -= 2
    outline = TextStyle(size, INK, outline=round(size * 0.125), ink=INK, drop=round(size * 0.06))
    return _ScoreStyles(caption, outline, still=TextStyle(size), counting=TextStyle(size, YELLOW))


def _draw_record(ui: Ui, box: Box, record: Record) -> None:
    if box.height < 40:
        form = _SHORT_FORMS.get(record.label, N_("BEST {score}"))
        words = _(form, score=short_number(record.value, CAPTION, box.width - 40))
        ui.label(words, box.x, box.cy, PALE_CAPTION._replace(tracking=0), LEFT, fit=box.width)
        return
    ui.plate(STICKER, box)
    style = TextStyle(21 if box.width < 120 else 28, INK)
    ui.label(_(record.label).upper(), box.cx, box.cy - 17, CAPTION._replace(tracking=0), fit=box.width - 10)
    ui.label(short_number(record.value, style, box.width - 14), box.cx, box.cy + 6, style, fit=box.width - 14)


def _next_place(box: Box) -> tuple[float, float, float]:
    """The centre and radius of the next ball."""
    face = box._replace(height=box.height - STICKER.lip_depth)
    if box.height < 40:
        return box.right - 16, box.cy, 15.0
    if box.width <= 120:
        return face.cx, face.cy + 8, 22.0
    radius = min(36.0, face.height / 2 - 6)
    return min(face.cx + 52, face.right - radius - 8), face.cy, radius


def _draw_next(ui: Ui, box: Box, ball: int | None) -> None:
    x, y, radius = _next_place(box)
    if box.height < 40:
        ui.label(_("NEXT"), x - radius - 4, y, PALE_CAPTION._replace(tracking=0), RIGHT, fit=box.width - 35)
    else:
        ui.plate(STICKER, box)
        if box.width > 120:
            room = x - radius - box.x
            ui.label(_("NEXT BALL"), box.x + room / 2 + 2, y, CAPTION._replace(size=15), fit=room - 14)
        else:
            ui.label(_("NEXT BALL"), box.cx, box.y + 14, CAPTION._replace(tracking=0), fit=box.width - 10)
    if ball:
        ui.image(token(ball, radius, ui.scale), x, y)
    else:
        ui.label("—", x, y, TextStyle(18, WHITE if box.height < 40 else INK))


def _draw_meter(ui: Ui, box: Box, percent: int) -> None:
    crowded = percent >= CROWDED * 100
    word = _("CROWDED") if crowded else _("CROWDING")
    bar, words = box.cut_bottom(min(17, box.height - 16), 2)
    ui.label(word, words.x, words.cy, PALE_CAPTION, LEFT, fit=words.width - 40)
    ui.label(_("{percent}%", percent=percent), words.right - 2, words.cy, PALE_CAPTION, RIGHT)
    ui.image(_meter_track(bar.width, bar.height, ui.scale), bar.cx, bar.cy)
    if percent:
        inner = bar.inset(2.5)
        color = AMBER if crowded else LIME
        width = max(inner.height, inner.width * percent / 100)
        ui.plate(Plate(mix(color, WHITE, 0.35), color, 99), inner._replace(width=round(width)))
    ui.plate(Plate(INK, INK, 0), Box.around(_limit_x(bar), bar.cy, 2, bar.height - 2))


def _limit_x(bar: Box) -> float:
    """Where on the meter a table becomes crowded."""
    return bar.x + 2.5 + (bar.width - 5) * CROWDED


@cached(2)
def _meter_track(width: float, height: float, scale: float) -> Sprite:
    bar = Box(0, 0, width, height)
    limit = _limit_x(bar)
    inner = bar.inset(2.5)
    drawing = Drawing(width, height, scale).rect(bar, 99, INK).rect(inner, 99, "#0d3443")
    end = Box(limit, inner.y, inner.right - limit, inner.height)
    return drawing.rect(end, 99, _BEYOND).rect(end._replace(width=end.width / 2), 0, _BEYOND).sprite()


def _draw_strip(ui: Ui, box: Box, highest: int) -> None:
    """Draws the eleven balls in order, with a mark on the highest that has been made."""
    ui.plate(STICKER, box)
    row = box._replace(height=box.height - STICKER.lip_depth).inset(7, 3)
    # The caption gives way where it would squeeze a zigzag's balls over each other.
    captioned = box.height >= (64 if row.width >= _ONE_ROW else 80)
    if captioned:
        words, row = row.cut_top(20)
        row = row._replace(height=row.height - 6)
        goal = _("MERGE 1 TO 11")
        reached = _("HIGHEST: {ball}", ball=highest or "—")
        width = ui.label(reached, words.right - 5, words.cy + 1, CAPTION, RIGHT, fit=words.width - 10)
        if text_width(goal, CAPTION) + width + 20 < words.width:
            ui.label(goal, words.x + 5, words.cy + 1, CAPTION, LEFT)
    # Where eleven readable balls do not fit in a row, they zigzag like a rack.
    radius = min(16.0, row.width / TOP_NUMBER / 2 - 1.2, row.height / 2 - 1)
    racked = min(row.height * 0.29, row.width / 14)
    if radius < 11.5 or racked > radius:
        radius = max(11.0, racked)
    pitch = (row.width - 2 * radius) / (TOP_NUMBER - 1)
    stagger = min(math.sqrt(max(0.0, (2 * radius + 0.5) ** 2 - pitch**2)), row.height - 2 * radius)
    for ball in range(1, TOP_NUMBER + 1):
        x, y = row.x + radius + pitch * (ball - 1), row.cy + stagger * (0.5 - ball % 2)
        ui.image(token(ball, radius, ui.scale), x, y)
    if highest:
        x, y = row.x + radius + pitch * (highest - 1), row.cy + stagger * (0.5 - highest % 2)
        if captioned and not stagger:
            ui.image(_pointer(ui.scale), x, y + radius + 4.5)
        else:
            ui.image(_highest_ring(radius, ui.scale), x, y)


@cached(1)
def _pointer(scale: float) -> Sprite:
    return Drawing(12, 6, scale).polygon([(0, 6), (6, 0), (12, 6)], _MARK).sprite()


@cached(2)
def _highest_ring(radius: float, scale: float) -> Sprite:
    middle = radius + 4
    drawing = Drawing(2 * middle, 2 * middle, scale)
    return drawing.circle((middle, middle), radius + 1, None, _MARK, 2.6).sprite()
