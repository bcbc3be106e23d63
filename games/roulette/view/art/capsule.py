"""Draws a capsule through a camera: a cached body, with its buttons, lights and ring projected live."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import WHITE
from games.engine.render.easing import stepped
from games.engine.render.screen import Screen
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.impostor import Impostor
from games.engine.render.solid.live import wire_sprite
from games.engine.render.solid.space import Floats, Vector, pose
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing, Radial
from games.roulette.view.art import band, models
from games.roulette.view.art.shells import PLAIN, Paint

_RING_RADIUS = 1.56
_RING_TILT = 0.22
_PIECES_IN_HALF = 20  # of the ring
# From the ring's left end, round the front and then the back.
_RING_ANGLES = [math.pi * (piece / _PIECES_IN_HALF - 0.5) for piece in range(2 * _PIECES_IN_HALF + 1)]
_RING_TURNS = [(math.sin(angle), math.cos(angle)) for angle in _RING_ANGLES]
# A step of the ring's wobble moves its ends by little more than a pixel.
_WOBBLES_A_SECOND = 15
_pose = lru_cache(8)(pose)
_viewpoint = lru_cache(8)(band.Viewpoint.of)


class Lid(NamedTuple):
    """The cap of an open capsule."""

    offset: Vector  # from the capsule's middle
    pitch: float
    roll: float
    size: float

    def pose(self, middle: Vector) -> Floats:
        return _pose(self._centre(middle), pitch=self.pitch, roll=self.roll, size=self.size)

    def place(self, camera: Camera, middle: Vector) -> Point:
        return camera.locate(self._centre(middle))[:2]

    def _centre(self, middle: Vector) -> Vector:
        return middle[0] + self.offset[0], middle[1] + self.offset[1], middle[2] + self.offset[2]


class Capsules:
    """The pictures of the capsules in one paint: closed, and as a bowl and a cap."""

    def __init__(self, samples: int, paint: Paint = PLAIN, bowl: Impostor | None = None) -> None:
        """Capsules whose caps alone differ can share one `bowl`."""
        self.closed = Impostor(models.closed_capsule(paint), models.LIGHTING, samples=samples)
        self.bowl = bowl or Impostor(models.bowl(paint), models.LIGHTING, samples=samples)
        self.cap = Impostor(models.cap(paint), models.LIGHTING, tolerance=0.14, rolls=True, samples=samples)

    def bake_fittings(self, camera: Camera, at: Vector, colors: Sequence[str]) -> Iterator[Sprite | None]:
        return band.bake_fittings(_viewpoint(camera, _unbobbed(at)), colors)

    def draw(
        self,
        screen: Screen,
        camera: Camera,
        at: Vector,
        time: float,
        light: str,
        *,
        size: float = 1,
        lid: Lid | None = None,
        steady: Camera | None = None,
        wobble_time: float | None = None,
    ) -> None:
        """Draws one capsule, which is open if it has a `lid`.

        `camera` places the parts. A `steady` camera that is near it can pose them, and needs fewer poses.
        """
        steady = steady or camera
        if wobble_time is None:
            wobble_time = time
        x, y, _pixels = camera.locate(at)
        unbobbed = _unbobbed(at)
        # Seen from a little to one side, the fittings and the ring look the same, so the stations share them.
        central = (0, *unbobbed[1:])
        behind, in_front = band.fittings(
            camera, at, _viewpoint(steady, central), time, size=size, color=light
        )
        ring = _ring(steady, central, stepped(wobble_time, _WOBBLES_A_SECOND), size)
        bead_angle = time * 1.3 - 1.1
        across, down = ring.place(bead_angle)
        bead_side = in_front if math.cos(bead_angle) > 0 else behind
        bead_side.append((ring.bead, x + across, y + down))

        draw = screen.draw
        draw(ring.far, x, y)
        for fitting in behind:
            draw(*fitting)
        body = self.bowl if lid else self.closed
        draw(body.picture(steady, _pose(unbobbed, size=size)), x, y)
        if lid:
            draw(self.cap.picture(steady, lid.pose(unbobbed)), *lid.place(camera, at))
        for fitting in in_front:
            draw(*fitting)
        draw(ring.near, x, y)


def _unbobbed(at: Vector) -> Vector:
    """The place at which to pose a body. It leaves out the bob and the rattle, which barely change it."""
    return round(at[0] / models.SPACING) * models.SPACING, round(2 * at[1]) / 2, at[2]


class _Ring:
    """The ring at one moment of its wobble, in pixels from the middle of the capsule."""

    def __init__(self, camera: Camera, at: Vector, time: float, size: float) -> None:
        wobble = time * 0.7
        to_eye = pygame.Vector3(camera.eye) - at
        axis = pygame.Vector3(-_RING_TILT * math.cos(wobble), 1, 0.12 + 0.04 * math.sin(wobble)).normalize()
        side = axis.cross(to_eye).normalize() * _RING_RADIUS * size
        centre = pygame.Vector3(at) - (0, 0.36 * size, 0)  # low enough to pass beneath the button
        x, y, unit = camera.locate(at)
        points = camera.project_circle(centre, side, side.cross(axis), _RING_TURNS, origin=(x, y))
        width = max(2, 0.065 * unit * size)
        self.near = wire_sprite(points[: _PIECES_IN_HALF + 1], "#cfdcf8", WHITE, width)
        self.far = wire_sprite(points[_PIECES_IN_HALF:], "#b4c6ee", "#dbe7ff", width)
        self.bead = _bead(round(0.11 * unit * size))
        self._points = points

    def place(self, angle: float) -> Point:
        """The point of the ring at this angle from its front."""
        piece, share = divmod((angle / math.pi + 0.5) % 2 * _PIECES_IN_HALF, 1)
        (x, y), (next_x, next_y) = self._points[int(piece) : int(piece) + 2]
        return x + (next_x - x) * share, y + (next_y - y) * share


_ring = cached(12)(_Ring)


@cached(8)
def _bead(radius: int) -> Sprite:
    shine = Radial((radius * 0.75 + 1, radius * 0.7 + 1), radius * 1.4, (WHITE, "#e4edff", "#7f93c4"))
    return Drawing(2 * radius + 2, 2 * radius + 2).circle((radius + 1, radius + 1), radius, shine).sprite()
