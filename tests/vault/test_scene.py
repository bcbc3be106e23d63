import pytest

from games.vault.view.layout import arrange
from games.vault.view.messages import KICKED_TITLE, SURPRISE_TITLE
from tests.harness import SIZES, Play, assert_controls_fit, assert_looks_like
from tests.vault.setups import (
    COMMONS,
    ONE_OF_EACH,
    UNBOX,
    assert_owner_is_not_given_away,
    cards,
    figures,
    play,
    tap_steadily,
    title,
)

DECOY = "Laughing Emoji, Common, Looks like an easy common..."
MYSTERY = "Mystery Pack, 3 emojis inside."
SHOWY = ("rocket_zip", "dragon_snout", "melty_smile")
REVEALED = [
    "Rocket Zip, Common, Owned ×3",
    "Dragon Snout, Extreme, New find",
    "Melty Smile, Secret, New find",
]


def unboxed(seconds):
    """A game in which the SHOWY pack was opened so long ago."""
    game = play(*SHOWY, inventory={"rocket_zip": 2})
    game.tap(UNBOX)
    game.wait(seconds)
    return game


def test_a_new_player_sees_three_mystery_cards():
    assert cards(play()) == [MYSTERY] * 3


def test_a_pack_is_saved_before_it_is_shown():
    game = unboxed(0)
    assert game.storage.data("vault")["recent"] == [list(SHOWY)]
    assert figures(game) == ["80", "1 / 25", "1"]


def test_a_pack_is_revealed_card_by_card():
    game = unboxed(0.6)
    assert cards(game) == [REVEALED[0], MYSTERY, MYSTERY]
    game.wait(0.55)
    assert cards(game) == REVEALED
    assert all(card in game.status for card in REVEALED)


def test_a_screen_reader_hears_a_rare_find_named_once():
    game = unboxed(1.5)
    assert game.arcade.shell.toasts.current.text == "Secret pull! Melty Smile"
    assert "Secret pull!" in game.host.messages
    assert game.status.count("Melty Smile") == 1


def test_a_rarer_card_makes_more_of_a_stir():
    game = unboxed(1.15)
    assert game.sounds == ["unbox", "rare", "common", "extreme", "secret", "medal"]
    common, extreme, secret = map(sum, game.host.vibrations)
    assert common < extreme < secret


def test_a_pack_that_was_seen_lies_face_up_after_a_reload():
    game = unboxed(1.15)
    again = game.reopened()
    assert (cards(again), figures(again), again.status) == (REVEALED, ["80", "3 / 25", "1"], "")
    assert "Collection 3 / 25" in game.reopened("hub").texts


@pytest.mark.parametrize(("quick", "seconds"), [(False, 1.1), (True, 0.45)])
def test_input_is_ignored_until_the_pack_is_open(quick, seconds):
    game = play(*COMMONS * 2, switches={"quick_reveal": quick})
    game.press("space", "u", "3", "4")
    game.wait(seconds - 0.25)
    assert game.buttons[UNBOX].disabled
    game.wait(0.15)
    assert not game.buttons[UNBOX].disabled
    assert (game.stat("Coins"), game.dialog) == ("80", None)


def test_each_key_unboxes_as_does_the_box_itself():
    game = play(*COMMONS * 4, switches={"quick_reveal": True})
    for key in ("space", "u", "enter"):
        game.press(key)
        game.wait(0.5)
    game.tap_at(195, 270)
    assert figures(game) == ["20", "3 / 25", "4"]


@pytest.mark.parametrize(
    ("pack", "toast"),
    [
        (("cool_cat",) * 3, "Duplicates! Sell them in the shop."),
        (("cool_cat", "octo_ink", "cool_cat"), "New emoji! Octo Ink"),
        (COMMONS, "2 new emojis!"),
        (("octo_ink", "coin_goblin", "cool_cat"), "Extreme pull! Coin Goblin"),
        (("sky_tram", "you_got_it", "octo_ink"), "Secret pull! Sky Tram"),
    ],
)
def test_one_toast_tells_the_best_of_a_pack(pack, toast):
    game = play(*pack, inventory={"cool_cat": 1, "coin_goblin": 1})
    game.press("u")
    game.wait(1.2, frame=0.1)
    assert game.arcade.shell.toasts.current.text == toast


def test_a_broke_player_is_told_why_no_pack_opens():
    game = play(coins=18, inventory={"cool_cat": 2})
    assert game.buttons[UNBOX].disabled
    game.tap(UNBOX)
    assert game.status == "You need 20 coins. Sell emojis in the shop."


def test_the_bonus_coin_gets_a_broke_player_going_again():
    game = play(coins=18, inventory={"cool_cat": 2})
    game.tap("+1 coin")
    assert (game.stat("Coins"), game.status) == ("19", "+1 coin")
    game.press("4")
    assert figures(game) == ["20", "1 / 25", "0"]
    assert not game.buttons[UNBOX].disabled


def test_steady_taps_on_the_bonus_coin_open_no_pack_at_100_coins():
    game = play(coins=96)
    x, y, width, height = game.buttons["+1 coin"].box
    tap_steadily(game, (x + width - 4, y + height / 2), taps=6)
    assert figures(game) == ["102", "0 / 25", "0"]


def test_a_double_tap_on_the_house_opens_no_pack():
    game = play(*COMMONS, coins=0)
    tap_steadily(game, game.centre("On the house"), taps=2, gap=0.15)
    assert figures(game) == ["20", "0 / 25", "0"]


@pytest.mark.parametrize("size", [(320, 568), (844, 390)], ids=str)
def test_the_buttons_keep_their_places_whatever_the_coins(size):
    game = play(size=size, coins=19)
    places = {}
    for coins in (19, 20, 100, 200):
        game.scene.state.coins = coins - 1
        game.activate("+1 coin")
        for name, button in game.buttons.items():
            assert places.setdefault(name, button.box) == button.box, name
    assert {UNBOX, "+1 coin", "On the house", "Open 5", "Open 10"} <= set(places)


def test_the_house_does_not_pay_a_player_with_a_duplicate_to_sell():
    game = play(*COMMONS, coins=3, inventory={"cool_cat": 2, "pizza_slice": 2})
    game.press("h")
    assert ("On the house" in game.buttons, game.stat("Coins")) == (False, "3")


def test_the_house_pays_once_when_nothing_is_left_to_sell():
    game = play(*COMMONS, coins=3, inventory={"cool_cat": 2, "pizza_slice": 2})
    game.tap("Shop")
    game.tap("Sell duplicates")
    game.tap("Close")
    game.tap("On the house")
    assert (game.stat("Coins"), game.status) == ("20", "12 coins, on the house!")
    game.press("h")
    assert ("On the house" in game.buttons, game.reopened().stat("Coins")) == (False, "20")


def test_a_pull_that_an_order_lacked_is_tagged_wanted():
    game = play("goal_ball", "goal_ball", "cool_cat", inventory={"pizza_slice": 3, "goal_ball": 1})
    game.press("u")
    game.wait(1.2, frame=0.1)
    assert cards(game)[:2] == ["Goal Ball, Common, Owned ×2, Wanted", "Goal Ball, Common, Owned ×3"]


def test_a_ready_order_is_told_only_once_the_cards_are_up():
    game = play("goal_ball", "goal_ball", "cool_cat", inventory={"pizza_slice": 3, "goal_ball": 1})
    game.press("u")
    game.wait(0.4)
    assert "1 order is ready." not in game.texts
    assert not game.scene.extras(game.arcade.ui)[0].waiting
    game.wait(0.8)
    assert "1 order is ready." in game.texts
    assert "1 order is ready." in game.status
    assert game.scene.extras(game.arcade.ui)[0].waiting == 1


@pytest.mark.parametrize(
    ("slots", "switches"),
    [((0,), {}), ((1,), {"quick_reveal": True}), ((2,), {"reduced_motion": True}), ((0, 2), {})],
)
def test_the_shop_owner_hides_behind_a_laughing_common_until_the_kick(slots, switches):
    game = play(*("purple_poop" if slot in slots else "cool_cat" for slot in range(3)), switches=switches)
    game.press("u")
    titles = []
    while "kick" not in game.sounds:
        assert_owner_is_not_given_away(game)
        assert (game.stat("Collection"), game.status, game.dialog) == ("0 / 25", "", None)
        assert all(pulse == [10] for pulse in game.host.vibrations)
        before = cards(game)
        titles.append(title(game))
        game.scene.do_page("collection")
        game.step(seconds=0.1)
    assert [slot for slot, card in enumerate(before) if card == DECOY] == list(slots)
    assert "SHOP OWNER!!!" in game.status
    assert game.stat("Collection") == "2 / 25"
    while game.buttons[UNBOX].disabled:
        titles.append(title(game))
        game.step(seconds=0.1)
    assert list(dict.fromkeys([*titles, title(game)]))[1:] == [
        "You unboxed 3 emojis!",
        KICKED_TITLE,
        SURPRISE_TITLE,
    ]
    notes = ("New find", "Owned ×2")[: len(slots)]
    assert [cards(game)[slot] for slot in slots] == [f"Purple Poop, Shop Owner, {note}" for note in notes]
    assert game.sounds.count("kick") == game.sounds.count("shop_owner") == len(slots)
    assert "laughing" not in game.storage["vault"]


def test_only_the_decoy_tells_a_fake_out_from_a_common_pack():
    pictures = []
    for middle in ("purple_poop", "wink_link"):
        game = play("cool_cat", middle, "octo_ink")
        game.press("u")
        game.wait(0.45)
        pictures.append(game.pixels())
    assert (pictures[0] == pictures[1]).all()


def test_a_completed_section_is_celebrated_before_the_whole_set():
    held = {name: 1 for name in ONE_OF_EACH if name != "sky_tram"}
    game = play("sky_tram", *COMMONS[:2], inventory=held, celebrated=["common", "extreme", "shop_owner"])
    game.press("u")
    game.wait(3.7, frame=0.1)  # the new Secret has its moment first
    assert "Secret complete! 5 of 5 found." in game.status
    assert not game.buttons[UNBOX].disabled
    game.wait(3, frame=0.1)
    assert "Vault complete! 25 of 25." in game.status
    assert game.sounds.count("fanfare") == 2


@pytest.mark.parametrize("calm", [False, True])
def test_the_box_moves_unless_motion_is_reduced(calm):
    game = play(switches={"reduced_motion": calm})
    game.host.presented.clear()
    game.wait(0.5)
    assert bool(game.host.presented) != calm


def test_a_reveal_survives_a_rotation():
    game = unboxed(0)
    game.resize((844, 390))
    game.step()
    assert cards(game) == [MYSTERY] * 3
    game.wait(1.2, frame=0.1)
    assert cards(game) == REVEALED


def test_a_reveal_waits_under_settings():
    game = unboxed(0)
    game.tap("Settings")
    game.wait(2, frame=0.1)
    game.press("escape")
    assert cards(game) == [MYSTERY] * 3
    game.wait(1.1, frame=0.1)
    assert game.stat("Collection") == "3 / 25"


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_fits_with_huge_figures(size):
    inventory = dict.fromkeys(ONE_OF_EACH, 12_345)
    game = play(size=size, coins=1_000_000, opened=99_999, inventory=inventory, recent=[list(SHOWY)] * 10)
    ui = game.arcade.ui
    assert arrange(ui.safe).stage.height >= 0.3 * ui.view.height
    assert game.stat("Coins") == "1000000"
    assert_controls_fit(game)
    for page in ("Collection", "Shop", "Orders", "Odds", "Looks"):
        game.tap(page)
        assert game.dialog == page
        assert_controls_fit(game)
        game.press("escape")


def test_the_look_of_an_open_pack():
    game = play(*SHOWY, size=(390, 844), coins=160, inventory={"rocket_zip": 2})
    game.press("u")
    game.wait(1.6)
    assert_looks_like(game, "vault-phone")


def test_the_look_of_the_kick():
    game = play("cool_cat", "sky_tram", "purple_poop", size=(1280, 720))
    game.press("u")
    game.wait(2.3, frame=0.1)
    assert_looks_like(game, "vault-kick")


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1280, 720)], ids=str)
def test_collection_and_shop_are_at_the_top(size):
    play = Play("vault", size)
    top_row = play.centre("Home")[1]

    assert play.centre("Collection")[1] == play.centre("Shop")[1] == top_row
