"""The toys' materials, and gradients for a renderer that has one material to a triangle."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.engine.render.color import mix
from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import Mesh
from games.engine.render.solid.space import Floats, floats, unit

Coat = str | Material  # one finish; a bare colour means glossy vinyl
Paint = Coat | list[Coat]  # a list is a gradient along the part

_GRADIENT_STEPS = 64
_LAMP_GLOW = 0.85


def material_of(coat: Coat) -> Material:
    return coat if isinstance(coat, Material) else Material(coat, gloss=0.5, tightness=80, rim=0.7, glow=0.16)


def matte(color: str) -> Material:
    return Material(color, gloss=0.06, tightness=12, rim=0.45, glow=0.2)


def wet(color: str) -> Material:
    return Material(color, gloss=0.95, tightness=110, rim=0.9, glow=0.28)


def ink(color: str) -> Material:
    """A flat colour that light does not change."""
    return Material(color, gloss=0, tightness=1, rim=0, glow=1)


def lamp(color: str) -> Material:
    """A glowing material, which gives off a halo when it is baked."""
    return Material(color, gloss=0.2, tightness=40, rim=0.1, glow=_LAMP_GLOW)


def is_lamp(material: Material) -> bool:
    return material.glow == _LAMP_GLOW


GOLD = Material("#ffbb29", gloss=0.85, tightness=26, rim=0.3, glow=0.16)
CREAM = "#fff0d4"


def blend(coats: Sequence[Coat], steps: int = _GRADIENT_STEPS) -> list[Material]:
    """Evenly spaced shades through the coats, all with the first one's finish."""
    stops = [material_of(coat) for coat in coats]
    shades = []
    for place in np.linspace(0, len(stops) - 1.0001, steps).tolist():
        start, end = stops[int(place)], stops[int(place) + 1]
        shades.append(stops[0]._replace(color=mix(start.color, end.color, place % 1)))
    return shades


def base_coat(paint: Paint) -> Material:
    """The paint's material, or a gradient's first."""
    return material_of(paint[0] if isinstance(paint, list) else paint)


def painted(mesh: Mesh, paint: Paint, along: Floats | None = None) -> Mesh:
    """The mesh with the paint's gradient, if it has one.

    The gradient runs from the least of `along` (a value for each vertex, or else y) to the greatest.
    """
    return striped(mesh, blend(paint), along) if isinstance(paint, list) else mesh


def striped(mesh: Mesh, coats: Sequence[Coat], along: Floats | None = None) -> Mesh:
    """The mesh in even bands, one for each coat. Its triangles are cut, so that the borders are smooth."""
    if along is None:
        along = mesh.positions[:, 1]
    level = (along - along.min()) / np.ptp(along) * len(coats)
    # Each corner of each triangle is seven values: its position, its normal and its level.
    rest = floats(np.column_stack([mesh.positions, mesh.normals, level]))[mesh.triangles]
    bands = []
    for border in range(1, len(coats)):
        band, rest = _cut(rest, border)
        bands.append(band)
    bands.append(rest)
    corners = np.concatenate(bands).reshape(-1, 7)
    return Mesh(
        positions=corners[:, :3],
        normals=unit(corners[:, 3:6]),
        triangles=np.arange(len(corners), dtype=np.int32).reshape(-1, 3),
        materials=tuple(material_of(coat) for coat in coats),
        triangle_materials=np.repeat(np.arange(len(bands), dtype=np.int32), [len(band) for band in bands]),
    )


def _cut(triangles: Floats, border: float) -> tuple[Floats, Floats]:
    """The triangles below a border and those above it. A corner's last value is its level."""
    is_below = triangles[:, :, -1] < border
    corners_below = is_below.sum(axis=1)
    one_below = corners_below == 1
    tips_below, bases_above = _cut_off_corner(
        triangles[one_below], is_below[one_below].argmax(axis=1), border
    )
    one_above = corners_below == 2
    tips_above, bases_below = _cut_off_corner(
        triangles[one_above], is_below[one_above].argmin(axis=1), border
    )
    below = np.concatenate([triangles[corners_below == 3], tips_below, bases_below])
    above = np.concatenate([triangles[corners_below == 0], bases_above, tips_above])
    return below, above


def _cut_off_corner(triangles: Floats, lone: NDArray[np.intp], border: float) -> tuple[Floats, Floats]:
    """Cuts triangles whose corner number `lone` is alone on its side of the border.

    Returns the tip that each loses, and the two triangles that make up what is left of each.
    """
    rows = np.arange(len(triangles))
    tip = triangles[rows, lone]
    second = triangles[rows, (lone + 1) % 3]
    third = triangles[rows, (lone + 2) % 3]

    def crossing(end: Floats) -> Floats:
        return floats(tip + (end - tip) * (border - tip[:, -1:]) / (end[:, -1:] - tip[:, -1:]))

    second_crossing = crossing(second)
    third_crossing = crossing(third)
    tips = np.stack([tip, second_crossing, third_crossing], axis=1)
    bases = [
        np.stack([second_crossing, second, third], axis=1),
        np.stack([second_crossing, third, third_crossing], axis=1),
    ]
    return tips, np.concatenate(bases)
