"""The loop with the real games in it: time, interruptions and other windows."""

import gc
import weakref

import pygame
import pytest

from games.engine.host.events import Activate, Back, Focus, Route, Visibility
from games.engine.host.protocol import Viewport
from tests.comball.setups import stored_round
from tests.engine.save.sections import SAMPLE
from tests.harness import MemoryStorage, Play, saved

MOVES = {"roulette": "Open Left", "vault": "Unbox Pack — 20", "comball": "Shoot"}
SMALL = (320, 568)
every_game = pytest.mark.parametrize("game", MOVES)


def figures(play):
    return {node.label: node.value for node in play.host.nodes if node.role == "figure"}


def finish(play, frame=0.1):
    """Runs until Comball's balls have stopped."""
    for _ in range(round(6 / frame)):
        play.step(seconds=frame)
        if not play.buttons["Shoot"].disabled:
            return
    pytest.fail("the shot never ended")


def test_a_game_waits_behind_a_spinner_for_its_files():
    play = Play()
    play.host.missing = {"vault"}
    play.step(Route("vault"))
    play.wait(0.5)
    assert (play.host.scene, play.host.awaited) == ("hub", "vault")

    play.host.missing = {"comball", "music"}
    play.wait(0.5)
    assert (play.host.scene, play.host.awaited) == ("vault", None)


def test_a_game_opens_without_its_music_which_starts_when_it_comes():
    play, tracks = Play(), []
    play.arcade.shell.audio.set_music = tracks.append
    play.host.missing = {"music"}
    play.step(Route("comball"))
    play.wait(1)
    assert (play.host.scene, any(tracks)) == ("comball", False)

    play.host.missing = set()
    play.wait(1)
    assert tracks[-1] == "lounge"


def test_a_frame_of_a_minute_is_one_short_step():
    play = Play("comball", SMALL, storage=saved(**SAMPLE))
    play.tap("Shoot")
    in_flight = dict(play.storage)
    play.step(seconds=60)
    assert play.storage == in_flight and play.buttons["Shoot"].disabled


def test_a_hidden_game_saves_its_shot_and_then_stands_still():
    play = Play("comball", SMALL, storage=saved(**SAMPLE))
    play.tap("Shoot")
    play.step(Visibility(visible=False), Activate("ask_to_restart"))
    at_rest = dict(play.storage)
    play.wait(60, frame=0.1)
    assert play.storage == at_rest

    play.step(Visibility(visible=True), seconds=60)
    assert play.dialog is None
    assert not {"lost", "shot"} & stored_round(play.storage.data("comball"), "endless").keys()


def test_the_same_shot_ends_the_same_at_30_60_and_120_hz():
    def outcome(rate):
        play = Play("comball", SMALL, storage=saved(**SAMPLE))
        play.tap("Shoot")
        finish(play, 1 / rate)
        return play.storage.data("comball")

    assert outcome(30) == outcome(60) == outcome(120) != SAMPLE["comball"]


@every_game
def test_closing_at_once_does_not_undo_a_move(game):
    play = Play(game, SMALL, storage=saved(**SAMPLE))
    play.tap(MOVES[game])
    reopened = Play(game, SMALL, seed=2, storage=MemoryStorage(play.storage))
    for copy in (play, reopened):
        copy.wait(5, frame=0.1)

    assert figures(reopened) == figures(play)
    assert play.storage.data(game) != SAMPLE[game]


@every_game
def test_a_game_plays_with_no_sound_device(game, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    play = Play(game, SMALL)
    del play.arcade.shell.audio.play  # the harness's recorder
    play.tap(MOVES[game])
    play.wait(2, frame=0.1)

    assert not play.arcade.shell.audio.available
    assert play.storage.data(game)


def test_a_tap_that_arrives_with_a_resize_is_not_lost():
    play = Play("vault", SMALL)
    play.host.viewport = Viewport(568, 320)
    play.step(Activate(play.buttons["+1 coin"].key))
    play.step()

    assert play.stat("Coins") == "101"


@every_game
def test_a_frame_with_little_or_no_room_does_no_harm(game):
    play = Play(game, SMALL, storage=saved(**SAMPLE))
    before = figures(play)
    for size in ((0, 0), (300, 150), (40, 40), (60, 900), (900, 60)):
        play.resize(size)
    play.press("escape")
    play.step(Route(game))
    play.resize(SMALL)
    play.wait(0.4, frame=0.1)

    assert figures(play) == before


def test_a_move_in_a_window_that_is_behind_only_brings_it_up_to_date():
    first = Play("vault", SMALL)
    second = first.reopened(size=SMALL)
    first.tap("+1 coin")
    second.tap("Unbox Pack — 20")
    assert (second.stat("Coins"), second.stat("Opened")) == ("101", "0")
    assert "another window" in second.status

    second.tap("+1 coin")
    first.wait(0.6)
    assert first.stat("Coins") == "102"


def test_a_shot_that_ends_after_another_window_has_played_on_is_not_saved_over_it():
    first = Play("comball", SMALL)
    first.tap("Shoot")
    second = first.reopened(size=SMALL)
    finish(second)
    second.tap("Shoot")
    finish(second)
    ahead = dict(first.storage)

    first.scene.update(5)
    first.wait(0.6)
    assert (first.storage, first.stat("Shots")) == (ahead, "2")


def test_settings_changed_in_two_windows_are_both_kept():
    first = Play()
    second = first.reopened()
    for play, change in ((first, "Music down"), (second, "Effects up")):
        play.tap("Settings")
        play.wait(0.2)
        play.tap(change)

    assert first.storage.data("settings") == {"music": 5, "effects": 9, "quality": "auto", "switches": {}}


def test_the_hub_follows_another_windows_progress():
    hub = Play()
    hub.storage.update(saved(comball={"best": 4321}))
    hub.wait(0.6)

    assert "Best score 4,321" in hub.texts


def test_a_link_to_no_game_opens_the_hub_and_says_so():
    play = Play("combal")
    assert play.host.scene == "hub" and "names no game" in play.status


def test_back_closes_the_top_dialog_and_the_host_hears_how_many_are_open():
    play = Play("vault", SMALL)
    for name in ("Settings", "Reset"):
        play.step(Activate(play.key(name)))
    assert play.host.modals == 2
    play.step(Back(1))
    assert (play.host.scene, play.host.modals, play.dialog) == ("vault", 1, "Settings")


def test_input_between_frames_acts_at_once_but_never_twice_on_one_picture():
    play = Play("comball", SMALL)
    play.step(Activate(play.buttons["Modes"].key))
    play.host.events += [
        Focus("share_table"),
        Activate("share_table"),
        Activate("share_table"),
    ]
    for _ in range(2):
        play.arcade.answer()
        assert len(play.host.shared) == 1


@pytest.mark.parametrize(("size", "ratio"), [((2560, 1440), 2), ((7680, 4320), 1), ((16000, 700), 1)])
def test_the_canvas_stops_growing_at_2560_by_1440_and_taps_still_land(size, ratio):
    play = Play(size=size, ratio=ratio)
    width, height = play.arcade.ui.screen.surface.size
    assert width * height == pytest.approx(2560 * 1440, rel=0.002)
    assert width / height == pytest.approx(size[0] / size[1], rel=0.002)
    play.tap("Settings")
    assert play.dialog == "Settings"


def test_a_scene_that_was_rotated_is_freed_though_the_first_screen_is_frozen():
    play = Play(storage=saved(roulette={"run": {"roles": ["ally", "rare", "faint"], "squad": ["hootle"]}}))
    gc.freeze()  # as the page does while the hub is showing
    try:
        play.step(Route("roulette", ""))
        play.wait(0.5)
        play.tap("Open Middle")
        play.wait(1.5)
        play.scene.game.run.roles.sort(key=lambda role: role != "faint")
        play.tap("Open Left")
        play.resize((844, 390))
        scene = weakref.ref(play.scene)
        play.press("escape")
        play.wait(0.5)
        play.resize((390, 844))
        assert play.host.scene == "hub" and scene() is None
    finally:
        gc.unfreeze()
