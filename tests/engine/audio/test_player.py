"""Sound waits for the player, follows the settings and never stops a game."""

import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from games.engine.audio import player
from games.engine.audio.music import MUSIC_CHANNELS
from games.engine.audio.player import Audio
from games.engine.save.settings import Settings


@pytest.fixture(autouse=True)
def fresh_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def playing():
    return pygame.mixer.get_busy(), pygame.mixer.music.get_busy()


def run(audio, seconds=2.0, tension=0.0, **options):
    for _ in range(round(seconds * 20)):
        audio.update(0.05, tension, **options)


def layers():
    sounds = (pygame.mixer.Channel(index).get_sound() for index in range(MUSIC_CHANNELS))
    return [round(sound.get_volume(), 1) for sound in sounds if sound]


def started(settings, tune="lounge"):
    audio = Audio(settings)
    audio.unlock()
    audio.set_music(tune)
    run(audio)
    audio.play("fanfare")
    return audio


def test_sound_waits_for_the_first_input():
    audio = Audio(Settings())
    audio.set_music("lounge")
    audio.play("fanfare")
    run(audio)
    assert playing() == (False, False)

    audio.unlock()
    run(audio)
    assert playing() == (False, True)


def test_mute_silences_both_until_it_is_switched_off():
    settings = Settings(switches={"mute": True})
    audio = started(settings)
    assert playing() == (False, False)

    settings.switches["mute"] = False
    run(audio)
    audio.play("fanfare")
    assert playing() == (True, True)


def test_each_volume_can_be_off_by_itself():
    settings = Settings(effects=0)
    audio = started(settings)
    assert playing() == (False, True)

    settings.music = 0
    settings.effects = 5
    run(audio)
    audio.play("fanfare")
    assert playing() == (True, False)


def test_a_pause_silences_everything_until_it_ends():
    audio = started(Settings())
    audio.set_paused(paused=True)
    assert playing() == (False, False)

    audio.set_paused(paused=False)
    assert playing() == (False, True)


def test_music_that_changes_during_a_pause_waits_for_its_end():
    audio = Audio(Settings())
    audio.unlock()
    audio.set_paused(paused=True)
    audio.set_music("lounge")
    run(audio)
    assert playing() == (False, False)

    audio.set_paused(paused=False)
    run(audio)
    assert playing() == (False, True)


def test_one_tune_fades_out_before_the_next_fades_in():
    audio = started(Settings(music=10))
    volumes = []
    audio.set_music("dream")
    for _ in range(120):
        audio.update(1 / 60)
        volumes.append(pygame.mixer.music.get_volume())
    silent = volumes.index(0)
    assert volumes[:silent] == sorted(volumes[:silent], reverse=True)
    assert volumes[silent:] == sorted(volumes[silent:]) and volumes[-1] == 1
    assert max(abs(one - other) for one, other in pairwise([1, *volumes])) < 0.07
    assert not audio.fading


def test_a_tune_fades_out_before_it_stops():
    audio = started(Settings(music=10))
    audio.set_music(None)
    run(audio, 0.3)
    assert audio.fading and playing()[1]
    run(audio, 0.5)
    assert not (audio.fading or playing()[1])


def test_layers_are_decoded_only_between_moves():
    audio = Audio(Settings())
    audio.unlock()
    audio.set_music("suspense")
    run(audio, idle=False)
    assert layers() == []


def test_layers_follow_the_tension_until_the_tune_ends():
    audio = Audio(Settings(music=10, effects=10))
    audio.unlock()
    audio.set_music("suspense")
    for tension, heard in ((0, [1, 0, 0, 0]), (0.5, [1, 1, 0.5, 0]), (1, [1, 1, 1, 1]), (0, [1, 0, 0, 0])):
        run(audio, tension=tension)
        for _ in range(12):
            audio.play("fanfare", 0.3)  # more than there are channels
        assert layers() == heard

    audio.set_paused(paused=True)
    audio.set_paused(paused=False)
    assert layers() == [1, 0, 0, 0]
    audio.set_music(None)
    run(audio)
    assert layers() == []


@pytest.mark.parametrize("tune", ["lounge", "suspense"])
def test_a_damaged_or_missing_file_is_silence(tmp_path, monkeypatch, tune):
    (tmp_path / "music").mkdir()
    (tmp_path / "music/suspense_1.ogg").write_bytes(b"not a sound")
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds/fanfare.ogg").write_bytes(b"not a sound")
    monkeypatch.setattr(player, "ASSETS", tmp_path)
    audio = started(Settings(), tune)

    assert playing() == (False, False) and not audio.fading


def test_without_a_device_every_call_is_harmless(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    audio = started(Settings())
    audio.set_paused(paused=True)

    assert not audio.available


# The mixer's thread waits for the interpreter as each sound ends; the long switch interval keeps it waiting.
KEEP_THE_MIXER_WAITING = """
import sys, time
from games.engine.audio.player import Audio
from games.engine.save.settings import Settings

audio = Audio(Settings())
audio.unlock()
audio.set_music(sys.argv[1])
for _ in range(6):
    audio.update(0.05)
sys.setswitchinterval(5)
pause, resume = lambda: audio.set_paused(paused=True), lambda: audio.set_paused(paused=False)
for call in (resume, pause, lambda: audio.play("tap", 0.5), lambda: audio.update(0.05, 1)):
    audio.set_paused(paused=False)
    audio.play("tap")
    until = time.monotonic() + 0.3
    while time.monotonic() < until:
        pass
    call()
"""


@pytest.mark.parametrize("tune", ["lounge", "suspense"])
def test_a_sound_that_ends_during_a_call_does_not_freeze_the_game(tune):
    command = [sys.executable, "-c", KEEP_THE_MIXER_WAITING, tune]

    assert subprocess.run(command, cwd=Path(__file__).parents[3], timeout=60).returncode == 0
