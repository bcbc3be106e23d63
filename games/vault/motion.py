"""How the box moves, as functions of time."""

import math

from games.render.easing import bump, ease_in_out, ease_out, phase
from games.vault.gift import YAW, Stance
from games.vault.reveal import POP, Reveal

CLOSING_SECONDS = 0.45
_FLING_SECONDS = 0.34


def openness(reveal: Reveal, left_open: float) -> float:
    """A lid that the last pack `left_open` slams shut before the pop."""
    time = reveal.time
    if time < POP:
        return left_open * (1 - ease_in_out(time / (POP * 0.75)))
    closing = phase(time, reveal.closes_at, reveal.closes_at + CLOSING_SECONDS)
    return ease_out(phase(time, POP, POP + _FLING_SECONDS)) * (1 - ease_in_out(closing))


def light(reveal: Reveal) -> float:
    """It flares at the pop, settles, and dies as the lid comes back."""
    time = reveal.time
    flare = ease_out(phase(time, POP, POP + 0.2)) - phase(time, 0.8, 1.0) / 6
    return flare * (1 - phase(time, reveal.closes_at, reveal.closes_at + CLOSING_SECONDS * 0.6))


def stance(clock: float, reveal: Reveal | None, left_open: float) -> Stance:
    """The box bobs and yaws. For a pack it crouches, leaps, and takes the bump of its lid's return."""
    idle = Stance(0.09 * math.sin(clock * 1.7), YAW + 0.13 * math.sin(clock * 0.7))
    if not reveal:
        return idle
    time, shut = reveal.time, reveal.closes_at + CLOSING_SECONDS
    crouch = ease_in_out(time / POP) * (1 - phase(time, POP, POP + 0.05))
    leap = bump(phase(time, POP, POP + 0.5) ** 0.7)
    landing = bump(phase(time, shut - 0.03, shut + 0.22))
    return Stance(
        idle.lift + 0.5 * leap - 0.14 * crouch,
        idle.yaw,
        0.1 * bump(phase(time, POP, POP + 0.24)) - 0.11 * crouch - 0.04 * landing,
        0.08 * leap,
        openness(reveal, left_open),
    )


def calm_stance(reveal: Reveal | None) -> Stance:
    """With reduced motion the box is simply shut or open."""
    return Stance(openness=float(bool(reveal and POP <= reveal.time < reveal.closes_at)))
