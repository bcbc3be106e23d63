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
from games.engine.ui.lettering.typesetting import text_sprite
from games.engine.ui.theme import TextStyle

# As shares of the sphere's radius: the number's white disc, and how far the stripe reaches from the middle.
DISC = 0.6
STRIPE = 0.68
# A ball can show either of these upside down.
UNDERLINED = (6, 9)

_TEXELS = 2  # to a pixel, in the flat pictures
_SUBPIXELS = 16  # to a pixel, in places on the sphere
_FRACTION_BITS = 16
_SUBPIXEL_TO_FIXED = (_TEXELS << _FRACTION_BITS) / _SUBPIXELS


class _Window(NamedTuple):
    """The pixels that one marking covers."""

    left: int
    top: int
    right: int
    bottom: int
    side: int  # 1 at the head of the marking's axis, -1 at its tail


class MarkingPatch(NamedTuple):
    """The picture of one marking: unlit, and not yet cut to the sphere's edge."""

    image: pygame.Surface
    left: int
    top: int


class Markings:
    """The markings of a sphere of `radius`, in the middle of a square of twice `half_side`."""

    def __init__(self, number: int, radius: float, half_side: int) -> None:
        self._radius = radius
        self._half_side = half_side
        places = np.arange(2 * half_side, dtype=np.float32) + np.float32(0.5 - half_side)
        heights = np.sqrt(np.maximum(radius**2 - places**2 - places[:, None] ** 2, 0))
        # The x, y and z of the sphere's surface at each pixel, in subpixels.
        self._columns = (places * _SUBPIXELS).astype(np.int64)
        self._rows = self._columns[:, None]
        self._heights = (heights * _SUBPIXELS).astype(np.int64)
        self._disc = _disc_texture(number, radius, columns=2 * half_side * _TEXELS)
        self._stripe = None
        if number >= FIRST_STRIPED:
            self._stripe = _stripe_texture(radius, rows=2 * (half_side + 2) * _TEXELS)

    def patches(self, spin: Spin) -> list[MarkingPatch]:
        """The markings in view at that spin: a striped ball's white ends, and then the numbers."""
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
        """The windows of the markings in view at either end of `axis`. Each is `reach` radians in radius."""
        x, y, z = axis
        for side in (1, -1):
            in_view = side * z > 0.15 - math.sin(reach)
            if in_view:
                left, right = self._span(side * x, reach)
                top, bottom = self._span(side * y, reach)
                yield _Window(left, top, right, bottom, side)

    def _span(self, lean: float, reach: float) -> tuple[int, int]:
        """Where a marking starts and ends, across or down. Its middle is `lean` radii from the centre."""
        angle = math.acos(max(-1.0, min(1.0, lean)))
        low = math.cos(min(math.pi, angle + reach))
        high = math.cos(max(0.0, angle - reach))
        middle = self._half_side
        start = int(middle + low * self._radius) - 1
        end = int(middle + high * self._radius) + 2
        return max(0, start), min(2 * middle, end)

    def _patch(
        self, texture: NDArray[np.uint32], down: Vector, across: Vector, window: _Window
    ) -> MarkingPatch:
        """Wraps the texture round the sphere, with its rows along `down` and its columns along `across`."""
        left, top, right, bottom, _side = window
        rows, columns = texture.shape
        # A place in the texture is one 64-bit number, so that each pass works out its row and its column.
        # Its 16-bit parts, lowest first: the column's fraction, the column, the row's fraction and the row.
        step_x, step_y, step_z = (
            (int(row * _SUBPIXEL_TO_FIXED) << 32) + int(column * _SUBPIXEL_TO_FIXED)
            for row, column in zip(down, across, strict=True)
        )
        middle = (((rows // 2) << 32) + columns // 2) << _FRACTION_BITS
        places = self._heights[top:bottom, left:right] * step_z
        places += self._columns[left:right] * step_x
        places += self._rows[top:bottom] * step_y + middle
        parts = places.view(np.int16).ravel()
        texels = parts[3::4].astype(np.int32)
        texels *= columns
        texels += parts[1::4]
        # Seen as unsigned, an index before the start is past the end too. `take` would clip, but is slower.
        unsigned = texels.view(np.uint32)
        np.minimum(unsigned, texture.size - 1, out=unsigned)
        image = pygame.image.frombuffer(texture.ravel()[texels].data, (right - left, bottom - top), "RGBA")
        return MarkingPatch(image, left, top)


def type_size(number: int, disc_radius: float) -> float:
    """The size of type at which the number fills a disc."""
    if number > 9:
        return disc_radius * 1.16
    if number in UNDERLINED:
        return disc_radius * 1.3
    return disc_radius * 1.46


def print_number(image: pygame.Surface, number: int, size: float, scale: float) -> None:
    """Prints the number in the middle of the image, in type of `size` × `scale` pixels."""
    digits = text_sprite(str(number), TextStyle(round(size), INK), scale)
    x, y = image.width / 2, image.height / 2
    if number in UNDERLINED:
        em = size * scale
        y -= 0.08 * em
        underline = (round(x - 0.24 * em), round(y + 0.45 * em), 0.5 * em, max(1, 0.09 * em))
        image.fill(INK, underline)
    Sprite(digits.image, fleeting=True).draw(image, round(x - digits.left), round(y - digits.top))


def _disc_texture(number: int, radius: float, columns: int) -> NDArray[np.uint32]:
    """The number on its white disc.

    The texture is as wide as the ball, but only as high as the disc, as look-ups past its end are clipped.
    """
    disc_radius = DISC * radius * _TEXELS
    side = 2 * math.ceil(disc_radius) + 6
    ring = max(0.08 * disc_radius, 1.2 * _TEXELS)
    drawing = Drawing(side, side)
    drawing.circle((side / 2, side / 2), disc_radius - ring / 2, IVORY, stroke=INK, width=ring)
    image = drawing.surface()
    print_number(image, number, type_size(number, disc_radius) / _TEXELS, _TEXELS)
    # Each texel becomes the mean of a whole pixel's worth, so that one look-up gives smooth edges.
    sharp = np.frombuffer(pygame.image.tobytes(image, "RGBA"), np.uint8).reshape(side, side, 4)
    pairs = sharp[:-1].astype(np.uint16) + sharp[1:]
    smooth = ((pairs[:, :-1] + pairs[:, 1:]) >> 2).astype(np.uint8)
    # On a tiny ball the disc's margin is wider than the texture, so it is placed with room to spare.
    texture = np.zeros((side, columns + 2 * side), np.uint32)
    left = (columns + side) // 2
    texture[:-1, left : left + side - 1] = smooth.view(np.uint32)[..., 0]
    return texture[:, side:-side].copy()


def _stripe_texture(radius: float, rows: int) -> NDArray[np.uint32]:
    """One column of texels from pole to pole: clear along the stripe, and white beyond it."""
    from_middle = np.abs(np.arange(rows, dtype=np.float32) + 0.5 - rows / 2) / _TEXELS
    beyond_stripe = from_middle - STRIPE * radius
    colors = np.empty((rows, 4), np.uint8)
    colors[:] = tuple(pygame.Color(IVORY))
    colors[:, 3] = np.clip(beyond_stripe + 0.5, 0, 1) * 255
    return colors.view(np.uint32)
