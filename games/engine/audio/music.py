"""Two ways to loop a track. Pausing either also ends the sound effects."""

from pathlib import Path
from types import FunctionType

import pygame


class StreamedMusic:
    def prepare(self, path: Path) -> None:
        """A stream is decoded as it plays."""

    def start(self, path: Path) -> None:
        pygame.mixer.music.load(path)
        pygame.mixer.music.play(-1)

    def stop(self) -> None:
        pygame.mixer.music.stop()

    def set_volume(self, volume: float) -> None:
        pygame.mixer.music.set_volume(volume)

    def set_paused(self, paused: bool) -> None:
        # pygame-ce pauses and resumes holding the GIL, which the mixer's thread needs when an effect
        # ends; each would wait for the other for ever. With the effects stopped, none can end.
        pygame.mixer.stop()
        if paused:
            pygame.mixer.music.pause()
        else:
            pygame.mixer.music.unpause()


class DecodedMusic:
    """The whole track as one sound, on a channel of its own."""

    def __init__(self) -> None:
        pygame.mixer.set_reserved(1)
        self._channel = pygame.mixer.Channel(0)
        self._path: Path | None = None
        self._sound: pygame.mixer.Sound | None = None

    def prepare(self, path: Path) -> None:
        if path != self._path:
            self._sound, self._path = pygame.mixer.Sound(path), path

    def start(self, path: Path) -> None:
        self.prepare(path)
        if self._sound:
            self._channel.play(self._sound, loops=-1)

    def stop(self) -> None:
        self._channel.stop()

    def set_volume(self, volume: float) -> None:
        if self._sound:
            self._sound.set_volume(volume)

    def set_paused(self, paused: bool) -> None:
        for effect in range(1, pygame.mixer.get_num_channels()):
            pygame.mixer.Channel(effect).stop()
        if paused:
            self._channel.pause()
        else:
            self._channel.unpause()


def open_music() -> StreamedMusic | DecodedMusic:
    """pygbag swaps `mixer.music` for Python that drives an audio element, which loops with a gap."""
    return DecodedMusic() if isinstance(pygame.mixer.music.play, FunctionType) else StreamedMusic()
