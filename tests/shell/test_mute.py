"""Mute: the M key everywhere, a button on wide screens, and a switch in Settings."""

import pytest

from games.shell.lineup import NAMES
from tests.access.screens import choose
from tests.harness import Play, saved

WIDE = (844, 390)


def is_muted(play):
    return play.arcade.shell.settings.muted


@pytest.mark.parametrize("scene", ["hub", *NAMES])
def test_a_wide_screen_has_a_button_that_follows_the_key(scene):
    play = Play(scene, size=WIDE)
    assert play.buttons["Mute"].value == "false"
    play.press("m")
    assert play.buttons["Mute"].value == "true"
    play.tap("Mute")
    assert not is_muted(play)


def test_the_key_works_under_a_dialog():
    play = Play(size=WIDE, query="page=today")
    play.press("m")
    assert is_muted(play)
    assert "Sound is off." in play.status


def test_the_key_is_off_with_the_other_shortcuts():
    play = Play(size=WIDE, storage=saved(settings={"switches": {"shortcuts": False}}))
    play.press("m")
    assert not is_muted(play)


def test_a_phone_that_was_muted_sideways_is_unmuted_in_settings():
    play = Play(size=WIDE)
    play.tap("Mute")
    play = play.reopened(size=(320, 568))
    assert is_muted(play)
    assert "Mute" not in play.buttons
    choose(play, "Settings")
    choose(play, "Mute")
    assert not is_muted(play)


def test_turning_a_volume_up_unmutes():
    play = Play(size=WIDE, storage=saved(settings={"switches": {"mute": True}}))
    choose(play, "Settings")
    play.arcade.shell.perform("step_volume:music:1")
    assert is_muted(play) is False
