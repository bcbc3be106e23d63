"""Starter: is the next number higher or lower?"""

from games.engine.actions import Binding
from games.engine.text import N_, _, number
from games.shell.manifest import Game, Lesson, Summary

from .rules import State

GAME = Game(
    __name__,
    title=N_("Starter"),
    pitch=N_("Higher or lower?"),
    state=State,
    summary=lambda state: Summary(_("Best score"), number(state.best), state.score > 0 and not state.over),
    lessons=lambda hands: [Lesson("star", _("Call it"), _("Guess where the next number, 1 to 13, falls."))],
    bindings=(Binding("guess:lower", "l", N_("Call lower")), Binding("guess:higher", "h", N_("Call higher"))),
    sounds=("coin", "deny"),
)
