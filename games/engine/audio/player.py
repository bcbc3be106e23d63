"""Plays the sounds in assets/. Without a sound device, or with a bad file, it stays silent."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import pygame

from games.engine.audio.music import open_music
from games.engine.paths import ASSETS
from games.engine.save.settings import FULL_VOLUME, Settings

CHANNELS = 8
# Twice the rate of the files: SDL drops samples when it resamples by an uneven ratio.
SAMPLE_RATE = 48000
# The browser mixes on the thread that draws, so the buffer has to outlast a slow frame.
BUFFER_SECONDS = 0.04


class Audio:
    def __init__(self, settings: Settings, rate: int | None = None) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}
        self._wanted_music: str | None = None
        self._playing_music: str | None = None
        self._unlocked = self._paused = False
        try:
            rate = rate or SAMPLE_RATE
            pygame.mixer.init(rate, -16, 2, 2 ** math.ceil(math.log2(rate * BUFFER_SECONDS)))
            pygame.mixer.set_num_channels(CHANNELS)
            self._music = open_music()
        except (pygame.error, NotImplementedError):
            self.available = False
        else:
            self.available = True

    def unlock(self) -> None:
        """Nothing plays before the player's first touch or key."""
        if not self._unlocked:
            self._unlocked = True
            self.refresh_music()

    def preload(self, names: Iterable[str]) -> Iterator[None]:
        """A job that decodes sounds ahead, so that no frame of play has to."""
        for name in names:
            if name not in self._sounds:
                self._sound(name)
                yield

    def play(self, name: str, volume: float = 1.0) -> None:
        if self._unlocked and self._settings.effects and (sound := self._sound(name)):
            # Not the channel's volume: setting that can deadlock, as described in music.py.
            sound.set_volume(volume * self._settings.effects / FULL_VOLUME)
            sound.play()

    def set_music(self, name: str | None) -> None:
        self._wanted_music = name
        if name and self.available and self._settings.music:
            with suppress(pygame.error, OSError):
                self._music.prepare(_track(name))
        self.refresh_music()

    def refresh_music(self) -> None:
        """Starts, stops or turns the music to match the settings."""
        if not self.available or self._paused:
            return
        name = self._wanted_music if self._unlocked and self._settings.music else None
        with suppress(pygame.error, OSError):
            if name != self._playing_music:
                self._playing_music = name
                self._music.stop()
                if name:
                    self._music.start(_track(name))
            self._music.set_volume(self._settings.music / FULL_VOLUME)

    def set_paused(self, paused: bool) -> None:
        was_paused, self._paused = self._paused, paused
        if not self.available or paused == was_paused:
            return
        self._music.set_paused(paused)
        self.refresh_music()

    def _sound(self, name: str) -> pygame.mixer.Sound | None:
        if self.available and name not in self._sounds:
            try:
                self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg")
            except FileNotFoundError:
                pass  # it may be on its way, in another game's pack
            except (pygame.error, OSError):
                self._sounds[name] = None
        return self._sounds.get(name)


def _track(name: str) -> Path:
    return ASSETS / "music" / f"{name}.ogg"
