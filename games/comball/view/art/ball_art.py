"""Toon-shaded balls. Sizes are in pixels.

The light never moves, so a ball's body is one fixed sprite, and only its markings turn.
"""

import math
from collections.abc import Iterator
from functools import cached_property

import pygame

from games.comball.view.art.markings import DISC, STRIPE, Markings, print_number, type_size
from games.comball.view.art.spin import Spin, Vector
from games.comball.view.look import FIRST_STRIPED, INK, IVORY, ball_color
from games.engine.render.cache import cached
from games.engine.render.color import WHITE, mix
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing
from games.engine.ui.text import SMALLEST

_LIGHT: Vector = (-0.42, -0.52, 0.744)
_GLINT: Vector = (-0.47, -0.58, 0.665)
_STRIPED_GLINT: Vector = (-0.7, -0.33, 0.633)  # clear of the white end
_SHADE_STEP, _LIGHT_STEP = 0.30, 0.86
_BODY_SHADE, _MARKING_SHADE = "#c0b0c8", "#d8ccda"
_SHADOW = (0.15, 0.22)


class BallArt:
    """One number at one size. Every sprite has its origin at the ball's centre."""

    def __init__(self, number: int, radius: float, outline: float) -> None:
        self._number, self._radius, self._outline = number, radius, outline
        self._inner = radius - outline
        self._half = 2 * math.ceil(self._inner / 2)

    def bake(self) -> Iterator[None]:
        """Makes a part at each step, as a large ball takes several frames' time."""
        for part in ("body", "_shading", "_fine", "_coarse", "upright"):
            if part not in vars(self):
                getattr(self, part)
                yield

    @cached_property
    def body(self) -> Sprite:
        return _body(self._number, self._radius, self._outline, shadow=True)

    @cached_property
    def upright(self) -> Sprite:
        image = _body(self._number, self._radius, self._outline, shadow=False).image
        for patch in self.markings(Spin()):
            patch.draw(image, round(self.body.left - patch.left), round(self.body.top - patch.top))
        return Sprite(image)

    @cached_property
    def _shading(self) -> pygame.Surface:
        inner, half = self._inner, self._half
        shading = Drawing(2 * half, 2 * half).circle((half, half), inner, _MARKING_SHADE)
        return shading.polygon(_cap(_LIGHT, _SHADE_STEP, inner, half), WHITE).surface()

    @cached_property
    def _fine(self) -> Markings:
        return Markings(self._number, self._inner, self._half)

    @cached_property
    def _coarse(self) -> Markings:
        return Markings(self._number, self._inner / 2, self._half // 2)

    def markings(self, spin: Spin, *, coarse: bool = False) -> list[Sprite]:
        """What to draw over `body`. `coarse` ones are made at half size, which motion hides."""
        sprites = []
        for image, left, top in (self._coarse if coarse else self._fine).at(spin):
            if coarse:
                image, left, top = pygame.transform.smoothscale_by(image, 2), 2 * left, 2 * top
            image.blit(self._shading, (-left, -top), None, pygame.BLEND_RGBA_MULT)
            sprites.append(Sprite(image, (self._half - left, self._half - top), fleeting=True))
        return sprites


@cached(16)
def ball_art(number: int, radius: float, outline: float) -> BallArt:
    return BallArt(number, radius, outline)


@cached(32)
def token(number: int, radius: float, scale: float) -> Sprite:
    """A ball for the HUD, `radius` in layout units: face on, and with a number that never gets too small."""
    outline = 1.6 if radius < 16 else 2.4
    image = _body(number, radius * scale, outline * scale, shadow=False).image
    middle, inner = image.width / 2, (radius - outline) * scale
    disc = max(DISC * inner, (8.8 if number > 9 else 7.6 if number in (6, 9) else 6.8) * scale)
    face = Drawing(*image.size)
    if number >= FIRST_STRIPED:
        for end, color in ((-1, IVORY), (1, "#e2d6dc")):
            face.polygon(_cap((0, end, 0.001), STRIPE, inner, middle), color)
    face.circle((middle, middle), disc, IVORY, INK if radius >= 13 else None, 0.07 * disc)
    Sprite(face.surface(), fleeting=True).draw(image, 0, 0)
    print_number(image, number, max(SMALLEST, type_size(number, disc) / scale), scale)
    return Sprite(image)


def _body(number: int, radius: float, outline: float, *, shadow: bool) -> Sprite:
    color, inner, middle = ball_color(number), radius - outline, math.ceil(radius) + 1
    across, down = (math.ceil(share * radius) if shadow else 0 for share in _SHADOW)
    centre = (middle, middle)
    drawing = Drawing(2 * middle + across, 2 * middle + down)
    if shadow:
        drawing.circle((middle + across, middle + down), radius, "#0d0c146b")
    shaded = _multiplied(color, _BODY_SHADE)
    drawing.circle(centre, inner + 1, shaded)
    drawing.polygon(_cap(_LIGHT, _SHADE_STEP, inner + 1, middle), color)
    drawing.polygon(_cap(_LIGHT, _LIGHT_STEP, inner, middle), mix(color, WHITE, 0.22))
    drawing.polygon(_cap(_GLINT if number < FIRST_STRIPED else _STRIPED_GLINT, 0.987, inner, middle), WHITE)
    drawing.circle(centre, radius - outline / 2, None, INK, outline)
    return Sprite(drawing.surface(), centre)


def _multiplied(color: str, shade: str) -> str:
    channels = zip(bytes.fromhex(color[1:]), bytes.fromhex(shade[1:]), strict=True)
    return "#" + bytes(first * second // 255 for first, second in channels).hex()


def _cap(axis: Vector, cosine: float, radius: float, middle: float) -> list[Point]:
    """The visible outline of the part of a sphere whose normals are within `cosine` of `axis`."""
    x, y, z = axis
    flat, sine = math.hypot(x, y), math.sqrt(1 - cosine**2)
    heading = complex(x, y) / flat
    points = []
    for step in range(64):
        outward, sideways = sine * math.cos(math.tau * step / 64), sine * math.sin(math.tau * step / 64)
        point = complex(cosine * flat + outward * z, sideways) * heading
        if cosine * z - outward * flat < 0:
            point /= abs(point)
        points.append((middle + point.real * radius, middle + point.imag * radius))
    return points
