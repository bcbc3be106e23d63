"""The rules of Emoji Vault. A move is settled at once; showing it is the scene's business."""

import random
from typing import NamedTuple

from games.engine.save.fields import plus
from games.vault.rules.catalog import BY_ID, ITEMS, PACK_PRICE, PACK_SIZE, SECRET, SECTIONS, Item
from games.vault.rules.progress import RECENT_PACKS, WHOLE_SET, Progress, Pull
from games.vault.rules.skins import CLASSIC, Skin

_WEIGHTS = [item.weight for item in ITEMS]
_SETS = {**{rarity.id: items for rarity, items in SECTIONS.items()}, WHOLE_SET: ITEMS}


class Pack(NamedTuple):
    pulls: tuple[Pull, ...]
    completed: tuple[str, ...]  # the sets that it completed for the first time
    found_before: int


class Sale(NamedTuple):
    item: Item | None  # None for all the duplicates
    copies: int
    pay: int


class Worn(NamedTuple):
    skin: Skin
    bought: bool


class BonusCoin: ...


Event = Pack | Sale | Worn | BonusCoin


class Vault:
    def __init__(self, progress: Progress, rng: random.Random) -> None:
        self.progress = progress
        self._rng = rng

    @property
    def can_unbox(self) -> bool:
        return self.progress.coins >= PACK_PRICE

    def unbox(self) -> Pack:
        if not self.can_unbox:
            raise ValueError("too few coins for a pack")
        progress, found_before = self.progress, self.progress.found()
        items = self._rng.choices(ITEMS, _WEIGHTS, k=PACK_SIZE)
        progress.coins -= PACK_PRICE
        progress.opened = plus(progress.opened, 1)
        for item in items:
            progress.inventory[item.id] = plus(progress.owned(item), 1)
            progress.pulls[item.rarity.id] = plus(progress.pulls.get(item.rarity.id, 0), 1)
            if progress.best is None or item.prestige > BY_ID[progress.best].prestige:
                progress.best = item.id
        progress.recent = [[item.id for item in items], *progress.recent][:RECENT_PACKS]
        progress.sold_since = []
        completed = tuple(
            name
            for name, members in _SETS.items()
            if name not in progress.celebrated and progress.found(members) == len(members)
        )
        progress.celebrated += completed
        return Pack(progress.last_pack, completed, found_before)

    def is_last_treasure(self, item: Item) -> bool:
        """Whether selling one would give up the only copy of something very rare."""
        return item.rarity.rank >= SECRET.rank and self.progress.owned(item) == 1

    def sell(self, item: Item) -> Sale:
        if not self.progress.owned(item):
            raise ValueError(f"no {item.name} to sell")
        self._part_with(item, 1)
        return Sale(item, 1, item.rarity.price)

    def sell_duplicates(self) -> Sale:
        """Keeps one of each."""
        sale = Sale(None, self.progress.duplicates, self.progress.duplicates_value)
        for item in ITEMS:
            if (spare := self.progress.owned(item) - 1) > 0:
                self._part_with(item, spare)
        return sale

    def take_bonus_coin(self) -> BonusCoin:
        self.progress.coins = plus(self.progress.coins, 1)
        return BonusCoin()

    def has_skin(self, skin: Skin) -> bool:
        return skin is CLASSIC or skin.id in self.progress.skins

    def can_wear(self, skin: Skin) -> bool:
        return self.has_skin(skin) or self.progress.coins >= skin.price

    def wear(self, skin: Skin) -> Worn:
        """Buys the skin first, if need be."""
        if not self.can_wear(skin):
            raise ValueError(f"too few coins for {skin.name}")
        if bought := not self.has_skin(skin):
            self.progress.coins -= skin.price
            self.progress.skins.append(skin.id)
        self.progress.skin = skin.id
        return Worn(skin, bought)

    def _part_with(self, item: Item, count: int) -> None:
        progress = self.progress
        progress.coins = plus(progress.coins, item.rarity.price * count)
        progress.inventory[item.id] -= count
        if not progress.inventory[item.id]:
            del progress.inventory[item.id]
        if progress.recent and item.id in progress.recent[0] and item.id not in progress.sold_since:
            progress.sold_since.append(item.id)
