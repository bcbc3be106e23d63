"""The nine packs that a code deals. Links and saves rely on a code always dealing the same."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from random import Random
from typing import TypeVar

from games.vault.rules.catalog import COMMON, EXTREME, ITEMS, PACK_SIZE, SECRET, SECTIONS, SHOP_OWNER
from games.vault.window.rules.places import PLACES

PACKS = len(PLACES)
RARE_PACKS = 3  # the packs that hold an emoji rarer than Common

_COPIES_OF_A_COMMON = 2  # in the heap that a deal is drawn from
_RARE_WEIGHTS = {EXTREME: 3, SECRET: 2, SHOP_OWNER: 1}

Deal = tuple[tuple[str, ...], ...]
Choice = TypeVar("Choice")


class Luck:
    """Draws that are the same on every runtime: of `Random`, Python promises only `random` not to change."""

    def __init__(self, code: int) -> None:
        self._random = Random(code).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, choices: Sequence[Choice]) -> Choice:
        return choices[self.below(len(choices))]

    def shuffled(self, choices: Sequence[Choice]) -> list[Choice]:
        left = list(choices)
        return [left.pop(self.below(len(left))) for _choice in choices]


def code_of(day: date) -> int:
    """The code of a date's deal, which is its digits, such as 20270314."""
    return day.year * 10_000 + day.month * 100 + day.day


@lru_cache(16)
def deal(code: int) -> Deal:
    """Nine packs of three different emoji. No Common comes more than twice, and no rarer one twice."""
    luck = Luck(code)
    commons = luck.shuffled([item.id for item in SECTIONS[COMMON]] * _COPIES_OF_A_COMMON)
    rares = [item.id for item in ITEMS for _copy in range(_RARE_WEIGHTS.get(item.rarity, 0))]
    rare_packs = luck.shuffled(range(PACKS))[:RARE_PACKS]
    packs = []
    for number in range(PACKS):
        pack = []
        if number in rare_packs:
            pack.append(luck.pick(rares))
            rares = [emoji for emoji in rares if emoji not in pack]
        while len(pack) < PACK_SIZE:
            pack.append(next(emoji for emoji in commons if emoji not in pack))
            commons.remove(pack[-1])
        packs.append(tuple(luck.shuffled(pack)))
    return tuple(packs)
