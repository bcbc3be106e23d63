"""`Canvas`: bakes a card's plate, pictures and words into one sprite, so that a frame blits it once."""

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE, alpha, mix
from games.engine.render.glows import add_glow, add_rays
from games.engine.render.sprite import Point, Sprite, blank
from games.engine.render.vector import Drawing, Linear
from games.engine.ui.art.icons import icon
from games.engine.ui.art.plates import plate_sprite
from games.engine.ui.frame import CENTRE, LEFT
from games.engine.ui.lettering.typesetting import fitted_sprite, folded, least_width, text_width
from games.engine.ui.theme import Plate, Shadow, TextStyle
from games.vault.view.styles import FOIL_COLORS, INK, CardStyle, raised_emoji

RADIUS = 16


class Canvas:
    def __init__(self, ground: Sprite, size: Point, scale: float) -> None:
        """Positions are in layout units, from the corner of a box of `size` in the middle of `ground`."""
        self._image = ground.image.copy()
        self.scale = scale
        width, height = size
        self._left = (ground.width - width * scale) / 2
        self._top = (ground.height - height * scale) / 2

    def stamp(self, sprite: Sprite, x: float, y: float) -> None:
        sprite.stamp(self._image, self._left + x * self.scale, self._top + y * self.scale)

    def emoji(self, name: str, x: float, y: float, size: float) -> None:
        self.stamp(raised_emoji(name, round(size * self.scale)), x, y)

    def icon(self, name: str, x: float, y: float, size: float, color: str = WHITE) -> None:
        self.stamp(icon(name, size, color, self.scale), x, y)

    def text(self, text: str, place: Point, style: TextStyle, room: float, align: float = CENTRE) -> None:
        """Writes one line, shrunk to `room` if need be."""
        self.stamp(fitted_sprite(text, style, self.scale, align, room), *place)

    def name(self, text: str, place: Point, style: TextStyle, room: float, align: float = CENTRE) -> None:
        """Writes an item's name. A long one gains a line above, where the emoji has a margin."""
        x, y = place
        block = folded(text, style, room)
        for above, line in enumerate(reversed(block.lines)):
            self.text(line, (x, y + block.step * (0.15 - above)), block.style, room, align)

    def badge(self, text: str, place: Point, color: str, room: float, align: float = CENTRE) -> None:
        """Writes a rarity on a pill of `color`, in capitals where they fit."""
        x, y = place
        style = TextStyle(12, INK, tracking=0.5)
        if least_width(text.upper(), style) <= room - 5:
            text = text.upper()
        cramped = least_width(text, style) > room - 5
        if cramped:
            room += 6
        width = min(room, round(text_width(text, style)) + 16)
        if width == room:
            style = style._replace(tracking=0)
        middle = x + width / 2 if align == LEFT else x
        self.stamp(plate_sprite(Plate(color, color, 9), width, 18, self.scale), middle, y)
        self.text(text, (middle, y), style, width - (2 if cramped else 6))

    def sprite(self) -> Sprite:
        return Sprite(self._image)


@cached(20)
def card_ground(
    style: CardStyle, size: Point, focus: Point, scale: float, *, glowing: bool = False
) -> Sprite:
    """A rarity's plate, lit about `focus`, where its emoji goes, and dark where its words go."""
    width, height = size
    sideways = focus[0] < width * 0.4
    reach = focus[0] if sideways else focus[1] * 1.2
    end = (focus[0] * 2.1, 0.0) if sideways else (0.0, focus[1] * 1.95)
    colors = (style.top, mix(style.top, style.bottom, 0.35), style.bottom)
    wash = Drawing(width, height, 0.5).rect((-4, -4, width + 8, height + 8), 0, Linear((0, 0), end, colors))
    add_glow(wash, focus, reach * 1.15, alpha(style.edge, 0.42))
    if style.foil:
        _add_rainbow(wash, size, end, style.bottom)
    face = pygame.transform.smoothscale(wash.surface(), (round(width * scale), round(height * scale)))
    if style.rays:
        rays = Drawing(width, height, scale)
        add_rays(rays, focus, reach * 1.15, "#ffffff59", 14)
        face.blit(rays.surface())
    round_off(face, RADIUS, scale)
    halo = Shadow(alpha(style.edge, style.glow), 9) if glowing and style.glow else None
    edge = alpha(style.edge, 1 if style.glow else 0.5)
    image = plate_sprite(Plate(edge, edge, RADIUS, shadow=halo), width, height, scale).image.copy()
    if style.foil:
        outline = _rainbow_outline(size, scale)
    else:
        outline = plate_sprite(Plate("#00000000", "#00000000", RADIUS, edge, 1.25), *size, scale)
    for layer in (face, outline.image):
        image.blit(layer, ((image.width - layer.width) // 2, (image.height - layer.height) // 2))
    return Sprite(image)


def _rainbow_outline(size: Point, scale: float) -> Sprite:
    width, height = size
    rainbow = Linear((0, 0), size, FOIL_COLORS)
    return Drawing(*size, scale).rect((1, 1, width - 2, height - 2), RADIUS - 1, None, rainbow, 2).sprite()


def _add_rainbow(wash: Drawing, size: Point, end: Point, dark: str) -> None:
    """Paints a foil's rainbow, which sinks into `dark` by `end`, where the words begin."""
    width, height = size
    whole = (-4, -4, width + 8, height + 8)
    side = min(size)
    wash.rect(whole, 0, Linear((0, 0), (side, side * 0.6), [alpha(color, 0.8) for color in FOIL_COLORS]))
    wash.rect(whole, 0, Linear((0, 0), end, ((0.0, alpha(dark, 0)), (0.5, alpha(dark, 0.35)), (0.92, dark))))


def round_off(image: pygame.Surface, radius: float, scale: float) -> None:
    """Makes the picture opaque, but for its corners."""
    image.blit(blank(*image.size, BLACK), special_flags=pygame.BLEND_RGBA_MAX)
    shape = plate_sprite(Plate(WHITE, WHITE, radius), image.width / scale, image.height / scale, scale)
    image.blit(shape.image, special_flags=pygame.BLEND_RGBA_MULT)
