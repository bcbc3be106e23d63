"""Draws a capsule through a camera: a cached body, with its buttons, lights and ring projected live."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from games.render.cache import cached
from games.render.color import BLACK, WHITE, alpha, mix
from games.render.easing import stepped
from games.render.screen import Screen
from games.render.solid.camera import Camera
from games.render.solid.impostor import Impostor, Oven
from games.render.solid.live import wire_sprite
from games.render.solid.space import Floats, Vector, pose
from games.render.sprite import Point, Sprite
from games.render.vector import Drawing, Radial
from games.roulette import models

# Where each fitting stands round the band, and whether it is a button rather than a light.
_FITTINGS = [(math.tau * index / 14, index % 7 == 0) for index in range(14)]
_BUTTON_STEP = math.radians(5)
_RING_RADIUS = 1.74
_RING_TILT = 0.3
_HALF = 16  # pieces in each half of the ring
# From the ring's left end, round the front and then the back; brightest where the key light falls.
_RING_ANGLES = [math.pi * (piece / _HALF - 0.5) for piece in range(2 * _HALF + 1)]
_RING_TURNS = [(math.sin(angle), math.cos(angle)) for angle in _RING_ANGLES]
_RING_COLORS = [
    pygame.Color(mix("#7f93c4", "#f6faff", 0.6 + 0.4 * math.cos(angle + 0.5))) for angle in _RING_ANGLES
]
# A step of the ring's wobble moves its ends by about a pixel.
_WOBBLES_A_SECOND = 20
_pose = lru_cache(8)(pose)


class Lid(NamedTuple):
    """The cap of an open capsule."""

    offset: Vector  # from the capsule's middle
    pitch: float
    roll: float
    size: float

    def pose(self, middle: Vector) -> Floats:
        return _pose(self._from(middle), pitch=self.pitch, roll=self.roll, size=self.size)

    def place(self, camera: Camera, middle: Vector) -> Point:
        return camera.locate(self._from(middle))[:2]

    def _from(self, middle: Vector) -> Vector:
        return middle[0] + self.offset[0], middle[1] + self.offset[1], middle[2] + self.offset[2]


class Capsules:
    def __init__(self, oven: Oven, samples: int) -> None:
        self.closed = Impostor(models.closed_capsule(), models.LIGHTING, oven, samples=samples)
        self.bowl = Impostor(models.bowl(), models.LIGHTING, oven, samples=samples)
        self.cap = Impostor(models.cap(), models.LIGHTING, oven, tolerance=0.14, rolls=True, samples=samples)

    def draw(
        self,
        screen: Screen,
        camera: Camera,
        at: Vector,
        time: float,
        light: str,
        size: float = 1,
        lid: Lid | None = None,
        *,
        steady: Camera | None = None,
        wobble_time: float | None = None,
    ) -> None:
        """`camera` places the parts. A `steady` one that is near it can pose them, and needs fewer poses."""
        steady, wobble_time = steady or camera, time if wobble_time is None else wobble_time
        x, y, _ = camera.locate(at)
        # The body looks the same all through its spin and its bob, so it is posed without either.
        poised = (at[0], round(2 * at[1]) / 2, at[2])
        behind, in_front = _band_fittings(camera, at, time, size, light)
        ring = _ring(steady, poised, stepped(wobble_time, _WOBBLES_A_SECOND), size)
        along = time * 1.3 - 1.1
        across, down = ring.place(along)
        (in_front if math.cos(along) > 0 else behind).append((ring.bead, x + across, y + down))

        draw = screen.draw
        draw(ring.far, x, y)
        for fitting in behind:
            draw(*fitting)
        draw((self.bowl if lid else self.closed).picture(steady, _pose(poised, size=size)), x, y)
        if lid:
            draw(self.cap.picture(steady, lid.pose(poised)), *lid.place(camera, at))
        for fitting in in_front:
            draw(*fitting)
        draw(ring.near, x, y)


class _Ring:
    """The ring at one moment of its wobble, in pixels from the middle of the capsule."""

    def __init__(self, camera: Camera, at: Vector, time: float, size: float) -> None:
        wobble, to_eye = time * 0.7, pygame.Vector3(camera.eye) - at
        axis = pygame.Vector3(-_RING_TILT * math.cos(wobble), 1, 0.08 + 0.1 * math.sin(wobble)).normalize()
        side = axis.cross(to_eye).normalize() * _RING_RADIUS * size
        centre = pygame.Vector3(at) - (0, 0.2 * size, 0)
        x, y, unit = camera.locate(at)
        points = camera.project_circle(centre, side, side.cross(axis), _RING_TURNS, origin=(x, y))
        width = max(2, round(0.06 * unit * size))
        self.near = wire_sprite(points[: _HALF + 1], _RING_COLORS, width)
        self.far = wire_sprite(points[_HALF:], _RING_COLORS[_HALF:], width)
        self.bead = _bead(round(0.11 * unit * size))
        self._points = points

    def place(self, angle: float) -> Point:
        piece, share = divmod((angle / math.pi + 0.5) % 2 * _HALF, 1)
        (x, y), (next_x, next_y) = self._points[int(piece) : int(piece) + 2]
        return x + (next_x - x) * share, y + (next_y - y) * share


_ring = cached(12)(_Ring)
_Placed = list[tuple[Sprite, float, float]]


def _band_fittings(
    camera: Camera, at: Vector, time: float, size: float, color: str
) -> tuple[_Placed, _Placed]:
    """The lights and the two buttons, sorted into those behind the body and those in front."""
    # The turn lingers while a button faces the front.
    spin = time * 0.4 - 0.36 * math.sin(time * 0.8)
    (eye_x, eye_y, eye_z), (x, y, z) = camera.eye, at
    bearing, radius = math.atan2(eye_x - x, eye_z - z), models.BAND_RADIUS * size
    behind: _Placed = []
    in_front: _Placed = []
    for turn, is_button in _FITTINGS:
        angle = spin + turn
        facing = math.cos(angle - bearing)
        if facing < (-0.35 if is_button else 0.28):
            continue
        across, down, pixels = camera.locate((x + radius * math.sin(angle), y, z + radius * math.cos(angle)))
        if is_button:
            turned = round(math.remainder(angle - bearing, math.tau) / _BUTTON_STEP)
            tilt = round(math.asin((eye_y - y) / math.dist(camera.eye, at)) / _BUTTON_STEP)
            sprite = _button(2 * round(pixels / 2), turned, tilt, color).varied(size)
            (in_front if facing > 0 else behind).append((sprite, across, down))
        else:
            sprite = _light(round(0.2 * pixels * facing), round(0.12 * pixels), color)
            in_front.insert(0, (sprite, across, down))
    return behind, in_front


@cached(192)
def _button(pixels: int, turn: int, tilt: int, color: str) -> Sprite:
    """A cut gem in a steel frame, turned and tilted from the eye by whole steps."""

    def diamond(reach: float, depth: float) -> list[pygame.Vector3]:
        corners = (
            pygame.Vector3(x * reach, y * reach, depth) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 0))
        )
        return [
            corner.rotate_y_rad(turn * _BUTTON_STEP).rotate_x_rad(tilt * _BUTTON_STEP) for corner in corners
        ]

    middle = 0.45 * pixels
    drawing = Drawing(2 * middle, 2 * middle)
    base, rim, tip = diamond(0.41, -0.04), diamond(0.28, 0.08), diamond(0, 0.24)
    for outer, inner, paint in ((base, rim, "#b4c0dc"), (rim, tip, color)):
        for (a, b), (c, d) in zip(pairwise(outer), pairwise(inner), strict=True):
            normal = (b - a).cross(c - a).normalize()
            if normal.z > 0:
                lit = normal.dot(models.LIGHTING.toward_key) - 0.45
                shade = mix(paint, WHITE, lit) if lit > 0 else mix(paint, BLACK, -0.5 * lit)
                corners = [
                    (middle + corner.x * pixels, middle - corner.y * pixels) for corner in (a, b, d, c)
                ]
                drawing.polygon(corners, shade, shade, 0.6)
    return drawing.sprite()


@cached(128)
def _light(width: int, height: int, color: str) -> Sprite:
    centre = (width / 2 + 2, height / 2 + 2)
    drawing = Drawing(width + 4, height + 4).ellipse(centre, centre, alpha(color, 0.2))
    return drawing.ellipse(centre, (width / 2, height / 2), color).sprite()


@cached(8)
def _bead(radius: int) -> Sprite:
    shine = Radial((radius * 0.75 + 1, radius * 0.7 + 1), radius * 1.4, (WHITE, "#e4edff", "#7f93c4"))
    return Drawing(2 * radius + 2, 2 * radius + 2).circle((radius + 1, radius + 1), radius, shine).sprite()
