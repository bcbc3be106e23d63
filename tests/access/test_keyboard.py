"""Playing by keyboard alone, with and without single-key shortcuts."""

from itertools import pairwise

import pygame
import pytest

from games.engine.host.desktop import DesktopHost
from games.shell.arcade import Arcade
from games.shell.lineup import games
from tests.access.screens import choose, settle
from tests.comball.setups import game_with
from tests.harness import MemoryStorage, Play, saved
from tests.vault.setups import UNBOX

SMALL = (320, 568)
NO_SHORTCUTS = {"switches": {"shortcuts": False}}


def tab_to(play, name):
    for _ in play.buttons:
        if play.host.focus != play.buttons[name].key:
            play.press("tab")
    assert play.host.focus == play.buttons[name].key


@pytest.mark.parametrize("scene", ["roulette", "vault", "comball"])
def test_with_shortcuts_off_no_single_key_acts_but_escape_does(scene):
    play = Play(scene, SMALL, storage=saved(settings=NO_SHORTCUTS, roulette={"run": {"pot": 10}}))
    before = dict(play.storage)
    play.press(*"1234cru", "space", "enter")
    assert (play.storage, play.dialog) == (before, None)

    play.press("escape")
    settle(play, 0.5)
    assert play.host.scene == "hub"


def test_with_shortcuts_off_comball_is_played_from_its_launcher():
    table = {"games": {"endless": game_with((1, 180, 300)).state.to_data()}}
    play = Play("comball", SMALL, storage=saved(settings=NO_SHORTCUTS, comball=table))
    tab_to(play, "Shoot")
    play.press("right", "up")
    assert "Aim 1° right" in play.status
    play.press("space")
    settle(play, 3)
    assert (play.stat("Shots"), play.stat("Score"), play.focused) == ("1", "4", "Shoot")


@pytest.mark.parametrize("key", ["enter", "space"])
def test_a_focused_control_takes_a_key_from_its_shortcut(key):
    play = Play("vault", SMALL)
    tab_to(play, "+1 coin")
    play.press(key)
    assert (play.stat("Coins"), play.stat("Opened")) == ("101", "0")
    tab_to(play, UNBOX)
    play.press(key)
    settle(play, 3)
    assert (play.stat("Coins"), play.stat("Opened")) == ("81", "1")


@pytest.mark.parametrize(("scene", "page"), [("hub", "How to play"), ("vault", "Odds"), ("hub", "Settings")])
def test_the_arrows_read_a_page_to_its_end(scene, page):
    play = Play(scene, SMALL, storage=saved(vault={"recent": [["cool_cat"] * 3] * 9}))
    tab_to(play, page)
    play.press("enter")
    scroll = play.arcade.ui.scroll
    assert play.focused == "Close" and scroll.limit > 0
    play.press(*["down"] * 40)
    settle(play, 0.6)
    assert scroll.offset == scroll.limit


@pytest.mark.parametrize(("scene", "page"), [("hub", "How to play"), ("vault", "Odds"), ("hub", "Settings")])
def test_the_focus_returns_from_a_page_to_the_button_that_opened_it(scene, page):
    play = Play(scene, SMALL)
    tab_to(play, page)
    play.press("enter", "down", "down")
    play.press("escape")
    assert play.focused == page


@pytest.mark.parametrize("size", [SMALL, (1280, 720)], ids=str)
def test_the_arrows_visit_each_control_in_line(size):
    play = Play("roulette", size)

    def walk(start, arrow, steps):
        tab_to(play, start)
        for _ in range(steps):
            play.press(arrow)
            yield play.focused

    assert list(walk("Open Left", "right", 2)) == ["Open Middle", "Open Right"]
    assert list(walk("Open Right", "left", 2)) == ["Open Middle", "Open Left"]
    choose(play, "Settings")
    assert list(walk("Effects down", "down", 4)) == ["Mute", "Vibration", "Reduced motion", "Fullscreen"]


def test_a_games_own_key_releases_the_focus_so_that_space_presses_no_button():
    run = {"roles": ["ally", "rare", "faint"], "bank": 70, "pot": 10}
    play = Play("roulette", SMALL, storage=saved(roulette={"run": run}))
    tab_to(play, "New Run")
    play.press("c")
    assert play.host.focus is None
    play.press("space")
    assert play.stat("Trainer Bank") == "80" and "capsule" in play.sounds


@pytest.mark.parametrize("aim", [(), ("left",)], ids=["at once", "after aiming"])
def test_after_a_dialog_space_shoots_in_comball(aim):
    play = Play("comball", SMALL)
    tab_to(play, "Settings")
    play.press("space")
    assert play.dialog == "Settings"
    play.press("escape", "enter")
    assert play.dialog == "Settings"
    play.press("escape", *aim, "space")
    assert (play.dialog, play.stat("Shots")) == (None, "1")


@pytest.mark.parametrize(
    ("scene", "page"),
    [("roulette", "Album"), ("vault", "Collection"), ("hub", "How to play"), ("hub", "Settings")],
)
def test_tab_alone_goes_round_a_whole_page(scene, page):
    play = Play(scene, SMALL)
    offsets = []
    tab_to(play, page)
    play.press("enter")
    scroll = play.arcade.ui.scroll
    while scroll.limit not in offsets or offsets[-1]:
        play.press("tab")
        settle(play, 0.6)
        offsets.append(scroll.offset)
        assert len(offsets) < 30
    assert max(after - before for before, after in pairwise(offsets)) < scroll.window.height


def test_a_toast_does_not_follow_into_a_dialog_or_out_of_it():
    play = Play("vault", SMALL)
    for move in ("Shop", "Close"):
        play.press("4")
        assert "coin" in play.status
        choose(play, move, 0.1)
        assert "coin" not in play.status


def test_a_dialog_does_not_have_an_outcome_announced_again():
    play = Play("roulette", SMALL)
    choose(play, "Open Left", 1.5)
    assert play.status
    play.host.announce = lambda messages: pytest.fail(f"the status changed to {messages}")
    for name in ("Album", "Close"):
        choose(play, name)


@pytest.mark.lineup
def test_real_key_events_lead_from_the_hub_to_fullscreen():
    host = DesktopHost(MemoryStorage(), "hub", (390, 664))
    arcade = Arcade(host)

    def press(code, mod=0):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=code, mod=mod, unicode=""))
        host.run(arcade.frame, 2)
        return arcade.ui.focused

    try:
        host.run(arcade.frame, 2)
        cards = []
        for game in games():
            cards += [f"open:{game.name}", *(f"open:{game.name}:{mode.key}" for mode in game.modes)]
        order = [*cards, "today", "trophies", "buddies", "help", "settings", cards[0]]
        assert [press(pygame.K_TAB) for _ in order] == order
        assert press(pygame.K_TAB, pygame.KMOD_SHIFT) == "settings"
        assert press(pygame.K_RETURN) == "close"
        assert [press(pygame.K_TAB) for _ in range(8)][-1] == "fullscreen"
        press(pygame.K_SPACE)
        assert host.fullscreen and host.window.size == pygame.display.get_desktop_sizes()[0]
        press(pygame.K_SPACE)
        assert host.window.size == (390, 664)
        assert press(pygame.K_ESCAPE) == "settings"
    finally:
        host.window.destroy()
