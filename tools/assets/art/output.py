"""Writes a baked picture into assets/."""

from collections.abc import Callable

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from games.engine.paths import ASSETS
from games.engine.render.screen import Screen
from games.engine.render.sprite import Sprite, blank
from tools.assets.png import save_png


def save_art(image: pygame.Surface, name: str, *, trim: bool = True) -> None:
    """Writes the image as assets/`name`, without its clear margins if `trim` is set."""
    if trim:
        image = image.subsurface(image.get_bounding_rect(2))
    path = ASSETS / name
    save_png(from_surface(image), path, dithering=0.8)
    print(f"assets/{name}: {image.width}×{image.height}, {path.stat().st_size:,} bytes")


def from_surface(surface: pygame.Surface) -> Image.Image:
    """A pygame surface as a Pillow image."""
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def cut_out(
    draw: Callable[[Screen], None], size: tuple[int, int], final_size: tuple[int, int]
) -> pygame.Surface:
    """What `draw` puts on a screen, with a see-through background.

    A screen is opaque, so it is drawn over black and over white: the difference is what shows through.
    """

    def drawn_over(color: str) -> NDArray[np.float64]:
        screen = Screen(*size)
        screen.draw(Sprite(blank(*size, color), (0, 0), opaque=True), 0, 0)
        draw(screen)
        screen.finish()
        scaled = pygame.transform.smoothscale(screen.surface, final_size)
        return pygame.surfarray.array3d(scaled).astype(np.float64)

    over_black = drawn_over("#000000")
    over_white = drawn_over("#ffffff")
    white = over_white[0, 0].mean()
    opacity = (1 - (over_white - over_black).mean(axis=2) / white).clip(0, 1)
    image = blank(*final_size)
    pygame.surfarray.pixels3d(image)[:] = (over_black / np.maximum(opacity, 0.01)[..., None]).clip(0, 255)
    pygame.surfarray.pixels_alpha(image)[:] = (opacity * 260).clip(0, 255)
    return image
