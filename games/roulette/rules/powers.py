"""Each monster's power as an Expedition's partner: what it does, how strongly, and in one sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated, NamedTuple

from games.engine.save.fields import Saved, Within
from games.engine.text import N_
from games.roulette.rules import monsters
from games.roulette.rules.effects import (
    LEFT,
    MIDDLE,
    RIGHT,
    Effect,
    Lever,
    Trigger,
    always,
    at_least,
    at_station,
    has_every_family,
    is_new_family,
    of_family,
    tides_after_first,
)
from games.roulette.rules.monsters import Monster
from games.roulette.rules.species import SPECIES, Family

TOP_LEVEL = 20
MOST_GROWTH = 999


class Scale(Enum):
    """What a power's strength is multiplied by. The first four are counted in its partner's `growth`."""

    LEAVES = auto()  # that were locked
    FAINTS = auto()
    LOCKS = auto()
    ROUTES = auto()  # that were cleared
    BERRIES = auto()  # that are held
    TIDE_PARTNERS = auto()


class Power(NamedTuple):
    name: str  # marked with `N_`
    sentence: str  # marked with `N_`. {n} is its strength, and {total} what that has grown to
    lever: Lever
    trigger: Trigger
    first: int  # its strength at level 1
    step: int  # what each further level adds
    scale: Scale | None = None
    head_start: int = 0  # the growth that it begins with
    rider: Effect | None = None  # a second effect, which is the same at every level


@dataclass(frozen=True)
class Partner(Saved):
    monster: Monster = monsters.ALL[0]
    level: Annotated[int, Within(1, TOP_LEVEL)] = 1
    growth: Annotated[int, Within(0, MOST_GROWTH)] = 0

    @property
    def power(self) -> Power:
        return POWERS[self.monster]


class Strength(NamedTuple):
    """The figures in a partner's sentence."""

    each: int
    total: int


POWERS = {
    "mossnout": Power(
        N_("Bounty"), N_("Leaf capsules pay {n} more points."),
        Lever.POINTS, of_family(Family.LEAF), first=30, step=20,
    ),
    "hootle": Power(
        N_("Calm"), N_("Every risk is {n}% lower, down to 0%."),
        Lever.SAFETY, always, first=9, step=4,
    ),
    "sproutle": Power(
        N_("Sprout"), N_("Capsules pay {total} more points, rising by {n} for each Leaf you lock."),
        Lever.POINTS, always, first=1, step=1, scale=Scale.LEAVES, head_start=13,
    ),
    "capling": Power(
        N_("Rescue"), N_("A squad that faints is banked anyway, at {n}% of its value."),
        Lever.RESCUE, always, first=130, step=30,
    ),
    "pricklo": Power(
        N_("Grudge"), N_("A squad’s first capsule pays {total} more points, rising by {n} with each faint."),
        Lever.POINTS, lambda case: case.size == 0, first=5, step=3, scale=Scale.FAINTS, head_start=5,
    ),
    "wrigglet": Power(
        N_("Chorus"), N_("Three or more of one family add {n} to the multiplier."),
        Lever.BONUS, lambda case: max(case.squad) >= 3, first=4, step=2,
    ),
    "solmane": Power(
        N_("Pure"), N_("A squad of only Leaf monsters has {n} times the multiplier."),
        Lever.FACTOR, lambda case: case.members(Family.LEAF) == case.size, first=3, step=1,
    ),
    "aurowing": Power(
        N_("Rainbow"), N_("A squad with all three families adds {n} to the multiplier."),
        Lever.BONUS, has_every_family, first=6, step=2,
    ),
    "shellby": Power(
        N_("Savings"), N_("Capsules pay {n} more points for each berry you hold."),
        Lever.POINTS, always, first=4, step=1, scale=Scale.BERRIES,
    ),
    "nimbun": Power(
        N_("Drizzle"), N_("Tide capsules have {n}% less risk, down to 0%."),
        Lever.SAFETY, of_family(Family.TIDE), first=25, step=10,
    ),
    "glimp": Power(
        N_("Lure"), N_("Tide capsules are 3 times as common as each other family, and pay {n} more."),
        Lever.POINTS, of_family(Family.TIDE), first=18, step=12,
        rider=Effect(Lever.WEIGHT, of_family(Family.TIDE), 3),
    ),
    "puddlop": Power(
        N_("Ripple"), N_("Each Tide monster after the first adds {n} to the multiplier."),
        Lever.BONUS, tides_after_first, first=2, step=1,
    ),
    "pengle": Power(
        N_("Dare"), N_("The right capsule pays {n} more points."),
        Lever.POINTS, at_station(RIGHT), first=29, step=15,
    ),
    "jellume": Power(
        N_("Shoal"), N_("Capsules pay {n} more points for each Tide partner, this one included."),
        Lever.POINTS, always, first=11, step=5, scale=Scale.TIDE_PARTNERS,
    ),
    "lunaray": Power(
        N_("Finale"), N_("The squad with a route’s last capsule adds {n} to the multiplier."),
        Lever.BONUS, lambda case: case.last, first=3, step=2,
    ),
    "starwyrm": Power(
        N_("Voyage"), N_("Four or more monsters add {total} to the multiplier, rising by {n} each route."),
        Lever.BONUS, at_least(4), first=1, step=1, scale=Scale.ROUTES, head_start=3,
    ),
    "foxtail": Power(
        N_("Forage"), N_("Every route has {n} more capsules."),
        Lever.CAPSULES, always, first=2, step=1,
    ),
    "woolump": Power(
        N_("Static"), N_("Capsules pay {n} more points for each Spark already in the squad."),
        Lever.POINTS, lambda case: case.members(Family.SPARK), first=35, step=20,
    ),
    "wispel": Power(
        N_("Wander"), N_("A capsule of a family not yet in the squad pays {n} more points."),
        Lever.POINTS, is_new_family, first=30, step=15,
    ),
    "boltbit": Power(
        N_("Pair"), N_("A squad of exactly two adds {n} to the multiplier."),
        Lever.BONUS, lambda case: case.size == 2, first=2, step=1,
    ),
    "embit": Power(
        N_("Kindle"), N_("The middle capsule pays {total} more points, rising by {n} with each lock."),
        Lever.POINTS, at_station(MIDDLE), first=2, step=1, scale=Scale.LOCKS, head_start=13,
    ),
    "chirrup": Power(
        N_("Early Bird"), N_("The left capsule pays {n} more points."),
        Lever.POINTS, at_station(LEFT), first=33, step=15,
    ),
    "drakeling": Power(
        N_("Blaze"), N_("A squad with two or more Sparks has {n} times the multiplier."),
        Lever.FACTOR, lambda case: case.members(Family.SPARK) >= 2, first=2, step=1,
    ),
    "prismarch": Power(
        N_("Prism"), N_("Your first partner is as strong as if trained {n} more times."),
        Lever.LEVELS, always, first=2, step=1,
    ),
}  # fmt: skip


def strengths(partners: Sequence[Partner], berries: int) -> list[Strength]:
    """How strong each of these partners is in this company, with this many berries in hand."""
    lent_levels = sum(_at_level(each, each.level) for each in partners if each.power.lever is Lever.LEVELS)
    found = []
    for index, partner in enumerate(partners):
        is_lent_levels = index == 0 and partner.power.lever is not Lever.LEVELS
        each = _at_level(partner, partner.level + lent_levels if is_lent_levels else partner.level)
        found.append(Strength(each, each * _scale_of(partner, partners, berries)))
    return found


def effects_of(partners: Sequence[Partner], berries: int) -> tuple[Effect, ...]:
    effects = []
    for partner, strength in zip(partners, strengths(partners, berries), strict=True):
        power = partner.power
        effects.append(Effect(power.lever, power.trigger, strength.total, partner.monster))
        if power.rider:
            effects.append(power.rider._replace(partner=partner.monster))
    return tuple(effects)


def _at_level(partner: Partner, level: int) -> int:
    power = partner.power
    return power.first + power.step * (level - 1)


def _scale_of(partner: Partner, partners: Sequence[Partner], berries: int) -> int:
    match partner.power.scale:
        case None:
            return 1
        case Scale.BERRIES:
            return berries
        case Scale.TIDE_PARTNERS:
            return len([each for each in partners if SPECIES[each.monster].family is Family.TIDE])
    return partner.power.head_start + partner.growth
