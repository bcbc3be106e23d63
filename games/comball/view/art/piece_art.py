"""The pieces that stand on the felt, inked like the balls. Each is drawn about its own middle."""

import cmath
import math

from games.comball.rules.physics.balls import Point
from games.comball.rules.physics.pieces import Bumper, Ice, Piece, Pillar, Pocket, Rail
from games.comball.view.look import CREAM, INK, IVORY, YELLOW
from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, Linear, through
from games.engine.ui.box import Box

WOOD = ("#e89a4c", "#bd6a2c")
POCKET_RIM = 6
_SHADOW, _CAST = "#0d0c146b", 4 + 6j
_MARGIN = 10


def piece_sprite(piece: Piece, unit: float) -> tuple[Sprite, Point]:
    """Its picture, and the place on the table where that goes."""
    match piece:
        case Ice(left, bottom, right, top):
            return _ice(right - left, top - bottom, unit), ((left + right) / 2, (bottom + top) / 2)
        case Rail(start, end):
            span = complex(end[0] - start[0], start[1] - end[1])
            return _rail(span, unit), ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        case Pillar():
            return _pillar(piece.radius, unit), (piece.x, piece.y)
        case Bumper():
            return bumper(piece.radius, False, unit), (piece.x, piece.y)
        case Pocket():
            return _pocket(unit), (piece.x, piece.y)


def diamond(drawing: Drawing, at: complex, along: complex) -> None:
    way = along / abs(along)
    drawing.polygon((_xy(at + way * corner) for corner in (4, 2.5j, -4, -2.5j)), CREAM)


def _xy(point: complex) -> Point:
    return point.real, point.imag


def _canvas(radius: float, unit: float) -> tuple[Drawing, complex]:
    middle = radius + _MARGIN
    return Drawing(2 * middle, 2 * middle, unit), complex(middle, middle)


def _spiked(centre: complex, radii: tuple[float, ...], repeats: int) -> list[Point]:
    count = len(radii) * repeats
    return [
        _xy(centre - 1j * cmath.rect(radii[at % len(radii)], math.tau * at / count)) for at in range(count)
    ]


def _pillar(radius: float, unit: float) -> Sprite:
    """A fluted column. Its long shadow and square cap keep it from passing for a ball."""
    drawing, centre = _canvas(radius, unit)
    drawing.path(through(map(_xy, (centre, centre + _CAST * 1.5))), None, _SHADOW, 2 * radius)
    drawing.circle(_xy(centre), radius - 1.5, "#8f9ab3", INK, 3)
    inner = radius - 3
    drawing.polygon(_spiked(centre, (inner, inner, inner * 0.74, inner * 0.74), 10), "#cdd4e3")
    cap = Box.around(*_xy(centre), radius * 0.98, radius * 0.98)
    drawing.rect(cap.moved(1, 1.5), 3, "#6d7792").rect(cap, 3, "#f2f4fa", INK, 1.8)
    return drawing.rect(cap.inset(radius * 0.27), 1, "#aab3c8").sprite()


@cached(6)
def bumper(radius: float, lit: bool, unit: float) -> Sprite:
    drawing, centre = _canvas(radius, unit)
    if lit:
        drawing.polygon(_spiked(centre, (radius + _MARGIN - 1, radius + 2), 12), YELLOW, INK, 1.6)
    else:
        drawing.circle(_xy(centre + _CAST), radius, _SHADOW)
    drawing.circle(_xy(centre), radius - 1.5, IVORY if lit else "#ff4f9e", INK, 3)
    for lamp in _spiked(centre, (radius * 0.74,), 10):
        drawing.circle(lamp, radius * 0.085, "#ff4f9e" if lit else IVORY)
    drawing.circle(_xy(centre), radius * 0.54, "#ff4f9e" if lit else "#2a1747", INK, 1.6)
    bolt = (2 - 10j, -6 + 1.5j, -1 + 1.5j, -2 + 10j, 6 - 2j, 1 - 2j)
    return drawing.polygon((_xy(centre + at * radius / 23) for at in bolt), YELLOW, YELLOW, 0.8).sprite()


def _rail(span: complex, unit: float) -> Sprite:
    size = complex(abs(span.real), abs(span.imag)) + (Rail.radius + _MARGIN) * (2 + 2j)
    drawing, start = Drawing(*_xy(size), unit), (size - span) / 2
    thick = 2 * Rail.radius
    coats = (
        (_CAST, _SHADOW, thick),
        (0j, INK, thick),
        (0j, WOOD[1], thick - 5.6),
        (-0.7 - 1.2j, WOOD[0], thick - 8.6),
    )
    for shift, color, width in coats:
        drawing.path(through(map(_xy, (start + shift, start + span + shift))), None, color, width)
    for share in (0.25, 0.75):
        diamond(drawing, start + span * share, span)
    return drawing.sprite()


def _ice(width: float, height: float, unit: float) -> Sprite:
    """Dark enough for the dotted line and the ghost ball to show on it."""
    sheet = Box(2, 2, width, height)
    drawing = Drawing(width + 4, height + 4, unit)
    drawing.rect(sheet, 16, Linear((0, 0), (width, height), ("#4a9fcf", "#2f76b0")), INK, 2.6)
    drawing.rect(sheet.inset(3.5), 13, None, "#d9f6ffb0", 3)
    for row in range(max(1, round(height / 90))):
        for column in range(max(1, round(width / 105))):
            x = 2 + (column + 0.35 + 0.3 * (row % 2)) * width / max(1, round(width / 105))
            y = 2 + (row + 0.4 + 0.2 * (column % 2)) * height / max(1, round(height / 90))
            drawing.path(f"M{x - 15} {y + 12}l24 -24", None, "#ffffff52", 5)
            drawing.path(f"M{x + 1} {y + 8}l12 -12", None, "#ffffff52", 2.5)
            if (row + column) % 2 == 0:
                drawing.polygon(_spiked(complex(x + 26, y + 16), (7, 1.7), 4), "#ffffffc8")
    return drawing.sprite()


def _pocket(unit: float) -> Sprite:
    radius = Pocket.radius
    drawing, centre = _canvas(radius, unit)
    brass = Linear((0, 0), _xy(centre * 2), ("#ffe08a", "#b8772a"))
    drawing.circle(_xy(centre), radius + POCKET_RIM - 1.3, brass, INK, 2.6)
    drawing.circle(_xy(centre), radius - 1, "#3b3346", INK, 2.4)
    drawing.circle(_xy(centre - 1.6 - 2.4j), radius - 4.5, "#1b1724")
    return drawing.circle(_xy(centre - 2.4 - 3.6j), radius - 9, "#050408").sprite()
