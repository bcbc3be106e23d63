"""Open 5 and Open 10."""

import pytest

from games.engine.host.events import Back
from games.vault.view.messages import KICKED_TITLE, SURPRISE_TITLE
from tests.harness import Play, saved
from tests.vault.setups import ALL_BUT_THE_OWNER, COMMONS, EVERY_SET, UNBOX, play, title


@pytest.mark.parametrize(
    ("coins", "offered"), [(99, []), (100, ["Open 5"]), (199, ["Open 5"]), (200, ["Open 5", "Open 10"])]
)
def test_they_are_offered_once_affordable_and_their_keys_say_why_not(coins, offered):
    game = play(*COMMONS * 10, coins=coins)
    assert [name for name in game.buttons if name.startswith("Open")] == offered
    game.press("0")
    assert game.stat("Opened") == ("10" if coins == 200 else "0")
    assert ("You need 200 coins" in game.status) == (coins < 200)


def test_open_10_saves_what_ten_single_packs_would_and_is_paid_for_once():
    together, singly = (Play("vault", storage=saved(vault={"coins": 400}), seed=5) for _ in range(2))
    for _ in range(10):
        singly.scene.play(singly.scene.vault.unbox())
    together.press("0", "0", "5", "u")
    assert together.storage.data("vault") == singly.storage.data("vault")


@pytest.mark.parametrize("switches", [{}, {"quick_reveal": True}, {"reduced_motion": True}])
def test_all_the_cards_are_dealt_best_last_and_no_haste_skips_an_owners_fake_out(switches):
    luck = ("purple_poop", "sky_tram", "purple_poop", "goal_ball", "goal_ball", "wink_link", *COMMONS * 3)
    game = play(*luck, inventory=dict.fromkeys(COMMONS, 1), switches=switches)
    game.tap("Open 5")
    while "kick" not in game.sounds:
        told = repr(game.host.nodes) + game.status + " ".join(game.sounds)
        assert not any(clue in told.lower() for clue in ("owner", "poop"))
        assert game.dialog or game.stat("Collection") == "3 / 25"
        before = game.texts
        game.press("space")
        game.step(seconds=0.1)
    assert sum(text.startswith("Laughing Emoji") for text in before) == 2
    assert title(game) == KICKED_TITLE
    game.wait(2.5, frame=0.1)
    assert (title(game), game.sounds.count("kick")) == (SURPRISE_TITLE, 2)
    dealt = [node.label for node in game.host.nodes if node.role == "text"]
    assert len(dealt) == 15 and "Goal Ball, Common, Owned ×2, Wanted" in dealt
    assert dealt[-5:] == [
        "Wink Link, Common, New find",
        "Goal Ball, Common, New find",
        "Sky Tram, Secret, New find",
        "Purple Poop, Shop Owner, New find",
        "Purple Poop, Shop Owner, Owned ×2",
    ]
    game.tap("Done")
    assert (game.dialog, game.stat("Collection"), game.stat("Opened")) == (None, "7 / 25", "5")


def test_back_in_the_middle_loses_nothing_and_a_finished_set_is_still_celebrated():
    held = {"inventory": ALL_BUT_THE_OWNER, "celebrated": EVERY_SET[:3]}
    game = play("purple_poop", *(COMMONS * 5)[1:], coins=120, **held)
    game.press("5")
    game.wait(1.2, frame=0.1)
    assert game.dialog == "5 packs"
    game.step(Back(0))
    assert (game.stat("Collection"), game.buttons[UNBOX].disabled) == ("25 / 25", False)
    assert "Shop Owner complete!" in game.status
