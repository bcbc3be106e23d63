"""The twelve trails. Each has a boon and a higher target, or a hazard and a lower one."""

from typing import Annotated, NamedTuple

from games.engine.save.fields import OneOf
from games.engine.text import N_
from games.roulette.rules.effects import (
    MIDDLE,
    RIGHT,
    Effect,
    Lever,
    always,
    at_least,
    at_station,
    has_every_family,
    of_family,
    tides_after_first,
)
from games.roulette.rules.species import Family


class Trail(NamedTuple):
    name: str  # marked with `N_`
    sentence: str  # marked with `N_`. {n} is the size of the effect's amount
    effect: Effect
    target: int  # as a percentage of the route's own

    @property
    def is_hazard(self) -> bool:
        return self.target < 100


TRAILS = {
    "grove": Trail(
        N_("Green Grove"), N_("Leaf capsules pay {n} more points."),
        Effect(Lever.POINTS, of_family(Family.LEAF), 120), target=170,
    ),
    "pools": Trail(
        N_("Rock Pools"), N_("Each Tide monster after the first adds {n} to the multiplier."),
        Effect(Lever.BONUS, tides_after_first, 5), target=145,
    ),
    "storm": Trail(
        N_("Thunder Pass"), N_("Spark capsules have {n}% less risk, down to 0%."),
        Effect(Lever.SAFETY, of_family(Family.SPARK), 40), target=135,
    ),
    "middle": Trail(
        N_("Middle Way"), N_("The middle capsule pays {n} more points."),
        Effect(Lever.POINTS, at_station(MIDDLE), 120), target=180,
    ),
    "rainbow": Trail(
        N_("Rainbow Falls"), N_("A squad with all three families adds {n} to the multiplier."),
        Effect(Lever.BONUS, has_every_family, 12), target=135,
    ),
    "crowd": Trail(
        N_("Busy Road"), N_("Three or more monsters add {n} to the multiplier."),
        Effect(Lever.BONUS, at_least(3), 6), target=160,
    ),
    "long": Trail(
        N_("Long Way Round"), N_("There are {n} more capsules."),
        Effect(Lever.CAPSULES, always, 4), target=160,
    ),
    "fog": Trail(
        N_("Thick Fog"), N_("Every capsule has {n}% more risk."),
        Effect(Lever.RISK, always, 20), target=45,
    ),
    "bridge": Trail(
        N_("Rope Bridge"), N_("Each monster in the squad adds another {n}% to every risk."),
        Effect(Lever.RISK, lambda case: case.size, 20), target=55,
    ),
    "short": Trail(
        N_("Short Cut"), N_("There are {n} fewer capsules."),
        Effect(Lever.CAPSULES, always, -4), target=40,
    ),
    "cliff": Trail(
        N_("Cliff Edge"), N_("The right capsule has {n}% more risk."),
        Effect(Lever.RISK, at_station(RIGHT), 50), target=80,
    ),
    "rivals": Trail(
        N_("Rival Ground"), N_("A capsule of a family already in the squad has {n}% more risk."),
        Effect(Lever.RISK, lambda case: case.members(case.family) > 0, 35), target=55,
    ),
}  # fmt: skip

TrailKey = Annotated[str, OneOf(tuple(TRAILS))]  # the type of a saved field that names a trail
