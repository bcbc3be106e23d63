"""A squad, and what it is worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from games.engine.save.fields import OneOf, Saved, Within
from games.roulette.rules import monsters
from games.roulette.rules.expedition.terms import Tally, Terms, tally_of
from games.roulette.rules.species import SPECIES, Family


@dataclass(frozen=True)
class Catch(Saved):
    monster: Annotated[str, OneOf(monsters.ALL)] = monsters.ALL[0]
    station: Annotated[int, Within(0, 2)] = 0

    @property
    def family(self) -> Family:
        return SPECIES[self.monster].family


class Worth(NamedTuple):
    points: int = 0
    multiplier: int = 0

    @property
    def value(self) -> int:
        return self.points * self.multiplier


def tally(squad: Sequence[Catch]) -> Tally:
    return tally_of(catch.family for catch in squad)


def worth(squad: Sequence[Catch], terms: Terms) -> Worth:
    points = sum(terms.points(catch.station, catch.family) for catch in squad)
    return Worth(points, terms.multiplier(tally(squad)))


def rescued(squad: Sequence[Catch], terms: Terms) -> int:
    """What a faint would leave of the squad's value."""
    return int(worth(squad, terms).value * terms.rescued_share(tally(squad)))


def odds(squad: Sequence[Catch], terms: Terms) -> int:
    """The chance, in percent, of making these catches without a faint."""
    chance = 100.0
    for index, catch in enumerate(squad):
        chance *= 1 - terms.risk(catch.station, catch.family, tally(squad[:index])) / 100
    return round(chance)


class Forecast(NamedTuple):
    """What new terms would have added to a squad."""

    value: int
    odds: int
    rescued: int


def forecast(squad: Sequence[Catch], old: Terms, new: Terms) -> Forecast:
    return Forecast(
        worth(squad, new).value - worth(squad, old).value,
        odds(squad, new) - odds(squad, old),
        rescued(squad, new) - rescued(squad, old),
    )
