"""Toon-shaded balls. Sizes are in pixels.

The light never moves, so a ball's body is one fixed sprite. Only its markings turn: each is a small
patch, looked up pixel by pixel in a flat picture of the marking, through the sphere's surface.
"""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from games.comball.look import FIRST_STRIPED, INK, IVORY, ball_color
from games.comball.spin import Spin, Vector
from games.render.cache import cached
from games.render.color import WHITE, mix
from games.render.sprite import Point, Sprite
from games.render.vector import Drawing
from games.ui.text import SMALLEST, TextStyle, text_sprite

_LIGHT: Vector = (-0.42, -0.52, 0.744)
_GLINT: Vector = (-0.47, -0.58, 0.665)
_SHADE_STEP, _LIGHT_STEP = 0.30, 0.86
_BODY_SHADE, _MARKING_SHADE = "#c0b0c8", "#d8ccda"
_SHADOW = (0.15, 0.22)

# As shares of the sphere's radius.
_DISC = 0.6
_STRIPE = 0.68

_TEXELS = 2  # to a pixel
_SUBPIXELS = 16
_FRACTION_BITS = 16

Window = tuple[int, int, int, int]  # left, top, right, bottom


class BallArt:
    """One number at one size. Every sprite has its origin at the ball's centre."""

    def __init__(self, number: int, radius: float, outline: float) -> None:
        self._inner = inner = radius - outline
        self._half = half = math.ceil(inner)
        self.body = _body(number, radius, outline, shadow=True)
        shading = Drawing(2 * half, 2 * half).circle((half, half), inner, _MARKING_SHADE)
        self._shading = shading.polygon(_cap(_LIGHT, _SHADE_STEP, inner, half), WHITE).surface()

        places = np.arange(2 * half, dtype=np.float32) + np.float32(0.5 - half)
        heights = np.sqrt(np.maximum(inner**2 - places**2 - places[:, None] ** 2, 0))
        self._heights = (heights * _SUBPIXELS).astype(np.int32)
        self._columns = (places * _SUBPIXELS).astype(np.int32)
        self._rows = self._columns[:, None]
        self._disc = _disc_texture(number, inner, 2 * half * _TEXELS)
        self._stripe = _stripe_texture(inner, 2 * half * _TEXELS) if number >= FIRST_STRIPED else None

        image = _body(number, radius, outline, shadow=False).image
        for patch in self.markings(Spin()):
            patch.draw(image, round(self.body.left - patch.left), round(self.body.top - patch.top))
        self.upright = Sprite(image, (self.body.left, self.body.top))

    def markings(self, spin: Spin) -> list[Sprite]:
        """What to draw over `body`: a striped ball's white ends, and whichever numbers are in view."""
        right, down, face = spin.axes()
        patches = []
        if self._stripe is not None:
            whole = (0, 0, 2 * self._half, 2 * self._half)
            patches.append(self._patch(self._stripe, self._along(down, whole, self._half * _TEXELS), whole))
        rows, columns = self._disc.shape
        for side in (1, -1):
            if side * face[2] > 0.1 - _DISC:
                (left, end), (top, bottom) = self._span(side * face[0]), self._span(side * face[1])
                window = (left, top, end, bottom)
                texels = self._along(down, window, rows // 2)
                texels *= columns
                texels += self._along(
                    (side * right[0], side * right[1], side * right[2]), window, columns // 2
                )
                patches.append(self._patch(self._disc, texels, window))
        return patches

    def _span(self, lean: float) -> tuple[int, int]:
        """The pixels that a number covers along one screen axis, given its face's part along that axis."""
        angle, reach = math.acos(max(-1.0, min(1.0, lean))), math.asin(_DISC)
        low, high = math.cos(min(math.pi, angle + reach)), math.cos(max(0.0, angle - reach))
        half = self._half
        return max(0, int(half + low * self._inner) - 1), min(2 * half, int(half + high * self._inner) + 2)

    def _along(self, axis: Vector, window: Window, middle: int) -> NDArray[np.int32]:
        """How far each pixel's point on the sphere lies along `axis`, in texels, counted from `middle`."""
        left, top, right, bottom = window
        unit = (_TEXELS << _FRACTION_BITS) / _SUBPIXELS
        distances = self._heights[top:bottom, left:right] * int(axis[2] * unit)
        distances += self._columns[left:right] * int(axis[0] * unit)
        distances += self._rows[top:bottom] * int(axis[1] * unit) + (middle << _FRACTION_BITS)
        distances >>= _FRACTION_BITS
        return distances

    def _patch(self, texture: NDArray[np.uint32], texels: NDArray[np.int32], window: Window) -> Sprite:
        left, top, right, bottom = window
        colors = texture.take(texels, mode="clip")
        image = pygame.image.frombuffer(colors.data, (right - left, bottom - top), "RGBA")
        image.blit(self._shading, (-left, -top), None, pygame.BLEND_RGBA_MULT)
        return Sprite(image, (self._half - left, self._half - top), fleeting=True)


@cached(16)
def ball_art(number: int, radius: float, outline: float) -> BallArt:
    return BallArt(number, radius, outline)


@cached(32)
def token(number: int, radius: float, scale: float) -> Sprite:
    """A ball for the HUD, `radius` in layout units: face on, and with a number that never gets too small."""
    outline = 1.6 if radius < 16 else 2.4
    image = _body(number, radius * scale, outline * scale, shadow=False).image
    middle, inner = image.width / 2, (radius - outline) * scale
    disc = max(_DISC * inner, (8.2 if number > 9 else 7.4) * scale)
    face = Drawing(*image.size)
    if number >= FIRST_STRIPED:
        for end, color in ((-1, IVORY), (1, "#e2d6dc")):
            face.polygon(_cap((0, end, 0.001), _STRIPE, inner, middle), color)
    face.circle((middle, middle), disc, IVORY, INK, 0.07 * disc)
    Sprite(face.surface(), fleeting=True).draw(image, 0, 0)
    _print_number(image, number, max(SMALLEST, _type_size(number, disc) / scale), scale)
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
    drawing.polygon(_cap(_GLINT, 0.987, inner, middle), WHITE)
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


def _type_size(number: int, disc: float) -> float:
    return disc * (1.16 if number > 9 else 1.3 if number in (6, 9) else 1.46)


def _print_number(image: pygame.Surface, number: int, size: float, scale: float) -> None:
    """A 6 and a 9 are underlined, since a ball can show either upside down."""
    digits = text_sprite(str(number), TextStyle(round(size), INK), scale)
    x, y, pixels = image.width / 2, image.height / 2, size * scale
    if number in (6, 9):
        y -= 0.08 * pixels
        image.fill(
            INK, (round(x - 0.24 * pixels), round(y + 0.45 * pixels), 0.5 * pixels, max(1, 0.09 * pixels))
        )
    Sprite(digits.image, fleeting=True).draw(image, round(x - digits.left), round(y - digits.top))


def _disc_texture(number: int, inner: float, columns: int) -> NDArray[np.uint32]:
    """As wide as the ball, but only as high as the disc: look-ups above or below are clipped."""
    disc = _DISC * inner * _TEXELS
    side, ring = 2 * math.ceil(disc) + 6, 0.07 * disc
    image = Drawing(side, side).circle((side / 2, side / 2), disc - ring / 2, IVORY, INK, ring).surface()
    _print_number(image, number, _type_size(number, disc) / _TEXELS, _TEXELS)
    # Each texel becomes the mean of a whole pixel's worth, so that one look-up gives smooth edges.
    sharp = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(side, side, 4)
    pairs = sharp[:-1].astype(np.uint16) + sharp[1:]
    smooth = ((pairs[:, :-1] + pairs[:, 1:]) >> 2).astype(np.uint8)
    texture = np.zeros((side, columns), np.uint32)
    left = (columns - side) // 2
    texture[:-1, left : left + side - 1] = smooth.view(np.uint32)[..., 0]
    return texture


def _stripe_texture(inner: float, length: int) -> NDArray[np.uint32]:
    beyond = np.abs(np.arange(length, dtype=np.float32) + 0.5 - length / 2) / _TEXELS - _STRIPE * inner
    colors = np.empty((length, 4), np.uint8)
    colors[:] = tuple(pygame.Color(IVORY))
    colors[:, 3] = np.clip(beyond + 0.5, 0, 1) * 255
    return colors.view(np.uint32)[:, 0].copy()
