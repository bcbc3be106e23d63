"""Small things that monsters wear and hold, and the finery of the rare ones."""

import math

import numpy as np

from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.shapes import lathe
from games.engine.render.solid.space import Vector, floats, unit
from tools.art.monsters.forms import ORIGIN, aim, ball, hoop, limb, move, paddle, pillow, polar, spike
from tools.art.monsters.paint import GOLD, Paint, blend, lamp, wet


def star(paint: Paint, at: Vector, size: float, roll: float = 0) -> Mesh:
    corners = [polar(0.56 if index % 2 else 1, 36 * index)[:2] for index in range(10)]
    return move(pillow(paint, corners, 0.34), at, size=size, roll=roll)


def sparkle(at: Vector, size: float, color: str = "#fff3b8") -> Mesh:
    rays = [spike(lamp(color), ORIGIN, polar(0.75 if turn % 2 else 1, 90 * turn), 0.2) for turn in range(4)]
    return move(join(*rays), at, size=size)


def flower(color: str, at: Vector, size: float, pitch: float = 0, roll: float = 0) -> Mesh:
    petals = [paddle(["#fff4e0", color, color], ORIGIN, polar(1, 60 * turn, 0.2), 0.36) for turn in range(6)]
    heart = ball("#ffcf33", (0, 0, 0.16), (0.3, 0.3, 0.22))
    return move(join(*petals, heart), at, size=size, pitch=pitch, roll=roll)


def crown(at: Vector, size: float, roll: float = 0, jewel: str = "#ff3d7a") -> Mesh:
    point = join(spike(GOLD, (0, 0.15, 0.72), (0, 1, 1), 0.4, 0.4), ball(GOLD, (0, 1.02, 1), 0.16))
    band = lathe([(0.8, 0), (0.86, 0.38), (0.7, 0.38), (0.66, 0)], GOLD)
    stone = ball(wet(jewel), (0, 0.36, 0.92), (0.2, 0.24, 0.13))
    points = (move(point, yaw=72 * turn) for turn in range(5))
    return move(join(band, hoop(GOLD, ORIGIN, 0.8, 0.14), stone, *points), at, size=size, roll=roll)


def crystal(foot: str, head: str, base: Vector, tip: Vector, width: float) -> Mesh:
    """A six-sided shard whose flat faces each catch a different tint."""
    tints = blend([Material(foot, 0.5, 14, 0.3, 0.42), head], 6)
    profile = ((0.55, 0), (1, 0.68), (0.001, 1))
    faces = []
    for side in range(6):
        angles = [math.radians(60 * (side + edge) + 12) for edge in (0, 1)]
        for tier in (0, 1):
            grid = floats(
                [[(r * math.sin(a), y, r * math.cos(a)) for a in angles] for r, y in profile[tier : tier + 2]]
            )
            normal = unit(floats(np.cross(grid[0, 1] - grid[0, 0], grid[1, 0] - grid[0, 0])))
            tint = tints[(2, 0, 1)[side % 3] + 3 * tier]
            faces.append(Mesh.from_grid(grid, np.broadcast_to(normal, grid.shape), tint))
    return aim(join(*faces), base, tip, width, width)


def spiral(paint: Paint, turns: float, outer: float, inner: float, rise: float) -> Mesh:
    """A coil of radius 1 that starts at the bottom and winds clockwise, in and toward the viewer."""
    shares = np.linspace(0, 1, int(turns * 10) + 1).tolist()
    knots = (
        (
            *polar((1 - share) ** 1.25, 180 + 360 * turns * share, rise * share),
            outer + (inner - outer) * share,
        )
        for share in shares
    )
    return limb(paint, *knots)
