"""Keeps a double tap, or a finger that goes on drumming, off whatever has come to lie beneath it."""

import math
from collections.abc import Mapping

from games.engine.host.events import Pointer
from games.engine.ui.frame import Control, Ui

REACH = 40.0  # CSS pixels
QUIET_SECONDS = 0.4


class DoubleTapGuard:
    """Follows each run of taps on one spot, which is meant for the control that was there as it began."""

    def __init__(self) -> None:
        self._released_at: tuple[float, float] | None = None
        self._spot = (0.0, 0.0)
        self._meant_for: Mapping[str, Control] | None = None  # None once that whole layer has gone
        self._began_on: Control | None = None
        self._seconds_left = 0.0
        self._renewed = False

    def swallows(self, event: Pointer, ui: Ui) -> bool:
        """Whether to ignore this event. The guard must see every one, even while no screen takes input."""
        place = (event.x, event.y)
        if event.phase == "up":
            self._released_at = place
        if event.phase != "down":
            return False
        if not self._runs_on(*place):
            self._spot = place
            self._meant_for = ui.controls
            self._began_on = ui.control_at(event.x / ui.zoom, event.y / ui.zoom)
        self._renew()
        return self.holds_back(*place, ui)

    def holds_back(self, x: float, y: float, ui: Ui) -> bool:
        """Whether a tap there would go on with a run, and meet something new."""
        if not self._runs_on(x, y):
            return False
        if self._meant_for is None:
            return True
        control = ui.control_at(x / ui.zoom, y / ui.zoom)
        if control is None:  # a button that has gone may have uncovered a table, on which a click shoots
            return self._began_on is not None and self._began_on.id not in ui.controls
        before = self._meant_for.get(control.id)
        return before is None or not before.place.overlaps(control.place)

    def on_other_input(self) -> None:
        """Notes a key or the like, after which a new layer is no longer the last tap's doing."""
        self._released_at = None

    def on_new_layer(self) -> None:
        """Guards the last tap's spot. The layer may come frames later, as a game loads or a code is read."""
        if self._released_at:
            self._spot = self._released_at
            self._meant_for = None
            self._renew()

    def update(self, seconds: float) -> None:
        # A press, or a new layer's first picture, may have come at the very end of a long frame.
        if not self._renewed:
            self._seconds_left -= seconds
        self._renewed = False

    def _runs_on(self, x: float, y: float) -> bool:
        return self._seconds_left > 0 and math.dist(self._spot, (x, y)) <= REACH

    def _renew(self) -> None:
        self._seconds_left = QUIET_SECONDS
        self._renewed = True
