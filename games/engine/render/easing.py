"""Curves from 0 to 1 for time-based animation. Each clamps its input."""

import math

# Steps a second for motion of about a pixel a frame, which looks the same at half of the frames.
DRIFT_RATE = 30


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def phase(time: float, start: float, end: float) -> float:
    """How far `time` has come from `start` to `end`."""
    return clamp((time - start) / (end - start))


def stepped(value: float, steps_a_unit: float) -> float:
    """Rounded down to a step, so that what follows it need not be worked out again in between."""
    return math.floor(value * steps_a_unit) / steps_a_unit


def ease_out(amount: float) -> float:
    return 1 - (1 - clamp(amount)) ** 3


def ease_in_out(amount: float) -> float:
    amount = clamp(amount)
    return amount * amount * (3 - 2 * amount)


def overshoot(amount: float) -> float:
    """Passes 1 by a tenth and settles back."""
    rest = clamp(amount) - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2


def bump(amount: float) -> float:
    """Rises to 1 half way and returns to 0."""
    return math.sin(math.pi * clamp(amount))
