"""The felt in each of the arcade's looks. Its pattern is faint, so that nothing passes for a piece."""

import cmath
import math
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

import pygame

from games.comball.rules.physics.balls import HEIGHT, WIDTH
from games.comball.view.look import CLOTHS
from games.engine.render.glows import add_rays, add_sparkle
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing, Radial


class Felt(NamedTuple):
    colors: tuple[str, str]  # under the lamp, and at its edges
    weave: Callable[[Drawing], object] | None = None


def _staggered(across: float, down: float) -> Iterator[Point]:
    for row in range(math.ceil(HEIGHT / down) + 2):
        for column in range(math.ceil(WIDTH / across) + 1):
            yield (column + row % 2 / 2) * across, row * down


def _waves(drawing: Drawing) -> None:
    swell = "q15 -13 30 0t30 0" * math.ceil(WIDTH / 60 + 1)
    rows = (f"M{-30 * (row % 2)} {y}{swell}" for row, y in enumerate(range(20, round(HEIGHT), 40)))
    drawing.path("".join(rows), None, "#8ffff01c", 5)


def _rays(drawing: Drawing) -> None:
    add_rays(drawing, (WIDTH / 2, HEIGHT), HEIGHT * 1.5, "#ffb34a30", 28)


def _sprinkles(drawing: Drawing) -> None:
    random = Random(3)  # not the game's source: decoration must not change the luck
    for x, y in _staggered(60, 44):
        reach, color = (
            cmath.rect(6, random.uniform(0, math.pi)),
            random.choice(("#ffd0ec", "#8fe8ff", "#ffe98f")),
        )
        drawing.path(
            f"M{x - reach.real:.1f} {y - reach.imag:.1f}l{2 * reach.real:.1f} {2 * reach.imag:.1f}",
            None,
            f"{color}30",
            5,
        )


def _stars(drawing: Drawing) -> None:
    random = Random(8)
    for x, y in _staggered(48, 46):
        place = (x + random.uniform(-18, 18), y + random.uniform(-18, 18))
        if random.random() < 0.3:
            add_sparkle(drawing, place, random.uniform(5, 10), "#c9b8ff45")
        else:
            drawing.circle(place, random.uniform(0.8, 1.7), "#9fe8ff4d")


def _lattice(drawing: Drawing) -> None:
    starts = range(-round(HEIGHT // 60 + 1) * 60, round(WIDTH + HEIGHT), 60)
    lines = (f"M{x} 0l{way * HEIGHT * 0.75} {HEIGHT}" for x in starts for way in (-1, 1))
    drawing.path("".join(lines), None, "#ffd45b26", 1.6)
    for place in _staggered(60, 40):
        add_sparkle(drawing, place, 6, "#ffd45b40")


FELTS = {
    "lagoon": Felt(("#11666e", "#0b4052"), _waves),
    "sunset": Felt(("#7d3434", "#47204a"), _rays),
    "candy": Felt(("#862f6a", "#591f52"), _sprinkles),
    "nebula": Felt(("#33267a", "#141038"), _stars),
    "gilded": Felt(("#14543c", "#0a2f24"), _lattice),
}


def felt_picture(look: str, cloth: str, unit: float) -> pygame.Surface:
    """With no look, a table has its own `cloth`."""
    felt = FELTS.get(look) or Felt(CLOTHS[cloth])
    lamp = Radial((WIDTH / 2, HEIGHT * 0.45), HEIGHT * 0.62, felt.colors)
    small = Drawing(WIDTH, HEIGHT, 1 / 4).rect((-9, -9, WIDTH + 18, HEIGHT + 18), 0, lamp).surface()
    image = pygame.transform.smoothscale(small, (round(WIDTH * unit), round(HEIGHT * unit)))
    if felt.weave:
        felt.weave(pattern := Drawing(WIDTH, HEIGHT, unit))
        Sprite(pattern.surface(), fleeting=True).draw(image, 0, 0)
    return image
