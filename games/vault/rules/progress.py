"""All that Emoji Vault saves, and what can be read off it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from games.engine.save.fields import OneOf, Saved, require
from games.engine.text import N_
from games.vault.rules.catalog import BY_ID, ITEMS, PACK_SIZE, RARITIES, Item
from games.vault.rules.skins import CLASSIC, SKINS

RECENT_PACKS = 10
WHOLE_SET = "all"

_RARITY_IDS = tuple(rarity.id for rarity in RARITIES)
ItemId = Annotated[str, OneOf(tuple(BY_ID))]


class Pull(NamedTuple):
    item: Item
    owned: int
    new: bool


@dataclass
class Progress(Saved):
    coins: int = 100
    opened: int = 0
    inventory: dict[ItemId, int] = field(default_factory=dict)  # only what is held
    best: ItemId | None = None
    recent: list[list[ItemId]] = field(default_factory=list)  # packs, newest first
    sold_since: list[ItemId] = field(default_factory=list)  # of the newest pack, since it was opened
    pulls: dict[Annotated[str, OneOf(_RARITY_IDS)], int] = field(default_factory=dict)
    celebrated: list[Annotated[str, OneOf((*_RARITY_IDS, WHOLE_SET))]] = field(default_factory=list)
    skins: list[Annotated[str, OneOf(tuple(SKINS))]] = field(default_factory=list)  # those bought
    skin: str = CLASSIC.id

    def owned(self, item: Item) -> int:
        return self.inventory.get(item.id, 0)

    def found(self, among: Iterable[Item] = ITEMS) -> int:
        return sum(item.id in self.inventory for item in among)

    @property
    def stash_value(self) -> int:
        return sum(BY_ID[name].rarity.price * count for name, count in self.inventory.items())

    @property
    def duplicates(self) -> int:
        return sum(self.inventory.values()) - len(self.inventory)

    @property
    def duplicates_value(self) -> int:
        return self.stash_value - sum(BY_ID[name].rarity.price for name in self.inventory)

    @property
    def last_pack(self) -> tuple[Pull, ...]:
        """Copies are counted left to right, as they arrived. Once one is sold, the cards say what is left."""
        pack = self.recent[0] if self.recent else []
        pulls = []
        for slot, name in enumerate(pack):
            held, sold = self.inventory.get(name, 0), name in self.sold_since
            owned = held if sold else max(0, held - pack[slot + 1 :].count(name))
            pulls.append(Pull(BY_ID[name], owned, owned == 1 and not sold))
        return tuple(pulls)

    @property
    def copies(self) -> tuple[int, ...]:
        """Of each item, in the catalogue's order."""
        return tuple(self.inventory.get(item.id, 0) for item in ITEMS)

    def check(self) -> None:
        whole = all(len(pack) == PACK_SIZE for pack in self.recent)
        require(whole, N_("{field} must hold packs of {size}"), "recent", size=PACK_SIZE)
        require(self.skin in (CLASSIC.id, *self.skins), N_("{field} must have been bought"), "skin")
        del self.recent[RECENT_PACKS:]
        self.inventory = {name: count for name, count in self.inventory.items() if count}
        self.pulls = {name: count for name, count in self.pulls.items() if count}
