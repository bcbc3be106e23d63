"""All that Emoji Vault saves, and what can be read off it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from games.engine.save.days import StarLog, check_log
from games.engine.save.fields import SPARSE, OneOf, Saved, require
from games.engine.text import N_
from games.vault.rules.catalog import BY_ID, ITEMS, OWNER, PACK_PRICE, PACK_SIZE, RARITIES, SECTIONS, Item
from games.vault.rules.orders import OPEN_ORDERS, PACKS_PER_SWAP, Order
from games.vault.rules.skins import CLASSIC, SKINS

RECENT_PACKS = 10
WHOLE_SET = "all"
NO_PACK = 0  # an item first came from stamps, or from a pack that was not recorded
SETS = {**{rarity.id: items for rarity, items in SECTIONS.items()}, WHOLE_SET: ITEMS}

_RARITY_IDS = tuple(rarity.id for rarity in RARITIES)
ItemId = Annotated[str, OneOf(tuple(BY_ID))]


class Feat(StrEnum):
    """What has once happened, and would leave no other trace."""

    TRIPLE = "triple"  # a pack of one item
    RUSH = "rush"  # every order ready at once


class Pull(NamedTuple):
    item: Item
    owned: int
    new: bool
    wanted: bool = False  # it is a spare that an open order lacked
    foil: bool = False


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
    orders: list[list[ItemId]] = field(default_factory=list)
    delivered: int = 0
    swapped_at: int = 0  # the packs that had been opened at the last swap
    stamps: int = 0
    bought: dict[ItemId, int] = field(default_factory=dict)  # with stamps
    foils: list[ItemId] = field(default_factory=list)
    first_pack: dict[ItemId, int] = field(default_factory=dict)
    stars: StarLog = field(default_factory=dict, metadata=SPARSE)  # for the orders delivered on each date
    feats: set[Feat] = field(default_factory=set, metadata=SPARSE)

    def owned(self, item: Item) -> int:
        return self.inventory.get(item.id, 0)

    def spares(self, item: Item) -> int:
        return max(0, self.owned(item) - 1)

    def found(self, among: Iterable[Item] = ITEMS) -> int:
        return sum(item.id in self.inventory for item in among)

    @property
    def ever_held(self) -> set[str]:
        """As far as the save shows: an older one has no `first_pack`."""
        completed = (item.id for name in self.celebrated for item in SETS[name])
        pulled = (name for pack in self.recent for name in pack)
        return {*self.first_pack, *self.inventory, *completed, *pulled, *filter(None, [self.best])}

    @property
    def feats_shown(self) -> set[Feat]:
        """Those recorded, and those that the recent packs and the orders show now."""
        shown = {
            Feat.TRIPLE: any(len(set(pack)) == 1 for pack in self.recent),
            Feat.RUSH: self.orders_ready == OPEN_ORDERS,
        }
        return self.feats | {feat for feat in shown if shown[feat]}

    @property
    def stash_value(self) -> int:
        return sum(BY_ID[name].rarity.price * count for name, count in self.inventory.items())

    @property
    def open_orders(self) -> tuple[Order, ...]:
        return tuple(map(Order.of, self.orders))

    def wanted(self, name: str) -> int:
        """The spares of an item that the open orders take."""
        return sum(order.count(name) for order in self.orders)

    def lacking(self, slot: int) -> dict[Item, int]:
        """The pulls that an order still waits for, counting the copy that the player keeps."""
        needs = Order.of(self.orders[slot]).needs
        return {
            item: count + 1 - self.owned(item) for item, count in needs.items() if self.owned(item) <= count
        }

    def can_deliver(self, slot: int) -> bool:
        order = self.orders[slot]
        return all(self.inventory.get(name, 0) > order.count(name) for name in order)

    @property
    def orders_ready(self) -> int:
        return sum(map(self.can_deliver, range(len(self.orders))))

    @property
    def packs_to_swap(self) -> int:
        """Each tenth pack earns a swap, and one can be held."""
        return max(0, (self.swapped_at // PACKS_PER_SWAP + 1) * PACKS_PER_SWAP - self.opened)

    @property
    def invited(self) -> bool:
        return OWNER.id in self.bought

    @property
    def duplicates(self) -> dict[str, int]:
        """What Sell duplicates would sell: the spares that no order wants."""
        spares = (
            (name, count - 1 - self.wanted(name)) for name, count in self.inventory.items() if count > 1
        )
        return {name: count for name, count in spares if count > 0}

    @property
    def duplicates_value(self) -> int:
        return sum(BY_ID[name].rarity.price * count for name, count in self.duplicates.items())

    @property
    def is_stranded(self) -> bool:
        """Whether the next pack is on the house."""
        return self.coins < PACK_PRICE and not self.duplicates

    @property
    def last_pack(self) -> tuple[Pull, ...]:
        """Copies are counted left to right, as they arrived. Once one goes, the cards say what is left."""
        pack = self.recent[0] if self.recent else []
        pulls = []
        for slot, name in enumerate(pack):
            held, sold = self.inventory.get(name, 0), name in self.sold_since
            owned = held if sold else max(0, held - pack[slot + 1 :].count(name))
            wanted = 0 < owned - 1 <= self.wanted(name)
            pulls.append(Pull(BY_ID[name], owned, owned == 1 and not sold, wanted, name in self.foils))
        return tuple(pulls)

    @property
    def copies(self) -> tuple[int, ...]:
        """Of each item, in the catalogue's order."""
        return tuple(self.inventory.get(item.id, 0) for item in ITEMS)

    def check(self) -> None:
        whole = all(len(pack) == PACK_SIZE for pack in self.recent)
        require(whole, N_("{field} must hold packs of {size}"), "recent", size=PACK_SIZE)
        require(self.skin in (CLASSIC.id, *self.skins), N_("{field} must have been bought"), "skin")
        sound = len(self.orders) <= OPEN_ORDERS and all(order.well_formed for order in self.open_orders)
        require(
            sound, N_("{field} must hold up to {count} small or large orders"), "orders", count=OPEN_ORDERS
        )
        check_log(self.stars, "stars")
        del self.recent[RECENT_PACKS:]
        self.swapped_at = min(self.swapped_at, self.opened)
        self.foils = list(dict.fromkeys(self.foils))
        self.bought = {name: count for name, count in self.bought.items() if count}
        self.inventory = {name: count for name, count in self.inventory.items() if count}
        self.pulls = {name: count for name, count in self.pulls.items() if count}
