"""The pictures of the Collection's and the Shop's tiles, and of the Shop's greeter."""

from collections.abc import Callable

import pygame

from games.engine.render.cache import cached
from games.engine.render.glows import add_glow, add_rays
from games.engine.render.sprite import Point, Sprite, silhouette
from games.engine.render.vector import Drawing, Linear, rounded_rect
from games.engine.text import N_, _, brief, number
from games.engine.ui.frame import LEFT
from games.engine.ui.plates import plate_sprite
from games.engine.ui.text import text_width, wrap
from games.engine.ui.theme import Plate, TextStyle
from games.vault.rules.catalog import Item, Rarity
from games.vault.view.art.canvas import RADIUS, Canvas, card_ground, round_off
from games.vault.view.reveal import OWNED
from games.vault.view.styles import CARD_STYLES, COIN_TEXT, DIM, PALE, card_style, emoji

COLLECTION_TILE_HEIGHT = 130
SHOP_TILE_HEIGHT = 178
GREETING = N_("Welcome to my shop!")
PATTER = N_("Sell your spare emojis for coins.")
UNKNOWN = N_("Unknown emoji")
NOT_OWNED = N_("Not owned yet")

EMOJI_Y, _NAME_Y, _RARITY_Y, _COUNT_Y = 37, 75, 93, 110
_EMOJI_SIZE = 52


@cached(28)
def held_tile(
    bake: Callable[[Item, int, bool, Point, float], Sprite],
    item: Item,
    count: int,
    foil: bool,
    size: Point,
    scale: float,
) -> Sprite:
    """One cache for both pages, as only one is open at a time."""
    return bake(item, count, foil, size, scale).sealed()


def collection_tile(item: Item, count: int, foil: bool, size: Point, scale: float) -> Sprite:
    canvas = _start(item, foil, size, scale)
    middle, room = size[0] / 2, size[0] - 8
    canvas.badge(_(item.rarity.label), (middle, _RARITY_Y + 2), CARD_STYLES[item.rarity].edge, room - 4)
    canvas.text(
        _(OWNED, count=brief(count, 100_000)), (middle, _COUNT_Y + 5), TextStyle(12, PALE, 800), room + 3
    )
    return canvas.sprite()


@cached(4)
def unknown_tile(size: Point, scale: float) -> Sprite:
    canvas = _start_empty(UNKNOWN, size, scale)
    canvas.text("—", (size[0] / 2, _RARITY_Y + 8), TextStyle(15, DIM), size[0])
    return canvas.sprite()


def shop_tile(item: Item, count: int, foil: bool, size: Point, scale: float) -> Sprite:
    return _priced(_start(item, foil, size, scale), item.rarity, count, size[0])


@cached(4)
def empty_shop_tile(rarity: Rarity, size: Point, scale: float) -> Sprite:
    return _priced(_start_empty(NOT_OWNED, size, scale), rarity, 0, size[0])


@cached(1)
def greeter(size: Point, scale: float) -> Sprite:
    width, height = size
    poop = (height * 0.54, height / 2)
    ramp = Linear((0, 0), (width, 0), ("#d24fa6", "#8f35b8", "#6234cc"))
    wash = Drawing(width, height, 0.5).rect((-4, -4, width + 8, height + 8), 0, ramp)
    add_glow(wash, poop, height * 0.8, "#ffb3d9b3")
    image = pygame.transform.smoothscale(wash.surface(), (round(width * scale), round(height * scale)))
    rays = Drawing(min(width, height * 1.6), height, scale)
    add_rays(rays, poop, height, "#ffffff47", 18)
    image.blit(rays.surface())
    round_off(image, 20, scale)
    canvas = Canvas(Sprite(image), size, scale)
    canvas.emoji("purple_poop", *poop, height * 0.78)

    left = height * 1.06
    bubble = min(width - left - 10, 300)
    patter = TextStyle(12.5, "#5b3f94", 700)
    lines = wrap(_(PATTER), patter, bubble - 22)
    tall = 44 + 15 * len(lines)
    top = (height - tall) / 2
    paper = Plate("#fff7fd", "#fff7fd", 16, lip="#2a0f5c59", lip_depth=3)
    canvas.stamp(plate_sprite(paper, bubble, tall + 3, scale), left + bubble / 2, height / 2 + 1.5)
    tail = Drawing(12, 18, scale).path("M11 1L2 9L11 17Z", "#fff7fd", "#fff7fd", 2)
    canvas.stamp(tail.sprite(), left - 2, height / 2)
    canvas.name(_(GREETING), (left + 12, top + 21), TextStyle(18, "#2c1266"), bubble - 22, LEFT)
    for index, line in enumerate(lines):
        canvas.text(line, (left + 12, top + 41 + 15 * index), patter, bubble - 22, LEFT)
    return canvas.sprite()


def _start(item: Item, foil: bool, size: Point, scale: float) -> Canvas:
    focus = (size[0] / 2, EMOJI_Y)
    canvas = Canvas(card_ground(card_style(item.rarity, foil=foil), size, focus, scale), size, scale)
    canvas.emoji(item.id, *focus, _EMOJI_SIZE)
    canvas.name(_(item.name), (focus[0], _NAME_Y), TextStyle(13.5), size[0] - 8)
    return canvas


def _start_empty(name: str, size: Point, scale: float) -> Canvas:
    canvas = Canvas(_empty_ground(size, scale), size, scale)
    canvas.name(_(name), (size[0] / 2, _NAME_Y), TextStyle(13, DIM), size[0] - 10)
    return canvas


@cached(4)
def _empty_ground(size: Point, scale: float) -> Sprite:
    image = plate_sprite(Plate("#110a2e80", "#110a2e80", RADIUS), *size, scale).image.copy()
    outline = rounded_rect((0.5, 0.5, size[0] - 1, size[1] - 1), RADIUS)
    image.blit(Drawing(*size, scale).path(outline, None, "#c9a8ff47", 1, (3, 4)).surface())
    mark = Sprite(silhouette(emoji("unknown", 46 * scale).image, "#8d8a9c8c"))
    mark.stamp(image, size[0] / 2 * scale, EMOJI_Y * scale)
    return Sprite(image)


def _priced(canvas: Canvas, rarity: Rarity, count: int, width: float) -> Sprite:
    price = number(rarity.price)
    price_style = TextStyle(12, COIN_TEXT if count else DIM)
    label_style = TextStyle(12, CARD_STYLES[rarity].text if count else DIM, 800)
    label_width, price_width = text_width(_(rarity.label), label_style), text_width(price, price_style) + 16
    label_width = min(label_width, width - price_width - 12)
    x = (width - label_width - 6 - price_width) / 2
    price_x = x + label_width + 6
    canvas.text(_(rarity.label), (x, _RARITY_Y), label_style, label_width, LEFT)
    canvas.icon("coin", price_x + 6.5, _RARITY_Y, 13)
    canvas.text(price, (price_x + 16, _RARITY_Y), price_style, width, LEFT)
    count_style = TextStyle(12, PALE if count else DIM, 800)
    canvas.text(_(OWNED, count=brief(count, 100_000)), (width / 2, _COUNT_Y), count_style, width - 5)
    return canvas.sprite()
