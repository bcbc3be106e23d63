"""Triangle meshes with smooth normals."""

from dataclasses import dataclass, replace

import numpy as np

from games.engine.render.solid.light import Material
from games.engine.render.solid.space import Floats, Ints, apply, floats, unit


@dataclass(frozen=True, eq=False)
class Mesh:
    positions: Floats
    normals: Floats
    triangles: Ints  # anticlockwise, seen from outside
    materials: tuple[Material, ...]
    triangle_materials: Ints

    @classmethod
    def from_grid(cls, positions: Floats, normals: Floats, material: Material) -> "Mesh":
        """A sheet stretched over points of shape (rows, columns, 3), facing the way of its normals."""
        rows, columns = positions.shape[:2]
        corner = np.arange(rows * columns, dtype=np.int32).reshape(rows, columns)[:-1, :-1].reshape(-1, 1, 1)
        triangles = (corner + np.array([[0, 1, columns], [1, columns + 1, columns]], np.int32)).reshape(-1, 3)
        points = floats(positions).reshape(-1, 3)
        normals = unit(floats(normals).reshape(-1, 3))
        a, b, c = (points[triangles[:, index]] for index in range(3))
        outward = (np.cross(b - a, c - a) * normals[triangles].sum(1)).sum(1)
        triangles = np.where(outward[:, None] > 0, triangles, triangles[:, ::-1])[outward != 0]
        return cls(points, normals, triangles, (material,), np.zeros(len(triangles), np.int32))

    def placed(self, transform: Floats) -> "Mesh":
        """The mesh moved, turned and stretched by a 4×4 matrix."""
        x, y, z = transform[:3, :3].T
        # The cofactors carry normals through any stretch, with no inverse needed.
        cofactors = floats([np.cross(y, z), np.cross(z, x), np.cross(x, y)])
        mirrored = float(x @ cofactors[0]) < 0
        return replace(
            self,
            positions=apply(transform, self.positions),
            normals=unit(self.normals @ (-cofactors if mirrored else cofactors)),
            triangles=self.triangles[:, ::-1] if mirrored else self.triangles,
        )


def join(*meshes: Mesh) -> Mesh:
    """One mesh with all the triangles of these."""
    materials = tuple(dict.fromkeys(material for mesh in meshes for material in mesh.materials))
    triangles = []
    triangle_materials = []
    first_vertex = 0
    for mesh in meshes:
        triangles.append(mesh.triangles + first_vertex)
        renumbered = np.array([materials.index(material) for material in mesh.materials], np.int32)
        triangle_materials.append(renumbered[mesh.triangle_materials])
        first_vertex += len(mesh.positions)
    return Mesh(
        np.concatenate([mesh.positions for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate(triangles),
        materials,
        np.concatenate(triangle_materials),
    )
