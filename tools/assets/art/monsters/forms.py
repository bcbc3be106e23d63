"""The soft forms that every monster is made of, and ways to place them."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.shapes import Profile, arc, lathe, sphere, spline, tube
from games.engine.render.solid.space import Floats, Vector, floats, pose, unit
from tools.assets.art.monsters.paint import Coat, Paint, base_coat, material_of, painted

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
    """The mesh scaled and turned about the origin, and then moved to `at`.

    Yaw turns a face to the right, pitch tips it down, and roll leans it to the left.
    """
    return mesh.placed(
        pose(at, yaw=math.radians(yaw), pitch=math.radians(pitch), roll=math.radians(roll), size=size)
    )


def mirror(mesh: Mesh) -> Mesh:
    """The mesh with its left and right swapped."""
    return move(mesh, size=(-1, 1, 1))


def pair(*meshes: Mesh) -> Mesh:
    """The meshes together with their mirror images."""
    return join(*meshes, mirror(join(*meshes)))


def stretched(mesh: Mesh, base: Vector, tip: Vector, *, width: float, depth: float) -> Mesh:
    """A part that runs from y = 0 to y = 1, laid from `base` to `tip` and scaled by `width` and `depth`."""
    length = math.dist(base, tip)
    x, y, z = (end - start for start, end in zip(base, tip, strict=True))
    return mesh.placed(
        pose(base, pitch=math.asin(z / length), roll=math.atan2(-x, y), size=(width, length, depth))
    )


def bent(mesh: Mesh, *leans: tuple[float, float]) -> Mesh:
    """An upright part, curled. Each lean is a height, and how far clockwise the part's axis points there."""
    x, y, z = mesh.positions.T
    heights, step = np.linspace(y.min(), y.max(), 200, retstep=True)
    knots = spline(leans)
    # Places and turns in the x-y plane are complex numbers. The new axis is the sum of small, turned steps.
    turns = np.exp(-1j * np.radians(np.interp(heights, knots[:, 0], knots[:, 1])))
    axis = np.cumsum(1j * turns * step)
    anchor = np.abs(heights).argmin()  # the part stays where it was at y = 0
    axis += 1j * heights[anchor] - axis[anchor]
    turn = np.interp(y, heights, turns)
    places = np.interp(y, heights, axis) + x * turn
    normals = (mesh.normals[:, 0] + 1j * mesh.normals[:, 1]) * turn
    return replace(
        mesh,
        positions=floats(np.stack([places.real, places.imag, z], axis=1)),
        normals=floats(np.stack([normals.real, normals.imag, mesh.normals[:, 2]], axis=1)),
    )


def polar(radius: float, angle: float, z: float = 0) -> Vector:
    """A point on a clock face, `angle` clockwise from the top."""
    return radius * math.sin(math.radians(angle)), radius * math.cos(math.radians(angle)), z


def ball(paint: Paint, at: Vector, *, size: float | Vector, roll: float = 0) -> Mesh:
    """A sphere of radius `size`, or an ellipsoid if `size` has a radius for each axis."""
    reach = max(size) if isinstance(size, tuple) else size
    round_part = sphere(1, base_coat(paint), steps=56 if reach > 0.45 else 32)
    return move(painted(round_part, paint), at, roll=roll, size=size)


def rounded_box(size: Vector, radius: float, material: Material) -> Mesh:
    """A box with rounded edges, made by cutting a sphere into eighths and pulling those apart."""
    quarter = np.linspace(1e-4, math.pi / 2 - 1e-4, 5, dtype=np.float32)
    around = np.concatenate([*(quarter + turn * math.pi / 2 for turn in range(4)), quarter[:1]])
    rows = np.concatenate([quarter[:1] - math.pi / 2, quarter - math.pi / 2, quarter, quarter[-1:]])
    upward = rows[:, None]
    level = np.cos(upward)
    normals = np.stack(
        np.broadcast_arrays(level * np.sin(around), np.sin(upward), level * np.cos(around)), axis=-1
    )
    positions = normals * radius + np.sign(normals) * (floats(size) / 2 - radius)
    positions[[0, -1], :, ::2] = 0  # close the top and the bottom
    return Mesh.from_grid(positions, normals, material)


def block(coat: Coat, at: Vector, *, size: Vector, radius: float) -> Mesh:
    """A box whose edges are rounded by `radius`."""
    return move(rounded_box(size, radius, material_of(coat)), at)


def hoop(
    coat: Coat, at: Vector, *, radius: float, thickness: float, pitch: float = 0, roll: float = 0
) -> Mesh:
    """A ring, which lies level unless it is tipped. `thickness` is the radius of its tube."""
    section = arc((radius, 0), thickness, start=-180, end=180, steps=24)
    return move(lathe(section, material_of(coat), steps=64), at, pitch=pitch, roll=roll)


def revolved(paint: Paint, *profile: tuple[float, float]) -> Mesh:
    """A smooth body of revolution through (radius, y) points, from the bottom up."""
    before = _point_beyond(profile[0], neighbour=profile[1])
    after = _point_beyond(profile[-1], neighbour=profile[-2])
    steps = 8
    curve = spline([before, *profile, after], steps)[steps:-steps].tolist()
    return painted(lathe([(max(0, radius), y) for radius, y in curve], base_coat(paint), steps=56), paint)


def _point_beyond(end: tuple[float, float], neighbour: tuple[float, float]) -> tuple[float, float]:
    """A point that continues a profile past its end. Crossing the axis rounds an end that lies on it."""
    end_radius, _ = end
    radius, y = neighbour
    return (-radius, y) if end_radius == 0 else end


def limb(paint: Paint, *knots: Knot, depth: float = 1) -> Mesh:
    """A smooth tube with round ends, through the knots. A gradient runs along it."""
    mesh = tube(spline(knots, steps=2).tolist(), base_coat(paint), depth=depth, steps=_LIMB_SIDES)
    rings = np.arange(len(mesh.positions)) // (_LIMB_SIDES + 1)
    # The four rings that close each end take the colour of that end.
    return painted(mesh, paint, floats(rings.clip(4, rings.max() - 4)))


def grid_surface(points: Floats, coat: Coat, centre: Vector = ORIGIN) -> Mesh:
    """A surface over a grid whose rows are closed loops, facing away from `centre` on the whole."""
    around = np.roll(points, -1, axis=1) - np.roll(points, 1, axis=1)
    normals = unit(floats(np.cross(around, np.gradient(points, axis=0))))
    if (normals * (points - floats(centre))).sum() < 0:
        normals = -normals
    return Mesh.from_grid(_with_rows_closed(points), _with_rows_closed(normals), material_of(coat))


def _with_rows_closed(grid: Floats) -> Floats:
    """The grid with each row's first point repeated at its end."""
    return np.concatenate([grid, grid[:, :1]], axis=1)


def smooth_outline(corners: Profile, steps: int = 8) -> Floats:
    """A smooth closed outline through the corners."""
    return spline([corners[-1], *corners, *corners[:2]], steps=steps)[steps : -steps - 1]


def pillow(paint: Paint, corners: Profile, *, thickness: float, centre: tuple[float, float] = (0, 0)) -> Mesh:
    """An outline blown up like a cushion. All of it must be in sight of `centre`, where a gradient starts."""
    outline = smooth_outline(corners) - floats(centre)
    angles = np.linspace(0.004, math.pi - 0.004, 25, dtype=np.float32)[:, None, None]
    flat = np.sin(angles) * outline + floats(centre)
    height = np.broadcast_to(np.cos(angles) * thickness, (*flat.shape[:2], 1))
    mesh = grid_surface(np.concatenate([flat, height], axis=-1), base_coat(paint), (*centre, 0))
    return painted(mesh, paint, floats(np.repeat(np.sin(angles).ravel(), len(outline) + 1)))


def petal(paint: Paint, base: Vector, tip: Vector, *, width: float, depth: float = 0.4) -> Mesh:
    """A plump, pointed leaf, ear, feather or flame. `depth` is its thickness, as a share of its width."""
    shape = revolved(paint, (0, 0), (0.5, 0.07), (0.97, 0.33), (0.9, 0.6), (0.45, 0.87), (0.16, 0.98), (0, 1))
    return stretched(shape, base, tip, width=width, depth=width * depth)


def paddle(paint: Paint, base: Vector, tip: Vector, *, width: float, depth: float = 0.5) -> Mesh:
    """An arm, fin or feather that is like a petal, but widest near its round tip."""
    shape = revolved(paint, (0, 0), (0.4, 0.06), (0.78, 0.35), (1, 0.68), (0.8, 0.9), (0.38, 0.985), (0, 1))
    return stretched(shape, base, tip, width=width, depth=width * depth)


def spike(paint: Paint, base: Vector, tip: Vector, *, width: float, depth: float = 1) -> Mesh:
    """A cone with a soft point, for a horn, spine or beak."""
    shape = revolved(paint, (0, -0.1), (0.9, -0.04), (0.95, 0.2), (0.6, 0.62), (0.2, 0.95), (0, 1))
    return stretched(shape, base, tip, width=width, depth=width * depth)


def cluster(paint: Paint, knots: Sequence[Knot]) -> Mesh:
    """A ball at each knot."""
    return join(*(ball(paint, (x, y, z), size=radius) for x, y, z, radius in knots))
