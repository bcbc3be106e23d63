"""The hub's backdrop and the faces of its cards."""

import random

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE, alpha, mix
from games.engine.render.glows import add_glow, add_rays, add_sparkle
from games.engine.render.sprite import Point, Sprite, blank
from games.engine.render.vector import Drawing, Linear, vertical
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.box import Box
from games.engine.ui.theme import Plate

CARD_RADIUS = 26


@cached(1, lasting=True)
def backdrop(size: tuple[int, int], header: Box, scale: float) -> Sprite:
    width, height = size[0] / scale, size[1] / scale
    sky = Drawing(width, height, 1 / 3).rect(
        (-9, -9, width + 18, height + 18), 0, vertical(0, height, "#15103c", "#0b0d24")
    )
    reach = max(330, width * 0.6)
    add_glow(sky, (width * 0.22, header.cy - 10), reach, "#5530b8a6", 0.8)
    add_glow(sky, (width * 1.02, header.cy + 30), reach * 0.8, "#8a246873", 0.85)
    image = pygame.transform.smoothscale(sky.surface(), size)
    rng = random.Random(5)
    stars = Drawing(width, header.bottom, scale)
    for _ in range(round(width / 15)):
        place = (rng.uniform(0, width), rng.uniform(4, header.bottom - 4))
        stars.circle(place, rng.uniform(0.7, 1.6), alpha("#d9ccff", rng.uniform(0.25, 0.7)))
    Sprite(stars.surface(), (0, 0), fleeting=True).draw(image, 0, 0)
    return Sprite(image, (0, 0), opaque=True)


@cached(8, lasting=True)
def card_face(colors: tuple[str, str], muted: str, size: Point, focus: Box, scale: float) -> Sprite:
    """A gradient with a sunburst and sparkles about `focus`, the place of the game's picture."""
    width, height = size
    centre = (focus.cx, focus.cy)
    reach = max(focus.width, focus.height)
    wide = width > height * 1.2
    if not wide:  # the words are just below the picture, and the light would take their contrast
        reach = min(reach, focus.height * 1.2)
    ramp = Linear((0, 0), (width, 0), colors) if wide else vertical(0, height, colors[1], colors[0])
    wash = Drawing(width, height, 1 / 2).rect((-4, -4, width + 8, height + 8), 0, ramp)
    add_glow(wash, centre, reach * 0.9, alpha(mix(colors[1], muted, 0.5), 0.55))
    lines = Drawing(width, height, scale)
    add_rays(lines, centre, reach * 1.15, "#ffffff2b", 16, turn=0.1)
    for across, down, radius in ((-0.47, 0.44, 6), (0.47, 0.43, 4.5)):
        add_sparkle(
            lines,
            (focus.cx + focus.width * across, focus.cy + focus.height * down),
            radius,
            mix(muted, WHITE, 0.3),
        )
    rim = vertical(0, height, "#ffffff66", "#ffffff24")
    lines.rect(Box(0, 0, width, height).inset(0.75), CARD_RADIUS - 0.75, None, rim, 1.5)
    image = pygame.transform.smoothscale(wash.surface(), lines.size)
    Sprite(lines.surface(), fleeting=True).draw(image, 0, 0)
    image.blit(blank(*image.size, BLACK), special_flags=pygame.BLEND_RGBA_MAX)
    shape = plate_sprite(Plate(WHITE, WHITE, CARD_RADIUS), width, height, scale)
    image.blit(shape.image, special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image).sealed()
