"""The code that names an Expedition, and the links that open one."""

import re
from typing import NamedTuple

from games.engine.text import _
from games.roulette.rules.expedition.course import RANKS

LONGEST_MESSAGE = 2000

_CODE = re.compile(r"(?<![0-9])([0-9])[\s–—-]*([0-9]{4})[\s–—-]*([0-9]{4})(?![0-9])")
# As a Chinese or Japanese keyboard types them.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


class SeedError(Exception):
    """The message tells the player why. It never quotes what was offered."""


class Seed(NamedTuple):
    rank: int
    luck: int

    @property
    def code(self) -> str:
        return f"{self.rank + 1}-{self.luck // 10_000:04}-{self.luck % 10_000:04}"

    @property
    def query(self) -> str:
        """What follows the "?" in the arcade's address."""
        return f"mode=expedition&seed={self.code}"


def read_seed(text: str) -> Seed:
    """Takes a code as people type it, or a link or whole message that holds one."""
    if len(text) > LONGEST_MESSAGE:
        raise SeedError(_("That is far too long for a seed."))
    found = set(_CODE.findall(re.sub("(?i)%(2d|20|3d)", " ", text.translate(_FULL_WIDTH))))
    if len(found) > 1:
        raise SeedError(_("That holds more than one seed."))
    if not found:
        raise SeedError(_("A seed is nine digits, such as 1-2345-6789."))
    rank, high, low = found.pop()
    if not 1 <= int(rank) <= len(RANKS):
        raise SeedError(_("A seed starts with its rank, from 1 to {last}.", last=len(RANKS)))
    return Seed(int(rank) - 1, int(high + low))
