"""A puzzle's table in small, for the level grid."""

from games.comball.rules.physics.balls import HEIGHT, WIDTH
from games.comball.rules.physics.pieces import Bumper, Pillar, Rail
from games.comball.rules.puzzles.puzzle import Puzzle
from games.comball.view.art.piece_art import WOOD
from games.comball.view.art.table_art import felt_outline
from games.comball.view.look import CLOTHS, INK, IVORY, ball_color
from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, through

_EDGE = 26
ASPECT = (WIDTH + 2 * _EDGE) / (HEIGHT + 2 * _EDGE)
_COLORS = {Pillar: "#cdd4e3", Bumper: "#ff4f9e", Rail: WOOD[0]}


@cached(48)
def miniature(puzzle: Puzzle, height: float) -> Sprite:
    """`height` is in pixels."""
    plan, size = puzzle.table, (WIDTH + 2 * _EDGE, HEIGHT + 2 * _EDGE)

    def at(x: float, y: float) -> tuple[float, float]:
        return x + _EDGE, HEIGHT - y + _EDGE

    drawing = Drawing(*size, height / size[1]).rect((5, 5, size[0] - 10, size[1] - 10), 44, WOOD[0], INK, 10)
    drawing.path(felt_outline(plan, complex(_EDGE, _EDGE)), CLOTHS[plan.cloth][0], INK, 7)
    for ice in plan.ice:
        drawing.rect((*at(ice.left, ice.top), ice.right - ice.left, ice.top - ice.bottom), 16, "#63b7dd")
    for pocket in plan.pockets:
        drawing.circle(at(pocket.x, pocket.y), pocket.radius, INK, "#ffd45b", 8)
    for solid in plan.solids:
        color = _COLORS[type(solid)]
        if isinstance(solid, Rail):
            drawing.path(through(at(*end) for end in solid.ends), None, color, 2 * solid.radius)
        else:
            drawing.circle(at(solid.x, solid.y), solid.radius, color, INK, 6)
    for ball in puzzle.rack:
        drawing.circle(at(ball.x, ball.y), ball.radius, ball_color(ball.number), INK, 6)
        drawing.circle(at(ball.x, ball.y), ball.radius * 0.42, IVORY)
    return drawing.sprite()
