"""A bot for the Daily table that looks at where the balls will rest."""

from dataclasses import replace
from random import Random

from games.comball.modes.daily.rules import DailyRound
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import Shot
from games.comball.rules.physics.guide import trace
from tools.balance.comball.bots import after

SHOTS_TRIED = 14
_POWER = 100
_SWEEP = [Shot.of(degrees, _POWER) for degrees in range(-72, 73, 2)]
# A merge that is left for later pays at least this multiplier, so only what a shot pays above it is a gain.
_MULTIPLIER_OF_WAITING = 2
# In points, by how many of the two balls on offer will have a green line.
_WORTH_OF_GREEN_LINES = (0, 400, 500)


def planning_bot(game: LiveTable, random: Random) -> Shot:
    """Plays some shots in its head, green ones if it can, and takes the one that pays and leaves the most."""
    assert isinstance(game.state, DailyRound)
    rounds = _with_either_ball(game.state)
    every_choice = [(round, shot) for round in rounds for shot in _SWEEP]
    green = [choice for choice in every_choice if _is_green(*choice)]
    choices = green or every_choice
    tried = random.sample(choices, min(len(choices), SHOTS_TRIED))
    round, shot = max(tried, key=lambda choice: _worth(*choice, called=bool(green)))
    game.state.set_aided(aided=round.swapped)
    return shot


def _with_either_ball(round: DailyRound) -> list[DailyRound]:
    """The round as it is and, if Swap would load another number, a copy that has swapped."""
    swapped = replace(round)
    swapped.swap()
    return [round] if swapped.loaded_number == round.loaded_number else [round, swapped]


def _is_green(round: DailyRound, shot: Shot) -> bool:
    number = round.loaded_number
    return number is not None and trace(shot, number, round.balls, round.plan).matches(number)


def _worth(round: DailyRound, shot: Shot, *, called: bool) -> float:
    """What a shot gains now, and for the next shot, in points."""
    left = after(round, shot)
    points = left.score - round.score
    if left.over:
        return 0 if left.lost else points
    plain_points = points / round.called_factor if called else points
    playable = [each for each in _with_either_ball(left) if _has_green_line(each)]
    return points - _MULTIPLIER_OF_WAITING * plain_points + _WORTH_OF_GREEN_LINES[len(playable)]


def _has_green_line(round: DailyRound) -> bool:
    has_match = any(ball.number == round.loaded_number for ball in round.balls)
    return has_match and any(_is_green(round, shot) for shot in _SWEEP[::2])
