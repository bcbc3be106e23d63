"""Which balls a game hands out, and the short code that names them in links and saves."""

import re
from dataclasses import dataclass
from datetime import date
from random import Random

from games.engine.text import _

HIGHEST_DEALT = 5
DAILY_BALLS = 60

_MASK = 0xFFFFFFFF
# Digits and a to f only: pygbag reads "py" or "-i" in a page's address as an order.
_CODE = re.compile(r"e(?P<seed>[0-9a-f]{8})|d(?P<year>[0-9]{4})(?P<month>[0-9]{2})(?P<day>[0-9]{2})")


@dataclass(frozen=True)
class Deal:
    """An endless run of balls, or the sixty of a `day`."""

    seed: int
    day: date | None = None

    @classmethod
    def endless(cls, random: Random) -> "Deal":
        return cls(random.getrandbits(32))

    @classmethod
    def daily(cls, day: date) -> "Deal":
        return cls(day.year * 10_000 + day.month * 100 + day.day, day)

    @classmethod
    def from_code(cls, code: object) -> "Deal":
        match = _CODE.fullmatch(code) if isinstance(code, str) else None
        if match is None:
            raise ValueError(_("deal must be e and 8 hex digits, or d and a date as YYYYMMDD"))
        if match["seed"]:
            return cls(int(match["seed"], 16))
        try:
            return cls.daily(date(int(match["year"]), int(match["month"]), int(match["day"])))
        except ValueError:
            raise ValueError(_("deal names a date that does not exist")) from None

    @property
    def code(self) -> str:
        return f"d{self.seed:08d}" if self.day else f"e{self.seed:08x}"

    @property
    def length(self) -> int | None:
        return DAILY_BALLS if self.day else None

    def runs_out_at(self, index: int) -> bool:
        length = self.length
        return length is not None and index >= length

    def number(self, index: int) -> int | None:
        """The ball for shot `index`, counted from 0, or None once the deal has run out.

        Old links and saves rely on this for ever, so it uses integers alone and not `random`,
        whose methods may change between Python versions.
        """
        if self.runs_out_at(index):
            return None
        return 1 + _scramble(_scramble(self.seed) + (index + 1) * 0x9E3779B9) % HIGHEST_DEALT


def _scramble(value: int) -> int:
    """MurmurHash3's 32-bit finaliser."""
    value &= _MASK
    value = (value ^ value >> 16) * 0x85EBCA6B & _MASK
    value = (value ^ value >> 13) * 0xC2B2AE35 & _MASK
    return value ^ value >> 16
