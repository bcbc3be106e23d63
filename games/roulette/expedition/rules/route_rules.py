"""What capsules pay and risk, and what a squad is worth, with these partners on this route at this rank."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.roulette.expedition.rules.course import ROUTES, Boon, Twist, twists_at
from games.roulette.rules.powers import (
    BOUNTY_POINTS,
    CALM_RISK,
    CHORUS_BONUS,
    CHORUS_SIZE,
    LURE_POINTS,
    LURE_WEIGHT,
    RESCUE_SIZE,
)
from games.roulette.rules.species import SPECIES, Family, Power

POINTS = (10, 20, 50)  # of the capsules, left to right
RISKS = (0, 10, 25)  # in percent, as all risks are
CROWDING_RISK = 10  # for each monster in the squad
NEW_FAMILY_RISK = 5
LARGEST_SQUAD = 6

# The routes' boons.
BOON_POINTS: dict[Boon | None, tuple[int, ...]] = {Boon.MIDDLE: (10, 30, 50), Boon.RIGHT: (10, 20, 90)}
BOON_BONUS = 2  # to the multiplier
CROWD_SIZE = 3

_RIGHT_STATION = 2

FAMILIES = tuple(Family)
FamilyCounts = tuple[int, ...]  # how many of a squad are of each of `FAMILIES`
NOBODY: FamilyCounts = (0,) * len(FAMILIES)


def count_families(families: Iterable[Family]) -> FamilyCounts:
    members = list(families)
    return tuple(members.count(family) for family in FAMILIES)


def with_one_more(counts: FamilyCounts, family: Family) -> FamilyCounts:
    """The counts once a monster of this family has joined."""
    grown = list(counts)
    grown[FAMILIES.index(family)] += 1
    return tuple(grown)


class RouteRules(NamedTuple):
    """All that bends the basic rules on one route, and the figures that follow from it."""

    powers: frozenset[tuple[Family, Power]]  # of the partners
    twists: frozenset[Twist]
    boon: Boon | None

    @property
    def full_squad(self) -> int:
        """The size at which a squad locks itself."""
        return 3 if Twist.SMALL_SQUADS in self.twists else LARGEST_SQUAD

    @property
    def draft_size(self) -> int:
        """How many partners the draft after the route offers."""
        return 2 if Twist.TWO_CARDS in self.twists else 3

    def weight(self, family: Family) -> int:
        """How often a capsule is of this family, against the others' weights."""
        return LURE_WEIGHT if (family, Power.LURE) in self.powers else 1

    def points(self, station: int, family: Family) -> int:
        """What a capsule of this family pays at this station."""
        points = BOON_POINTS.get(self.boon, POINTS)[station]
        if (family, Power.BOUNTY) in self.powers:
            points += BOUNTY_POINTS
        if (family, Power.LURE) in self.powers:
            points += LURE_POINTS
        if station == _RIGHT_STATION and (family, Power.DARE) in self.powers:
            points *= 2
        return points

    def risk(self, station: int, family: Family, squad: FamilyCounts) -> int:
        """The chance, in percent, that this squad faints on opening such a capsule."""
        risk = RISKS[station] + CROWDING_RISK * sum(squad)
        if Twist.RISKY_NEW_FAMILIES in self.twists and any(squad) and not self.members(family, squad):
            risk += NEW_FAMILY_RISK
        if (family, Power.CALM) in self.powers:
            risk -= CALM_RISK
        return max(0, risk)

    def members(self, family: Family, squad: FamilyCounts) -> int:
        """How many of a squad count as this family: its own monsters, and the wild ones."""
        counts = zip(FAMILIES, squad, strict=True)
        return sum(count for each, count in counts if each is family or (each, Power.WILD) in self.powers)

    def multiplier(self, squad: FamilyCounts) -> int:
        """The size of the squad's largest family, raised by the route's boon and the partners' powers."""
        members = {family: self.members(family, squad) for family in FAMILIES}
        multiplier = max(members.values())
        if self.boon is Boon.RAINBOW and all(squad):
            multiplier += BOON_BONUS
        if self.boon is Boon.CROWD and sum(squad) >= CROWD_SIZE:
            multiplier += BOON_BONUS
        for family in self._families_with(Power.CHORUS):
            if members[family] >= CHORUS_SIZE:
                multiplier += CHORUS_BONUS
        for family in self._families_with(Power.PURE):
            if members[family] == sum(squad):
                multiplier *= 2
        return multiplier

    def rescues(self, squad: FamilyCounts) -> bool:
        """Whether this squad would be banked even if it fainted."""
        return any(self.members(family, squad) >= RESCUE_SIZE for family in self._families_with(Power.RESCUE))

    def _families_with(self, power: Power) -> list[Family]:
        return [family for family in FAMILIES if (family, power) in self.powers]


def rules_for(partners: Sequence[str], rank: int, route: int) -> RouteRules:
    return _rules_for(tuple(partners), rank, route)


@lru_cache(32)
def _rules_for(partners: tuple[str, ...], rank: int, route: int) -> RouteRules:
    powers = frozenset((SPECIES[partner].family, SPECIES[partner].power) for partner in partners)
    return RouteRules(powers, twists_at(rank), ROUTES[route].boon)
