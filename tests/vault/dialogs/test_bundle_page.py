"""Open 5 and Open 10."""

import pytest

from games.engine.host.events import Back
from games.vault.view.messages import KICKED_TITLE, SURPRISE_TITLE
from tests.harness import Play, saved
from tests.vault.setups import (
    ALL_BUT_THE_OWNER,
    COMMONS,
    EVERY_SET,
    UNBOX,
    assert_owner_is_not_given_away,
    play,
    tap_steadily,
    title,
)


@pytest.mark.parametrize(
    ("coins", "offered"), [(99, []), (100, ["Open 5"]), (199, ["Open 5"]), (200, ["Open 5", "Open 10"])]
)
def test_a_bundle_is_enabled_once_it_is_affordable(coins, offered):
    game = play(coins=coins)
    assert [name for name in ("Open 5", "Open 10") if not game.buttons[name].disabled] == offered


def test_a_tap_on_a_bundle_that_is_too_dear_says_why():
    game = play(coins=99)
    game.tap("Open 5")
    assert (game.status, game.stat("Opened")) == ("You need 100 coins. Sell emojis in the shop.", "0")


@pytest.mark.parametrize("coins", [99, 100, 199, 200])
def test_the_key_opens_10_or_says_why_not(coins):
    game = play(*COMMONS * 10, coins=coins)
    game.press("0")
    assert game.stat("Opened") == ("10" if coins == 200 else "0")
    assert ("You need 200 coins" in game.status) == (coins < 200)


def test_open_10_saves_what_ten_single_packs_would_however_many_keys_follow():
    together, singly = (Play("vault", storage=saved(vault={"coins": 400}), seed=5) for _ in range(2))
    for _ in range(10):
        singly.scene.play(singly.scene.vault.unbox())
    together.press("0", "0", "5", "u")
    assert together.storage.data("vault") == singly.storage.data("vault") | {"unseen_packs": 10}


@pytest.mark.parametrize("switches", [{}, {"quick_reveal": True}, {"reduced_motion": True}])
def test_a_hurried_deal_still_ends_with_its_best_cards_in_a_whole_fake_out(switches):
    luck = ("purple_poop", "sky_tram", "purple_poop", "goal_ball", "goal_ball", "wink_link", *COMMONS * 3)
    game = play(*luck, inventory=dict.fromkeys(COMMONS, 1), switches=switches)
    game.tap("Open 5")
    while "kick" not in game.sounds:
        assert_owner_is_not_given_away(game)
        assert game.dialog or game.stat("Collection") == "3 / 25"
        before = game.texts
        game.press("space")
        game.step(seconds=0.1)
    assert sum(text.startswith("Laughing Emoji") for text in before) == 2
    assert title(game) == KICKED_TITLE
    game.wait(2.5, frame=0.1)
    assert (title(game), game.sounds.count("kick")) == (SURPRISE_TITLE, 2)
    dealt = [node.label for node in game.host.nodes if node.role == "text"]
    assert len(dealt) == 15
    assert dealt[-6:] == [
        "Wink Link, Common, New find",
        "Goal Ball, Common, New find",
        "Goal Ball, Common, Owned ×2, Wanted",
        "Sky Tram, Secret, New find",
        "Purple Poop, Shop Owner, New find",
        "Purple Poop, Shop Owner, Owned ×2",
    ]
    game.tap("Done")
    assert (game.dialog, game.stat("Collection"), game.stat("Opened")) == (None, "7 / 25", "5")


def dealing(seconds=0.0, **options):
    """A game whose Open 5 has been dealing its cards for so long."""
    game = play(*COMMONS * 5, **options)
    game.press("5")
    game.wait(0.9 + seconds, frame=0.1)
    assert game.dialog == "5 packs"
    return game


@pytest.mark.parametrize(("taps", "gap"), [(2, 0.3), (3, 1.0)])
def test_more_taps_on_faster_leave_the_cards_in_view(taps, gap):
    game = dealing(1.0)
    tap_steadily(game, game.centre("Faster"), taps, gap)
    assert (game.dialog, title(game)) == ("5 packs", "You unboxed 15 emojis!")


def test_steady_taps_on_the_backdrop_leave_the_cards_in_view():
    game = dealing()
    tap_steadily(game, (3, 3), taps=4)
    assert game.dialog == "5 packs"


def test_a_double_tap_on_close_only_hurries_the_cards():
    game = dealing(1.0)
    tap_steadily(game, game.centre("Close"), taps=2, gap=0.3)
    assert game.dialog == "5 packs"


def test_space_closes_the_page_only_after_a_pause_in_its_drumming():
    game = dealing()
    for _ in range(8):
        game.press("space")
        game.wait(0.2, frame=0.1)
    assert game.dialog == "5 packs"
    game.wait(0.8, frame=0.1)
    game.press("space")
    assert game.dialog is None


def test_a_new_items_first_card_is_dealt_before_its_second():
    game = dealing(2.5)
    dealt = [text for text in game.texts if text.startswith("Cool Cat")]
    assert dealt[:2] == ["Cool Cat, Common, New find", "Cool Cat, Common, Owned ×2"]


def test_back_in_the_middle_of_a_deal_goes_on_to_its_celebration():
    held = {"inventory": ALL_BUT_THE_OWNER, "celebrated": EVERY_SET[:3]}
    game = play("purple_poop", *(COMMONS * 5)[1:], coins=120, **held)
    game.press("5")
    game.wait(1.2, frame=0.1)
    assert game.dialog == "5 packs"
    game.step(Back(0))
    assert (game.stat("Collection"), game.buttons[UNBOX].disabled) == ("25 / 25", False)
    assert "Shop Owner complete!" in game.status
