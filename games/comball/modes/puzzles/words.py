"""A Trick Shot's title, goal and outcome, in words."""

from games.comball.modes.puzzles.goals import Bank, Chain, Clear, Goal, Leave, Make, Sink
from games.comball.modes.puzzles.rooms import PUZZLES
from games.engine.text import N_, _, ngettext

_GOALS: dict[type, str] = {
    Make: N_("Make ball {number}"),
    Bank: N_("Bounce first, then make ball {number}"),
    Chain: N_("Chain {number} merges in one shot"),
    Clear: N_("Clear every {number} off the table"),
    Sink: N_("Pocket ball {number}"),
}


def title(number: int) -> str:
    return _("Trick Shot {number}: {title}", number=number, title=_(PUZZLES[number].title))


def goal(goal: Goal) -> str:
    if goal == Leave(0):
        return _("Clear the table")
    if isinstance(goal, Leave):
        return ngettext("Leave at most {count} ball", "Leave at most {count} balls", goal.number)
    return _(_GOALS[type(goal)], number=goal.number)


def solved_in(shots: int) -> str:
    return ngettext("Solved in {count} shot.", "Solved in {count} shots.", shots)
