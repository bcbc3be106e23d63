"""Plays one tune at a time: it fades the last one out, the next one in, and its layers with the tension."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from games.engine.audio.music import Music, StreamedMusic, open_music

FADE_IN_SECONDS, FADE_OUT_SECONDS = 1.2, 0.6
# From none to all of it. Suspense builds slowly, and breaks at once.
RISE_SECONDS, FALL_SECONDS = 3.0, 0.7
# A move's last effects are still playing when it ends.
_SETTLING_SECONDS = 0.4


class Soundtrack:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._name: str | None = None
        self._music: Music | None = None
        self._preparing: Iterator[None] | None = None
        self._fade = self._tension = self._idle_for = 0.0
        self._sent: tuple[float, float] | None = None
        self.changing = False

    def update(self, seconds: float, name: str | None, volume: float, tension: float, *, idle: bool) -> None:
        """Decoding outlasts a frame, so it takes one step a call, and only while the game is `idle`."""
        self._idle_for = self._idle_for + seconds if idle else 0.0
        try:
            if name != self._name and not self._fade:
                self._change_to(name)
            if self._preparing is None:
                self._follow(seconds, name == self._name, volume, tension)
            elif self._idle_for >= _SETTLING_SECONDS or isinstance(self._music, StreamedMusic):
                self._prepare()
        except (pygame.error, OSError):
            self._music, self._preparing, self._fade = None, None, 0.0
        settled = not self._music or (self._fade == 1 and self._tension == tension)
        self.changing = name != self._name or not settled

    def set_paused(self, paused: bool) -> None:
        if self._music and self._preparing is None:
            self._music.set_paused(paused)

    def _change_to(self, name: str | None) -> None:
        if self._music:
            self._music.stop()
        self._name, self._tension, self._sent = name, 0.0, None
        self._music = open_music(self._folder, name) if name else None
        self._preparing = self._music.prepare() if self._music else None

    def _prepare(self) -> None:
        if self._music and self._preparing and next(self._preparing, True):
            self._preparing = None
            self._music.set_volume(0, 0)
            self._music.start()

    def _follow(self, seconds: float, wanted: bool, volume: float, tension: float) -> None:
        if not self._music:
            return
        self._fade = _toward(self._fade, float(wanted), seconds, FADE_IN_SECONDS, FADE_OUT_SECONDS)
        self._tension = _toward(self._tension, tension, seconds, RISE_SECONDS, FALL_SECONDS)
        # Squared, as the ear hears ratios.
        levels = (volume * self._fade**2, self._tension)
        if levels != self._sent:
            self._sent = levels
            self._music.set_volume(*levels)


def _toward(value: float, goal: float, seconds: float, rise: float, fall: float) -> float:
    return min(goal, value + seconds / rise) if goal > value else max(goal, value - seconds / fall)
