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
from tools.art.monsters.paint import ink, is_lamp

SIZE = 256
MARGIN = 6

_LIGHTING = Lighting(sky="#c4cbe6", ground="#9480a4", key="#cbc2ac", rim="#84d2ff")
_EYE = (0, 2.7, 13)
_BLACK = ink("#000000")
_SHADOW_LOSS = floats((0.27, 0.38, 0.3))  # green goes first, so that shadows are rosy rather than grey


def bake(model: Mesh, size: int = SIZE) -> NDArray[np.uint8]:
    """Rows of R, G, B and A."""
    camera = _framing(model, size)
    picture = _shoot(model, camera, _LIGHTING, size, 4)
    color, cover = picture[..., :3], picture[..., 3:]
    light = np.zeros_like(color)
    if any(is_lamp(material) for material in model.materials):
        lamps = replace(model, materials=tuple(each if is_lamp(each) else _BLACK for each in model.materials))
        lit = _shoot(lamps, camera, _LIGHTING, size, 2)
        light = lit[..., :3] * lit[..., 3:]
    shadow = _occlusion(model, camera, size) * (1 - light.max(-1, keepdims=True))
    color = color * (1 - shadow * _SHADOW_LOSS)

    halo = _blur(light, size / 48) * _edge_fade(size)
    color = color + (1 - color) * halo * 0.5 * (1 - light.max(-1, keepdims=True))
    strength = halo.max(-1, keepdims=True)
    haze = (strength * 0.9 - 0.015).clip(0, 0.6) * (1 - cover)
    opacity = cover + haze
    color = (color * cover + halo / np.maximum(strength, 1e-6) * haze) / np.maximum(opacity, 1e-6)
    return np.asarray((np.concatenate([color, opacity], -1).clip(0, 1) * 255).round(), np.uint8)


def _framing(model: Mesh, size: int) -> Camera:
    """As large as fits, centred, and standing on the bottom margin."""
    middle = (model.positions.min(0) + model.positions.max(0)) / 2
    target, eye = tuple(middle.tolist()), tuple((middle + floats(_EYE)).tolist())
    seen = Camera(eye, target, 1, (0, 0)).project(model.positions)
    (left, top), (right, bottom) = seen.min(0).tolist(), seen.max(0).tolist()
    margin = MARGIN * size / SIZE
    focal = (size - 2 * margin) / max(right - left, bottom - top)
    return Camera(eye, target, focal, (size / 2 - focal * (left + right) / 2, size - margin - focal * bottom))


def _shoot(model: Mesh, camera: Camera, lighting: Lighting, size: int, samples: int) -> Floats:
    """Rows of R, G, B and A, from 0 to 1."""
    image = render(model, IDENTITY, camera, lighting, samples).image
    left, top = (math.floor(side) - 1 for side in camera.project(model.positions).min(0))
    pixels = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(image.height, -1, 4)
    frame = np.zeros((size, size, 4), np.float32)
    frame[top : top + image.height, left : left + image.width] = pixels / 255
    return frame


def _occlusion(model: Mesh, camera: Camera, size: int) -> Floats:
    """How much of each pixel's light is blocked by nearer parts around it, mostly those above."""
    distances = -apply(camera.view, model.positions)[:, 2]
    near, far = float(distances.min()), float(distances.max())
    # White fog on a black model is a depth map.
    unlit = replace(model, materials=(_BLACK,) * len(model.materials))
    fogged = _shoot(unlit, camera, Lighting(fog=Fog("#ffffff", near, far)), size, 2)
    solid = fogged[..., 3:] > 0
    depth = np.where(solid, fogged[..., :1] * (far - near), 99)
    pixels_per_unit = camera.focal / math.hypot(*_EYE)
    blocked, taps = np.zeros_like(depth), 64
    for tap in range(taps):
        reach, angle = 0.26 * math.sqrt((tap + 0.5) / taps), tap * 2.39996
        x, y = reach * math.cos(angle) + 0.03, reach * math.sin(angle) + 0.08
        shift = round(y * pixels_per_unit), round(x * pixels_per_unit)
        toward, away = (np.roll(depth, (sign * shift[0], sign * shift[1]), (0, 1)) for sign in (1, -1))
        # A surface that only slopes is as far behind on one side as it is in front on the other.
        rise = depth - toward - (away - depth).clip(0, 0.6)
        blocked += ((rise - 0.04) / 0.22).clip(0, 1)
    return _blur(floats((blocked / taps * 1.9).clip(0, 1) * solid), size / 300)


def _blur(image: Floats, radius: float) -> Floats:
    places = np.arange(len(image))
    weights = np.exp(-0.5 * ((places[:, None] - places) / radius) ** 2)
    weights[weights < 1e-4] = 0
    kernel = floats(weights / weights.sum(1).max())
    return floats((kernel @ image.transpose(2, 0, 1) @ kernel).transpose(1, 2, 0))


def _edge_fade(size: int) -> Floats:
    """Takes a halo down to nothing before the picture's edge can cut it off."""
    inset = np.minimum(np.arange(size), np.arange(size)[::-1])
    fade = ((inset - 1) / (size / 24)).clip(0, 1)
    return floats((fade[:, None] * fade)[..., None])
