"""Shapes that are projected, lit and painted afresh on every frame: flat-faced solids and wires."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame

from games.render.screen import Screen
from games.render.solid.camera import Camera
from games.render.solid.light import TABLE_SIZE, Lighting, Material, shade_tables, table_places
from games.render.solid.space import Floats, Vector, apply, floats, unit


class Face(NamedTuple):
    corners: Sequence[Vector]  # anticlockwise, seen from outside
    material: Material
    normal: Vector | None = None  # to light it as part of a curve


class Solid:
    """Faces are painted in the order given, leaving out those turned away: list what is on top last.

    An edge is anti-aliased unless it lies between two visible faces that differ little.
    """

    def __init__(self, faces: Sequence[Face], lighting: Lighting) -> None:
        numbers: dict[tuple[float, ...], int] = {}
        self._faces = [
            [
                numbers.setdefault(tuple(round(side, 4) for side in corner), len(numbers))
                for corner in face.corners
            ]
            for face in faces
        ]
        corners = [floats(face.corners) for face in faces]
        facing = unit(floats([np.cross(points, np.roll(points, -1, 0)).sum(0) for points in corners]))
        lit_as = unit(floats([face.normal or plane for face, plane in zip(faces, facing, strict=True)]))
        self._points = floats([*numbers, *(points.mean(0) for points in corners)])
        self._normals = np.concatenate([facing, lit_as])
        materials = tuple(dict.fromkeys(face.material for face in faces))
        self._tables = shade_tables(materials, lighting)
        self._table_starts = np.array(
            [materials.index(face.material) * TABLE_SIZE**2 for face in faces], np.int32
        )

        owners = {
            edge: index for index, face in enumerate(self._faces) for edge in pairwise([*face, face[0]])
        }
        self._edges: list[list[tuple[int, int, int]]] = [[] for _ in faces]
        for (start, end), index in owners.items():
            other = owners.get((end, start), -1)
            gentle = other >= 0 and float(lit_as[index] @ lit_as[other]) > 0.85
            gentle = gentle and _alike(faces[index].material, faces[other].material)
            # A sharp edge needs smoothing once, by the face painted later.
            self._edges[index].append((start, end, other if gentle or other > index else -1))

    def draw(self, screen: Screen, camera: Camera, transform: Floats) -> None:
        count = len(self._faces)
        to_view = camera.view @ transform
        in_view = apply(to_view, self._points)
        centres, normals = in_view[-count:], self._normals @ to_view[:3, :3].T
        visible = [*((normals[:count] * centres).sum(1) < 0).tolist(), False]
        columns, rows = table_places(centres, unit(normals[count:]))
        shades = self._table_starts + rows.astype(np.int32) * TABLE_SIZE + columns.astype(np.int32)
        colors = self._tables.take(shades).view(np.uint8).reshape(-1, 4).tolist()
        on_screen = camera.to_screen(in_view[:-count])
        # A fill floors its corners to pixels, and a smooth line puts pixel centres on whole numbers.
        filled, smooth = on_screen.tolist(), (on_screen - 0.5).tolist()

        def paint(surface: pygame.Surface) -> None:
            polygon, line = pygame.draw.polygon, pygame.draw.aaline
            for face, edges, color, seen in zip(self._faces, self._edges, colors, visible, strict=False):
                if seen:
                    polygon(surface, color, [filled[corner] for corner in face])
                    for start, end, hidden_by in edges:
                        if not visible[hidden_by]:
                            line(surface, color, smooth[start], smooth[end], 2)

        if any(visible):
            screen.paint(paint, _bounds(filled, 3))


def draw_wire(
    screen: Screen, points: list[list[float]], colors: Sequence[pygame.typing.ColorLike], width: int
) -> None:
    """A smooth line through screen points, with a colour for each piece."""

    def paint(surface: pygame.Surface) -> None:
        line = pygame.draw.aaline
        for (start, end), color in zip(pairwise(points), colors, strict=False):
            line(surface, color, start, end, width)

    if len(points) > 1:
        screen.paint(paint, _bounds(points, width + 2))


def _alike(one: Material, other: Material) -> bool:
    return (
        max(abs(a - b) for a, b in zip(pygame.Color(one.color), pygame.Color(other.color), strict=True)) < 24
    )


def _bounds(points: list[list[float]], margin: int) -> pygame.Rect:
    xs, ys = zip(*points, strict=True)
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1).inflate(
        2 * margin, 2 * margin
    )
