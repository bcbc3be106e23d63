"""The pictures of the Collection's and the Shop's tiles."""

from collections.abc import Callable
from typing import NamedTuple

from games.engine.render.cache import cached
from games.engine.render.sprite import Point, Sprite, silhouette
from games.engine.render.vector import Drawing, rounded_rect
from games.engine.text import N_, _, brief, number
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.frame import LEFT
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import Plate, TextStyle
from games.vault.rules.catalog import Item, Rarity
from games.vault.rules.progress import Progress
from games.vault.view.art.canvas import RADIUS, Canvas, card_ground
from games.vault.view.reveal import OWNED
from games.vault.view.styles import CARD_STYLES, COIN_TEXT, DIM, PALE, card_style, emoji

UNKNOWN = N_("Unknown emoji")
NOT_OWNED = N_("Not owned yet")

# The middle of each line, from the tile's top.
EMOJI_Y = 37
_NAME_Y = 75
_RARITY_Y = 93
_COPIES_Y = 110

_EMOJI_SIZE = 52


class Holding(NamedTuple):
    """What the player has of one item."""

    item: Item
    copies: int
    foil: bool

    @classmethod
    def of(cls, progress: Progress, item: Item) -> "Holding":
        return cls(item, progress.owned(item), foil=item.id in progress.foils)


@cached(28)
def held_tile(
    bake: Callable[[Holding, Point, float], Sprite], holding: Holding, size: Point, scale: float
) -> Sprite:
    """The tile that `bake` makes. Both pages use this one cache, as only one is open at a time."""
    return bake(holding, size, scale).sealed()


def collection_tile(holding: Holding, size: Point, scale: float) -> Sprite:
    width, _height = size
    rarity = holding.item.rarity
    canvas = _named_canvas(holding, size, scale)
    canvas.badge(_(rarity.label), (width / 2, _RARITY_Y + 2), CARD_STYLES[rarity].edge, width - 12)
    canvas.text(_owned(holding.copies), (width / 2, _COPIES_Y + 5), TextStyle(12, PALE, 800), width - 5)
    return canvas.sprite()


@cached(4)
def empty_collection_tile(size: Point, scale: float) -> Sprite:
    width, _height = size
    canvas = _empty_canvas(UNKNOWN, size, scale)
    canvas.text("—", (width / 2, _RARITY_Y + 8), TextStyle(15, DIM), width)
    return canvas.sprite()


def shop_tile(holding: Holding, size: Point, scale: float) -> Sprite:
    width, _height = size
    canvas = _named_canvas(holding, size, scale)
    _write_price_and_copies(canvas, holding.item.rarity, holding.copies, width)
    return canvas.sprite()


@cached(4)
def empty_shop_tile(rarity: Rarity, size: Point, scale: float) -> Sprite:
    width, _height = size
    canvas = _empty_canvas(NOT_OWNED, size, scale)
    _write_price_and_copies(canvas, rarity, 0, width)
    return canvas.sprite()


def _named_canvas(holding: Holding, size: Point, scale: float) -> Canvas:
    """A tile in its rarity's colours, with the item's emoji and name."""
    width, _height = size
    item = holding.item
    focus = (width / 2, EMOJI_Y)
    canvas = Canvas(card_ground(card_style(item.rarity, foil=holding.foil), size, focus, scale), size, scale)
    canvas.emoji(item.id, *focus, _EMOJI_SIZE)
    canvas.name(_(item.name), (width / 2, _NAME_Y), TextStyle(13.5), width - 8)
    return canvas


def _empty_canvas(name: str, size: Point, scale: float) -> Canvas:
    """A dim tile with a question mark, for an item that is not held."""
    width, _height = size
    canvas = Canvas(_empty_ground(size, scale), size, scale)
    canvas.name(_(name), (width / 2, _NAME_Y), TextStyle(13, DIM), width - 10)
    return canvas


@cached(4)
def _empty_ground(size: Point, scale: float) -> Sprite:
    width, height = size
    image = plate_sprite(Plate("#110a2e80", "#110a2e80", RADIUS), width, height, scale).image.copy()
    outline = rounded_rect((0.5, 0.5, width - 1, height - 1), RADIUS)
    image.blit(Drawing(width, height, scale).path(outline, None, "#c9a8ff47", 1, (3, 4)).surface())
    mark = Sprite(silhouette(emoji("unknown", 46 * scale).image, "#8d8a9c8c"))
    mark.stamp(image, width / 2 * scale, EMOJI_Y * scale)
    return Sprite(image)


def _write_price_and_copies(canvas: Canvas, rarity: Rarity, copies: int, width: float) -> None:
    """Writes the rarity beside its price, and the copies under them. With no copy, all are dim."""
    label = _(rarity.label)
    price = number(rarity.price)
    label_style = TextStyle(12, CARD_STYLES[rarity].text if copies else DIM, 800)
    price_style = TextStyle(12, COIN_TEXT if copies else DIM)
    copies_style = TextStyle(12, PALE if copies else DIM, 800)
    price_width = text_width(price, price_style) + 16
    label_width = min(text_width(label, label_style), width - price_width - 12)
    label_x = (width - label_width - 6 - price_width) / 2
    price_x = label_x + label_width + 6
    canvas.text(label, (label_x, _RARITY_Y), label_style, label_width, LEFT)
    canvas.icon("coin", price_x + 6.5, _RARITY_Y, 13)
    canvas.text(price, (price_x + 16, _RARITY_Y), price_style, width, LEFT)
    canvas.text(_owned(copies), (width / 2, _COPIES_Y), copies_style, width - 5)


def _owned(copies: int) -> str:
    return _(OWNED, count=brief(copies, 100_000))
