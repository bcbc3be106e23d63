"""Figures: stat cards that count up, and progress bars."""

from functools import partial

from games.engine.render.color import alpha, mix
from games.engine.render.easing import clamp
from games.engine.ui.box import Box
from games.engine.ui.counter import Counter
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.plates import Plate
from games.engine.ui.text import TextStyle, text_width
from games.engine.ui.theme import Palette
from games.engine.ui.view import Replay


def short_number(value: int, style: TextStyle, width: float) -> str:
    """The number with separators, or as 1.2M where even the smallest type would not fit it."""
    text = f"{value:,}"
    if text_width(text, style._replace(size=13)) > width:
        for unit, suffix in ((10**15, "Q"), (10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K")):
            if value >= unit:
                return f"{value * 10 // unit / 10:g}{suffix}"
    return text


class StatCard:
    def __init__(
        self, label: str, icon: str, color: str, palette: Palette, plate: Plate | None = None
    ) -> None:
        self.label = label
        self._icon = icon
        self._color = color
        self._palette = palette
        self._plate = plate or palette.card()
        self._tiled = plate is None
        self._counter, self._replay = Counter(), Replay()

    def draw(
        self,
        ui: Ui,
        box: Box,
        value: int,
        *,
        out_of: int | None = None,
        accent: str | None = None,
        note: str = "",
    ) -> None:
        """`accent` lights the card up, with `note` at its right."""
        look = (box, value, self._counter.show(ui, value), out_of, accent, note)
        self._replay.draw(ui, look, partial(self._draw, ui, *look))

    def _draw(
        self, ui: Ui, box: Box, value: int, shown: int, out_of: int | None, accent: str | None, note: str
    ) -> None:
        ui.figure(self.label, value if out_of is None else f"{value} / {out_of}", box)
        plate = self._plate
        if accent:
            tint = mix(plate.top, accent, 0.14)
            plate = plate._replace(top=tint, bottom=tint, edge=alpha(accent, 0.8))
        ui.plate(plate, box)
        caption = TextStyle(12, self._palette.muted, 800)
        inner = self._draw_icon(ui, box, box.width - text_width(self.label, caption))
        ui.label(self.label, inner.x, box.cy - 10.5, caption, LEFT)
        style = TextStyle(21 if box.height >= 44 else 19, accent or "#ffffff")
        suffix = "" if out_of is None else f"/ {out_of}"
        room = inner.width - (text_width(suffix, caption) + 3 if suffix else 0)
        text = short_number(shown, style, room)
        width = ui.label(text, inner.x, box.cy + 7.5, style, LEFT, room)
        if suffix:
            ui.label(suffix, inner.x + width + 3, box.cy + 10, caption, LEFT)
        if accent and note and width + text_width(note, TextStyle(14)) + 8 < inner.width:
            ui.label(note, inner.right - 3, box.cy + 8, TextStyle(14, accent), RIGHT)

    def _draw_icon(self, ui: Ui, box: Box, spare: float) -> Box:
        """Draws the icon if the label leaves room for it, and returns the room for the text."""
        tile = min(30.0, box.height - 12, spare - 21)
        if tile < 18:
            return box.inset(min(10.0, spare / 2), 0)
        gap = min(9.0, (spare - tile) / 3)
        place = Box.around(box.x + gap + tile / 2, box.cy, tile, tile)
        if self._tiled:
            tint = alpha(self._color, 0.16)
            ui.plate(Plate(tint, tint, tile / 3), place)
        ui.icon(self._icon, place.cx, place.cy, tile * (0.6 if self._tiled else 0.84), self._color)
        return Box(place.right + gap, box.y, box.right - place.right - gap - 6, box.height)


def progress_bar(ui: Ui, box: Box, share: float, color: str, track: str = "#00000059") -> None:
    ui.plate(Plate(track, track, 99), box)
    if share > 0:
        width = round(box.height + (box.width - box.height) * clamp(share))
        ui.plate(Plate(color, color, 99), box._replace(width=width))
