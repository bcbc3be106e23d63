"""All of an Expedition's luck, worked out from its seed, so that a reload changes nothing.

Shared codes rely on this. It uses only `Random(int).random()`, which Python promises not to change.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from random import Random
from typing import NamedTuple, TypeVar

from games.roulette.expedition.rules.route_rules import RouteRules
from games.roulette.expedition.rules.trails import TRAILS
from games.roulette.rules import monsters
from games.roulette.rules.effects import FAMILIES, Lever
from games.roulette.rules.powers import POWERS
from games.roulette.rules.species import SPECIES, Family

SEEDS = 10**8
RARE_CHANCES = (0.02, 0.08, 0.2)  # that a capsule's monster is a rare one, left to right

# These stand in place of a pull's number. A draft adds how often it has been rerolled.
_FORK = 500
_CAMP = 501
_OUTSET = 502
_DRAFT = 512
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


def cards(seed: int, route: int, rerolls: int, partners: Sequence[str], count: int) -> tuple[str, ...]:
    """The draft after a route. A reroll offers none of the cards that it replaces."""
    offered: tuple[str, ...] = ()
    for reroll in range(rerolls + 1):
        candidates = [each for each in _useful_beside(partners) if each not in offered]
        offered = _choose_several(_random_for(seed, route, _DRAFT + reroll), candidates, count)
    return offered


def trainees(seed: int, route: int, partners: int) -> tuple[int, ...]:
    """Which of this many partners can train at the camp before a route."""
    return tuple(sorted(_choose_several(_random_for(seed, route, _CAMP), range(partners), min(2, partners))))


def fork(seed: int, route: int) -> tuple[str, ...]:
    """The two trails by which a route can be taken."""
    return _choose_several(_random_for(seed, route, _FORK), list(TRAILS), 2)


def outset(seed: int) -> tuple[str, str]:
    """The partner and the trail with which Today's Expedition starts."""
    random = _random_for(seed, 0, _OUTSET)
    (partner,) = _choose_several(random, _useful_beside(()), 1)
    (trail,) = _choose_several(random, list(TRAILS), 1)
    return partner, trail


def _useful_beside(partners: Sequence[str]) -> list[str]:
    """The monsters that could join these partners. One who lends levels needs someone to lend them to."""
    others = [monster for monster in POWERS if monster not in partners]
    return others if partners else [each for each in others if POWERS[each].lever is not Lever.LEVELS]


def _random_for(seed: int, route: int, pull: int) -> Random:
    return Random(seed << 24 | route << 16 | pull)


def _choose_several(random: Random, choices: Sequence[Choice], count: int) -> tuple[Choice, ...]:
    left = list(choices)
    return tuple(left.pop(int(random.random() * len(left))) for _choice in range(count))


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
