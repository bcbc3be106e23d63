"""Gives slow idle motion fewer frames, and fewer still once the player has left. It never stops."""

from typing import NamedTuple


class Tempo(NamedTuple):
    gap: float  # the seconds from one frame to the next; 0 for every frame that the screen shows
    speed: float  # of time


FULL = Tempo(0.0, 1.0)
# Idle motion covers about a pixel in this time.
IDLE = Tempo(1 / 20, 1.0)
# With half the frames at half the speed, nothing moves further in a step.
DOZING = Tempo(1 / 10, 0.5)

# Long enough for a figure to count up, or a card to arrive.
_IDLE_AFTER_SECONDS = 0.6
_DOZING_AFTER_SECONDS = 25


class Pace:
    def __init__(self) -> None:
        self._idle_for = 0.0

    @property
    def tempo(self) -> Tempo:
        if self._idle_for < _IDLE_AFTER_SECONDS:
            return FULL
        return IDLE if self._idle_for < _DOZING_AFTER_SECONDS else DOZING

    def wake(self) -> None:
        """Notes that there has been input, or that more than idle motion is on screen."""
        self._idle_for = 0.0

    def advance(self, seconds: float) -> None:
        self._idle_for += seconds
