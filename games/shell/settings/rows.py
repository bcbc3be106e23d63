"""The blocks that Settings is made of: headings, notes, switches, volumes and cards of buttons."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine.save.settings import FULL_VOLUME
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, switch
from games.engine.ui.frame import LEFT, RIGHT, Slider, Ui
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import (
    CYAN,
    CYAN_BUTTON,
    GHOST_BUTTON,
    GOLD,
    TOUCH_TARGET,
    WARNING,
    ButtonStyle,
    Palette,
    Plate,
    TextStyle,
)
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Overlay, Padded, Plated, Row
from games.shell.dialogs.contents import Buttons, Custom, DialogButton, Space, Text

GAP = 6
DANGER_BUTTON = ButtonStyle(Plate("#4a1830", "#3a1228", 14, "#ff667e80"), WARNING)
_CHOSEN_BUTTON = ButtonStyle(CYAN_BUTTON.plate._replace(radius=14, lip=None, lip_depth=0), CYAN_BUTTON.text)
_TITLE = TextStyle(15)
_SMALL = TextStyle(12, weight=700)
_KNOB = Plate("#ffffff", "#dfe6f7", 99)
_KNOB_SIZE = 18


@dataclass(frozen=True)
class _VolumeWords:
    label: str
    figure: str
    down: str
    up: str


_VOLUME_WORDS = {
    "music": _VolumeWords(N_("Music"), N_("Music volume"), N_("Music down"), N_("Music up")),
    "effects": _VolumeWords(N_("Effects"), N_("Effects volume"), N_("Effects down"), N_("Effects up")),
}


def heading(words: str, palette: Palette) -> Block:
    return Custom(22, _draw_heading, words, palette)


def note(words: str, palette: Palette) -> Block:
    return Text(words, _SMALL.colored(palette.muted), across=8, down=2)


def switch_row(action: str, label: str, detail: str, palette: Palette, *, on: bool) -> Block:
    """Returns a tile that turns a switch wherever it is pressed. Its height follows the `detail`."""
    words = Column([Space(30), Text(detail, _SMALL.colored(palette.muted)), Space(10)])
    beside_the_switch = Row([Cell(Space(), 14), words, Cell(Space(), 74)])
    return Overlay([Custom(0, _draw_switch_tile, action, label, palette, on=on), beside_the_switch])


def link_row(action: str, icon: str, label: str, value: str, palette: Palette) -> Block:
    """Returns a tile that shows a value, and opens the page on which it is chosen."""
    return Custom(48, _draw_link, action, icon=icon, label=label, value=value, palette=palette)


def volume_row(field: str, level: int, palette: Palette, *, announced: bool) -> Block:
    return Custom(58, _draw_volume, field, level, palette, announced=announced)


def button_card(
    title: str,
    details: Sequence[str],
    buttons: Sequence[DialogButton],
    palette: Palette,
    *,
    urgent: bool = False,
) -> Block:
    """Returns a card with a title, a paragraph for each of the `details`, and a line of buttons."""
    plate = palette.tile()._replace(edge=GOLD) if urgent else palette.tile()
    style = _SMALL.colored(GOLD if urgent else palette.muted)
    paragraphs = Column([Text(detail, style) for detail in details], gap=GAP)
    words = Column([Text(title, _TITLE, height=20), paragraphs], gap=1)
    line = Buttons(buttons, height=TOUCH_TARGET, gap=GAP)
    return Plated(Column([Space(2), Padded(words, across=7), Space(9), line]), plate, across=7, down=7)


def card_button(
    action: str, label: str, style: ButtonStyle = GHOST_BUTTON, name: str | None = None
) -> DialogButton:
    return DialogButton(action, label, style, size=15, name=name)


def choice_button(action: str, label: str, name: str, *, chosen: bool) -> DialogButton:
    """Returns one of several buttons, of which the `chosen` one is ticked."""
    if chosen:
        return DialogButton(action, label, _CHOSEN_BUTTON, size=15, icon="check", name=name, switched_on=True)
    return DialogButton(action, label, size=15, name=name, switched_on=False)


@view
def _draw_heading(ui: Ui, box: Box, words: str, palette: Palette) -> None:
    ui.describe(words, box, "heading")
    ui.label(words.upper(), box.x + 8, box.cy + 3, TextStyle(12, palette.muted, tracking=1), LEFT)


def _draw_tile(ui: Ui, box: Box, state: str, palette: Palette) -> None:
    plate = palette.tile()
    if state != "idle":
        plate = plate._replace(edge=palette.muted)
    ui.plate(plate, box)


@view
def _draw_switch_tile(ui: Ui, box: Box, action: str, label: str, palette: Palette, *, on: bool) -> None:
    _draw_tile(ui, box, ui.control(action, label, box, switched_on=on), palette)
    ui.label(label, box.x + 14, box.y + 19, _TITLE, LEFT)
    switch(ui, Box(box.right - 62, box.cy - 15, 52, 30), on=on)


@view
def _draw_link(ui: Ui, box: Box, action: str, *, icon: str, label: str, value: str, palette: Palette) -> None:
    _draw_tile(ui, box, ui.control(action, label, box), palette)
    ui.icon(icon, box.x + 25, box.cy, 22, CYAN)
    label_width = ui.label(label, box.x + 44, box.cy, _TITLE, LEFT)
    ui.label(
        value, box.right - 14, box.cy, TextStyle(14, palette.muted), RIGHT, fit=box.width - label_width - 68
    )


@view
def _draw_volume(ui: Ui, box: Box, field: str, level: int, palette: Palette, *, announced: bool) -> None:
    words = _VOLUME_WORDS[field]
    ui.plate(palette.tile(), box)
    steppers, info = box.inset(7).cut_right(2 * TOUCH_TARGET + GAP, 14)
    label_width = ui.label(_(words.label), info.x + 7, info.cy - 9, _TITLE, LEFT)
    amount = _("{percent}%", percent=round(100 * level / FULL_VOLUME)) if level else _("Off")
    ui.label(amount, info.x + label_width + 15, info.cy - 8, TextStyle(13, palette.muted, 800), LEFT)
    ui.figure(words.figure, amount, info)
    if announced:
        ui.announce(f"{_(words.label)} {amount}")
    _draw_slider(ui, box, Box(info.x + 7, info.cy + 8, info.width - 7, 7), field, level)
    down, up = steppers.grid(2, gap=GAP)
    for place, name, icon, step in ((down, words.down, "minus", -1), (up, words.up, "plus", 1)):
        action = f"step_volume:{field}:{step}"
        allowed = 0 <= level + step <= FULL_VOLUME
        button(ui, action, "", place, GHOST_BUTTON, icon=icon, name=_(name), enabled=allowed, sound=None)


def _draw_slider(ui: Ui, tile: Box, bar: Box, field: str, level: int) -> None:
    """Draws a volume's bar. It takes touches from the knob's top down, so the words above it take none."""
    share = level / FULL_VOLUME
    progress_bar(ui, bar, share, CYAN, "#ffffff24")
    track = bar.inset(_KNOB_SIZE / 2 - 2, 0)
    knob = Box.around(track.x + track.width * share, bar.cy, _KNOB_SIZE, _KNOB_SIZE)
    ui.plate(_KNOB, knob)
    area = Box(tile.x, knob.y, bar.right + 7 - tile.x, tile.bottom - knob.y)
    ui.sliders.append(Slider(area, track, f"volume:{field}", FULL_VOLUME))
