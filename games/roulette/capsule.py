"""Draws a capsule through a camera: a cached body, with its button, lights and ring projected live."""

import math

import pygame

from games.render.cache import cached
from games.render.color import WHITE, alpha, mix
from games.render.screen import Screen
from games.render.solid.camera import Camera
from games.render.solid.impostor import Impostor, Oven
from games.render.solid.live import draw_wire
from games.render.solid.shapes import circle
from games.render.solid.space import Floats, Vector, floats, pose
from games.render.sprite import Sprite
from games.render.vector import Drawing, Radial
from games.roulette import models

_LIGHTS = 14
_RING_RADIUS = 1.74
_RING_TILT = 0.3
_RING_PIECES = 40
_RING = circle(_RING_RADIUS, _RING_PIECES)
# The ring starts nearest the eye, and is brightest where the key light falls.
_RING_COLORS = [
    pygame.Color(mix("#7f93c4", "#f6faff", 0.6 + 0.4 * math.cos(math.tau * piece / _RING_PIECES + 0.5)))
    for piece in range(_RING_PIECES)
]
_QUARTER = _RING_PIECES // 4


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
        lid: Floats | None = None,
    ) -> None:
        """`lid` is the cap's pose while the capsule is open."""
        to_eye = pygame.Vector3(camera.eye) - at
        bearing, spin = math.atan2(to_eye.x, to_eye.z), time * 0.45
        front, back, bead, bead_in_front = _ring(camera, at, to_eye, time, size)
        pixels = camera.locate(at)[2] * size
        width = max(2, round(0.065 * pixels))
        buttons = [
            (math.cos(turn - bearing), pose(at, yaw=turn, size=size)) for turn in (spin, spin + math.pi)
        ]

        draw_wire(screen, back, _RING_COLORS[_QUARTER : 3 * _QUARTER], width)
        if not bead_in_front:
            screen.draw(_bead(round(0.11 * pixels)), *bead)
        for facing, place in buttons:
            if -0.35 < facing <= 0:
                models.button(light).draw(screen, camera, place)
        # The body is the same from every side, so it is posed without its spin.
        (self.closed if lid is None else self.bowl).draw(screen, camera, pose(at, size=size))
        if lid is not None:
            self.cap.draw(screen, camera, lid)
        _draw_band_lights(screen, camera, at, spin, bearing, size, light)
        for facing, place in buttons:
            if facing > 0:
                models.button(light).draw(screen, camera, place)
        draw_wire(screen, front, _RING_COLORS[3 * _QUARTER :] + _RING_COLORS[:_QUARTER], width)
        if bead_in_front:
            screen.draw(_bead(round(0.11 * pixels)), *bead)


def _ring(
    camera: Camera, at: Vector, to_eye: pygame.Vector3, time: float, size: float
) -> tuple[list[list[float]], list[list[float]], tuple[float, float], bool]:
    """The ring's near and far halves on the screen, its bead, and whether that is on the near half."""
    wobble = time * 0.7
    axis = pygame.Vector3(-_RING_TILT * math.cos(wobble), 1, 0.08 + 0.1 * math.sin(wobble)).normalize()
    side = axis.cross(to_eye).normalize()
    near = side.cross(axis)
    centre = pygame.Vector3(at) - (0, 0.2 * size, 0)
    frame = floats([(side[i] * size, 0, near[i] * size, centre[i]) for i in range(3)] + [(0, 0, 0, 1)])
    points = (camera.project(_RING, frame) - 0.5).tolist()
    along = time * 1.3 - 1.1
    bead = centre + (side * math.sin(along) + near * math.cos(along)) * _RING_RADIUS * size
    front = points[3 * _QUARTER : -1] + points[: _QUARTER + 1]
    return (
        front,
        points[_QUARTER : 3 * _QUARTER + 1],
        camera.locate((bead.x, bead.y, bead.z))[:2],
        math.cos(along) > 0,
    )


def _draw_band_lights(
    screen: Screen, camera: Camera, at: Vector, spin: float, bearing: float, size: float, color: str
) -> None:
    radius = models.BAND_RADIUS * size
    for index in range(_LIGHTS):
        angle = spin + math.tau * index / _LIGHTS
        facing = math.cos(angle - bearing)
        if facing > 0.28 and index % (_LIGHTS // 2):
            x, y, pixels = camera.locate(
                (at[0] + radius * math.sin(angle), at[1], at[2] + radius * math.cos(angle))
            )
            screen.draw(_light(round(0.2 * pixels * facing), round(0.12 * pixels), color), x, y)


@cached(128)
def _light(width: int, height: int, color: str) -> Sprite:
    centre = (width / 2 + 2, height / 2 + 2)
    drawing = Drawing(width + 4, height + 4).ellipse(centre, centre, alpha(color, 0.2))
    return drawing.ellipse(centre, (width / 2, height / 2), color).sprite()


@cached(8)
def _bead(radius: int) -> Sprite:
    shine = Radial((radius * 0.75 + 1, radius * 0.7 + 1), radius * 1.4, (WHITE, "#e4edff", "#7f93c4"))
    return Drawing(2 * radius + 2, 2 * radius + 2).circle((radius + 1, radius + 1), radius, shine).sprite()
