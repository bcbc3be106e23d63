"""Pictures, and the one place that decides how they are blitted.

In WebAssembly pygame's own alpha blit can be forty times slower than SDL's run-length one,
and the desktop never shows it. So everything drawn in a frame is a `Sprite`.
"""

import math
import sys

import pygame

from games.engine.paths import ASSETS
from games.engine.render.cache import cached

Point = tuple[float, float]

# Bytes in the order R, G, B, A, which is what a browser canvas takes.
_MASKS = (0x000000FF, 0x0000FF00, 0x00FF0000, 0xFF000000)
_FADE_STEPS = 12
_LARGE = 128 * 128

# The SIMD scaler rounds down, which dims whites and edges. Only a browser needs its speed.
if sys.platform != "emscripten":
    pygame.transform.set_smoothscale_backend("GENERIC")


def blank(width: float, height: float, color: str | pygame.Color | None = None) -> pygame.Surface:
    """A surface in the one pixel format that the whole arcade uses."""
    size = (max(1, round(width)), max(1, round(height)))
    surface = pygame.Surface(size, pygame.SRCALPHA, 32, _MASKS)
    if color is not None:
        surface.fill(color)
    return surface


_FORMAT = blank(1, 1)


def to_rgba(surface: pygame.Surface) -> pygame.Surface:
    """The surface in the arcade's pixel format, converted only if it has another."""
    return surface if surface.get_masks() == _FORMAT.get_masks() else surface.convert(_FORMAT)


class Sprite:
    """An unchanging picture. `origin` is the pixel that lands on the drawing position.

    A `fleeting` sprite is drawn only a few times, too few to repay run-length encoding.
    """

    __slots__ = ("flags", "height", "image", "left", "opaque", "ready", "top", "width")

    def __init__(
        self,
        image: pygame.Surface,
        origin: Point | None = None,
        *,
        opaque: bool = False,
        fleeting: bool = False,
    ) -> None:
        self.image = image
        self.width, self.height = image.size
        self.left, self.top = origin or (self.width / 2, self.height / 2)
        self.opaque = opaque
        self.ready = image if opaque or fleeting else None
        self.flags = pygame.BLEND_ALPHA_SDL2 if fleeting else 0
        if opaque:
            image.set_alpha(None)

    def draw(self, target: pygame.Surface, x: int, y: int) -> None:
        """Blits the sprite onto an opaque target, with the top-left corner at x, y."""
        target.blit(self.ready or self.encoded(), (x, y), None, self.flags)

    def encoded(self) -> pygame.Surface:
        """Makes and returns `ready`, the run-length encoded copy that is blitted."""
        self.ready = self.image.copy()
        self.ready.set_alpha(255, pygame.RLEACCEL)
        return self.ready

    def sealed(self) -> "Sprite":
        """Encodes the image in place, which halves its memory. The sprite may then only be drawn."""
        self.ready = self.image
        self.image.set_alpha(255, pygame.RLEACCEL)
        return self

    def stamp(self, target: pygame.Surface, x: float, y: float) -> None:
        """Blends the sprite into a picture that is being made, which may itself be see-through."""
        target.blit(self.image, (round(x - self.left), round(y - self.top)))

    def varied(self, zoom: float = 1.0, opacity: float = 1.0, degrees: float = 0.0) -> "Sprite":
        """The sprite scaled, faded and turned anticlockwise about its origin, in steps that are cached."""
        if zoom == 1 and opacity == 1 and not degrees:
            return self
        if zoom != 1:
            reach = max(self.width, self.height) / 2
            zoom = round(max(1.0, zoom * reach)) / round(max(1.0, reach))
        fade = max(0, min(_FADE_STEPS, round(opacity * _FADE_STEPS)))
        turn = round(degrees) % 360
        if (zoom, fade, turn) == (1, _FADE_STEPS, 0):
            return self
        vary = _vary_large if self.width * self.height > _LARGE else _vary_small
        return vary(self, zoom, fade, turn)

    def squashed(self, across: float, down: float) -> "Sprite":
        """The sprite scaled by a factor of its own on each axis."""
        size = (max(1, round(self.width * across)), max(1, round(self.height * down)))
        if size == self.image.size:
            return self
        origin = (self.left * size[0] / self.width, self.top * size[1] / self.height)
        return Sprite(pygame.transform.smoothscale(self.image, size), origin, fleeting=True)


def _vary(sprite: Sprite, zoom: float, fade: int, turn: int) -> Sprite:
    """A new sprite, scaled by `zoom`, at `fade` steps of opacity, and turned by `turn` degrees."""
    if turn:
        image = pygame.transform.rotozoom(sprite.image, turn, zoom)
        offset = complex(sprite.left - sprite.width / 2, sprite.top - sprite.height / 2)
        offset *= zoom * complex(math.cos(math.radians(turn)), -math.sin(math.radians(turn)))
        origin = (image.width / 2 + offset.real, image.height / 2 + offset.imag)
    else:
        size = (max(1, round(sprite.width * zoom)), max(1, round(sprite.height * zoom)))
        image = sprite.image.copy() if zoom == 1 else pygame.transform.smoothscale(sprite.image, size)
        origin = (sprite.left * size[0] / sprite.width, sprite.top * size[1] / sprite.height)
    if fade < _FADE_STEPS:
        # Not `set_alpha`: in a browser that makes every blit of the sprite eight times slower.
        veil = blank(*image.size, f"#ffffff{255 * fade // _FADE_STEPS:02x}")
        image.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image, origin, fleeting=True)


_vary_small = cached(96)(_vary)
# Enough large pictures are kept for a move that ends by running its start backwards.
_vary_large = cached(28)(_vary)


def load_image(name: str) -> pygame.Surface:
    return to_rgba(pygame.image.load(ASSETS / name))


def has_come(name: str) -> bool:
    """Whether a picture from another scene's folder is there yet: a browser fetches those in spare time."""
    return (ASSETS / name).exists()


@cached(96)
def picture(name: str, height: float) -> Sprite:
    """An image from assets/, scaled to a height in pixels."""
    image = load_image(name)
    size = (max(1, round(image.width * height / image.height)), max(1, round(height)))
    return Sprite(image if size == image.size else pygame.transform.smoothscale(image, size))


def silhouette(image: pygame.Surface, color: str) -> pygame.Surface:
    """The image's shape in one flat colour."""
    shape = image.copy()
    shape.blit(blank(*image.size, "#ffffff00"), special_flags=pygame.BLEND_RGBA_MAX)
    shape.blit(blank(*image.size, color), special_flags=pygame.BLEND_RGBA_MULT)
    return shape


def tinted(greys: pygame.Surface, white: str, black: str = "#000000") -> pygame.Surface:
    """A grey picture with new colours for its white and its black.

    `black` may be no brighter than `white` in any channel. Tinting is far quicker than drawing a shape
    again in each colour.
    """
    floor = pygame.Color(black[:7] + "00")
    image = blank(*greys.size, pygame.Color(white) - floor)
    image.blit(greys, special_flags=pygame.BLEND_RGBA_MULT)
    if any(floor):
        image.blit(blank(*greys.size, floor), special_flags=pygame.BLEND_RGBA_ADD)
    return image


def blurred(image: pygame.Surface, radius: float) -> pygame.Surface:
    """The image softly blurred. The blur is made at a fraction of the size, where it costs little."""
    shrink = max(1.0, radius / 3)
    small = pygame.transform.smoothscale(
        image, (max(2, round(image.width / shrink)), max(2, round(image.height / shrink)))
    )
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, round(radius / shrink * 0.6)))
    return pygame.transform.smoothscale(small, image.size)
