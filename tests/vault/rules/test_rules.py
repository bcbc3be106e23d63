import pytest

from games.engine.save.fields import LARGEST
from games.vault.rules.catalog import BY_ID
from games.vault.rules.progress import Progress
from tests.vault.setups import COMMONS, ONE_OF_EACH, vault


def notes(pulls):
    return ["new" if pull.new else pull.owned for pull in pulls]


def test_a_new_player_has_only_100_coins():
    progress = Progress.from_data({})
    assert (progress.coins, progress.opened, progress.inventory, progress.last_pack) == (100, 0, {}, ())


def test_copies_in_a_pack_are_counted_left_to_right():
    game = vault("cool_cat", "octo_ink", "cool_cat", inventory={"octo_ink": 4})
    assert notes(game.unbox().pulls) == ["new", 5, 2]


def test_a_sale_updates_the_last_pack():
    game = vault("cool_cat", "octo_ink", "cool_cat")
    game.unbox()
    game.sell(BY_ID["cool_cat"])
    assert notes(game.progress.last_pack) == [1, "new", 1]


def test_an_item_sold_out_is_new_again():
    game = vault("cool_cat", "octo_ink", "cool_cat", *COMMONS)
    game.unbox()
    game.sell(BY_ID["cool_cat"])
    game.sell(BY_ID["cool_cat"])
    assert game.progress.found() == 1
    assert notes(game.unbox().pulls) == ["new", "new", 2]


def test_the_best_pull_is_the_rarest_with_ties_to_the_lower_weight():
    game = vault("coin_goblin", "sky_tram", "cool_cat", "melty_smile", "hidden_golfer", "orbit_hero")
    game.unbox()
    assert game.progress.best == "sky_tram"
    game.unbox()
    assert game.progress.best == "melty_smile"


def test_the_best_pull_outlives_its_sale():
    game = vault("melty_smile", "cool_cat", "cool_cat")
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
        {"orders": [["cool_cat", "octo_ink"]]},
        {"orders": [["cool_cat"] * 3]},
        {"orders": [["sky_tram", "cool_cat", "octo_ink"]]},
        {"orders": [["cool_cat", "cool_cat", "octo_ink"]] * 4},
        {"stamps": -1},
        {"foils": ["laughing"]},
        {"unseen_prize": "laughing"},
        {"unseen_sets": ["none"]},
    ],
)
def test_a_bad_save_is_refused(data):
    with pytest.raises(ValueError):
        Progress.from_data(data)


@pytest.mark.parametrize(
    "data",
    [
        {"unseen_packs": 1},
        {"unseen_packs": 2, "recent": [list(COMMONS)] * 2},
        {"unseen_prize": "sky_tram"},
    ],
)
def test_an_unseen_opening_that_the_save_does_not_bear_out_is_dropped(data):
    progress = Progress.from_data(data)
    assert (progress.unseen_packs, progress.unseen_prize) == (0, None)
