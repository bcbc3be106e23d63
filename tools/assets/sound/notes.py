"""Note names, and the step notation that the score and the effects are written in."""

from dataclasses import dataclass

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


@dataclass(frozen=True)
class Step:
    """A symbol in a line, with its start and its length counted in steps."""

    symbol: str
    start: int
    length: int


def hertz(note: str) -> float:
    """The pitch of a name such as A4, Bb3 or F#5."""
    accidental = {"": 0, "#": 1, "b": -1}[note[1:-1]]
    octave = int(note[-1])
    return float(440 * 2 ** (octave - 4 + (SEMITONES_FROM_A[note[0]] + accidental) / 12))


def steps(line: str) -> list[Step]:
    """The notes of a line that has one symbol a step, where `-` holds the one before and `.` is a rest."""
    symbols = line.split()
    starts = [index for index, symbol in enumerate(symbols) if symbol != "-"]
    return [
        Step(symbols[start], start, end - start)
        for start, end in zip(starts, [*starts[1:], len(symbols)], strict=True)
        if symbols[start] != "."
    ]
