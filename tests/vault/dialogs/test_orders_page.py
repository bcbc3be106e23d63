"""Orders, and all that their stamps lead to."""

import pytest

from games.engine.host.events import Route
from games.vault.rules.catalog import COMMON, EXTREME, SECTIONS
from games.vault.view.messages import KICKED_TITLE
from games.vault.view.order_lines import line_for
from tests.access.lettering import Lettering
from tests.engine.save.sections import SAMPLE
from tests.harness import Play, saved
from tests.vault.setups import (
    ALL_BUT_THE_OWNER,
    COMMONS,
    EVERY_SET,
    ONE_OF_EACH,
    ORDERS,
    UNBOX,
    cards,
    play,
    tap_steadily,
    title,
    visit,
)

FIRST_READY = {"pizza_slice": 3, "goal_ball": 2, "ghost_ping": 2}
FINISHED = {"inventory": ONE_OF_EACH | {"cool_cat": 11}, "celebrated": EVERY_SET}


def focus(game, name):
    for _ in game.buttons:
        if game.focused != name:
            game.press("tab")
    assert game.focused == name


def orders_linked_from(scene):
    game = Play(scene, (390, 664))
    game.step(Route("vault", "page=orders"))
    game.wait(0.8, frame=0.1)
    assert game.dialog == "Orders"
    return game


@pytest.mark.parametrize("scene", ["hub", "roulette", "comball"])
def test_orders_has_the_vaults_keys_after_a_link_from(scene):
    game = orders_linked_from(scene)
    for key, dialog in (("space", "Orders"), ("c", "Collection"), ("o", "Orders"), ("o", None)):
        game.press(key)
        assert game.dialog == dialog


def test_a_delivery_earns_no_star_for_today():
    game = visit("Orders", inventory=FIRST_READY)
    game.activate("Deliver order 1")
    assert (game.scene.state.delivered, game.arcade.shell.standing().stars) == (1, 0)


def test_an_order_shows_what_is_held():
    game = visit("Orders", inventory=FIRST_READY)
    disabled = [game.buttons[f"Deliver order {number}"].disabled for number in (1, 2, 3)]
    assert disabled == [False, True, True]
    assert {"Pizza Slice: 2 of 2 spares", "Ghost Ping: 1 of 1 spare", "Coin Goblin: 0 of 1 spare"} <= set(
        game.texts
    )


def test_an_order_that_is_not_ready_says_what_it_lacks():
    game = visit("Orders", inventory=FIRST_READY)
    game.tap("Deliver order 2")
    assert (game.status, game.stat("Coins")) == ("Still to find: Coin Goblin ×2 and Alien Blink ×2", "100")


def test_a_double_tap_delivers_once_though_the_next_order_is_ready_too():
    game = visit("Orders", inventory=dict.fromkeys(ONE_OF_EACH, 9))
    for _ in range(2):
        game.touch(*game.centre("Deliver order 1"))
        game.wait(0.2)
    assert (game.stat("Coins"), game.stat("Stamps")) == ("130", "1")
    game.wait(0.6)
    assert not game.buttons["Deliver order 1"].disabled


def test_the_focus_stays_on_an_order_that_a_key_delivered():
    game = visit("Orders", inventory=FIRST_READY)
    focus(game, "Deliver order 1")
    game.press("enter")
    assert game.status == "Paid 30 coins and 1 stamp"
    game.wait(1, frame=0.1)
    assert game.focused == "Deliver order 1"
    assert game.storage.data("vault")["inventory"] == {"pizza_slice": 1, "goal_ball": 1, "ghost_ping": 2}


def test_a_second_window_is_not_paid_for_the_same_order():
    first = visit("Orders", inventory=FIRST_READY)
    second = first.reopened()
    second.press("o")
    first.activate("Deliver order 1")
    second.activate("Deliver order 1")
    second.wait(0.3)
    assert (second.stat("Coins"), second.storage.data("vault")["stamps"]) == ("130", 1)


def test_the_page_opens_at_an_order_that_is_ready():
    game = visit("Orders", size=(320, 568), inventory={"robot_buddy": 3, "rainbow_arc": 2})
    game.tap("Deliver order 3")
    assert game.stat("Stamps") == "1"


def test_one_swap_is_free_after_ten_packs():
    game = visit("Orders", opened=13)
    game.tap("Swap order 1")
    swapped = game.storage.data("vault")["orders"]
    assert [new == old for new, old in zip(swapped, ORDERS, strict=True)] == [False, True, True]
    game.tap("Swap order 2")
    assert (game.status, game.storage.data("vault")["orders"]) == ("Next free swap in 7 packs.", swapped)


def test_sell_duplicates_keeps_the_spares_marked_wanted():
    game = visit("Shop", inventory=FIRST_READY | {"pizza_slice": 4})
    game.tap("Sell duplicates")
    assert game.stat("Coins") == "105"
    assert "Pizza Slice, Common, sells for 5, Owned ×3, Wanted" in game.texts


def test_sell_duplicates_keeps_the_spares_marked_foil_ready():
    held = ONE_OF_EACH | {"cool_cat": 13, "sky_tram": 4, "octo_ink": 3}
    game = visit("Shop", inventory=held, celebrated=EVERY_SET)
    game.tap("Sell duplicates")
    assert game.storage.data("vault")["inventory"] == ONE_OF_EACH | {"cool_cat": 11, "sky_tram": 4}
    assert "Cool Cat, Common, sells for 5, Owned ×11, Foil ready" in game.texts


def test_one_who_holds_a_pulled_owner_is_offered_foils_in_place_of_the_invitation():
    game = visit("Orders", stamps=50, **FINISHED)
    assert "Send the Invitation" not in game.buttons
    assert "Choose a foil" in game.buttons


def test_a_chosen_secret_has_its_own_reveal():
    game = visit("Orders", stamps=21, inventory={"sky_tram": 1})
    game.tap("Choose a Secret")
    assert sum(name.startswith("Buy") for name in game.buttons) == 4
    game.tap("Buy Orbit Hero for 20 stamps")
    assert (game.dialog, cards(game)[0]) == (None, "Sealed Parcel, Paid for in stamps.")
    assert game.storage.data("vault")["stamps"] == 1
    game.wait(4, frame=0.1)
    assert (title(game), cards(game)[0]) == ("Special delivery!", "Orbit Hero, Secret, New find")


def test_a_chosen_secret_is_no_pull():
    game = visit("Orders", stamps=20)
    game.tap("Choose a Secret")
    game.tap("Buy Orbit Hero for 20 stamps")
    game.wait(1.5, frame=0.1)
    game.tap("Odds")
    assert any(text.endswith("1 emoji with stamps. It is not counted as a pull.") for text in game.texts)
    assert "Secret: 2.16% · 1 in 46. You pulled 0; expected 0.00." in game.texts


def test_the_invitation_plays_the_whole_fake_out_even_with_quick_reveal():
    held = {"inventory": ALL_BUT_THE_OWNER, "celebrated": EVERY_SET[:3]}
    game = visit("Orders", *COMMONS, stamps=50, switches={"quick_reveal": True}, **held)
    game.tap("Send the Invitation")
    seen = []
    while game.buttons[UNBOX].disabled:
        game.step(seconds=0.1)
        seen.append((title(game), cards(game)[0], game.stat("Collection")))
    assert list(dict.fromkeys(seen))[1:] == [
        ("Special delivery!", "Laughing Emoji, Common, Looks like an easy common...", "24 / 25"),
        (KICKED_TITLE, "Purple Poop, Shop Owner, New find", "25 / 25"),
        ("Surprise — the Shop Owner came after all!", "Purple Poop, Shop Owner, New find", "25 / 25"),
    ]
    game.press("u")
    game.wait(0.6)
    assert [card.split(",")[0] for card in cards(game)] == ["Sunny Grin", "Cool Cat", "Octo Ink"]


def test_the_invitation_is_never_called_a_pull():
    game = visit("Orders", stamps=50, inventory=ALL_BUT_THE_OWNER, celebrated=EVERY_SET[:3])
    game.tap("Send the Invitation")
    for _ in range(50):
        game.step(seconds=0.1)
        assert "pull" not in " ".join((*game.texts, game.status))
    assert title(game).startswith("Surprise")


def test_a_released_save_with_24_items_gets_its_orders():
    game = Play("vault", storage=saved(vault=SAMPLE["vault"] | {"inventory": ALL_BUT_THE_OWNER}))
    assert game.stat("Collection") == "24 / 25"
    game.tap("Orders")
    assert sum(name.startswith("Deliver") for name in game.buttons) == 3
    assert (game.stat("Stamps"), "Next: Invitation" in game.texts) == ("0", True)


def test_a_detail_card_gives_an_items_figures():
    game = play(*COMMONS, opened=41, inventory={"octo_ink": 2})
    game.press("u")
    game.wait(1.2, frame=0.1)
    game.press("c")
    assert sum(name.startswith("Look at") for name in game.buttons) == 3
    for name, facts in (
        ("Cool Cat", {"Chance per pull: 6.48% · 1 in 15", "Copies: 1", "First found: Pack 42"}),
        ("Octo Ink", {"Copies: 3", "First found: Not recorded", "Foils open at 25 of 25."}),
    ):
        game.activate(f"Look at {name}")
        assert (game.dialog, list(game.buttons)) == (name, ["Close"])
        assert facts <= set(game.texts)
        game.press("escape")


def test_a_double_tap_presses_one_foil_into_the_collection():
    game = visit("Collection", **FINISHED)
    assert "Cool Cat, Common, Owned ×11, Foil ready" in game.texts
    game.tap("Look at Cool Cat")
    game.wait(0.5)
    place = game.centre("Press 10 spares")
    for _ in range(2):
        game.touch(*place)
    assert (game.dialog, game.status) == ("Cool Cat", "Cool Cat is now a foil!")
    game.press("escape")
    assert (game.stat("Foils"), "Cool Cat, Common, Owned ×1, Foil" in game.texts) == ("1 / 25", True)


def test_steady_taps_on_choose_buy_no_foil():
    game = visit("Orders", stamps=6, bought={"purple_poop": 1}, **FINISHED)
    x, y = game.centre("Choose a foil")
    tap_steadily(game, (x, y + 15), taps=4)
    assert game.storage.data("vault")["stamps"] == 6


def test_a_foils_button_that_opened_under_the_finger_asks_first():
    game = visit("Collection", inventory=dict.fromkeys(ONE_OF_EACH, 11), celebrated=EVERY_SET)
    game.activate("Look at Cool Cat")
    game.wait(0.3, frame=0.1)
    over_the_button = game.centre("Press 10 spares")
    game.press("escape")
    tap_steadily(game, over_the_button, taps=2)
    assert "Cancel" in game.buttons
    assert game.scene.state.foils == []
    game.tap("Press 10 spares")
    assert len(game.storage.data("vault")["foils"]) == 1


def test_a_foil_bought_with_stamps_is_shown_on_its_card():
    game = visit("Orders", stamps=6, bought={"purple_poop": 1}, **FINISHED)
    game.tap("Choose a foil")
    assert game.buttons["Buy a foil Sky Tram for 20 stamps"].disabled
    game.tap("Buy a foil Shade Star for 5 stamps")
    assert (game.dialog, "Common, Foil" in game.texts) == ("Shade Star", True)
    game.press("escape")
    assert (game.dialog, game.stat("Stamps")) == ("Orders", "1")


@pytest.mark.parametrize("calm", [False, True])
def test_a_foils_sheen_moves_unless_motion_is_reduced(calm):
    game = visit("Collection", foils=["sunny_grin"], switches={"reduced_motion": calm}, **FINISHED)
    for _ in ("the Collection", "the detail card"):
        pictures = set()
        for _ in range(33):
            at_rest = game.arcade.shell.modals[-1].at_rest
            game.step(seconds=0.1)
            pictures.add(game.arcade.ui.screen.surface.get_buffer().raw)
        assert at_rest == calm
        assert len(pictures) == 1 if calm else len(pictures) > 6
        if game.dialog == "Collection":
            game.activate("Look at Sunny Grin")
            game.wait(0.5)


@pytest.mark.parametrize("size", [(320, 568), (844, 390)], ids=str)
def test_the_words_of_every_order_fit_its_card(size, monkeypatch):
    lettering = Lettering(monkeypatch)
    game = play(size=size)
    commons = [item.id for item in SECTIONS[COMMON]]
    said = set()
    for lead in (*SECTIONS[COMMON], *SECTIONS[EXTREME]):
        others = [name for name in commons if name != lead.id]
        first = lead.id if lead.rarity is COMMON else others[-1]
        game.scene.state.orders = [[lead.id, first, last] for last in others[:3]]
        said.update(map(line_for, game.scene.state.open_orders))
        game.press("o")
        game.wait(0.4, frame=0.1)
        assert any(reading.text == lead.name for reading in lettering.read(game))
        game.press("o")
    assert (len(said), lettering.faults) == (38, set())
