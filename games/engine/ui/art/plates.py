"""Rounded plates: the faces of panels, cards and buttons."""

import math

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha
from games.engine.render.sprite import Sprite, blank, blurred
from games.engine.render.vector import Drawing, Linear, vertical
from games.engine.ui.box import Box
from games.engine.ui.theme import Plate

_FROST_BLUR = 14


@cached(16)
def plate_sprite(plate: Plate, width: float, height: float, scale: float) -> Sprite:
    """A plate's picture, with its origin at the centre. The height includes the lip."""
    return Sprite(_plate_image(plate, round(width * scale), round(height * scale), scale))


@cached(128)
def sealed_plate(plate: Plate, width: float, height: float, scale: float) -> Sprite:
    """As `plate_sprite`, but quicker to draw and not to be baked into another picture."""
    return Sprite(_plate_image(plate, round(width * scale), round(height * scale), scale)).sealed()


@cached(3)
def panel_sprites(plate: Plate, width: float, height: float, scale: float) -> tuple[Sprite, ...]:
    """A large, opaque plate in three slices about its centre. The middle one needs no run-length copy."""
    image = _plate_image(plate, round(width * scale), round(height * scale), scale)
    cap = min(math.ceil(plate.radius * scale), image.height // 2)
    slices = ((0, cap, False), (cap, image.height - 2 * cap, True), (image.height - cap, cap, False))
    return tuple(
        Sprite(
            image.subsurface((0, top, image.width, rows)),
            (image.width / 2, image.height // 2 - top),
            opaque=opaque,
        )
        for top, rows, opaque in slices
    )


@cached(8)
def frosted_sprite(plate: Plate, box: Box, backdrop: Sprite, scale: float) -> Sprite:
    """A see-through plate baked over a blur of the full-screen `backdrop` behind it."""
    area = pygame.Rect([round(side * scale) for side in box])
    behind = blank(*area.size, "#000000")
    behind.blit(backdrop.image, (round(backdrop.left) - area.x, round(backdrop.top) - area.y))
    frost = blurred(behind, _FROST_BLUR * scale)
    shape = _plate_image(Plate(WHITE, WHITE, plate.radius), *area.size, scale)
    frost.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
    face = _plate_image(plate, *area.size, scale)
    image = blank(*face.size)
    image.blit(frost, frost.get_rect(center=image.get_rect().center), special_flags=pygame.BLEND_RGBA_MAX)
    image.blit(face)
    return Sprite(image).sealed()


def _plate_image(plate: Plate, width: int, height: int, scale: float) -> pygame.Surface:
    """A plate's pixels. Every column between the corners is the same, so only the ends are rasterised."""
    margin = math.ceil(plate.margin() * scale)
    radius = min(plate.radius * scale, width / 2, height / 2)
    end = math.ceil(radius) + margin + 2
    drawn_width = min(width, 2 * end + 1)
    image = _draw(plate, Box(margin, margin, drawn_width, height), radius, scale)
    if drawn_width == width:
        return image
    middle = margin + end
    rows = image.height
    wide = blank(width + 2 * margin, rows)
    image.set_alpha(None)
    wide.blit(image, (0, 0), (0, 0, middle, rows))
    wide.blit(image, (wide.width - middle, 0), (middle + 1, 0, middle, rows))
    stretch = wide.subsurface((middle, 0, wide.width - 2 * middle, rows))
    pygame.transform.scale(image.subsurface((middle, 0, 1, rows)), stretch.size, stretch)
    return wide


def _draw(plate: Plate, box: Box, radius: float, scale: float) -> pygame.Surface:
    size = (box.width + 2 * box.x, box.height + 2 * box.y)
    drawing = Drawing(*size)
    lip = plate.lip_depth * scale
    edge = plate.edge_width * scale
    face = box._replace(height=box.height - lip)
    if plate.lip:
        drawing.rect(face.moved(0, lip), radius, plate.lip)
    faded = face.y + plate.fade * scale if plate.fade else face.bottom
    drawing.rect(face, radius, vertical(face.y, faded, plate.top, plate.bottom))
    if plate.shine:
        thickness = 1.5 * scale
        fade = Linear((0, face.y), (0, face.y + radius * 0.7), (alpha(WHITE, plate.shine), alpha(WHITE, 0)))
        drawing.rect(face.inset(thickness / 2), radius - thickness / 2, None, fade, thickness)
    if plate.edge:
        drawing.rect(face.inset(edge / 2), radius - edge / 2, None, plate.edge, edge)
    if not plate.shadow:
        return drawing.surface()
    color, blur, drop = plate.shadow
    image = blank(*size, alpha(color, 0))
    pygame.draw.rect(image, color, box.moved(0, drop * scale), border_radius=round(radius))
    image = blurred(image, blur * scale * 0.8)
    image.blit(drawing.surface())
    return image
