"""What an Expedition's moves report."""

from typing import NamedTuple

from games.roulette.rules.expedition.squad import Catch, Worth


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
    lost: int
    kept: int
    acting: tuple[str, ...]


class Locked(NamedTuple):
    squad: tuple[Catch, ...]
    value: int
    full: bool  # it had no room for another
    newcomers: tuple[str, ...] = ()  # to the Album


class Cleared(NamedTuple):
    route: int
    spare_teams: int


class Ended(NamedTuple):
    won: bool


class Drafted(NamedTuple):
    partner: str


class SetOut(NamedTuple):
    route: int


Event = Caught | Fainted | Locked | Cleared | Ended | Drafted | SetOut
