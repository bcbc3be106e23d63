"""Tables and games for the tests to start from."""

import json
from functools import cache
from itertools import count
from random import Random

from hypothesis import settings
from hypothesis import strategies as st

from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.endless.rules import EndlessRound
from games.comball.modes.puzzles.rules import PuzzleRound
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import MAX_ANGLE, Ball, Shot
from games.comball.rules.physics.table import Table
from games.comball.rules.physics.turn import Turn
from tools.balance.comball.bots import aiming_bot, random_bot

STRAIGHT = Shot(0.0, 0.5)
shots = st.builds(Shot, st.floats(-MAX_ANGLE, MAX_ANGLE), st.floats(0, 1))


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def placed(*rows):
    """Balls from (number, x, y)."""
    return tuple(Ball(index, *row) for index, row in enumerate(rows))


def game_with(*rows, loaded=1):
    seed = next(seed for seed in count() if EndlessRound(seed).ball_for(0) == loaded)
    return LiveTable(EndlessRound(seed, placed(*rows)))


def turn_with(*rows, ramp=0, velocities=()):
    """A turn with no shot: the first balls have the `velocities`, and the others stand still."""
    table = Table(ramp)
    for ball in placed(*rows):
        table.add(ball, velocities[ball.id] if ball.id < len(velocities) else (0, 0))
    return Turn(table, count(100))


def finish(turn):
    events = []
    while turn.rest is None:
        events += turn.step()
    return events


def play(game, shot=STRAIGHT):
    return game.shoot(shot) + game.settle()


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def numbers(balls):
    return sorted(ball.number for ball in balls)


def through_json(data):
    return json.loads(json.dumps(data, allow_nan=False))


def daily_game(day, shots=25):
    """As the aiming bot plays it."""
    game, random = LiveTable(DailyRound.on(day)), Random(1)
    while not game.over and game.shots < shots:
        play(game, aiming_bot(game, random).rounded())
    return game


def solved_puzzle(number):
    game = LiveTable(PuzzleRound.dealt(number))
    for shot in game.state.puzzle.shots:
        play(game, shot)
    return game


@cache
def played_saves():
    """The save before each shot of three whole games, from an empty table to a jammed one."""
    saves = []
    for seed in range(3):
        game, random = LiveTable(EndlessRound(seed)), Random(seed)
        while not game.over:
            saves.append(game.state.to_data())
            play(game, random_bot(game, random))
    return saves


saves = st.deferred(lambda: st.integers(0, len(played_saves()) - 1)).map(lambda index: played_saves()[index])


def loaded_from(data):
    kinds = {kind.letter: kind for kind in (EndlessRound, DailyRound, PuzzleRound)}
    return LiveTable(kinds[data["deal"][0]].from_data(through_json(data)))


def link_to(replay):
    """The parameters of a link that holds the replay."""
    return f"deal={replay.deal.code}&replay={replay.text}"


def stored_mode(section, key):
    """What a stored section holds for that mode."""
    return section["modes"]["saved"][key]


def stored_round(section, key=None):
    """The round in play of that mode, or else of the mode in play, as a stored section holds it."""
    return stored_mode(section, key or section["modes"]["in_play"])["rounds"][-1]
