"""A Trick Shot, and a room of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.comball.modes.puzzles.goals import Goal
from games.comball.rules.physics.balls import Ball, Shot
from games.comball.rules.physics.plan import Plan

MOST_STARS = 3
MOST_STARS_HINTED = 2


@dataclass(frozen=True, eq=False)
class Puzzle:
    """One Trick Shot."""

    title: str  # marked with `N_`
    goal: Goal
    table: Plan
    balls: Sequence[tuple[int, float, float]]  # number, x and y
    hand: Sequence[int]  # the balls to shoot, in order
    solution: Sequence[
        tuple[float, int]
    ] = ()  # degrees and per cent, written by tools/balance/comball/solver.py

    @property
    def rack(self) -> tuple[Ball, ...]:
        """The balls that are on the table at the start."""
        return tuple(Ball(index, number, x, y) for index, (number, x, y) in enumerate(self.balls))

    @property
    def shots(self) -> list[Shot]:
        """The shots of the stored solution."""
        return [Shot.of(degrees, percent) for degrees, percent in self.solution]

    @property
    def par(self) -> int:
        return len(self.solution)

    def stars(self, shots: int, *, hinted: bool) -> int:
        """The stars for a solution of so many shots: one fewer for each over par, but at least one."""
        earned = max(1, MOST_STARS - (shots - self.par))
        return min(earned, MOST_STARS_HINTED if hinted else MOST_STARS)


@dataclass(frozen=True)
class Room:
    """A group of Trick Shots that teaches one idea."""

    title: str  # marked with `N_`
    idea: str  # marked with `N_`
    puzzles: Sequence[Puzzle]
