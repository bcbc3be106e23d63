"""Duels at chosen moments."""

from dataclasses import replace

from games.comball.modes.duel.opponents import Opponent
from games.comball.modes.duel.rules import DuelRound
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import Ball, Shot

STRAIGHT = Shot.of(0, 50)
LAST_SHOT = 23


def duel(opponent=Opponent.FRIEND, seed=7, **fields):
    return replace(DuelRound.dealt(seed), opponent=opponent, **fields)


def with_a_match(round):
    """The round with one ball on the table, which a straight shot merges with."""
    return replace(round, balls=(Ball(0, round.loaded_number, 180, 250),))


def about_to_end(opponent, score, opponent_score):
    """Player 1 has the last shot, on an empty table."""
    return duel(
        opponent, shots=LAST_SHOT, opponent_starts=True, balls=(), score=score, opponent_score=opponent_score
    )


def shoot(round, shot=STRAIGHT):
    table = LiveTable(round)
    table.shoot(shot)
    table.settle()
    return table.happened
