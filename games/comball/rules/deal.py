"""The table and the balls that a game starts from, and the short code that names them in links and saves."""

import re
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from random import Random

from games.comball.rules import weekdays
from games.comball.rules.physics.balls import Ball
from games.comball.rules.physics.plan import PLAIN, Plan
from games.comball.rules.puzzles.puzzle import Puzzle
from games.comball.rules.puzzles.rooms import PUZZLES
from games.comball.rules.scramble import draw
from games.engine.text import _

HIGHEST_DEALT = 5
DAILY_BALLS = 25
SIXTY_BALLS = 60

# No code holds a p or a hyphen: pygbag reads "py" or "-i" in a page's address as an order.
CODE = r"e[0-9a-f]{8}|[cdt][0-9]{8}"


class Kind(StrEnum):
    """The value starts a deal's code."""

    ENDLESS = "e"
    DAILY = "c"  # a rack, called shots and Swap
    SIXTY = "d"  # a date's sixty balls on the plain table, which old links and saves name
    PUZZLE = "t"


@dataclass(frozen=True)
class Deal:
    seed: int  # for a date, its digits; for a puzzle, its number
    kind: Kind = Kind.ENDLESS
    day: date | None = None

    @classmethod
    def endless(cls, random: Random) -> "Deal":
        return cls(random.getrandbits(32))

    @classmethod
    def daily(cls, day: date, kind: Kind = Kind.DAILY) -> "Deal":
        return cls(day.year * 10_000 + day.month * 100 + day.day, kind, day)

    @classmethod
    def trick_shot(cls, number: int) -> "Deal":
        if number not in PUZZLES:
            raise ValueError(_("deal names a Trick Shot that does not exist"))
        return cls(number, Kind.PUZZLE)

    @classmethod
    def from_code(cls, code: object) -> "Deal":
        if not (isinstance(code, str) and re.fullmatch(CODE, code)):
            raise ValueError(_("deal must be e and 8 hex digits, or c, d or t and 8 digits"))
        kind, digits = Kind(code[0]), code[1:]
        if kind is Kind.ENDLESS:
            return cls(int(digits, 16))
        if kind is Kind.PUZZLE:
            return cls.trick_shot(int(digits))
        try:
            return cls.daily(date(int(digits[:4]), int(digits[4:6]), int(digits[6:])), kind)
        except ValueError:
            raise ValueError(_("deal names a date that does not exist")) from None

    @property
    def code(self) -> str:
        return f"e{self.seed:08x}" if self.kind is Kind.ENDLESS else f"{self.kind}{self.seed:08d}"

    @property
    def puzzle(self) -> Puzzle | None:
        return PUZZLES[self.seed] if self.kind is Kind.PUZZLE else None

    @property
    def weekday(self) -> weekdays.Weekday | None:
        """Only a deal with called shots, Swap and a par has one."""
        return weekdays.weekday(self.day) if self.day and self.kind is Kind.DAILY else None

    @property
    def plan(self) -> Plan:
        return self.puzzle.table if self.puzzle else self.weekday.plan if self.weekday else PLAIN

    def rack(self) -> tuple[Ball, ...]:
        return (
            self.puzzle.rack if self.puzzle else weekdays.rack(self.plan, self.seed) if self.weekday else ()
        )

    @property
    def length(self) -> int | None:
        if self.kind is Kind.ENDLESS:
            return None
        return len(self.puzzle.hand) if self.puzzle else DAILY_BALLS if self.weekday else SIXTY_BALLS

    def runs_out_at(self, index: int) -> bool:
        length = self.length
        return length is not None and index >= length

    def number(self, index: int) -> int | None:
        """The ball for shot `index`, counted from 0, or None once the deal has run out."""
        if self.runs_out_at(index):
            return None
        return self.puzzle.hand[index] if self.puzzle else 1 + draw(self.seed, index) % HIGHEST_DEALT
