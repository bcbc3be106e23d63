"""A Trick Shot, and a room of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.comball.rules.physics.balls import Ball, Shot
from games.comball.rules.physics.plan import Plan
from games.comball.rules.puzzles.goals import Goal

MOST_STARS = 3
MOST_STARS_HINTED = 2


@dataclass(frozen=True, eq=False)
class Puzzle:
    title: str  # marked with `N_`
    goal: Goal
    table: Plan
    balls: Sequence[tuple[int, float, float]]  # number, x and y
    hand: Sequence[int]  # the balls to shoot, in order
    solution: Sequence[tuple[float, int]] = ()  # degrees and per cent, written by tools/solver.py

    @property
    def rack(self) -> tuple[Ball, ...]:
        return tuple(Ball(index, *row) for index, row in enumerate(self.balls))

    @property
    def shots(self) -> list[Shot]:
        return [Shot.of(*aim) for aim in self.solution]

    @property
    def par(self) -> int:
        return len(self.solution)

    def stars(self, shots: int, *, hinted: bool) -> int:
        """For solving it: one fewer for each shot over par."""
        return min(max(1, MOST_STARS + self.par - shots), MOST_STARS_HINTED if hinted else MOST_STARS)


@dataclass(frozen=True)
class Room:
    title: str  # this and the idea are marked with `N_`
    idea: str
    puzzles: Sequence[Puzzle]
