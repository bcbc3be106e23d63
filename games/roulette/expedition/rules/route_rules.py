"""What capsules pay and risk, and what a squad's multiplier is, under a set of effects."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from games.roulette.expedition.rules.course import ROUTES, Twist, twists_at
from games.roulette.rules.effects import Case, Effect, FamilyCounts, Lever, always, is_new_family
from games.roulette.rules.species import Family

CAPSULES = 8  # on a route
POINTS = (10, 20, 50)  # of the capsules, left to right
RISKS = (0, 10, 25)  # in percent, as all risks are
CROWDING_RISK = 10  # for each monster in the squad
FULL_SQUAD = 6  # the size at which a squad locks itself

_RISKY_NEW_FAMILIES = Effect(Lever.RISK, lambda case: case.size > 0 and is_new_family(case), 5)
_SHORT_SUMMIT = Effect(Lever.CAPSULES, always, -1)


class RouteRules(NamedTuple):
    """All that bends the basic rules on one route, and the figures that follow from it."""

    effects: tuple[Effect, ...] = ()

    @property
    def capsules(self) -> int:
        return CAPSULES + self._sum(Lever.CAPSULES, Case())

    @property
    def rescue(self) -> int:
        """The percentage of a squad's value that a faint still banks."""
        return self._sum(Lever.RESCUE, Case())

    def weight(self, family: Family) -> int:
        """How often a capsule is of this family, against the others' weights."""
        return self._product(Lever.WEIGHT, Case(family=family))

    def points(self, station: int, family: Family, squad: FamilyCounts) -> int:
        """What such a capsule pays to this squad."""
        return POINTS[station] + self._sum(Lever.POINTS, Case(squad, station, family))

    def risk(self, station: int, family: Family, squad: FamilyCounts) -> int:
        """The chance, in percent, that this squad faints on opening such a capsule."""
        case = Case(squad, station, family)
        risk = RISKS[station] + CROWDING_RISK * case.size + self._sum(Lever.RISK, case)
        return min(100, max(0, risk - self._sum(Lever.SAFETY, case)))

    def multiplier(self, squad: FamilyCounts, *, last: bool) -> int:
        """The size of the squad's largest family, with every bonus and then every factor."""
        if not any(squad):
            return 0
        case = Case(squad, last=last)
        return (max(squad) + self._sum(Lever.BONUS, case)) * self._product(Lever.FACTOR, case)

    def on(self, lever: Lever) -> Iterator[Effect]:
        return (effect for effect in self.effects if effect.lever is lever)

    def _sum(self, lever: Lever, case: Case) -> int:
        return sum(effect.amount * effect.trigger(case) for effect in self.effects if effect.lever is lever)

    def _product(self, lever: Lever, case: Case) -> int:
        return prod(effect.amount for effect in self.on(lever) if effect.trigger(case))


def effects_of_rank(rank: int, route: int) -> Iterator[Effect]:
    if Twist.RISKY_NEW_FAMILIES in twists_at(rank):
        yield _RISKY_NEW_FAMILIES
    if Twist.SHORT_SUMMIT in twists_at(rank) and route == len(ROUTES) - 1:
        yield _SHORT_SUMMIT
