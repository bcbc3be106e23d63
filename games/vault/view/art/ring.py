"""The dashes that turn on the floor round the box, and flash outward when it pops."""

import math
from collections.abc import Iterator
from functools import partial

from games.engine.render.color import mix
from games.engine.render.screen import Screen, Still
from games.engine.render.solid.camera import Camera
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing, through
from games.vault.view.art.backdrop import RING_COLOR, RING_RADIUS

_RADIUS = RING_RADIUS + 0.36
_DASHES = 10
_POINTS = [math.pi / _DASHES * (point / 6 - 0.5) for point in range(7)]  # in radians from a dash's middle
# A dash is placed exactly, and takes the nearest of so many shapes: its ends are under a px out.
_SHAPES = 240
_TINTS = 3


class Ring:
    def __init__(self, camera: Camera, unit: float) -> None:
        self._camera = camera
        self._width = max(1.6, unit * 0.042)
        self._sprites: dict[tuple[int, int], Sprite] = {}
        self._still = Still()
        self._prepared = False
        self._clock = self._waited = 0.0

    def prepare(self, screen: Screen) -> Iterator[None]:
        """A job for the oven: every shape in every tint."""
        for tint in range(_TINTS):
            for shape in range(_SHAPES // _DASHES):
                yield
                screen.rehearse(partial(self._draw, screen, math.tau * shape / _SHAPES, tint / (_TINTS - 1)))
        self._prepared = True

    def draw(self, screen: Screen, clock: float, pulse: float, *, hurried: bool) -> None:
        """A `hurried` frame has no time to bake ten new shapes, so until all are made the turn waits."""
        if hurried and not self._prepared:
            self._waited += clock - self._clock
        self._clock, turned = clock, round(clock - self._waited, 4) * 0.18
        self._still.draw(screen, (turned, pulse), self._draw, screen, turned, pulse)

    def _draw(self, screen: Screen, turned: float, pulse: float) -> None:
        radius, tint = _RADIUS * (1 + 0.1 * pulse), round(pulse * (_TINTS - 1))
        for dash in range(_DASHES):
            angle = turned + math.tau * dash / _DASHES
            look = (round(angle * _SHAPES / math.tau) % _SHAPES, tint)
            screen.draw(self._sprites.get(look) or self._bake(*look), *self._place(angle, radius))

    def _place(self, angle: float, radius: float = _RADIUS) -> Point:
        return self._camera.locate((radius * math.sin(angle), 0, radius * math.cos(angle)))[:2]

    def _bake(self, shape: int, tint: int) -> Sprite:
        angle = math.tau * shape / _SHAPES
        points = [self._place(angle + point) for point in _POINTS]
        (middle_x, middle_y), (xs, ys) = self._place(angle), zip(*points, strict=True)
        left, top = min(xs) - self._width, min(ys) - self._width
        drawing = Drawing(max(xs) + self._width - left, max(ys) + self._width - top)
        color = mix(RING_COLOR, "#ffe9ff", tint / (_TINTS - 1))
        drawing.path(through((x - left, y - top) for x, y in points), None, color, self._width)
        sprite = Sprite(drawing.surface(), (middle_x - left, middle_y - top)).sealed()
        self._sprites[shape, tint] = sprite
        return sprite
