"""Sprites for the stage: billboards, and the light and gems of a reveal."""

import math

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE, alpha, mix
from games.engine.render.glows import add_glow, add_rays
from games.engine.render.sprite import Sprite, tinted
from games.engine.render.vector import Drawing
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.lettering.typesetting import fitted_sprite, text_width
from games.engine.ui.theme import Plate, TextStyle

GEM_TURNS = 6


@cached(24)
def billboard(text: str, color: str, size: float, scale: float, widest: float = math.inf) -> Sprite:
    style = TextStyle(size, mix(color, WHITE, 0.6), tracking=0.8)
    plate = Plate("#0d1d42", "#0a1633", 99, alpha(color, 0.65))
    width = min(widest, round(text_width(text, style) + size * 1.6))
    image = plate_sprite(plate, width, size * 2.1, scale).image.copy()
    fitted_sprite(text, style, scale, 0.5, width - size).stamp(image, image.width / 2, image.height / 2)
    return Sprite(image)


@cached(12)
def sunburst(radius: int, color: str) -> Sprite:
    return Sprite(pygame.transform.smoothscale_by(tinted(_sunburst_shape(radius), WHITE, color), 2)).sealed()


@cached(3)
def _sunburst_shape(radius: int) -> pygame.Surface:
    """A sunburst at half size. It is black where a tint will give it its colour."""
    drawing = Drawing(2 * radius, 2 * radius, 1 / 2)
    ray_color = alpha(mix(BLACK, WHITE, 0.15), 0.6)
    for duty in (0.5, 0.3):  # a narrow ray inside a wide one softens its edges
        add_rays(drawing, (radius, radius), radius, ray_color, count=14, turn=0.22, duty=duty)
    add_glow(drawing, (radius, radius), radius * 0.66, alpha(mix(BLACK, WHITE, 0.3), 0.9))
    return drawing.surface()


@cached(96)
def gem(radius: int, color: str, turn: int) -> Sprite:
    """A small octahedron, at one of `GEM_TURNS` moments of its tumble."""
    reach = radius * 1.9
    drawing = Drawing(2 * reach, 2 * reach)
    add_glow(drawing, (reach, reach), reach, alpha(color, 0.5))
    angle = math.pi * turn / GEM_TURNS
    # Points are complex numbers here, so that multiplying by `spin` turns them.
    spin = complex(math.cos(angle), math.sin(angle))
    corners = [complex(reach, reach) + radius * spin * corner for corner in (1j, 0.8, -1j, -0.8, 1j)]
    peak = complex(reach, reach) + radius * 0.35 * spin**3
    drawing.polygon([(point.real, point.imag) for point in corners], color)
    shades = (mix(color, BLACK, 0.3), color, mix(color, WHITE, 0.6), mix(color, BLACK, 0.12))
    for side, shade in enumerate(shades):
        facet = (corners[side], corners[side + 1], peak)
        drawing.polygon([(point.real, point.imag) for point in facet], shade)
    return drawing.sprite()
