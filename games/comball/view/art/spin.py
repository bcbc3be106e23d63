"""Which way a ball faces, as a unit quaternion. x is right, y is down and z is toward the viewer."""

import math
from typing import NamedTuple

Vector = tuple[float, float, float]

# A resting ball keeps this much of its turn, so that a table of them does not look stamped out.
REST_ANGLE = 0.4
# A slow ball turns upright by _RIGHTING_RATE × the angle still to go + _SLOWEST_RIGHTING radians a second.
_RIGHTING_RATE = 7.0
_SLOWEST_RIGHTING = 0.5


class Spin(NamedTuple):
    """A ball's orientation. The default shows its number upright, facing the viewer."""

    w: float = 1.0
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    @classmethod
    def about(cls, axis: Vector, angle: float) -> "Spin":
        """The default orientation, turned by `angle` radians about `axis`."""
        share = math.sin(angle / 2) / math.hypot(*axis)
        return cls(math.cos(angle / 2), axis[0] * share, axis[1] * share, axis[2] * share)

    def axes(self) -> tuple[Vector, Vector, Vector]:
        """Where the number's right, its bottom and its face now point."""
        w, x, y, z = self
        return (
            (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
            (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
            (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
        )

    def rolled(self, across: float, down: float) -> "Spin":
        """The orientation after rolling this many radii without slipping."""
        angle = math.hypot(across, down)
        share = math.sin(angle / 2) / angle
        # The roll is a quaternion with no z, which multiplies this one.
        roll_w = math.cos(angle / 2)
        roll_x = -down * share
        roll_y = across * share
        w, x, y, z = self
        return Spin(
            roll_w * w - roll_x * x - roll_y * y,
            roll_w * x + roll_x * w + roll_y * z,
            roll_w * y - roll_x * z + roll_y * w,
            roll_w * z + roll_x * y - roll_y * x,
        )

    def reversed(self) -> "Spin":
        """The orientation of the number on the ball's other side, which gives the same picture."""
        w, x, y, z = self
        return Spin(-y, -z, w, x)

    def righted(self, seconds: float) -> "Spin":
        """The orientation eased toward showing the nearer number upright, or `self` once that is readable."""
        w, x, y, z = self if abs(self.w) >= abs(self.y) else self.reversed()
        excess = 2 * math.acos(min(1.0, abs(w))) - REST_ANGLE
        if excess < 1e-3:
            return self
        remaining = max(0.0, excess * math.exp(-_RIGHTING_RATE * seconds) - _SLOWEST_RIGHTING * seconds)
        return Spin.about((x, y, z), math.copysign(REST_ANGLE + remaining, w))
