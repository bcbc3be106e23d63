"""Gives slow idle motion fewer frames, and fewer still once the player has left. It never stops."""

from typing import NamedTuple


class Tempo(NamedTuple):
    gap: float  # the seconds from one frame to the next; 0 for every frame that the screen shows
    speed: float  # of time


FULL = Tempo(0.0, 1.0)
# In both, a frame shows a twentieth of a second, in which idle motion covers about a pixel.
IDLE = Tempo(1 / 15, 0.75)
DOZING = Tempo(2 / 15, 0.375)

# Long enough for a figure to count up, or a card to arrive.
_IDLE_AFTER_SECONDS = 0.5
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
