"""Picking a thing up, and moving it by a finger, held keys or a stick."""

from collections.abc import Sequence

from games.comball.modes.workshop.things import Thing, distance_to, middle, moved_to
from games.comball.rules.aim import HOLD_DELAY, Arrow
from games.comball.rules.physics.balls import Point
from games.comball.rules.physics.pieces import Ice

# In the table's px, and px/s.
KEY_STEP = 4
BUTTON_STEP = 10
_HELD_SPEED = 150
_STICK_SPEED = 260


def thing_at(things: Sequence[Thing], point: Point, reach: float) -> int | None:
    """The index of the nearest thing within reach of the point. Ice gives way to whatever stands on it."""
    near = [
        (isinstance(thing, Ice), distance, index)
        for index, thing in enumerate(things)
        if (distance := distance_to(thing, *point)) <= reach
    ]
    return min(near)[-1] if near else None


class Carried:
    """A thing that has been picked up. The design is changed only when it is put down."""

    def __init__(self, thing: Thing) -> None:
        self.thing = thing
        self._lifted = thing
        self._shift = (0.0, 0.0)

    def shift_to(self, across: float, up: float) -> None:
        """Puts the thing so far from where it was picked up."""
        self._shift = (across, up)
        x, y = middle(self._lifted)
        self.thing = moved_to(self._lifted, x + across, y + up)

    def shift_by(self, across: float, up: float) -> None:
        self.shift_to(self._shift[0] + across, self._shift[1] + up)


class Steering:
    """The arrow keys that are down, and the stick."""

    def __init__(self) -> None:
        self.held: dict[Arrow, float] = {}  # the seconds for which each has been down
        self.stick = (0.0, 0.0)

    @property
    def active(self) -> bool:
        return bool(self.held) or any(self.stick)

    def advance(self, seconds: float) -> Point:
        """How far they move a thing in that time. The stick's push goes with its square, for fine work."""
        across, up = (tilt * abs(tilt) * _STICK_SPEED * seconds for tilt in self.stick)
        for arrow in self.held:
            self.held[arrow] += seconds
            if self.held[arrow] > HOLD_DELAY:
                across += arrow.value[0] * _HELD_SPEED * seconds
                up += arrow.value[1] * _HELD_SPEED * seconds
        return across, up
