"""The six routes, what lies past them, and the ranks that make them harder."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from games.engine.text import N_, _


class ExpeditionRoute(NamedTuple):
    name: str
    target: int


ROUTES = (
    ExpeditionRoute(N_("Firefly Meadow"), 180),
    ExpeditionRoute(N_("Coral Shallows"), 320),
    ExpeditionRoute(N_("Amber Dunes"), 600),
    ExpeditionRoute(N_("Crystal Hollow"), 1550),
    ExpeditionRoute(N_("Ember Ridge"), 2400),
    ExpeditionRoute(N_("Aurora Summit"), 3450),
)
MOST_ROUTES = 30  # counting those past the summit, where only a runaway build gets so far
MOST_PARTNERS = 5
# Each idea arrives on its own: the draft before the second route, and these before the routes that follow.
FIRST_ROUTE_WITH_CAMP = 2
FIRST_ROUTE_WITH_FORK = 3

_RISE_PAST_SUMMIT = 1.3  # of each target over the last
_HIGHER_TARGETS = 1.25


class Twist(Enum):
    """A rule that a rank adds."""

    RISKY_NEW_FAMILIES = auto()
    TWO_CARDS = auto()
    HIGHER_TARGETS = auto()
    DEAR_CAMP = auto()
    SHORT_SUMMIT = auto()


class Rank(NamedTuple):
    name: str
    twist: Twist | None  # added to those of the ranks before it
    rule: str  # the twist in words


RANKS = (
    Rank(N_("Rookie"), None, N_("Six routes, and eight capsules for each.")),
    Rank(
        N_("Scout"), Twist.RISKY_NEW_FAMILIES, N_("After the first monster, a new family has 5% more risk.")
    ),
    Rank(N_("Ranger"), Twist.TWO_CARDS, N_("A draft offers two partners, not three.")),
    Rank(N_("Pathfinder"), Twist.HIGHER_TARGETS, N_("Every target is higher.")),
    Rank(N_("Champion"), Twist.DEAR_CAMP, N_("Everything at camp costs one more berry.")),
    Rank(N_("Legend"), Twist.SHORT_SUMMIT, N_("The summit has one capsule fewer.")),
)


def rank_name(rank: int) -> str:
    return _(RANKS[rank].name)


def landscape_of(route: int) -> int:
    """Which of `ROUTES` a route is set in. Past the summit they come round again."""
    return route % len(ROUTES)


@cache
def twists_at(rank: int) -> frozenset[Twist]:
    """The twists in force at a rank: its own, and those of the ranks before it."""
    return frozenset(each.twist for each in RANKS[: rank + 1] if each.twist)


def plain_target(route: int, rank: int) -> int:
    """What has to be banked to clear a route at a rank, before its trail is allowed for."""
    summit = len(ROUTES) - 1
    target = ROUTES[min(route, summit)].target * _RISE_PAST_SUMMIT ** max(0, route - summit)
    if Twist.HIGHER_TARGETS in twists_at(rank):
        target *= _HIGHER_TARGETS
    return round_target(target)


def round_target(target: float) -> int:
    return 10 * round(target / 10)
