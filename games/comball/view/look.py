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
    YELLOW,  # ball 1
    "#2f7dff",
    "#f5413d",
    "#9a52f0",
    "#22bd62",
    "#a9622f",
    "#ff8a1f",
    "#34324a",
    "#ff5fae",
    "#17c3d6",
    "#9bd320",  # ball 11
)
FIRST_STRIPED = 9
CLACKS = tuple(f"clack_{index}" for index in range(6))
MERGES = tuple(f"merge_{index}" for index in range(5))
PIECE_SOUNDS = ("cushion", "rail", "pillar", "bumper", "ice", "pocket")
# Each cloth's colour under the lamp, and at the table's edges.
CLOTHS = {
    "slate": ("#4b4f5c", "#33363f"),
    "green": ("#27694f", "#1a4738"),
    "blue": ("#34508a", "#23345c"),
    "plum": ("#563a7a", "#382652"),
    "teal": ("#27566b", "#1a3a4b"),
    "wine": ("#76303f", "#4d202d"),
}

TEAL = Palette(top="#12525c", bottom="#0a3140", edge="#8ff0e2", muted="#bff5ea", well="#06222d")


def _sticker(top: str, bottom: str) -> Plate:
    return Plate(top, bottom, radius=14, edge=INK, edge_width=3, lip=INK, lip_depth=4)


STICKER = _sticker(CREAM, "#fbeac4")
CREAM_BUTTON = ButtonStyle(_sticker("#fff8e6", "#f6e0b0"), INK)
YELLOW_BUTTON = ButtonStyle(_sticker("#ffe36e", "#ffbf24"), INK)
SPENT_BUTTON = ButtonStyle(_sticker("#17505c", "#124350"), "#a9cfd0")

CAPTION = TextStyle(12, BROWN, tracking=0.5)
DARK_CAPTION = TextStyle(12, "#5c3a10")  # for yellow plates
PALE_CAPTION = TextStyle(12, tracking=0.8)


def ball_color(number: int) -> str:
    return BALL_COLORS[min(number, len(BALL_COLORS)) - 1]
