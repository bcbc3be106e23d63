"""The gift box’s parts. The origins are the base’s bottom, the lid’s underside and the bow’s knot."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from games.engine.render.color import mix
from games.engine.render.solid.light import Lighting, Material
from games.engine.render.solid.live import Face, Solid
from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.shapes import sphere, tube
from games.engine.render.solid.space import Vector, pose
from games.engine.render.solid.warm_up import warm_up
from games.vault.rules.skins import Skin

LIGHTING = Lighting(
    sky="#c9bcd6",
    ground="#a08aa8",
    key="#e0cba6",
    rim="#b866ff",
    toward_key=(-0.5, 0.55, 0.67),
    toward_rim=(0.9, 0.2, -0.2),
)

BASE_HALF = 1.33
BASE_HEIGHT = 2.05
LID_HALF = 1.48
LID_HEIGHT = 0.66
LID_SEAT = BASE_HEIGHT - 0.3

_CORNER = 0.15
_CORNER_STRIPS = 6
_RIBBON_HALF = 0.29
_RIBBON_THICKNESS = 0.022
_BELT = (0.66, 1.16)
_WALL = 0.2
_SHADOW = "#3a0630"


class _Point(NamedTuple):
    """A point of a part's cross-section: how far it is from the axis, and how high."""

    reach: float
    y: float


def _paper(color: str) -> Material:
    return Material(color, gloss=0.1, tightness=26, rim=0.9)


def _edge(color: str) -> Material:
    """The material of a rim, which catches the light."""
    return Material(mix(color, "#ffffff", 0.34), gloss=0.1, tightness=26, rim=0.9, glow=0.2)


def _satin(color: str) -> Material:
    return Material(color, gloss=0.08, tightness=16, rim=0.3, glow=0.38)


def _arc(reach: float, y: float, radius: float, *, degrees: tuple[float, float], steps: int) -> list[_Point]:
    """The points of an arc about (reach, y), between two angles, where 0 is outward and 90 is up."""
    start, end = degrees
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [_Point(reach + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _turned(x: float, y: float, z: float, quarters: int) -> Vector:
    """The point, turned about the upright axis by so many quarter turns."""
    for _ in range(quarters):
        x, z = z, -x
    return x, y, z


def _outline(point: _Point, half: float) -> list[Vector]:
    """A level, rounded square through the point, anticlockwise from above."""
    radius = max(0.02, _CORNER + point.reach - half)
    corner = _arc(point.reach - radius, point.reach - radius, radius, degrees=(0, 90), steps=_CORNER_STRIPS)
    return [_turned(x, point.y, z, quarters) for quarters in range(4) for z, x in corner]


def _walls(section: Sequence[_Point], half: float, material: Material) -> list[Face]:
    """The section swept round all four sides."""
    rings = [[*ring, ring[0]] for ring in (_outline(point, half) for point in section)]
    return [
        Face((a, b, d, c), material)
        for lower, upper in pairwise(rings)
        for (a, b), (c, d) in zip(pairwise(lower), pairwise(upper), strict=True)
    ]


def _strips(section: Sequence[_Point], half_width: float, material: Material) -> list[Face]:
    """The section as a band up the middle of each side."""
    return [
        Face(
            [
                _turned(side * half_width, point.y, point.reach, quarters)
                for side, point in ((-1, low), (1, low), (1, high), (-1, high))
            ],
            material,
        )
        for quarters in range(4)
        for low, high in pairwise(section)
    ]


def _raised(point: _Point, top: float) -> _Point:
    """The point, moved out by a ribbon's thickness unless it is on the axis, and up if it is near the top."""
    reach = point.reach + _RIBBON_THICKNESS if point.reach else 0
    y = point.y + _RIBBON_THICKNESS if point.y > top - 0.11 else point.y
    return _Point(reach, y)


def _ribbons(section: Sequence[_Point], skin: Skin, beneath: str) -> list[Face]:
    """Raised bands over a wider, darker one, which passes for their edge and shadow."""
    top = max(point.y for point in section)
    raised = [_raised(point, top) for point in section]
    edge = _paper(mix(mix(skin.ribbon, beneath, 0.6), _SHADOW, 0.25))
    return _strips(section, _RIBBON_HALF + 0.03, edge) + _strips(raised, _RIBBON_HALF, _satin(skin.ribbon))


@lru_cache(8)
def base(skin: Skin, *, lidded: bool) -> Solid:
    """The base, shut or open. Its faces are listed from the bottom up: back to front for a camera above."""
    paper = _paper(skin.base)
    belt = BASE_HALF + 0.02
    foot = _arc(BASE_HALF - 0.08, 0.08, 0.08, degrees=(-50, 0), steps=1)
    low, high = (_Point(BASE_HALF, y) for y in _BELT)
    faces = _walls([*foot, low], BASE_HALF, paper)
    faces += _walls(
        [_Point(belt, low.y), _Point(belt, high.y), high], BASE_HALF, _satin(mix(skin.ribbon, skin.bow, 0.12))
    )
    if lidded:
        shaded = _Point(BASE_HALF, LID_SEAT - 0.12)
        top = _Point(BASE_HALF, LID_SEAT + 0.05)
        faces += _walls([high, shaded], BASE_HALF, paper)
        faces += _walls([shaded, top], BASE_HALF, _paper(mix(skin.base, _SHADOW, 0.2)))
        faces += _ribbons([*foot, top], skin, skin.base)
        shade = [_Point(BASE_HALF + _RIBBON_THICKNESS, y) for y in (shaded.y + 0.01, top.y)]
        return Solid(faces + _strips(shade, _RIBBON_HALF, _satin(mix(skin.ribbon, _SHADOW, 0.16))), LIGHTING)

    inner = _Point(BASE_HALF - _WALL, BASE_HEIGHT)
    sunk = _Point(BASE_HALF - _WALL, BASE_HEIGHT - 0.22)
    rim = [*_arc(BASE_HALF - 0.1, BASE_HEIGHT - 0.1, 0.1, degrees=(0, 90), steps=3), inner]
    faces.append(Face(_outline(sunk, BASE_HALF), Material("#ffb238", 0, rim=0, glow=1)))
    faces += _walls([inner, sunk], BASE_HALF, Material(mix("#ff9030", skin.base, 0.25), 0, rim=0, glow=0.7))
    faces += _walls([high, rim[0]], BASE_HALF, paper)
    faces += _walls(rim, BASE_HALF, _edge(skin.base))
    return Solid(faces + _ribbons([*foot, *rim], skin, skin.base), LIGHTING)


@lru_cache(6)
def lid(skin: Skin) -> Solid:
    paper = _paper(skin.lid)
    section = [
        *_arc(LID_HALF - 0.08, 0.06, 0.08, degrees=(-50, 0), steps=1),
        *_arc(LID_HALF - 0.11, LID_HEIGHT - 0.11, 0.11, degrees=(0, 90), steps=3),
    ]
    underside = Face(_outline(section[0], LID_HALF)[::-1], _paper(mix(skin.lid, _SHADOW, 0.3)))
    faces = [
        underside,
        *_walls(section[:3], LID_HALF, paper),
        *_walls(section[2:], LID_HALF, _edge(skin.lid)),
    ]
    faces.append(Face(_outline(section[-1], LID_HALF), paper))
    return Solid(faces + _ribbons([*section, _Point(0, LID_HEIGHT)], skin, skin.lid), LIGHTING)


@lru_cache(6)
def bow(skin: Skin) -> Mesh:
    """The bow: two loops, two tails and a knot, facing along z."""
    silk = Material(mix(skin.bow, "#000000", 0.04), gloss=0.6, tightness=26, rim=0.55)
    loop = tube(
        (
            (0.05, 0.0, 0, 0.08),
            (0.36, 0.46, 0, 0.125),
            (0.78, 0.76, 0, 0.15),
            (1.1, 0.6, 0, 0.15),
            (1.14, 0.2, 0, 0.145),
            (0.78, -0.06, 0, 0.125),
            (0.1, -0.06, 0, 0.08),
        ),
        silk,
        depth=2.0,
    )
    tail = tube(
        ((0, 0, 0, 0.05), (0.4, 0.06, 0, 0.065), (0.78, 0.02, 0, 0.07), (1.05, -0.02, 0, 0.06)),
        silk,
        depth=2.8,
    )
    half = join(loop, tail.placed(pose((0.05, -0.17, 0.1), yaw=-0.85)))
    knot = sphere(0.29, silk, 24).placed(pose((0, 0.04, 0.08), size=(1, 0.95, 1.15)))
    return join(half, half.placed(pose(size=(-1, 1, 1))), knot)


def prepare(skin: Skin) -> Iterator[None]:
    """Builds a skin's parts ahead of need, one at each step."""
    yield from prepare_shut(skin)
    yield
    base(skin, lidded=False)


def prepare_shut(skin: Skin) -> Iterator[None]:
    yield from warm_up(bow(skin), LIGHTING)
    yield
    base(skin, lidded=True)
    yield
    lid(skin)
