"""The kinds of row that Settings is made of. Each is a plain value."""

from typing import NamedTuple, Protocol

from games.engine.save.settings import FULL_VOLUME
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, switch
from games.engine.ui.frame import LEFT, RIGHT, Slider, Ui
from games.engine.ui.stats import progress_bar
from games.engine.ui.text import paragraph_height
from games.engine.ui.theme import (
    CYAN,
    CYAN_BUTTON,
    GHOST_BUTTON,
    GOLD,
    TOUCH_TARGET,
    ButtonStyle,
    Palette,
    Plate,
    TextStyle,
)

GAP = 6
_SMALL = TextStyle(12, weight=700)
_SWITCH_ROOM = 88
_KNOB, _KNOB_SIZE = Plate("#ffffff", "#dfe6f7", 99), 18
_CHOSEN = ButtonStyle(CYAN_BUTTON.plate._replace(radius=14, lip=None, lip_depth=0), CYAN_BUTTON.text)
_VOLUME_WORDS = {
    "music": (N_("Music"), N_("Music volume"), N_("Music down"), N_("Music up")),
    "effects": (N_("Effects"), N_("Effects volume"), N_("Effects down"), N_("Effects up")),
}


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
        return round(paragraph_height(self.text, _SMALL, width - 16)) + 4

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        ui.paragraph(self.text, box.inset(8, 0), _SMALL.colored(palette.muted), LEFT)


class Switch(NamedTuple):
    action: str
    label: str
    detail: str
    on: bool

    def height(self, width: float) -> float:
        return round(40 + paragraph_height(self.detail, _SMALL, width - _SWITCH_ROOM))

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        state, card = ui.control(self.action, self.label, box, switched_on=self.on), palette.tile()
        ui.plate(card if state == "idle" else card._replace(edge=palette.muted), box)
        ui.label(self.label, box.x + 14, box.y + 19, TextStyle(15), LEFT)
        detail = Box(box.x + 14, box.y + 30, box.width - _SWITCH_ROOM, box.height - 40)
        ui.paragraph(self.detail, detail, _SMALL.colored(palette.muted), LEFT)
        switch(ui, Box(box.right - 62, box.cy - 15, 52, 30), self.on)


class Link(NamedTuple):
    """Opens a page on which its value is chosen."""

    action: str
    icon: str
    label: str
    value: str

    def height(self, width: float) -> float:
        return 48

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        state, card = ui.control(self.action, self.label, box), palette.tile()
        ui.plate(card if state == "idle" else card._replace(edge=palette.muted), box)
        ui.icon(self.icon, box.x + 25, box.cy, 22, CYAN)
        width = ui.label(self.label, box.x + 44, box.cy, TextStyle(15), LEFT)
        ui.label(
            self.value, box.right - 14, box.cy, TextStyle(14, palette.muted), RIGHT, box.width - width - 68
        )


class Volume(NamedTuple):
    field: str
    level: int
    turned: bool

    def height(self, width: float) -> float:
        return 58

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        (label, figure, *names), share = _VOLUME_WORDS[self.field], self.level / FULL_VOLUME
        ui.plate(palette.tile(), box)
        steppers, info = box.inset(7).cut_right(2 * TOUCH_TARGET + GAP, 14)
        width = ui.label(_(label), info.x + 7, info.cy - 9, TextStyle(15), LEFT)
        amount = _("{percent}%", percent=round(100 * share)) if share else _("Off")
        ui.label(amount, info.x + width + 15, info.cy - 8, TextStyle(13, palette.muted, 800), LEFT)
        ui.figure(figure, amount, info)
        if self.turned:
            ui.announce(f"{_(label)} {amount}")
        bar = Box(info.x + 7, info.cy + 8, info.width - 7, 7)
        progress_bar(ui, bar, share, CYAN, "#ffffff24")
        track = bar.inset(_KNOB_SIZE / 2 - 2, 0)
        ui.plate(_KNOB, Box.around(track.x + track.width * share, bar.cy, _KNOB_SIZE, _KNOB_SIZE))
        area = box._replace(width=bar.right + 7 - box.x)
        ui.sliders.append(Slider(area, track, f"volume:{self.field}", FULL_VOLUME))
        steps = zip(steppers.grid(2, gap=GAP), names, ("minus", "plus"), (-1, 1), strict=True)
        for place, name, icon, step in steps:
            action, allowed = f"step_volume:{self.field}:{step}", 0 <= self.level + step <= FULL_VOLUME
            button(ui, action, "", place, GHOST_BUTTON, icon=icon, name=_(name), enabled=allowed, sound=None)


class Choice(NamedTuple):
    action: str
    label: str
    style: ButtonStyle = GHOST_BUTTON
    name: str | None = None
    chosen: bool | None = None  # if it is one of several, of which one is always on


class Buttons(NamedTuple):
    title: str
    detail: str
    choices: tuple[Choice, ...]
    urgent: bool = False

    def height(self, width: float) -> float:
        return round(46 + paragraph_height(self.detail, _SMALL, width - 28) + TOUCH_TARGET)

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        ui.plate(palette.tile()._replace(edge=GOLD) if self.urgent else palette.tile(), box)
        ui.paragraph(self.title, Box(box.x + 14, box.y + 9, box.width - 28, 20), TextStyle(15), LEFT)
        words = Box(box.x + 14, box.y + 30, box.width - 28, box.height - 46 - TOUCH_TARGET)
        ui.paragraph(self.detail, words, _SMALL.colored(GOLD if self.urgent else palette.muted), LEFT)
        places = box.inset(7).cut_bottom(TOUCH_TARGET)[0].grid(len(self.choices), gap=GAP)
        for place, choice in zip(places, self.choices, strict=True):
            draw_choice(ui, choice, place)


def draw_choice(ui: Ui, choice: Choice, place: Box) -> None:
    action, label, style, name, chosen = choice
    style, icon = (_CHOSEN, "check") if chosen else (style, None)
    button(ui, action, label, place, style, size=15, icon=icon, name=name, switched_on=chosen)
