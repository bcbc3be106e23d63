"""The kinds of row that Settings is made of."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from games.engine.save.settings import FULL_VOLUME, QUALITIES
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, switch
from games.engine.ui.frame import LEFT, Slider, Ui
from games.engine.ui.plates import Plate
from games.engine.ui.stats import progress_bar
from games.engine.ui.text import TextStyle, paragraph_height
from games.engine.ui.theme import CYAN, CYAN_BUTTON, GHOST_BUTTON, TOUCH_TARGET, ButtonStyle, Palette
from games.shell.services import Shell

GAP = 6
SMALL = TextStyle(12, weight=700)
_SWITCH_ROOM = 88
_KNOB, _KNOB_SIZE = Plate("#ffffff", "#dfe6f7", 99), 18
_CHOSEN = ButtonStyle(CYAN_BUTTON.plate._replace(radius=14, lip=None, lip_depth=0), CYAN_BUTTON.text)


class Row(Protocol):
    def height(self, width: float) -> float: ...

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None: ...


class Heading(NamedTuple):
    text: str

    def height(self, width: float) -> float:
        return 22

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        ui.describe(self.text, box, "heading")
        ui.label(self.text.upper(), box.x + 8, box.cy + 3, TextStyle(12, palette.muted, tracking=1), LEFT)


class Note(NamedTuple):
    text: str

    def height(self, width: float) -> float:
        return round(paragraph_height(self.text, SMALL, width - 16)) + 4

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        ui.paragraph(self.text, box.inset(8, 0), SMALL.colored(palette.muted), LEFT)


class Switch(NamedTuple):
    label: str
    detail: str
    is_on: Callable[[], bool]
    turn: Callable[[bool], None]

    def height(self, width: float) -> float:
        return round(40 + paragraph_height(self.detail, SMALL, width - _SWITCH_ROOM))

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        on = self.is_on()
        state = ui.control(self.label, box, partial(self.turn, not on), switched_on=on)
        detail = Box(box.x + 14, box.y + 30, box.width - _SWITCH_ROOM, box.height - 40)
        ui.describe(self.detail, detail)
        if ui.shows(box):
            card = palette.card(16)
            ui.plate(card if state == "idle" else card._replace(edge=palette.muted), box)
            ui.label(self.label, box.x + 14, box.y + 19, TextStyle(15), LEFT)
            ui.paragraph(self.detail, detail, SMALL.colored(palette.muted), LEFT, None)
            switch(ui, Box(box.right - 62, box.cy - 15, 52, 30), on)


class Volume:
    def __init__(self, shell: Shell, field: str, label: str) -> None:
        self._shell, self._field, self._label = shell, field, label
        self._turned = False

    def height(self, width: float) -> float:
        return 58

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        level: int = getattr(self._shell.settings, self._field)
        ui.plate(palette.card(16), box)
        steppers, info = box.inset(7).cut_right(2 * TOUCH_TARGET + GAP, 14)
        width = ui.label(self._label, info.x + 7, info.cy - 9, TextStyle(15), LEFT)
        amount = f"{level * 100 // FULL_VOLUME}%" if level else "Off"
        ui.label(amount, info.x + width + 15, info.cy - 8, TextStyle(13, palette.muted, 800), LEFT)
        ui.figure(f"{self._label} volume", amount, info)
        if self._turned:
            ui.announce(f"{self._label} {amount}")
        bar = Box(info.x + 7, info.cy + 8, info.width - 7, 7)
        progress_bar(ui, bar, level / FULL_VOLUME, CYAN, "#ffffff24")
        track = bar.inset(_KNOB_SIZE / 2 - 2, 0)
        ui.plate(
            _KNOB, Box.around(track.x + track.width * level / FULL_VOLUME, bar.cy, _KNOB_SIZE, _KNOB_SIZE)
        )
        ui.sliders.append(Slider(box._replace(width=bar.right + 7 - box.x), track, self._slide))
        steps = (("minus", "down", level - 1), ("plus", "up", level + 1))
        for place, (icon, word, wanted) in zip(steppers.grid(2, gap=GAP), steps, strict=True):
            turn, allowed = partial(self._turn, wanted), 0 <= wanted <= FULL_VOLUME
            button(
                ui, "", place, turn, GHOST_BUTTON, icon=icon, name=f"{self._label} {word}", enabled=allowed
            )

    def _slide(self, share: float) -> None:
        if (level := round(share * FULL_VOLUME)) != getattr(self._shell.settings, self._field):
            self._turn(level)
            self._shell.audio.play("tap")

    def _turn(self, level: int) -> None:
        self._turned = True
        setattr(self._shell.settings, self._field, level)
        self._shell.save_settings()


class PictureQuality(NamedTuple):
    shell: Shell
    detail: str = "Light is plainer, and easier on an old phone. Auto turns it down when play stutters."

    def height(self, width: float) -> float:
        return button_card_height(self.detail, width)

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        ui.plate(palette.card(16), box)
        places = draw_button_card(ui, box, "Picture quality", self.detail, palette.muted, len(QUALITIES))
        for place, quality in zip(places, QUALITIES, strict=True):
            label, chosen = quality.capitalize(), quality == self.shell.settings.quality
            button(
                ui,
                label,
                place,
                partial(self._choose, quality),
                _CHOSEN if chosen else GHOST_BUTTON,
                size=15,
                icon="check" if chosen else None,
                name=f"{label} quality",
                switched_on=chosen,
            )

    def _choose(self, quality: str) -> None:
        self.shell.settings.quality = quality
        self.shell.save_settings()


def button_card_height(detail: str, width: float) -> float:
    return round(46 + paragraph_height(detail, SMALL, width - 28) + TOUCH_TARGET)


def draw_button_card(ui: Ui, box: Box, title: str, detail: str, color: str, buttons: int) -> list[Box]:
    """Draws a title and its detail, and returns the places of the buttons beneath them."""
    ui.paragraph(title, Box(box.x + 14, box.y + 9, box.width - 28, 20), TextStyle(15), LEFT)
    words = Box(box.x + 14, box.y + 30, box.width - 28, box.height - 46 - TOUCH_TARGET)
    ui.paragraph(detail, words, SMALL.colored(color), LEFT)
    return box.inset(7).cut_bottom(TOUCH_TARGET)[0].grid(buttons, gap=GAP)
