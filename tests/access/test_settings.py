"""The Settings screen."""

import pytest

from games import __version__
from games.shell.lineup import NAMES, games
from tests.access.lettering import Lettering
from tests.access.screens import choose
from tests.harness import MemoryHost, Play, saved

SMALL = (320, 568)


def settings(scene="hub", **options):
    play = Play(scene, SMALL, **options)
    choose(play, "Settings")
    return play


def switched_on(play):
    return {name for name, node in play.buttons.items() if node.value == "true"}


@pytest.mark.parametrize("scene", ["hub", *NAMES])
def test_every_scene_opens_the_same_settings(scene):
    play = settings(scene)
    assert list(play.buttons) == [
        *("Close", "Language", "Music down", "Music up", "Effects down", "Effects up", "Mute", "Vibration"),
        *(
            "Reduced motion",
            "Fullscreen",
            "Auto quality",
            "Full quality",
            "Light quality",
            "Single-key shortcuts",
        ),
        *(option.label for game in games() for option in game.options),
        *("Export", "Import", "Reset"),
    ]
    assert {"Capsule tells", "Quick reveal"} <= play.buttons.keys()
    assert f"Pocket Arcade {__version__}" in play.texts[-1] and "Open Font License" in play.texts[-1]


def test_a_new_player_has_the_usual_choices():
    assert switched_on(settings()) == {"Vibration", "Auto quality", "Single-key shortcuts"}


def with_every_choice_changed():
    play = settings(ratio=2)
    for name in ("Vibration", "Reduced motion", "Light quality", "Single-key shortcuts", "Music up"):
        choose(play, name)
    return play


def test_choices_take_effect():
    play = with_every_choice_changed()
    assert (play.status, play.arcade.ui.scale, play.arcade.ui.calm) == ("Music 70%", 1, True)


def test_choices_are_remembered():
    again = settings("vault", storage=with_every_choice_changed().storage)
    assert (switched_on(again), again.stat("Music volume")) == ({"Reduced motion", "Light quality"}, "70%")


@pytest.mark.parametrize(("name", "level"), [("Music up", 10), ("Music down", 0)])
def test_a_volume_that_another_window_has_just_turned_to_its_end_goes_no_further(name, level):
    play = Play()
    choose(play, "Settings")
    play.storage.update(saved(settings={"music": level}))
    play.activate(name)
    assert play.storage.data("settings")["music"] == level


def test_fullscreen_shows_the_hosts_state():
    play = settings()
    choose(play, "Fullscreen")
    assert play.host.fullscreen and "Fullscreen" in switched_on(play)
    play.host.fullscreen = False
    play.step()
    assert "Fullscreen" not in switched_on(play)


def test_what_the_device_lacks_is_not_offered(monkeypatch):
    monkeypatch.setattr(MemoryHost, "can_vibrate", False)
    monkeypatch.setattr(MemoryHost, "can_fullscreen", False)
    assert not {"Vibration", "Fullscreen"} & settings().buttons.keys()


def test_tells_are_put_in_words(monkeypatch):
    storage = saved(settings={"switches": {"capsule_tells": True}})
    lettering = Lettering(monkeypatch)
    play = Play("roulette", SMALL, storage=storage)
    tags = [reading.text for reading in lettering.read(play) if reading.text.endswith("?")]
    assert tags == [f"{role.upper()}?" for role in play.scene.game.run.roles]
