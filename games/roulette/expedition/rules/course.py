"""The six routes, and the ranks that make them harder."""

from enum import Enum, auto
from typing import NamedTuple

from games.engine.text import N_, _


class Boon(Enum):
    """What a route pays extra for, so that no one habit suits them all."""

    MIDDLE = auto()
    RAINBOW = auto()
    CROWD = auto()
    RIGHT = auto()


class ExpeditionRoute(NamedTuple):
    name: str
    target: int
    higher_target: int  # from the rank whose twist is `HIGHER_TARGETS`
    boon: Boon | None = None


ROUTES = (
    ExpeditionRoute(N_("Firefly Meadow"), 80, 100),
    ExpeditionRoute(N_("Coral Shallows"), 140, 160, Boon.MIDDLE),
    ExpeditionRoute(N_("Amber Dunes"), 240, 280, Boon.RAINBOW),
    ExpeditionRoute(N_("Crystal Hollow"), 440, 500, Boon.CROWD),
    ExpeditionRoute(N_("Ember Ridge"), 660, 740, Boon.RIGHT),
    ExpeditionRoute(N_("Aurora Summit"), 960, 1000),
)
TEAMS = 3


class Twist(Enum):
    """A rule that a rank adds."""

    RISKY_NEW_FAMILIES = auto()
    TWO_CARDS = auto()
    HIGHER_TARGETS = auto()
    SMALL_SQUADS = auto()
    TWO_LAST_TEAMS = auto()


class Rank(NamedTuple):
    name: str
    twist: Twist | None  # added to those of the ranks before it
    rule: str  # the twist in words


RANKS = (
    Rank(N_("Rookie"), None, N_("Six routes, and three teams for each.")),
    Rank(
        N_("Scout"), Twist.RISKY_NEW_FAMILIES, N_("After the first monster, a new family has 5% more risk.")
    ),
    Rank(N_("Ranger"), Twist.TWO_CARDS, N_("A draft offers two partners, not three.")),
    Rank(N_("Pathfinder"), Twist.HIGHER_TARGETS, N_("Every target is higher.")),
    Rank(N_("Champion"), Twist.SMALL_SQUADS, N_("A squad is full at three monsters.")),
    Rank(N_("Legend"), Twist.TWO_LAST_TEAMS, N_("The last route allows only two teams.")),
)


def rank_name(rank: int) -> str:
    return _(RANKS[rank].name)


def twists_at(rank: int) -> frozenset[Twist]:
    """The twists in force at a rank: its own, and those of the ranks before it."""
    return frozenset(each.twist for each in RANKS[: rank + 1] if each.twist)


def target_of(route: int, rank: int) -> int:
    """What has to be banked to clear a route at a rank."""
    if Twist.HIGHER_TARGETS in twists_at(rank):
        return ROUTES[route].higher_target
    return ROUTES[route].target


def teams_for(route: int, rank: int, routes: int = len(ROUTES)) -> int:
    """How many teams a route starts with, in an Expedition of this many `routes`."""
    if route == routes - 1 and Twist.TWO_LAST_TEAMS in twists_at(rank):
        return TEAMS - 1
    return TEAMS
