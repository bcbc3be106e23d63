"""A try at a Trick Shot, and the stars that the puzzles have earned."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from games.comball.modes.puzzles.puzzle import Puzzle
from games.comball.modes.puzzles.rooms import PUZZLES
from games.comball.rules.feats import Feat
from games.comball.rules.physics.balls import Ball, Shot
from games.comball.rules.physics.events import Event
from games.comball.rules.physics.plan import Plan
from games.comball.rules.physics.scoring import Scoring
from games.comball.rules.round import TableRound
from games.engine.links import LinkError
from games.engine.save.fields import SPARSE, Saved, require
from games.engine.text import N_, _


def puzzle_number(digits: str) -> int:
    """The puzzle that the digits name. Raises `LinkError` if there is none."""
    if not (re.fullmatch("[0-9]{1,8}", digits) and int(digits) in PUZZLES):
        raise LinkError(_("Trick Shots are numbered from 1 to {last}.", last=len(PUZZLES)))
    return int(digits)


@dataclass
class PuzzleRound(TableRound):
    """The seed is the puzzle's number."""

    letter = "t"
    shows_points = False

    solved: bool = field(default=False, metadata=SPARSE)
    hinted: bool = field(default=False, metadata=SPARSE)  # this try has had a hint
    hint_shown: bool = field(default=False, metadata=SPARSE)

    @classmethod
    def seed_in(cls, code: str) -> int:
        return puzzle_number(code.removeprefix(cls.letter))

    @property
    def code(self) -> str:
        return f"t{self.seed:08d}"

    @property
    def number(self) -> int:
        return self.seed

    @property
    def puzzle(self) -> Puzzle:
        return PUZZLES[self.number]

    @property
    def plan(self) -> Plan:
        return self.puzzle.table

    @property
    def length(self) -> int:
        return len(self.puzzle.hand)

    def untouched(self) -> Self:
        """A new try at the same puzzle."""
        return self.dealt(self.seed)

    def rack(self) -> tuple[Ball, ...]:
        return self.puzzle.rack

    def ball_for(self, shot: int) -> int | None:
        return None if self.runs_out_at(shot) else self.puzzle.hand[shot]

    @property
    def goal_met(self) -> bool:
        return self.solved

    @property
    def failed(self) -> bool:
        return not self.solved

    @property
    def stars(self) -> int:
        return self.puzzle.stars(self.shots, hinted=self.hinted) if self.solved else 0

    @property
    def has_hint(self) -> bool:
        """Whether the puzzle has a solution to show, and still needs one."""
        return bool(self.puzzle.solution) and not self.solved

    @property
    def hint(self) -> Shot | None:
        """The solution's next shot, while it is on show."""
        if self.hint_shown and self.shots < self.puzzle.par:
            return self.puzzle.shots[self.shots]
        return None

    @property
    def aided(self) -> bool:
        return self.hinted

    def set_aided(self, *, aided: bool) -> None:
        self.hinted = aided

    def start_shot(self, shot: Shot, ball: Ball) -> Scoring:
        self.hint_shown = False
        return super().start_shot(shot, ball)

    def end_shot(self, happened: Sequence[Event]) -> list[Event]:
        self.solved = self.puzzle.goal.is_met(happened, self.balls)
        return []

    def feats(self, happened: Sequence[Event]) -> dict[Feat, int]:
        """None: a set table would hand them to everyone."""
        return {}

    def take_challenge(self, *, score: int = 0, unchecked_replay: str = "") -> None:
        """Does nothing, as a puzzle has no score to beat."""


@dataclass
class PuzzleRecords(Saved):
    stars: str = field(default="", metadata=SPARSE)  # a digit for each puzzle, from the first

    @property
    def total(self) -> int:
        return sum(map(int, self.stars))

    def stars_for(self, number: int) -> int:
        return int(self.stars[number - 1 : number] or 0)

    def keep(self, number: int, stars: int) -> None:
        """A puzzle's stars never fall."""
        digits = self.stars.ljust(number, "0")
        best = max(stars, self.stars_for(number))
        self.stars = f"{digits[: number - 1]}{best}{digits[number:]}"

    def unsolved_after(self, number: int) -> int | None:
        """The next unsolved puzzle after `number`, wrapping to the first."""
        unsolved = [each for each in PUZZLES if not self.stars_for(each)]
        later = [each for each in unsolved if each > number]
        return min(later or unsolved, default=None)

    def check(self) -> None:
        require(re.fullmatch("[0-3]*", self.stars), N_("{field} holds an unknown value"), "stars")
