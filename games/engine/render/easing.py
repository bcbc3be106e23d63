"""Curves from 0 to 1 for time-based animation. Each curve clamps its input."""

import math

# Steps a second for motion of about a pixel a frame, which looks the same at half of the frames.
DRIFT_RATE = 30


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    if value < low:
        return low
    if value > high:
        return high
    return value


def lerp(start: float, end: float, amount: float) -> float:
    """The value that lies `amount` of the way from `start` to `end`."""
    return start + (end - start) * amount


def phase(time: float, start: float, end: float) -> float:
    """How far `time` has come from `start` to `end`, as a share from 0 to 1."""
    return clamp((time - start) / (end - start))


def stepped(value: float, steps_a_unit: float) -> float:
    """The value rounded down to a step, so that what depends on it is worked out only once a step."""
    return math.floor(value * steps_a_unit) / steps_a_unit


def ease_out(amount: float) -> float:
    return 1 - (1 - clamp(amount)) ** 3


def ease_in_out(amount: float) -> float:
    amount = clamp(amount)
    return amount * amount * (3 - 2 * amount)


def overshoot(amount: float) -> float:
    """A curve that passes 1 by a tenth and settles back."""
    rest = clamp(amount) - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2


def bump(amount: float) -> float:
    """A curve that rises to 1 half way and returns to 0."""
    return math.sin(math.pi * clamp(amount))
