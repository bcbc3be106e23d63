"""Undo and Hint, which both play a puzzle's shots again from its rack."""

import math
from collections.abc import Iterable

from games.comball.modes.puzzles.rules import PuzzleRound
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import Shot

# A player's shot this close to the solution's is on the same track.
_SAME_ANGLE = math.radians(5)
_SAME_POWER = 0.25


def undone(round: PuzzleRound) -> PuzzleRound:
    """The puzzle before its last shot. A hint, once taken, still counts."""
    before = _played(round.untouched(), (move.shot for move in round.moves[:-1]))
    before.hinted = round.hinted
    return before


def hinted(round: PuzzleRound) -> PuzzleRound:
    """The stored solution, as far as the player has followed it, with its next shot on show."""
    followed = []
    for move, shot in zip(round.moves, round.puzzle.shots[:-1], strict=False):
        if abs(move.shot.angle - shot.angle) > _SAME_ANGLE or abs(move.shot.power - shot.power) > _SAME_POWER:
            break
        followed.append(shot)
    on_track = _played(round.untouched(), followed)
    on_track.hinted = True
    on_track.hint_shown = True
    return on_track


def _played(round: PuzzleRound, shots: Iterable[Shot]) -> PuzzleRound:
    game = LiveTable(round)
    for shot in shots:
        game.shoot(shot)
        game.settle()
    return round
