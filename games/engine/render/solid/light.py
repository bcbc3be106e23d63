"""Materials and light.

The lights move with the camera, so a surface's colour depends only on which way it faces the eye.
Each material is therefore shaded once, into a table that every pixel and face looks up by its normal.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from games.engine.render.solid.space import Floats, Vector, floats, unit

TABLE_SIZE = 160
Colors = NDArray[np.uint32]  # packed as the screen's R, G, B, A bytes


class Material(NamedTuple):
    color: str
    gloss: float = 0.3  # strength of the highlight
    tightness: float = 30.0  # its Phong exponent
    rim: float = 0.5
    glow: float = 0.0  # the share of the colour that shows without any light


class Fog(NamedTuple):
    color: str
    near: float
    far: float


class Lighting(NamedTuple):
    sky: str = "#c4d4f5"
    ground: str = "#5f6899"
    key: str = "#d6c8b0"
    rim: str = "#7fd0ff"
    toward_key: Vector = (-0.48, 0.62, 0.62)
    toward_rim: Vector = (0.8, 0.5, -0.3)
    fog: Fog | None = None


def linear(color: str) -> Floats:
    """A colour in linear terms, in which light adds up. A gamma of 2 is close enough, and cheap to undo."""
    return floats(pygame.Color(color).normalized[:3]) ** 2


@lru_cache(2)
def _light_terms(lighting: Lighting) -> tuple[Floats, Floats, Floats]:
    """For each normal in a table: the diffuse light, the log of the highlight, and the rim light."""
    steps = np.linspace(-1, 1, TABLE_SIZE, dtype=np.float32)
    x, y = np.tile(steps, TABLE_SIZE), np.repeat(steps, TABLE_SIZE)
    normals = unit(np.stack([x, y, np.sqrt(np.maximum(0, 1 - x * x - y * y))], 1))
    toward_key = unit(floats(lighting.toward_key))
    upward = normals[:, 1:2] * 0.5 + 0.5
    # Wrapped a little past the terminator, as a broad lamp would.
    keyed = np.maximum(0, (normals @ toward_key + 0.15) / 1.15)[:, None]
    diffuse = (
        linear(lighting.sky) * upward + linear(lighting.ground) * (1 - upward) + linear(lighting.key) * keyed
    )
    toward_highlight = np.maximum(1e-3, normals @ unit(toward_key + floats((0, 0, 1))))[:, None]
    side = 0.35 + 0.9 * np.maximum(0, normals @ unit(floats(lighting.toward_rim)))[:, None]
    rim = (1 - normals[:, 2:]) ** 3 * side * linear(lighting.rim)
    return floats(diffuse), floats(np.log(toward_highlight)), floats(rim)


@lru_cache(64)
def _shade_table(material: Material, lighting: Lighting) -> Colors:
    """The material's colour for each way that it may face the eye."""
    diffuse, log_highlight, rim = _light_terms(lighting)
    light = linear(material.color) * (diffuse * (1 - material.glow) + material.glow)
    if material.gloss:
        light += material.gloss * np.exp(np.maximum(material.tightness * log_highlight, -20))
    if material.rim:
        light += material.rim * rim
    channels = np.full((len(light), 4), 255, np.uint8)
    channels[:, :3] = np.sqrt(np.minimum(light, 1)) * 255
    channels[0] = 0  # no normal lies in a corner, so this is the colour of a sample that meets nothing
    return channels.view(np.uint32).ravel()


@lru_cache(16)
def shade_tables(materials: tuple[Material, ...], lighting: Lighting) -> Colors:
    """The materials' tables end to end: index by (material × size + row) × size + column."""
    return np.concatenate([_shade_table(material, lighting) for material in materials])


def table_places(positions: Floats, normals: Floats) -> tuple[Floats, Floats]:
    """The column and row for unit normals at these positions, both in view space."""
    x, y, z = unit(-positions).T
    nx, ny, nz = normals.T
    level = np.sqrt(np.maximum(x * x + z * z, 1e-9))
    across = (nx * z - nz * x) / level
    up = ny * level - y * (nx * x + nz * z) / level
    # Short of the table's edge, so that rounding never steps outside it.
    reach = TABLE_SIZE / 2 - 0.75
    return across * reach + TABLE_SIZE / 2, up * reach + TABLE_SIZE / 2
