"""A character who hops for joy, among sparkles."""

import math

from games.engine.render.easing import bump, ease_out
from games.engine.render.glows import sparkle
from games.engine.render.sprite import picture
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD

CHEER_SECONDS = 1.5
_HOPS = 3
# Each sparkle's way out, toward the corners that a figure leaves free.
_WAYS = ((-1, -0.9), (1, 0.75), (1, -1), (-1, 0.6), (0.55, -1), (-0.6, -1))


def draw_cheering(ui: Ui, name: str, box: Box, age: float, opacity: float = 1.0) -> None:
    """Draws the named picture hopping in its box, for `CHEER_SECONDS`. With reduced motion it is still."""
    spent = 1.0 if ui.calm else min(1.0, age / CHEER_SECONDS)
    swing = math.sin(spent * _HOPS * math.pi)
    figure = picture(name, round(box.height * ui.scale)).varied(1, opacity, 2 * round(2 * swing))
    ui.image(figure, box.cx, box.cy - abs(swing) * box.height * 0.09)
    if not ui.decorated:
        return
    for index, (across, down) in enumerate(_WAYS):
        flown = (spent * 2 + index * 0.29) % 1
        reach = box.height * (0.31 + 0.15 * ease_out(flown))
        size = bump(flown) * min(1, 5 * (1 - spent))
        radius = round(box.height * 0.12 * ui.scale * size / 2) * 2
        if radius:
            ui.image(sparkle(radius, GOLD), box.cx + reach * across, box.cy + reach * down)
