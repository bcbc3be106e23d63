"""A state machine that keeps its own books, and holds the game and its save to them after every move."""

import random
from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from games.engine.save.fields import Saved
from games.engine.save.store import Saves
from games.vault.rules.catalog import BY_ID, COMMON, EXTREME, ITEMS, OWNER, SECRET, SECTIONS
from games.vault.rules.progress import Progress
from games.vault.rules.skins import SKINS
from tests.harness import saved
from tests.vault.setups import rules_for

SECRETS = SECTIONS[SECRET]
SLOTS = st.integers(0, 2)

pytestmark = pytest.mark.slow


def spares_for_foil(item):
    return 10 if item.rarity is COMMON else 3


class Tab:
    """One open copy of the game, on a storage that others may share."""

    def __init__(self, storage, rng):
        self.saves = Saves(storage)
        self.game = rules_for(self.saves.load("vault", Progress.from_data), rng)

    def save(self):
        self.saves.store("vault", self.game.progress.to_data())


class Ledger(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(),
        coins=st.sampled_from([0, 19, 100, 900, 12_000]),
        stamps=st.sampled_from([0, 19, 49, 200]),
        stock=st.sampled_from([(0, 0), (19, 3), (23, 2), (24, 12), (25, 12)]),
    )
    def start(self, seed, coins, stamps, stock):
        kinds, copies = stock
        self.coins = coins
        self.stamps = stamps
        self.packs = 0
        self.swapped_at = 0
        self.delivered = 0
        self.held = Counter(dict.fromkeys(ITEMS[:kinds], copies))
        self.skins = {"classic"}
        self.foils = set()
        self.bought = Counter()
        self.complete = kinds == 25
        inventory = {item.id: count for item, count in self.held.items()}
        start = {
            "coins": coins,
            "stamps": stamps,
            "inventory": inventory,
            "celebrated": ["all"] if self.complete else [],
        }
        self.storage = saved(vault=start)
        self.rng = random.Random(seed)
        self.tab = Tab(self.storage, self.rng)

    @property
    def game(self):
        return self.tab.game

    @property
    def orders(self):
        return [Counter(map(BY_ID.get, order)) for order in self.game.progress.orders]

    @property
    def duplicates(self):
        for_foils = Counter({item: spares_for_foil(item) for item in ITEMS if self.can_press(item)})
        return self.held - Counter(ITEMS) - sum(self.orders, Counter()) - for_foils

    def attempt(self, allowed, move, *arguments):
        """The move's event, if the books allow it. If they do not, it must be refused and change nothing."""
        if allowed:
            event = move(*arguments)
            self.tab.save()
            return event
        before = self.game.progress.to_data()
        with pytest.raises(ValueError):
            move(*arguments)
        assert self.game.progress.to_data() == before
        return None

    def receive(self, items):
        self.held.update(items)
        self.complete |= len(+self.held) == 25

    def can_foil(self, item):
        finished = self.complete or (self.bought[OWNER] and all(self.held[each] for each in ITEMS[:-1]))
        return finished and self.held[item] and item not in self.foils

    def can_press(self, item):
        return self.can_foil(item) and self.held[item] > spares_for_foil(item)

    @rule()
    def reload(self):
        before = self.game.progress
        self.tab = Tab(self.storage, self.rng)
        assert self.game.progress == before

    @rule()
    def unbox(self):
        if pack := self.attempt(self.coins >= 20, self.game.unbox):
            assert len(pack.pulls) == 3
            self.receive(pull.item for pull in pack.pulls)
            self.coins -= 20
            self.packs += 1

    @rule(packs=st.sampled_from([5, 10]))
    def unbox_many(self, packs):
        if bundle := self.attempt(self.coins >= 20 * packs, self.game.unbox_many, packs):
            assert len(bundle.merged.pulls) == 3 * packs
            self.receive(pull.item for pull in bundle.merged.pulls)
            self.coins -= 20 * packs
            self.packs += packs

    @rule(slot=SLOTS)
    def deliver(self, slot):
        order = self.orders[slot]
        if self.attempt(order <= self.held - Counter(ITEMS), self.game.deliver, slot):
            coins, stamps = (70, 3) if any(item.rarity is EXTREME for item in order) else (30, 1)
            self.coins += coins
            self.stamps += stamps
            self.delivered += 1
            self.held -= order
            assert all(self.held[item] for item in order)

    @rule(slot=SLOTS)
    def deliver_in_two_tabs(self, slot):
        other = Tab(self.storage, self.rng)
        if other.game.progress.can_deliver(slot):
            self.deliver(slot)
            for _ in range(2):
                if other.game.progress.can_deliver(slot):
                    other.game.deliver(slot)
                other.save()
            self.reload()

    @rule(slot=SLOTS)
    def swap(self, slot):
        before = self.orders
        if self.attempt(self.packs // 10 > self.swapped_at // 10, self.game.swap, slot):
            self.swapped_at = self.packs
            assert [old != new for old, new in zip(before, self.orders, strict=True)] == [
                each == slot for each in range(3)
            ]

    @rule(item=st.sampled_from([ITEMS[0], *SECRETS, OWNER, OWNER]))
    def claim(self, item):
        invitation = item is OWNER and all(self.held[each] for each in SECRETS) and not self.bought[OWNER]
        offered = (invitation or item in SECRETS) and not self.held[item]
        price = 50 if invitation else 20
        if self.attempt(offered and self.stamps >= price, self.game.claim, item):
            self.stamps -= price
            self.bought[item] += 1
            self.receive([item])

    @rule(item=st.sampled_from(ITEMS))
    def press_foil(self, item):
        if self.attempt(self.can_press(item), self.game.press_foil, item):
            self.held[item] -= spares_for_foil(item)
            self.foils.add(item)

    @rule(item=st.sampled_from(ITEMS))
    def buy_foil(self, item):
        price = (5, 10, 20, 50)[item.rarity.rank]
        if self.attempt(self.can_foil(item) and self.stamps >= price, self.game.buy_foil, item):
            self.stamps -= price
            self.foils.add(item)

    @rule()
    def top_up(self):
        if self.attempt(self.coins < 20 and not self.duplicates, self.game.top_up):
            self.coins = 20

    @rule(item=st.sampled_from(ITEMS))
    def sell(self, item):
        if self.attempt(self.held[item], self.game.sell, item):
            self.held[item] -= 1
            self.coins += item.rarity.price

    @rule()
    def sell_duplicates(self):
        duplicates = self.duplicates
        pay = sum(item.rarity.price for item in duplicates.elements())
        assert self.game.progress.duplicates_value == pay
        sale = self.game.sell_duplicates()
        self.tab.save()
        assert (sale.copies, sale.pay) == (duplicates.total(), pay)
        self.coins += pay
        self.held -= duplicates

    @rule()
    def take_bonus_coin(self):
        self.game.take_bonus_coin()
        self.tab.save()
        self.coins += 1

    @rule(skin=st.sampled_from(list(SKINS.values())))
    def wear(self, skin):
        price = 0 if skin.id in self.skins else skin.price
        if self.attempt(price <= self.coins, self.game.wear, skin):
            self.coins -= price
            self.skins.add(skin.id)

    @invariant()
    def books_balance(self):
        progress = self.game.progress
        assert progress.coins == self.coins >= 0
        assert progress.stamps == self.stamps >= 0
        assert progress.delivered == self.delivered
        assert progress.inventory == {item.id: count for item, count in self.held.items() if count}
        assert progress.bought == {item.id: count for item, count in self.bought.items()}
        assert sorted(progress.foils) == sorted(item.id for item in self.foils)
        assert progress.stash_value == sum(item.rarity.price for item in self.held.elements())
        assert sum(progress.pulls.values()) == 3 * progress.opened == 3 * self.packs
        assert len(self.orders) == 3
        assert len(sum(self.orders, Counter())) == sum(map(len, self.orders))
        assert Tab(self.storage, self.rng).game.progress == progress
        assert progress.to_data() == Saved.to_data(progress)


TestLedger = Ledger.TestCase
TestLedger.settings = settings(max_examples=60, stateful_step_count=40)
