"""The rules of Pocket Roulette. A move is settled at once; showing it is the scene's business."""

import random
from typing import NamedTuple

from games.engine.save import fields
from games.roulette.rules import monsters
from games.roulette.rules.progress import Medal, Progress, Role, Run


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
    newcomers: tuple[str, ...]  # to the Album


class NewRun: ...


class TellsUsed: ...


Event = Pull | Lock | NewRun | TellsUsed


class Roulette:
    def __init__(self, progress: Progress, rng: random.Random) -> None:
        self.progress = progress
        self._rng = rng
        if not progress.run.roles:
            self._deal()

    @property
    def run(self) -> Run:
        return self.progress.run

    @property
    def can_lock(self) -> bool:
        return self.run.pot > 0

    @property
    def trap(self) -> Pull | None:
        """The pull that ended the run, if one has."""
        run = self.run
        return (
            None
            if run.fainted_at is None
            else Pull(run.fainted_at, tuple(run.roles), run.encounter, -run.lost)
        )

    def pick(self, station: int) -> Pull:
        run = self.run
        if run.over:
            raise ValueError("the run is over")
        roles, encounter = tuple(run.roles), run.encounter
        if roles[station] is Role.FAINT:
            trap = Pull(station, roles, encounter, -run.pot, squad=tuple(run.squad))
            run.fainted_at, run.lost, run.pot, run.squad = station, run.pot, 0, []
            self._keep_records()
            return trap

        rare = roles[station] is Role.RARE
        # With tells on, a player could double the pot for ever; a save holds only so large a number.
        room = max(0, fields.LARGEST - run.bank - run.pot)
        change = min(run.rare_payout if rare else run.ally_payout, room)
        monster = self._rng.choice(monsters.RARE if rare else monsters.COMMON)
        first_sight = self.progress.meet(monster)
        run.pot += change
        run.squad.append(monster)
        self._next_encounter()
        return Pull(station, roles, encounter, change, monster, first_sight)

    def pick_at_random(self) -> Pull:
        return self.pick(self._rng.randrange(len(Role)))

    def lock(self) -> Lock:
        if not self.can_lock:
            raise ValueError("there is no pot to lock")
        run = self.run
        amount, medal_before, squad = run.pot, run.medal, tuple(run.squad)
        newcomers = self.progress.lock_in(squad)
        run.bank = fields.plus(run.bank, amount)
        run.best_lock = max(run.best_lock, amount)
        run.pot, run.squad = 0, []
        self._next_encounter()
        return Lock(amount, None if run.medal == medal_before else run.medal, squad, newcomers)

    def new_run(self) -> NewRun:
        self.progress.run = Run()
        self._deal()
        return NewRun()

    def use_tells(self) -> TellsUsed:
        self.run.used_tells = True
        return TellsUsed()

    def _next_encounter(self) -> None:
        self.run.encounter = fields.plus(self.run.encounter, 1)
        self._deal()
        self._keep_records()

    def _deal(self) -> None:
        self.run.roles = self._rng.sample(list(Role), len(Role))

    def _keep_records(self) -> None:
        run, records = self.run, self.progress.records
        if not run.used_tells:
            run.set_record |= run.bank > records.bank
            records.bank = max(records.bank, run.bank)
            records.lock = max(records.lock, run.best_lock)
            records.encounter = max(records.encounter, run.encounter)
