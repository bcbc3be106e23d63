"""The tray at the foot of a hub's card, with a button for each of the game's modes."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.render.color import WHITE, alpha
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.flow import Span, row
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.lettering.typesetting import least_width, text_width, wrap
from games.engine.ui.theme import TOUCH_TARGET, Plate, TextStyle
from games.shell.manifest import Card

_WELL = Plate("#05051a66", "#05051a80", 20)
_SMALL = TextStyle(12, weight=800)
_LARGE = TextStyle(14)
_ICON = 17
_ICON_GAP = 6
_PADDING = 10


class ModeButton(NamedTuple):
    key: str
    title: str  # marked with `N_`
    icon: str
    under_way: bool
    last_played: bool


def draw_tray(ui: Ui, box: Box, game: str, modes: Sequence[ModeButton], style: Card) -> None:
    """Draws the modes in one row or, in a tray high enough for it, in two."""
    ui.plate(_WELL, box)
    lines = [modes]
    if box.height >= 2 * TOUCH_TARGET:
        half = len(modes) // 2
        lines = [modes[:half], modes[half:]]
    placed = [
        pair
        for line, place in zip(lines, box.grid(1, len(lines)), strict=True)
        for pair in zip(line, _cells(place, line), strict=True)
    ]
    # One form for the whole tray: the fullest that every title has room for.
    beside = all(_width_beside_icon(mode) <= cell.width for mode, cell in placed)
    beneath = all(text_width(_(mode.title), _SMALL) + 4 <= cell.width for mode, cell in placed)
    for mode, cell in placed:
        color = _draw_button(ui, cell, game, mode, style)
        if beside:
            _draw_beside_icon(ui, cell, mode, color)
        elif beneath:
            ui.icon(mode.icon, cell.cx, cell.cy - 8, _ICON, style.button.plate.top)
            ui.label(_(mode.title), cell.cx, cell.cy + 10, _SMALL.colored(color))
        else:
            _draw_title_alone(ui, cell, _(mode.title), color)


def _cells(box: Box, modes: Sequence[ModeButton]) -> list[Box]:
    """Each button's box. They are equal if the longest title allows."""
    titles = [_(mode.title) for mode in modes]
    widths = [text_width(title, _SMALL) + _PADDING for title in titles]
    if max(widths) * len(modes) <= box.width:
        return box.grid(len(modes))
    narrowest = [max(TOUCH_TARGET, _tightest_word(title) + 4) for title in titles]
    if sum(widths) > box.width:  # some titles take two lines, so each needs only its longest word
        widths = [max(TOUCH_TARGET, _widest_word(title) + _PADDING) for title in titles]
    if sum(narrowest) > box.width:
        spare = box.width - TOUCH_TARGET * len(modes)
        wanted = sum(narrowest) - TOUCH_TARGET * len(modes)
        narrowest = [TOUCH_TARGET + (width - TOUCH_TARGET) * spare / wanted for width in narrowest]
    return row(box, *(Span(least, ideal, grow=1) for least, ideal in zip(narrowest, widths, strict=True)))


def _widest_word(title: str) -> float:
    return max(text_width(word, _SMALL) for word in title.split())


def _tightest_word(title: str) -> float:
    """The width of the title's longest word, with its letters as close as they can be read."""
    return max(least_width(word, _SMALL) for word in title.split())


def _width_beside_icon(mode: ModeButton) -> float:
    return text_width(_(mode.title), _LARGE) + _ICON + _ICON_GAP + _PADDING


def _draw_button(ui: Ui, box: Box, game: str, mode: ModeButton, style: Card) -> str:
    """Makes the box a control, lights it if it is in use, and returns the colour for its title."""
    title = _(mode.title)
    name = _("Continue {title}", title=title) if mode.under_way else _("Play {title}", title=title)
    state = ui.control(f"open:{game}:{mode.key}", name, box)
    light = {"pressed": 0.24, "hover": 0.18}.get(state, 0.12 if mode.last_played else 0)
    if light:
        tint = alpha(WHITE, light)
        ui.plate(Plate(tint, tint, 18), box.inset(2))
    return WHITE if light else style.muted


def _draw_beside_icon(ui: Ui, box: Box, mode: ModeButton, color: str) -> None:
    title = _(mode.title)
    icon, words = row(box, _ICON, text_width(title, _LARGE), gap=_ICON_GAP)
    ui.icon(mode.icon, icon.cx, icon.cy, _ICON, color)
    ui.label(title, words.x, words.cy, _LARGE.colored(color), LEFT)


def _draw_title_alone(ui: Ui, box: Box, title: str, color: str) -> None:
    style = _SMALL.colored(color)
    if len(wrap(title, style, box.width - 4)) > 1:
        ui.paragraph(title, box.inset(2, 1), style, role=None)
    else:
        ui.label(title, box.cx, box.cy, style, CENTRE, fit=box.width - 2)
