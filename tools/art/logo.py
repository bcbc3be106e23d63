"""The Pocket Arcade logo. Run with `python -m tools.art.logo`."""

import pygame

from games.engine.render.glows import add_sparkle
from games.engine.render.sprite import Sprite, blank, silhouette
from games.engine.render.vector import Drawing, vertical
from games.engine.ui.text import text_sprite
from games.engine.ui.theme import TextStyle
from tools.art.output import save_art

SCALE = 8
HEIGHT = 260


def _word(text: str, size: int, colors: tuple[str, ...], outline: str, shade: str) -> Sprite:
    letters = text_sprite(text, TextStyle(size), SCALE).image
    width, height = letters.size
    face = Drawing(width, height).rect(
        (-2, -2, width + 4, height + 4), 0, vertical(height * 0.25, height * 0.75, *colors)
    )
    face_image = face.surface()
    face_image.blit(letters, special_flags=pygame.BLEND_RGBA_MULT)
    reach, depth = round(size * SCALE * 0.062) + 10, round(size * SCALE * 0.09)
    image = blank(width + 2 * reach, height + 2 * reach + depth)
    rim = blank(*image.size)
    for x, y in _outline_points(letters):
        pygame.draw.circle(rim, outline, (x + reach, y + reach), reach)
    for down in range(depth + 1):
        image.blit(silhouette(rim, shade), (0, down))
    image.blit(rim)
    image.blit(face_image, (reach, reach))
    return Sprite(pygame.transform.rotozoom(image, 3, 1))


def _outline_points(letters: pygame.Surface) -> list[tuple[int, int]]:
    edge = pygame.mask.from_surface(letters)
    return [
        (x, y) for x in range(0, letters.width, 2) for y in range(0, letters.height, 2) if edge.get_at((x, y))
    ]


def main() -> None:
    sparkles = Drawing(270, 130, SCALE)
    for centre, radius, color in (
        ((152, 28), 10, "#ffd45b"),
        ((171, 40), 6, "#9ff0ff"),
        ((240, 71), 7.5, "#ff8cc6"),
    ):
        add_sparkle(sparkles, centre, radius, color)
    image = sparkles.surface()
    _word("Pocket", 34, ("#ffffff", "#ffffff"), "#6b46e8", "#22126b").stamp(image, 69 * SCALE, 34 * SCALE)
    _word("Arcade", 62, ("#fffbd0", "#ffe266", "#ffac38"), "#c42878", "#661450").stamp(
        image, 117 * SCALE, 84 * SCALE
    )
    image = image.subsurface(image.get_bounding_rect())
    save_art(pygame.transform.smoothscale_by(image, HEIGHT / image.height), "hub/logo.png")


if __name__ == "__main__":
    main()
