"""The capsule and its pedestal."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial

from games.engine.render.solid.light import Lighting, Material
from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.shapes import arc, lathe, sphere, torus
from games.engine.render.solid.space import pose
from games.engine.render.solid.warm_up import warm_up
from games.engine.ui.theme import CYAN
from games.roulette.view.art.shells import PLAIN, Paint

LIGHTING = Lighting(sky="#a9bbe6", ground="#4a5488", key="#d9cdb4")

SPACING = 3.85  # of the stations
RADIUS = 1.3
BAND_RADIUS = 1.35
PAD_HEIGHT = 0.72
PAD_RADIUS = 1.24
RING_RADIUS = 6.6

_BODY = Material(PLAIN.bowl, gloss=0.25, tightness=50, rim=0.7, glow=0.34)
_BAND = Material("#1c2846", gloss=0.22, tightness=24, rim=0.2)
_STEEL = Material("#b4c0dc", gloss=0.6, tightness=26, rim=0.5)
_PEDESTAL = Material("#4d6598", gloss=0.75, tightness=44, rim=0.3)
_FOOT = Material("#1b2846", gloss=0.4, tightness=40, rim=0.25)
_LINING = Material("#1f8fb8", gloss=0.8, tightness=9, rim=0, glow=0.3)
_BAND_HALF = 0.19
_SEAM = math.degrees(math.asin(_BAND_HALF / RADIUS))


def _lamp(color: str) -> Material:
    return Material(color, gloss=0, rim=0, glow=1)


def _rings(paint: Paint, side: int) -> list[Mesh]:
    """The paint's rings of trim above the band, or with a `side` of -1 those below it."""
    trim = Material(paint.trim, gloss=0.8, tightness=90, rim=0.6, glow=paint.shine)
    return [lathe(arc((0, 0), RADIUS + 0.01, *ring, 3), trim) for ring in paint.rings if ring[0] * side > 0]


@cache
def cap(paint: Paint) -> Mesh:
    dome = lathe(
        arc((0, 0), RADIUS, _SEAM - 2, 90, 16), Material(paint.cap, gloss=1.0, tightness=110, rim=0.9)
    )
    lining = lathe([(radius, 0.15 + 0.8 * y) for radius, y in arc((0, 0), 1.14, 90, 0, 10)], _LINING, 32)
    lip = lathe([(1.14, 0.15), (RADIUS - 0.01, 0.15)], _BAND)
    collar = lathe([*arc((0.27, RADIUS + 0.02), 0.1, -90, 90, 4), (0, RADIUS + 0.12)], _STEEL, 24)
    beacon = sphere(0.17, Material(CYAN, glow=0.7), 16).placed(pose((0, RADIUS + 0.1, 0)))
    return join(dome, lining, lip, collar, beacon, *_rings(paint, 1))


@cache
def bowl(paint: Paint) -> Mesh:
    """The capsule's lower half, with the band."""
    body = lathe(arc((0, 0), RADIUS, -90, -_SEAM + 1, 14), _BODY._replace(color=paint.bowl))
    edge = BAND_RADIUS - 0.05
    rise = _BAND_HALF - 0.05
    outside = [*arc((edge, -rise), 0.05, -90, 0, 3), *arc((edge, rise), 0.05, 0, 90, 3)]
    band = lathe([(1.2, -_BAND_HALF), *outside, (1.2, _BAND_HALF)], _BAND)
    ring = lathe([(1.2, _BAND_HALF), (1.05, _BAND_HALF)], _lamp("#bfeaff"))
    inside = lathe([(1.05, _BAND_HALF), (0, 0.1)], _lamp("#f2fcff"))
    return join(body, band, ring, inside, *_rings(paint, -1))


@cache
def closed_capsule(paint: Paint) -> Mesh:
    return join(bowl(paint), cap(paint))


@cache
def pedestal() -> Mesh:
    foot = lathe([*arc((1.6, 0.1), 0.12, -60, 90, 5), (1.5, 0.22)], _FOOT, 56)
    shoulder = arc((1.32, PAD_HEIGHT - 0.17), 0.17, 25, 90, 5)
    return join(foot, lathe([(1.6, 0.22), (1.55, 0.4), *shoulder, (0, PAD_HEIGHT)], _PEDESTAL, 56))


@cache
def floor_ring() -> Mesh:
    return torus(RING_RADIUS, 0.085, Material("#6f86b8", gloss=0.9, tightness=14, rim=0.2), 96)


def prepare() -> Iterator[None]:
    """Builds the meshes a step at a time, for the hub to do in spare time."""
    makers: list[Callable[[], Mesh]] = [floor_ring, pedestal, partial(closed_capsule, PLAIN)]
    for model in makers:
        yield
        yield from warm_up(model(), LIGHTING)
