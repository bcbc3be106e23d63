"""The order in which a seed deals its balls."""

from games.comball.rules.scramble import draw

HIGHEST_DEALT = 5


def dealt_ball(seed: int, shot: int) -> int:
    """The number of the ball for that shot, counted from 0."""
    return 1 + draw(seed, shot) % HIGHEST_DEALT
