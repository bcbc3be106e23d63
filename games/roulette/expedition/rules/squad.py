"""A squad, and what it is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from games.engine.save.fields import Saved, Within
from games.roulette.expedition.rules.route_rules import FamilyCounts, RouteRules, count_families
from games.roulette.rules import monsters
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


class Forecast(NamedTuple):
    """What a new partner would have added to a squad."""

    value: int
    odds: int  # in percentage points
    rescued: int


def families_of(squad: Sequence[Catch]) -> FamilyCounts:
    return count_families(catch.family for catch in squad)


def worth(squad: Sequence[Catch], rules: RouteRules) -> Worth:
    points = sum(rules.points(catch.station, catch.family) for catch in squad)
    return Worth(points, rules.multiplier(families_of(squad)))


def rescued(squad: Sequence[Catch], rules: RouteRules) -> int:
    """What a faint would leave of the squad's value."""
    return worth(squad, rules).value if rules.rescues(families_of(squad)) else 0


def odds(squad: Sequence[Catch], rules: RouteRules) -> int:
    """The chance, in percent, of making these catches without a faint."""
    chance = 100.0
    for index, catch in enumerate(squad):
        chance *= 1 - rules.risk(catch.station, catch.family, families_of(squad[:index])) / 100
    return round(chance)


def forecast(squad: Sequence[Catch], old: RouteRules, new: RouteRules) -> Forecast:
    """How much better the squad does under the `new` rules than under the `old`."""
    return Forecast(
        value=worth(squad, new).value - worth(squad, old).value,
        odds=odds(squad, new) - odds(squad, old),
        rescued=rescued(squad, new) - rescued(squad, old),
    )
