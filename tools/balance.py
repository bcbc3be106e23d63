"""Play endless Comball with two bots and check the game's balance: `python -m tools.balance`."""

import argparse
import math
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import median

import pymunk

from games.comball.balls import HEIGHT, MAX_ANGLE, STEP, WIDTH, Shot
from games.comball.deal import Deal
from games.comball.events import Rest
from games.comball.rules import Game
from games.comball.state import GameState

Bot = Callable[[Game, Random], Shot]

# A game that lasts this long counts as never lost.
MOST_SHOTS = 2000
AIMING_POWER = 0.8


def random_bot(game: Game, random: Random) -> Shot:
    return Shot(random.uniform(-MAX_ANGLE, MAX_ANGLE), random.random())


def aiming_bot(game: Game, random: Random) -> Shot:
    """Sweep the dotted line across the table and take any aim that ends on a match, or else any at all."""
    loaded = game.loaded
    assert loaded is not None
    aims = [Shot.clamped(math.radians(degrees), AIMING_POWER) for degrees in range(-72, 73, 2)]
    random.shuffle(aims)
    for shot in aims:
        guide = game.guide(shot)
        if guide and guide.target and guide.target.number == loaded.number:
            return shot
    return aims[0]


@dataclass
class Results:
    lengths: list[int] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)
    rests: list[Rest] = field(default_factory=list)
    lost: int = 0
    escapes: int = 0


def play(bot: Bot, games: int, seed: int) -> Results:
    results = Results()
    for index in range(games):
        random = Random(f"{seed}/{index}")
        game = Game(GameState(Deal.endless(random)))
        while not game.over and game.shots < MOST_SHOTS:
            game.shoot(bot(game, random))
            _watch_shot(game, results)
        results.lengths.append(game.shots)
        results.scores.append(game.score)
        results.lost += game.over
    return results


def _watch_shot(game: Game, results: Results) -> None:
    escaped = False
    while game.turn is not None:
        table = game.turn.table
        results.rests += [event for event in game.advance(STEP) if isinstance(event, Rest)]
        # The solver's own places, since those the game shows are clamped to the table.
        escaped |= not all(0 < ball.x < WIDTH and 0 < ball.y < HEIGHT for ball in table.balls())
    results.escapes += escaped


def targets(chance: Results, aimed: Results) -> list[tuple[str, str, bool]]:
    """Each target, the figure measured for it, and whether it is met."""
    shortest = min(chance.lengths + aimed.lengths)
    typical = median(chance.lengths)
    longer = median(aimed.lengths) / typical
    richer = median(aimed.scores) / median(chance.scores)
    waits = [rest.seconds for rest in chance.rests + aimed.rests]
    escapes = chance.escapes + aimed.escapes
    games = len(aimed.lengths)
    return [
        ("No game is lost within 15 shots", f"shortest {shortest}", shortest > 15),
        ("The random bot's median is 40 to 100 shots", f"{typical:g}", 40 <= typical <= 100),
        ("The aiming bot lasts twice as long", f"{longer:.2f} times", longer >= 2),
        ("The aiming bot scores three times as much", f"{richer:.2f} times", richer >= 3),
        ("The aiming bot still loses", f"{aimed.lost} of {games} games", aimed.lost == games),
        ("The median wait is under 1.5 s", f"{median(waits):.1f} s", median(waits) < 1.5),
        ("The worst wait is under 4 s", f"{max(waits):.1f} s", max(waits) < 4),
        (
            "No ball leaves the table in 10,000 shots",
            f"{escapes} in {len(waits):,}",
            escapes == 0 and len(waits) >= 10_000,
        ),
    ]


def _spread(values: Sequence[int]) -> str:
    ordered = sorted(values)
    tenth = len(ordered) // 10
    return f"{ordered[tenth]:,} / {median(ordered):,.0f} / {ordered[-1 - tenth]:,}"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="games for each bot (default 100)")
    parser.add_argument("--seed", type=int, default=1, help="picks the deals and the shots (default 1)")
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    chance = play(random_bot, options.games, options.seed)
    aimed = play(aiming_bot, options.games, options.seed)
    print(f"pymunk {pymunk.version}, {options.games} games a bot, seed {options.seed}; p10 / median / p90")
    for name, results in (("random", chance), ("aiming", aimed)):
        frozen = sum(rest.frozen for rest in results.rests)
        print(f"{name}: shots {_spread(results.lengths)}, score {_spread(results.scores)}, {frozen} frozen")
    verdicts = targets(chance, aimed)
    for target, figure, met in verdicts:
        print(f"{'met   ' if met else 'MISSED'} {target}: {figure}")
    return 0 if all(met for _, _, met in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
