"""The six routes, and the ranks that make them harder."""

from enum import Enum, auto
from typing import NamedTuple

from games.engine.text import N_


class Boon(Enum):
    """What a route pays extra for, so that no one habit suits them all."""

    MIDDLE = auto()
    RAINBOW = auto()
    CROWD = auto()
    RIGHT = auto()


class Route(NamedTuple):
    name: str
    target: int
    steep_target: int
    boon: Boon | None = None


ROUTES = (
    Route(N_("Firefly Meadow"), 80, 100),
    Route(N_("Coral Shallows"), 140, 160, Boon.MIDDLE),
    Route(N_("Amber Dunes"), 240, 280, Boon.RAINBOW),
    Route(N_("Crystal Hollow"), 440, 500, Boon.CROWD),
    Route(N_("Ember Ridge"), 660, 740, Boon.RIGHT),
    Route(N_("Aurora Summit"), 960, 1000),
)
TEAMS = 3


class Twist(Enum):
    STRANGERS = auto()
    TWO_CARDS = auto()
    STEEP = auto()
    SMALL_SQUADS = auto()
    THIN_AIR = auto()


class Rank(NamedTuple):
    name: str
    twist: Twist | None  # added to those of the ranks before it
    rule: str


RANKS = (
    Rank(N_("Rookie"), None, N_("Six routes, and three teams for each.")),
    Rank(N_("Scout"), Twist.STRANGERS, N_("After the first monster, a new family has 5% more risk.")),
    Rank(N_("Ranger"), Twist.TWO_CARDS, N_("A draft offers two partners, not three.")),
    Rank(N_("Pathfinder"), Twist.STEEP, N_("Every target is higher.")),
    Rank(N_("Champion"), Twist.SMALL_SQUADS, N_("A squad is full at three monsters.")),
    Rank(N_("Legend"), Twist.THIN_AIR, N_("The last route allows only two teams.")),
)


def twists_at(rank: int) -> frozenset[Twist]:
    return frozenset(each.twist for each in RANKS[: rank + 1] if each.twist)


def target_of(route: int, rank: int) -> int:
    return ROUTES[route].steep_target if Twist.STEEP in twists_at(rank) else ROUTES[route].target


def teams_for(route: int, rank: int, routes: int = len(ROUTES)) -> int:
    return TEAMS - (route == routes - 1 and Twist.THIN_AIR in twists_at(rank))
