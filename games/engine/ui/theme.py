"""Styles, as plain values that need no pygame, and those of them that more than one screen uses."""

from typing import NamedTuple

from games.engine.render.color import WHITE, alpha, mix

TOUCH_TARGET = 44

MINT = "#78f2a1"
GOLD = "#ffd45b"
CORAL = "#ff667e"
CYAN = "#5fd8ff"
WARNING = "#ffa9b6"  # coral, pale enough for small text


class Shadow(NamedTuple):
    color: str
    blur: float
    drop: float = 0.0


class Plate(NamedTuple):
    top: str
    bottom: str
    radius: float = 16
    edge: str | None = None
    edge_width: float = 1.0
    lip: str | None = None  # the side of a raised plate, seen below its face
    lip_depth: float = 0.0
    shine: float = 0.0  # opacity of the highlight along the top
    shadow: Shadow | None = None
    fade: float | None = None  # how far down it reaches its bottom colour, if before its foot

    def margin(self) -> float:
        """How far the picture reaches beyond the plate on every side."""
        return self.shadow.blur + abs(self.shadow.drop) if self.shadow else 0.0


class TextStyle(NamedTuple):
    size: float
    color: str = "#ffffff"
    weight: int = 900  # 700, 800 or 900
    tracking: float = 0.0
    outline: float = 0.0
    ink: str | None = None  # colour of the outline and the drop
    drop: float = 0.0  # a hard shadow this far below

    def colored(self, color: str) -> "TextStyle":
        return self._replace(color=color)


class ButtonStyle(NamedTuple):
    plate: Plate
    text: str
    text_drop: str | None = None


def raised(top: str, bottom: str, lip: str, text: str, text_drop: str | None = None) -> ButtonStyle:
    shine = 0.3 if text_drop else 0.65
    return ButtonStyle(Plate(top, bottom, lip=lip, lip_depth=4, shine=shine), text, text_drop)


BLUE_BUTTON = raised("#386dea", "#2450d2", "#17308a", WHITE, "#16307f")
CYAN_BUTTON = raised("#8af0ff", "#2fb4f5", "#166fa8", "#06284a")
GOLD_BUTTON = raised("#ffe98f", "#ffb52e", "#b26a0c", "#452300")
MINT_BUTTON = raised("#b0ffcb", "#55dd8c", "#238a55", "#07361f")
PINK_BUTTON = raised("#ffb3d9", "#ff5fae", "#b02368", "#3d0822")
CORAL_BUTTON = raised("#ffa9b6", "#ff667e", "#a82a44", "#3d0612")
VIOLET_BUTTON = raised("#8552ee", "#5f30c4", "#3f1d94", WHITE, "#371783")
SUBDUED_BUTTON = raised("#2d3d63", "#212e4f", "#121b36", "#dbe6ff", "#121b36")
GHOST_BUTTON = ButtonStyle(Plate("#ffffff1f", "#ffffff12", 14, "#ffffff29"), WHITE)
DISABLED_BUTTON = ButtonStyle(
    Plate("#18233f", "#18233f", edge="#ffffff17", lip="#0d1429", lip_depth=4), "#8a9abe"
)


class Palette(NamedTuple):
    """The colours of a screen's panels and cards."""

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

    def tile(self, radius: float = 16) -> Plate:
        """A card that stands out from a solid panel."""
        top = mix(self.top, self.edge, 0.11)
        bottom = mix(self.top, self.edge, 0.06)
        return Plate(top, bottom, radius, alpha(self.edge, 0.2))


NAVY = Palette("#1b2d58", "#101c3c", "#9cc4ff", "#b4c6ea", "#09122b")
PLUM = Palette("#2c1b5e", "#190f3d", "#c9a8ff", "#c2b2ec", "#110a2e")
