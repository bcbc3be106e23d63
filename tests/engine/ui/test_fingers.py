"""More than one finger, and drags that begin on a control."""

from functools import partial

import pytest

from games.engine.host.events import Pointer
from tests.access.screens import choose
from tests.harness import Play

PHONE = (390, 664)
PUSH = ((300, 600), (300, 560), (300, 500))


def thumb(play, phase, x=2, y=420):
    play.step(Pointer(phase, x, y, touch=True, finger=7))


@pytest.mark.parametrize("drift", [0, 30], ids=["still", "drifting"])
def test_a_resting_thumb_has_no_effect_on_play(drift):
    play = Play("comball", PHONE)
    thumb(play, "down")
    thumb(play, "move", y=420 - drift)
    play.drag(*PUSH)
    assert play.stat("Shots") == "1"
    play.tap("Settings")
    thumb(play, "up", y=420 - drift)
    assert play.dialog == "Settings"


def test_a_thumb_that_lands_during_an_aim_does_not_spoil_it():
    play = Play("comball", PHONE)
    play.drag(*PUSH, release=False)
    thumb(play, "down", *play.centre("Home"))
    thumb(play, "up", *play.centre("Home"))
    thumb(play, "down")
    thumb(play, "cancel")
    play.step(Pointer("up", *PUSH[-1], touch=True))
    assert (play.stat("Shots"), play.host.scene) == ("1", "comball")


def test_a_thumb_that_lands_during_a_tap_does_not_spoil_it():
    play = Play("comball", PHONE)
    play.step(Pointer("down", *play.centre("Settings"), touch=True))
    thumb(play, "down")
    play.step(Pointer("up", *play.centre("Settings"), touch=True))
    assert play.dialog == "Settings"


def test_two_fingers_on_two_buttons_press_only_the_first_to_lift():
    play = Play("vault", PHONE)
    thumb(play, "down", *play.centre("Unbox Pack — 20"))
    play.tap("+1 coin")
    thumb(play, "up", *play.centre("Unbox Pack — 20"))
    assert (play.stat("Coins"), play.stat("Opened")) == ("101", "0")


@pytest.mark.parametrize("size", [PHONE, (390, 844), (844, 390)], ids=str)
def test_sliding_off_any_of_comballs_buttons_does_nothing(size):
    play = Play("comball", size)
    for name in play.buttons.keys() - {"Shoot"}:
        x, y = play.centre(name)
        play.drag((x, y), (x + 5, y - 40), (x + 10, y - 110))
        assert (play.stat("Shots"), play.dialog, play.host.shared) == ("0", None, []), name


@pytest.fixture
def settings():
    play = Play(size=PHONE)
    choose(play, "Settings")
    return play


def on_music_bar(play, share, down=0):
    track = play.arcade.ui.sliders[0].track
    return track.x + track.width * share, track.cy + down


def test_a_tap_on_a_volume_bar_sets_it(settings):
    settings.tap_at(*on_music_bar(settings, 0.2))
    assert settings.stat("Music volume") == "20%"
    assert settings.storage.data("settings")["music"] == 2


def test_a_volume_bar_follows_a_sideways_drag_that_strays_from_it(settings):
    at = partial(on_music_bar, settings)
    settings.drag(at(0.2), at(0.5), at(0.8, 60), release=False)
    assert settings.stat("Music volume") == "80%"
    settings.step(Pointer("up", *at(-0.1, 60), touch=True))
    assert settings.stat("Music volume") == "Off"
    assert settings.arcade.ui.scroll.offset == 0


def test_an_upward_drag_from_a_volume_bar_scrolls_the_list(settings):
    before = settings.stat("Music volume")
    at = partial(on_music_bar, settings)
    settings.drag(at(0.5), at(0.52, -30), at(0.9, -60))
    assert settings.stat("Music volume") == before
    assert settings.arcade.ui.scroll.offset > 40


def test_a_volume_bar_is_found_in_a_scrolled_list(settings):
    before = settings.stat("Music volume")
    ui = settings.arcade.ui
    ui.scroll.offset = 50
    settings.wait(0.1)
    track = ui.sliders[1].track
    settings.tap_at(track.right, track.cy - ui.scroll.shown)
    assert (settings.stat("Music volume"), settings.stat("Effects volume")) == (before, "100%")
