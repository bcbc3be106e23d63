"""A rare emoji held up large, in a burst of its rarity's light."""

import math
from collections.abc import Iterator

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.easing import bump, ease_out, overshoot
from games.engine.render.glows import add_glow, add_rays, sparkle
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, Radial
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.vault.rules.catalog import EXTREME, SECRET, Item, Rarity
from games.vault.view.styles import CARD_STYLES, emoji

RARITIES = (EXTREME, SECRET)  # those whose first copy gets a spotlight

_LARGEST_EMOJI = 190
_SPARKLES = 10
_GROWING_SECONDS = 0.35


def pictures_ahead(ui: Ui, area: Box) -> Iterator[Sprite]:
    return (_sunburst(rarity, _radius(area), ui.scale) for rarity in RARITIES)


def draw(ui: Ui, area: Box, item: Item, age: float) -> None:
    """Draws the item in the middle of the area. It springs up, unless motion is reduced."""
    ui.image(_sunburst(item.rarity, _radius(area), ui.scale), area.cx, area.cy)
    side = min(_LARGEST_EMOJI, area.height * 0.72)
    sprite = emoji(item.id, round(side * ui.scale))
    if ui.calm:
        ui.image(sprite, area.cx, area.cy)
        return
    if ui.decorated:
        reach = side * 0.78 * ease_out(age / 0.7)
        for index in range(_SPARKLES):
            angle = age * 0.9 + math.tau * index / _SPARKLES
            star = sparkle(
                2 * round(side * ui.scale * (0.05 if index % 2 else 0.03)), CARD_STYLES[item.rarity].edge
            )
            ui.image(star, area.cx + reach * math.cos(angle), area.cy + reach * 0.8 * math.sin(angle))
    sprite = sprite.varied(0.3 + 0.7 * overshoot(age / _GROWING_SECONDS))
    ui.image(sprite, area.cx, area.cy - 5 * bump(age % 1.1 / 1.1))


def _radius(area: Box) -> int:
    return round(min(area.width * 0.56, area.height * 1.15, 330))


@cached(len(RARITIES))
def _sunburst(rarity: Rarity, radius: int, scale: float) -> Sprite:
    """Rays over a dark veil, which hides the box. It is painted small and enlarged, as all of it is soft."""
    color = CARD_STYLES[rarity].edge
    centre = (radius, radius)
    veil = ((0.0, "#120830ff"), (0.55, "#120830f2"), (0.8, "#12083080"), (1.0, "#12083000"))
    drawing = Drawing(2 * radius, 2 * radius, scale / 2).circle(centre, radius, Radial(centre, radius, veil))
    add_rays(drawing, centre, radius, alpha(color, 0.85), 14)
    add_glow(drawing, centre, radius * 0.62, color)
    side = round(2 * radius * scale)
    return Sprite(pygame.transform.smoothscale(drawing.surface(), (side, side))).sealed()
