"""The rules of Emoji Vault. A move is settled at once; showing it is the scene's business."""

import random
import zlib
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from games.engine.save.days import keep_stars, stars_on
from games.engine.save.fields import plus
from games.vault.rules.catalog import BY_ID, COMMON, ITEMS, PACK_PRICE, PACK_SIZE, SECRET, Item
from games.vault.rules.orders import OPEN_ORDERS, Order
from games.vault.rules.prizes import FOIL_SPARES, FOIL_STAMPS, Kind, can_foil, can_press, next_prize
from games.vault.rules.progress import NO_PACK, RECENT_PACKS, SETS, Progress, Pull
from games.vault.rules.skins import CLASSIC, Skin

_WEIGHTS = [item.weight for item in ITEMS]


class Pack(NamedTuple):
    pulls: tuple[Pull, ...]
    completed: tuple[str, ...]  # the sets that it completed for the first time


class Haul(NamedTuple):
    """Several packs, opened at once."""

    packs: tuple[Pack, ...]

    @property
    def whole(self) -> Pack:
        """As one pack, with its best last: by rarity, and new finds after the other Commons."""
        pulls = sorted(
            (pull for pack in self.packs for pull in pack.pulls),
            key=lambda pull: (pull.item.rarity is not COMMON or pull.new, pull.item.prestige, pull.item.id),
        )
        completed = tuple(name for pack in self.packs for name in pack.completed)
        return Pack(tuple(pulls), completed)


class Claimed(NamedTuple):
    """A Secret or the Shop Owner, bought with stamps."""

    parcel: Pack  # of that one item


class Delivered(NamedTuple):
    slot: int
    order: Order


class Swapped(NamedTuple):
    slot: int
    order: Order  # the new one


class Foiled(NamedTuple):
    item: Item


class TopUp(NamedTuple):
    coins: int


class Sale(NamedTuple):
    item: Item | None  # None for all the duplicates
    copies: int
    pay: int


class Worn(NamedTuple):
    skin: Skin
    bought: bool


class BonusCoin: ...


Trade = Delivered | Swapped | Foiled | TopUp | Sale | Worn | BonusCoin  # a move that opens nothing
Event = Pack | Haul | Claimed | Trade


class Vault:
    def __init__(
        self, progress: Progress, rng: random.Random, today: Callable[[], date] = date.today
    ) -> None:
        self.progress = progress
        self._rng, self._today = rng, today
        self._recall_first_packs()
        while len(progress.orders) < OPEN_ORDERS:
            progress.orders.append(self._next_order().names)
        self._keep_feats()

    @property
    def can_unbox(self) -> bool:
        return self.progress.coins >= PACK_PRICE

    def unbox(self) -> Pack:
        if not self.can_unbox:
            raise ValueError("too few coins for a pack")
        progress = self.progress
        items = self._rng.choices(ITEMS, _WEIGHTS, k=PACK_SIZE)
        progress.coins -= PACK_PRICE
        progress.opened = plus(progress.opened, 1)
        for item in items:
            self._receive(item, progress.opened)
            progress.pulls[item.rarity.id] = plus(progress.pulls.get(item.rarity.id, 0), 1)
            if progress.best is None or item.prestige > BY_ID[progress.best].prestige:
                progress.best = item.id
        progress.recent = [[item.id for item in items], *progress.recent][:RECENT_PACKS]
        progress.sold_since = []
        self._keep_feats()
        return Pack(progress.last_pack, self._complete_sets())

    def can_unbox_many(self, packs: int) -> bool:
        return self.progress.coins >= packs * PACK_PRICE

    def unbox_many(self, packs: int) -> Haul:
        if not self.can_unbox_many(packs):
            raise ValueError(f"too few coins for {packs} packs")
        return Haul(tuple(self.unbox() for _ in range(packs)))

    def deliver(self, slot: int) -> Delivered:
        progress, order = self.progress, self.progress.open_orders[slot]
        if not progress.can_deliver(slot):
            raise ValueError("too few spares for that order")
        for item, count in order.needs.items():
            self._part_with(item, count)
        progress.coins = plus(progress.coins, order.pay.coins)
        progress.stamps = plus(progress.stamps, order.pay.stamps)
        progress.delivered = plus(progress.delivered, 1)
        progress.orders[slot], day = self._next_order().names, self._today()
        keep_stars(progress.stars, day, (stars_on(progress.stars, day) or 0) + 1)
        self._keep_feats()
        return Delivered(slot, order)

    def swap(self, slot: int) -> Swapped:
        if self.progress.packs_to_swap:
            raise ValueError("no swap has been earned")
        order = self._next_order()
        self.progress.orders[slot], self.progress.swapped_at = order.names, self.progress.opened
        self._keep_feats()
        return Swapped(slot, order)

    def claim(self, item: Item) -> Claimed:
        """Buys a Secret that is not held or, by the Invitation, the Shop Owner. Neither is a pull."""
        progress, prize = self.progress, next_prize(self.progress)
        if not prize or prize.kind is Kind.FOIL or item not in prize.choices:
            raise ValueError(f"{item.name} is not on offer")
        self._spend_stamps(prize.stamps)
        self._receive(item, NO_PACK)
        self._recount_cards(item)
        progress.bought[item.id] = plus(progress.bought.get(item.id, 0), 1)
        pull = Pull(item, progress.owned(item), progress.owned(item) == 1, foil=item.id in progress.foils)
        return Claimed(Pack((pull,), self._complete_sets()))

    def press_foil(self, item: Item) -> Foiled:
        if not can_press(self.progress, item):
            raise ValueError(f"no foil of {item.name} can be pressed")
        self._part_with(item, FOIL_SPARES[item.rarity])
        self.progress.foils.append(item.id)
        return Foiled(item)

    def buy_foil(self, item: Item) -> Foiled:
        if not can_foil(self.progress, item):
            raise ValueError(f"no foil of {item.name} is on offer")
        self._spend_stamps(FOIL_STAMPS[item.rarity])
        self.progress.foils.append(item.id)
        return Foiled(item)

    def top_up(self) -> TopUp:
        if not self.progress.is_stranded:
            raise ValueError("the house pays only for those who cannot")
        gift, self.progress.coins = PACK_PRICE - self.progress.coins, PACK_PRICE
        return TopUp(gift)

    def is_last_treasure(self, item: Item) -> bool:
        """Whether selling one would give up the only copy of something very rare."""
        return item.rarity.rank >= SECRET.rank and self.progress.owned(item) == 1

    def sell(self, item: Item) -> Sale:
        if not self.progress.owned(item):
            raise ValueError(f"no {item.name} to sell")
        self._part_with(item, 1)
        self.progress.coins = plus(self.progress.coins, item.rarity.price)
        return Sale(item, 1, item.rarity.price)

    def sell_duplicates(self) -> Sale:
        """Keeps one of each, and what the open orders want."""
        progress, duplicates = self.progress, self.progress.duplicates
        sale = Sale(None, sum(duplicates.values()), progress.duplicates_value)
        for name, count in duplicates.items():
            self._part_with(BY_ID[name], count)
        progress.coins = plus(progress.coins, sale.pay)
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

    def _next_order(self) -> Order:
        """Seeded by the save, so that a reload or a second tab gets the same, and packs keep their luck."""
        progress = self.progress
        seed = zlib.crc32(
            repr((progress.orders, progress.delivered, progress.opened, progress.recent)).encode()
        )
        return Order.drawn(random.Random(seed), {name for order in progress.orders for name in order})

    def _recall_first_packs(self) -> None:
        """For a save that did not record them: a later pack must not pass for an item's first."""
        progress = self.progress
        whole_history = len(progress.recent) == progress.opened
        for number, pack in enumerate(reversed(progress.recent), 1):
            for name in pack:
                progress.first_pack.setdefault(name, number if whole_history else NO_PACK)
        for name in sorted(progress.ever_held):
            progress.first_pack.setdefault(name, NO_PACK)

    def _keep_feats(self) -> None:
        self.progress.feats = self.progress.feats_shown

    def _complete_sets(self) -> tuple[str, ...]:
        progress = self.progress
        completed = tuple(
            name
            for name, members in SETS.items()
            if name not in progress.celebrated and progress.found(members) == len(members)
        )
        progress.celebrated += completed
        return completed

    def _spend_stamps(self, price: int) -> None:
        if self.progress.stamps < price:
            raise ValueError(f"fewer than {price} stamps")
        self.progress.stamps -= price

    def _receive(self, item: Item, pack: int) -> None:
        self.progress.inventory[item.id] = plus(self.progress.owned(item), 1)
        self.progress.first_pack.setdefault(item.id, pack)

    def _part_with(self, item: Item, count: int) -> None:
        progress = self.progress
        progress.inventory[item.id] -= count
        if not progress.inventory[item.id]:
            del progress.inventory[item.id]
        self._recount_cards(item)

    def _recount_cards(self, item: Item) -> None:
        progress = self.progress
        if progress.recent and item.id in progress.recent[0] and item.id not in progress.sold_since:
            progress.sold_since.append(item.id)
