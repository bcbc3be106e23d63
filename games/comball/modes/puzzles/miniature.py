"""A puzzle's table in small, for the grid of Trick Shots."""

from games.comball.modes.puzzles.puzzle import Puzzle
from games.comball.rules.physics.balls import HEIGHT, WIDTH
from games.comball.rules.physics.pieces import Bumper, Pillar, Rail
from games.comball.view.art.piece_art import WOOD
from games.comball.view.art.table_art import felt_outline
from games.comball.view.look import CLOTHS, INK, IVORY, ball_color
from games.engine.render.cache import cached
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing, through

_EDGE = 26  # from the felt to the edge of the picture, in px of the table
_FULL_WIDTH = WIDTH + 2 * _EDGE
_FULL_HEIGHT = HEIGHT + 2 * _EDGE
ASPECT = _FULL_WIDTH / _FULL_HEIGHT
_COLORS = {Pillar: "#cdd4e3", Bumper: "#ff4f9e", Rail: WOOD[0]}


def _in_picture(x: float, y: float) -> Point:
    """A place on the table, which has y up, as a place in the picture, which has y down."""
    return x + _EDGE, HEIGHT - y + _EDGE


@cached(64)
def miniature(puzzle: Puzzle, height: float) -> Sprite:
    """The puzzle's table with its balls, `height` pixels high."""
    plan = puzzle.table
    drawing = Drawing(_FULL_WIDTH, _FULL_HEIGHT, height / _FULL_HEIGHT)
    drawing.rect((5, 5, _FULL_WIDTH - 10, _FULL_HEIGHT - 10), 44, WOOD[0], stroke=INK, width=10)
    drawing.path(felt_outline(plan, complex(_EDGE, _EDGE)), CLOTHS[plan.cloth][0], stroke=INK, width=7)
    for ice in plan.ice:
        left, top = _in_picture(ice.left, ice.top)
        drawing.rect((left, top, ice.right - ice.left, ice.top - ice.bottom), 16, "#63b7dd")
    for pocket in plan.pockets:
        drawing.circle(_in_picture(pocket.x, pocket.y), pocket.radius, INK, stroke="#ffd45b", width=8)
    for solid in plan.solids:
        color = _COLORS[type(solid)]
        if isinstance(solid, Rail):
            ends = [_in_picture(x, y) for x, y in solid.ends]
            drawing.path(through(ends), stroke=color, width=2 * solid.radius)
        else:
            drawing.circle(_in_picture(solid.x, solid.y), solid.radius, color, stroke=INK, width=6)
    for ball in puzzle.rack:
        centre = _in_picture(ball.x, ball.y)
        drawing.circle(centre, ball.radius, ball_color(ball.number), stroke=INK, width=6)
        drawing.circle(centre, ball.radius * 0.42, IVORY)
    return drawing.sprite()
