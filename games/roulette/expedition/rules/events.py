"""What an Expedition's moves report."""

from typing import NamedTuple

from games.roulette.expedition.rules.squad import Catch, Worth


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
    acting: tuple[str, ...]  # the partners whose powers had a part in it


class Locked(NamedTuple):
    squad: tuple[Catch, ...]
    value: int
    full: bool  # whether the squad had no room for another monster
    newcomers: tuple[str, ...] = ()  # the monsters that are new to the Album


class Cleared(NamedTuple):
    route: int
    spare_teams: int


class Ended(NamedTuple):
    won: bool


class Drafted(NamedTuple):
    partner: str


class SetOut(NamedTuple):
    route: int


ExpeditionEvent = Caught | Fainted | Locked | Cleared | Ended | Drafted | SetOut
