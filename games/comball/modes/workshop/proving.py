"""Checks a Trick Shot from a link by playing its solution. This loads the physics, so the hub must not."""

from functools import lru_cache

from games.comball.modes.workshop.code import read_code
from games.comball.modes.workshop.rules import WorkshopRound
from games.comball.rules.live_table import LiveTable
from games.engine.links import LinkError
from games.engine.text import _


@lru_cache(4)  # a typed code is read once in its dialog, and again as a link
def prove(code: str) -> None:
    """Raises `LinkError` unless the code holds a legal table that the last shot of its solution solves."""
    design = read_code(code)
    if fault := design.unplayable():
        raise LinkError(fault)
    round = WorkshopRound.of(design)
    table = LiveTable(round)
    for shot in design.solution:
        table.shoot(shot)
        table.settle()
    if not (round.solved and round.shots == len(design.solution)):
        raise LinkError(_("Its own solution does not solve it."))
