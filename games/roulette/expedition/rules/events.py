"""What an Expedition's moves report."""

from typing import NamedTuple

from games.roulette.expedition.rules.squad import Catch, TallyStep, Worth


class Pulled(NamedTuple):
    """A capsule is being opened. It holds only what the closed capsule showed."""

    station: int
    risk: int


class Caught(NamedTuple):
    catch: Catch
    before: Worth
    after: Worth
    acting: tuple[str, ...]  # the partners whose powers had a part in it
    first_sight: bool = False


class Fainted(NamedTuple):
    station: int
    risk: int
    squad: tuple[Catch, ...]
    lost: int  # of the squad's value
    kept: int  # of the squad's value, by a Rescue
    rescued: bool
    acting: tuple[str, ...]  # the partners who rescued it, or who grew by it
    newcomers: tuple[str, ...] = ()  # the rescued monsters that are new to the Album


class Locked(NamedTuple):
    squad: tuple[Catch, ...]
    tally: tuple[TallyStep, ...]
    full: bool  # whether the squad had no room for another monster
    last: bool  # whether the capsules had run out
    newcomers: tuple[str, ...] = ()  # the monsters that are new to the Album

    @property
    def value(self) -> int:
        return self.tally[-1].worth.value


class Cleared(NamedTuple):
    route: int
    berries: int


class Ended(NamedTuple):
    won: bool


class Drafted(NamedTuple):
    partner: str


class Rerolled(NamedTuple):
    price: int


class Bought(NamedTuple):
    partner: str | None  # who trained, or None for a capsule


class WentOn(NamedTuple):
    """The camp, or the summit, was left behind."""

    route: int


class SetOut(NamedTuple):
    route: int


ExpeditionEvent = (
    Pulled | Caught | Fainted | Locked | Cleared | Ended | Drafted | Rerolled | Bought | WentOn | SetOut
)
