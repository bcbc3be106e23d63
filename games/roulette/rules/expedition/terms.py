"""What capsules pay and risk, and what a squad is worth, with these partners on this route at this rank."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.roulette.rules.expedition.course import ROUTES, Boon, Twist, twists_at
from games.roulette.rules.species import SPECIES, Family, Power

POINTS = (10, 20, 50)  # left to right
RISKS = (0, 10, 25)  # in percent, as all risks are
CROWDING = 10  # the risk that each monster in the squad adds
STRANGER_RISK = 5

BOUNTY_POINTS = 15
CALM_RISK = 8
LURE_WEIGHT, LURE_POINTS = 3, 5
RESCUE_ABOARD, RESCUE_SHARE = 2, 1
CHORUS_ABOARD, CHORUS_BONUS = 3, 4

BOON_POINTS: dict[Boon | None, tuple[int, ...]] = {Boon.MIDDLE: (10, 30, 50), Boon.RIGHT: (10, 20, 90)}
BOON_MULTIPLIER, CROWD = 2, 3

Tally = tuple[int, ...]  # a squad's monsters, counted by family
FAMILIES = tuple(Family)
NOBODY: Tally = (0,) * len(FAMILIES)


def tally_of(families: Iterable[Family]) -> Tally:
    return tuple(map(list(families).count, FAMILIES))


def joined(tally: Tally, family: Family) -> Tally:
    return tuple(count + (each is family) for each, count in zip(FAMILIES, tally, strict=True))


class Terms(NamedTuple):
    powers: frozenset[tuple[Family, Power]]
    twists: frozenset[Twist]
    boon: Boon | None

    @property
    def full_squad(self) -> int:
        return 3 if Twist.SMALL_SQUADS in self.twists else 6

    @property
    def cards(self) -> int:
        return 2 if Twist.TWO_CARDS in self.twists else 3

    def weight(self, family: Family) -> int:
        """How often a capsule is of this family, against the others' weights."""
        return LURE_WEIGHT if (family, Power.LURE) in self.powers else 1

    def points(self, station: int, family: Family) -> int:
        points = BOON_POINTS.get(self.boon, POINTS)[station]
        points += BOUNTY_POINTS * ((family, Power.BOUNTY) in self.powers)
        points += LURE_POINTS * ((family, Power.LURE) in self.powers)
        return 2 * points if station == len(POINTS) - 1 and (family, Power.DARE) in self.powers else points

    def risk(self, station: int, family: Family, tally: Tally) -> int:
        risk = RISKS[station] + CROWDING * sum(tally)
        if Twist.STRANGERS in self.twists and any(tally) and not self.aboard(family, tally):
            risk += STRANGER_RISK
        return max(0, risk - CALM_RISK * ((family, Power.CALM) in self.powers))

    def aboard(self, family: Family, tally: Tally) -> int:
        """How many of a squad count as this family."""
        counts = zip(FAMILIES, tally, strict=True)
        return sum(count for each, count in counts if each is family or (each, Power.WILD) in self.powers)

    def multiplier(self, tally: Tally) -> int:
        aboard = {family: self.aboard(family, tally) for family in FAMILIES}
        multiplier = max(aboard.values())
        if (self.boon is Boon.RAINBOW and all(tally)) or (self.boon is Boon.CROWD and sum(tally) >= CROWD):
            multiplier += BOON_MULTIPLIER
        for family in self._with(Power.CHORUS):
            multiplier += CHORUS_BONUS * (aboard[family] >= CHORUS_ABOARD)
        for family in self._with(Power.PURE):
            multiplier *= 1 + (aboard[family] == sum(tally))
        return multiplier

    def rescued_share(self, tally: Tally) -> float:
        """How much of a squad's value a faint leaves."""
        return RESCUE_SHARE * any(
            self.aboard(each, tally) >= RESCUE_ABOARD for each in self._with(Power.RESCUE)
        )

    def _with(self, power: Power) -> list[Family]:
        return [family for family in FAMILIES if (family, power) in self.powers]


def terms_for(partners: Sequence[str], rank: int, route: int) -> Terms:
    return _terms(tuple(partners), rank, route)


@lru_cache(32)
def _terms(partners: tuple[str, ...], rank: int, route: int) -> Terms:
    return Terms(frozenset(SPECIES[partner][:2] for partner in partners), twists_at(rank), ROUTES[route].boon)
