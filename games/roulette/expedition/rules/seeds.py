"""The code that names an Expedition, such as 2-0345-6789: its rank, from 1, and eight digits of luck."""

import re
from typing import NamedTuple

from games.engine.links import LinkError, read_link
from games.engine.text import _
from games.roulette.expedition.rules.course import RANKS

_CODE = re.compile(r"(?<![0-9])([0-9])[\s-]*([0-9]{4})[\s-]*([0-9]{4})(?![0-9])")


class Seed(NamedTuple):
    rank: int
    luck: int

    @property
    def code(self) -> str:
        high, low = divmod(self.luck, 10_000)
        return f"{self.rank + 1}-{high:04}-{low:04}"


def read_seed(text: str) -> Seed:
    """The seed in a typed code, a link or a whole message. Raises `LinkError` unless it holds just one."""
    found = set(_CODE.findall(read_link(text).text))
    if len(found) > 1:
        raise LinkError(_("That holds more than one seed."))
    if not found:
        raise LinkError(_("A seed is nine digits, such as 1-2345-6789."))
    rank, high, low = found.pop()
    if not 1 <= int(rank) <= len(RANKS):
        raise LinkError(_("A seed starts with its rank, from 1 to {last}.", last=len(RANKS)))
    return Seed(int(rank) - 1, int(high + low))
