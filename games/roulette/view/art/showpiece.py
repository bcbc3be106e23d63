"""A capsule by itself, for the arcade's page of looks."""

from games.engine.render.solid.camera import Camera
from games.engine.render.solid.raster import render
from games.engine.render.solid.space import IDENTITY
from games.engine.render.sprite import Sprite, blank
from games.engine.ui.theme import CYAN
from games.roulette.view.art import band, models
from games.roulette.view.art.shells import SHELLS

_MIDDLE = (0.0, 0.0, 0.0)


def capsule(look: str, height: int) -> Sprite:
    """A closed capsule in this look, on a square of this many pixels."""
    image = blank(height, height)
    centre = (height / 2, height * 0.53)
    camera = Camera.framing((0, 2.4, 15.75), _MIDDLE, height / 3.05, centre)
    render(models.closed_capsule(SHELLS[look]), IDENTITY, camera, models.LIGHTING).stamp(image, *centre)
    viewpoint = band.Viewpoint.of(camera, _MIDDLE)
    _behind, in_front = band.fittings(camera, _MIDDLE, viewpoint, time=0, size=1, color=CYAN)
    for fitting, x, y in in_front:
        fitting.stamp(image, x, y)
    return Sprite(image)
