"""The table in words, for a screen reader."""

import math
from collections.abc import Sequence

from games.comball.rules.deal import Deal
from games.comball.rules.game import Danger, Game
from games.comball.rules.physics.balls import LAUNCHER, Ball, Point, Shot
from games.comball.rules.physics.events import Merge, Pocketed
from games.comball.rules.physics.guide import Guide
from games.comball.rules.physics.pieces import Bumper, Ice, Piece, Pillar, Pocket, Rail
from games.comball.rules.physics.plan import Plan
from games.comball.rules.puzzles.goals import Bank, Chain, Clear, Goal, Leave, Make, Sink
from games.comball.rules.state import GameState
from games.engine.text import N_, _, ngettext
from games.engine.ui.rating import in_words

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
_GOALS: dict[type, str] = {
    Make: N_("Make ball {number}"),
    Bank: N_("Bounce first, then make ball {number}"),
    Chain: N_("Chain {number} merges in one shot"),
    Clear: N_("Clear every {number} off the table"),
    Sink: N_("Pocket ball {number}"),
}


def goal(goal: Goal) -> str:
    if goal == Leave(0):
        return _("Clear the table")
    if isinstance(goal, Leave):
        return ngettext("Leave at most {count} ball", "Leave at most {count} balls", goal.number)
    return _(_GOALS[type(goal)], number=goal.number)


def puzzle_title(deal: Deal) -> str:
    assert deal.puzzle
    return _("Trick Shot {number}: {title}", number=deal.seed, title=_(deal.puzzle.title))


def table(plan: Plan, balls: Sequence[Ball]) -> str:
    """Where everything is, as the launcher sees it."""
    things = [(_("Ball {number}", number=ball.number), (ball.x, ball.y)) for ball in balls]
    things += [(_(_PIECES[type(piece)]), _middle(piece)) for piece in plan.pieces]
    things += [(_(_PIECES[Rail]), _middle(Rail(side.start, side.end))) for side in plan.angled]
    return " ".join(_whereabouts(*thing) for thing in things)


def _middle(piece: Piece) -> Point:
    if isinstance(piece, Rail):
        return (piece.start[0] + piece.end[0]) / 2, (piece.start[1] + piece.end[1]) / 2
    if isinstance(piece, Ice):
        return (piece.left + piece.right) / 2, (piece.bottom + piece.top) / 2
    return piece.x, piece.y


def _whereabouts(thing: str, at: Point) -> str:
    degrees = round(math.degrees(math.atan2(at[0] - LAUNCHER[0], at[1] - LAUNCHER[1])))
    turned = (
        N_("{thing}: {degrees}° right, {far} away.")
        if degrees > 0
        else N_("{thing}: {degrees}° left, {far} away.")
    )
    words = turned if degrees else N_("{thing}: straight up, {far} away.")
    return _(words, thing=thing, degrees=abs(degrees), far=round(math.dist(at, LAUNCHER) / 10) * 10)


def opening(state: GameState, *, rewound: bool) -> str:
    """What to say as a puzzle is set up or rewound."""
    if not state.deal.puzzle or state.over:
        return ""
    if state.hint:
        return _("Hint, with the aim set for you: {aim}.", aim=aim(state.hint))
    if rewound:
        return _("Back to shot {number}.", number=state.shots + 1)
    return f"{puzzle_title(state.deal)}. {goal(state.deal.puzzle.goal)}."


def outcome(game: Game, events: Sequence[object]) -> str:
    merges = [event for event in events if isinstance(event, Merge)]
    made = [
        _("two 11s vanish") if each.id is None else _("ball {number}", number=each.number) for each in merges
    ]
    figures = {
        "made": _(", then ").join(made),
        "points": sum(each.points for each in merges),
        "score": game.score,
    }
    scored = (
        N_("Made {made}.") if game.state.deal.puzzle else N_("Made {made}: {points} points. Score {score}.")
    )
    said = [_(scored, **figures) if merges else _("No merge.")]
    said += [
        _("Pocketed ball {number}.", number=each.ball.number) for each in events if isinstance(each, Pocketed)
    ]
    if game.state.deal.weekday and not game.over:
        called = game.state.multiplier > 1
        words = N_("Called: the next pays ×{times}.") if called else N_("Not called: back to ×{times}.")
        said.append(_(words, times=game.state.multiplier))
    if not game.over and game.danger is not Danger.CLEAR:
        said.append(_(_WARNINGS[game.danger]))
    return " ".join(said)


def ending(game: Game, best: int) -> str:
    state = game.state
    stars = f" {in_words(state.stars)}." if state.stars is not None else ""
    if state.deal.puzzle:
        return solved_in(state.shots) + stars if state.solved else _("Out of balls. Undo, or try again.")
    cause = _("Game over: a ball crossed the danger line.") if state.lost else _("Daily table complete.")
    figures = _(
        "Score {score}, best {best}, highest ball {ball}.", score=game.score, best=best, ball=game.highest
    )
    return f"{cause} {figures}{stars}"


def solved_in(shots: int) -> str:
    return ngettext("Solved in {count} shot.", "Solved in {count} shots.", shots)


def prospect(loaded: Ball, guide: Guide) -> str:
    """It leaves out the angle, so that it is read again only when the aim finds something new."""
    if guide.pocketed:
        return _("Ball {loaded} would drop into a pocket.", loaded=loaded.number)
    if guide.target is None:
        return _("Ball {loaded} would hit no ball.", loaded=loaded.number)
    forms = _OFF.get(type(guide.bounces_off), _OFF_CUSHION) if len(guide.path) > 2 else _DIRECT
    return _(forms[guide.matches(loaded.number)], loaded=loaded.number, target=guide.target.number)


def aim(shot: Shot) -> str:
    degrees = round(math.degrees(shot.angle))
    turned = (
        N_("Aim {degrees}° right, power {power}%")
        if degrees > 0
        else N_("Aim {degrees}° left, power {power}%")
    )
    words = turned if degrees else N_("Aim straight up, power {power}%")
    return _(words, degrees=abs(degrees), power=round(100 * shot.power))
