"""The soft forms that every monster is made of, and ways to place them."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.shapes import Profile, arc, lathe, sphere, spline, tube
from games.engine.render.solid.space import Floats, Vector, floats, pose, unit
from tools.art.monsters.paint import Coat, Paint, base_coat, material_of, painted

ORIGIN = (0, 0, 0)
Knot = tuple[float, float, float, float]  # x, y, z and radius

_LIMB_SIDES = 20


def move(
    mesh: Mesh,
    at: Vector = ORIGIN,
    *,
    yaw: float = 0,
    pitch: float = 0,
    roll: float = 0,
    size: float | Vector = 1,
) -> Mesh:
    """Yaw turns a face to the right, pitch tips it down, and roll leans it to the left."""
    yaw, pitch, roll = (math.radians(angle) for angle in (yaw, pitch, roll))
    return mesh.placed(pose(at, yaw=yaw, pitch=pitch, roll=roll, size=size))


def mirror(mesh: Mesh) -> Mesh:
    return move(mesh, size=(-1, 1, 1))


def pair(*meshes: Mesh) -> Mesh:
    return join(*meshes, mirror(join(*meshes)))


def aim(mesh: Mesh, base: Vector, tip: Vector, width: float = 1, depth: float = 1) -> Mesh:
    """Stretches a part that runs from y = 0 to y = 1 between two points."""
    length = math.dist(base, tip)
    x, y, z = (end - start for start, end in zip(base, tip, strict=True))
    return mesh.placed(
        pose(base, pitch=math.asin(z / length), roll=math.atan2(-x, y), size=(width, length, depth))
    )


def bent(mesh: Mesh, *leans: tuple[float, float]) -> Mesh:
    """Curls an upright part. Each lean is a height, and how far clockwise the part's axis points there."""
    x, y, z = mesh.positions.T
    heights, step = np.linspace(y.min(), y.max(), 200, retstep=True)
    knots = spline(leans)
    turns = np.exp(-1j * np.radians(np.interp(heights, knots[:, 0], knots[:, 1])))
    axis = np.cumsum(1j * turns * step)
    axis += 1j * heights[np.abs(heights).argmin()] - axis[np.abs(heights).argmin()]
    turn = np.interp(y, heights, turns)
    places = np.interp(y, heights, axis) + x * turn
    normals = (mesh.normals[:, 0] + 1j * mesh.normals[:, 1]) * turn
    return replace(
        mesh,
        positions=floats(np.stack([places.real, places.imag, z], 1)),
        normals=floats(np.stack([normals.real, normals.imag, mesh.normals[:, 2]], 1)),
    )


def polar(radius: float, angle: float, z: float = 0) -> Vector:
    """A point on a clock face, `angle` clockwise from the top."""
    return radius * math.sin(math.radians(angle)), radius * math.cos(math.radians(angle)), z


def ball(paint: Paint, at: Vector, size: float | Vector, roll: float = 0) -> Mesh:
    reach = max(size) if isinstance(size, tuple) else size
    round_part = sphere(1, base_coat(paint), 56 if reach > 0.45 else 32)
    return move(painted(round_part, paint), at, roll=roll, size=size)


def rounded_box(size: Vector, radius: float, material: Material) -> Mesh:
    """A sphere cut into eighths and pulled apart."""
    quarter = np.linspace(1e-4, math.pi / 2 - 1e-4, 5, dtype=np.float32)
    around = np.concatenate([*(quarter + turn * math.pi / 2 for turn in range(4)), quarter[:1]])
    rows = np.concatenate([quarter[:1] - math.pi / 2, quarter - math.pi / 2, quarter, quarter[-1:]])
    upward = rows[:, None]
    level = np.cos(upward)
    normals = np.stack(
        np.broadcast_arrays(level * np.sin(around), np.sin(upward), level * np.cos(around)), -1
    )
    positions = normals * radius + np.sign(normals) * (floats(size) / 2 - radius)
    positions[[0, -1], :, ::2] = 0  # close the top and the bottom
    return Mesh.from_grid(positions, normals, material)


def block(coat: Coat, at: Vector, size: Vector, radius: float) -> Mesh:
    return move(rounded_box(size, radius, material_of(coat)), at)


def hoop(coat: Coat, at: Vector, radius: float, thickness: float, pitch: float = 0, roll: float = 0) -> Mesh:
    return move(
        lathe(arc((radius, 0), thickness, -180, 180, 24), material_of(coat), 64), at, pitch=pitch, roll=roll
    )


def turned(paint: Paint, *profile: tuple[float, float]) -> Mesh:
    """A smooth body of revolution through (radius, y) points, from the bottom up."""
    # Carrying the profile on across the axis rounds the ends that lie on it.
    before, after = (
        (-inner[0], inner[1]) if end[0] == 0 else end for end, inner in (profile[:2], profile[:-3:-1])
    )
    curve = spline([before, *profile, after], 8)[8:-8].tolist()
    return painted(lathe([(max(0, radius), y) for radius, y in curve], base_coat(paint), 56), paint)


def limb(paint: Paint, *knots: Knot, depth: float = 1) -> Mesh:
    mesh = tube(spline(knots, 2).tolist(), base_coat(paint), depth, _LIMB_SIDES)
    rings = np.arange(len(mesh.positions)) // (_LIMB_SIDES + 1)
    # The four rings that close each end take the colour of that end.
    return painted(mesh, paint, floats(rings.clip(4, rings.max() - 4)))


def sheet(points: Floats, coat: Coat, centre: Vector = ORIGIN) -> Mesh:
    """A surface over a grid whose rows are closed loops, facing away from `centre` on the whole."""
    around = np.roll(points, -1, 1) - np.roll(points, 1, 1)
    normals = unit(floats(np.cross(around, np.gradient(points, axis=0))))
    if (normals * (points - floats(centre))).sum() < 0:
        normals = -normals
    points, normals = (np.concatenate([grid, grid[:, :1]], 1) for grid in (points, normals))
    return Mesh.from_grid(points, normals, material_of(coat))


def loop(corners: Profile, steps: int = 8) -> Floats:
    """A smooth closed outline through the corners."""
    return spline([corners[-1], *corners, *corners[:2]], steps)[steps : -steps - 1]


def pillow(paint: Paint, corners: Profile, thickness: float, centre: tuple[float, float] = (0, 0)) -> Mesh:
    """An outline blown up like a cushion. All of it must be in sight of `centre`, where a gradient starts."""
    outline = loop(corners) - floats(centre)
    angles = np.linspace(0.004, math.pi - 0.004, 25, dtype=np.float32)[:, None, None]
    flat = np.sin(angles) * outline + floats(centre)
    height = np.broadcast_to(np.cos(angles) * thickness, (*flat.shape[:2], 1))
    mesh = sheet(np.concatenate([flat, height], -1), base_coat(paint), (*centre, 0))
    return painted(mesh, paint, floats(np.repeat(np.sin(angles).ravel(), len(outline) + 1)))


def petal(paint: Paint, base: Vector, tip: Vector, width: float, depth: float = 0.4) -> Mesh:
    """A plump, pointed leaf, ear, feather or flame. `depth` is its thickness, as a share of its width."""
    shape = turned(paint, (0, 0), (0.5, 0.07), (0.97, 0.33), (0.9, 0.6), (0.45, 0.87), (0.16, 0.98), (0, 1))
    return aim(shape, base, tip, width, width * depth)


def paddle(paint: Paint, base: Vector, tip: Vector, width: float, depth: float = 0.5) -> Mesh:
    """Like a petal, but widest near its round tip."""
    shape = turned(paint, (0, 0), (0.4, 0.06), (0.78, 0.35), (1, 0.68), (0.8, 0.9), (0.38, 0.985), (0, 1))
    return aim(shape, base, tip, width, width * depth)


def spike(paint: Paint, base: Vector, tip: Vector, width: float, depth: float = 1) -> Mesh:
    shape = turned(paint, (0, -0.1), (0.9, -0.04), (0.95, 0.2), (0.6, 0.62), (0.2, 0.95), (0, 1))
    return aim(shape, base, tip, width, width * depth)


def cluster(paint: Paint, knots: Sequence[Knot]) -> Mesh:
    return join(*(ball(paint, (x, y, z), radius) for x, y, z, radius in knots))
