"""Drags, taps and arrow keys turned into a shot. Points are in the table's px, with y up."""

import math
from dataclasses import dataclass
from enum import Enum

from games.comball.balls import HEIGHT, LAUNCHER, WIDTH, Point, Shot

# Nearer to its start than this, a press is still a tap and a drag is cancelled.
DEAD_ZONE = 12.0
FULL_DRAG = 120.0
# A finger that returns to the start often overshoots it, and means to cancel all the same.
OVERSHOT = math.radians(120)
LAUNCHER_REACH = 44.0
# A tap's distance from the launcher sets the power.
SOFTEST_TAP = 100.0
HARDEST_TAP = 440.0

ANGLE_NUDGE = math.radians(1)
POWER_NUDGE = 0.02
HOLD_DELAY = 0.25
NUDGES_PER_SECOND = 50.0


class Arrow(Enum):
    """The value is the change in angle and in power, in nudges."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, 1)
    DOWN = (0, -1)


@dataclass
class _Press:
    start: Point
    may_drag: bool
    aim_before: Shot
    # 0 until the first movement, then 1 for a push or -1 for a pull.
    sense: int = 0
    armed: bool = False


def may_drag(point: Point, share_down_screen: float, *, mouse: bool) -> bool:
    """Whether a drag from here aims: in the screen's bottom third, or with a mouse also on the table."""
    return share_down_screen >= 2 / 3 or (mouse and _on_table(point))


class Aim:
    """`shot` is always the present aim: what to draw, and what Space fires."""

    def __init__(self) -> None:
        self.shot = Shot(0.0, 0.5)
        self._press: _Press | None = None
        self._held: dict[Arrow, float] = {}

    @property
    def drag_start(self) -> Point | None:
        """Where the drag under way began, which is also where to return to cancel it."""
        press = self._press
        return press.start if press and press.may_drag and press.sense else None

    @property
    def armed(self) -> bool:
        """Whether letting go now would fire. A drag that is not armed is about to be cancelled."""
        return self._press is not None and self._press.armed

    def press(self, point: Point, *, may_drag: bool) -> None:
        if self._press is None:
            self._press = _Press(point, may_drag, self.shot)

    def move(self, point: Point) -> None:
        press = self._press
        if press is None:
            return
        dx, dy = point[0] - press.start[0], point[1] - press.start[1]
        length = math.hypot(dx, dy)
        if not press.sense and length >= DEAD_ZONE:
            press.sense = 1 if dy >= 0 else -1
        if press.sense and press.may_drag:
            angle = math.atan2(dx * press.sense, dy * press.sense)
            power = (length - DEAD_ZONE) / (FULL_DRAG - DEAD_ZONE)
            press.armed = length >= DEAD_ZONE and abs(angle) < OVERSHOT
            self.shot = Shot.clamped(angle, power) if press.armed else press.aim_before

    def release(self, point: Point) -> Shot | None:
        """The shot to fire, if this ends an armed drag or a tap on the launcher."""
        self.move(point)
        press, self._press = self._press, None
        if press is None:
            return None
        if press.sense:
            return self.shot if press.armed else None
        dx, dy = press.start[0] - LAUNCHER[0], press.start[1] - LAUNCHER[1]
        distance = math.hypot(dx, dy)
        if distance <= LAUNCHER_REACH:
            return self.shot
        if _on_table(press.start):
            power = (distance - SOFTEST_TAP) / (HARDEST_TAP - SOFTEST_TAP)
            self.shot = Shot.clamped(math.atan2(dx, dy), power)
        return None

    def cancel(self) -> None:
        """Drop the press and any held keys, as when a dialog opens or the screen turns."""
        if self._press is not None:
            self.shot = self._press.aim_before
        self._press = None
        self._held.clear()

    def key_down(self, arrow: Arrow) -> None:
        if arrow not in self._held:
            self._held[arrow] = 0.0
            self._nudge(arrow, 1)

    def key_up(self, arrow: Arrow) -> None:
        self._held.pop(arrow, None)

    def advance(self, dt: float) -> None:
        """Keys do not repeat, so a held arrow sweeps by the clock."""
        for arrow, before in self._held.items():
            self._held[arrow] = now = before + dt
            if now > HOLD_DELAY:
                self._nudge(arrow, (now - max(before, HOLD_DELAY)) * NUDGES_PER_SECOND)

    def _nudge(self, arrow: Arrow, nudges: float) -> None:
        if self._press is None:
            turn, push = arrow.value
            self.shot = Shot.clamped(
                self.shot.angle + turn * nudges * ANGLE_NUDGE, self.shot.power + push * nudges * POWER_NUDGE
            )


def _on_table(point: Point) -> bool:
    return 0 <= point[0] <= WIDTH and 0 <= point[1] <= HEIGHT
