"""The bots, and what is counted while they play."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from games.roulette.rules.expedition.luck import SEEDS
from games.roulette.rules.expedition.trek import Capsule, Phase, Trek
from games.roulette.rules.species import SPECIES, Power
from tools.expedition import planner


class Bot(NamedTuple):
    move: Callable[[Trek, Random], int | None]  # a station, or None to lock
    draft: Callable[[Trek, Random], int] = lambda trek, random: random.randrange(len(trek.cards))


# A fixed rule opens the capsule that its habit rates highest, and locks at one size of squad.
HABITS: dict[str, Callable[[Trek, int, Capsule], tuple[int, ...]]] = {
    "always left": lambda trek, station, capsule: (station == 0,),
    "always middle": lambda trek, station, capsule: (station == 1,),
    "always right": lambda trek, station, capsule: (station == 2,),
    "safest": lambda trek, station, capsule: (-capsule.risk,),
    "highest value": lambda trek, station, capsule: (capsule.worth.value,),
    "largest family, safest": lambda trek, station, capsule: (_kin(trek, capsule), -capsule.risk),
    "largest family, richest": lambda trek, station, capsule: (_kin(trek, capsule), capsule.points),
}


def _kin(trek: Trek, capsule: Capsule) -> int:
    return sum(catch.family is capsule.family for catch in trek.squad)


def fixed_rule(habit: str, lock_at: int) -> Bot:
    def move(trek: Trek, random: Random) -> int | None:
        if trek.can_lock and len(trek.squad) >= lock_at:
            return None
        ratings = [HABITS[habit](trek, *each) for each in enumerate(trek.capsules)]
        return ratings.index(max(ratings))

    return Bot(move)


RANDOM = Bot(lambda trek, random: random.choice([0, 1, 2, None] if trek.can_lock else [0, 1, 2]))
PLANNER = Bot(lambda trek, random: planner.move(trek), lambda trek, random: planner.draft(trek))
PLANNER_WITH_ANY_CARD = Bot(PLANNER.move)


@dataclass
class Results:
    runs: int = 0
    wins: int = 0
    cleared: Counter[int] = field(default_factory=Counter)  # runs, by how many routes they cleared
    moves: Counter[int | None] = field(default_factory=Counter)
    offered: Counter[Power] = field(default_factory=Counter)
    drafted: Counter[Power] = field(default_factory=Counter)

    @property
    def win_rate(self) -> float:
        return self.wins / self.runs

    @property
    def pulls(self) -> int:
        return self.moves.total() - self.moves[None]


def play(bot: Bot, runs: int, seed: int | str, rank: int = 0) -> Results:
    """Every bot gets the same Expeditions from the same `seed`."""
    results = Results(runs)
    for index in range(runs):
        random = Random(f"{seed}/{index}")
        trek = Trek(random.randrange(SEEDS), rank)
        while not trek.over:
            _take_turn(trek, bot, random, results)
        results.wins += trek.phase is Phase.WON
        results.cleared[trek.cleared] += 1
    return results


def _take_turn(trek: Trek, bot: Bot, random: Random, results: Results) -> None:
    if trek.phase is Phase.DRAFT:
        results.offered.update(SPECIES[card].power for card in trek.cards)
        trek.draft(bot.draft(trek, random))
        results.drafted[SPECIES[trek.partners[-1]].power] += 1
        trek.set_out()
        return
    results.moves[station := bot.move(trek, random)] += 1
    if station is None:
        trek.lock()
    else:
        trek.pull(station)
