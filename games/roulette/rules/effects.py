"""`Effect`: one bend in an Expedition's rules. Partners, trails and ranks all work through effects."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from games.roulette.rules.species import Family

FAMILIES = tuple(Family)
FamilyCounts = tuple[int, ...]  # how many of a squad are of each of `FAMILIES`
NOBODY: FamilyCounts = (0,) * len(FAMILIES)
LEFT, MIDDLE, RIGHT = range(3)  # the stations


def count_families(families: Iterable[Family]) -> FamilyCounts:
    members = list(families)
    return tuple(members.count(family) for family in FAMILIES)


def with_one_more(counts: FamilyCounts, family: Family) -> FamilyCounts:
    """The counts once a monster of this family has joined."""
    grown = list(counts)
    grown[FAMILIES.index(family)] += 1
    return tuple(grown)


class Lever(Enum):
    """What an effect changes."""

    POINTS = auto()  # adds to a capsule's points
    RISK = auto()  # adds to a capsule's risk, in percentage points
    SAFETY = auto()  # takes from it
    WEIGHT = auto()  # multiplies how often a capsule is of a family
    BONUS = auto()  # adds to a squad's multiplier
    FACTOR = auto()  # multiplies the multiplier, after every bonus
    RESCUE = auto()  # the percentage of a squad's value that a faint still banks
    CAPSULES = auto()  # adds to a route's capsules
    LEVELS = auto()  # adds to the first partner's level


class Case(NamedTuple):
    """What an effect is asked about: a squad, and for a capsule's levers the capsule that it may open."""

    squad: FamilyCounts = NOBODY
    station: int | None = None
    family: Family | None = None
    last: bool = False  # whether the squad holds the route's last capsule

    @property
    def size(self) -> int:
        return sum(self.squad)

    def members(self, family: Family | None) -> int:
        return self.squad[FAMILIES.index(family)] if family else 0


Trigger = Callable[[Case], int]  # how many times an effect counts in a case


class Effect(NamedTuple):
    lever: Lever
    trigger: Trigger
    amount: int
    partner: str | None = None  # whose power it is


def always(case: Case) -> int:
    return 1


def of_family(family: Family) -> Trigger:
    return lambda case: case.family is family


def at_station(station: int) -> Trigger:
    return lambda case: case.station == station


def at_least(size: int) -> Trigger:
    return lambda case: case.size >= size


def has_every_family(case: Case) -> int:
    return all(case.squad)


def is_new_family(case: Case) -> int:
    return not case.members(case.family)


def tides_after_first(case: Case) -> int:
    return max(0, case.members(Family.TIDE) - 1)
