"""All of an Expedition's luck, worked out from its seed, so that a reload changes nothing.

Shared seeds rely on this for ever. It uses only `Random(int).random()`, which Python promises not to change.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from random import Random
from typing import NamedTuple, TypeVar

from games.roulette.expedition.rules.route_rules import FAMILIES, RouteRules
from games.roulette.rules import monsters
from games.roulette.rules.species import SPECIES, Family

SEEDS = 10**8
RARE_CHANCES = (0.02, 0.08, 0.2)  # that a capsule's monster is a rare one, left to right
RARE_CARD_WEIGHT = 0.6  # in a draft, against a common monster's 1

_DRAFT = 255  # stands for a route's draft, in place of a pull's number
# The stride shares no factor with SEEDS, so no two dates have one seed. A change would alter every date's.
_DATE_STRIDE = 61_803_399

Choice = TypeVar("Choice")


class CapsuleContents(NamedTuple):
    family: Family
    monster: str
    roll: int  # 0 to 99: the squad faints if this is below the risk


def seed_of(day: date) -> int:
    """The seed of Today's Expedition on this date, which is the same for everyone."""
    return day.toordinal() * _DATE_STRIDE % SEEDS


def contents(seed: int, route: int, pull: int, rules: RouteRules) -> tuple[CapsuleContents, ...]:
    """What the three capsules hold once `pull` others have been opened on this route."""
    random = _random_for(seed, route, pull)
    return tuple(_fill_capsule(random, rules, rare_chance) for rare_chance in RARE_CHANCES)


def cards(seed: int, route: int, partners: Sequence[str], count: int) -> tuple[str, ...]:
    """The draft after a route: monsters that are not partners yet, each with a different power."""
    random = _random_for(seed, route, _DRAFT)
    weights = {monster: RARE_CARD_WEIGHT if monster in monsters.RARE else 1 for monster in SPECIES}
    offered: list[str] = []
    while len(offered) < count:
        card = _choose(random, weights)
        if card not in partners and all(SPECIES[card].power is not SPECIES[each].power for each in offered):
            offered.append(card)
    return tuple(offered)


def _random_for(seed: int, route: int, pull: int) -> Random:
    return Random(seed << 16 | route << 8 | pull)


def _fill_capsule(random: Random, rules: RouteRules, rare_chance: float) -> CapsuleContents:
    family = _choose(random, {family: rules.weight(family) for family in FAMILIES})
    pool = monsters.RARE if random.random() < rare_chance else monsters.COMMON
    monster = _choose(random, {each: 1 for each in pool if SPECIES[each].family is family})
    return CapsuleContents(family, monster, roll=int(random.random() * 100))


def _choose(random: Random, weights: Mapping[Choice, float]) -> Choice:
    """One of the keys, as likely as its weight. `Random.choices` may change between Python's releases."""
    left = random.random() * sum(weights.values())
    for choice, weight in weights.items():
        left -= weight
        if left < 0:
            return choice
    return choice
