"""The players' faces: pool balls with eyes, drawn on a square of 100 units."""

from enum import Enum

from games.comball.modes.duel.opponents import Opponent
from games.comball.view.look import INK, IVORY, RED, YELLOW
from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, vertical

_GOLD = "#ffd45b"
_EYES = (36, 64)
_EYE_HEIGHT = 54


class Mood(Enum):
    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    VEXED = "vexed"


@cached(20)
def face(opponent: Opponent | None, mood: Mood, size: float, scale: float) -> Sprite:
    """An opponent's face or, for None, Player 1's."""
    drawing = Drawing(100, 100, size * scale / 100)
    match opponent:
        case Opponent.EASY:
            _draw_pip(drawing, mood)
        case Opponent.MEDIUM:
            _draw_rico(drawing, mood)
        case Opponent.HARD:
            _draw_vera(drawing, mood)
        case _:
            _draw_ball(drawing, "#3fd4e6" if opponent else YELLOW)
            _draw_eyes(drawing, mood)
            _draw_mouth(drawing, mood)
    return drawing.sprite()


def _draw_pip(drawing: Drawing, mood: Mood) -> None:
    """A keen green youngster, with a cap on sideways and one tooth."""
    _draw_ball(drawing, "#5fd873")
    for x in (23, 77):
        drawing.ellipse((x, 68), (7, 4.5), alpha(RED, 0.55))
    _draw_eyes(drawing, mood)
    _draw_mouth(drawing, mood)
    if mood is Mood.CALM:
        drawing.rect((46, 77, 8, 8), 1.5, WHITE, INK, 2.5)
    drawing.path("M60 27Q84 18 96 31Q84 40 62 37Z", "#c92f36", INK, 4)
    drawing.path("M14 39Q16 8 47 8Q74 8 78 33Q46 29 14 39Z", RED, INK, 4)
    drawing.circle((46, 7), 4.5, YELLOW, INK, 3)


def _draw_rico(drawing: Drawing, mood: Mood) -> None:
    """An orange show-off, with a quiff and dark glasses, which slip when he is vexed."""
    _draw_ball(drawing, "#ff8a1f")
    drawing.path("M16 36Q14 14 36 10Q58 0 84 5Q82 14 74 18Q84 24 84 36Q62 22 44 30Q28 26 16 36Z", INK)
    drawing.path("M34 18Q52 8 70 10", stroke="#6f6a8f", width=3)
    top = 44
    if mood is Mood.VEXED:
        top = 53
        for x in _EYES:
            drawing.circle((x, 47), 8, WHITE, INK, 2.5).circle((x, 47), 3, INK)
    drawing.path(f"M11 {top + 2}H89", stroke=INK, width=4.5)
    for left in (19, 53):
        drawing.path(f"M{left} {top}h28v7q0 12 -14 12t-14 -12Z", INK)
        drawing.path(f"M{left + 8} {top + 12}l7 -7", stroke="#8af0ff", width=3)
    if mood is Mood.CALM:
        drawing.path("M38 77Q56 83 68 71", stroke=INK, width=4.5)
    else:
        _draw_mouth(drawing, mood)


def _draw_vera(drawing: Drawing, mood: Mood) -> None:
    """A violet champion, with a crown and a monocle."""
    _draw_ball(drawing, "#b07cff")
    _draw_eyes(drawing, mood)
    drawing.path("M25 40L44 45", stroke=INK, width=4.5)
    drawing.path("M77 59Q88 72 78 86", stroke=_GOLD, width=2.5)
    drawing.circle((64, _EYE_HEIGHT), 14, None, INK, 7).circle((64, _EYE_HEIGHT), 14, None, _GOLD, 3.5)
    if mood is Mood.CALM:
        drawing.path("M40 78Q50 81 59 77", stroke=INK, width=4.5)
    else:
        _draw_mouth(drawing, mood)
    drawing.path("M29 27L24 6L39 15L50 3L61 15L76 6L71 27Q50 22 29 27Z", _GOLD, INK, 4)
    drawing.circle((50, 17), 3.2, RED)


def _draw_ball(drawing: Drawing, color: str) -> None:
    drawing.circle((50, 55), 41, vertical(14, 96, mix(color, WHITE, 0.25), mix(color, INK, 0.15)), INK, 5)
    drawing.path("M20 44Q24 29 38 23", stroke=alpha(WHITE, 0.6), width=4.5)


def _draw_eyes(drawing: Drawing, mood: Mood) -> None:
    for x in _EYES:
        if mood is Mood.PLEASED:
            drawing.path(f"M{x - 8} {_EYE_HEIGHT + 3}q8 -13 16 0", stroke=INK, width=5)
            continue
        right, down = {Mood.THINKING: (3, -4), Mood.VEXED: (0, 3)}.get(mood, (0, 0))
        drawing.ellipse((x, _EYE_HEIGHT), (9, 10.5), IVORY, INK, 2.5)
        drawing.circle((x + right, _EYE_HEIGHT + down), 5, INK)


def _draw_mouth(drawing: Drawing, mood: Mood) -> None:
    match mood:
        case Mood.CALM:
            drawing.path("M36 73Q50 84 64 73", stroke=INK, width=4.5)
        case Mood.THINKING:
            drawing.ellipse((53, 79), (5, 4), INK)
        case Mood.PLEASED:
            drawing.path("M34 70H66Q64 88 50 88T34 70Z", INK).ellipse((50, 82.5), (7.5, 3.6), RED)
        case Mood.VEXED:
            drawing.path("M39 84Q50 74 61 84", stroke=INK, width=4.5)
