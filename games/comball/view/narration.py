"""The table in words, for a screen reader."""

import math
from collections.abc import Sequence

from games.comball.rules.live_table import Danger, LiveTable
from games.comball.rules.physics.balls import LAUNCHER, Ball, Point, Shot
from games.comball.rules.physics.events import Call, Merge, Pocketed
from games.comball.rules.physics.guide import Guide
from games.comball.rules.physics.pieces import Bumper, Ice, Piece, Pillar, Pocket, Rail
from games.comball.rules.physics.plan import Plan
from games.engine.text import N_, _, join_sentences

_WARNINGS = {
    Danger.CROWDED: N_("The table is crowded: keep the danger line clear."),
    Danger.CROSSED: N_("The table is crowded, and a ball is across the danger line."),
}
# By what it bounces off: the words for any ball, and for a match.
_DIRECT = (
    N_("Ball {loaded} would hit ball {target}."),
    N_("Ball {loaded} would hit ball {target}: a match."),
)
_OFF_CUSHION = (
    N_("Ball {loaded} would hit ball {target} off a cushion."),
    N_("Ball {loaded} would hit ball {target} off a cushion: a match."),
)
_OFF: dict[type, tuple[str, str]] = {
    Pillar: (
        N_("Ball {loaded} would hit ball {target} off a pillar."),
        N_("Ball {loaded} would hit ball {target} off a pillar: a match."),
    ),
    Bumper: (
        N_("Ball {loaded} would hit ball {target} off a bumper."),
        N_("Ball {loaded} would hit ball {target} off a bumper: a match."),
    ),
}
_PIECES: dict[type, str] = {
    Pillar: N_("A pillar"),
    Bumper: N_("A bumper"),
    Rail: N_("An angled cushion"),
    Ice: N_("Ice"),
    Pocket: N_("A pocket"),
}


def table(plan: Plan, balls: Sequence[Ball]) -> str:
    """Where everything is, as the launcher sees it."""
    things = [(_("Ball {number}", number=ball.number), (ball.x, ball.y)) for ball in balls]
    things += [(_(_PIECES[type(piece)]), _middle(piece)) for piece in plan.pieces]
    things += [(_(_PIECES[Rail]), _middle(Rail(side.start, side.end))) for side in plan.angled]
    return join_sentences(*(_whereabouts(*thing) for thing in things))


def _middle(piece: Piece) -> Point:
    if isinstance(piece, Rail):
        return (piece.start[0] + piece.end[0]) / 2, (piece.start[1] + piece.end[1]) / 2
    if isinstance(piece, Ice):
        return (piece.left + piece.right) / 2, (piece.bottom + piece.top) / 2
    return piece.x, piece.y


def _whereabouts(thing: str, at: Point) -> str:
    degrees = round(math.degrees(math.atan2(at[0] - LAUNCHER[0], at[1] - LAUNCHER[1])))
    far = round(math.dist(at, LAUNCHER) / 10) * 10
    if degrees > 0:
        return _("{thing}: {degrees}° right, {far} away.", thing=thing, degrees=degrees, far=far)
    if degrees < 0:
        return _("{thing}: {degrees}° left, {far} away.", thing=thing, degrees=-degrees, far=far)
    return _("{thing}: straight up, {far} away.", thing=thing, far=far)


def outcome(game: LiveTable, events: Sequence[object]) -> str:
    """What a shot did, from its merges, pocketed balls and call."""
    said = [_merges(game, [event for event in events if isinstance(event, Merge)])]
    for event in events:
        if isinstance(event, Pocketed):
            said.append(_("Pocketed ball {number}.", number=event.ball.number))
        elif isinstance(event, Call) and not game.over:
            said.append(_call(event))
    return join_sentences(*said, warning(game))


def warning(game: LiveTable) -> str:
    """What the next shooter must know of a crowded table, if it is one."""
    return "" if game.over or game.danger is Danger.CLEAR else _(_WARNINGS[game.danger])


def _merges(game: LiveTable, merges: Sequence[Merge]) -> str:
    if not merges:
        return _("No merge.")
    balls = [
        _("two 11s vanish") if each.id is None else _("ball {number}", number=each.number) for each in merges
    ]
    made = _(", then ").join(balls)
    if not game.state.shows_points:
        return _("Made {made}.", made=made)
    points = sum(each.points for each in merges)
    return _("Made {made}: {points} points. Score {score}.", made=made, points=points, score=game.score)


def _call(call: Call) -> str:
    if call.called:
        return _("Called: the next pays ×{times}.", times=call.multiplier)
    return _("Not called: the next pays ×{times}.", times=call.multiplier)


def prospect(loaded: Ball, guide: Guide) -> str:
    """What the aim would hit. The angle is left out, so that only a new target is read aloud."""
    if guide.pocketed:
        return _("Ball {loaded} would drop into a pocket.", loaded=loaded.number)
    if guide.target is None:
        return _("Ball {loaded} would hit no ball.", loaded=loaded.number)
    bounces = len(guide.path) > 2
    any_ball, a_match = _OFF.get(type(guide.bounces_off), _OFF_CUSHION) if bounces else _DIRECT
    words = a_match if guide.matches(loaded.number) else any_ball
    return _(words, loaded=loaded.number, target=guide.target.number)


def aim(shot: Shot) -> str:
    degrees = round(math.degrees(shot.angle))
    power = round(100 * shot.power)
    if degrees > 0:
        return _("Aim {degrees}° right, power {power}%", degrees=degrees, power=power)
    if degrees < 0:
        return _("Aim {degrees}° left, power {power}%", degrees=-degrees, power=power)
    return _("Aim straight up, power {power}%", power=power)
