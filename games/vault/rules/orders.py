"""The Shop Owner's orders: what they take, what they pay, and how one is drawn."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from games.vault.rules.catalog import BY_ID, COMMON, EXTREME, SECTIONS, Item

OPEN_ORDERS = 3
PACKS_PER_SWAP = 10
LARGE_SHARE = 0.3


class Pay(NamedTuple):
    coins: int
    stamps: int


SMALL_PAY, LARGE_PAY = Pay(30, 1), Pay(70, 3)


class Order(NamedTuple):
    """A small one takes two of one Common and one of another; a large one, an Extreme and two Commons."""

    items: tuple[Item, ...]

    @classmethod
    def of(cls, names: Sequence[str]) -> "Order":
        return cls(tuple(BY_ID[name] for name in names))

    @classmethod
    def drawn(cls, rng: Random, taken: Collection[str]) -> "Order":
        """It names nothing that is `taken`, so that no two orders compete for a spare."""
        commons, extremes = (
            [item for item in SECTIONS[rarity] if item.id not in taken] for rarity in (COMMON, EXTREME)
        )
        first, second = rng.sample(commons, 2)
        return cls((rng.choice(extremes) if rng.random() < LARGE_SHARE else first, first, second))

    @property
    def names(self) -> list[str]:
        return [item.id for item in self.items]

    @property
    def needs(self) -> Counter[Item]:
        return Counter(self.items)

    @property
    def large(self) -> bool:
        return self.items[0].rarity is EXTREME

    @property
    def pay(self) -> Pay:
        return LARGE_PAY if self.large else SMALL_PAY

    @property
    def well_formed(self) -> bool:
        if len(self.items) != 3:
            return False
        lead, first, second = self.items
        return first.rarity is second.rarity is COMMON and first != second and (self.large or lead == first)
