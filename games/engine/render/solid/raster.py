"""The rasteriser: a mesh becomes a sprite, with a z-buffer, per-pixel light and supersampled edges.

In WebAssembly numpy pays for a call on each item that it gathers or repeats, and for a second one to check
its index. So this gathers whole rows, unchecked, and repeats by running sums.
"""

import math
from functools import reduce
from typing import TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from games.engine.render.allowance import Steps
from games.engine.render.solid.camera import NEAR, Camera
from games.engine.render.solid.light import Colors, Fog, Lighting, shade_tables, table_places
from games.engine.render.solid.mesh import Mesh
from games.engine.render.solid.packing import Packed, Packing
from games.engine.render.solid.space import Floats, Ints, apply, floats, unit
from games.engine.render.sprite import Sprite, blank

Number = TypeVar("Number", bound=np.number)

# A step has few enough samples to fit beside a frame's own work.
_SAMPLES_A_STEP = 14_000
# With no frame waiting, more samples at a time cost less in all.
SAMPLES_AT_ONCE = 120_000


def render(
    mesh: Mesh,
    transform: Floats,
    camera: Camera,
    lighting: Lighting,
    samples: int = 2,
    *,
    clip: pygame.Rect | None = None,
) -> Sprite:
    """A sprite of the mesh, with the mesh's own origin. Each pixel averages `samples` × `samples` points."""
    baking = bake(mesh, transform, camera, lighting, samples, clip=clip, step=SAMPLES_AT_ONCE)
    while True:
        try:
            next(baking)
        except StopIteration as done:
            sprite: Sprite = done.value
            return sprite


def bake(
    mesh: Mesh,
    transform: Floats,
    camera: Camera,
    lighting: Lighting,
    samples: int = 2,
    *,
    clip: pygame.Rect | None = None,
    step: int = _SAMPLES_A_STEP,
) -> Steps[Sprite]:
    """Does the work of `render` in bands of about `step` samples, and yields between them."""
    to_view = camera.view @ transform
    in_view = apply(to_view, mesh.positions)
    on_screen = camera.to_screen(in_view)
    left, top = (math.floor(side) - 1 for side in on_screen.min(0))
    right, bottom = (math.ceil(side) + 1 for side in on_screen.max(0))
    area = pygame.Rect(left, top, right - left, bottom - top)
    if clip:
        area = area.clip(clip)
    image = blank(*area.size)
    nearness = 1 / np.maximum(-in_view[:, 2], NEAR)  # unlike depth, this varies evenly across the screen
    columns, rows = table_places(in_view, unit(mesh.normals @ to_view[:3, :3].T))
    x, y = ((on_screen - floats(area.topleft)) * samples).T
    triangles = _Triangles(mesh, floats(np.stack([x, y, nearness, columns, rows])))
    yield
    tables = shade_tables(mesh.materials, lighting._replace(fog=None))  # shared with unfogged meshes
    band = max(1, step // max(1, area.width * samples * samples))
    for row in range(0, area.height, band):
        yield
        height = min(band, area.height - row)
        colors = triangles.fill(area.width * samples, row * samples, height * samples, tables, lighting.fog)
        image.get_buffer().write(_average(colors, samples).tobytes(), row * area.width * 4)
    origin_x, origin_y, _ = camera.locate(tuple(transform[:3, 3].tolist()))
    return Sprite(image, (origin_x - area.x, origin_y - area.y))


class _Triangles:
    """The triangles that face the eye, ready to be cut into horizontal spans."""

    def __init__(self, mesh: Mesh, vertices: Floats) -> None:
        """Picks out the mesh's triangles that face the eye.

        `vertices` has rows x, y, nearness, table column and table row.
        """
        x, y, nearness = (vertices[index][mesh.triangles.T] for index in range(3))
        doubled_area = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0])
        seen = (doubled_area < -1e-3) & (nearness.max(0) < 1 / NEAR)
        self.packing = Packing(len(mesh.materials), float(vertices[2].max()))
        self.table_starts = self.packing.table_starts(mesh.triangle_materials[seen])
        top_down = np.take_along_axis(mesh.triangles[seen].T, y[:, seen].argsort(0), 0)
        top, middle, bottom = (vertices[:, corner] for corner in top_down)
        self.first_row = np.ceil(top[1] - 0.5).astype(np.int32)
        self.end_row = np.ceil(bottom[1] - 0.5).astype(np.int32)
        # The long edge runs from top to bottom. The upper and lower edges meet at the middle corner.
        long = bottom - top
        upper = middle - top
        lower = bottom - middle
        long_slopes = long / np.maximum(long[1], 1e-6)
        # From the long edge to the middle corner is a level line, which gives every value's change along x.
        across = upper - long_slopes * upper[1]
        steps = across[2:] / np.where(np.abs(across[0]) < 1e-6, 1e-6, across[0])
        self.packed_steps = self.packing.pack(steps)
        bend = [*middle[:2], *(edge[0] / np.maximum(edge[1], 1e-6) for edge in (upper, lower))]
        # A row for each triangle.
        self.edges = np.stack([*top[:2], long_slopes[0], *bend], 1)
        self.values = np.stack([*top[2:], *long_slopes[2:], *steps], 1)

    def fill(self, width: int, top: int, height: int, tables: Colors, fog: Fog | None) -> Colors:
        """The colour of the nearest surface at each sample, in a band of `height` rows from `top`."""
        first = np.maximum(self.first_row, top)
        triangle, row = _runs(first, np.minimum(self.end_row, top + height) - first)

        # One span for each row of each triangle, from its long edge to one of the short ones.
        y = row.astype(np.float32) + 0.5
        top_x, top_y, long_slope, bend_x, bend_y, upper_slope, lower_slope = _gather(self.edges, triangle).T
        below_top = y - top_y
        on_long = top_x + long_slope * below_top
        on_short = bend_x + (y - bend_y) * np.where(y < bend_y, upper_slope, lower_slope)
        start = np.ceil(np.minimum(on_long, on_short) - 0.5).clip(0, width).astype(np.int32)
        end = np.ceil(np.maximum(on_long, on_short) - 0.5).clip(0, width).astype(np.int32)
        spans = np.flatnonzero(end > start)
        triangle = _gather(triangle, spans)
        lengths = _gather(end - start, spans)
        firsts = np.cumsum(lengths, dtype=np.int32) - lengths

        at_top, long_slopes, steps = np.split(_gather(self.values, triangle).T, 3)
        travelled = _gather(start.astype(np.float32) - (on_long - 0.5), spans)
        at_start = self.packing.pack(at_top + long_slopes * _gather(below_top, spans) + steps * travelled)
        at_start += _gather(self.table_starts, triangle)
        samples = _along(at_start, _gather(self.packed_steps, triangle), firsts, lengths)

        # Of the samples that fall on one place, the largest is the nearest.
        pixel = _repeat(_gather((row - top) * width + start, spans) - firsts, firsts, len(samples))
        pixel += np.arange(len(pixel), dtype=np.int32)
        nearest = np.zeros(width * height, np.int64)
        np.maximum.at(nearest, pixel, samples)
        if not fog:
            return _gather(tables, self.packing.shades(nearest)).reshape(height, width)
        # Fog costs too much to be worked out for the places where there is nothing.
        in_front = _gather(nearest, pixel)
        color = _gather(tables, self.packing.shades(in_front))
        colors = np.zeros(width * height, np.uint32)
        colors[pixel] = _fogged(color, self.packing.depths(in_front), fog)
        return colors.reshape(height, width)


def _gather(rows: NDArray[Number], indices: NDArray[np.integer]) -> NDArray[Number]:
    return rows.take(indices, 0, mode="clip")


def _repeat(values: NDArray[Number], firsts: Ints, total: int) -> NDArray[Number]:
    """Each value from its place in `firsts` until the next one's, in an array of `total` items."""
    changes = np.zeros(total, values.dtype)
    changes[firsts] = values
    changes[firsts[1:]] -= values[:-1]
    return np.cumsum(changes, out=changes)


def _along(starts: Packed, steps: Packed, firsts: Ints, lengths: Ints) -> Packed:
    """The samples of all spans, end to end. One running sum takes each from its start by its step."""
    changes = _repeat(steps, firsts, int(lengths.sum()))
    changes[firsts] = starts
    changes[firsts[1:]] -= (starts + steps * (lengths - 1))[:-1]
    return np.cumsum(changes, out=changes)


def _runs(starts: Ints, lengths: Ints) -> tuple[Ints, Ints]:
    """Counts up from each start for its length. Returns each count's run, and the counts."""
    lengths = np.maximum(lengths, 0)
    run = np.repeat(np.arange(len(lengths), dtype=np.int32), lengths)
    offsets = starts - (np.cumsum(lengths, dtype=np.int32) - lengths)
    return run, np.arange(len(run), dtype=np.int32) + _gather(offsets, run)


def _fogged(colors: Colors, depth: Floats, fog: Fog) -> Colors:
    """The colours mixed with the fog's, the more the deeper they lie."""
    channels = colors.view(np.uint8).reshape(-1, 4)
    thickness = ((depth - fog.near) / (fog.far - fog.near)).clip(0, 1)[:, None]
    mixed: Floats = channels + (floats(tuple(pygame.Color(fog.color))) - channels) * thickness
    return mixed.astype(np.uint8).view(np.uint32).ravel()


def _average(colors: Colors, samples: int) -> Colors:
    """Pixels from samples: the mean colour of those that were hit, with their share as the opacity."""
    blocks = [colors[y::samples, x::samples].ravel() for y in range(samples) for x in range(samples)]
    touched = np.flatnonzero(reduce(np.bitwise_or, blocks) != 0)
    hits = np.stack([_gather(block, touched) for block in blocks])
    # Two channels at a time, each with a spare byte to add up in.
    red_blue, green_alpha = (reduce(np.add, (hits >> shift) & 0x00FF00FF) for shift in (0, 8))
    opacity = green_alpha >> 16
    share = 255 / opacity.astype(np.float32)
    means = np.empty((len(touched), 4), np.uint8)
    for index, channel in enumerate((red_blue & 0xFFFF, green_alpha & 0xFFFF, red_blue >> 16)):
        means[:, index] = channel.astype(np.float32) * share + 0.25
    means[:, 3] = opacity // len(blocks)
    pixels = np.zeros(len(blocks[0]), np.uint32)
    pixels[touched] = means.view(np.uint32).ravel()
    return pixels
