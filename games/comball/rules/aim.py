"""Drags, taps, arrow keys and a stick turned into a shot."""

import math
from dataclasses import dataclass
from enum import Enum

from games.comball.rules.physics.balls import LAUNCHER, Point, Shot

# In screen units, so that a drag feels the same on a table of any size. Nearer its start, it is cancelled.
DEAD_ZONE = 12.0
FULL_DRAG = 120.0
# A finger that returns to the start often overshoots it, and means to cancel all the same.
OVERSHOT = math.radians(120)
# A tap's distance from the launcher, in the table's px, sets the power.
SOFTEST_TAP = 100.0
HARDEST_TAP = 440.0

ANGLE_NUDGE = math.radians(1)
POWER_NUDGE = 0.02
HOLD_DELAY = 0.25
NUDGES_PER_SECOND = 50.0
# At full tilt. The speed goes with the square of the tilt, so that a light touch is fine.
STICK_TURN = math.radians(70)
STICK_POWER = 0.8


class Arrow(Enum):
    """The value is the change in angle and in power, in nudges."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, 1)
    DOWN = (0, -1)


@dataclass
class _Drag:
    aim_before: Shot
    # 0 until the first movement, then 1 for a push or -1 for a pull.
    sense: int = 0
    armed: bool = False


class Aim:
    """`shot` is always the present aim: what to draw, and what Space fires."""

    def __init__(self) -> None:
        self.shot = self.steady = Shot(0.0, 0.5)  # `steady` is the last aim that was not on the move
        self._drag: _Drag | None = None
        self._held: dict[Arrow, float] = {}
        self._stick = (0.0, 0.0)

    @property
    def armed(self) -> bool:
        """Whether letting go now would fire."""
        return self._drag is not None and self._drag.armed

    @property
    def cancelling(self) -> bool:
        return self._drag is not None and not self._drag.armed

    @property
    def changing(self) -> bool:
        return self._drag is not None or bool(self._held) or any(self._stick)

    def drag(self, right: float, up: float) -> None:
        """The finger is now this far from where it came down."""
        drag = self._drag = self._drag or _Drag(self.shot)
        length = math.hypot(right, up)
        if not drag.sense and length >= DEAD_ZONE:
            drag.sense = 1 if up >= 0 else -1
        angle = math.atan2(right * drag.sense, up * drag.sense)
        power = (length - DEAD_ZONE) / (FULL_DRAG - DEAD_ZONE)
        drag.armed = length >= DEAD_ZONE and abs(angle) < OVERSHOT
        self.shot = Shot.clamped(angle, power) if drag.armed else drag.aim_before

    def release(self) -> Shot | None:
        """The shot to fire, if this ends an armed drag."""
        armed, self._drag = self.armed, None
        return self.shot if armed else None

    def point_at(self, point: Point) -> None:
        """Aims at a place on the table."""
        right, up = point[0] - LAUNCHER[0], point[1] - LAUNCHER[1]
        power = (math.hypot(right, up) - SOFTEST_TAP) / (HARDEST_TAP - SOFTEST_TAP)
        self.shot = Shot.clamped(math.atan2(right, up), power)

    def cancel(self) -> None:
        """Drop the drag and any held keys, as when a dialog opens or the screen turns."""
        if self._drag is not None:
            self.shot = self._drag.aim_before
        self._drag = None
        self._held.clear()
        self._stick = (0.0, 0.0)

    def steer(self, right: float, up: float) -> None:
        """The stick is now tilted this far. Letting it spring back leaves the aim where it is."""
        self._stick = (right, up)

    def key_down(self, arrow: Arrow) -> None:
        if arrow not in self._held:
            self._held[arrow] = 0.0
            self._nudge(arrow, 1)

    def key_up(self, arrow: Arrow) -> None:
        self._held.pop(arrow, None)

    def advance(self, dt: float) -> None:
        """Keys do not repeat, so a held arrow sweeps by the clock."""
        if not self.changing:
            self.steady = self.shot
        if any(self._stick) and self._drag is None:
            turn, push = (tilt * abs(tilt) * dt for tilt in self._stick)
            self.shot = Shot.clamped(
                self.shot.angle + turn * STICK_TURN, self.shot.power + push * STICK_POWER
            )
        for arrow, before in self._held.items():
            self._held[arrow] = now = before + dt
            if now > HOLD_DELAY:
                self._nudge(arrow, (now - max(before, HOLD_DELAY)) * NUDGES_PER_SECOND)

    def _nudge(self, arrow: Arrow, nudges: float) -> None:
        if self._drag is None:
            turn, push = arrow.value
            self.shot = Shot.clamped(
                self.shot.angle + turn * nudges * ANGLE_NUDGE, self.shot.power + push * nudges * POWER_NUDGE
            )
