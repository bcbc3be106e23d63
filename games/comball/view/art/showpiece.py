"""The far end of a table, for the arcade's page of looks."""

from games.comball.rules.physics.balls import WIDTH
from games.comball.rules.physics.plan import PLAIN
from games.comball.view.art.ball_art import BallArt
from games.comball.view.art.felts import felt_picture
from games.comball.view.art.piece_art import WOOD
from games.comball.view.look import INK
from games.engine.render.sprite import Sprite, blank
from games.engine.render.vector import Drawing, rounded_rect, vertical
from games.engine.ui.box import Box

_SIDE, _RAIL = 200, 18
_BALLS = ((3, 72, 128), (1, 130, 76))


def table(look: str, height: int) -> Sprite:
    unit, outer = height / _SIDE, Box(0, 0, _SIDE, _SIDE)
    image, inner = blank(height, height), outer.inset(_RAIL)
    window = [round(side * unit) for side in inner.inset(-4)]
    image.blit(
        felt_picture(look, PLAIN.cloth, unit),
        window,
        ((WIDTH - _SIDE) / 2 * unit + window[0], 150 * unit, *window[2:]),
    )
    rails = Drawing(_SIDE, _SIDE, unit)
    rails.path(rounded_rect(outer, 34) + rounded_rect(inner, 16), INK)
    rails.path(
        rounded_rect(outer.inset(4), 30) + rounded_rect(inner.inset(-4), 20), vertical(0, _SIDE, *WOOD)
    )
    image.blit(rails.surface())
    for number, x, y in _BALLS:
        BallArt(number, 23 * unit, 3 * unit).body.stamp(image, x * unit, y * unit)
    return Sprite(image)
