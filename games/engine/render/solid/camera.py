"""A perspective camera. View space has x right, y up and z toward the eye; the screen is in pixels."""

import math
from collections.abc import Iterable
from functools import cached_property

import pygame

from games.engine.render.solid.space import IDENTITY, Floats, Vector, apply, floats
from games.engine.render.sprite import Point

NEAR = 0.1


class Camera:
    def __init__(self, eye: Vector, target: Vector, focal: float, centre: Point) -> None:
        """`focal` is in pixels, and `centre` is where the target lands on the screen."""
        self.eye, self.target, self.focal, self.centre = eye, target, focal, centre
        self._identity = (eye, target, focal, centre)
        self._hash = hash(self._identity)
        back = (pygame.Vector3(eye) - target).normalize()
        right = pygame.Vector3(0, 1, 0).cross(back).normalize()
        self._axes = (right, back.cross(right), back)
        self._rows = [(axis.x, axis.y, axis.z, -axis.dot(eye)) for axis in self._axes]

    @cached_property
    def view(self) -> Floats:
        """Made on demand: most cameras last a frame, and only place single points."""
        return floats([*self._rows, (0, 0, 0, 1)])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Camera) and self._identity == other._identity

    def __hash__(self) -> int:
        return self._hash

    @classmethod
    def framing(cls, eye: Vector, target: Vector, pixels_per_unit: float, centre: Point) -> "Camera":
        """A camera that shows one unit at the target as so many pixels."""
        return cls(eye, target, pixels_per_unit * math.dist(eye, target), centre)

    def locate(self, point: Vector) -> Vector:
        """One point's screen x and y, and how many pixels a unit covers there."""
        x, y, z = point
        (a, b, c, d), (e, f, g, h), (i, j, k, m) = self._rows
        (left, top), depth = self.centre, -(i * x + j * y + k * z + m)
        pixels = self.focal / (depth if depth > NEAR else NEAR)
        return left + (a * x + b * y + c * z + d) * pixels, top - (e * x + f * y + g * z + h) * pixels, pixels

    def to_screen(self, in_view: Floats) -> Floats:
        lens = floats((self.focal, -self.focal))
        on_screen: Floats = in_view[:, :2] * lens / (-in_view[:, 2:]).clip(NEAR) + floats(self.centre)
        return on_screen

    def project(self, points: Floats, transform: Floats = IDENTITY) -> Floats:
        return self.to_screen(apply(self.view @ transform, points))

    def project_circle(
        self,
        centre: pygame.Vector3,
        first: pygame.Vector3,
        second: pygame.Vector3,
        turns: Iterable[Point],
        origin: Point = (0, 0),
    ) -> list[list[float]]:
        """Screen points of `centre + first × a + second × b` for each (a, b). For so few, numpy is slower."""
        (x, y, z), (ax, ay, az), (bx, by, bz) = (
            [axis.dot(vector) for axis in self._axes] for vector in (centre - self.eye, first, second)
        )
        left, top = self.centre[0] - origin[0], self.centre[1] - origin[1]
        return [
            [left + (x + ax * a + bx * b) * pixels, top - (y + ay * a + by * b) * pixels]
            for a, b in turns
            for pixels in (self.focal / max(NEAR, -(z + az * a + bz * b)),)
        ]

    def ray(self, x: float, y: float) -> pygame.Vector3:
        """The unit direction from the eye through a pixel."""
        right, up, back = self._axes
        return (right * (x - self.centre[0]) - up * (y - self.centre[1]) - back * self.focal).normalize()

    def hit_sphere(self, x: float, y: float, centre: Vector, radius: float) -> float | None:
        """How far the ray through a pixel travels to meet a sphere, if it does."""
        to_centre = pygame.Vector3(centre) - self.eye
        along = to_centre.dot(self.ray(x, y))
        inside = radius * radius - (to_centre.length_squared() - along * along)
        return along - math.sqrt(inside) if inside >= 0 and along > 0 else None
