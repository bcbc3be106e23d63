"""The room and the table, baked into one picture, and the danger line that lies on it."""

import cmath
import math
from itertools import pairwise

import pygame

from games.comball.rules.physics.balls import DANGER_Y, HEIGHT, WIDTH
from games.comball.rules.physics.plan import PLAIN, Plan
from games.comball.view.art.felts import felt_picture
from games.comball.view.art.piece_art import WOOD, diamond, piece_sprite
from games.comball.view.layout import LIP, RAIL, Layout
from games.comball.view.look import CREAM, INK, RED
from games.engine.render.cache import cached
from games.engine.render.glows import add_glow
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, rounded_rect, vertical
from games.engine.ui.box import Box

_CORNER = 12
_DOT_PITCH = 8
_HATCH_PITCH = 20


@cached(1, lasting=True)
def backdrop(
    size: tuple[int, int], layout: Layout, scale: float, plan: Plan = PLAIN, look: str = ""
) -> Sprite:
    image = _room(size, layout, scale)
    unit = layout.zoom * scale
    left, top = round(layout.felt.x * scale), round(layout.felt.y * scale)
    _overlay(image, felt_picture(look, plan.cloth, unit), left, top)
    _overlay(image, _hatching(unit), left, top + (HEIGHT - DANGER_Y) * unit)
    image.set_clip((left, top, round(WIDTH * unit), round(HEIGHT * unit)))
    for piece in (*plan.ice, *plan.pockets, *plan.solids):
        sprite, (x, y) = piece_sprite(piece, unit)
        _overlay(image, sprite.image, left + x * unit - sprite.left, top + (HEIGHT - y) * unit - sprite.top)
    image.set_clip(None)
    _overlay(image, _rails(plan, unit), left - RAIL * unit, top - RAIL * unit)
    return Sprite(image, (0, 0), opaque=True)


@cached(2)
def danger_line(live: bool, unit: float) -> Sprite:
    """Dashed until crossing it would end the game."""
    drawing, line = Drawing(WIDTH, 10, unit), f"M8 5H{WIDTH - 7}"
    if live:
        return drawing.path(line, None, INK, 8).path(line, None, RED, 5).sprite()
    return drawing.path(line, None, RED, 3.6, (12, 10.13)).sprite()


def _overlay(image: pygame.Surface, layer: pygame.Surface, x: float, y: float) -> None:
    Sprite(layer, fleeting=True).draw(image, round(x), round(y))


def _room(size: tuple[int, int], layout: Layout, scale: float) -> pygame.Surface:
    width, height = size[0] / scale, size[1] / scale
    wall = Drawing(width, height, 1 / 4)
    wall.rect((-9, -9, width + 18, height + 18), 0, vertical(0, height, "#0f6f72", "#0c4e5a", "#0b3a48"))
    # Any brighter, and small white type on it would fall under a contrast of 4.5 to 1.
    add_glow(wall, (width / 2, 20), max(260, width * 0.5), "#117f7b", 0.8)
    image = pygame.transform.smoothscale(wall.surface(), size)
    pitch = round(_DOT_PITCH * scale)
    tile = Drawing(16 * pitch, pitch)
    for column in range(16):
        for offset in (0.25, 0.75):
            tile.circle(((column + offset) * pitch, offset * pitch), pitch * 0.17, "#04202b1c")
    dots = tile.sprite()
    hidden = pygame.Rect([side * scale for side in layout.felt])
    for y in range(0, size[1], pitch):
        for x in range(0, size[0], dots.width):
            if not hidden.contains((x, y, dots.width, pitch)):
                dots.draw(image, x, y)
    return image


def _hatching(unit: float) -> pygame.Surface:
    drawing = Drawing(WIDTH, DANGER_Y, unit).rect((-2, -2, WIDTH + 4, DANGER_Y + 4), 0, "#14121c59")
    starts = range(0, round(WIDTH + DANGER_Y) + _HATCH_PITCH, _HATCH_PITCH)
    slants = "".join(f"M{x} 0h{_HATCH_PITCH / 2}l{-DANGER_Y} {DANGER_Y}h{-_HATCH_PITCH / 2}Z" for x in starts)
    return drawing.path(slants, "#ff5a5f1c").surface()


def felt_outline(plan: Plan, corner: complex, margin: float = 0) -> str:
    """Path data for the cushions' faces, `margin` further out. `corner` is where the felt's top left goes."""
    radius, parts = _CORNER + margin, []
    for side, following in pairwise([*plan.outline, plan.outline[0]]):
        out, next_out = complex(*side.normal), complex(*following.normal)
        half_turn = cmath.phase(next_out / out) / 2
        centre = complex(*side.end) - out * cmath.rect(_CORNER / math.cos(half_turn), half_turn)
        start, end = ((centre + way * radius).conjugate() + corner + HEIGHT * 1j for way in (out, next_out))
        parts.append(
            f"{start.real:.2f} {start.imag:.2f}A{radius} {radius} 0 0 0 {end.real:.2f} {end.imag:.2f}"
        )
    return f"M{'L'.join(parts)}Z"


def _rails(plan: Plan, unit: float) -> pygame.Surface:
    outer = Box(0, 0, WIDTH + 2 * RAIL, HEIGHT + 2 * RAIL)
    felt = outer.inset(RAIL)
    drawing = Drawing(outer.width, outer.height + LIP, unit)
    corner = complex(RAIL, RAIL)
    # What the lamp reaches is the felt, shifted; the rails cover its overhang.
    drawing.path(felt_outline(plan, corner, 9) + felt_outline(plan, corner + 5 + 6j), "#14121c47")
    hull = rounded_rect(outer._replace(height=outer.height + LIP), _CORNER + RAIL)
    drawing.path(hull + felt_outline(plan, corner), INK)
    wood = rounded_rect(outer.inset(2.8), _CORNER + RAIL - 2.8) + felt_outline(plan, corner, 2.8)
    drawing.path(wood, vertical(0, outer.height, *WOOD))
    for side in plan.angled:
        start, end = (complex(x, HEIGHT - y) + corner for x, y in (side.start, side.end))
        out = complex(*side.normal).conjugate()
        inlay = (
            (start * 5 + end) / 6 + out * 14,
            (start + end * 5) / 6 + out * 14,
            (start + end) / 2 + out * (abs(end - start) / 3 + 14),
        )
        drawing.polygon(((at.real, at.imag) for at in inlay), "#c9772f", "#8a4a1c", 2)
        for share in (0.3, 0.5, 0.7):
            diamond(drawing, start + (end - start) * share + out * RAIL / 2, end - start)
    for share in (1 / 6, 1 / 2, 5 / 6):
        for y in (RAIL / 2, outer.bottom - RAIL / 2):
            drawing.path(f"M{felt.x + WIDTH * share - 4} {y}l4 -2.5l4 2.5l-4 2.5Z", CREAM)
    for share in (1 / 8, 3 / 8, 5 / 8, 7 / 8):
        for x in (RAIL / 2, outer.right - RAIL / 2):
            drawing.path(f"M{x} {felt.y + HEIGHT * share - 4}l2.5 4l-2.5 4l-2.5 -4Z", CREAM)
    return drawing.surface()
