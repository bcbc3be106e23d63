"""Puts markings and parts on a body's surface, wherever it lies behind a point seen from the front."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import Mesh
from games.engine.render.solid.shapes import Profile
from games.engine.render.solid.space import Floats, Ints, Vector, floats, unit
from tools.assets.art.monsters.forms import limb
from tools.assets.art.monsters.paint import Coat, Paint, base_coat, painted

_LAYER_HEIGHT = 0.007


def oval(x: float, y: float, width: float, height: float, *, roll: float = 0) -> Floats:
    """The outline of an ellipse about (x, y), whose radii are `width` and `height`."""
    angles = np.linspace(0, math.tau, 36, endpoint=False)
    rim = (width * np.cos(angles) + 1j * height * np.sin(angles)) * np.exp(1j * math.radians(roll))
    return floats(np.stack([x + rim.real, y + rim.imag], axis=1))


class _Hits(NamedTuple):
    """Where rays from the front meet a mesh, with a row for each ray."""

    places: Floats
    normals: Floats
    triangles: Ints


class BodySurface:
    """The front of a mesh. Its methods take a place as the x and y at which it is seen from the front."""

    def __init__(self, mesh: Mesh) -> None:
        self._mesh = mesh
        corners = mesh.positions[mesh.triangles]
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        self._faces_front = normals[:, 2] > 1e-8
        # Each triangle's bounding box in x and y.
        self._low = corners[:, :, :2].min(axis=1)
        self._high = corners[:, :, :2].max(axis=1)

    def point(self, x: float, y: float, *, out: float = 0) -> Vector:
        """The place on the surface, or `out` from it along its normal."""
        hits = self._cast(floats([(x, y)]))
        x, y, z = (hits.places[0] + hits.normals[0] * out).tolist()
        return x, y, z

    def material(self, x: float, y: float) -> Material:
        """The body's material at that place."""
        triangle = self._cast(floats([(x, y)])).triangles[0]
        return self._mesh.materials[int(self._mesh.triangle_materials[triangle])]

    def patch(self, paint: Paint, outline: Floats, *, layer: float = 1) -> Mesh:
        """A marking that fills the outline. Higher layers cover lower ones, and a gradient runs upward."""
        centre = outline.mean(axis=0)
        rim = np.concatenate([outline, outline[:1]])
        rings = 5 + int(np.ptp(outline, axis=0).max() * 9)
        shares = np.linspace(0, 1, rings, dtype=np.float32)
        grid = centre + shares[:, None, None] * (rim - centre)
        hits = self._cast(grid.reshape(-1, 2))
        lifted = hits.places + hits.normals * layer * _LAYER_HEIGHT
        shape = (rings, len(rim), 3)
        mesh = Mesh.from_grid(lifted.reshape(shape), hits.normals.reshape(shape), base_coat(paint))
        return painted(mesh, paint)

    def line(self, coat: Coat, points: Profile, *, radius: float, layer: float = 1) -> Mesh:
        """A smooth, raised line through the points."""
        knots = [(*self.point(x, y, out=layer * _LAYER_HEIGHT), radius) for x, y in points]
        return limb(coat, *knots)

    def _cast(self, points: Floats) -> _Hits:
        """The nearest surface behind each point. Raises `ValueError` for a point that is off the body."""
        rays, triangles = self._candidates(points)
        vertices = self._mesh.triangles[triangles]
        corners = self._mesh.positions[vertices]
        # A ray is inside its triangle if none of its three barycentric weights is negative.
        offsets = corners[:, :, :2] - points[rays, None]
        second = np.roll(offsets, -1, axis=1)
        third = np.roll(offsets, -2, axis=1)
        weights = second[..., 0] * third[..., 1] - second[..., 1] * third[..., 0]
        weights /= weights.sum(axis=1, keepdims=True)
        places = (weights[..., None] * corners).sum(axis=1)
        inside = np.flatnonzero(weights.min(axis=1) > -1e-3)
        nearest_first = inside[np.argsort(-places[inside, 2], kind="stable")]
        rays_hit, first_hits = np.unique(rays[nearest_first], return_index=True)
        if len(rays_hit) < len(points):
            raise ValueError(f"{np.delete(points, rays_hit, axis=0)[0]} is off the body")
        best = nearest_first[first_hits]
        normals = (weights[best, :, None] * self._mesh.normals[vertices[best]]).sum(axis=1)
        return _Hits(places[best], unit(normals), triangles[best])

    def _candidates(self, points: Floats) -> tuple[NDArray[np.intp], Ints]:
        """Two lists of indices, which pair each point with every front-facing triangle whose box holds it."""
        reaches_points = (self._high >= points.min(axis=0)) & (self._low <= points.max(axis=0))
        nearby = np.flatnonzero(self._faces_front & reaches_points.all(axis=1)).astype(np.int32)
        x, y = points[:, :1], points[:, 1:]
        low, high = self._low[nearby], self._high[nearby]
        rays, boxes = np.nonzero((x >= low[:, 0]) & (x <= high[:, 0]) & (y >= low[:, 1]) & (y <= high[:, 1]))
        return rays, nearby[boxes]
