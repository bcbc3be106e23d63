"""Colours and styles that more than one screen uses."""

from typing import NamedTuple

from games.engine.render.color import WHITE, alpha
from games.engine.ui.plates import Plate, Shadow

TOUCH_TARGET = 44

MINT = "#78f2a1"
GOLD = "#ffd45b"
CORAL = "#ff667e"
CYAN = "#5fd8ff"
WARNING = "#ffa9b6"  # coral, pale enough for small text


class ButtonStyle(NamedTuple):
    plate: Plate
    text: str
    text_drop: str | None = None


def raised(top: str, bottom: str, lip: str, text: str, text_drop: str | None = None) -> ButtonStyle:
    shine = 0.3 if text_drop else 0.65
    return ButtonStyle(Plate(top, bottom, lip=lip, lip_depth=4, shine=shine), text, text_drop)


BLUE_BUTTON = raised("#3468e0", "#2a58db", "#1a3794", WHITE, "#16307f")
CYAN_BUTTON = raised("#8af0ff", "#2fb4f5", "#166fa8", "#06284a")
GOLD_BUTTON = raised("#ffe98f", "#ffb52e", "#b26a0c", "#452300")
MINT_BUTTON = raised("#b0ffcb", "#55dd8c", "#238a55", "#07361f")
PINK_BUTTON = raised("#ffb3d9", "#ff5fae", "#b02368", "#3d0822")
CORAL_BUTTON = raised("#ffa9b6", "#ff667e", "#a82a44", "#3d0612")
VIOLET_BUTTON = raised("#8552ee", "#5f30c4", "#3f1d94", WHITE, "#371783")
SUBDUED_BUTTON = raised("#2d3d63", "#212e4f", "#121b36", "#dbe6ff", "#121b36")
GHOST_BUTTON = ButtonStyle(Plate("#ffffff26", "#ffffff14", 14, "#ffffff38"), WHITE)
DISABLED_BUTTON = ButtonStyle(
    Plate("#18233f", "#18233f", edge="#ffffff17", lip="#0d1429", lip_depth=4), "#8a9abe"
)


class Palette(NamedTuple):
    """A screen's glass."""

    top: str
    bottom: str
    edge: str
    muted: str  # secondary text
    well: str  # cards sunk into the glass

    def glass(self, radius: float = 22) -> Plate:
        shadow = Shadow("#00000066", 18, 8)
        return Plate(
            alpha(self.top, 0.82), alpha(self.bottom, 0.82), radius, alpha(self.edge, 0.24), shadow=shadow
        )

    def solid(self, radius: float = 28) -> Plate:
        return Plate(self.top, self.bottom, radius, alpha(self.edge, 0.32), shine=0.08)

    def card(self, radius: float = 14) -> Plate:
        return Plate(alpha(self.well, 0.72), alpha(self.well, 0.72), radius, alpha(self.edge, 0.12))


NAVY = Palette("#1b2d58", "#101c3c", "#9cc4ff", "#b4c6ea", "#09122b")
PLUM = Palette("#2c1b5e", "#190f3d", "#c9a8ff", "#c2b2ec", "#110a2e")
