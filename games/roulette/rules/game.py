"""The rules of Pocket Roulette. A move is settled at once; showing it is the scene's business."""

import random
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from games.engine.save import fields
from games.engine.save.fields import Data
from games.roulette.rules import monsters


class Role(StrEnum):
    ALLY = "ally"
    RARE = "rare"
    FAINT = "faint"


class Medal(NamedTuple):
    name: str
    bank: int


MEDALS = (
    Medal("Bronze", 50),
    Medal("Silver", 100),
    Medal("Gold", 250),
    Medal("Platinum", 500),
    Medal("Diamond", 1000),
)


def medal_won(bank: int) -> Medal | None:
    return next((medal for medal in reversed(MEDALS) if bank >= medal.bank), None)


def next_medal(bank: int) -> Medal | None:
    return next((medal for medal in MEDALS if bank < medal.bank), None)


class Pull(NamedTuple):
    station: int
    roles: tuple[Role, ...]  # what all three capsules held
    encounter: int
    change: int  # to the pot
    monster: str | None
    first_sight: bool

    @property
    def role(self) -> Role:
        return self.roles[self.station]


class Lock(NamedTuple):
    amount: int
    medal: Medal | None  # if this lock won one
    new_in_album: int


@dataclass
class Run:
    roles: list[Role] = field(default_factory=list)  # empty until dealt
    bank: int = 0
    pot: int = 0
    encounter: int = 1
    best_lock: int = 0
    squad: list[str] = field(default_factory=list)
    fainted_at: int | None = None  # the station that ended the run
    lost: int = 0
    used_tells: bool = False
    set_record: bool = False

    @property
    def over(self) -> bool:
        return self.fainted_at is not None

    @property
    def medal(self) -> Medal | None:
        """The Album's medals follow the records, so a run that sets none wins none."""
        return None if self.used_tells else medal_won(self.bank)

    @property
    def ally_payout(self) -> int:
        return 10 + (self.encounter - 1) * 4

    @property
    def rare_payout(self) -> int:
        """What a rare pull adds: the pot becomes twice itself and 20."""
        return self.pot + 20

    @classmethod
    def from_data(cls, data: Data) -> "Run":
        roles = [Role(role) for role in fields.choices(data, "roles", list(Role))]
        if roles and sorted(roles) != sorted(Role):
            raise ValueError("roles must hold each role once")
        fainted_at = None if data.get("fainted_at") is None else fields.whole(data, "fainted_at", high=2)
        if fainted_at is not None and roles[fainted_at : fainted_at + 1] != [Role.FAINT]:
            raise ValueError("fainted_at must be where the trap was")
        return cls(
            roles,
            fields.whole(data, "bank"),
            fields.whole(data, "pot"),
            fields.whole(data, "encounter", 1, low=1),
            fields.whole(data, "best_lock"),
            fields.choices(data, "squad", monsters.ALL),
            fainted_at,
            fields.whole(data, "lost"),
            fields.flag(data, "used_tells"),
            fields.flag(data, "set_record"),
        )


@dataclass
class Records:
    bank: int = 0
    lock: int = 0
    encounter: int = 0


@dataclass
class Progress:
    """All that is saved."""

    run: Run = field(default_factory=Run)
    records: Records = field(default_factory=Records)
    album: dict[str, int] = field(default_factory=dict)  # how often each monster was locked in
    seen: list[str] = field(default_factory=list)

    @property
    def under_way(self) -> bool:
        return self.run.encounter > 1 and not self.run.over

    @property
    def untouched(self) -> bool:
        """No capsule has ever been opened."""
        return not (self.seen or self.records.encounter or self.run.over or self.under_way)

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_data(cls, data: Data) -> "Progress":
        records, album = fields.table(data, "records"), fields.table(data, "album")
        if not set(album) <= set(monsters.ALL):
            raise ValueError("album holds an unknown monster")
        return cls(
            Run.from_data(fields.table(data, "run")),
            Records(*(fields.whole(records, name) for name in ("bank", "lock", "encounter"))),
            {monster: fields.whole(album, monster, low=1) for monster in album},
            fields.choices(data, "seen", monsters.ALL),
        )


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

    def pick(self, station: int) -> Pull:
        run = self.run
        if run.over:
            raise ValueError("the run is over")
        roles, encounter = tuple(run.roles), run.encounter
        if roles[station] is Role.FAINT:
            run.fainted_at, run.lost, run.pot, run.squad = station, run.pot, 0, []
            self._keep_records()
            return Pull(station, roles, encounter, -run.lost, None, False)

        rare = roles[station] is Role.RARE
        # With tells on, a player could double the pot for ever; a save holds only so large a number.
        room = max(0, fields.LARGEST - run.bank - run.pot)
        change = min(run.rare_payout if rare else run.ally_payout, room)
        monster = self._rng.choice(monsters.RARE if rare else monsters.COMMON)
        first_sight = monster not in self.progress.seen
        if first_sight:
            self.progress.seen.append(monster)
        run.pot += change
        run.squad.append(monster)
        self._next_encounter()
        return Pull(station, roles, encounter, change, monster, first_sight)

    def pick_at_random(self) -> Pull:
        return self.pick(self._rng.randrange(len(Role)))

    def lock(self) -> Lock:
        if not self.can_lock:
            raise ValueError("there is no pot to lock")
        run, album = self.run, self.progress.album
        amount, medal_before, known_before = run.pot, run.medal, len(album)
        for monster in run.squad:
            album[monster] = fields.plus(album.get(monster, 0), 1)
        run.bank = fields.plus(run.bank, amount)
        run.best_lock = max(run.best_lock, amount)
        run.pot, run.squad = 0, []
        self._next_encounter()
        return Lock(amount, None if run.medal == medal_before else run.medal, len(album) - known_before)

    def new_run(self) -> None:
        self.progress.run = Run()
        self._deal()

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
