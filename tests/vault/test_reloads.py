"""An opening that a reload interrupts is shown after the reload, and then never again."""

import pytest

from games.vault.view.messages import KICKED_TITLE
from tests.vault.setups import (
    ALL_BUT_THE_OWNER,
    COMMONS,
    EVERY_SET,
    UNBOX,
    assert_owner_is_not_given_away,
    cards,
    figures,
    play,
    title,
    visit,
)

ALL_BUT_ONE = {"inventory": ALL_BUT_THE_OWNER, "celebrated": EVERY_SET[:3]}
WITH_OWNER = ("cool_cat", "purple_poop", "octo_ink")


def wait_for_the_kick(game, found_before):
    """Plays on to the kick of a fake-out, and checks that nothing gives the Owner away before it."""
    for _ in range(80):
        if "kick" in game.sounds:
            break
        assert_owner_is_not_given_away(game)
        assert game.dialog or game.stat("Collection") == found_before
        game.step(seconds=0.1)
    assert title(game) == KICKED_TITLE


def test_a_single_pack_is_revealed_after_a_reload():
    game = play("cool_cat", "sky_tram", "cool_cat")
    game.press("u")
    again = game.reopened()
    assert (title(again), figures(again)) == ("Unboxing...", ["80", "0 / 25", "1"])
    again.wait(1.2, frame=0.1)
    assert cards(again) == [
        "Cool Cat, Common, New find",
        "Sky Tram, Secret, New find",
        "Cool Cat, Common, Owned ×2",
    ]
    assert again.arcade.shell.toasts.current.text == "Secret pull! Sky Tram"


def test_a_fake_out_is_played_after_a_reload_before_its_kick():
    game = play(*WITH_OWNER)
    game.press("u")
    game.wait(1.5, frame=0.1)
    wait_for_the_kick(game.reopened(), found_before="0 / 25")


def test_a_pack_is_revealed_on_coming_back_from_the_hub():
    game = play(*WITH_OWNER)
    game.press("u", "escape")
    game.wait(0.5, frame=0.1)
    game.activate("Continue Emoji Vault")
    game.wait(0.5, frame=0.1)
    wait_for_the_kick(game, found_before="0 / 25")


@pytest.mark.parametrize("seconds", [0.2, 1.5], ids=["in the burst", "in the deal"])
def test_open_10_is_dealt_after_a_reload(seconds):
    game = play(*COMMONS * 4, *WITH_OWNER, *COMMONS * 5, coins=200, switches={"quick_reveal": True})
    game.press("0")
    game.wait(seconds / 2.5, frame=0.1)
    again = game.reopened(size=(390, 664))
    wait_for_the_kick(again, found_before="0 / 25")
    game.wait(4, frame=0.1)
    again.wait(2, frame=0.1)
    assert (again.dialog, again.texts) == ("10 packs", game.texts)


def test_a_bundle_that_was_closed_is_not_dealt_again():
    game = play(*COMMONS * 5, switches={"quick_reveal": True})
    game.press("5")
    game.wait(1.5, frame=0.1)
    game.tap("Done")
    again = game.reopened()
    assert (again.buttons["+1 coin"].disabled, figures(again)) == (False, ["0", "3 / 25", "5"])


def test_the_invitation_is_opened_after_a_reload():
    game = visit("Orders", stamps=50, **ALL_BUT_ONE)
    game.activate("Send the Invitation")
    again = game.reopened()
    assert cards(again)[0] == "Sealed Parcel, Paid for in stamps."
    wait_for_the_kick(again, found_before="24 / 25")
    again.wait(1.8, frame=0.1)
    assert "Shop Owner complete!" in again.status


def test_a_celebration_that_was_still_waiting_comes_after_a_reload():
    game = play(*WITH_OWNER, **ALL_BUT_ONE)
    game.press("u")
    game.wait(4, frame=0.1)
    assert "Shop Owner complete!" in game.status
    again = game.reopened()
    assert "Vault complete!" in again.status
    assert not again.buttons[UNBOX].disabled
    assert again.reopened().status == ""


def test_a_link_to_orders_waits_for_an_unseen_pack():
    game = play(*COMMONS)
    game.press("u")
    again = game.reopened(query="page=orders")
    again.wait(1.5, frame=0.1)
    assert (again.dialog, title(again)) == (None, "You unboxed 3 emojis!")
    again.wait(1.3, frame=0.1)
    assert again.dialog == "Orders"


def test_a_second_window_does_not_interrupt_the_reveal_in_the_first():
    first = play(*COMMONS)
    second = first.reopened()
    scene = first.scene
    first.press("u")
    for _ in range(25):
        first.step(seconds=0.1)
        second.step(seconds=0.1)
    assert first.scene is scene
    assert figures(first) == figures(second) == ["80", "3 / 25", "1"]
