"""Keeps a key that the player is drumming on from pressing a result's button before the result is seen."""

import math

from games.engine.input.double_tap import QUIET_SECONDS
from games.engine.input.pad_focus import SETTLE_SECONDS

# Presses further apart than this are no drumming.
_SLOWEST_BEAT = 0.8
# The drumming has stopped after a pause this many times as long as its last beat.
_PAUSE_IN_BEATS = 1.5


class DrummingGuard:
    """Times the presses of Enter and Space, and the arrival of a result's main button."""

    def __init__(self) -> None:
        self._now = 0.0
        self._button: str | None = None
        self._appeared_at = -math.inf
        self._pressed_at = -math.inf
        self._quiet_at = -math.inf  # when a press would no longer go on with the last ones

    def advance(self, seconds: float) -> None:
        self._now += seconds

    def follow_button(self, button: str | None) -> bool:
        """Takes the id of the main button on screen, if any. Returns whether that has just appeared."""
        appeared = button is not None and button != self._button
        self._button = button
        if appeared:
            self._appeared_at = self._now
        return appeared

    def note_press(self) -> bool:
        """Counts a press. Returns whether it is too soon after the button appeared, or after the last one."""
        too_soon = self._now < max(self._appeared_at + SETTLE_SECONDS, self._quiet_at)
        beat = self._now - self._pressed_at
        pause = max(QUIET_SECONDS, beat * _PAUSE_IN_BEATS) if beat <= _SLOWEST_BEAT else QUIET_SECONDS
        self._pressed_at = self._now
        self._quiet_at = self._now + pause
        return too_soon
