"""A squad, and what it is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from games.engine.save.fields import Saved, Within
from games.roulette.expedition.rules.route_rules import RouteRules
from games.roulette.rules import monsters
from games.roulette.rules.effects import NOBODY, FamilyCounts, Lever, count_families, with_one_more
from games.roulette.rules.monsters import Monster
from games.roulette.rules.roles import STATIONS
from games.roulette.rules.species import SPECIES, Family


@dataclass(frozen=True)
class Catch(Saved):
    """A member of a squad, and the station whose capsule it came from."""

    monster: Monster = monsters.ALL[0]
    station: Annotated[int, Within(0, STATIONS - 1)] = 0

    @property
    def family(self) -> Family:
        return SPECIES[self.monster].family


class Worth(NamedTuple):
    points: int = 0
    multiplier: int = 0

    @property
    def value(self) -> int:
        return self.points * self.multiplier


class TallyStep(NamedTuple):
    """A squad's worth once one more partner's power is counted."""

    partner: str | None  # None for the first step, which counts no partner
    worth: Worth


def families_of(squad: Sequence[Catch]) -> FamilyCounts:
    return count_families(catch.family for catch in squad)


def worth(squad: Sequence[Catch], rules: RouteRules, *, last: bool = False) -> Worth:
    """What a squad is worth. It is the `last` if it holds the route's last capsule."""
    points = 0
    families = NOBODY
    for catch in squad:
        points += rules.points(catch.station, catch.family, families)
        families = with_one_more(families, catch.family)
    return Worth(points, rules.multiplier(families, last=last))


def tally(squad: Sequence[Catch], rules: RouteRules, *, last: bool) -> tuple[TallyStep, ...]:
    """A squad's worth with no partner, and then with each one who adds to it: points first, factors last."""
    counted = tuple(effect for effect in rules.effects if not effect.partner)
    steps = [TallyStep(None, worth(squad, RouteRules(counted), last=last))]
    for lever in (Lever.POINTS, Lever.BONUS, Lever.FACTOR):
        for effect in rules.on(lever):
            if effect.partner:
                counted = (*counted, effect)
                so_far = worth(squad, RouteRules(counted), last=last)
                if so_far != steps[-1].worth:
                    steps.append(TallyStep(effect.partner, so_far))
    return tuple(steps)
