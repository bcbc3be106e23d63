"""A Comball table that is sure to put on a show, for the benchmark and the pictures."""

import math
import random
from collections.abc import Sequence
from itertools import count

from games.comball.modes.endless.rules import EndlessRound
from games.comball.rules.aim import Aim
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import HEIGHT, RADII, WIDTH, Ball
from games.comball.rules.physics.events import Merge

CHAIN = 3
_TRIES = 3000


def chain_table(size: int, numbers: Sequence[int], lowest: float, shots: int, score: int = 0) -> EndlessRound:
    """The first seeded table of `size` balls above `lowest` on which the opening aim makes three merges."""

    def table(seed: int) -> EndlessRound:
        return EndlessRound(
            seed, _scatter(random.Random(seed), size, numbers, lowest), shots=shots, score=score
        )

    def will_do(trial: EndlessRound) -> bool:
        full = len(trial.balls) == size
        game = LiveTable(trial)
        game.shoot(Aim().shot)
        return full and sum(isinstance(event, Merge) for event in game.settle()) == CHAIN

    # A trial plays its table, so the one returned is laid out afresh.
    return table(next(seed for seed in count() if will_do(table(seed))))


def _scatter(rng: random.Random, size: int, numbers: Sequence[int], lowest: float) -> tuple[Ball, ...]:
    balls: list[Ball] = []
    for _ in range(_TRIES):
        number = rng.choice(numbers)
        radius = RADII[number - 1]
        place = rng.uniform(radius, WIDTH - radius), rng.uniform(lowest + radius, HEIGHT - radius)
        if len(balls) < size and all(math.dist(place, (b.x, b.y)) > radius + b.radius + 3 for b in balls):
            balls.append(Ball(len(balls), number, *place))
    return tuple(balls)
