"""A station's pedestal, with its pad and slots lit in any colour."""

import math

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha
from games.engine.render.glows import add_glow
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.raster import render
from games.engine.render.solid.shapes import circle
from games.engine.render.solid.space import floats, pose
from games.engine.render.sprite import Sprite, blank, tinted
from games.engine.render.vector import Drawing, Radial, vertical
from games.roulette.view.art import models

_SLOTS = 10
_SLOT = floats([(-0.17, 0.34, 1.58), (0.17, 0.34, 1.58), (0.17, 0.44, 1.54), (-0.17, 0.44, 1.54)])
_BEAM_HEIGHT = 1.25
# From the middle, where the capsule's shadow falls, to the rim.
_PAD_LIGHT = [(at, alpha(WHITE, share)) for at, share in ((0, 0.03), (0.14, 0.06), (0.54, 0.22), (1, 0.36))]


@cached(24)
def lit_pedestal(camera: Camera, x: float, color: str, samples: int = 2) -> Sprite:
    """The pedestal at `x`, with its lights in this colour. The sprite's origin is the middle of its base."""
    unlit, lights = _layers(camera, x, samples)
    image = unlit.image.copy()
    image.blit(tinted(lights, color))
    return Sprite(image, (unlit.left, unlit.top))


@cached(3, lasting=True)
def _layers(camera: Camera, x: float, samples: int) -> tuple[Sprite, pygame.Surface]:
    """The pedestal in the dark, and its lights in white."""
    base = render(models.pedestal(), pose((x, 0, 0)), camera, models.LIGHTING, samples)
    origin_x, origin_y, pixels = camera.locate((x, 0, 0))
    headroom = math.ceil(_BEAM_HEIGHT * pixels)
    shift = floats((base.left - origin_x, base.top + headroom - origin_y))

    def ring(radius: float) -> list[list[float]]:
        outline = camera.project(circle(radius, 48, models.PAD_HEIGHT), pose((x, 0, 0)))
        points: list[list[float]] = (outline + shift).tolist()
        return points

    dark, lights = (Drawing(base.width, base.height + headroom) for _ in range(2))
    pad = ring(models.PAD_RADIUS - 0.06)
    left, top = floats(pad).min(0).tolist()
    right, bottom = floats(pad).max(0).tolist()
    centre = ((left + right) / 2, (top + bottom) / 2)
    squash = (bottom - top) / (right - left)
    add_glow(dark.polygon(pad, "#0c1f45"), centre, 0.8 * pixels, "#040a1cb3", squash)
    lights.polygon(pad, Radial(centre, (right - left) / 2, _PAD_LIGHT, squash))
    for outline, thickness in ((pad, 0.1), (ring(0.76), 0.03)):
        lights.polygon(outline, None, alpha(WHITE, 0.16), (thickness + 0.05) * pixels)
        lights.polygon(outline, None, WHITE, thickness * pixels)
    to_eye = pygame.Vector3(camera.eye) - (x, 0, 0)
    for turn in (math.tau * index / _SLOTS for index in range(_SLOTS)):
        if math.cos(turn - math.atan2(to_eye.x, to_eye.z)) > 0.15:
            slot = (camera.project(_SLOT, pose((x, 0, 0), yaw=turn)) + shift).tolist()
            lights.polygon(slot, WHITE, alpha(WHITE, 0.22), 0.04 * pixels)
    peak = centre[1] - headroom
    flare = 0.14 * pixels
    beam = [
        (left - flare, peak),
        (right + flare, peak),
        (right, centre[1]),
        (left, centre[1]),
    ]
    lights.polygon(beam, vertical(peak, centre[1], *(alpha(WHITE, share) for share in (0, 0.14, 0.34, 0))))

    image = blank(*lights.size)
    base.stamp(image, base.left, base.top + headroom)
    image.blit(dark.surface())
    return Sprite(image, (base.left, base.top + headroom)), lights.surface()
