"""The felt in each of the arcade's looks. Patterns are faint, so that nothing passes for a piece."""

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
    colors: tuple[str, str]  # under the lamp, and at the table's edges
    draw_pattern: Callable[[Drawing], None] | None = None


def _staggered(across: float, down: float) -> Iterator[Point]:
    """A grid of points that covers the felt, with every other row moved along by half a step."""
    for row in range(math.ceil(HEIGHT / down) + 2):
        shift = 0.5 if row % 2 else 0
        for column in range(math.ceil(WIDTH / across) + 1):
            yield (column + shift) * across, row * down


def _waves(drawing: Drawing) -> None:
    wavy_line = "q15 -13 30 0t30 0" * math.ceil(WIDTH / 60 + 1)
    lines = []
    for row, y in enumerate(range(20, round(HEIGHT), 40)):
        x = -30 if row % 2 else 0
        lines.append(f"M{x} {y}{wavy_line}")
    drawing.path("".join(lines), stroke="#8ffff01c", width=5)


def _rays(drawing: Drawing) -> None:
    add_rays(drawing, (WIDTH / 2, HEIGHT), HEIGHT * 1.5, "#ffb34a30", 28)


def _sprinkles(drawing: Drawing) -> None:
    random = Random(3)  # not the game's source: decoration must not change the luck
    for x, y in _staggered(60, 44):
        half = cmath.rect(6, random.uniform(0, math.pi))  # from the sprinkle's middle to one end
        color = random.choice(("#ffd0ec30", "#8fe8ff30", "#ffe98f30"))
        line = f"M{x - half.real:.1f} {y - half.imag:.1f}l{2 * half.real:.1f} {2 * half.imag:.1f}"
        drawing.path(line, stroke=color, width=5)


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
    lines = (f"M{x} 0l{slant * HEIGHT} {HEIGHT}" for x in starts for slant in (-0.75, 0.75))
    drawing.path("".join(lines), stroke="#ffd45b26", width=1.6)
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
    """The whole felt, at `unit` pixels to a px. With no look, a table has the colour of its own `cloth`."""
    felt = FELTS.get(look) or Felt(CLOTHS[cloth])
    lamp = Radial((WIDTH / 2, HEIGHT * 0.45), HEIGHT * 0.62, felt.colors)
    small = Drawing(WIDTH, HEIGHT, 1 / 4).rect((-9, -9, WIDTH + 18, HEIGHT + 18), fill=lamp).surface()
    image = pygame.transform.smoothscale(small, (round(WIDTH * unit), round(HEIGHT * unit)))
    if felt.draw_pattern:
        pattern = Drawing(WIDTH, HEIGHT, unit)
        felt.draw_pattern(pattern)
        Sprite(pattern.surface(), fleeting=True).draw(image, 0, 0)
    return image
