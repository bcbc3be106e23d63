"""The toys' materials, and gradients for a renderer that has one material to a triangle."""

from collections.abc import Sequence

import numpy as np

from games.engine.render.color import mix
from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import Mesh
from games.engine.render.solid.space import Floats, floats, unit

# A bare colour means vinyl, and a list is a gradient along the part.
Coat = str | Material
Paint = Coat | list[Coat]

_GRADIENT_STEPS = 64
_LAMP_GLOW = 0.85


def material_of(coat: Coat) -> Material:
    return coat if isinstance(coat, Material) else Material(coat, 0.5, 80, 0.7, 0.16)


def matte(color: str) -> Material:
    return Material(color, 0.06, 12, 0.45, 0.2)


def wet(color: str) -> Material:
    return Material(color, 0.95, 110, 0.9, 0.28)


def ink(color: str) -> Material:
    return Material(color, 0, 1, 0, 1)


def lamp(color: str) -> Material:
    """Gives off a halo when it is baked."""
    return Material(color, 0.2, 40, 0.1, _LAMP_GLOW)


def is_lamp(material: Material) -> bool:
    return material.glow == _LAMP_GLOW


GOLD = Material("#ffbb29", 0.85, 26, 0.3, 0.16)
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
    return material_of(paint[0] if isinstance(paint, list) else paint)


def painted(mesh: Mesh, paint: Paint, along: Floats | None = None) -> Mesh:
    """Runs a gradient from the least of `along` (a value for each vertex, or else y) to the greatest."""
    return striped(mesh, blend(paint), along) if isinstance(paint, list) else mesh


def striped(mesh: Mesh, coats: Sequence[Coat], along: Floats | None = None) -> Mesh:
    """Cuts the mesh into even bands, so that their borders are smooth however coarse it is."""
    along = mesh.positions[:, 1] if along is None else along
    level = (along - along.min()) / np.ptp(along) * len(coats)
    rest = floats(np.column_stack([mesh.positions, mesh.normals, level]))[mesh.triangles]
    bands = []
    for border in range(1, len(coats)):
        band, rest = _cut(rest, border)
        bands.append(band)
    bands.append(rest)
    corners = np.concatenate(bands).reshape(-1, 7)
    return Mesh(
        corners[:, :3],
        unit(corners[:, 3:6]),
        np.arange(len(corners), dtype=np.int32).reshape(-1, 3),
        tuple(material_of(coat) for coat in coats),
        np.repeat(np.arange(len(bands), dtype=np.int32), [len(band) for band in bands]),
    )


def _cut(triangles: Floats, border: float) -> tuple[Floats, Floats]:
    """The triangles below and above a border. A corner's last value is its level."""
    under = triangles[:, :, -1] < border
    count = under.sum(1)
    sides = ([triangles[count == 3]], [triangles[count == 0]])
    for lone_side, crossing in enumerate((count == 1, count == 2)):
        lone = (under[crossing] != bool(lone_side)).argmax(1)
        a, b, c = (triangles[crossing][np.arange(len(lone)), (lone + turn) % 3] for turn in range(3))
        ab, ac = (a + (end - a) * (border - a[:, -1:]) / (end[:, -1:] - a[:, -1:]) for end in (b, c))
        sides[lone_side].append(np.stack([a, ab, ac], 1))
        sides[1 - lone_side].extend([np.stack([ab, b, c], 1), np.stack([ab, c, ac], 1)])
    return np.concatenate(sides[0]), np.concatenate(sides[1])
