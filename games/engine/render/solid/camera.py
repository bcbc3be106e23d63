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
        """Makes a camera at `eye` that looks at `target`.

        `focal` is in pixels, and `centre` is where the target lands on the screen.
        """
        self.eye = eye
        self.target = target
        self.focal = focal
        self.centre = centre
        self._identity = (eye, target, focal, centre)
        self._hash = hash(self._identity)
        back = (pygame.Vector3(eye) - target).normalize()
        right = pygame.Vector3(0, 1, 0).cross(back).normalize()
        self._axes = (right, back.cross(right), back)
        self._rows = [(axis.x, axis.y, axis.z, -axis.dot(eye)) for axis in self._axes]

    @cached_property
    def view(self) -> Floats:
        """The matrix from world space to view space. Most cameras last one frame, and never need it."""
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
        right, up, back = self._rows
        right_x, right_y, right_z, right_offset = right
        up_x, up_y, up_z, up_offset = up
        back_x, back_y, back_z, back_offset = back
        view_x = right_x * x + right_y * y + right_z * z + right_offset
        view_y = up_x * x + up_y * y + up_z * z + up_offset
        depth = -(back_x * x + back_y * y + back_z * z + back_offset)
        pixels = self.focal / (depth if depth > NEAR else NEAR)
        centre_x, centre_y = self.centre
        return centre_x + view_x * pixels, centre_y - view_y * pixels, pixels

    def to_screen(self, in_view: Floats) -> Floats:
        """The screen positions of points in view space."""
        lens = floats((self.focal, -self.focal))
        on_screen: Floats = in_view[:, :2] * lens / (-in_view[:, 2:]).clip(NEAR) + floats(self.centre)
        return on_screen

    def project(self, points: Floats, transform: Floats = IDENTITY) -> Floats:
        """The screen positions of a model's points, once `transform` has placed them in the world."""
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
        from_eye = centre - self.eye
        x, y, z = [axis.dot(from_eye) for axis in self._axes]
        first_x, first_y, first_z = [axis.dot(first) for axis in self._axes]
        second_x, second_y, second_z = [axis.dot(second) for axis in self._axes]
        left, top = self.centre[0] - origin[0], self.centre[1] - origin[1]
        points = []
        for a, b in turns:
            pixels = self.focal / max(NEAR, -(z + first_z * a + second_z * b))
            screen_x = left + (x + first_x * a + second_x * b) * pixels
            screen_y = top - (y + first_y * a + second_y * b) * pixels
            points.append([screen_x, screen_y])
        return points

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
