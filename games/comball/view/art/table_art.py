"""The room and the table, baked into one picture, and the danger line that lies on it.

`unit` is how many pixels a px of the table covers.
"""

import cmath
import math
from itertools import pairwise

import pygame

from games.comball.rules.physics.balls import DANGER_Y, HEIGHT, WIDTH
from games.comball.rules.physics.plan import PLAIN, Plan, Side
from games.comball.view.art.felts import felt_picture
from games.comball.view.art.piece_art import WOOD, add_diamond, piece_sprite
from games.comball.view.layout import LIP, RAIL, Layout
from games.comball.view.look import CREAM, INK, RED
from games.engine.render.allowance import Steps, stepwise
from games.engine.render.cache import cached
from games.engine.render.glows import add_glow
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, rounded_rect, vertical
from games.engine.ui.box import Box

_CORNER = 12  # the radius of the felt's corners
_DOT_PITCH = 8
_HATCH_PITCH = 20


def backdrop(
    size: tuple[int, int], layout: Layout, scale: float, plan: Plan = PLAIN, look: str = ""
) -> Sprite:
    """The room with the empty table in it, `size` pixels large."""
    return _painting(size, layout, scale, plan, look).result()


@cached(1, lasting=True)
@stepwise
def _painting(size: tuple[int, int], layout: Layout, scale: float, plan: Plan, look: str) -> Steps[Sprite]:
    image = _room(size, layout, scale)
    yield
    unit = layout.zoom * scale
    left, top = round(layout.felt.x * scale), round(layout.felt.y * scale)
    _overlay(image, felt_picture(look, plan.cloth, unit), left, top)
    _overlay(image, _hatching(unit), left, top + (HEIGHT - DANGER_Y) * unit)
    image.set_clip((left, top, round(WIDTH * unit), round(HEIGHT * unit)))
    for piece in (*plan.ice, *plan.pockets, *plan.solids):
        sprite, (x, y) = piece_sprite(piece, unit)
        _overlay(image, sprite.image, left + x * unit - sprite.left, top + (HEIGHT - y) * unit - sprite.top)
    image.set_clip(None)
    yield from _rails(plan, unit).paint_on(image, round(left - RAIL * unit), round(top - RAIL * unit))
    return Sprite(image, (0, 0), opaque=True)


@cached(2)
def danger_line(live: bool, unit: float) -> Sprite:
    """The danger line: solid if it is `live`, so that crossing it would end the game, and dashed if not."""
    drawing = Drawing(WIDTH, 10, unit)
    line = f"M8 5H{WIDTH - 7}"
    if live:
        drawing.path(line, stroke=INK, width=8)
        drawing.path(line, stroke=RED, width=5)
    else:
        drawing.path(line, stroke=RED, width=3.6, dashes=(12, 10.13))
    return drawing.sprite()


def _overlay(image: pygame.Surface, layer: pygame.Surface, x: float, y: float) -> None:
    Sprite(layer, fleeting=True).draw(image, round(x), round(y))


def _room(size: tuple[int, int], layout: Layout, scale: float) -> pygame.Surface:
    """The dotted wall behind the table."""
    width, height = size[0] / scale, size[1] / scale
    wall = Drawing(width, height, 1 / 4)
    wall.rect((-9, -9, width + 18, height + 18), fill=vertical(0, height, "#0f6f72", "#0c4e5a", "#0b3a48"))
    # If the glow were brighter, small white type on it would fall under a contrast of 4.5 to 1.
    add_glow(wall, (width / 2, 20), max(260, width * 0.5), "#117f7b", 0.8)
    image = pygame.transform.smoothscale(wall.surface(), size)
    pitch = round(_DOT_PITCH * scale)
    tile = Drawing(16 * pitch, pitch)
    for column in range(16):
        for offset in (0.25, 0.75):
            tile.circle(((column + offset) * pitch, offset * pitch), pitch * 0.17, "#04202b1c")
    dots = tile.sprite()
    under_felt = pygame.Rect([length * scale for length in layout.felt])
    for y in range(0, size[1], pitch):
        for x in range(0, size[0], dots.width):
            if not under_felt.contains((x, y, dots.width, pitch)):
                dots.draw(image, x, y)
    return image


def _hatching(unit: float) -> pygame.Surface:
    """The dark, striped felt behind the danger line."""
    drawing = Drawing(WIDTH, DANGER_Y, unit)
    drawing.rect((-2, -2, WIDTH + 4, DANGER_Y + 4), fill="#14121c59")
    starts = range(0, round(WIDTH + DANGER_Y) + _HATCH_PITCH, _HATCH_PITCH)
    slants = "".join(f"M{x} 0h{_HATCH_PITCH / 2}l{-DANGER_Y} {DANGER_Y}h{-_HATCH_PITCH / 2}Z" for x in starts)
    return drawing.path(slants, "#ff5a5f1c").surface()


def felt_outline(plan: Plan, corner: complex, margin: float = 0) -> str:
    """Path data for the cushions' faces, `margin` further out. `corner` is where the felt's top left goes."""
    radius = _CORNER + margin

    def in_picture(point: complex) -> str:
        flipped = point.conjugate() + corner + HEIGHT * 1j  # the table has y up, and the picture y down
        return f"{flipped.real:.2f} {flipped.imag:.2f}"

    arcs = []
    for side, next_side in pairwise([*plan.outline, plan.outline[0]]):
        normal = complex(*side.normal)
        next_normal = complex(*next_side.normal)
        half_turn = cmath.phase(next_normal / normal) / 2
        centre = complex(*side.end) - normal * cmath.rect(_CORNER / math.cos(half_turn), half_turn)
        start = in_picture(centre + normal * radius)
        end = in_picture(centre + next_normal * radius)
        arcs.append(f"{start}A{radius} {radius} 0 0 0 {end}")
    return f"M{'L'.join(arcs)}Z"


def _rails(plan: Plan, unit: float) -> Drawing:
    """The table's wooden frame, with its shadow on the felt."""
    outer = Box(0, 0, WIDTH + 2 * RAIL, HEIGHT + 2 * RAIL)
    felt = outer.inset(RAIL)
    drawing = Drawing(outer.width, outer.height + LIP, unit)
    corner = complex(RAIL, RAIL)
    # The shadow lies between the felt's outline and a shifted copy. The rails hide the rest of it.
    drawing.path(felt_outline(plan, corner, 9) + felt_outline(plan, corner + 5 + 6j), "#14121c47")
    hull = rounded_rect(outer._replace(height=outer.height + LIP), _CORNER + RAIL)
    drawing.path(hull + felt_outline(plan, corner), INK)
    wood = rounded_rect(outer.inset(2.8), _CORNER + RAIL - 2.8) + felt_outline(plan, corner, 2.8)
    drawing.path(wood, vertical(0, outer.height, *WOOD))
    for side in plan.angled:
        _add_corner_inlay(drawing, side, corner)
    for share in (1 / 6, 1 / 2, 5 / 6):
        for y in (RAIL / 2, outer.bottom - RAIL / 2):
            drawing.path(f"M{felt.x + WIDTH * share - 4} {y}l4 -2.5l4 2.5l-4 2.5Z", CREAM)
    for share in (1 / 8, 3 / 8, 5 / 8, 7 / 8):
        for x in (RAIL / 2, outer.right - RAIL / 2):
            drawing.path(f"M{x} {felt.y + HEIGHT * share - 4}l2.5 4l-2.5 4l-2.5 -4Z", CREAM)
    return drawing


def _add_corner_inlay(drawing: Drawing, side: Side, corner: complex) -> None:
    """Draws a triangle and three diamonds on the wood behind an angled cushion."""
    start, end = (complex(x, HEIGHT - y) + corner for x, y in (side.start, side.end))
    outward = complex(*side.normal).conjugate()
    triangle = (
        (start * 5 + end) / 6 + outward * 14,
        (start + end * 5) / 6 + outward * 14,
        (start + end) / 2 + outward * (abs(end - start) / 3 + 14),
    )
    drawing.polygon(((point.real, point.imag) for point in triangle), "#c9772f", stroke="#8a4a1c", width=2)
    for share in (0.3, 0.5, 0.7):
        add_diamond(drawing, start + (end - start) * share + outward * RAIL / 2, along=end - start)
