"""The lights and the two buttons that turn with a capsule's band."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import BLACK, WHITE, alpha, mix
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.space import Vector
from games.engine.render.sprite import Sprite, silhouette
from games.engine.render.vector import Drawing
from games.roulette.view.art import models

PlacedSprites = list[tuple[Sprite, float, float]]  # each with the pixel at its middle

# Where each fitting stands round the band, and whether it is a button rather than a light.
_FITTINGS = [(math.tau * index / 14, index % 7 == 0) for index in range(14)]
_STEP = math.radians(5)
# A button stands proud of the band, so it stays in sight for this many steps either side of the front.
_TURNS = 22
_LIGHT_WIDTHS = 6  # as a light turns away
_STEEL = "#b4c0dc"


class Viewpoint(NamedTuple):
    """How a capsule is seen, so roughly that all three stations share their buttons' pictures."""

    pixels: int  # to a unit
    distance: int
    tilt: int  # in steps

    @classmethod
    def of(cls, camera: Camera, at: Vector) -> "Viewpoint":
        pixels = camera.locate(at)[2]
        tilt = math.asin((camera.eye[1] - at[1]) / math.dist(camera.eye, at))
        return cls(round(pixels), round(camera.focal / pixels), round(tilt / _STEP))


def fittings(
    camera: Camera, at: Vector, view: Viewpoint, time: float, *, size: float, color: str
) -> tuple[PlacedSprites, PlacedSprites]:
    """The lights and buttons that are in sight: those behind the capsule's body, and those in front."""
    # The turn lingers while a button faces the front.
    spin = time * 0.4 - 0.36 * math.sin(time * 0.8)
    eye_x, _eye_y, eye_z = camera.eye
    x, y, z = at
    bearing = math.atan2(eye_x - x, eye_z - z)
    radius = models.BAND_RADIUS * size
    behind: PlacedSprites = []
    in_front: PlacedSprites = []
    for turn, is_button in _FITTINGS:
        angle = spin + turn
        facing = math.cos(angle - bearing)
        if facing < (-0.35 if is_button else 0.28):
            continue
        across, down, _pixels = camera.locate((x + radius * math.sin(angle), y, z + radius * math.cos(angle)))
        if is_button:
            turned = round(math.remainder(angle - bearing, math.tau) / _STEP)
            sprite = _button(view, turned, color).varied(size)
            side = in_front if facing > 0 else behind
            side.append((sprite, across, down))
        else:
            sprite = _light(view.pixels, round(facing * _LIGHT_WIDTHS), color)
            in_front.insert(0, (sprite, across, down))
    return behind, in_front


def bake_fittings(view: Viewpoint, colors: Sequence[str]) -> Iterator[Sprite | None]:
    """Makes the lights in these colours, and the buttons' layers, which a reveal then only has to tint."""
    for color, step in product(colors, range(1, _LIGHT_WIDTHS + 1)):
        yield _light(view.pixels, step, color)
    for turn in range(-_TURNS, _TURNS + 1):
        _button_layers(view, turn)
        if turn % 3 == 0:
            yield None


@cached(96)
def _button(view: Viewpoint, turn: int, color: str) -> Sprite:
    frame, gem, glaze = _button_layers(view, turn)
    image = frame.copy()
    image.blit(silhouette(gem, color))
    image.blit(glaze)
    return Sprite(image)


@cached(2 * _TURNS + 1)
def _button_layers(view: Viewpoint, turn: int) -> tuple[pygame.Surface, ...]:
    """A button's layers: its steel frame, its gem's shape, and the light and shade on the gem."""
    pixels = view.pixels / (1 - models.BAND_RADIUS * math.cos(turn * _STEP) / view.distance)
    middle = round(0.45 * pixels)

    def diamond(reach: float, depth: float) -> list[pygame.Vector3]:
        corners = (
            pygame.Vector3(x * reach, y * reach, depth) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 0))
        )
        return [corner.rotate_y_rad(turn * _STEP).rotate_x_rad(view.tilt * _STEP) for corner in corners]

    def facets(
        outer: list[pygame.Vector3], inner: list[pygame.Vector3]
    ) -> Iterator[tuple[list[tuple[float, float]], str, float]]:
        """The facets in sight. Each has its outline, the colour that the light takes it to, and how far."""
        for (start, end), (inner_start, inner_end) in zip(pairwise(outer), pairwise(inner), strict=True):
            normal = (end - start).cross(inner_start - start).normalize()
            if normal.z > 0:
                lit = normal.dot(models.LIGHTING.toward_key) - 0.45
                corners = (start, end, inner_end, inner_start)
                outline = [(middle + at.x * pixels, middle - at.y * pixels) for at in corners]
                yield (outline, WHITE, lit) if lit > 0 else (outline, BLACK, -0.5 * lit)

    base = diamond(0.41, -0.04)
    rim = diamond(0.28, 0.08)
    tip = diamond(0, 0.24)
    frame, gem, glaze = (Drawing(2 * middle, 2 * middle) for _ in range(3))
    for outline, toward, share in facets(base, rim):
        steel = mix(_STEEL, toward, share)
        frame.polygon(outline, steel, steel, 0.6)
    for outline, toward, share in facets(rim, tip):
        gem.polygon(outline, WHITE, WHITE, 0.6)
        glaze.polygon(outline, alpha(toward, share))
    return frame.surface(), gem.surface(), glaze.surface()


@cached(128)
def _light(pixels: int, step: int, color: str) -> Sprite:
    width = 2 * round(0.11 * pixels * step / _LIGHT_WIDTHS)
    height = round(0.13 * pixels)
    centre = (width / 2 + 2, height / 2 + 2)
    drawing = Drawing(width + 4, height + 4).ellipse(centre, centre, alpha(color, 0.2))
    return drawing.ellipse(centre, (width / 2, height / 2), color).sprite()
