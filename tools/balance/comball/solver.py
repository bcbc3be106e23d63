"""Solve Trick Shots and measure them: `python -m tools.balance.comball.solver [--write] [N ...]`."""

import argparse
import inspect
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby, takewhile
from pathlib import Path
from random import Random
from typing import NamedTuple

import pymunk

from games.comball.modes.puzzles import rooms
from games.comball.modes.puzzles.rooms import PUZZLES, ROOMS, room_of
from games.comball.modes.puzzles.rules import PuzzleRound
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import MAX_ANGLE, TICKS_A_DEGREE, Shot
from tools.balance.comball.bots import OPENING_AIM, after, sweeping_bot

# An aim is an angle in tenths of a degree, and a power in per cent.
Aim = tuple[int, int]
Line = tuple[Aim, ...]

LEAST_WINDOW = 3 * TICKS_A_DEGREE
MOST_LUCK = 0.15
TRIES = 400
# From this number on, the first shot has to set up the next.
FIRST_SET_UP = 41
SWEEPS = 10
MOST_SWEPT = 4

_WIDEST = Shot(MAX_ANGLE, 0).ticks[0]
# No window that is wide enough fits between two of these.
_ANGLES = range(-_WIDEST, _WIDEST + 1, LEAST_WINDOW)
_POWERS = (70, 100, 40, 85, 10)
_COARSE = 5
# How many openings are followed up, and how many finishes of each.
_OPENINGS = 12
_FINISHES = 3


class Solver:
    def __init__(self, number: int) -> None:
        self._start = PuzzleRound.dealt(number)
        self.table = cache(self._table)

    def solves(self, line: Line) -> bool:
        return all(abs(angle) <= _WIDEST for angle, _ in line) and self.table(line).solved

    def window(self, line: Line, index: int, step: int = 1) -> range:
        """The angles round that shot's which also solve the puzzle, the other shots being the same."""
        low = high = line[index][0]
        while self.solves(_turned(line, index, low - step)):
            low -= step
        while self.solves(_turned(line, index, high + step)):
            high += step
        return range(low, high + 1)

    def is_forgiving(self, line: Line, step: int = 1) -> bool:
        """Whether any one shot may be off by half the least window, either way."""
        errors = sorted(range(-LEAST_WINDOW // 2, LEAST_WINDOW // 2 + 1, step), key=abs, reverse=True)
        return self.solves(line) and all(
            self.solves(_turned(line, index, angle + error))
            for error in errors
            for index, (angle, _) in enumerate(line)
        )

    def solve(self) -> Line:
        """The forgiving line with the fewest shots that it can find; empty if there is none."""
        for shots in range(1, self._start.length + 1):
            for line in map(self._centred, self._lines((), shots)):
                if self.is_forgiving(line):
                    return line
        return ()

    def luck(self, tries: int = TRIES) -> float:
        """The share of tries that random shots solve."""
        random = Random(self._start.number)
        solved = 0
        for _ in range(tries):
            state = self._start
            while not state.over:
                state = after(state, Shot(random.uniform(-MAX_ANGLE, MAX_ANGLE), random.random()))
            if state.solved:
                solved += 1
        return solved / tries

    def yields_to_sweeping(self) -> bool:
        """Whether taking any green line, or else any aim, solves it within `SWEEPS` tries."""
        random = Random(self._start.number)
        for _ in range(SWEEPS):
            state = self._start
            while not state.over:
                state = after(state, sweeping_bot(LiveTable(state), random))
            if state.solved:
                return True
        return False

    def needs_setting_up(self) -> bool:
        """Whether no ball of the hand has a window for solving it, when shot at the untouched table."""
        for shots in range(self._start.length):
            untouched = replace(self._start, shots=shots)
            for power in _POWERS:
                aims = [(angle, power) for angle in _ANGLES]
                if any(_has_window(untouched, aim) for aim in aims):
                    return False
        return True

    def yields_to_no_aim(self) -> bool:
        return self.solves((OPENING_AIM.ticks,) * self._start.length)

    def _table(self, line: Line) -> PuzzleRound:
        return after(self.table(line[:-1]), Shot.from_ticks(*line[-1])) if line else self._start

    def _lines(self, begun: Line, shots: int) -> Iterator[Line]:
        """Lines that solve it in so many more shots. It follows the openings that merge or pocket most."""
        runs = sorted(self._runs(begun), key=lambda run: -len(run))
        lines = [(*begun, run[len(run) // 2]) for run in runs]
        if shots == 1:
            yield from [line for line in lines if self.solves(line)][: _FINISHES if begun else None]
            return
        openings = sorted((line for line in lines if not self.table(line).over), key=self._balls_left)
        for line in openings[: _OPENINGS // (len(begun) * 2 + 1)]:
            yield from self._lines(line, shots - 1)

    def _runs(self, begun: Line) -> Iterator[list[Aim]]:
        """Neighbouring angles that leave the same numbers on the table."""

        def outcome(aim: Aim) -> object:
            state = self.table((*begun, aim))
            return state.solved or sorted(ball.number for ball in state.balls)

        for power in _POWERS:
            for _, run in groupby(((angle, power) for angle in _ANGLES), outcome):
                yield list(run)

    def _balls_left(self, line: Line) -> int:
        return len(self.table(line).balls)

    def _centred(self, line: Line) -> Line:
        for index in reversed(range(len(line))):
            window = self.window(line, index, _COARSE)
            line = _turned(line, index, window[len(window) // 2 // _COARSE * _COARSE])
        return line


def _has_window(state: PuzzleRound, aim: Aim) -> bool:
    """Whether that one shot solves the puzzle, and lies in a run of angles of the least width that do."""
    angle, power = aim

    def solves(turned: int) -> bool:
        return abs(turned) <= _WIDEST and after(state, Shot.from_ticks(turned, power)).solved

    if not solves(angle):
        return False
    to_the_left = takewhile(solves, range(angle - _COARSE, angle - LEAST_WINDOW - 1, -_COARSE))
    to_the_right = takewhile(solves, range(angle + _COARSE, angle + LEAST_WINDOW + 1, _COARSE))
    return len([*to_the_left, *to_the_right]) * _COARSE >= LEAST_WINDOW


def _turned(line: Line, index: int, angle: int) -> Line:
    return (*line[:index], (angle, line[index][1]), *line[index + 1 :])


def stored_line(number: int) -> Line:
    return tuple(shot.ticks for shot in PUZZLES[number].shots)


class Report(NamedTuple):
    number: int
    line: Line
    windows: list[float]  # in degrees
    forgiving: bool
    luck: float
    no_aim: bool
    swept: bool
    lacks_set_up: bool

    @classmethod
    def of(cls, number: int, solver: Solver, line: Line, tries: int) -> "Report":
        widths = [(len(solver.window(line, index)) - 1) / TICKS_A_DEGREE for index in range(len(line))]
        return cls(
            number,
            line,
            windows=widths,
            forgiving=solver.is_forgiving(line),
            luck=solver.luck(tries),
            no_aim=solver.yields_to_no_aim(),
            swept=solver.yields_to_sweeping(),
            lacks_set_up=number >= FIRST_SET_UP and not solver.needs_setting_up(),
        )

    @property
    def faults(self) -> list[str]:
        later = room_of(self.number) is not ROOMS[0]
        checks = {
            "no forgiving solution": not self.forgiving,
            "too easy by luck": later and self.luck > MOST_LUCK,
            "solved without aiming": later and self.no_aim,
            "solved with no set-up": self.lacks_set_up,
        }
        return [fault for fault, found in checks.items() if found]


def write(number: int, line: Line) -> None:
    """Replaces the first `solution` that follows the puzzle's title in its room's file."""
    title = f'N_("{PUZZLES[number].title}")'
    shots = ", ".join(f"({angle / TICKS_A_DEGREE:g}, {power})" for angle, power in line)
    for path in Path(inspect.getfile(rooms)).parent.glob("*.py"):
        before, found, rest = path.read_text(encoding="utf-8").partition(title)
        if found:
            rest = re.sub(r"solution=\[.*\]", f"solution=[{shots}]", rest, count=1)
            path.write_text(before + found + rest, encoding="utf-8")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("numbers", type=int, nargs="*", metavar="N", help="which puzzles (default: all)")
    parser.add_argument("--write", action="store_true", help="search afresh, and store the solutions")
    parser.add_argument("--tries", type=int, default=TRIES, help=f"of random play (default {TRIES})")
    options = parser.parse_args(arguments)
    if options.tries < 1 or not set(options.numbers) <= set(PUZZLES):
        parser.error(f"N runs from 1 to {len(PUZZLES)}, and --tries from 1")
    print(f"pymunk {pymunk.version}, {options.tries} random tries a puzzle")
    faulty = False
    swept = 0
    for number in options.numbers or PUZZLES:
        solver = Solver(number)
        line = solver.solve() if options.write else stored_line(number)
        if options.write and line:
            write(number, line)
        report = Report.of(number, solver, line, options.tries)
        if report.faults:
            faulty = True
        figures = f"par {len(line)}, windows {report.windows}, luck {report.luck:.1%}"
        if report.swept:
            figures += ", solved by sweeping"
        if report.swept and number >= FIRST_SET_UP:
            swept += 1
        print(f"{number:2} {PUZZLES[number].title}: {figures}", *report.faults, sep="; ", flush=True)
    print(f"From {FIRST_SET_UP} on, sweeping for green solves {swept}; the most allowed is {MOST_SWEPT}")
    return 1 if faulty or swept > MOST_SWEPT else 0


if __name__ == "__main__":
    sys.exit(main())
