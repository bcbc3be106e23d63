"""Toon-shaded balls. Sizes are in pixels.

The light never moves, so a ball's body is one fixed sprite, and only its markings turn.
"""

import math
from collections.abc import Iterator
from functools import cached_property

import pygame

from games.comball.view.art.markings import DISC, STRIPE, UNDERLINED, Markings, print_number, type_size
from games.comball.view.art.spin import Spin, Vector
from games.comball.view.look import FIRST_STRIPED, INK, IVORY, ball_color
from games.engine.render.cache import cached
from games.engine.render.color import WHITE, mix
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing
from games.engine.ui.lettering.typesetting import SMALLEST

# Directions from the ball's centre.
_LIGHT: Vector = (-0.42, -0.52, 0.744)
_GLINT: Vector = (-0.47, -0.58, 0.665)
_STRIPED_GLINT: Vector = (-0.7, -0.33, 0.633)  # clear of the white end
# Where the bands of light end, as the cosine of the angle from their direction.
_SHADE_EDGE = 0.30
_HIGHLIGHT_EDGE = 0.86
_GLINT_EDGE = 0.987
_BODY_SHADE = "#c0b0c8"
_MARKING_SHADE = "#d8ccda"
# How far the shadow falls, as shares of the radius.
_SHADOW_ACROSS = 0.15
_SHADOW_DOWN = 0.22
_CAP_POINTS = 64


class BallArt:
    """The pictures of one number at one size. Every sprite has its origin at the ball's centre."""

    def __init__(self, number: int, radius: float, outline: float) -> None:
        self._number = number
        self._radius = radius
        self._outline = outline
        self._inner_radius = radius - outline
        # Half the side of the markings' square. It is even, so that coarse markings are exactly half as big.
        self._half_side = 2 * math.ceil(self._inner_radius / 2)

    def bake(self) -> Iterator[None]:
        """Makes a part at each step, as a large ball takes several frames' time."""
        for part in ("body", "_shading", "_fine", "_coarse", "upright"):
            if part not in vars(self):
                getattr(self, part)
                yield

    @cached_property
    def body(self) -> Sprite:
        """The lit ball and its shadow, without markings."""
        return _body(self._number, self._radius, self._outline, shadow=True)

    @cached_property
    def upright(self) -> Sprite:
        """The whole ball with its number facing the viewer, without a shadow."""
        image = _body(self._number, self._radius, self._outline, shadow=False).image
        for patch in self.markings(Spin()):
            patch.draw(image, round(self.body.left - patch.left), round(self.body.top - patch.top))
        return Sprite(image)

    @cached_property
    def _shading(self) -> pygame.Surface:
        """The light that falls on the markings, as colours to multiply them by."""
        radius = self._inner_radius
        middle = self._half_side
        shading = Drawing(2 * middle, 2 * middle)
        shading.circle((middle, middle), radius, _MARKING_SHADE)
        shading.polygon(_cap(_LIGHT, _SHADE_EDGE, radius, middle), WHITE)
        return shading.surface()

    @cached_property
    def _fine(self) -> Markings:
        return Markings(self._number, self._inner_radius, self._half_side)

    @cached_property
    def _coarse(self) -> Markings:
        return Markings(self._number, self._inner_radius / 2, self._half_side // 2)

    def markings(self, spin: Spin, *, coarse: bool = False) -> list[Sprite]:
        """The sprites to draw over `body`. `coarse` ones are made at half size, which motion hides."""
        markings = self._coarse if coarse else self._fine
        sprites = []
        for patch in markings.patches(spin):
            image, left, top = patch
            if coarse:
                image = pygame.transform.smoothscale_by(image, 2)
                left, top = 2 * left, 2 * top
            image.blit(self._shading, (-left, -top), None, pygame.BLEND_RGBA_MULT)
            sprites.append(Sprite(image, (self._half_side - left, self._half_side - top), fleeting=True))
        return sprites


@cached(16)
def ball_art(number: int, radius: float, outline: float) -> BallArt:
    return BallArt(number, radius, outline)


@cached(32)
def token(number: int, radius: float, scale: float) -> Sprite:
    """A ball for the HUD, `radius` in layout units: face on, and with a number that never gets too small."""
    outline = 1.6 if radius < 16 else 2.4
    image = _body(number, radius * scale, outline * scale, shadow=False).image
    middle = image.width / 2
    inner_radius = (radius - outline) * scale
    disc_radius = max(DISC * inner_radius, _smallest_disc(number) * scale)
    face = Drawing(*image.size)
    if number >= FIRST_STRIPED:
        face.polygon(_cap((0, -1, 0.001), STRIPE, inner_radius, middle), IVORY)
        face.polygon(_cap((0, 1, 0.001), STRIPE, inner_radius, middle), "#e2d6dc")
    ring_color = INK if radius >= 13 else None
    face.circle((middle, middle), disc_radius, IVORY, stroke=ring_color, width=0.07 * disc_radius)
    Sprite(face.surface(), fleeting=True).draw(image, 0, 0)
    print_number(image, number, max(SMALLEST, type_size(number, disc_radius) / scale), scale)
    return Sprite(image)


def _smallest_disc(number: int) -> float:
    """The radius, in layout units, of a white disc that just holds the number in the smallest type."""
    if number > 9:
        return 8.8
    if number in UNDERLINED:
        return 7.6
    return 6.8


def _body(number: int, radius: float, outline: float, *, shadow: bool) -> Sprite:
    """A ball without markings: shade, colour, highlight, glint and outline, each over the last."""
    color = ball_color(number)
    glint = _GLINT if number < FIRST_STRIPED else _STRIPED_GLINT
    inner_radius = radius - outline
    middle = math.ceil(radius) + 1
    centre = (middle, middle)
    if shadow:
        across, down = math.ceil(_SHADOW_ACROSS * radius), math.ceil(_SHADOW_DOWN * radius)
        drawing = Drawing(2 * middle + across, 2 * middle + down)
        drawing.circle((middle + across, middle + down), radius, "#0d0c146b")
    else:
        drawing = Drawing(2 * middle, 2 * middle)
    drawing.circle(centre, inner_radius + 1, _multiplied(color, _BODY_SHADE))
    drawing.polygon(_cap(_LIGHT, _SHADE_EDGE, inner_radius + 1, middle), color)
    drawing.polygon(_cap(_LIGHT, _HIGHLIGHT_EDGE, inner_radius, middle), mix(color, WHITE, 0.22))
    drawing.polygon(_cap(glint, _GLINT_EDGE, inner_radius, middle), WHITE)
    drawing.circle(centre, radius - outline / 2, stroke=INK, width=outline)
    return Sprite(drawing.surface(), centre)


def _multiplied(color: str, shade: str) -> str:
    """The product of two colours, channel by channel."""
    channels = zip(bytes.fromhex(color[1:]), bytes.fromhex(shade[1:]), strict=True)
    return "#" + bytes(first * second // 255 for first, second in channels).hex()


def _cap(axis: Vector, cosine: float, radius: float, middle: float) -> list[Point]:
    """The visible outline of the part of a sphere whose normals are within `cosine` of `axis`.

    The sphere's centre is at (`middle`, `middle`).
    """
    x, y, z = axis
    lean = math.hypot(x, y)  # the axis's length as the viewer sees it
    heading = complex(x, y) / lean
    sine = math.sqrt(1 - cosine**2)
    points = []
    for step in range(_CAP_POINTS):
        angle = math.tau * step / _CAP_POINTS
        outward = sine * math.cos(angle)
        sideways = sine * math.sin(angle)
        point = complex(cosine * lean + outward * z, sideways) * heading
        on_far_side = cosine * z - outward * lean < 0
        if on_far_side:
            point /= abs(point)  # to the sphere's edge
        points.append((middle + point.real * radius, middle + point.imag * radius))
    return points
