"""Arms, feet and wings that several monsters share."""

from games.engine.render.solid.mesh import Mesh, join
from games.engine.render.solid.space import Vector
from tools.assets.art.monsters.forms import ORIGIN, ball, limb, move, paddle, pair, polar
from tools.assets.art.monsters.paint import Coat, Paint


def waving_arms(coat: Coat, *, shoulder: Vector, length: float, radius: float) -> Mesh:
    """Two arms: the one on the left waves, and the other hangs out from the body at `shoulder`."""
    x, y, z = shoulder
    return join(
        paddle(coat, (-x, y, z), (-x - length * 0.8, y + length * 0.6, z + 0.25), width=radius, depth=0.95),
        paddle(coat, shoulder, (x + length * 0.85, y - length * 0.4, z + 0.25), width=radius, depth=0.95),
    )


def stubby_feet(coat: Coat, *, spread: float, y: float, size: float = 1) -> Mesh:
    """Two round feet at height `y`, each `spread` from the middle."""
    return pair(ball(coat, (spread, y, 0.25), size=(0.28 * size, 0.19 * size, 0.36 * size)))


def feathered_wing(paint: Paint, shoulder: Vector, *, angle: float, length: float) -> Mesh:
    """Three feathers, the longest pointing `angle` clockwise from straight up."""
    feathers = []
    for index in range(3):
        tip = polar(length * (1 - 0.14 * index), angle + 24 * index, z=-0.05 * index)
        feathers.append(paddle(paint, ORIGIN, tip, width=length * 0.2))
    return move(join(*feathers), shoulder)


def bird_foot(at: Vector, *, color: str = "#ffa62b", pitch: float = 0, roll: float = 0) -> Mesh:
    toes = (limb(color, (0, 0.02, 0, 0.1), (x, 0, 0.3 - abs(x) / 3, 0.085)) for x in (-0.17, 0, 0.17))
    return move(join(*toes), at, pitch=pitch, roll=roll)
