"""All that Emoji Vault saves, and what can be read off it."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from games.engine.save import fields
from games.engine.save.fields import Data
from games.vault.rules.catalog import BY_ID, ITEMS, PACK_SIZE, RARITIES, Item
from games.vault.rules.skins import CLASSIC, SKINS

RECENT_PACKS = 10
WHOLE_SET = "all"

_RARITY_IDS = tuple(rarity.id for rarity in RARITIES)


class Pull(NamedTuple):
    item: Item
    owned: int
    new: bool


@dataclass
class Progress:
    coins: int = 100
    opened: int = 0
    inventory: dict[str, int] = field(default_factory=dict)  # only what is held
    best: str | None = None
    recent: list[list[str]] = field(default_factory=list)  # packs, newest first
    sold_since: list[str] = field(default_factory=list)  # the newest pack's items sold since it was opened
    pulls: dict[str, int] = field(default_factory=dict)  # by rarity
    celebrated: list[str] = field(default_factory=list)  # rarities, and WHOLE_SET
    skins: list[str] = field(default_factory=list)  # those bought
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

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_data(cls, data: Data) -> "Progress":
        recent = [
            fields.choices({"recent": pack}, "recent", BY_ID) for pack in fields.sequence(data, "recent")
        ]
        if any(len(pack) != PACK_SIZE for pack in recent):
            raise ValueError(f"recent must hold packs of {PACK_SIZE}")
        skins = fields.choices(data, "skins", SKINS)
        return cls(
            fields.whole(data, "coins", cls.coins),
            fields.whole(data, "opened"),
            _counts(data, "inventory", BY_ID),
            None if data.get("best") is None else fields.choice(data, "best", BY_ID, ""),
            recent[:RECENT_PACKS],
            fields.choices(data, "sold_since", BY_ID),
            _counts(data, "pulls", _RARITY_IDS),
            fields.choices(data, "celebrated", (*_RARITY_IDS, WHOLE_SET)),
            skins,
            fields.choice(data, "skin", (CLASSIC.id, *skins), CLASSIC.id),
        )


def _counts(data: Data, name: str, allowed: Collection[str]) -> dict[str, int]:
    table = fields.table(data, name)
    if not all(key in allowed for key in table):
        raise ValueError(f"{name} holds an unknown name")
    return {key: count for key in table if (count := fields.whole(table, key))}
