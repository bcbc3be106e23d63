"""The reveal builds, and running out of coins is no chore."""

import pytest

from games.vault.view.layout import arrange
from games.vault.view.reveal import PACK_SCRIPT
from tests.vault.setups import COMMONS, UNBOX, cards, play

MYSTERY = "Mystery Pack, 3 emojis inside."
SPARES = {"cool_cat": 4, "dragon_snout": 2}


def opened(*luck, seconds, **progress):
    game = play(*luck, **progress)
    game.activate(UNBOX)
    game.wait(seconds)
    return game


def stage_pixels(game):
    x, y, width, height = map(round, arrange(game.arcade.ui.safe).stage)
    return game.pixels()[x : x + width, y : y + height]


def share_that_differs(game, other):
    return (abs(stage_pixels(game) - stage_pixels(other)).max(2) > 24).mean()


def test_the_light_and_the_sound_tell_the_best_rarity_before_any_card_turns():
    best = ("ghost_ping", "dragon_snout", "sky_tram")
    common, extreme, secret = games = [opened(*COMMONS[:2], name, seconds=0.5) for name in best]
    assert all(cards(game) == [MYSTERY] * 3 for game in games)
    assert [game.sounds for game in games] == [["unbox"], ["unbox", "ally"], ["unbox", "rare"]]
    for game, other in ((common, extreme), (extreme, secret), (common, secret)):
        assert share_that_differs(game, other) > 0.03


@pytest.mark.parametrize("slot", range(3))
def test_no_emoji_leaves_the_box_before_its_card_turns(slot):
    other_pack = [*COMMONS[:slot], "ghost_ping", *COMMONS[slot + 1 :]]
    just_before = PACK_SCRIPT.turns[slot] - 0.05
    game = opened(*COMMONS, seconds=just_before)
    other = opened(*other_pack, seconds=just_before)
    assert share_that_differs(game, other) == 0
    for each in (game, other):
        each.wait(0.3)
    assert share_that_differs(game, other) > 0


def test_the_shop_owners_box_is_a_commons_until_the_kick():
    game = opened(*COMMONS[:2], "purple_poop", seconds=0.8)
    plain = opened(*COMMONS, seconds=0.8)
    assert (game.pixels() == plain.pixels()).all()
    assert game.sounds == plain.sounds


def test_a_bundles_box_does_not_give_the_shop_owner_away():
    games = [play(*COMMONS * 4, *COMMONS[:2], last) for last in ("purple_poop", "ghost_ping")]
    for game in games:
        game.activate("Open 5")
        game.wait(0.6)
    assert share_that_differs(*games) == 0
    assert games[0].sounds == games[1].sounds


@pytest.mark.parametrize(("name", "words"), [("dragon_snout", "New Extreme!"), ("sky_tram", "New Secret!")])
def test_a_first_rare_emoji_has_a_moment_that_blocks_nothing(name, words):
    game = opened(name, *COMMONS[:2], seconds=1.3)
    assert words in game.status
    assert not game.buttons[UNBOX].disabled


def test_a_second_copy_has_no_moment():
    assert (
        "New Secret!" not in opened("sky_tram", *COMMONS[:2], seconds=1.3, inventory={"sky_tram": 1}).status
    )


def test_a_tap_on_the_stage_skips_the_moment_and_opens_no_pack():
    game = opened("sky_tram", *COMMONS[:2], seconds=1.3)
    stage = arrange(game.arcade.ui.safe).stage
    game.tap_at(stage.cx, stage.cy)
    assert "New Secret!" not in game.status
    assert game.stat("Opened") == "1"


def test_the_next_pack_ends_every_moment():
    game = opened("sky_tram", "dragon_snout", "cool_cat", *COMMONS, seconds=1.3)
    game.press("u")
    game.step()
    assert "New Secret!" not in game.status
    assert "New Extreme!" not in game.status


def test_sell_spares_pays_what_it_shows():
    game = play(coins=5, inventory=SPARES)
    assert "A pack costs 20. Your spares sell for 45." in game.texts
    game.tap("Sell spares")
    assert game.stat("Coins") == "50"
    assert game.scene.state.inventory == dict.fromkeys(SPARES, 1)


def test_sell_spares_is_offered_only_when_coins_run_short():
    assert "Sell spares" not in play(coins=20, inventory=SPARES).buttons


def test_on_the_house_has_the_same_place_when_there_are_no_spares():
    game = play(coins=0, inventory={"cool_cat": 2})
    place = game.buttons["Sell spares"].box
    game.tap("Sell spares")
    assert game.buttons["On the house"].box == place


def test_a_double_tap_on_sell_spares_opens_no_packs():
    game = play(coins=0, inventory={"sky_tram": 2})
    x, y = game.centre("Sell spares")
    game.touch(x - 20, y)
    game.touch(x - 20, y)
    assert (game.stat("Coins"), game.stat("Opened")) == ("200", "0")
