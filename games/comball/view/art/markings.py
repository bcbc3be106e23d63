"""A ball's numbers and stripe, wrapped round the sphere. Sizes are in pixels.

Each marking is a small patch, looked up pixel by pixel in a flat picture of it. The arithmetic is in
fixed point, which numpy runs faster in WebAssembly than it converts floats to indices.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from games.comball.view.art.spin import Spin, Vector
from games.comball.view.look import FIRST_STRIPED, INK, IVORY
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.ui.text import text_sprite
from games.engine.ui.theme import TextStyle

# As shares of the sphere's radius.
DISC = 0.6
STRIPE = 0.68

_TEXELS = 2  # to a pixel
_SUBPIXELS = 16
_FRACTION_BITS = 16
_UNIT = (_TEXELS << _FRACTION_BITS) / _SUBPIXELS


class _Window(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    side: int  # 1 at the head of the marking's axis, -1 at its tail


class Patch(NamedTuple):
    """Unlit, and not yet cut to the sphere's edge."""

    image: pygame.Surface
    left: int
    top: int


class Markings:
    """Those of a sphere of radius `inner`, in the middle of a square of side 2 × `half`."""

    def __init__(self, number: int, inner: float, half: int) -> None:
        self._inner, self._half = inner, half
        places = np.arange(2 * half, dtype=np.float32) + np.float32(0.5 - half)
        heights = np.sqrt(np.maximum(inner**2 - places**2 - places[:, None] ** 2, 0))
        self._heights = (heights * _SUBPIXELS).astype(np.int64)
        self._columns = (places * _SUBPIXELS).astype(np.int64)
        self._rows = self._columns[:, None]
        self._disc = _disc_texture(number, inner, 2 * half * _TEXELS)
        self._stripe = _stripe_texture(inner, 2 * (half + 2) * _TEXELS) if number >= FIRST_STRIPED else None

    def at(self, spin: Spin) -> list[Patch]:
        """A striped ball's white ends, and whichever numbers are in view."""
        right, down, face = spin.axes()
        patches = []
        if self._stripe is not None:
            for window in self._windows(down, math.acos(STRIPE)):
                patches.append(self._patch(self._stripe, down, (0, 0, 0), window))
        for window in self._windows(face, math.asin(DISC)):
            # The number on the far side is printed the other way round.
            across = right if window.side > 0 else (-right[0], -right[1], -right[2])
            patches.append(self._patch(self._disc, down, across, window))
        return patches

    def _windows(self, axis: Vector, reach: float) -> Iterator[_Window]:
        """The pixels covered by the two marks, `reach` radians in radius, at either end of `axis`."""
        for side in (1, -1):
            if side * axis[2] > 0.15 - math.sin(reach):
                (left, right), (top, bottom) = (
                    self._span(side * axis[0], reach),
                    self._span(side * axis[1], reach),
                )
                yield _Window(left, top, right, bottom, side)

    def _span(self, lean: float, reach: float) -> tuple[int, int]:
        angle = math.acos(max(-1.0, min(1.0, lean)))
        low, high = math.cos(min(math.pi, angle + reach)), math.cos(max(0.0, angle - reach))
        half = self._half
        return max(0, int(half + low * self._inner) - 1), min(2 * half, int(half + high * self._inner) + 2)

    def _patch(self, texture: NDArray[np.uint32], down: Vector, across: Vector, window: _Window) -> Patch:
        """The texture's rows are laid along `down` and its columns along `across`."""
        (left, top, right, bottom, _), (rows, columns) = window, texture.shape
        # A pixel's row and column share one 64-bit number, so that each pass works out both.
        x, y, z = (
            (int(row * _UNIT) << 32) + int(column * _UNIT) for row, column in zip(down, across, strict=True)
        )
        middle = ((rows // 2 << 32) + columns // 2) << _FRACTION_BITS
        places = self._heights[top:bottom, left:right] * z
        places += self._columns[left:right] * x
        places += self._rows[top:bottom] * y + middle
        parts = places.view(np.int16).ravel()
        texels = parts[3::4].astype(np.int32)
        texels *= columns
        texels += parts[1::4]
        # Seen as unsigned, an index before the start is past the end too. `take` would clip, but is slower.
        unsigned = texels.view(np.uint32)
        np.minimum(unsigned, texture.size - 1, out=unsigned)
        image = pygame.image.frombuffer(texture.ravel()[texels].data, (right - left, bottom - top), "RGBA")
        return Patch(image, left, top)


def type_size(number: int, disc: float) -> float:
    return disc * (1.16 if number > 9 else 1.3 if number in (6, 9) else 1.46)


def print_number(image: pygame.Surface, number: int, size: float, scale: float) -> None:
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
    """As wide as the ball, but only as high as the disc: look-ups past it are clipped."""
    disc = DISC * inner * _TEXELS
    side, ring = 2 * math.ceil(disc) + 6, max(0.08 * disc, 1.2 * _TEXELS)
    image = Drawing(side, side).circle((side / 2, side / 2), disc - ring / 2, IVORY, INK, ring).surface()
    print_number(image, number, type_size(number, disc) / _TEXELS, _TEXELS)
    # Each texel becomes the mean of a whole pixel's worth, so that one look-up gives smooth edges.
    sharp = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(side, side, 4)
    pairs = sharp[:-1].astype(np.uint16) + sharp[1:]
    smooth = ((pairs[:, :-1] + pairs[:, 1:]) >> 2).astype(np.uint8)
    # On a tiny ball the disc's margin is wider than the texture, so it is placed with room to spare.
    texture = np.zeros((side, columns + 2 * side), np.uint32)
    left = (columns + side) // 2
    texture[:-1, left : left + side - 1] = smooth.view(np.uint32)[..., 0]
    return texture[:, side:-side].copy()


def _stripe_texture(inner: float, length: int) -> NDArray[np.uint32]:
    beyond = np.abs(np.arange(length, dtype=np.float32) + 0.5 - length / 2) / _TEXELS - STRIPE * inner
    colors = np.empty((length, 4), np.uint8)
    colors[:] = tuple(pygame.Color(IVORY))
    colors[:, 3] = np.clip(beyond + 0.5, 0, 1) * 255
    return colors.view(np.uint32)
