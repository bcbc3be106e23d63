"""Comball's colours and sounds, and the inked cream plates that its HUD is made of."""

from games.engine.ui.theme import ButtonStyle, Palette, Plate, TextStyle

INK = "#14121c"
CREAM = "#fff3d6"
IVORY = "#fffaf0"
BROWN = "#80521a"
YELLOW = "#ffcf24"
AMBER = "#ffb52e"
RED = "#ff5a5f"
LIME = "#86e04e"
CHALK = "#c9c3d6"
ICE = "#e4fff9"

BALL_COLORS = (
    *(YELLOW, "#2f7dff", "#f5413d", "#9a52f0", "#22bd62", "#a9622f", "#ff8a1f", "#34324a"),
    *("#ff5fae", "#17c3d6", "#9bd320"),
)
FIRST_STRIPED = 9
CLACKS = tuple(f"clack_{index}" for index in range(6))
MERGES = tuple(f"merge_{index}" for index in range(5))

TEAL = Palette("#12525c", "#0a3140", "#8ff0e2", "#bff5ea", "#06222d")


def _sticker(top: str, bottom: str) -> Plate:
    return Plate(top, bottom, 14, INK, 3, INK, 4)


STICKER = _sticker(CREAM, "#fbeac4")
CREAM_BUTTON = ButtonStyle(_sticker("#fff8e6", "#f6e0b0"), INK)
YELLOW_BUTTON = ButtonStyle(_sticker("#ffe36e", "#ffbf24"), INK)

CAPTION = TextStyle(12, BROWN, tracking=0.5)


def ball_color(number: int) -> str:
    return BALL_COLORS[min(number, len(BALL_COLORS)) - 1]
