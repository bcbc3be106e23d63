"""Drags, taps, a mouse, arrow keys and a stick turned into a shot."""

import math
from dataclasses import dataclass
from enum import Enum

from games.comball.rules.physics.balls import LAUNCHER, Point, Shot

# Drags are measured in screen units, so that one feels the same on a table of any size.
# A drag shorter than DEAD_ZONE is cancelled, and one of FULL_DRAG has full power.
DEAD_ZONE = 12.0
FULL_DRAG = 120.0
# A finger that returns to the start often overshoots it, and means to cancel all the same.
_OVERSHOOT_ANGLE = math.radians(120)
# A tap's distance from the launcher, in the table's px, sets the power.
SOFTEST_TAP = 100.0
HARDEST_TAP = 440.0
# A mouse counts as still aiming for so many seconds after it last moved.
HOVER_SECONDS = 0.5

# An arrow key nudges the aim once when pressed, and steadily once it has been held for HOLD_DELAY seconds.
ANGLE_NUDGE = math.radians(1)
POWER_NUDGE = 0.02
HOLD_DELAY = 0.25
NUDGES_PER_SECOND = 50.0
# What a stick at full tilt changes in a second. The change goes with the square of the tilt, for fine aim.
STICK_TURN = math.radians(70)
STICK_POWER = 0.8


class Arrow(Enum):
    """An arrow key. The value is its change in angle and in power, in nudges."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, 1)
    DOWN = (0, -1)


@dataclass
class _Drag:
    aim_before: Shot
    # 0 until the first movement, then 1 for a push or -1 for a pull.
    direction: int = 0
    armed: bool = False


class Aim:
    """The player's aim, as fingers, a mouse, keys and a stick change it."""

    def __init__(self) -> None:
        self.shot = Shot(0.0, 0.5)  # the present aim: what to draw, and what Space fires
        self.steady = self.shot  # the last aim that was not `changing`
        self.steered: Shot | None = None  # where keys or the stick last put the aim
        self._drag: _Drag | None = None
        self._held: dict[Arrow, float] = {}  # the seconds for which each key has been down
        self._stick = (0.0, 0.0)
        self._hover_seconds_left = 0.0

    @property
    def armed(self) -> bool:
        """Whether letting go now would fire."""
        return self._drag is not None and self._drag.armed

    @property
    def cancelling(self) -> bool:
        """Whether a finger is down, and letting go now would not fire."""
        return self._drag is not None and not self._drag.armed

    @property
    def changing(self) -> bool:
        """Whether a finger, the mouse, a key or the stick is moving the aim."""
        return self._drag is not None or self._hover_seconds_left > 0 or bool(self._held) or any(self._stick)

    def drag(self, right: float, up: float) -> None:
        """Aims by a finger that is now this far from where it came down."""
        if self._drag is None:
            self._drag = _Drag(aim_before=self.shot)
        drag = self._drag
        length = math.hypot(right, up)
        if drag.direction == 0 and length >= DEAD_ZONE:
            drag.direction = 1 if up >= 0 else -1
        angle = math.atan2(right * drag.direction, up * drag.direction)
        power = (length - DEAD_ZONE) / (FULL_DRAG - DEAD_ZONE)
        drag.armed = length >= DEAD_ZONE and abs(angle) < _OVERSHOOT_ANGLE
        self.shot = Shot.clamped(angle, power) if drag.armed else drag.aim_before

    def release(self) -> Shot | None:
        """Ends the drag, and returns the shot to fire if the drag was armed."""
        shot = self.shot if self.armed else None
        self._drag = None
        return shot

    def point_at(self, point: Point) -> None:
        """Aims at a place on the table."""
        right = point[0] - LAUNCHER[0]
        up = point[1] - LAUNCHER[1]
        power = (math.hypot(right, up) - SOFTEST_TAP) / (HARDEST_TAP - SOFTEST_TAP)
        self.shot = Shot.clamped(math.atan2(right, up), power)

    def hover(self, point: Point) -> None:
        """Aims at the place on the table that the mouse has moved to."""
        self.point_at(point)
        self._hover_seconds_left = HOVER_SECONDS

    def cancel(self) -> None:
        """Drops the drag and any held keys, as when a dialog opens or the screen turns."""
        if self._drag is not None:
            self.shot = self._drag.aim_before
        self._drag = None
        self._held.clear()
        self._hover_seconds_left = 0.0
        self._stick = (0.0, 0.0)

    def steer(self, right: float, up: float) -> None:
        """Notes how far the stick is now tilted. Letting it spring back leaves the aim where it is."""
        self._stick = (right, up)

    def key_down(self, arrow: Arrow) -> None:
        if arrow not in self._held:
            self._held[arrow] = 0.0
            self._nudge(arrow, 1)

    def key_up(self, arrow: Arrow) -> None:
        self._held.pop(arrow, None)

    def advance(self, dt: float) -> None:
        """Moves the aim by the stick and the held arrows. Keys do not repeat, so they sweep by the clock."""
        self._hover_seconds_left = max(0.0, self._hover_seconds_left - dt)
        if not self.changing:
            self.steady = self.shot
        if any(self._stick) and self._drag is None:
            right, up = self._stick
            self._move(right * abs(right) * dt * STICK_TURN, up * abs(up) * dt * STICK_POWER)
        for arrow, held_before in self._held.items():
            held_now = held_before + dt
            self._held[arrow] = held_now
            if held_now > HOLD_DELAY:
                self._nudge(arrow, (held_now - max(held_before, HOLD_DELAY)) * NUDGES_PER_SECOND)

    def _nudge(self, arrow: Arrow, nudges: float) -> None:
        if self._drag is None:
            right, up = arrow.value
            self._move(right * nudges * ANGLE_NUDGE, up * nudges * POWER_NUDGE)

    def _move(self, angle_change: float, power_change: float) -> None:
        self.shot = Shot.clamped(self.shot.angle + angle_change, self.shot.power + power_change)
        self.steered = self.shot
