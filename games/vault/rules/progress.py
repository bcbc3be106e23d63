"""All that Emoji Vault saves, and what can be read off it."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from games.engine.save.days import StarLog, check_log
from games.engine.save.fields import SPARSE, Data, OneOf, Saved, read, require
from games.engine.text import N_
from games.vault.rules.catalog import (
    BUNDLES,
    BY_ID,
    FOIL_SPARES,
    ITEMS,
    OWNER,
    PACK_PRICE,
    PACK_SIZE,
    RARITIES,
    SECTIONS,
    Item,
)
from games.vault.rules.orders import OPEN_ORDERS, PACKS_PER_SWAP, Order
from games.vault.rules.skins import CLASSIC, SKINS, Skin

RECENT_PACKS = 10
WHOLE_SET = "all"
NO_PACK = 0  # an item first came from stamps, or from a pack that was not recorded
SETS = {**{rarity.id: items for rarity, items in SECTIONS.items()}, WHOLE_SET: ITEMS}
_IDS_IN_SET = {name: {item.id for item in items} for name, items in SETS.items()}

ItemId = Annotated[str, OneOf(tuple(BY_ID))]
RarityId = Annotated[str, OneOf(tuple(rarity.id for rarity in RARITIES))]
SetName = Annotated[str, OneOf(tuple(SETS))]


class VaultFeat(StrEnum):
    """Something that earns a trophy, and would leave no other trace in the save."""

    TRIPLE = "triple"  # a pack of one item
    RUSH = "rush"  # every order ready at once


class PulledItem(NamedTuple):
    """One copy of an item, as its card tells of it."""

    item: Item
    owned: int  # copies, counting this one
    new: bool
    wanted: bool = False  # whether it is a spare that an open order lacked
    foil: bool = False


@dataclass
class Progress(Saved):
    coins: int = 100
    opened: int = 0
    inventory: dict[ItemId, int] = field(default_factory=dict)  # only what is held
    best: ItemId | None = None
    recent: list[list[ItemId]] = field(default_factory=list)  # packs, newest first
    sold_since: list[ItemId] = field(default_factory=list)  # of the newest pack, since it was opened
    pulls: dict[RarityId, int] = field(default_factory=dict)
    celebrated: list[SetName] = field(default_factory=list)  # the sets that have ever been complete
    skins: list[Annotated[str, OneOf(tuple(SKINS))]] = field(default_factory=list)  # those bought
    skin: str = CLASSIC.id
    orders: list[list[ItemId]] = field(default_factory=list)
    delivered: int = 0
    swapped_at: int = 0  # the packs that had been opened at the last swap
    stamps: int = 0
    bought: dict[ItemId, int] = field(default_factory=dict)  # with stamps
    foils: list[ItemId] = field(default_factory=list)
    first_pack: dict[ItemId, int] = field(default_factory=dict)
    stars: StarLog = field(default_factory=dict, metadata=SPARSE)  # earned while orders were the day's task
    feats: set[VaultFeat] = field(default_factory=set, metadata=SPARSE)
    # What the player has been given but not yet shown. See rules/unseen.py.
    unseen_packs: int = field(default=0, metadata=SPARSE)
    unseen_prize: ItemId | None = field(default=None, metadata=SPARSE)
    unseen_sets: list[SetName] = field(default_factory=list, metadata=SPARSE)

    def owned(self, item: Item) -> int:
        return self.inventory.get(item.id, 0)

    def spares(self, item: Item) -> int:
        """The copies of an item beyond the first."""
        return max(0, self.owned(item) - 1)

    def found(self, among: Iterable[Item] = ITEMS) -> int:
        """How many of the items are held now."""
        return sum(item.id in self.inventory for item in among)

    def has_skin(self, skin: Skin) -> bool:
        return skin is CLASSIC or skin.id in self.skins

    @property
    def ever_held(self) -> set[str]:
        """The ids of the items that were ever held. An older save has no `first_pack`, so all clues count."""
        if len(self.first_pack) == len(ITEMS):
            return set(self.first_pack)
        held = set(self.first_pack).union(self.inventory, *self.recent)
        for name in self.celebrated:
            held.update(_IDS_IN_SET[name])
        if self.best:
            held.add(self.best)
        return held

    @property
    def feats_done(self) -> set[VaultFeat]:
        """The feats recorded, with any that the recent packs or the open orders show now."""
        feats = set(self.feats)
        if VaultFeat.TRIPLE not in feats and any(
            first == second == third for first, second, third in self.recent
        ):
            feats.add(VaultFeat.TRIPLE)
        if self.orders_ready == OPEN_ORDERS:
            feats.add(VaultFeat.RUSH)
        return feats

    @property
    def stash_value(self) -> int:
        """The coins that everything held would sell for."""
        return _sale_value(self.inventory)

    @property
    def open_orders(self) -> tuple[Order, ...]:
        return tuple(map(Order.of, self.orders))

    def wanted(self, item_id: str) -> int:
        """The spares of an item that the open orders take."""
        return sum(order.count(item_id) for order in self.orders)

    def lacking(self, slot: int) -> dict[Item, int]:
        """The pulls that an order still waits for, counting the copy that the player keeps."""
        needs = Order.of(self.orders[slot]).needs
        return {
            item: count + 1 - self.owned(item) for item, count in needs.items() if self.owned(item) <= count
        }

    def can_deliver(self, slot: int) -> bool:
        order = self.orders[slot]
        return all(self.inventory.get(item_id, 0) > order.count(item_id) for item_id in order)

    @property
    def orders_ready(self) -> int:
        return sum(self.can_deliver(slot) for slot in range(len(self.orders)))

    @property
    def packs_to_swap(self) -> int:
        """The packs to open before the next free swap. Each tenth pack earns one, and one can be held."""
        next_earned_at = (self.swapped_at // PACKS_PER_SWAP + 1) * PACKS_PER_SWAP
        return max(0, next_earned_at - self.opened)

    @property
    def invited(self) -> bool:
        """Whether the Invitation, which is sold once, has been bought."""
        return OWNER.id in self.bought

    @property
    def foils_open(self) -> bool:
        """Whether foils can be made, as they can from 25 of 25 on.

        An invited Owner counts even if he was sold, because he cannot be invited again.
        """
        found = len(self.inventory)
        if self.invited and not self.owned(OWNER):
            found += 1
        return found == len(ITEMS) or WHOLE_SET in self.celebrated

    def can_foil(self, item: Item) -> bool:
        """Whether the item's foil is on offer, whatever it costs."""
        return item.id in self.inventory and item.id not in self.foils and self.foils_open

    def can_press(self, item: Item) -> bool:
        """Whether the item is "Foil ready": its foil is on offer, and its spares can pay for it."""
        return self.spares(item) >= FOIL_SPARES[item.rarity] and self.can_foil(item)

    @property
    def duplicates(self) -> dict[str, int]:
        """What Sell duplicates would sell: the spares that neither an order nor a ready foil needs."""
        for_sale = {}
        for item_id in self.inventory:
            item = BY_ID[item_id]
            count = self.spares(item) - self.wanted(item_id)
            if count > 0 and self.can_press(item):
                count -= FOIL_SPARES[item.rarity]
            if count > 0:
                for_sale[item_id] = count
        return for_sale

    @property
    def duplicates_value(self) -> int:
        return _sale_value(self.duplicates)

    @property
    def is_stranded(self) -> bool:
        """Whether the player can neither pay for a pack nor sell a duplicate, so that the house pays."""
        return self.coins < PACK_PRICE and not self.duplicates

    @property
    def last_pack(self) -> tuple[PulledItem, ...]:
        """The newest pack, as its cards show it. Once a copy has gone, its cards say what is left."""
        if not self.recent:
            return ()
        return self.as_pulled(self.recent[0], recounted=self.sold_since)

    def as_pulled(self, item_ids: Sequence[str], recounted: Sequence[str] = ()) -> tuple[PulledItem, ...]:
        """The cards of the newest pulls, given oldest first. Copies are counted in the order that they came.

        The cards of a `recounted` item all give the copies held now.
        """
        pulls = []
        for index, item_id in enumerate(item_ids):
            owned = self.inventory.get(item_id, 0)
            if item_id not in recounted:
                later_copies = item_ids[index + 1 :].count(item_id)
                owned = max(0, owned - later_copies)
            pulls.append(
                PulledItem(
                    BY_ID[item_id],
                    owned,
                    new=owned == 1 and item_id not in recounted,
                    wanted=0 < owned - 1 <= self.wanted(item_id),
                    foil=item_id in self.foils,
                )
            )
        return tuple(pulls)

    def to_data(self) -> dict[str, Any]:
        """What `Saved` would write, but copied a field at a time, so that a long history saves as quickly."""
        data = {}
        for each in fields(self):
            value = getattr(self, each.name)
            if value or each.metadata != SPARSE:
                data[each.name] = copy(value)
        # The other fields are flat, and hold only JSON's own types.
        data["recent"] = list(map(list, self.recent))
        data["orders"] = list(map(list, self.orders))
        if self.feats:
            data["feats"] = sorted(feat.value for feat in self.feats)
        return data

    def check_changes(self, data: Data, checked_data: Data) -> None:
        """Raises `ValueError` unless this state's `data` would load, given that `checked_data` does.

        Only the fields that differ are read back, so that a move costs what it changes.
        """
        changed = {name for name, value in data.items() if value != checked_data.get(name)}
        for each in fields(self):
            if each.name in changed:
                read(each.type, data[each.name], each.name)
        self._check_skin_and_orders()
        if "recent" in changed or "stars" in changed:
            self._check_history()

    def check(self) -> None:
        self._check_skin_and_orders()
        self._check_history()
        self._tidy()

    def _check_skin_and_orders(self) -> None:
        require(self.skin in (CLASSIC.id, *self.skins), N_("{field} must have been bought"), "skin")
        require(
            len(self.orders) <= OPEN_ORDERS and all(order.well_formed for order in self.open_orders),
            N_("{field} must hold up to {count} small or large orders"),
            "orders",
            count=OPEN_ORDERS,
        )

    def _check_history(self) -> None:
        packs_are_whole = all(len(pack) == PACK_SIZE for pack in self.recent)
        require(packs_are_whole, N_("{field} must hold packs of {size}"), "recent", size=PACK_SIZE)
        check_log(self.stars, "stars")

    def _tidy(self) -> None:
        """Drops whatever is odd but harmless, so that it does not cost the player the whole save."""
        del self.recent[RECENT_PACKS:]
        self.swapped_at = min(self.swapped_at, self.opened)
        self.foils = list(dict.fromkeys(self.foils))
        self.bought = _without_zeros(self.bought)
        self.inventory = _without_zeros(self.inventory)
        self.pulls = _without_zeros(self.pulls)
        if self.unseen_packs not in (1, *BUNDLES) or self.unseen_packs > len(self.recent):
            self.unseen_packs = 0
        if self.unseen_prize not in self.inventory:
            self.unseen_prize = None
        self.unseen_sets = list(dict.fromkeys(self.unseen_sets))


def _sale_value(copies: dict[str, int]) -> int:
    return sum(BY_ID[item_id].rarity.price * count for item_id, count in copies.items())


def _without_zeros(counts: dict[str, int]) -> dict[str, int]:
    return {name: count for name, count in counts.items() if count}
