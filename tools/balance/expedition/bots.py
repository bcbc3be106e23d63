"""The bots, and what is counted while they play."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from games.roulette.expedition.rules.expedition import Expedition, Offer, Phase
from games.roulette.expedition.rules.luck import SEEDS
from games.roulette.rules.species import SPECIES, Power
from tools.balance.expedition import planner


def _any_card(expedition: Expedition, random: Random) -> int:
    return random.randrange(len(expedition.cards))


def _any_move(expedition: Expedition, random: Random) -> int | None:
    return random.choice([0, 1, 2, None] if expedition.can_lock else [0, 1, 2])


class Bot(NamedTuple):
    move: Callable[[Expedition, Random], int | None]  # the station to open, or None to lock
    draft: Callable[[Expedition, Random], int] = _any_card


RANDOM = Bot(_any_move)
PLANNER = Bot(
    move=lambda expedition, random: planner.move(expedition),
    draft=lambda expedition, random: planner.draft(expedition),
)
PLANNER_WITH_ANY_CARD = Bot(PLANNER.move)

# A habit rates a capsule from its station, its offer and how many of its family are in the squad.
HABITS: dict[str, Callable[[int, Offer, int], tuple[int, ...]]] = {
    "always left": lambda station, offer, kin: (station == 0,),
    "always middle": lambda station, offer, kin: (station == 1,),
    "always right": lambda station, offer, kin: (station == 2,),
    "safest": lambda station, offer, kin: (-offer.risk,),
    "highest value": lambda station, offer, kin: (offer.worth.value,),
    "largest family, safest": lambda station, offer, kin: (kin, -offer.risk),
    "largest family, richest": lambda station, offer, kin: (kin, offer.points),
}


def fixed_rule(habit: str, lock_at: int) -> Bot:
    """A bot that opens the capsule that its habit rates highest, and locks at one size of squad."""

    def move(expedition: Expedition, random: Random) -> int | None:
        if expedition.can_lock and len(expedition.squad) >= lock_at:
            return None
        families = [catch.family for catch in expedition.squad]
        ratings = [
            HABITS[habit](station, offer, families.count(offer.family))
            for station, offer in enumerate(expedition.offers)
        ]
        return ratings.index(max(ratings))

    return Bot(move)


@dataclass
class Results:
    runs: int = 0
    wins: int = 0
    cleared: Counter[int] = field(default_factory=Counter)  # runs, by how many routes they cleared
    moves: Counter[int | None] = field(default_factory=Counter)  # by station, with None for a lock
    offered: Counter[Power] = field(default_factory=Counter)
    drafted: Counter[Power] = field(default_factory=Counter)

    @property
    def win_rate(self) -> float:
        return self.wins / self.runs

    @property
    def pulls(self) -> int:
        return self.moves.total() - self.moves[None]


def play(bot: Bot, runs: int, seed: int | str, rank: int = 0) -> Results:
    """Has a bot play this many Expeditions. Every bot gets the same ones from the same `seed`."""
    results = Results(runs)
    for index in range(runs):
        random = Random(f"{seed}/{index}")
        expedition = Expedition(random.randrange(SEEDS), rank)
        while not expedition.over:
            _take_turn(expedition, bot, random, results)
        if expedition.won:
            results.wins += 1
        results.cleared[expedition.cleared] += 1
    return results


def _take_turn(expedition: Expedition, bot: Bot, random: Random, results: Results) -> None:
    if expedition.phase is Phase.DRAFT:
        results.offered.update(SPECIES[card].power for card in expedition.cards)
        expedition.draft(bot.draft(expedition, random))
        results.drafted[SPECIES[expedition.partners[-1]].power] += 1
        expedition.set_out()
        return
    station = bot.move(expedition, random)
    results.moves[station] += 1
    if station is None:
        expedition.lock()
    else:
        expedition.pull(station)
