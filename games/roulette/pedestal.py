"""A station's pedestal, with its pad and slots lit in any colour."""

import math

import pygame

from games.render.cache import cached
from games.render.color import alpha, mix
from games.render.glows import add_glow
from games.render.solid.camera import Camera
from games.render.solid.raster import render
from games.render.solid.shapes import circle
from games.render.solid.space import floats, pose
from games.render.sprite import Sprite, blank
from games.render.vector import Drawing, Radial, vertical
from games.roulette import models

_SLOTS = 10
_SLOT = floats([(-0.17, 0.34, 1.58), (0.17, 0.34, 1.58), (0.17, 0.44, 1.54), (-0.17, 0.44, 1.54)])
_BEAM_HEIGHT = 1.25


@cached(3, lasting=True)
def _unlit(camera: Camera, x: float, samples: int) -> Sprite:
    return render(models.pedestal(), pose((x, 0, 0)), camera, models.LIGHTING, samples)


@cached(24)
def lit_pedestal(camera: Camera, x: float, color: str, samples: int = 2) -> Sprite:
    """Its origin is the middle of its base."""
    base = _unlit(camera, x, samples)
    origin_x, origin_y, pixels = camera.locate((x, 0, 0))
    headroom = math.ceil(_BEAM_HEIGHT * pixels)
    shift = floats((base.left - origin_x, base.top + headroom - origin_y))

    def ring(radius: float, y: float = models.PAD_HEIGHT) -> list[list[float]]:
        points: list[list[float]] = (camera.project(circle(radius, 48, y), pose((x, 0, 0))) + shift).tolist()
        return points

    lights = Drawing(base.width, base.height + headroom)
    pad = ring(models.PAD_RADIUS - 0.06)
    (left, top), (right, bottom) = floats(pad).min(0).tolist(), floats(pad).max(0).tolist()
    centre, squash = ((left + right) / 2, (top + bottom) / 2), (bottom - top) / (right - left)
    shades = (mix("#0c1f45", color, share) for share in (0.2, 0.3, 0.45))
    lights.polygon(pad, Radial(centre, (right - left) / 2, tuple(shades), squash))
    add_glow(lights, centre, 0.8 * pixels, "#040a1cb3", squash)
    for radius, thickness in ((models.PAD_RADIUS - 0.06, 0.09), (0.76, 0.03)):
        lights.polygon(ring(radius), None, alpha(color, 0.22), (thickness + 0.08) * pixels)
        lights.polygon(ring(radius), None, color, thickness * pixels)
    to_eye = pygame.Vector3(camera.eye) - (x, 0, 0)
    for turn in (math.tau * index / _SLOTS for index in range(_SLOTS)):
        if math.cos(turn - math.atan2(to_eye.x, to_eye.z)) > 0.15:
            slot = (camera.project(_SLOT, pose((x, 0, 0), yaw=turn)) + shift).tolist()
            lights.polygon(slot, color, alpha(color, 0.3), 0.06 * pixels)
    peak, flare = centre[1] - headroom, 0.14 * pixels
    beam = [
        (left - flare, peak),
        (right + flare, peak),
        (right, centre[1]),
        (centre[0], bottom),
        (left, centre[1]),
    ]
    lights.polygon(
        beam, vertical(peak, bottom, alpha(color, 0), alpha(color, 0.14), alpha(color, 0.24), alpha(color, 0))
    )

    image = blank(*lights.size)
    base.stamp(image, base.left, base.top + headroom)
    image.blit(lights.surface())
    return Sprite(image, (base.left, base.top + headroom))
