"""Frames a model, renders it, and adds the soft shadows and halos that the live renderer has no time for."""

import math
from dataclasses import replace

import numpy as np
import pygame
from numpy.typing import NDArray

from games.engine.render.solid.camera import Camera
from games.engine.render.solid.light import Fog, Lighting
from games.engine.render.solid.mesh import Mesh
from games.engine.render.solid.raster import render
from games.engine.render.solid.space import IDENTITY, Floats, apply, floats
from tools.assets.art.monsters.paint import ink, is_lamp

SIZE = 256
MARGIN = 6

_LIGHTING = Lighting(sky="#c4cbe6", ground="#9480a4", key="#cbc2ac", rim="#84d2ff")
_EYE = (0, 2.7, 13)
_BLACK = ink("#000000")
_SHADOW_LOSS = floats((0.27, 0.38, 0.3))  # green goes first, so that shadows are rosy rather than grey
_OCCLUSION_TAPS = 64
_GOLDEN_ANGLE = 2.39996  # in radians; steps of it spread points evenly over a disc


def bake(model: Mesh, size: int = SIZE) -> NDArray[np.uint8]:
    """The model's finished picture, as rows of R, G, B and A."""
    camera = _framing(model, size)
    picture = _rendered(model, camera, _LIGHTING, size, samples=4)
    color = picture[..., :3]
    coverage = picture[..., 3:]
    lamplight = _lamplight(model, camera, size)
    unlit_share = 1 - lamplight.max(axis=-1, keepdims=True)
    shadow = _occlusion(model, camera, size) * unlit_share
    color = color * (1 - shadow * _SHADOW_LOSS)

    # The lamps' halo brightens the model, and is a faint haze beyond its edge.
    halo = _blur(lamplight, size / 48) * _edge_fade(size)
    color = color + (1 - color) * halo * 0.5 * unlit_share
    strength = halo.max(axis=-1, keepdims=True)
    haze = (strength * 0.9 - 0.015).clip(0, 0.6) * (1 - coverage)
    opacity = coverage + haze
    color = (color * coverage + halo / np.maximum(strength, 1e-6) * haze) / np.maximum(opacity, 1e-6)
    pixels = np.concatenate([color, opacity], axis=-1).clip(0, 1)
    return np.asarray((pixels * 255).round(), np.uint8)


def _lamplight(model: Mesh, camera: Camera, size: int) -> Floats:
    """A picture of the model's lamps alone, on black, as rows of R, G and B."""
    if not any(is_lamp(material) for material in model.materials):
        return np.zeros((size, size, 3), np.float32)
    materials = tuple(material if is_lamp(material) else _BLACK for material in model.materials)
    picture = _rendered(replace(model, materials=materials), camera, _LIGHTING, size, samples=2)
    return picture[..., :3] * picture[..., 3:]


def _framing(model: Mesh, size: int) -> Camera:
    """A camera that shows the model as large as fits, centred, and standing on the bottom margin."""
    middle = (model.positions.min(axis=0) + model.positions.max(axis=0)) / 2
    target = tuple(middle.tolist())
    eye = tuple((middle + floats(_EYE)).tolist())
    seen = Camera(eye, target, focal=1, centre=(0, 0)).project(model.positions)
    left, top = seen.min(axis=0).tolist()
    right, bottom = seen.max(axis=0).tolist()
    margin = MARGIN * size / SIZE
    focal = (size - 2 * margin) / max(right - left, bottom - top)
    centre = (size / 2 - focal * (left + right) / 2, size - margin - focal * bottom)
    return Camera(eye, target, focal, centre)


def _rendered(model: Mesh, camera: Camera, lighting: Lighting, size: int, *, samples: int) -> Floats:
    """The model in a square of `size` pixels, as rows of R, G, B and A from 0 to 1."""
    image = render(model, IDENTITY, camera, lighting, samples).image
    left, top = (math.floor(edge) - 1 for edge in camera.project(model.positions).min(axis=0))
    pixels = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(image.height, -1, 4)
    frame = np.zeros((size, size, 4), np.float32)
    frame[top : top + image.height, left : left + image.width] = pixels / 255
    return frame


def _occlusion(model: Mesh, camera: Camera, size: int) -> Floats:
    """How much of each pixel's light is blocked by nearer parts around it, mostly those above."""
    distances = -apply(camera.view, model.positions)[:, 2]
    near = float(distances.min())
    far = float(distances.max())
    # White fog on a black model is a depth map.
    unlit = replace(model, materials=(_BLACK,) * len(model.materials))
    fogged = _rendered(unlit, camera, Lighting(fog=Fog("#ffffff", near, far)), size, samples=2)
    solid = fogged[..., 3:] > 0
    depth = np.where(solid, fogged[..., :1] * (far - near), 99)
    pixels_per_unit = camera.focal / math.hypot(*_EYE)
    blocked = np.zeros_like(depth)
    for tap in range(_OCCLUSION_TAPS):
        reach = 0.26 * math.sqrt((tap + 0.5) / _OCCLUSION_TAPS)
        angle = tap * _GOLDEN_ANGLE
        across = round((reach * math.cos(angle) + 0.03) * pixels_per_unit)
        down = round((reach * math.sin(angle) + 0.08) * pixels_per_unit)
        toward = np.roll(depth, (down, across), axis=(0, 1))
        away = np.roll(depth, (-down, -across), axis=(0, 1))
        # A surface that only slopes is as far behind on one side as it is in front on the other.
        rise = depth - toward - (away - depth).clip(0, 0.6)
        blocked += ((rise - 0.04) / 0.22).clip(0, 1)
    return _blur(floats((blocked / _OCCLUSION_TAPS * 1.9).clip(0, 1) * solid), size / 300)


def _blur(image: Floats, radius: float) -> Floats:
    """A square image with a Gaussian blur of `radius` pixels."""
    places = np.arange(len(image))
    weights = np.exp(-0.5 * ((places[:, None] - places) / radius) ** 2)
    weights[weights < 1e-4] = 0
    kernel = floats(weights / weights.sum(axis=1).max())
    return floats((kernel @ image.transpose(2, 0, 1) @ kernel).transpose(1, 2, 0))


def _edge_fade(size: int) -> Floats:
    """A factor for each pixel, which takes a halo down to nothing before the picture's edge cuts it off."""
    inset = np.minimum(np.arange(size), np.arange(size)[::-1])
    fade = ((inset - 1) / (size / 24)).clip(0, 1)
    return floats((fade[:, None] * fade)[..., None])
