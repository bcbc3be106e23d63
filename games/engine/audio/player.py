"""Plays the sounds in assets/. Without a sound device, or with a bad file, it stays silent."""

import math
from collections.abc import Iterable, Iterator

import pygame

from games.engine.audio.music import MUSIC_CHANNELS
from games.engine.audio.soundtrack import Soundtrack
from games.engine.paths import ASSETS
from games.engine.save.settings import FULL_VOLUME, Settings

EFFECT_CHANNELS = 8
# Twice the rate of the files: SDL drops samples when it resamples by an uneven ratio.
SAMPLE_RATE = 48000
# The browser mixes on the thread that draws, so the buffer has to outlast a slow frame.
BUFFER_SECONDS = 0.04


class Audio:
    def __init__(self, settings: Settings, rate: int | None = None) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}
        self._wanted_music: str | None = None
        self._soundtrack = Soundtrack(ASSETS / "music")
        self._unlocked = False
        self._paused = False
        rate = rate or SAMPLE_RATE
        buffer_samples = 2 ** math.ceil(math.log2(rate * BUFFER_SECONDS))
        try:
            pygame.mixer.init(frequency=rate, size=-16, channels=2, buffer=buffer_samples)
            pygame.mixer.set_num_channels(MUSIC_CHANNELS + EFFECT_CHANNELS)
            pygame.mixer.set_reserved(MUSIC_CHANNELS)
        except (pygame.error, NotImplementedError):
            self.available = False
        else:
            self.available = True

    def unlock(self) -> None:
        """Lets sound play from now on. Nothing does before the player's first touch or key."""
        self._unlocked = True

    def preload(self, names: Iterable[str]) -> Iterator[None]:
        """A job that decodes sounds ahead, so that no frame of play has to."""
        for name in names:
            if name not in self._sounds:
                self._sound(name)
                yield

    def play(self, name: str, volume: float = 1.0) -> None:
        if self._settings.muted or not (self._unlocked and self._settings.effects):
            return
        if sound := self._sound(name):
            # Not the channel's volume: setting that can deadlock, as described in `set_paused`.
            sound.set_volume(volume * self._settings.effects / FULL_VOLUME)
            sound.play()

    def set_music(self, name: str | None) -> None:
        self._wanted_music = name

    @property
    def fading(self) -> bool:
        return self._soundtrack.changing

    def update(self, seconds: float, tension: float = 0.0, *, idle: bool = True) -> None:
        """Brings the music toward what the scene and the settings ask for."""
        if self.available and not self._paused:
            volume = 0 if self._settings.muted else self._settings.music / FULL_VOLUME
            name = self._wanted_music if self._unlocked and volume else None
            self._soundtrack.update(seconds, name, volume, tension, idle=idle)

    def set_paused(self, paused: bool) -> None:
        if not self.available or paused == self._paused:
            return
        self._paused = paused
        # pygame-ce pauses and resumes holding the GIL, which the mixer's thread needs when an effect
        # ends; each would wait for the other for ever. With the effects stopped, none can end.
        for effect in range(MUSIC_CHANNELS, MUSIC_CHANNELS + EFFECT_CHANNELS):
            pygame.mixer.Channel(effect).stop()
        self._soundtrack.set_paused(paused)

    def _sound(self, name: str) -> pygame.mixer.Sound | None:
        """The effect, decoded on first use, or None if it cannot be had."""
        if self.available and name not in self._sounds:
            try:
                self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg")
            except FileNotFoundError:
                pass  # it may be on its way, in another game's pack
            except (pygame.error, OSError):
                self._sounds[name] = None
        return self._sounds.get(name)
