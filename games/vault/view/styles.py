"""The colours of the rarities, and the emoji pictures."""

from typing import NamedTuple

from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite, blank, blurred, picture, silhouette
from games.engine.render.vector import Drawing
from games.engine.ui.theme import ButtonStyle, Plate
from games.vault.rules.catalog import COMMON, EXTREME, SECRET, SHOP_OWNER, Rarity

PINK = "#ff8cc6"
INK = "#170f38"
PALE = "#e9e4ff"
DIM = "#a79dd0"
COIN_TEXT = "#ffe28a"
FOIL_TEXT = "#aef6ff"
FOIL_COLORS = ("#5ff2ff", "#b18cff", "#ff7ad9", "#ffe27a", "#7dffb0", "#5ff2ff")
WANTED_COLOR = "#ffb070"

SPENT_BUTTON = ButtonStyle(Plate("#2a2150", "#241b47", edge="#ffffff14", lip="#160f33", lip_depth=4), DIM)

# These emoji are only an outline, and need a pale disc to be seen against.
_SEE_THROUGH = ("fade_away",)


class CardStyle(NamedTuple):
    """The colours and effects of a rarity's cards."""

    edge: str
    top: str
    bottom: str
    text: str
    vibration: tuple[int, ...] = (10,)
    pop_sound: str | None = None  # the sound of a box that holds nothing rarer
    glow: float = 0.0
    rays: bool = False
    foil: bool = False


# None is for the back of a card.
CARD_STYLES: dict[Rarity | None, CardStyle] = {
    None: CardStyle("#a488e8", "#35246f", "#1d1247", "#c2b2ec"),
    COMMON: CardStyle("#9fb2d0", "#3d4a70", "#222749", "#b9c9e4"),
    EXTREME: CardStyle(
        "#c08bff", "#6a2fc4", "#2e1666", "#d7b5ff", vibration=(20, 40, 30), pop_sound="ally", glow=0.6
    ),
    SECRET: CardStyle(
        "#ffd45b",
        "#a86c17",
        "#43263a",
        "#ffdd7a",
        vibration=(30, 40, 40, 40, 70),
        pop_sound="rare",
        glow=0.6,
        rays=True,
    ),
    SHOP_OWNER: CardStyle(
        PINK, "#e0509f", "#4d1450", "#ffb3d9", vibration=(90, 50, 60, 50, 60, 50, 180), glow=0.8, rays=True
    ),
}


def card_style(rarity: Rarity | None, *, foil: bool) -> CardStyle:
    return CARD_STYLES[rarity]._replace(foil=foil)


@cached(64)
def emoji(name: str, pixels: float) -> Sprite:
    plain = picture(f"emoji/{name}.png", round(pixels))
    if name not in _SEE_THROUGH:
        return plain
    middle = plain.width / 2
    image = Drawing(plain.width, plain.height).circle((middle, middle), middle * 0.8, "#fff3d6f2").surface()
    plain.stamp(image, middle, middle)
    return Sprite(image)


@cached(40)
def raised_emoji(name: str, pixels: int) -> Sprite:
    """An emoji's picture with a soft shadow beneath it."""
    plain = emoji(name, pixels)
    image = blank(pixels * 1.3, pixels * 1.3)
    middle = image.width / 2
    Sprite(silhouette(plain.image, "#0a04208c")).stamp(image, middle, middle + pixels * 0.05)
    image = blurred(image, pixels * 0.06)
    plain.stamp(image, middle, middle)
    return Sprite(image)
