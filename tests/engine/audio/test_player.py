"""Sound waits for the player, follows the settings and never stops a game."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from games.engine.audio import player
from games.engine.audio.player import Audio
from games.engine.save.settings import Settings


@pytest.fixture(autouse=True)
def fresh_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def playing():
    return pygame.mixer.get_busy(), pygame.mixer.music.get_busy()


def started(settings):
    audio = Audio(settings)
    audio.unlock()
    audio.set_music("lounge")
    audio.play("fanfare")
    return audio


def test_nothing_plays_before_the_first_input_and_the_music_then_starts():
    audio = Audio(Settings())
    audio.set_music("lounge")
    audio.play("fanfare")
    assert playing() == (False, False)

    audio.unlock()
    assert playing() == (False, True)


def test_each_volume_can_be_off_by_itself():
    settings = Settings(effects=0)
    audio = started(settings)
    assert playing() == (False, True)

    settings.music, settings.effects = 0, 5
    audio.refresh_music()
    audio.play("fanfare")
    assert playing() == (True, False)


def test_a_pause_silences_everything_and_the_music_comes_back():
    audio = started(Settings())
    audio.set_paused(True)
    assert playing() == (False, False)

    audio.set_paused(False)
    assert playing() == (False, True)


def test_music_that_changes_during_a_pause_waits_for_its_end():
    audio = Audio(Settings())
    audio.unlock()
    audio.set_paused(True)
    audio.set_music("lounge")
    assert playing() == (False, False)

    audio.set_paused(False)
    assert playing() == (False, True)


def test_a_damaged_or_missing_file_is_silence(tmp_path, monkeypatch):
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds/fanfare.ogg").write_bytes(b"not a sound")
    monkeypatch.setattr(player, "ASSETS", tmp_path)
    started(Settings())

    assert playing() == (False, False)


def test_without_a_device_every_call_is_harmless(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    audio = started(Settings())
    audio.set_paused(True)

    assert not audio.available


# The mixer's thread waits for the interpreter as each sound ends; the long switch interval keeps it waiting.
KEEP_THE_MIXER_WAITING = """
import sys, time
from games.engine.audio.player import Audio
from games.engine.save.settings import Settings

audio = Audio(Settings())
audio.unlock()
audio.set_music("lounge")
sys.setswitchinterval(5)
for call in (lambda: audio.set_paused(False), lambda: audio.set_paused(True), lambda: audio.play("tap", 0.5)):
    audio.set_paused(False)
    audio.play("tap")
    until = time.monotonic() + 0.3
    while time.monotonic() < until:
        pass
    call()
"""


def test_a_sound_that_ends_during_a_call_does_not_freeze_the_game():
    command = [sys.executable, "-c", KEEP_THE_MIXER_WAITING]

    assert subprocess.run(command, cwd=Path(__file__).parents[3], timeout=60).returncode == 0
