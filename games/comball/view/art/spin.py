"""Which way a ball faces, as a unit quaternion. x is right, y is down and z is toward the viewer."""

import math
from typing import NamedTuple

Vector = tuple[float, float, float]

# A resting ball keeps this much of its turn, so that a table of them does not look stamped out.
REST_ANGLE = 0.4
_RIGHTING_RATE = 7.0
_SLOWEST_RIGHTING = 0.5


class Spin(NamedTuple):
    w: float = 1.0
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    @classmethod
    def about(cls, axis: Vector, angle: float) -> "Spin":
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
        """After rolling this many radii without slipping."""
        angle = math.hypot(across, down)
        share = math.sin(angle / 2) / angle
        a, b, c = math.cos(angle / 2), -down * share, across * share
        w, x, y, z = self
        return Spin(
            a * w - b * x - c * y, a * x + b * w + c * z, a * y - b * z + c * w, a * z + b * y - c * x
        )

    def reversed(self) -> "Spin":
        """The same picture, told from the number on the ball's other side."""
        w, x, y, z = self
        return Spin(-y, -z, w, x)

    def righted(self, seconds: float) -> "Spin":
        """Eased toward showing the nearer number upright. Returns itself once that is readable."""
        w, x, y, z = self if abs(self.w) >= abs(self.y) else self.reversed()
        excess = 2 * math.acos(min(1.0, abs(w))) - REST_ANGLE
        if excess < 1e-3:
            return self
        left = max(0.0, excess * math.exp(-_RIGHTING_RATE * seconds) - _SLOWEST_RIGHTING * seconds)
        return Spin.about((x, y, z), math.copysign(REST_ANGLE + left, w))
