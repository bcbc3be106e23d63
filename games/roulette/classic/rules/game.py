"""Classic's moves. A move is settled at once, and returns an event for the scene to show."""

from random import Random
from typing import NamedTuple

from games.engine.save.fields import LARGEST, plus
from games.roulette.classic.rules.run import Run, shuffled_roles
from games.roulette.rules import monsters
from games.roulette.rules.album import Album
from games.roulette.rules.records import ClassicRecords, Medal
from games.roulette.rules.roles import STATIONS, Role


class Pull(NamedTuple):
    station: int
    roles: tuple[Role, ...]  # what all three capsules held
    encounter: int
    change: int  # to the pot
    monster: str | None = None
    first_sight: bool = False
    squad: tuple[str, ...] = ()  # that a trap took

    @property
    def role(self) -> Role:
        return self.roles[self.station]


class Lock(NamedTuple):
    amount: int
    medal: Medal | None  # if this lock won one
    squad: tuple[str, ...]
    newcomers: tuple[str, ...]  # the monsters that are new to the Album


class ClassicGame:
    """Plays one run, and enters its moves in the records and the Album."""

    def __init__(self, run: Run, records: ClassicRecords, album: Album, random: Random) -> None:
        self.run = run
        self.records = records
        self.album = album
        self._random = random
        if not run.roles:
            run.roles = shuffled_roles(random)

    @property
    def can_lock(self) -> bool:
        return self.run.pot > 0

    @property
    def trap(self) -> Pull | None:
        """The pull that ended the run, if one has."""
        run = self.run
        if run.fainted_at is None:
            return None
        return Pull(run.fainted_at, tuple(run.roles), run.encounter, change=-run.lost)

    def pick(self, station: int) -> Pull:
        """Opens a capsule."""
        if self.run.over:
            raise ValueError("the run is over")
        if self.run.roles[station] is Role.FAINT:
            return self._faint(station)
        return self._catch(station)

    def pick_at_random(self) -> Pull:
        return self.pick(self._random.randrange(STATIONS))

    def lock(self) -> Lock:
        """Moves the pot to the bank, and the squad to the Album."""
        if not self.can_lock:
            raise ValueError("there is no pot to lock")
        run = self.run
        amount = run.pot
        squad = tuple(run.squad)
        medal_before = run.medal
        run.bank = plus(run.bank, amount)
        run.best_lock = max(run.best_lock, amount)
        run.pot = 0
        run.squad = []
        self._next_encounter()
        new_medal = None if run.medal == medal_before else run.medal
        return Lock(amount, new_medal, squad, newcomers=self.album.lock_in(squad))

    def use_tells(self) -> None:
        """Notes that the capsules' roles have been shown. The run sets no records from here on."""
        self.run.used_tells = True

    def _faint(self, station: int) -> Pull:
        run = self.run
        trap = Pull(station, tuple(run.roles), run.encounter, change=-run.pot, squad=tuple(run.squad))
        run.fainted_at = station
        run.lost = run.pot
        run.pot = 0
        run.squad = []
        self._keep_records()
        return trap

    def _catch(self, station: int) -> Pull:
        run = self.run
        is_rare = run.roles[station] is Role.RARE
        # With tells on, a player could double the pot for ever; a save holds only so large a number.
        room = max(0, LARGEST - run.bank - run.pot)
        change = min(run.rare_payout if is_rare else run.ally_payout, room)
        monster = self._random.choice(monsters.RARE if is_rare else monsters.COMMON)
        pull = Pull(
            station, tuple(run.roles), run.encounter, change, monster, first_sight=self.album.meet(monster)
        )
        run.pot += change
        run.squad.append(monster)
        self._next_encounter()
        return pull

    def _next_encounter(self) -> None:
        self.run.encounter = plus(self.run.encounter, 1)
        self.run.roles = shuffled_roles(self._random)
        self._keep_records()

    def _keep_records(self) -> None:
        run = self.run
        records = self.records
        if run.used_tells:
            return
        if run.bank > records.bank:
            records.bank = run.bank
            run.set_record = True
        records.lock = max(records.lock, run.best_lock)
        records.encounter = max(records.encounter, run.encounter)
