"""The work of a first 3D picture that needs no screen, in steps small enough to do behind the hub."""

from collections.abc import Iterator
from functools import cache

from games.engine.render.color import WHITE
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.light import Lighting, Material, shade_tables
from games.engine.render.solid.mesh import Mesh
from games.engine.render.solid.raster import render
from games.engine.render.solid.shapes import sphere
from games.engine.render.solid.space import IDENTITY

_TABLES_A_STEP = 4


def warm_up(mesh: Mesh, lighting: Lighting) -> Iterator[None]:
    """Shades the mesh's materials, and has the rasteriser run once."""
    for first in range(0, len(mesh.materials), _TABLES_A_STEP):
        yield
        shade_tables(mesh.materials[: first + _TABLES_A_STEP], lighting)
    yield
    _compile_rasteriser(lighting)


@cache
def _compile_rasteriser(lighting: Lighting) -> None:
    """Renders a tiny ball, since a browser compiles each part of numpy when it is first called."""
    ball = sphere(1, Material(WHITE), 8)
    render(ball, IDENTITY, Camera.framing((0, 0, 9), (0, 0, 0), 16, (16, 16)), lighting)
