"""What never moves: the sky, its far stars, the floor and the glowing ring."""

import random

import pygame

from games.engine.render.allowance import Steps, stepwise
from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.glows import add_glow, glow, star
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.shapes import circle
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, Radial, vertical
from games.vault.view.art.gift import TARGET

STAR_COLORS = ("#fff0a8", "#9ff0ff", "#d2b8ff")
RING_RADIUS = 2.62
RING_COLOR = "#9b5cff"

_FLOOR_RADIUS = 7.3
# Smooth things are painted this many times too small, and enlarged.
_COARSENESS = 5


@cached(1, lasting=True)
@stepwise
def backdrop(size: tuple[int, int], camera: Camera, top: float, scale: float) -> Steps[Sprite]:
    """The whole still picture. No star lies above `top`, where it would speckle the header."""
    image = _sky(size, camera)
    yield
    _scatter_stars(image, camera, top, scale)
    yield from _lay_floor(image, camera, scale)
    return Sprite(image, (0, 0), opaque=True)


def _oval(camera: Camera, radius: float) -> tuple[tuple[float, float], tuple[float, float]]:
    """The centre and radii of a circle on the floor, as the camera sees it."""
    points = camera.project(circle(radius, 96))
    left, top = points.min(0).tolist()
    right, bottom = points.max(0).tolist()
    return ((left + right) / 2, (top + bottom) / 2), ((right - left) / 2, (bottom - top) / 2)


def _sky(size: tuple[int, int], camera: Camera) -> pygame.Surface:
    """All that is smooth: the night, its fog, the floor and the ring's halo."""
    width, height = size
    x, y, unit = camera.locate(TARGET)
    sky = Drawing(width, height, 1 / _COARSENESS)
    night = vertical(y - 8 * unit, y + 8 * unit, "#0a0820", "#170d3a", "#0a0820")
    sky.rect((-20, -20, width + 40, height + 40), 0, night)
    side = max(4.6 * unit, width * 0.48)
    add_glow(sky, (x - side, y - 1.2 * unit), side * 1.05, "#1c3a8c8c", 5 * unit / side)
    add_glow(sky, (x + side, y - 0.8 * unit), side * 1.05, "#8a1f7880", 5 * unit / side)
    add_glow(sky, (x, y - 0.4 * unit), 6.4 * unit, "#6a2bc8b3", 0.78)

    centre, radii = _oval(camera, _FLOOR_RADIUS)
    far_edge = centre[1] - radii[1]
    near_edge = centre[1] + radii[1]
    sky.ellipse(centre, radii, vertical(far_edge, near_edge, "#110a2e", "#190e42", "#0d0926", "#0a0820"))
    ring, (across, down) = _oval(camera, RING_RADIUS)
    add_glow(sky, ring, across * 2.1, "#4a1c9c80", down / across)
    halo = [(0.0, "#7a2aa899"), (0.5, "#6a28c099"), (0.64, "#6a2be099"), (0.74, "#8a45ffff")]
    halo += [(0.82, "#6a2be080"), (0.9, "#6a2be02b"), (1.0, "#6a2be000")]
    reach = across / 0.74
    sky.ellipse(ring, (reach, reach * down / across), Radial(ring, reach, halo, down / across))
    return pygame.transform.smoothscale(sky.surface(), size)


def _scatter_stars(image: pygame.Surface, camera: Camera, top: float, scale: float) -> None:
    rng = random.Random(7)
    _x, lowest, _unit = camera.locate((0, 0.8, 0))
    (floor_x, floor_y), (across, down) = _oval(camera, _FLOOR_RADIUS)
    for _ in range(round(min(150, 40 + image.width / scale / 12))):
        x, y = rng.uniform(0, image.width), rng.uniform(top + 4 * scale, lowest)
        color = alpha(rng.choice(STAR_COLORS), rng.choice((0.45, 0.85)))
        radius = rng.choice((0.6, 0.8, 1.1)) * scale
        clear_of_floor = ((x - floor_x) / across) ** 2 + ((y - floor_y) / down) ** 2 > 1.03
        if clear_of_floor:
            star(radius, color).stamp(image, x, y)


def _lay_floor(image: pygame.Surface, camera: Camera, scale: float) -> Steps[None]:
    """Paints the floor's circles, the ring and the box's shadow onto `image`."""
    _x, _y, unit = camera.locate(TARGET)
    centre, radii = _oval(camera, _FLOOR_RADIUS)
    top = max(0, round(centre[1] - radii[1] - 8 * scale))
    lines = Drawing(image.width, min(image.height - top, radii[1] * 1.7))
    fading = vertical(0, radii[1] * 1.7, "#7a45e873", "#7a45e84d", "#7a45e800")
    faint = vertical(0, radii[1] * 1.7, "#b79cff12", "#b79cff21", "#b79cff00")
    for radius, paint, width in (
        (_FLOOR_RADIUS, fading, 2.5 * scale),
        (6.0, faint, 1.2 * scale),
        (4.2, faint, 1.2 * scale),
        (RING_RADIUS, "#b585ff", 0.125 * unit),
        (RING_RADIUS, "#e2ccff", 0.085 * unit),
    ):
        (x, y), oval = _oval(camera, radius)
        lines.ellipse((x, y - top), oval, None, paint, width)
    yield from lines.paint_on(image, 0, top)
    x, y, _ = camera.locate((0, 0, 0.3))
    for radius, shadow in ((2.7, "#08031cb3"), (2.25, "#08031cff")):
        glow(round(radius * unit), shadow, 0.44).stamp(image, x, y)
