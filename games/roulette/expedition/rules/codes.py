"""The code that names an Expedition, such as 2-0345-6789: its rank, from 1, and the digits of its seed."""

import re
from typing import NamedTuple

from games.engine.links import LinkError, read_link
from games.engine.text import _
from games.roulette.expedition.rules.course import RANKS

_CODE = re.compile(r"(?<![0-9])([0-9])[\s-]*([0-9]{4})[\s-]*([0-9]{4})(?![0-9])")


class ExpeditionCode(NamedTuple):
    rank: int
    seed: int

    @property
    def text(self) -> str:
        high, low = divmod(self.seed, 10_000)
        return f"{self.rank + 1}-{high:04}-{low:04}"


def read_code(text: str) -> ExpeditionCode:
    """The code in what was typed, a link or a whole message. Raises `LinkError` unless it holds just one."""
    found = set(_CODE.findall(read_link(text).text))
    if len(found) > 1:
        raise LinkError(_("That holds more than one code."))
    if not found:
        raise LinkError(_("A code is nine digits, such as 1-2345-6789."))
    rank, high, low = found.pop()
    if not 1 <= int(rank) <= len(RANKS):
        raise LinkError(_("A code starts with its rank, from 1 to {last}.", last=len(RANKS)))
    return ExpeditionCode(int(rank) - 1, int(high + low))
