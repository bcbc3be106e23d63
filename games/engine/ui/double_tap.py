"""Keeps the second half of a double tap off whatever the first half has put under the finger."""

import math

from games.engine.host.events import Pointer

REACH = 40.0  # CSS pixels
QUIET_SECONDS = 0.4


class DoubleTapGuard:
    def __init__(self) -> None:
        self._released_at: tuple[float, float] | None = None
        self._guarded = (0.0, 0.0)
        self._seconds_left = 0.0
        self._renewed = False

    def swallows(self, event: Pointer) -> bool:
        """Is shown every pointer event, even while no screen takes input."""
        if event.phase == "up":
            self._released_at = (event.x, event.y)
        near = math.dist(self._guarded, (event.x, event.y)) <= REACH
        if event.phase != "down" or not near or self._seconds_left <= 0:
            return False
        self._seconds_left, self._renewed = QUIET_SECONDS, True
        return True

    def on_other_input(self) -> None:
        """What changes next is no longer the last tap's doing."""
        self._released_at = None

    def on_new_layer(self) -> None:
        """It may come frames after the tap, as a game loads or a code is read."""
        if self._released_at:
            self._guarded, self._seconds_left = self._released_at, QUIET_SECONDS

    def update(self, seconds: float) -> None:
        # A press may have come at the very end of a long frame.
        if not self._renewed:
            self._seconds_left -= seconds
        self._renewed = False
