"""Two ways to loop a tune. A tune is NAME.ogg, and may have layers of its length: NAME_1.ogg and so on."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from types import FunctionType

import pygame

# The mixer's first channels are kept for a tune and its layers.
MUSIC_CHANNELS = 4


class StreamedMusic:
    """A tune of one file, on SDL's music stream."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def prepare(self) -> Iterator[None]:
        """Returns no steps, as a stream is decoded while it plays."""
        return iter(())

    def start(self) -> None:
        pygame.mixer.music.load(self._path)
        pygame.mixer.music.play(-1)

    def stop(self) -> None:
        pygame.mixer.music.stop()

    def set_volume(self, volume: float, tension: float) -> None:
        pygame.mixer.music.set_volume(volume)

    def set_paused(self, paused: bool) -> None:
        if paused:
            pygame.mixer.music.pause()
        else:
            pygame.mixer.music.unpause()


class DecodedMusic:
    """Each file as one sound, on a channel of its own. All of them always play, so they stay in step."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths = paths
        self._sounds: list[pygame.mixer.Sound] = []
        self._channels = [pygame.mixer.Channel(index) for index in range(len(paths))]

    def prepare(self) -> Iterator[None]:
        """Decodes one file at each step."""
        for path in self._paths:
            self._sounds.append(pygame.mixer.Sound(path))
            yield

    def start(self) -> None:
        for channel, sound in zip(self._channels, self._sounds, strict=True):
            channel.play(sound, loops=-1)

    def stop(self) -> None:
        for channel in self._channels:
            channel.stop()

    def set_volume(self, volume: float, tension: float) -> None:
        """Sets each layer's volume. They come in one after another as the tension goes from 0 to 1."""
        reached = 1 + tension * (len(self._sounds) - 1)
        for index, sound in enumerate(self._sounds):
            sound.set_volume(volume * max(0.0, min(1.0, reached - index)))

    def set_paused(self, paused: bool) -> None:
        for channel in self._channels:
            if paused:
                channel.pause()
            else:
                channel.unpause()


Music = StreamedMusic | DecodedMusic


def open_music(folder: Path, name: str) -> Music:
    """The tune as a stream if it can be one, and else decoded.

    SDL has only one stream, so layers cannot use it. pygbag swaps it for an audio element, which loops
    with a gap.
    """
    paths = [folder / f"{name}.ogg", *sorted(folder.glob(f"{name}_[1-{MUSIC_CHANNELS - 1}].ogg"))]
    swapped_by_pygbag = isinstance(pygame.mixer.music.play, FunctionType)
    if len(paths) > 1 or swapped_by_pygbag:
        return DecodedMusic(paths)
    return StreamedMusic(paths[0])
