"""Bursts of particles that arc outward and fall. A burst is a function of time, so it keeps no state."""

import math
import random

Vector = tuple[float, float, float]


class Burst:
    """`count` particles that leave `origin` in a fan, and last up to `life` seconds."""

    def __init__(
        self, origin: Vector, count: int, speed: float, gravity: float, life: float, *, seed: int = 0
    ) -> None:
        # Not the game's random source: decoration must not change the luck.
        rng = random.Random(seed)
        self._origin = origin
        self._gravity = gravity
        self._flights = []
        for index in range(count):
            lean = math.radians(-72 + 144 * (index + rng.random()) / count)
            pace = speed * rng.uniform(0.62, 1.0)
            velocity = (pace * math.sin(lean), pace * math.cos(lean), pace * rng.uniform(-0.12, 0.25))
            self._flights.append((velocity, life * rng.uniform(0.75, 1.0)))

    def at(self, time: float) -> list[tuple[int, Vector, float]]:
        """Each living particle's number, its position with y up, and the share of its life gone by."""
        x, y, z = self._origin
        y -= self._gravity * time * time / 2
        return [
            (number, (x + vx * time, y + vy * time, z + vz * time), time / life)
            for number, ((vx, vy, vz), life) in enumerate(self._flights)
            if 0 <= time < life
        ]
