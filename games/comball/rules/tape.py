"""A game's shots as text: one character for the rules that played them, then five for each shot."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from games.comball.rules.physics.balls import MAX_ANGLE, POWER_TICKS, Ball, Shot

# The digits of base 32. There is no p, for pygbag's sake, and no letter that is easily taken for 0 or 1.
ALPHABET = "0123456789abcdefghjkmnqrstuvwxyz"
# Take the next character whenever a change makes the same shots end differently.
PHYSICS = "1"
MOST_SHOTS = 2000
SHOT_LENGTH = 5

_BASE = len(ALPHABET)
_WIDEST_TICKS = Shot(MAX_ANGLE, 0).ticks[0]
_POWERS = POWER_TICKS + 1  # how many different ones there are


class Move(NamedTuple):
    """One shot on a tape."""

    shot: Shot
    aided: bool  # on the Daily table, by Swap; in a puzzle, by a hint
    check: str  # of the table that the shot left, by which a replay that drifts is noticed


def write_move(move: Move) -> str:
    """The move's five characters: four for one number that holds its angle, power and aid, and its check."""
    angle, power = move.shot.ticks
    aim = (angle + _WIDEST_TICKS) * _POWERS + power
    packed = 2 * aim + 1 if move.aided else 2 * aim
    return _to_base_32(packed, SHOT_LENGTH - 1) + move.check


def read_moves(tape: str) -> list[Move]:
    """The moves on a tape. Raises `ValueError` for text that is no tape."""
    if len(tape) % SHOT_LENGTH != 1:
        raise ValueError("a tape is cut off")
    return [_read_move(tape[start : start + SHOT_LENGTH]) for start in range(1, len(tape), SHOT_LENGTH)]


def table_digest(score: int, balls: Iterable[Ball]) -> str:
    """One character that sums up the score and the numbers on the table.

    The balls' places are left out, as a difference in those matters only once it changes a merge.
    """
    return digest(f"{score}{sorted(ball.number for ball in balls)}", length=1)


def digest(text: str, length: int) -> str:
    """A checksum of the text, in `length` characters."""
    return _to_base_32(zlib.crc32(text.encode()), length)


def _to_base_32(value: int, length: int) -> str:
    """The lowest `length` digits of the value, the lowest first."""
    return "".join(ALPHABET[value // _BASE**place % _BASE] for place in range(length))


def _read_move(text: str) -> Move:
    # The check is looked up too, so that any character from outside the alphabet raises ValueError.
    *digits, _check = [ALPHABET.index(character) for character in text]
    packed = sum(digit * _BASE**place for place, digit in enumerate(digits))
    angle, power = divmod(packed // 2, _POWERS)
    return Move(Shot.from_ticks(angle - _WIDEST_TICKS, power), aided=packed % 2 == 1, check=text[-1])
