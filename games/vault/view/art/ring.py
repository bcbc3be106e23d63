"""The dashes that turn on the floor round the box, and flash outward when it pops."""

import math
from collections.abc import Iterator

from games.engine.render.cache import cached
from games.engine.render.color import mix
from games.engine.render.solid.camera import Camera
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing, through
from games.engine.ui.frame import Ui
from games.engine.ui.view import view
from games.vault.view.art.backdrop import RING_COLOR, RING_RADIUS

_RADIUS = RING_RADIUS + 0.36
_DASHES = 10
_POINTS = [math.pi / _DASHES * (point / 6 - 0.5) for point in range(7)]  # in radians from a dash's middle
# A dash is placed exactly, and takes the nearest of so many shapes: its ends are under a px out.
_SHAPES = 240
_TINTS = 3


@view
def draw(ui: Ui, camera: Camera, unit: float, clock: float, flash: float) -> None:
    """Draws the dashes, turned by `clock`. As `flash` goes from 0 to 1 they spread and whiten."""
    radius = _RADIUS * (1 + 0.1 * flash)
    tint = round(flash * (_TINTS - 1))
    for dash in range(_DASHES):
        angle = clock * 0.18 + math.tau * dash / _DASHES
        sprite = _dash(camera, unit, round(angle * _SHAPES / math.tau) % _SHAPES, tint)
        ui.screen.draw(sprite, *_place(camera, angle, radius))


def pictures_ahead(camera: Camera, unit: float) -> Iterator[Sprite]:
    return (_dash(camera, unit, shape, tint) for tint in range(_TINTS) for shape in range(_SHAPES))


def _place(camera: Camera, angle: float, radius: float = _RADIUS) -> Point:
    """The pixel that shows the point of the floor at this angle and radius."""
    x, y, _unit = camera.locate((radius * math.sin(angle), 0, radius * math.cos(angle)))
    return x, y


@cached(_SHAPES * _TINTS)
def _dash(camera: Camera, unit: float, shape: int, tint: int) -> Sprite:
    angle = math.tau * shape / _SHAPES
    width = max(1.6, unit * 0.042)
    points = [_place(camera, angle + point) for point in _POINTS]
    middle_x, middle_y = _place(camera, angle)
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - width, min(ys) - width
    drawing = Drawing(max(xs) + width - left, max(ys) + width - top)
    color = mix(RING_COLOR, "#ffe9ff", tint / (_TINTS - 1))
    drawing.path(through((x - left, y - top) for x, y in points), None, color, width)
    return Sprite(drawing.surface(), (middle_x - left, middle_y - top)).sealed()
