"""Plays one tune at a time: it fades the last one out, the next one in, and its layers with the tension."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from games.engine.audio.music import Music, StreamedMusic, open_music

FADE_IN_SECONDS = 1.2
FADE_OUT_SECONDS = 0.6
# The tension, from none to all of it. Suspense builds slowly, and breaks at once.
RISE_SECONDS = 3.0
FALL_SECONDS = 0.7
# A move's last effects are still playing when it ends.
_SETTLING_SECONDS = 0.4
_FINISHED = object()


class Soundtrack:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._name: str | None = None
        self._music: Music | None = None
        self._preparing: Iterator[None] | None = None
        self._fade = 0.0  # from 0, silent, to 1
        self._tension = 0.0
        self._idle_for = 0.0
        self._sent: tuple[float, float] | None = None  # the volume and tension that the music last got
        self.changing = False  # whether a fade or a change of tension is under way

    def update(self, seconds: float, name: str | None, volume: float, tension: float, *, idle: bool) -> None:
        """Moves toward the named tune, or silence for None.

        Decoding outlasts a frame, so it takes one step a call, and only while the game is `idle`.
        """
        self._idle_for = self._idle_for + seconds if idle else 0.0
        try:
            if name != self._name and not self._fade:
                self._change_to(name)
            if self._preparing is None:
                fade_goal = 1.0 if name == self._name else 0.0
                self._follow(seconds, fade_goal, volume, tension)
            elif self._idle_for >= _SETTLING_SECONDS or isinstance(self._music, StreamedMusic):
                self._prepare()
        except (pygame.error, OSError):
            self._music = None
            self._preparing = None
            self._fade = 0.0
        settled = not self._music or (self._fade == 1 and self._tension == tension)
        self.changing = name != self._name or not settled

    def set_paused(self, paused: bool) -> None:
        if self._music and self._preparing is None:
            self._music.set_paused(paused)

    def _change_to(self, name: str | None) -> None:
        if self._music:
            self._music.stop()
        self._name = name
        self._tension = 0.0
        self._sent = None
        self._music = open_music(self._folder, name) if name else None
        self._preparing = self._music.prepare() if self._music else None

    def _prepare(self) -> None:
        """Takes one step of decoding, or starts the tune in silence if none is left."""
        if self._music and self._preparing and next(self._preparing, _FINISHED) is _FINISHED:
            self._preparing = None
            self._music.set_volume(0, 0)
            self._music.start()

    def _follow(self, seconds: float, fade_goal: float, volume: float, tension: float) -> None:
        """Moves the fade and the tension toward their goals, and sets the volumes if they have changed."""
        if not self._music:
            return
        self._fade = _toward(self._fade, fade_goal, seconds, FADE_IN_SECONDS, FADE_OUT_SECONDS)
        self._tension = _toward(self._tension, tension, seconds, RISE_SECONDS, FALL_SECONDS)
        # Squared, as the ear hears ratios.
        levels = (volume * self._fade**2, self._tension)
        if levels != self._sent:
            self._sent = levels
            self._music.set_volume(*levels)


def _toward(value: float, goal: float, seconds: float, rise: float, fall: float) -> float:
    """`value`, moved toward `goal`. It takes `rise` seconds from 0 to 1, and `fall` seconds back."""
    return min(goal, value + seconds / rise) if goal > value else max(goal, value - seconds / fall)
