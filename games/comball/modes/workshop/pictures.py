"""Pictures of the things that a maker moves about, and of the glow round the chosen one.

`unit` is how many pixels a px of the table covers.
"""

from typing import TypeVar, cast

from games.comball.modes.workshop.things import Corner, PlacedBall, Thing, middle, shifted
from games.comball.rules.physics.pieces import Ice, Piece, Pocket, Rail
from games.comball.view.art.ball_art import token
from games.comball.view.art.piece_art import POCKET_RIM, WOOD, add_diamond, piece_sprite
from games.comball.view.look import INK
from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, through

_GLOW = 8  # how far it reaches beyond the thing, in px of the table
_MARGIN = _GLOW + 3

_Movable = TypeVar("_Movable", bound=PlacedBall | Piece)


def picture(thing: Thing, zoom: float, scale: float) -> Sprite:
    """The thing, drawn about its `middle`."""
    if isinstance(thing, PlacedBall):
        return token(thing.number, thing.radius * zoom, scale)
    if isinstance(thing, Corner):
        return _corner(thing, zoom * scale)
    return _piece(_at_origin(thing), zoom * scale)


def glow(thing: Thing, color: str, unit: float) -> Sprite:
    """A bright edge to draw beneath the thing."""
    return _glow(thing if isinstance(thing, Corner) else _at_origin(thing), color, unit)


def emblem(thing: Thing, size: float, scale: float) -> Sprite:
    """A picture of the thing's kind, for a button, about `size` layout units across."""
    if isinstance(thing, PlacedBall):
        return token(thing.number, size / 2, scale)
    if isinstance(thing, Corner):
        return _corner_emblem(size, scale)
    if isinstance(thing, Rail):
        return _piece(Rail((0, 0), (42, 42)), size / 60 * scale)
    if isinstance(thing, Ice):
        return _piece(Ice(0, 0, 70, 70), size / 72 * scale)
    radius = thing.radius + POCKET_RIM if isinstance(thing, Pocket) else thing.radius
    return _piece(_at_origin(thing), size / (2 * radius) * scale)


def _at_origin(thing: _Movable) -> _Movable:
    """The thing without its place, so that one picture serves wherever it is moved."""
    x, y = middle(thing)
    return cast(_Movable, shifted(thing, -x, -y))


@cached(24)
def _piece(piece: Piece, unit: float) -> Sprite:
    return piece_sprite(piece, unit)[0]


def _corner_points(corner: Corner, margin: float) -> list[tuple[float, float]]:
    """The cushion's two ends and then the table's corner, in a picture with that margin."""
    near = margin
    far = margin + corner.cut
    if corner.on_right:
        return [(near, near), (far, far), (far, near)]
    return [(far, near), (near, far), (near, near)]


@cached(3)
def _corner(corner: Corner, unit: float) -> Sprite:
    side = corner.cut + 2 * _MARGIN
    drawing = Drawing(side, side, unit)
    points = _corner_points(corner, _MARGIN)
    drawing.polygon(points, WOOD[0], stroke=INK, width=3)
    start, end, apex = (complex(*point) for point in points)
    inward = apex - (start + end) / 2
    for share in (0.3, 0.5, 0.7):
        add_diamond(drawing, start + (end - start) * share + 8 * inward / abs(inward), along=end - start)
    return drawing.sprite()


@cached(2)
def _corner_emblem(size: float, scale: float) -> Sprite:
    drawing = Drawing(36, 36, size / 36 * scale)
    drawing.rect((2, 2, 32, 32), 4, "#27694f", stroke=INK, width=2)
    return drawing.polygon([(2, 2), (29, 2), (2, 29)], WOOD[0], stroke=INK, width=2).sprite()


@cached(6)
def _glow(thing: Thing, color: str, unit: float) -> Sprite:
    if isinstance(thing, Ice):
        width, height = thing.right - thing.left, thing.top - thing.bottom
        drawing = Drawing(width + 2 * _MARGIN, height + 2 * _MARGIN, unit)
        sheet = (_MARGIN, _MARGIN, width, height)
        for stroke, reach in _glow_layers(color):
            drawing.rect(sheet, 16, stroke=stroke, width=2 * reach)
        return drawing.sprite()
    if isinstance(thing, Corner):
        start, end, _apex = _corner_points(thing, _MARGIN)
        return _glowing_line(complex(*end) - complex(*start), 0, color, unit)
    if isinstance(thing, Rail):
        span = complex(thing.end[0] - thing.start[0], thing.start[1] - thing.end[1])
        return _glowing_line(span, thing.radius, color, unit)
    radius = thing.radius + POCKET_RIM if isinstance(thing, Pocket) else thing.radius
    centre = radius + _MARGIN
    drawing = Drawing(2 * centre, 2 * centre, unit)
    for fill, reach in _glow_layers(color):
        drawing.circle((centre, centre), radius + reach, fill)
    return drawing.sprite()


def _glow_layers(color: str) -> list[tuple[str, float]]:
    """Each band's colour and reach, the outermost first. The ink keeps it apart from a ball of its colour."""
    return [(INK, _GLOW + 1.5), (color, _GLOW), (INK, 3)]


def _glowing_line(span: complex, radius: float, color: str, unit: float) -> Sprite:
    size = complex(abs(span.real), abs(span.imag)) + 2 * (radius + _MARGIN) * (1 + 1j)
    drawing = Drawing(size.real, size.imag, unit)
    start = (size - span) / 2
    line = through([(point.real, point.imag) for point in (start, start + span)])
    for stroke, reach in _glow_layers(color):
        drawing.path(line, stroke=stroke, width=2 * (radius + reach))
    return drawing.sprite()
