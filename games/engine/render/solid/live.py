"""Shapes that are projected, lit and painted afresh for each pose: flat-faced solids and wires."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame

from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.light import TABLE_SIZE, Lighting, Material, shade_tables, table_places
from games.engine.render.solid.space import Floats, Vector, apply, floats, unit
from games.engine.render.sprite import Sprite, blank
from games.engine.render.vector import Drawing, vertical

# Shading ramps come in sizes this many pixels apart, so that a moving solid needs few.
_RAMP_STEP = 24
# The width of an edge's line: this hides every step, but fattens a face.
_SMOOTHING = 3
# The index of the extra False at the end of the list of which faces are visible.
_NO_FACE = -1
# Two faces meet gently if the cosine between their normals is above this: about 32 degrees.
_GENTLE_COSINE = 0.85
# Two colours are alike if every channel differs by less than this, out of 255.
_ALIKE_CHANNELS = 24

# An edge's two corners, and the face which, when visible, makes smoothing that edge needless.
_Edge = tuple[int, int, int]


class Face(NamedTuple):
    corners: Sequence[Vector]  # anticlockwise, seen from outside
    material: Material
    normal: Vector | None = None  # to light it as part of a curve


class Solid:
    """A shape of flat faces.

    Faces are painted in the order given, leaving out those turned away: list what is on top last.
    An edge is anti-aliased unless it lies between two visible faces that differ little.
    """

    def __init__(self, faces: Sequence[Face], lighting: Lighting) -> None:
        corners, self._faces = _numbered_corners(faces)
        planes = [_plane(face.corners) for face in faces]
        facing = floats([normal for normal, _ in planes])
        lit_as = unit(
            floats([face.normal or normal for face, (normal, _) in zip(faces, planes, strict=True)])
        )
        # Two lists in each array, so that one multiplication turns both.
        self._corners_and_centres = floats([*corners, *(centre for _, centre in planes)])
        self._facing_and_lit_normals = np.concatenate([facing, lit_as])
        materials = tuple(dict.fromkeys(face.material for face in faces))
        self._tables = shade_tables(materials, lighting)
        self._table_starts = np.array(
            [materials.index(face.material) * TABLE_SIZE**2 for face in faces], np.int32
        )
        self._edges = self._edges_of_faces(faces, lit_as)

    def _edges_of_faces(self, faces: Sequence[Face], normals: Floats) -> list[list[_Edge]]:
        """For each face, its edges."""
        owners = {
            edge: index for index, face in enumerate(self._faces) for edge in pairwise([*face, face[0]])
        }
        edges: list[list[_Edge]] = [[] for _ in faces]
        directions = [pygame.Vector3(normal) for normal in normals.tolist()]
        for (start, end), index in owners.items():
            other = owners.get((end, start), _NO_FACE)
            gentle = (
                other != _NO_FACE
                and directions[index].dot(directions[other]) > _GENTLE_COSINE
                and _alike(faces[index].material, faces[other].material)
            )
            # A sharp edge needs smoothing once, by the face painted later.
            hidden_by = other if gentle or other > index else _NO_FACE
            edges[index].append((start, end, hidden_by))
        return edges

    def picture(
        self, camera: Camera, transform: Floats, shading: tuple[str, ...] = (), samples: int = 1
    ) -> Sprite:
        """A sprite about the solid's origin, multiplied from top to bottom by the colours of `shading`."""
        corners, colors, visible = self._project(camera, transform)
        left, top = (math.floor(side) - 3 for side in corners.min(0))
        right, bottom = (math.ceil(side) + 3 for side in corners.max(0))
        size = (right - left, bottom - top)
        image = blank(size[0] * samples, size[1] * samples)
        # Edges blend with the clear pixels' colour, so it must be close to their own.
        first_seen = visible.index(True) if any(visible) else 0
        image.fill((*colors[first_seen][:3], 0))
        self._paint(image, (corners - floats((left, top))) * samples, colors, visible)
        if samples > 1:
            image = pygame.transform.smoothscale(image, size)
        if shading:
            ramp = _ramp(shading, size[0] // _RAMP_STEP + 1, size[1] // _RAMP_STEP + 1)
            image.blit(ramp, (0, (size[1] - ramp.height) // 2), special_flags=pygame.BLEND_RGBA_MULT)
        x, y, _ = camera.locate(tuple(transform[:3, 3].tolist()))
        return Sprite(image, (x - left, y - top))

    def _project(self, camera: Camera, transform: Floats) -> tuple[Floats, list[list[int]], list[bool]]:
        """The corners on the screen, each face's colour, and whether it is seen."""
        face_count = len(self._faces)
        to_view = camera.view @ transform
        in_view = apply(to_view, self._corners_and_centres)
        corners = in_view[:-face_count]
        centres = in_view[-face_count:]
        normals = self._facing_and_lit_normals @ to_view[:3, :3].T
        facing = normals[:face_count]
        lit_as = normals[face_count:]
        faces_the_eye = (facing * centres).sum(1) < 0
        visible = [*faces_the_eye.tolist(), False]  # the last is for `_NO_FACE`
        columns, rows = table_places(centres, unit(lit_as))
        shades = self._table_starts + rows.astype(np.int32) * TABLE_SIZE + columns.astype(np.int32)
        # A table's entry is one packed colour, which is read as its four bytes.
        colors = self._tables.take(shades).view(np.uint8).reshape(-1, 4).tolist()
        return camera.to_screen(corners), colors, visible

    def _paint(
        self, surface: pygame.Surface, corners: Floats, colors: list[list[int]], visible: list[bool]
    ) -> None:
        # A fill floors its corners to pixels, and a smooth line puts pixel centres on whole numbers.
        filled = corners.tolist()
        centred = (corners - 0.5).tolist()
        polygon = pygame.draw.polygon
        line = pygame.draw.aaline
        for face, edges, color, seen in zip(self._faces, self._edges, colors, visible, strict=False):
            if seen:
                polygon(surface, color, [filled[corner] for corner in face])
                for start, end, hidden_by in edges:
                    if not visible[hidden_by]:
                        line(surface, color, centred[start], centred[end], _SMOOTHING)


def wire_sprite(points: list[list[float]], color: str, shine: str, width: float) -> Sprite:
    """A smooth wire through points about 0, 0, with light along its top."""
    # For so few points, numpy is slower.
    xs, ys = zip(*points, strict=True)
    corner = pygame.Vector2(math.floor(min(xs) - width), math.floor(min(ys) - width))
    line = [pygame.Vector2(point) - corner for point in points]
    along = [after - before for before, after in zip([line[0], *line], [*line[1:], line[-1]], strict=False)]
    asides = [step.rotate(90) * (width - 1) / 2 / max(step.length(), 1e-6) for step in along]
    image = blank(math.ceil(max(xs) - corner.x + width), math.ceil(max(ys) - corner.y + width))
    # Edges blend with the clear pixels' colour, so it must be their own.
    image.fill(alpha(color, 0))
    # Smooth lines under a pixel apart fill it: a polygon's own edge would show its steps.
    gaps = math.ceil(width * 1.2) - 1
    for across in (2 * strand / gaps - 1 for strand in range(gaps + 1)):
        strand = [point + aside * across for point, aside in zip(line, asides, strict=True)]
        pygame.draw.aalines(image, color, closed=False, points=strand)
    pygame.draw.aalines(image, shine, closed=False, points=[point - (0, 0.14 * width) for point in line])
    return Sprite(image, (-corner.x, -corner.y)).sealed()


def _numbered_corners(faces: Sequence[Face]) -> tuple[list[Vector], list[list[int]]]:
    """The distinct corners, and for each face the indices of its own among them."""
    indices: dict[Vector, int] = {}
    index_of_corner = {}
    # Most corners come four times over, and rounding is slow.
    for x, y, z in dict.fromkeys(corner for face in faces for corner in face.corners):
        rounded = (round(x, 4), round(y, 4), round(z, 4))
        index_of_corner[x, y, z] = indices.setdefault(rounded, len(indices))
    return list(indices), [[index_of_corner[corner] for corner in face.corners] for face in faces]


def _plane(corners: Sequence[Vector]) -> tuple[Vector, Vector]:
    """A face's unit normal and its centre."""
    points = [pygame.Vector3(corner) for corner in corners]
    # The cross products of neighbouring corners add up to a vector at right angles to the face.
    normal = sum((a.cross(b) for a, b in pairwise([*points, points[0]])), pygame.Vector3())
    normal /= max(normal.length(), 1e-6)
    centre = sum(points, pygame.Vector3()) / len(points)
    return (normal.x, normal.y, normal.z), (centre.x, centre.y, centre.z)


@cached(12)
def _ramp(colors: tuple[str, ...], across: int, down: int) -> pygame.Surface:
    """A vertical gradient whose size is given in steps of `_RAMP_STEP` pixels."""
    width, height = across * _RAMP_STEP, down * _RAMP_STEP
    column = Drawing(1, height).rect((-2, -2, 5, height + 4), 0, vertical(0, height, *colors))
    return pygame.transform.scale(column.surface(), (width, height))


@lru_cache(64)
def _alike(one: Material, other: Material) -> bool:
    """Whether two materials are so close in colour that an edge between them hardly shows."""
    channels = zip(pygame.Color(one.color), pygame.Color(other.color), strict=True)
    return max(abs(a - b) for a, b in channels) < _ALIKE_CHANNELS
