"""The rules of Emoji Vault. A move is settled at once; showing it is the scene's business."""

import random
import zlib

from games.engine.save.fields import plus
from games.vault.rules.catalog import (
    BY_ID,
    FOIL_SPARES,
    FOIL_STAMPS,
    ITEMS,
    PACK_PRICE,
    PACK_SIZE,
    SECRET,
    Item,
)
from games.vault.rules.events import (
    BonusCoin,
    Bundle,
    FoilMade,
    OrderDelivered,
    OrderSwapped,
    Pack,
    PrizeClaimed,
    Sale,
    SkinChosen,
    TopUp,
)
from games.vault.rules.orders import OPEN_ORDERS, Order
from games.vault.rules.prizes import PrizeKind, next_prize
from games.vault.rules.progress import NO_PACK, RECENT_PACKS, SETS, Progress
from games.vault.rules.skins import Skin

_WEIGHTS = [item.weight for item in ITEMS]


class Vault:
    """Makes moves on `progress`. A move that is not allowed raises `ValueError`, and changes nothing."""

    def __init__(self, progress: Progress, rng: random.Random) -> None:
        self.progress = progress
        self._rng = rng
        self._recall_first_packs()
        while len(progress.orders) < OPEN_ORDERS:
            progress.orders.append(self._next_order().item_ids)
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
            if progress.best is None or item.rareness > BY_ID[progress.best].rareness:
                progress.best = item.id
        progress.recent = [[item.id for item in items], *progress.recent][:RECENT_PACKS]
        progress.sold_since = []
        self._keep_feats()
        return Pack(progress.last_pack, self._complete_sets())

    def can_unbox_many(self, packs: int) -> bool:
        return self.progress.coins >= packs * PACK_PRICE

    def unbox_many(self, packs: int) -> Bundle:
        if not self.can_unbox_many(packs):
            raise ValueError(f"too few coins for {packs} packs")
        return Bundle(tuple(self.unbox() for _ in range(packs)))

    def deliver(self, slot: int) -> OrderDelivered:
        """Hands over an order's spares for its pay, and posts the next order."""
        progress = self.progress
        order = progress.open_orders[slot]
        if not progress.can_deliver(slot):
            raise ValueError("too few spares for that order")
        for item, count in order.needs.items():
            self._part_with(item, count)
        progress.coins = plus(progress.coins, order.pay.coins)
        progress.stamps = plus(progress.stamps, order.pay.stamps)
        progress.delivered = plus(progress.delivered, 1)
        progress.orders[slot] = self._next_order().item_ids
        self._keep_feats()
        return OrderDelivered(slot, order)

    def swap(self, slot: int) -> OrderSwapped:
        if self.progress.packs_to_swap:
            raise ValueError("no swap has been earned")
        order = self._next_order()
        self.progress.orders[slot] = order.item_ids
        self.progress.swapped_at = self.progress.opened
        self._keep_feats()
        return OrderSwapped(slot, order)

    def claim(self, item: Item) -> PrizeClaimed:
        """Buys a Secret that is not held or, by the Invitation, the Shop Owner. Neither is a pull."""
        progress = self.progress
        prize = next_prize(progress)
        if not prize or prize.kind is PrizeKind.FOIL or item not in prize.choices:
            raise ValueError(f"{item.name} is not on offer")
        self._spend_stamps(prize.stamps)
        self._receive(item, NO_PACK)
        self._recount_cards(item)
        progress.bought[item.id] = plus(progress.bought.get(item.id, 0), 1)
        return PrizeClaimed(Pack(progress.as_pulled([item.id]), self._complete_sets()))

    def press_foil(self, item: Item) -> FoilMade:
        """Makes an item's foil from its spares."""
        if not self.progress.can_press(item):
            raise ValueError(f"no foil of {item.name} can be pressed")
        self._part_with(item, FOIL_SPARES[item.rarity])
        self.progress.foils.append(item.id)
        return FoilMade(item)

    def buy_foil(self, item: Item) -> FoilMade:
        """Buys an item's foil with stamps."""
        if not self.progress.can_foil(item):
            raise ValueError(f"no foil of {item.name} is on offer")
        self._spend_stamps(FOIL_STAMPS[item.rarity])
        self.progress.foils.append(item.id)
        return FoilMade(item)

    def top_up(self) -> TopUp:
        """Raises a stranded player's coins to the price of a pack, on the house."""
        if not self.progress.is_stranded:
            raise ValueError("the house pays only for those who cannot")
        gift = PACK_PRICE - self.progress.coins
        self.progress.coins = PACK_PRICE
        return TopUp(gift)

    def is_last_rare_copy(self, item: Item) -> bool:
        """Whether selling one would give up the only copy of something very rare."""
        return item.rarity.rank >= SECRET.rank and self.progress.owned(item) == 1

    def sell(self, item: Item) -> Sale:
        if not self.progress.owned(item):
            raise ValueError(f"no {item.name} to sell")
        self._part_with(item, 1)
        self.progress.coins = plus(self.progress.coins, item.rarity.price)
        return Sale(item, 1, item.rarity.price)

    def sell_duplicates(self) -> Sale:
        """Sells all but one of each item and the spares that open orders and ready foils need."""
        progress = self.progress
        duplicates = progress.duplicates
        sale = Sale(None, sum(duplicates.values()), progress.duplicates_value)
        for item_id, count in duplicates.items():
            self._part_with(BY_ID[item_id], count)
        progress.coins = plus(progress.coins, sale.pay)
        return sale

    def take_bonus_coin(self) -> BonusCoin:
        self.progress.coins = plus(self.progress.coins, 1)
        return BonusCoin()

    def can_wear(self, skin: Skin) -> bool:
        return self.progress.has_skin(skin) or self.progress.coins >= skin.price

    def wear(self, skin: Skin) -> SkinChosen:
        """Puts a skin on the box, buying it first if need be."""
        if not self.can_wear(skin):
            raise ValueError(f"too few coins for {skin.name}")
        must_buy = not self.progress.has_skin(skin)
        if must_buy:
            self.progress.coins -= skin.price
            self.progress.skins.append(skin.id)
        self.progress.skin = skin.id
        return SkinChosen(skin, bought=must_buy)

    def _next_order(self) -> Order:
        """A new order, seeded by the save so that a reload gets the same one and packs keep their luck."""
        progress = self.progress
        history = repr((progress.orders, progress.delivered, progress.opened, progress.recent))
        taken = {item_id for order in progress.orders for item_id in order}
        return Order.drawn(random.Random(zlib.crc32(history.encode())), taken)

    def _recall_first_packs(self) -> None:
        """Fills in `first_pack` for an older save, so that no later pack passes for an item's first."""
        progress = self.progress
        whole_history = len(progress.recent) == progress.opened
        for number, pack in enumerate(reversed(progress.recent), 1):
            for item_id in pack:
                progress.first_pack.setdefault(item_id, number if whole_history else NO_PACK)
        for item_id in sorted(progress.ever_held):
            progress.first_pack.setdefault(item_id, NO_PACK)

    def _keep_feats(self) -> None:
        self.progress.feats = self.progress.feats_done

    def _complete_sets(self) -> tuple[str, ...]:
        """Records the sets that are complete for the first time, and returns their names."""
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
        """Has the last pack's cards of this item say how many copies are held now."""
        progress = self.progress
        if progress.recent and item.id in progress.recent[0] and item.id not in progress.sold_since:
            progress.sold_since.append(item.id)
