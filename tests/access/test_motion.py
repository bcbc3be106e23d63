"""Reduced motion, and flashing as measured on rendered frames."""

import sys

import numpy as np
import pygame
import pytest

from games.engine.host.desktop_motion import system_prefers_reduced_motion
from games.engine.host.events import Key
from tests.access.lettering import Lettering, luminance
from tests.access.screens import choose, enter, settle
from tests.comball.setups import game_with
from tests.engine.save.sections import SAMPLE
from tests.harness import Play
from tests.vault.setups import UNBOX, Rigged

PHONE = (390, 664)
RATE = 30
_SAMPLING = 3
# WCAG counts a flash from a quarter of any 341 × 256 px. Here the whole screen's pixels are added up, and
# those that particles merely cross count too.
SMALL_AREA = 341 * 256 / 4
CHAIN = game_with((1, 180, 250), (2, 180, 310), (3, 180, 375), (4, 180, 450)).state.to_data()


def calm(scene, **sections):
    play = Play(size=PHONE)
    play.host.prefers_reduced_motion = True
    enter(play, scene, **sections)
    settle(play, 1)
    return play


def moved(play, seconds):
    before = play.pixels()
    settle(play, seconds)
    return int((play.pixels() != before).any(2).sum())


@pytest.mark.parametrize("scene", ["roulette", "vault", "comball"])
def test_the_systems_preference_stills_a_game_until_the_player_overrules_it(scene):
    play = calm(scene, roulette=SAMPLE["roulette"])
    assert moved(play, 0.3) == 0

    for name in ("Settings", "Reduced motion", "Close"):
        choose(play, name, 0.1)
    assert moved(play, 0.3) > 100


@pytest.mark.parametrize(("key", "word"), [("1", "RARE +"), ("2", "ALLY +"), ("3", "FAINT")])
def test_a_calm_pick_is_a_still_picture_that_names_all_three_roles(key, word, monkeypatch):
    lettering = Lettering(monkeypatch)
    play = calm("roulette", roulette=SAMPLE["roulette"])
    settle(play, 4)  # the opened capsule is baked a slice a frame
    play.press(key)
    sizes = {reading.text: reading.size for reading in lettering.read(play)}

    assert max(("RARE +", "ALLY +", "FAINT"), key=sizes.__getitem__) == word
    assert moved(play, 0.9) == 0


def test_a_calm_pack_can_be_read(monkeypatch):
    lettering = Lettering(monkeypatch)
    play = calm("vault")
    play.scene.random.random = Rigged("cool_cat", "octo_ink", "dragon_snout").random
    choose(play, UNBOX, 1.3)
    del play.scene.random.random
    assert {"Cool Cat", "Octo Ink", "Dragon Snout"} <= {reading.text for reading in lettering.read(play)}


def test_a_calm_merge_can_be_read(monkeypatch):
    lettering = Lettering(monkeypatch)
    play = calm("comball", comball={"has_shot": True, "games": {"endless": CHAIN}})
    choose(play, "Shoot", 0.5)
    assert "+4" in {reading.text for reading in lettering.read(play)}


@pytest.mark.skipif(sys.platform != "linux", reason="asks GNOME's settings")
def test_the_desktop_asks_the_system(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not system_prefers_reduced_motion()
    for animations, reduced in (("true", False), ("false", True)):
        (tmp_path / "gsettings").write_text(f"#!/bin/sh\necho {animations}\n")
        (tmp_path / "gsettings").chmod(0o755)
        assert system_prefers_reduced_motion() is reduced


def flashing_area(frames):
    """The most px² that flash over three times in a second: WCAG's general flashes, or its red ones."""
    frames = np.array(frames)
    linear_red = luminance(frames[..., :1] * (1, 1, 1))
    linear_rest = luminance(frames[..., 1:2] * (1, 1, 1)) + luminance(frames[..., 2:] * (1, 1, 1))
    redness = np.where(linear_red >= 4 * linear_rest, (linear_red - linear_rest) * 320, 0)
    return max(_reversing_area(np.minimum(luminance(frames), 0.9), 0.1), _reversing_area(redness, 20))


def _reversing_area(levels, step):
    low = high = levels[0]
    direction = np.zeros(low.shape)
    turns = []
    for level in levels:
        low, high = np.minimum(low, level), np.maximum(high, level)
        rose = (direction <= 0) & (level - low >= step)
        fell = (direction >= 0) & (high - level >= step)
        turned = rose | fell
        direction = np.where(rose, 1, np.where(fell, -1, direction))
        low, high = np.where(turned, level, low), np.where(turned, level, high)
        turns.append(turned)
    so_far = np.cumsum(turns, 0)
    return int((so_far[RATE:] - so_far[:-RATE] > 6).sum((1, 2)).max()) * _SAMPLING**2


def film(play, seconds, keys):
    """Presses the keys in turn, five a second."""
    for frame in range(seconds * RATE):
        key = [Key(keys[frame // 6 % len(keys)])] if frame % 6 == 0 else []
        play.step(*key, seconds=1 / RATE)
        yield pygame.surfarray.array3d(play.arcade.ui.screen.surface)[::_SAMPLING, ::_SAMPLING]


BUSIEST = {
    "picks": ("roulette", ["space", "space", "space", "c", "r"], {}),
    "picks cut short": ("roulette", ["space", "r"], {}),
    "rare packs": ("vault", ["space"], {}),
    "quick packs": ("vault", ["space"], {"quick_reveal": True}),
    "chains": ("comball", ["space"], {}),
}


@pytest.mark.parametrize("moment", BUSIEST)
@pytest.mark.slow
def test_nothing_flashes_more_than_three_times_a_second(moment):
    scene, keys, switches = BUSIEST[moment]
    play = Play(size=PHONE)
    table = {"has_shot": True, "games": {"endless": CHAIN}}
    enter(play, scene, vault={"coins": 999}, comball=table, settings={"switches": switches})
    if scene == "vault":
        play.scene.random.random = Rigged(*["orbit_hero", "purple_poop", "dragon_snout"] * 20).random
    before = dict(play.storage)
    area = flashing_area(list(film(play, 5, keys)))

    assert play.storage != before
    assert area < SMALL_AREA


@pytest.mark.parametrize("color", [(255, 255, 255), (130, 0, 0)], ids=["white", "red"])
def test_the_measure_tells_five_flashes_a_second_from_three(color):
    def strobe(period):
        return [np.full((60, 60, 3), color) * (frame // period % 2) for frame in range(2 * RATE)]

    assert flashing_area(strobe(3)) > SMALL_AREA
    assert flashing_area(strobe(5)) == 0
