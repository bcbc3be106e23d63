"""Draws a capsule through a camera: a cached body, with its button, lights and ring projected live."""

import math
from functools import lru_cache
from itertools import pairwise

import pygame

from games.render.cache import cached
from games.render.color import BLACK, WHITE, alpha, mix
from games.render.screen import Screen
from games.render.solid.camera import Camera
from games.render.solid.impostor import Impostor, Oven
from games.render.solid.live import draw_wire
from games.render.solid.space import Floats, Vector, pose
from games.render.sprite import Sprite
from games.render.vector import Drawing, Radial
from games.roulette import models

_LIGHTS = 14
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
_pose = lru_cache(8)(pose)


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
        to_eye = (pygame.Vector3(camera.eye) - at).normalize()
        x, y, unit = camera.locate(at)
        pixels = unit * size
        behind, in_front = _band_fittings(camera, at, to_eye, time, size, light)

        wobble = time * 0.7
        axis = pygame.Vector3(-_RING_TILT * math.cos(wobble), 1, 0.08 + 0.1 * math.sin(wobble)).normalize()
        side = axis.cross(to_eye).normalize() * _RING_RADIUS * size
        centre, near = pygame.Vector3(at) - (0, 0.2 * size, 0), side.cross(axis)
        ring = camera.project_circle(centre, side, near, _RING_TURNS)
        along = time * 1.3 - 1.1
        [[bead_x, bead_y]] = camera.project_circle(centre, side, near, [(math.sin(along), math.cos(along))])
        (in_front if math.cos(along) > 0 else behind).append((_bead(round(0.11 * pixels)), bead_x, bead_y))

        width = max(2, round(0.06 * pixels))
        draw_wire(screen, ring[_HALF:], _RING_COLORS[_HALF:], width)
        for fitting in behind:
            screen.draw(*fitting)
        # The body looks the same all through its spin and its bob, so it is posed without either.
        body = _pose((at[0], round(2 * at[1]) / 2, at[2]), size=size)
        screen.draw((self.closed if lid is None else self.bowl).picture(camera, body), x, y)
        if lid is not None:
            self.cap.draw(screen, camera, lid)
        for fitting in in_front:
            screen.draw(*fitting)
        draw_wire(screen, ring[: _HALF + 1], _RING_COLORS, width)


_Placed = list[tuple[Sprite, float, float]]


def _band_fittings(
    camera: Camera, at: Vector, to_eye: pygame.Vector3, time: float, size: float, color: str
) -> tuple[_Placed, _Placed]:
    """The lights and the two buttons, sorted into those behind the body and those in front."""
    # The turn lingers while a button faces the front.
    spin = time * 0.4 - 0.36 * math.sin(time * 0.8)
    bearing, radius = math.atan2(to_eye.x, to_eye.z), models.BAND_RADIUS * size
    behind: _Placed = []
    in_front: _Placed = []
    for index in range(_LIGHTS):
        angle = spin + math.tau * index / _LIGHTS
        facing, is_button = math.cos(angle - bearing), index % (_LIGHTS // 2) == 0
        if facing < (-0.35 if is_button else 0.28):
            continue
        x, y, pixels = camera.locate(
            (at[0] + radius * math.sin(angle), at[1], at[2] + radius * math.cos(angle))
        )
        if is_button:
            turn = round(math.remainder(angle - bearing, math.tau) / _BUTTON_STEP)
            tilt = round(math.asin(to_eye.y) / _BUTTON_STEP)
            sprite = _button(2 * round(pixels / 2), turn, tilt, color).varied(size)
            (in_front if facing > 0 else behind).append((sprite, x, y))
        else:
            in_front.insert(0, (_light(round(0.2 * pixels * facing), round(0.12 * pixels), color), x, y))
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
