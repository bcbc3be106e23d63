"""The Shop Window's baked pictures: the cards, the tiles and the shopfront."""

import pygame

from games.engine.render.cache import cached
from games.engine.render.glows import add_glow
from games.engine.render.sprite import Point, Sprite, blank
from games.engine.render.vector import Drawing, rounded_rect, vertical
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT
from games.engine.ui.lettering.typesetting import least_width, text_width
from games.engine.ui.theme import TextStyle
from games.vault.rules.catalog import BY_ID, COMMON
from games.vault.view.art.canvas import RADIUS, Canvas, card_ground
from games.vault.view.styles import CARD_STYLES
from games.vault.window.rules.kinds import Kind
from games.vault.window.rules.scoring import RULES
from games.vault.window.view.emblems import EMBLEM, KIND_STYLES, emblem, kind_style
from games.vault.window.view.words import name_of

_KIND_LINE = 11  # from a card's foot up to the middle of its kind's name


def size_of(box: Box) -> Point:
    return round(box.width), round(box.height)


@cached(9)
def card(emoji: str, size: Point, scale: float) -> Sprite:
    """An emoji of the open pack, over its name and kind."""
    width, height = size
    large = height > 140
    words = 52 if large else 38
    canvas = _canvas(emoji, size, scale, foot=words)
    name_y = height - (38 if large else 29)
    canvas.name(name_of(emoji), (width / 2, name_y), TextStyle(17 if large else 13.5), width - 8)
    _write_kind(canvas, RULES[emoji].kind, size, large=large)
    return canvas.sprite()


@cached(20)
def tile(emoji: str, size: Point, scale: float) -> Sprite:
    """An emoji in the window, over its kind."""
    large = size[1] > 120
    canvas = _canvas(emoji, size, scale, foot=28 if large else 18)
    _write_kind(canvas, RULES[emoji].kind, size, large=large)
    return canvas.sprite()


@cached(9)
def next_card(emoji: str, size: Point, scale: float) -> Sprite:
    """An emoji of the next pack, with its kind's emblem in a corner."""
    width, height = size
    canvas = _canvas(emoji, size, scale, foot=0)
    corner = (width - 9, height - 9)
    canvas.stamp(Drawing(18, 18, scale).circle((9, 9), 9, "#110a2e").sprite(), *corner)
    canvas.stamp(emblem(RULES[emoji].kind, 12, scale), *corner)
    return canvas.sprite()


@cached(4)
def free_place(size: Point, scale: float, *, lit: bool) -> Sprite:
    """An empty place's outline, which is `lit` while an emoji is waiting for it."""
    width, height = size
    outline = rounded_rect((1, 1, width - 2, height - 2), RADIUS)
    drawing = Drawing(width, height, scale).path(outline, "#4a2f9666" if lit else "#0b062466")
    return drawing.path(outline, None, "#ffe9a0b3" if lit else "#c9a8ff40", 1.5).sprite()


@cached(1)
def shopfront(size: Point, awning_height: float, sill_height: float, scale: float) -> Sprite:
    """The lit glass in its gilt frame, between a striped awning and the sill."""
    width, height = size
    glass = (5, awning_height / 2, width - 10, height - awning_height / 2 - sill_height / 2)
    light = Drawing(width - 12, glass[3], 1 / 4)
    light.rect((-8, -8, width + 8, height + 8), 0, vertical(0, height, "#3b1f7e", "#1c1048", "#170d3a"))
    for lamp in (1, 3, 5):
        add_glow(light, (width * lamp / 6, 0), width * 0.3, "#ffd9a052", 2.4)
    image = blank(width * scale, height * scale)
    pane = pygame.transform.smoothscale(
        light.surface(), (round((width - 12) * scale), round(glass[3] * scale))
    )
    image.blit(pane, (round(6 * scale), round(glass[1] * scale)))
    drawing = Drawing(width, height, scale)
    drawing.rect(glass, 4, None, vertical(0, height, "#ffe9a0", "#d98f2b"), 3)
    sill = (0.5, height - sill_height, width - 1, sill_height - 0.5)
    drawing.rect(sill, 9, vertical(height - sill_height, height, "#43297f", "#241552"), "#c9a8ff66")
    _add_awning(drawing, width, awning_height)
    image.blit(drawing.surface())
    return Sprite(image).sealed()


def _add_awning(drawing: Drawing, width: float, height: float) -> None:
    stripes = 11
    stripe = width / stripes
    hem = height * 0.68
    slope = 9  # by which the top is narrower at each side
    top_stripe = (width - 2 * slope) / stripes
    for index in range(stripes):
        light, dark = ("#fff3d6", "#e8c9b8") if index % 2 else ("#ff6db6", "#cf1670")
        left = index * stripe
        top_left = slope + index * top_stripe
        drawing.path(
            f"M{top_left:.1f} 0h{top_stripe + 0.3:.1f}L{left + stripe + 0.3:.1f} {hem:.1f}H{left:.1f}Z",
            vertical(0, hem, dark, light),
        )
        scallop = f"M{left:.1f} {hem - 0.4:.1f}a{stripe / 2:.1f} {height - hem:.1f} 0 0 0 {stripe:.1f} 0Z"
        drawing.path(scallop, dark)


def _canvas(emoji: str, size: Point, scale: float, *, foot: float) -> Canvas:
    """A card in its kind's colours with the emoji on it, clear of the `foot` that its words take.

    An emoji rarer than Common has rays behind it, and a star of its rarity's colour.
    """
    width, height = size
    rarity = BY_ID[emoji].rarity
    style = KIND_STYLES[RULES[emoji].kind]._replace(rays=rarity is not COMMON)
    focus = (width / 2, (height - foot) / 2 + min(2, foot))
    canvas = Canvas(card_ground(style, size, focus, scale), size, scale)
    canvas.emoji(emoji, *focus, min((height - foot) * (0.9 if foot else 0.7), width * 0.7))
    if rarity is not COMMON and foot:
        canvas.icon("star", 13, 13, 15, CARD_STYLES[rarity].text)
    return canvas


def _write_kind(canvas: Canvas, kind: Kind, size: Point, *, large: bool) -> None:
    width, height = size
    name = _(kind.name)
    style = kind_style(kind, 14 if large else 12)
    y = height - (16 if large else _KIND_LINE)
    room = width - EMBLEM - 12
    if least_width(name, style) > room:  # the name needs the emblem's place too
        canvas.text(name, (width / 2, y), style, width - 6)
        return
    left = (width - EMBLEM - 4 - min(room, text_width(name, style))) / 2
    canvas.stamp(emblem(kind, style.size + 1, canvas.scale), left + EMBLEM / 2, y)
    canvas.text(name, (left + EMBLEM + 4, y), style, room, LEFT)
