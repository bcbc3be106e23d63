"""The table in words, for a screen reader."""

import math
from collections.abc import Sequence

from games.comball.rules.game import Danger, Game
from games.comball.rules.physics.balls import Ball, Shot
from games.comball.rules.physics.events import Merge
from games.comball.rules.physics.guide import Guide
from games.engine.text import N_, _

_WARNINGS = {
    Danger.CROWDED: N_("The table is crowded: keep the danger line clear."),
    Danger.CROSSED: N_("The table is crowded, and a ball is across the danger line."),
}
# By whether it banks, and whether it matches.
_PROSPECTS = {
    (False, False): N_("Ball {loaded} would hit ball {target}."),
    (False, True): N_("Ball {loaded} would hit ball {target}: a match."),
    (True, False): N_("Ball {loaded} would hit ball {target} off a cushion."),
    (True, True): N_("Ball {loaded} would hit ball {target} off a cushion: a match."),
}


def outcome(game: Game, merges: Sequence[Merge]) -> str:
    made = [
        _("two 11s vanish") if each.id is None else _("ball {number}", number=each.number) for each in merges
    ]
    figures = {
        "made": _(", then ").join(made),
        "points": sum(each.points for each in merges),
        "score": game.score,
    }
    result = _("Made {made}: {points} points. Score {score}.", **figures) if merges else _("No merge.")
    return result if game.over or game.danger is Danger.CLEAR else f"{result} {_(_WARNINGS[game.danger])}"


def ending(game: Game, best: int) -> str:
    cause = _("Game over: a ball crossed the danger line.") if game.state.lost else _("Daily table complete.")
    return f"{cause} " + _(
        "Score {score}, best {best}, highest ball {ball}.", score=game.score, best=best, ball=game.highest
    )


def prospect(loaded: Ball, guide: Guide) -> str:
    """It leaves out the angle, so that it is read again only when the aim finds something new."""
    if guide.target is None:
        return _("Ball {loaded} would hit no ball.", loaded=loaded.number)
    words = _PROSPECTS[len(guide.path) > 2, guide.target.number == loaded.number]
    return _(words, loaded=loaded.number, target=guide.target.number)


def aim(shot: Shot) -> str:
    degrees = round(math.degrees(shot.angle))
    turned = (
        N_("Aim {degrees}° right, power {power}%")
        if degrees > 0
        else N_("Aim {degrees}° left, power {power}%")
    )
    words = turned if degrees else N_("Aim straight up, power {power}%")
    return _(words, degrees=abs(degrees), power=round(100 * shot.power))
