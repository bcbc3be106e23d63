"""Figures: stat cards that count up, and progress bars."""

from typing import NamedTuple

from games.engine.render.color import alpha, mix
from games.engine.render.easing import clamp
from games.engine.text import _, brief, number
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import least_width, text_width
from games.engine.ui.theme import Palette, Plate, TextStyle
from games.engine.ui.view import view

# A number is shortened if it would need smaller type than this.
_SMALLEST_FULL_NUMBER = 13
# A card leaves this much room for any label, so that a row of cards agrees on whether it has icons.
_USUAL_LABEL_WIDTH = 72
_TALL_CARD = 44  # from this height, the number is in larger type
_SMALLEST_ICON_TILE = 18
_SUFFIX_GAP = 3
_NOTE_GAP = 8


def short_number(value: int, style: TextStyle, width: float) -> str:
    """The number with separators, or as 1.2M where even the smallest type would not fit it."""
    if text_width(number(value), style._replace(size=_SMALLEST_FULL_NUMBER)) <= width:
        return number(value)
    return brief(value, 0, terse=least_width(brief(value, 0), style) > width)


class Stat(NamedTuple):
    label: str  # in English, which is also its name in the mirror
    icon: str
    color: str
    palette: Palette
    plate: Plate | None = None
    out_of: int | None = None


def stat_card(ui: Ui, stat: Stat, box: Box, value: int, accent: str | None = None, *, note: str = "") -> None:
    """Draws a figure that counts up to a new value, and so cannot be part of a view.

    `accent` lights the card up, with `note` at its right.
    """
    _draw_card(ui, stat, box, value, ui.counted(stat.label, value), accent=accent, note=note)


@view
def _draw_card(
    ui: Ui, stat: Stat, box: Box, value: int, counted: int, *, accent: str | None, note: str
) -> None:
    """Draws a stat card that shows `counted`, on its way to `value`. A screen reader is given `value`."""
    suffix = f"/ {stat.out_of}" if stat.out_of else ""
    label = _(stat.label)
    ui.figure(stat.label, f"{value} {suffix}".strip(), box)
    plate = stat.plate or stat.palette.card()
    if accent:
        tint = mix(plate.top, accent, 0.14)
        plate = plate._replace(top=tint, bottom=tint, edge=alpha(accent, 0.8))
    ui.plate(plate, box)
    caption = TextStyle(12, stat.palette.muted, 800)
    usual_width = min(_USUAL_LABEL_WIDTH, box.width * 0.7)
    label_width = max(text_width(label, caption), usual_width)
    inner = _draw_icon(ui, stat, box, spare=box.width - label_width)
    ui.label(label, inner.x, box.cy - 10.5, caption, LEFT, fit=inner.width + 2)
    size = 21 if box.height >= _TALL_CARD else 19
    style = TextStyle(size, accent or "#ffffff")
    suffix_width = text_width(suffix, caption) + _SUFFIX_GAP if suffix else 0
    room = inner.width - suffix_width
    width = ui.label(short_number(counted, style, room), inner.x, box.cy + 7.5, style, LEFT, fit=room)
    if suffix:
        ui.label(suffix, inner.x + width + _SUFFIX_GAP, box.cy + 10, caption, LEFT)
    if accent and note and width + text_width(note, TextStyle(14)) + _NOTE_GAP < inner.width:
        ui.label(note, inner.right - 3, box.cy + 8, TextStyle(14, accent), RIGHT)


def _draw_icon(ui: Ui, stat: Stat, box: Box, spare: float) -> Box:
    """Draws the icon if the label leaves room for it, and returns the room for the text."""
    tile = min(30.0, box.height - 12, spare - 21)
    if tile < _SMALLEST_ICON_TILE:
        return box.inset(clamp(spare / 2, 3, 10), 0)
    gap = min(9.0, (spare - tile) / 3)
    place = Box.around(box.x + gap + tile / 2, box.cy, tile, tile)
    if not stat.plate:
        tint = alpha(stat.color, 0.16)
        ui.plate(Plate(tint, tint, tile / 3), place)
    ui.icon(stat.icon, place.cx, place.cy, tile * (0.84 if stat.plate else 0.6), stat.color)
    return Box(place.right + gap, box.y, box.right - place.right - gap - 6, box.height)


def progress_bar(ui: Ui, box: Box, share: float, color: str, track: str = "#00000059") -> None:
    ui.plate(Plate(track, track, 99), box)
    if share > 0:
        width = round(box.height + (box.width - box.height) * clamp(share))
        ui.plate(Plate(color, color, 99), box._replace(width=width))
