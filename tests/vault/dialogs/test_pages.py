import gc
import weakref

import pytest

from games.engine.host.events import Wheel
from tests.harness import assert_looks_like
from tests.vault import setups
from tests.vault.setups import COMMONS, ORDERS, cards, play, scroll_to, tap_steadily

HELD = {"sunny_grin": 4, "shade_star": 1, "coin_goblin": 2, "sky_tram": 1, "purple_poop": 2}
# Orders that want nothing in HELD.
UNWANTED = [["you_got_it", "ghost_ping", "alien_blink"], *ORDERS[::2]]


def visit(page, **options):
    return setups.visit(page, **{"inventory": HELD, **options})


def scroll_to_and_tap(game, name):
    scroll_to(game, name)
    game.tap(name)


def test_the_collection_lists_its_sections_in_order():
    game = visit("Collection")
    assert [node.label for node in game.host.nodes if node.role == "heading"][1:] == [
        "COMMON, Most common, 2 / 15 found",
        "EXTREME, Rare, 1 / 4 found",
        "SECRET, 2nd rarest, 1 / 5 found",
        "SHOP OWNER, Rarest of all, 1 / 1 found",
    ]


def test_the_collection_names_only_what_is_held():
    game = visit("Collection")
    assert "Sunny Grin, Common, Owned ×4" in game.texts
    assert game.texts.count("Unknown emoji, —") == 20


def test_the_collection_sums_up_what_is_held():
    game = visit("Collection", best="purple_poop")
    assert (game.stat("Collection"), game.stat("Stash value")) == ("5 / 25", "20285")
    assert game.stat("Best pull") == "Purple Poop · Shop Owner"


def test_the_shop_lists_every_item_though_it_is_not_held():
    game = visit("Shop")
    assert sum(name.startswith("Sell 1 ") for name in game.buttons) == 25
    assert game.buttons["Sell 1 Party Pop"].disabled
    assert "Not owned yet, Secret, sells for 200, Owned ×0" in game.texts


def test_the_shop_pays_by_rarity_for_what_is_held():
    game = visit("Shop", coins=0)
    for name, coins in (("Party Pop", 0), ("Shade Star", 5), ("Coin Goblin", 35), ("Purple Poop", 10_035)):
        scroll_to_and_tap(game, f"Sell 1 {name}")
        assert game.stat("Coins") == str(coins)
    assert game.status == "Sold Purple Poop for 10,000 coins"
    assert game.buttons["Sell 1 Shade Star"].disabled


def test_selling_the_last_secret_asks_first():
    game = visit("Shop")
    for answer, coins in (("Cancel", "100"), ("Sell it", "300")):
        scroll_to_and_tap(game, "Sell 1 Sky Tram")
        assert game.dialog == "Sell the last one?"
        game.tap(answer)
        assert (game.dialog, game.stat("Coins")) == ("Shop", coins)


def test_steady_taps_on_sell_1_never_sell_the_last_secret():
    game = visit("Shop", inventory={"melty_smile": 2})
    scroll_to(game, "Sell 1 Melty Smile")
    # This brings the button to where a question's right-hand answer opens.
    game.step(Wheel(190))
    game.wait(0.7, frame=0.1)
    tap_steadily(game, game.centre("Sell 1 Melty Smile"), taps=5)
    assert game.storage.data("vault")["inventory"] == {"melty_smile": 1}


def test_no_sell_button_moves_when_something_is_sold():
    game = visit("Shop", inventory=HELD | {"pizza_slice": 2}, orders=UNWANTED)

    def places():
        return {name: button.box for name, button in game.buttons.items()}

    before = places()
    for name in ("Sell 1 Shade Star", "Sell 1 Purple Poop", "Sell duplicates", "Sell 1 Pizza Slice"):
        game.activate(name)
        assert places() == before


@pytest.mark.parametrize("invited", [True, False])
def test_selling_the_last_owner_says_whether_he_can_be_invited_again(invited):
    game = visit("Shop", inventory={"purple_poop": 1}, bought={"purple_poop": 1} if invited else {})
    game.activate("Sell 1 Purple Poop")
    assert any("cannot be invited again" in text for text in game.texts) == invited


def test_sell_duplicates_pays_what_it_shows():
    game = visit("Shop", orders=UNWANTED)
    assert game.stat("Duplicates value") == "10045"
    game.tap("Sell duplicates")
    assert game.buttons["Sell duplicates"].disabled
    game.tap("Close")
    assert (game.stat("Coins"), game.stat("Collection")) == ("10145", "5 / 25")


def test_sell_duplicates_refreshes_the_last_cards():
    game = visit("Shop", recent=[["sunny_grin", "coin_goblin", "shade_star"]], orders=UNWANTED)
    game.tap("Sell duplicates")
    game.tap("Close")
    assert [card.split(", ")[-1] for card in cards(game)] == ["Owned ×1", "Owned ×1", "New find"]


def test_keys_toggle_one_page_at_a_time_with_no_unboxing_behind_it():
    game = play(*COMMONS)
    steps = (
        ("3", "Shop"),
        ("u", "Shop"),
        ("c", "Collection"),
        ("space", "Collection"),
        ("c", None),
        ("3", "Shop"),
        ("4", "Shop"),
        ("3", None),
        ("c", "Collection"),
        ("escape", None),
    )
    for key, dialog in steps:
        game.press(key)
        assert game.dialog == dialog
        assert len(game.arcade.shell.modals) == (1 if dialog else 0)
    assert (game.stat("Coins"), game.stat("Opened")) == ("101", "0")


@pytest.mark.parametrize("page", ["Shop", "Collection"])
def test_a_still_page_presents_nothing(page):
    game = visit(page)
    game.host.presented.clear()
    game.wait(0.3)
    assert not game.host.presented


@pytest.mark.parametrize("page", ["Shop", "Collection"])
def test_the_backdrop_closes_a_page(page):
    game = visit(page)
    game.tap_at(4, 300)
    assert game.dialog is None


def test_a_flick_from_a_sell_button_to_the_backdrop_only_scrolls():
    game = visit("Shop")
    scroll = game.arcade.ui.scroll
    x, y, *_ = game.buttons["Sell 1 Sunny Grin"].box
    game.drag((x + 20, y + 20), (x + 10, y - 20), (x, y - 60), (4, y - 100))
    released_at = scroll.offset
    game.wait(0.3)
    assert scroll.offset > released_at + 100
    assert (game.dialog, game.stat("Coins")) == ("Shop", "100")


def test_the_wheel_scrolls_the_shop_back_from_its_end():
    game = visit("Shop")
    scroll = game.arcade.ui.scroll
    game.press("end")
    game.wait(0.7)
    game.step(Wheel(-120))
    game.wait(0.7)
    assert scroll.offset == pytest.approx(scroll.limit - 120)


def test_the_odds_page_sets_the_players_pulls_beside_the_expected():
    pulls = {"common": 270, "extreme": 25, "secret": 5}
    game = visit("Odds", opened=100, pulls=pulls, recent=[list(COMMONS), ["sky_tram"] * 3])
    assert "Extreme: 5.55% · 1 in 18. You pulled 25; expected 16.7." in game.texts
    assert "Shop Owner: 0.0154% · 1 in 6,481. You pulled 0; expected 0.05." in game.texts
    assert game.texts[-2:] == [
        "Pack 100: Sunny Grin, Cool Cat, Octo Ink",
        "Pack 99: Sky Tram, Sky Tram, Sky Tram",
    ]


def test_a_skin_that_is_too_dear_says_what_is_missing():
    game = visit("Looks", coins=250)
    game.tap("Buy Glacier for 600 coins")
    assert game.status == "Glacier needs 350 more."


def test_a_skin_is_paid_for_once_after_a_question():
    game = visit("Looks", coins=250)
    for name in ("Buy Mint Chip for 200 coins", "Cancel", "Buy Mint Chip for 200 coins"):
        game.tap(name)
    assert (game.dialog, game.storage.data("vault")["coins"]) == ("Buy Mint Chip?", 250)
    for name in ("Buy", "Use Classic", "Use Mint Chip"):
        game.tap(name)
        assert game.stat("Coins") == "50"


def test_a_skin_still_recolours_the_box_after_a_reload():
    game = visit("Looks", skins=["mint"])
    game.tap("Use Mint Chip")
    red, green, _ = game.reopened().pixels()[140:250, 360:430].mean((0, 1))
    assert green > red


def test_the_look_of_the_shop():
    assert_looks_like(visit("Shop", size=(390, 844)), "vault-shop")


def test_a_closed_page_is_freed_without_waiting_for_the_garbage_collector():
    game = visit("Shop")
    page = weakref.ref(game.arcade.shell.modals[0])
    gc.disable()
    try:
        game.press("escape")
        assert page() is None
    finally:
        gc.enable()
