"""A round in the Workshop, and the shelf on which its Trick Shots are kept."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Annotated, Self

from games.comball.modes.puzzles.puzzle import MOST_STARS, Puzzle
from games.comball.modes.puzzles.rules import PuzzleRound
from games.comball.modes.workshop.code import LETTER, read_code, write_code
from games.comball.modes.workshop.design import STARTER, Design
from games.comball.rules.physics.events import Event
from games.comball.rules.tape import read_moves
from games.engine.links import LinkError
from games.engine.save.fields import LARGEST, SPARSE, Saved, Within, require
from games.engine.text import N_, _

MOST_KEPT = 20  # of the player's own, and as many from friends
MOST_UNDONE = 30


@dataclass
class WorkshopRound(PuzzleRound):
    """The player's own design, being edited or tested, or else a friend's. The seed is its code's bytes."""

    letter = LETTER

    own_number: int = field(default=0, metadata=SPARSE)  # on the shelf; 0 for a friend's
    editing: bool = field(default=False, metadata=SPARSE)

    @classmethod
    def of(cls, design: Design, own_number: int = 0, *, editing: bool = False) -> Self:
        fresh = cls.dealt(cls.seed_in(write_code(design)))
        fresh.own_number = own_number
        fresh.editing = editing
        return fresh

    @classmethod
    def seed_in(cls, code: str) -> int:
        read_code(code)
        return int.from_bytes(code.encode())

    @property
    def code(self) -> str:
        return _code_of(self.seed)

    @property
    def design(self) -> Design:
        return read_code(self.code)

    @property
    def puzzle(self) -> Puzzle:
        return _puzzle_of(self.seed)

    @property
    def under_way(self) -> bool:
        """A test is not worth coming back to, and its design is on the shelf."""
        return super().under_way and not self.own_number

    def untouched(self) -> Self:
        return self.of(self.design, self.own_number)

    def end_shot(self, happened: Sequence[Event]) -> list[Event]:
        """A maker's shots become the solution, unless it already has a shorter one."""
        events = super().end_shot(happened)
        if self.solved and self.own_number and self.tape:
            shots = tuple(move.shot for move in read_moves(self.tape))
            known = self.design.solution
            if not known or len(shots) <= len(known):
                self.seed = self.seed_in(write_code(replace(self.design, solution=shots)))
        return events


@lru_cache(16)
def _code_of(seed: int) -> str:
    return seed.to_bytes((seed.bit_length() + 7) // 8).decode()


@lru_cache(16)
def _puzzle_of(seed: int) -> Puzzle:
    return read_code(_code_of(seed)).puzzle


@dataclass
class Kept(Saved):
    """A Trick Shot on the shelf."""

    number: Annotated[int, Within(1, LARGEST)] = 1
    code: str = ""
    stars: Annotated[int, Within(0, MOST_STARS)] = field(default=0, metadata=SPARSE)  # on a friend's

    @property
    def design(self) -> Design:
        return read_code(self.code)

    def check(self) -> None:
        _check_code(self.code, "code")


@dataclass
class Shelf(Saved):
    """The Workshop's records. Nothing leaves the shelf but by `remove`, so a full one takes no more."""

    own: list[Kept] = field(default_factory=list, metadata=SPARSE)
    received: list[Kept] = field(default_factory=list, metadata=SPARSE)
    last_number: Annotated[int, Within(0, LARGEST - 1)] = field(default=0, metadata=SPARSE)  # of the own
    on_bench: int = field(default=0, metadata=SPARSE)  # the number of the own one that was last opened
    earlier: list[str] = field(default_factory=list, metadata=SPARSE)  # its codes for Undo, the latest last

    @property
    def next_number(self) -> int:
        """The number for a new design. None is used twice."""
        return self.last_number + 1

    @property
    def bench_number(self) -> int:
        """The design that the Workshop opens on: the last opened, or else the newest, or else a new one."""
        if self.own_by_number(self.on_bench) or not self.own:
            return self.on_bench if self.own else self.next_number
        return self.own[-1].number

    def own_by_number(self, number: int) -> Kept | None:
        return next((kept for kept in self.own if kept.number == number), None)

    def received_by_code(self, code: str) -> Kept | None:
        return next((kept for kept in self.received if kept.code == code), None)

    def holds(self, code: str) -> bool:
        return any(kept.code == code for kept in (*self.own, *self.received))

    def keep_own(self, number: int, design: Design) -> None:
        """Puts the design on the bench and the shelf. A new one takes no place until it has been changed."""
        if number != self.on_bench:
            self.on_bench = number
            self.earlier = []
        if kept := self.own_by_number(number):
            kept.code = write_code(design)
        elif design != STARTER and len(self.own) < MOST_KEPT:
            self.own.append(Kept(number, write_code(design)))
            self.last_number = max(self.last_number, number)

    def keep_received(self, code: str, stars: int) -> None:
        """Keeps a friend's Trick Shot if there is room, and its most stars."""
        if not self.holds(code) and len(self.received) < MOST_KEPT:
            number = max((kept.number for kept in self.received), default=0) + 1
            self.received.append(Kept(min(number, LARGEST), code))
        if kept := self.received_by_code(code):
            kept.stars = max(kept.stars, stars)

    def remember_for_undo(self, design: Design) -> None:
        self.earlier = [*self.earlier, write_code(design)][-MOST_UNDONE:]

    def remove(self, kept: Kept) -> None:
        self.own = [each for each in self.own if each is not kept]
        self.received = [each for each in self.received if each is not kept]

    def check(self) -> None:
        for name, kept in (("own", self.own), ("received", self.received)):
            require(len(kept) <= MOST_KEPT, N_("{field} holds too many games"), name)
            numbers = {each.number for each in kept}
            require(len(numbers) == len(kept), N_("{field} holds an unknown value"), name)
        self.last_number = max([self.last_number, *(kept.number for kept in self.own)])
        self.earlier = self.earlier[-MOST_UNDONE:]
        for code in self.earlier:
            _check_code(code, "earlier")


def _check_code(code: str, field: str) -> None:
    try:
        read_code(code)
    except LinkError:
        raise ValueError(_("{field} holds an unknown value", field=field)) from None
