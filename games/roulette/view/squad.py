"""The monsters caught since the last lock, standing on the arena floor."""

import math
from collections.abc import Sequence
from functools import lru_cache

from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.easing import bump, clamp, ease_in_out, lerp, stepped
from games.engine.render.glows import add_glow
from games.engine.render.sprite import Point, Sprite, picture
from games.engine.render.vector import Drawing
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import RIGHT, Ui
from games.engine.ui.theme import CYAN, NAVY, TextStyle
from games.engine.ui.view import view
from games.roulette.rules.monsters import name_of, picture_of

# A step of the hop is about a pixel.
_HOP_RATE = 20
_COUNT = TextStyle(13, outline=2, ink=NAVY.bottom)


@lru_cache(4)
def places(box: Box, count: int) -> Sequence[Point]:
    """Where the feet of the latest monsters go: as many as fit side by side, each as tall as the box."""
    least_step = box.height * 0.92
    shown = min(count, max(1, int(box.width // least_step)))
    step = clamp(box.width / max(1, shown), least_step, box.height * 1.25)
    return [(box.cx + (index - (shown - 1) / 2) * step, box.bottom) for index in range(shown)]


def draw_squad(ui: Ui, box: Box, squad: tuple[str, ...], *, last_arriving: bool) -> None:
    """Draws the squad, hopping. A last monster that is still arriving has its place left empty."""
    _draw_squad(ui, box, squad, stepped(ui.time, _HOP_RATE), last_arriving)


@view
def _draw_squad(ui: Ui, box: Box, squad: tuple[str, ...], time: float, last_arriving: bool) -> None:
    if not squad:
        return
    ui.describe(_("Squad: {names}", names=", ".join(map(name_of, squad))), box)
    shown = _with_places(box, squad)
    standing = shown[:-1] if last_arriving else shown
    for index, (monster, (x, y)) in enumerate(standing):
        hop = 0 if ui.calm else 3 * max(0.0, math.sin(time * 4 - index * 0.9))
        ui.image(_pad(box.height, ui.scale), x, y - 0.07 * box.height)
        ui.image(_sprite(ui, monster, box), x, y - box.height / 2 - hop)
    if len(squad) > len(shown):
        ui.label(f"×{len(squad)}", box.right, box.y + 4, _COUNT, RIGHT)


def draw_departure(ui: Ui, box: Box, squad: Sequence[str], share: float, destination: Box | None) -> None:
    """Draws a squad `share` of the way through leaving. It leaps to `destination`, or with none, topples."""
    gone = ease_in_out(share)
    for monster, (x, foot) in _with_places(box, squad):
        y = foot - box.height / 2
        if destination:
            sprite = _sprite(ui, monster, box).varied(1 - 0.7 * gone)
            ui.image(sprite, lerp(x, destination.cx, gone), lerp(y, destination.cy, gone) - 34 * bump(gone))
        else:
            sprite = _sprite(ui, monster, box).varied(opacity=1 - gone**2, degrees=15 * round(6 * gone))
            ui.image(sprite, x, y + 6 * gone)


def _with_places(box: Box, squad: Sequence[str]) -> list[tuple[str, Point]]:
    """The latest monsters that fit in the box, each with the place of its feet."""
    spots = places(box, len(squad))
    return list(zip(squad[len(squad) - len(spots) :], spots, strict=True))


@cached(2)
def _pad(size: float, scale: float) -> Sprite:
    """A ring of light on the floor, like the stations' own."""
    drawing = Drawing(size * 1.4, size * 0.6, scale)
    middle = (size * 0.7, size * 0.3)
    add_glow(drawing, middle, size * 0.7, alpha(CYAN, 0.4), 0.4)
    drawing.ellipse(middle, (size * 0.43, size * 0.15), "#0c1f45", CYAN, 1.3)
    add_glow(drawing, middle, size * 0.36, "#020616", 0.34)
    return drawing.sprite()


def _sprite(ui: Ui, monster: str, box: Box) -> Sprite:
    return picture(picture_of(monster), round(box.height * ui.scale))
