"""Writes a baked picture into assets/."""

import pygame
from PIL import Image

from games.paths import ASSETS
from tools.png import save_png


def save_art(image: pygame.Surface, name: str, *, trim: bool = True) -> None:
    if trim:
        image = image.subsurface(image.get_bounding_rect(2))
    save_png(
        Image.frombytes("RGBA", image.size, pygame.image.tobytes(image, "RGBA")), ASSETS / name, dithering=0.8
    )
    print(f"assets/{name}: {image.width}×{image.height}, {(ASSETS / name).stat().st_size:,} bytes")
