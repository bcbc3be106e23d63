import json
import random
from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from games.engine.save.fields import LARGEST
from games.vault.rules.catalog import BY_ID, ITEMS
from games.vault.rules.game import Vault
from games.vault.rules.progress import Progress
from games.vault.rules.skins import SKINS
from tests.vault.setups import COMMONS, ONE_OF_EACH, vault


def notes(pulls):
    return ["new" if pull.new else pull.owned for pull in pulls]


def test_a_new_player_has_100_coins_and_nothing_else():
    progress = Progress.from_data({})
    assert (progress.coins, progress.opened, progress.inventory, progress.last_pack) == (100, 0, {}, ())


def test_copies_in_a_pack_are_counted_left_to_right():
    game = vault("cool_cat", "octo_ink", "cool_cat", inventory={"octo_ink": 4})
    assert notes(game.unbox().pulls) == ["new", 5, 2]


def test_a_sale_updates_the_last_pack_and_an_item_sold_out_is_new_again():
    game = vault("cool_cat", "octo_ink", "cool_cat", *COMMONS)
    game.unbox()
    game.sell(BY_ID["cool_cat"])
    assert notes(game.progress.last_pack) == [1, "new", 1]
    game.sell(BY_ID["cool_cat"])
    assert game.progress.found() == 1
    assert notes(game.unbox().pulls) == ["new", "new", 2]


def test_the_best_pull_is_the_rarest_with_ties_to_the_lower_weight_and_outlives_its_sale():
    game = vault("coin_goblin", "sky_tram", "cool_cat", "melty_smile", "hidden_golfer", "orbit_hero")
    game.unbox()
    assert game.progress.best == "sky_tram"
    game.unbox()
    game.sell(BY_ID["melty_smile"])
    assert game.progress.best == "melty_smile"


def test_a_set_is_celebrated_only_the_first_time():
    game = vault(
        *["purple_poop", "cool_cat", "cool_cat"] * 2, inventory=dict(ONE_OF_EACH), celebrated=["common"]
    )
    assert game.unbox().completed == ("extreme", "secret", "shop_owner", "all")
    for _ in range(2):
        game.sell(BY_ID["purple_poop"])
    assert game.unbox().completed == ()


def test_figures_stop_at_what_a_save_can_hold():
    game = vault(*COMMONS, coins=LARGEST, opened=LARGEST, inventory={"cool_cat": LARGEST})
    game.unbox()
    game.sell_duplicates()
    game.take_bonus_coin()
    assert Progress.from_data(game.progress.to_data()).coins == LARGEST


@pytest.mark.parametrize(
    "data",
    [
        {"coins": -1},
        {"opened": 1.5},
        {"inventory": {"laughing": 1}},
        {"inventory": {"cool_cat": -1}},
        {"best": ["cool_cat"]},
        {"recent": ["cool_cat"]},
        {"recent": [["cool_cat"]]},
        {"sold_since": [3]},
        {"pulls": {"legendary": 1}},
        {"celebrated": ["none"]},
        {"skins": ["plaid"]},
        {"skin": "royal"},
    ],
)
def test_a_bad_save_is_refused(data):
    with pytest.raises(ValueError):
        Progress.from_data(data)


class Ledger(RuleBasedStateMachine):
    """Keeps its own books, and holds the game and its save to them after every move."""

    @initialize(seed=st.integers(), coins=st.sampled_from([0, 19, 100, 900, 12_000]))
    def start(self, seed, coins):
        self.coins, self.packs, self.held, self.bought = coins, 0, Counter(), {"classic"}
        self.rng = random.Random(seed)
        self.game = Vault(Progress(coins), self.rng)

    @property
    def text(self):
        return json.dumps(self.game.progress.to_data())

    @rule()
    def reload(self):
        self.game = Vault(Progress.from_data(json.loads(self.text)), self.rng)

    @rule(packs=st.integers(1, 6))
    def unbox(self, packs):
        for _ in range(packs):
            if self.coins < 20:
                with pytest.raises(ValueError):
                    self.game.unbox()
                return
            pulls = self.game.unbox().pulls
            assert len(pulls) == 3
            self.held.update(pull.item for pull in pulls)
            self.coins, self.packs = self.coins - 20, self.packs + 1

    @rule(item=st.sampled_from(ITEMS))
    def sell(self, item):
        if self.held[item]:
            self.game.sell(item)
            self.held[item] -= 1
            self.coins += item.rarity.price
        else:
            with pytest.raises(ValueError):
                self.game.sell(item)

    @rule()
    def sell_duplicates(self):
        pay = sum(item.rarity.price * (count - 1) for item, count in (+self.held).items())
        assert self.game.progress.duplicates_value == pay
        self.game.sell_duplicates()
        self.coins, self.held = self.coins + pay, Counter(set(+self.held))

    @rule()
    def take_bonus_coin(self):
        self.game.take_bonus_coin()
        self.coins += 1

    @rule(skin=st.sampled_from(list(SKINS.values())))
    def wear(self, skin):
        price = 0 if skin.id in self.bought else skin.price
        if price > self.coins:
            with pytest.raises(ValueError):
                self.game.wear(skin)
        else:
            self.game.wear(skin)
            self.coins -= price
            self.bought.add(skin.id)

    @invariant()
    def books_balance(self):
        progress = self.game.progress
        assert progress.coins == self.coins >= 0
        assert progress.inventory == {item.id: count for item, count in self.held.items() if count}
        assert all(count > 0 for count in progress.inventory.values())
        assert progress.stash_value == sum(item.rarity.price for item in self.held.elements())
        assert sum(progress.pulls.values()) == 3 * progress.opened == 3 * self.packs
        assert Progress.from_data(json.loads(self.text)) == progress


TestLedger = Ledger.TestCase
TestLedger.settings = settings(max_examples=40, stateful_step_count=30)
