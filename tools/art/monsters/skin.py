"""Puts markings and parts on a body's surface, wherever it lies behind a point seen from the front."""

import math

import numpy as np

from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import Mesh
from games.engine.render.solid.shapes import Profile
from games.engine.render.solid.space import Floats, Ints, Vector, floats, unit
from tools.art.monsters.forms import limb
from tools.art.monsters.paint import Coat, Paint, base_coat, painted

_LAYER = 0.007


def oval(x: float, y: float, width: float, height: float, roll: float = 0) -> Floats:
    """`width` and `height` are its radii."""
    angles = np.linspace(0, math.tau, 36, endpoint=False)
    rim = (width * np.cos(angles) + 1j * height * np.sin(angles)) * np.exp(1j * math.radians(roll))
    return floats(np.stack([x + rim.real, y + rim.imag], 1))


class Skin:
    def __init__(self, mesh: Mesh) -> None:
        self._mesh = mesh
        corners = mesh.positions[mesh.triangles]
        self._facing = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])[:, 2] > 1e-8
        self._low, self._high = corners[:, :, :2].min(1), corners[:, :, :2].max(1)

    def point(self, x: float, y: float, out: float = 0) -> Vector:
        """The place on the surface, or `out` from it along its normal."""
        places, normals, _ = self._cast(floats([(x, y)]))
        x, y, z = (places[0] + normals[0] * out).tolist()
        return x, y, z

    def material(self, x: float, y: float) -> Material:
        triangle = self._cast(floats([(x, y)]))[2][0]
        return self._mesh.materials[int(self._mesh.triangle_materials[triangle])]

    def patch(self, paint: Paint, outline: Floats, layer: float = 1, *, radial: bool = False) -> Mesh:
        """A marking. Higher layers cover lower ones, and a gradient runs upward, or outward if `radial`."""
        centre, rim = outline.mean(0), np.concatenate([outline, outline[:1]])
        shares = np.linspace(0, 1, 5 + int(np.ptp(outline, axis=0).max() * 9), dtype=np.float32)
        grid = centre + shares[:, None, None] * (rim - centre)
        places, normals, _ = self._cast(grid.reshape(-1, 2))
        shape = (*grid.shape[:2], 3)
        lifted = (places + normals * layer * _LAYER).reshape(shape)
        mesh = Mesh.from_grid(lifted, normals.reshape(shape), base_coat(paint))
        return painted(mesh, paint, np.repeat(shares, len(rim)) if radial else None)

    def line(self, coat: Coat, points: Profile, radius: float, layer: float = 1) -> Mesh:
        return limb(coat, *((*self.point(x, y, layer * _LAYER), radius) for x, y in points))

    def _cast(self, points: Floats) -> tuple[Floats, Floats, Ints]:
        """The nearest surface behind each point: its place, its normal and its triangle."""
        overlapping = (self._high >= points.min(0)).all(1) & (self._low <= points.max(0)).all(1)
        near = np.flatnonzero(self._facing & overlapping).astype(np.int32)
        x, y = points[:, :1], points[:, 1:]
        low, high = self._low[near], self._high[near]
        ray, box = np.nonzero((x >= low[:, 0]) & (x <= high[:, 0]) & (y >= low[:, 1]) & (y <= high[:, 1]))
        vertices = self._mesh.triangles[near[box]]
        corners = self._mesh.positions[vertices]
        offsets = corners[:, :, :2] - points[ray, None]
        after, last = np.roll(offsets, -1, 1), np.roll(offsets, -2, 1)
        weights = after[..., 0] * last[..., 1] - after[..., 1] * last[..., 0]
        weights /= weights.sum(1, keepdims=True)
        places = (weights[..., None] * corners).sum(1)
        hits = np.flatnonzero(weights.min(1) > -1e-3)
        hits = hits[np.argsort(-places[hits, 2], kind="stable")]
        rays_hit, first = np.unique(ray[hits], return_index=True)
        if len(rays_hit) < len(points):
            raise ValueError(f"{np.delete(points, rays_hit, 0)[0]} is off the body")
        best = hits[first]
        normals = (weights[best, :, None] * self._mesh.normals[vertices[best]]).sum(1)
        return places[best], unit(normals), near[box[best]]
