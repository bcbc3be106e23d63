"""Bots that play Comball, and what is measured while they do."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random

from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.endless.rules import EndlessRound
from games.comball.rules.aim import Aim
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import MAX_ANGLE, STEP, Shot, gap
from games.comball.rules.physics.events import Rest
from games.comball.rules.round import TableRound
from games.comball.table_mode import RoundT

Bot = Callable[[LiveTable, Random], Shot]

# A game that lasts this long counts as never lost.
MOST_SHOTS = 2000
AIMING_POWER = 0.8
OPENING_AIM = Aim().shot
WOBBLE = math.radians(3)


def random_bot(game: LiveTable, random: Random) -> Shot:
    return Shot(random.uniform(-MAX_ANGLE, MAX_ANGLE), random.random())


def aiming_bot(game: LiveTable, random: Random) -> Shot:
    """Sweep the dotted line across the table and take any aim that ends on a match, or else any at all.

    Where there is a Swap slot, it tries that ball before it gives up.
    """
    aims = _shuffled_aims(random)
    shot = _match(game, aims)
    if shot is None and isinstance(game.state, DailyRound) and game.state.swap():
        shot = _match(game, aims)
    return shot or aims[0]


def sweeping_bot(game: LiveTable, random: Random) -> Shot:
    """The aiming bot without its Swap."""
    aims = _shuffled_aims(random)
    return _match(game, aims) or aims[0]


def _shuffled_aims(random: Random) -> list[Shot]:
    aims = [Shot.clamped(math.radians(degrees), AIMING_POWER) for degrees in range(-72, 73, 2)]
    random.shuffle(aims)
    return aims


def _match(game: LiveTable, aims: list[Shot]) -> Shot | None:
    loaded = game.loaded
    assert loaded is not None
    return next((shot for shot in aims if (guide := game.guide(shot)) and guide.matches(loaded.number)), None)


def after(state: RoundT, shot: Shot) -> RoundT:
    """A copy of the round, with that shot played."""
    round = replace(state)
    game = LiveTable(round)
    game.shoot(shot)
    game.settle()
    return round


def fixed_bot(shot: Shot) -> Bot:
    return lambda game, random: shot


never_aiming_bot = fixed_bot(OPENING_AIM)


def wobbling_bot(game: LiveTable, random: Random) -> Shot:
    return Shot(random.uniform(-WOBBLE, WOBBLE), OPENING_AIM.power)


@dataclass
class Results:
    lengths: list[int] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)
    rests: list[Rest] = field(default_factory=list)
    lost: int = 0
    escapes: int = 0
    deepest_overlap: float = 0.0  # at any rest


def play(bot: Bot, games: int, seed: int | str) -> Results:
    """Endless games. Every bot gets the same deals from the same `seed`."""
    results = Results()
    for index in range(games):
        random = Random(f"{seed}/{index}")
        _play_game(bot, EndlessRound(random.getrandbits(32)), random, results)
    return results


def play_deals(bot: Bot, deals: Iterable[TableRound]) -> Results:
    results = Results()
    for deal in deals:
        _play_game(bot, deal, Random(deal.code), results)
    return results


def deepest_overlap(game: LiveTable) -> float:
    """How far any ball rests inside another, a cushion or a piece."""
    balls = game.state.balls
    gaps = [*(gap(*pair) for pair in combinations(balls, 2)), *map(game.plan.clearance, balls)]
    return -min(gaps, default=0.0)


def _play_game(bot: Bot, deal: TableRound, random: Random, results: Results) -> None:
    game = LiveTable(deal)
    while not game.over and game.shots < MOST_SHOTS:
        game.shoot(bot(game, random))
        _watch_shot(game, results)
    results.lengths.append(game.shots)
    results.scores.append(game.score)
    if game.state.lost:
        results.lost += 1


def _watch_shot(game: LiveTable, results: Results) -> None:
    escaped = False
    while game.turn is not None:
        table = game.turn.table
        results.rests += [event for event in game.advance(STEP) if isinstance(event, Rest)]
        # The solver's own places, since those the game shows are clamped to the table.
        if not all(game.plan.encloses(ball.x, ball.y) for ball in table.balls()):
            escaped = True
    if escaped:
        results.escapes += 1
    results.deepest_overlap = max(results.deepest_overlap, deepest_overlap(game))
