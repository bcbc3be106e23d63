"""Arrays and transforms. Types are always given: numpy's default integer is narrower in a browser."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from games.engine.render.particles import Vector

Floats = NDArray[np.float32]
Ints = NDArray[np.int32]

__all__ = ["IDENTITY", "Floats", "Ints", "Vector", "apply", "floats", "pose", "unit"]


def floats(values: ArrayLike) -> Floats:
    return np.asarray(values, np.float32)


def unit(vectors: Floats) -> Floats:
    return floats(vectors / np.maximum(np.sqrt((vectors * vectors).sum(-1, keepdims=True)), 1e-9))


def pose(
    at: Vector = (0, 0, 0), *, yaw: float = 0, pitch: float = 0, roll: float = 0, size: float | Vector = 1
) -> Floats:
    """A 4×4 matrix that scales, turns about y, x and z in that order (radians), and then moves."""
    cy, sy = math.cos(yaw), math.sin(yaw)
    cp, sp = math.cos(pitch), math.sin(pitch)
    cr, sr = math.cos(roll), math.sin(roll)
    x, y, z = size if isinstance(size, tuple) else (size, size, size)
    return floats(
        (
            ((cr * cy - sr * sp * sy) * x, -sr * cp * y, (cr * sy + sr * sp * cy) * z, at[0]),
            ((sr * cy + cr * sp * sy) * x, cr * cp * y, (sr * sy - cr * sp * cy) * z, at[1]),
            (-cp * sy * x, sp * y, cp * cy * z, at[2]),
            (0, 0, 0, 1),
        )
    )


IDENTITY = pose()


def apply(matrix: Floats, points: Floats) -> Floats:
    moved: Floats = points @ matrix[:3, :3].T + matrix[:3, 3]
    return moved
