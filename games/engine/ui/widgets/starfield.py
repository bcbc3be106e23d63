"""Stars that drift and twinkle in the space behind a scene."""

import math
import random
from collections.abc import Sequence

import pygame

from games.engine.render.color import alpha
from games.engine.render.easing import stepped
from games.engine.render.glows import sparkle, star
from games.engine.render.solid.camera import Camera
from games.engine.render.sprite import Sprite
from games.engine.ui.frame import Ui
from games.engine.ui.view import view

_TWINKLE_STEPS = 4
_SPARKLE_SHARE = 0.22
# The fastest star drifts less than a pixel from one move to the next.
_MOVES_A_SECOND = 10


class Starfield:
    def __init__(
        self, camera: Camera, area: pygame.Rect, count: int, colors: Sequence[str], scale: float
    ) -> None:
        """Scatters stars through the depth beyond the camera's target, where it sees them in `area`."""
        rng = random.Random(1)
        reach = math.dist(camera.eye, camera.target)
        self.stars = []
        for index in range(count):
            x = area.x + area.width * (index + rng.random()) / count
            ray = camera.ray(x, rng.uniform(area.top, area.bottom))
            place = ray * reach * rng.uniform(1.3, 2.2) + camera.eye
            color = rng.choice(colors)
            pointed = rng.random() < _SPARKLE_SHARE
            sprites = _twinkle(color, pointed, rng.choice((0.8, 1, 1.3)) * scale)
            offset = rng.uniform(0, math.tau)
            pace = rng.uniform(0.7, 1.7)
            self.stars.append((place.x, place.y, place.z, offset, pace, sprites))

    def draw(self, ui: Ui, camera: Camera, time: float) -> None:
        _draw(ui, self, camera, stepped(time, _MOVES_A_SECOND))


@view
def _draw(ui: Ui, field: Starfield, camera: Camera, time: float) -> None:
    for x, y, z, offset, pace, sprites in field.stars:
        angle = offset + time * pace
        at = camera.locate((x + 0.5 * math.sin(angle * 0.17), y + 0.4 * math.cos(angle * 0.23), z))
        ui.screen.draw(sprites[int((math.sin(angle) + 1) * 0.499 * _TWINKLE_STEPS)], at[0], at[1])


def _twinkle(color: str, pointed: bool, size: float) -> list[Sprite]:
    """One star's pictures, from its dimmest to its brightest."""
    levels = [0.55 + 0.45 * step / (_TWINKLE_STEPS - 1) for step in range(_TWINKLE_STEPS)]
    if pointed:
        return [sparkle(round(6.5 * size * level), color) for level in levels]
    return [star(round(1.15 * size, 1), alpha(color, level)) for level in levels]
