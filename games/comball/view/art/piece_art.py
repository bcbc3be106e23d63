"""The pieces that stand on the felt, inked like the balls. Each is drawn about its own middle.

Points are complex numbers with y down, in px of the table. `unit` is how many pixels a px covers.
"""

import cmath
import math

from games.comball.rules.physics.balls import Point
from games.comball.rules.physics.pieces import Bumper, Ice, Piece, Pillar, Pocket, Rail
from games.comball.view.look import CREAM, INK, IVORY, YELLOW
from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, Linear, through
from games.engine.ui.box import Box

WOOD = ("#e89a4c", "#bd6a2c")  # lit, and in shade
POCKET_RIM = 6
_BUMPER_PINK = "#ff4f9e"
_SHADOW = "#0d0c146b"
_SHADOW_OFFSET = 4 + 6j
_MARGIN = 10  # round a piece, for its shadow or its flash


def piece_sprite(piece: Piece, unit: float) -> tuple[Sprite, Point]:
    """The piece's picture, and the place on the table for the picture's middle."""
    match piece:
        case Ice(left, bottom, right, top):
            return _ice(right - left, top - bottom, unit), ((left + right) / 2, (bottom + top) / 2)
        case Rail(start, end):
            span = complex(end[0] - start[0], start[1] - end[1])
            return _rail(span, unit), ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        case Pillar():
            return _pillar(piece.radius, unit), (piece.x, piece.y)
        case Bumper():
            return bumper(piece.radius, lit=False, unit=unit), (piece.x, piece.y)
        case Pocket():
            return _pocket(unit), (piece.x, piece.y)


def add_diamond(drawing: Drawing, centre: complex, along: complex) -> None:
    """Draws one of the marks that are inlaid in a rail, pointing `along` it."""
    direction = along / abs(along)
    drawing.polygon((_xy(centre + direction * corner) for corner in (4, 2.5j, -4, -2.5j)), CREAM)


def _xy(point: complex) -> Point:
    return point.real, point.imag


def _canvas(radius: float, unit: float) -> tuple[Drawing, complex]:
    """A square drawing for a round piece, and its centre."""
    middle = radius + _MARGIN
    return Drawing(2 * middle, 2 * middle, unit), complex(middle, middle)


def _ring_of_points(centre: complex, radii: tuple[float, ...], repeats: int) -> list[Point]:
    """Points at even angles, clockwise from the top, whose distances go through `radii` again and again."""
    distances = radii * repeats
    return [
        _xy(centre - 1j * cmath.rect(distance, math.tau * index / len(distances)))
        for index, distance in enumerate(distances)
    ]


def _pillar(radius: float, unit: float) -> Sprite:
    """A fluted column. Its long shadow and square cap keep it from passing for a ball."""
    drawing, centre = _canvas(radius, unit)
    drawing.path(through([_xy(centre), _xy(centre + _SHADOW_OFFSET * 1.5)]), stroke=_SHADOW, width=2 * radius)
    drawing.circle(_xy(centre), radius - 1.5, "#8f9ab3", stroke=INK, width=3)
    ridge = radius - 3
    groove = ridge * 0.74
    drawing.polygon(_ring_of_points(centre, (ridge, ridge, groove, groove), repeats=10), "#cdd4e3")
    cap = Box.around(*_xy(centre), radius * 0.98, radius * 0.98)
    drawing.rect(cap.moved(1, 1.5), 3, "#6d7792")
    drawing.rect(cap, 3, "#f2f4fa", stroke=INK, width=1.8)
    drawing.rect(cap.inset(radius * 0.27), 1, "#aab3c8")
    return drawing.sprite()


@cached(6)
def bumper(radius: float, lit: bool, unit: float) -> Sprite:
    """A pinball bumper. One that is `lit` has just kicked a ball, and has a flash in place of its shadow."""
    drawing, centre = _canvas(radius, unit)
    if lit:
        flash = _ring_of_points(centre, (radius + _MARGIN - 1, radius + 2), repeats=12)
        drawing.polygon(flash, YELLOW, stroke=INK, width=1.6)
    else:
        drawing.circle(_xy(centre + _SHADOW_OFFSET), radius, _SHADOW)
    drawing.circle(_xy(centre), radius - 1.5, IVORY if lit else _BUMPER_PINK, stroke=INK, width=3)
    for lamp in _ring_of_points(centre, (radius * 0.74,), repeats=10):
        drawing.circle(lamp, radius * 0.085, _BUMPER_PINK if lit else IVORY)
    drawing.circle(_xy(centre), radius * 0.54, _BUMPER_PINK if lit else "#2a1747", stroke=INK, width=1.6)
    bolt = (2 - 10j, -6 + 1.5j, -1 + 1.5j, -2 + 10j, 6 - 2j, 1 - 2j)
    drawing.polygon((_xy(centre + corner * radius / 23) for corner in bolt), YELLOW, stroke=YELLOW, width=0.8)
    return drawing.sprite()


def _rail(span: complex, unit: float) -> Sprite:
    """A free-standing cushion. `span` runs from one of its ends to the other."""
    border = 2 * (Rail.radius + _MARGIN)
    size = complex(abs(span.real) + border, abs(span.imag) + border)
    drawing = Drawing(size.real, size.imag, unit)
    start = (size - span) / 2

    def add_line(color: str, width: float, shift: complex = 0j) -> None:
        drawing.path(through([_xy(start + shift), _xy(start + span + shift)]), stroke=color, width=width)

    thickness = 2 * Rail.radius
    add_line(_SHADOW, thickness, shift=_SHADOW_OFFSET)
    add_line(INK, thickness)
    add_line(WOOD[1], thickness - 5.6)
    add_line(WOOD[0], thickness - 8.6, shift=-0.7 - 1.2j)
    for share in (0.25, 0.75):
        add_diamond(drawing, start + span * share, along=span)
    return drawing.sprite()


def _ice(width: float, height: float, unit: float) -> Sprite:
    """A sheet of ice with a grid of glints, dark enough for the dotted line and the ghost ball to show."""
    sheet = Box(2, 2, width, height)
    drawing = Drawing(width + 4, height + 4, unit)
    drawing.rect(sheet, 16, Linear((0, 0), (width, height), ("#4a9fcf", "#2f76b0")), stroke=INK, width=2.6)
    drawing.rect(sheet.inset(3.5), 13, stroke="#d9f6ffb0", width=3)
    rows = max(1, round(height / 90))
    columns = max(1, round(width / 105))
    for row in range(rows):
        for column in range(columns):
            x = 2 + (column + 0.35 + (0.3 if row % 2 else 0)) * width / columns
            y = 2 + (row + 0.4 + (0.2 if column % 2 else 0)) * height / rows
            drawing.path(f"M{x - 15} {y + 12}l24 -24", stroke="#ffffff52", width=5)
            drawing.path(f"M{x + 1} {y + 8}l12 -12", stroke="#ffffff52", width=2.5)
            if (row + column) % 2 == 0:
                drawing.polygon(_ring_of_points(complex(x + 26, y + 16), (7, 1.7), repeats=4), "#ffffffc8")
    return drawing.sprite()


def _pocket(unit: float) -> Sprite:
    radius = Pocket.radius
    drawing, centre = _canvas(radius, unit)
    brass = Linear((0, 0), _xy(centre * 2), ("#ffe08a", "#b8772a"))
    drawing.circle(_xy(centre), radius + POCKET_RIM - 1.3, brass, stroke=INK, width=2.6)
    drawing.circle(_xy(centre), radius - 1, "#3b3346", stroke=INK, width=2.4)
    drawing.circle(_xy(centre - 1.6 - 2.4j), radius - 4.5, "#1b1724")
    drawing.circle(_xy(centre - 2.4 - 3.6j), radius - 9, "#050408")
    return drawing.sprite()
