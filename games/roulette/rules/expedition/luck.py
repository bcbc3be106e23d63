"""All of an Expedition's luck, worked out from its seed, so that a reload changes nothing.

Shared seeds rely on this for ever. It uses only `Random(int).random()`, which Python promises not to change.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from games.roulette.rules import monsters
from games.roulette.rules.expedition.terms import FAMILIES, Terms
from games.roulette.rules.species import SPECIES, Family

SEEDS = 10**8
RARE_CHANCES = (0.02, 0.08, 0.2)  # that the monster is a rare one, left to right
RARE_CARD_WEIGHT = 0.6

_DRAFT = 255  # in place of a pull's number
T = TypeVar("T")


class Fate(NamedTuple):
    """What a capsule holds."""

    family: Family
    monster: str
    roll: int  # 0 to 99: the squad faints if this is below the risk


def fates(seed: int, route: int, pull: int, terms: Terms) -> tuple[Fate, ...]:
    random = _source(seed, route, pull)
    return tuple(_fate(random, terms, rare_chance) for rare_chance in RARE_CHANCES)


def cards(seed: int, route: int, partners: Sequence[str], count: int) -> tuple[str, ...]:
    """A draft: monsters that are not partners yet, each with a different power."""
    random, offered = _source(seed, route, _DRAFT), list[str]()
    while len(offered) < count:
        card = _weighted(random, {each: RARE_CARD_WEIGHT if each in monsters.RARE else 1 for each in SPECIES})
        if card not in partners and all(SPECIES[card].power is not SPECIES[each].power for each in offered):
            offered.append(card)
    return tuple(offered)


def _source(seed: int, route: int, moment: int) -> Random:
    return Random(seed << 16 | route << 8 | moment)


def _fate(random: Random, terms: Terms, rare_chance: float) -> Fate:
    family = _weighted(random, {family: terms.weight(family) for family in FAMILIES})
    pool = monsters.RARE if random.random() < rare_chance else monsters.COMMON
    monster = _weighted(random, {each: 1 for each in pool if SPECIES[each].family is family})
    return Fate(family, monster, int(random.random() * 100))


def _weighted(random: Random, weights: Mapping[T, float]) -> T:
    left = random.random() * sum(weights.values())
    for choice, weight in weights.items():
        if (left := left - weight) < 0:
            return choice
    return choice
