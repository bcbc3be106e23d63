"""The Pocket Arcade logo. Run with `python -m tools.assets.art.logo`."""

import pygame

from games.engine.render.glows import add_sparkle
from games.engine.render.sprite import Sprite, blank, silhouette
from games.engine.render.vector import Drawing, vertical
from games.engine.ui.lettering.typesetting import text_sprite
from games.engine.ui.theme import TextStyle
from tools.assets.art.output import save_art

SCALE = 8
HEIGHT = 260


def _word(text: str, *, size: int, colors: tuple[str, ...], outline: str, shade: str) -> Sprite:
    """Tilted letters, filled with `colors` from the top down, in a thick outline raised on `shade`."""
    letters = text_sprite(text, TextStyle(size), SCALE).image
    width, height = letters.size
    gradient = vertical(height * 0.25, height * 0.75, *colors)
    face = Drawing(width, height).rect((-2, -2, width + 4, height + 4), fill=gradient).surface()
    face.blit(letters, special_flags=pygame.BLEND_RGBA_MULT)

    thickness = round(size * SCALE * 0.062) + 10
    depth = round(size * SCALE * 0.09)
    image = blank(width + 2 * thickness, height + 2 * thickness + depth)
    rim = blank(*image.size)
    for x, y in _points_inside(letters):
        pygame.draw.circle(rim, outline, (x + thickness, y + thickness), thickness)
    for down in range(depth + 1):
        image.blit(silhouette(rim, shade), (0, down))
    image.blit(rim)
    image.blit(face, (thickness, thickness))
    return Sprite(pygame.transform.rotozoom(image, 3, 1))


def _points_inside(letters: pygame.Surface) -> list[tuple[int, int]]:
    """Every other pixel, across and down, that the letters cover."""
    mask = pygame.mask.from_surface(letters)
    return [
        (x, y) for x in range(0, letters.width, 2) for y in range(0, letters.height, 2) if mask.get_at((x, y))
    ]


def main() -> None:
    sparkles = Drawing(270, 130, SCALE)
    add_sparkle(sparkles, (152, 28), 10, "#ffd45b")
    add_sparkle(sparkles, (171, 40), 6, "#9ff0ff")
    add_sparkle(sparkles, (240, 71), 7.5, "#ff8cc6")
    image = sparkles.surface()
    pocket = _word("Pocket", size=34, colors=("#ffffff", "#ffffff"), outline="#6b46e8", shade="#22126b")
    pocket.stamp(image, 69 * SCALE, 34 * SCALE)
    arcade = _word(
        "Arcade", size=62, colors=("#fffbd0", "#ffe266", "#ffac38"), outline="#c42878", shade="#661450"
    )
    arcade.stamp(image, 117 * SCALE, 84 * SCALE)
    image = image.subsurface(image.get_bounding_rect())
    save_art(pygame.transform.smoothscale_by(image, HEIGHT / image.height), "hub/logo.png")


if __name__ == "__main__":
    main()
