"""Primitive meshes, centred on the origin with y as their axis."""

import math
from collections.abc import Sequence

import numpy as np

from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import Mesh
from games.engine.render.solid.space import Floats, floats, unit

Profile = Sequence[tuple[float, float]]


def arc(centre: tuple[float, float], radius: float, start: float, end: float, steps: int = 8) -> Profile:
    """Profile points along a circle, between angles in degrees (0 is outward, 90 is up)."""
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def circle(radius: float, steps: int, y: float = 0.0) -> Floats:
    """Points round the y axis, starting toward the viewer and ending where they began."""
    angles = np.linspace(0, math.tau, steps + 1, dtype=np.float32)
    return floats(np.stack([radius * np.sin(angles), np.full_like(angles, y), radius * np.cos(angles)], 1))


def lathe(profile: Profile, material: Material, steps: int = 48) -> Mesh:
    """Spins (radius, y) points, listed from the bottom up the outside. A repeated point makes a crease."""
    points = floats(profile)
    sides = unit(points[1:] - points[:-1])
    closed = math.dist(profile[0], profile[-1]) < 1e-6
    before, after = (sides[-1:], sides[:1]) if closed else (sides[:1], sides[-1:])
    tangents = np.concatenate([before, sides]) + np.concatenate([sides, after])
    tangents[np.abs(points[:, 0]) < 1e-6, 1] = 0  # on the axis the surface is level
    ring = circle(1, steps)
    up = floats((0, 1, 0))
    positions = points[:, :1, None] * ring + points[:, 1:, None] * up
    return Mesh.from_grid(positions, tangents[:, 1:, None] * ring - tangents[:, :1, None] * up, material)


def sphere(radius: float, material: Material, steps: int = 32) -> Mesh:
    return lathe(arc((0, 0), radius, -90, 90, steps // 2), material, steps)


def torus(radius: float, thickness: float, material: Material, steps: int = 64) -> Mesh:
    return lathe(arc((radius, 0), thickness, -180, 180, 12), material, steps)


def spline(points: Sequence[Sequence[float]], steps: int = 6) -> Floats:
    """A smooth (Catmull-Rom) curve through points of any dimension."""
    knots = floats([points[0], *points, points[-1]])
    t = np.linspace(0, 1, steps, endpoint=False, dtype=np.float32)[None, :, None]
    a, b, c, d = (knots[shift : len(knots) - 3 + shift, None] for shift in range(4))
    curve = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return floats(np.concatenate([curve.reshape(-1, knots.shape[1]), knots[-1:]]))


def tube(knots: Sequence[Sequence[float]], material: Material, depth: float = 1.0, steps: int = 14) -> Mesh:
    """A round-ended tube through (x, y, z, radius) knots. `depth` widens it along z, into a ribbon."""
    curve = spline(knots)
    centres = curve[:, :3]
    radii = np.maximum(curve[:, 3:], 1e-3)
    along = unit(floats(np.gradient(centres, axis=0)))
    # Each end is closed by a few rings that shrink to a point.
    bend = np.linspace(math.pi / 2, 0, 4, endpoint=False, dtype=np.float32)[:, None]
    tilt = np.concatenate([-bend, np.zeros_like(radii), bend[::-1]])[:, None]
    rows = np.arange(-4, len(centres) + 4).clip(0, len(centres) - 1)
    along = along[rows]
    sideways = unit(floats(np.cross(along, floats((0.02, 0.03, 1)))))
    deep = np.cross(sideways, along)[:, None]
    x, _, z = circle(1, steps).T[:, None, :, None]
    flat = np.cos(tilt) * x * sideways[:, None] + np.sin(tilt) * along[:, None]
    positions = centres[rows, None] + radii[rows, None] * (flat + np.cos(tilt) * z * deep * depth)
    return Mesh.from_grid(positions, flat + np.cos(tilt) * z * deep / depth, material)
