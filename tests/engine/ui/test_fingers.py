"""More than one finger, and drags that begin on a control."""

import pytest

from games.engine.host.events import Focus, Pointer
from tests.access.screens import choose
from tests.harness import Play

PHONE = (390, 664)
PUSH = ((300, 600), (300, 560), (300, 500))


def thumb(play, phase, x=2, y=420):
    play.step(Pointer(phase, x, y, True, finger=7))


@pytest.mark.parametrize("drift", [0, 30], ids=["still", "drifting"])
def test_a_resting_thumb_blocks_neither_a_tap_nor_a_shot_and_does_nothing_as_it_lifts(drift):
    play = Play("comball", PHONE)
    thumb(play, "down")
    thumb(play, "move", y=420 - drift)
    play.drag(*PUSH)
    assert play.stat("Shots") == "1"
    play.tap("Settings")
    thumb(play, "up", y=420 - drift)
    assert play.dialog == "Settings"


def test_a_thumb_that_lands_or_is_cancelled_during_a_tap_or_an_aim_spoils_neither():
    play = Play("comball", PHONE)
    play.drag(*PUSH, release=False)
    thumb(play, "down", *play.centre("Home"))
    thumb(play, "up", *play.centre("Home"))
    thumb(play, "down")
    thumb(play, "cancel")
    play.step(Pointer("up", *PUSH[-1], True))
    assert (play.stat("Shots"), play.host.scene) == ("1", "comball")

    play.step(Pointer("down", *play.centre("Settings"), True))
    thumb(play, "down")
    play.step(Pointer("up", *play.centre("Settings"), True))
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


def test_a_volume_bar_takes_taps_and_sideways_drags_and_lets_the_list_scroll():
    play = Play(size=PHONE)
    choose(play, "Settings")
    track = play.arcade.ui.sliders[0].track

    def at(share, down=0):
        return track.x + track.width * share, track.cy + down

    play.tap_at(*at(0.2))
    assert (play.stat("Music volume"), play.storage.data("settings")["music"]) == ("20%", 2)
    play.drag(at(0.2), at(0.5), at(0.8, 60), release=False)
    assert play.stat("Music volume") == "80%"
    play.step(Pointer("up", *at(-0.1, 60), True))
    assert (play.stat("Music volume"), play.arcade.ui.scroll.offset) == ("Off", 0)

    play.drag(at(0.5), at(0.52, -30), at(0.9, -60))
    assert play.stat("Music volume") == "Off" and play.arcade.ui.scroll.offset > 40
    play.step(Focus(play.key("Effects up")))
    play.wait(0.1)
    play.tap_at(track.right, play.arcade.ui.sliders[1].track.cy - play.arcade.ui.scroll.shown)
    assert (play.stat("Music volume"), play.stat("Effects volume")) == ("Off", "100%")
