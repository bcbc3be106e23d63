"""The order in which a seed deals its balls."""

from games.comball.rules.scramble import random_bits

HIGHEST_DEALT = 5


def dealt_ball(seed: int, shot: int) -> int:
    """The number of the ball for that shot, counted from 0."""
    return 1 + random_bits(seed, shot) % HIGHEST_DEALT
