"""Writes a baked picture into assets/."""

from collections.abc import Callable

import numpy as np
import pygame
from PIL import Image

from games.engine.paths import ASSETS
from games.engine.render.screen import Screen
from games.engine.render.sprite import Sprite, blank
from tools.png import save_png


def save_art(image: pygame.Surface, name: str, *, trim: bool = True) -> None:
    if trim:
        image = image.subsurface(image.get_bounding_rect(2))
    save_png(
        Image.frombytes("RGBA", image.size, pygame.image.tobytes(image, "RGBA")), ASSETS / name, dithering=0.8
    )
    print(f"assets/{name}: {image.width}×{image.height}, {(ASSETS / name).stat().st_size:,} bytes")


def cut_out(
    draw: Callable[[Screen], None], size: tuple[int, int], final_size: tuple[int, int]
) -> pygame.Surface:
    """What `draw` puts on a screen, with a see-through background.

    A screen is opaque, so it is drawn over black and over white: the difference is what shows through.
    """
    takes = []
    for color in ("#000000", "#ffffff"):
        screen = Screen(*size)
        screen.draw(Sprite(blank(*size, color), (0, 0), opaque=True), 0, 0)
        draw(screen)
        screen.finish()
        takes.append(
            pygame.surfarray.array3d(pygame.transform.smoothscale(screen.surface, final_size)).astype(float)
        )
    over_black, over_white = takes
    opacity = (1 - (over_white - over_black).mean(2) / over_white[0, 0].mean()).clip(0, 1)
    image = blank(*final_size)
    pygame.surfarray.pixels3d(image)[:] = (over_black / np.maximum(opacity, 0.01)[..., None]).clip(0, 255)
    pygame.surfarray.pixels_alpha(image)[:] = (opacity * 260).clip(0, 255)
    return image
