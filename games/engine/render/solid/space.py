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
    """The vectors scaled to a length of 1."""
    return floats(vectors / np.maximum(np.sqrt((vectors * vectors).sum(-1, keepdims=True)), 1e-9))


def pose(
    at: Vector = (0, 0, 0), *, yaw: float = 0, pitch: float = 0, roll: float = 0, size: float | Vector = 1
) -> Floats:
    """A 4×4 matrix that scales, turns about y, x and z in that order (radians), and then moves."""
    cos_yaw, sin_yaw = math.cos(yaw), math.sin(yaw)
    cos_pitch, sin_pitch = math.cos(pitch), math.sin(pitch)
    cos_roll, sin_roll = math.cos(roll), math.sin(roll)
    x, y, z = size if isinstance(size, tuple) else (size, size, size)
    return floats(
        (
            (
                (cos_roll * cos_yaw - sin_roll * sin_pitch * sin_yaw) * x,
                -sin_roll * cos_pitch * y,
                (cos_roll * sin_yaw + sin_roll * sin_pitch * cos_yaw) * z,
                at[0],
            ),
            (
                (sin_roll * cos_yaw + cos_roll * sin_pitch * sin_yaw) * x,
                cos_roll * cos_pitch * y,
                (sin_roll * sin_yaw - cos_roll * sin_pitch * cos_yaw) * z,
                at[1],
            ),
            (-cos_pitch * sin_yaw * x, sin_pitch * y, cos_pitch * cos_yaw * z, at[2]),
            (0, 0, 0, 1),
        )
    )


IDENTITY = pose()


def apply(matrix: Floats, points: Floats) -> Floats:
    """The points transformed by a 4×4 matrix."""
    moved: Floats = points @ matrix[:3, :3].T + matrix[:3, 3]
    return moved
