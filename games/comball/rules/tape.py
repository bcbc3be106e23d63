"""A game's shots as text: one character for the physics that played them, then five for each shot."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from games.comball.rules.physics.balls import MAX_ANGLE, POWER_TICKS, Ball, Shot

# No p, for pygbag's sake, and none that is easily taken for 0 or 1.
ALPHABET = "0123456789abcdefghjkmnqrstuvwxyz"
# Take the next character whenever a change makes the same shots end differently.
PHYSICS = "1"
MOST_SHOTS = 2000
SHOT_LENGTH = 5

_WIDEST = Shot(MAX_ANGLE, 0).ticks[0]


class Move(NamedTuple):
    shot: Shot
    aided: bool  # on the Daily table, by Swap; in a puzzle, by a hint
    check: str  # of the table that it left, by which a replay that drifts is noticed


def written(move: Move) -> str:
    angle, power = move.shot.ticks
    return _spelled(((angle + _WIDEST) * (POWER_TICKS + 1) + power) * 2 + move.aided, 4) + move.check


def read_moves(tape: str) -> list[Move]:
    """Raises `ValueError` for text that is no tape."""
    if len(tape) % SHOT_LENGTH != 1:
        raise ValueError("a tape is cut off")
    return [_read(tape[start : start + SHOT_LENGTH]) for start in range(1, len(tape), SHOT_LENGTH)]


def check(score: int, balls: Iterable[Ball]) -> str:
    """It leaves out the balls' places: a difference matters once it changes a merge."""
    return digest(f"{score}{sorted(ball.number for ball in balls)}", 1)


def digest(text: str, length: int) -> str:
    return _spelled(zlib.crc32(text.encode()), length)


def _spelled(value: int, length: int) -> str:
    return "".join(ALPHABET[value >> 5 * place & 31] for place in range(length))


def _read(text: str) -> Move:
    *digits, _check = map(ALPHABET.index, text)
    value = sum(digit << 5 * place for place, digit in enumerate(digits))
    angle, power = divmod(value // 2, POWER_TICKS + 1)
    return Move(Shot.from_ticks(angle - _WIDEST, power), bool(value % 2), text[-1])
