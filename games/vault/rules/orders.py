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


SMALL_PAY = Pay(coins=30, stamps=1)
LARGE_PAY = Pay(coins=70, stamps=3)


class Order(NamedTuple):
    """Three spares that the Shop Owner wants.

    A small order takes two of one Common and one of another. A large one takes an Extreme and two Commons.
    """

    items: tuple[Item, ...]

    @classmethod
    def of(cls, item_ids: Sequence[str]) -> "Order":
        return cls(tuple(BY_ID[item_id] for item_id in item_ids))

    @classmethod
    def drawn(cls, rng: Random, taken: Collection[str]) -> "Order":
        """A random order that names no id in `taken`, so that no two orders compete for a spare."""
        commons = [item for item in SECTIONS[COMMON] if item.id not in taken]
        extremes = [item for item in SECTIONS[EXTREME] if item.id not in taken]
        first, second = rng.sample(commons, 2)
        if rng.random() < LARGE_SHARE:
            return cls((rng.choice(extremes), first, second))
        return cls((first, first, second))

    @property
    def item_ids(self) -> list[str]:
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
        """Whether this is a small or a large order, as one read from a save may not be."""
        if len(self.items) != 3:
            return False
        lead, first, second = self.items
        return first.rarity is second.rarity is COMMON and first != second and (self.large or lead == first)
