"""A small square table with two balls, for the arcade's page of looks."""

from games.comball.rules.physics.balls import WIDTH
from games.comball.rules.physics.plan import PLAIN
from games.comball.view.art.ball_art import BallArt
from games.comball.view.art.felts import felt_picture
from games.comball.view.art.piece_art import WOOD
from games.comball.view.look import INK
from games.engine.render.sprite import Sprite, blank
from games.engine.render.vector import Drawing, rounded_rect, vertical
from games.engine.ui.box import Box

_SIDE = 200
_RAIL = 18
_BALLS = ((3, 72, 128), (1, 130, 76))  # number, x and y


def table(look: str, height: int) -> Sprite:
    """The small table with the felt of that look. `height` is in pixels."""
    unit = height / _SIDE
    outer = Box(0, 0, _SIDE, _SIDE)
    inner = outer.inset(_RAIL)
    image = blank(height, height)

    left, top, felt_width, felt_height = (round(length * unit) for length in inner.inset(-4))
    middle_of_felt = ((WIDTH - _SIDE) / 2 * unit + left, 150 * unit, felt_width, felt_height)
    image.blit(felt_picture(look, PLAIN.cloth, unit), (left, top), middle_of_felt)

    rails = Drawing(_SIDE, _SIDE, unit)
    rails.path(rounded_rect(outer, 34) + rounded_rect(inner, 16), INK)
    wood = rounded_rect(outer.inset(4), 30) + rounded_rect(inner.inset(-4), 20)
    rails.path(wood, vertical(0, _SIDE, *WOOD))
    image.blit(rails.surface())

    for number, x, y in _BALLS:
        BallArt(number, radius=23 * unit, outline=3 * unit).body.stamp(image, x * unit, y * unit)
    return Sprite(image)
