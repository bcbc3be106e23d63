"""Small things that monsters wear and hold, and the finery of the rare ones."""

import math
from itertools import pairwise

import numpy as np

from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.shapes import lathe
from games.engine.render.solid.space import Vector, floats, unit
from tools.assets.art.monsters.forms import (
    ORIGIN,
    ball,
    hoop,
    limb,
    move,
    paddle,
    pillow,
    polar,
    spike,
    stretched,
)
from tools.assets.art.monsters.paint import GOLD, Paint, blend, lamp, wet


def star(paint: Paint, at: Vector, *, size: float, roll: float = 0) -> Mesh:
    """A plump star with five points."""
    corners = [polar(0.56 if index % 2 else 1, 36 * index)[:2] for index in range(10)]
    return move(pillow(paint, corners, thickness=0.34), at, size=size, roll=roll)


def sparkle(at: Vector, *, size: float, color: str = "#fff3b8") -> Mesh:
    """A glowing star with four thin rays."""
    rays = [
        spike(lamp(color), ORIGIN, polar(0.75 if turn % 2 else 1, 90 * turn), width=0.2) for turn in range(4)
    ]
    return move(join(*rays), at, size=size)


def flower(color: str, at: Vector, *, size: float, pitch: float = 0, roll: float = 0) -> Mesh:
    petals = [
        paddle(["#fff4e0", color, color], ORIGIN, polar(1, 60 * turn, z=0.2), width=0.36) for turn in range(6)
    ]
    heart = ball("#ffcf33", (0, 0, 0.16), size=(0.3, 0.3, 0.22))
    return move(join(*petals, heart), at, size=size, pitch=pitch, roll=roll)


def crown(at: Vector, *, size: float, roll: float = 0, jewel: str = "#ff3d7a") -> Mesh:
    point = join(
        spike(GOLD, (0, 0.15, 0.72), (0, 1, 1), width=0.4, depth=0.4), ball(GOLD, (0, 1.02, 1), size=0.16)
    )
    band = lathe([(0.8, 0), (0.86, 0.38), (0.7, 0.38), (0.66, 0)], GOLD)
    stone = ball(wet(jewel), (0, 0.36, 0.92), size=(0.2, 0.24, 0.13))
    points = (move(point, yaw=72 * turn) for turn in range(5))
    return move(
        join(band, hoop(GOLD, ORIGIN, radius=0.8, thickness=0.14), stone, *points), at, size=size, roll=roll
    )


def crystal(base_color: str, tip_color: str, base: Vector, tip: Vector, *, width: float) -> Mesh:
    """A six-sided shard whose flat faces each catch a different tint."""
    tints = blend([Material(base_color, gloss=0.5, tightness=14, rim=0.3, glow=0.42), tip_color], steps=6)
    profile = ((0.55, 0), (1, 0.68), (0.001, 1))  # radius and y
    faces = []
    for side in range(6):
        angles = [math.radians(60 * (side + edge) + 12) for edge in (0, 1)]
        for tier, rings in enumerate(pairwise(profile)):
            grid = floats(
                [
                    [(radius * math.sin(angle), y, radius * math.cos(angle)) for angle in angles]
                    for radius, y in rings
                ]
            )
            normal = unit(floats(np.cross(grid[0, 1] - grid[0, 0], grid[1, 0] - grid[0, 0])))
            # The lower tier takes the first three tints, and the upper tier the last three.
            tint = tints[3 * tier + (side + 2) % 3]
            faces.append(Mesh.from_grid(grid, np.broadcast_to(normal, grid.shape), tint))
    return stretched(join(*faces), base, tip, width=width, depth=width)


def spiral(paint: Paint, *, turns: float, start_radius: float, end_radius: float, rise: float) -> Mesh:
    """A coil of radius 1 that starts at the bottom and winds clockwise, inward and `rise` toward the viewer.

    `start_radius` and `end_radius` are those of its tube.
    """
    knots = []
    for share in np.linspace(0, 1, int(turns * 10) + 1).tolist():
        x, y, z = polar((1 - share) ** 1.25, 180 + 360 * turns * share, z=rise * share)
        knots.append((x, y, z, start_radius + (end_radius - start_radius) * share))
    return limb(paint, *knots)
