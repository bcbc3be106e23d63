"""All that Pocket Roulette saves, and what can be read off it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from games.engine.save.fields import OneOf, Saved, Within, plus, require
from games.engine.text import N_
from games.roulette.rules import monsters
from games.roulette.rules.expedition.journal import Journal
from games.roulette.rules.expedition.trek import Trek

Monster = Annotated[str, OneOf(monsters.ALL)]


class Mode(StrEnum):
    CLASSIC = "classic"
    EXPEDITION = "expedition"
    SHARED = "shared"  # an Expedition from someone's seed
    TODAY = "today"


class Role(StrEnum):
    ALLY = "ally"
    RARE = "rare"
    FAINT = "faint"


class Medal(NamedTuple):
    name: str
    bank: int


MEDALS = (
    Medal(N_("Bronze"), 50),
    Medal(N_("Silver"), 100),
    Medal(N_("Gold"), 250),
    Medal(N_("Platinum"), 500),
    Medal(N_("Diamond"), 1000),
)


def medal_won(bank: int) -> Medal | None:
    return next((medal for medal in reversed(MEDALS) if bank >= medal.bank), None)


def next_medal(bank: int) -> Medal | None:
    return next((medal for medal in MEDALS if bank < medal.bank), None)


@dataclass
class Run(Saved):
    roles: list[Role] = field(default_factory=list)  # empty until dealt
    bank: int = 0
    pot: int = 0
    encounter: Annotated[int, Within(1)] = 1
    best_lock: int = 0
    squad: list[Monster] = field(default_factory=list)
    fainted_at: Annotated[int, Within(0, 2)] | None = None  # the station that ended the run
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

    def check(self) -> None:
        roles, trap = self.roles, self.fainted_at
        require(not roles or sorted(roles) == sorted(Role), N_("{field} must hold each role once"), "roles")
        on_trap = trap is None or roles[trap : trap + 1] == [Role.FAINT]
        require(on_trap, N_("{field} must be where the trap was"), "fainted_at")


@dataclass
class Records(Saved):
    bank: int = 0
    lock: int = 0
    encounter: int = 0


@dataclass
class Progress(Saved):
    run: Run = field(default_factory=Run)
    records: Records = field(default_factory=Records)
    album: dict[Monster, Annotated[int, Within(1)]] = field(
        default_factory=dict
    )  # how often each was locked in
    seen: list[Monster] = field(default_factory=list)
    mode: Mode = Mode.CLASSIC
    expedition: Journal = field(default_factory=Journal)

    def check(self) -> None:
        self.mode = self.mode if self.trek else Mode.CLASSIC

    @property
    def trek(self) -> Trek | None:
        """The Expedition in play, if the mode is one."""
        journal = self.expedition
        if self.mode is Mode.TODAY:
            return journal.outing.trek if journal.outing else None
        return {Mode.EXPEDITION: journal.own, Mode.SHARED: journal.shared}.get(self.mode)

    def meet(self, monster: str) -> bool:
        """Returns whether it is seen for the first time."""
        if first_sight := monster not in self.seen:
            self.seen.append(monster)
        return first_sight

    def lock_in(self, squad: Sequence[str]) -> tuple[str, ...]:
        """Returns those that are new to the Album."""
        newcomers = tuple(monster for monster in dict.fromkeys(squad) if monster not in self.album)
        for monster in squad:
            self.album[monster] = plus(self.album.get(monster, 0), 1)
        return newcomers

    @property
    def under_way(self) -> bool:
        return self.run.encounter > 1 and not self.run.over

    @property
    def untouched(self) -> bool:
        """No capsule of a classic run has ever been opened."""
        journal = self.expedition
        seen_here = self.seen and not (journal.own or journal.shared or journal.outings)
        return not (seen_here or self.records.encounter or self.run.over or self.under_way)
