"""How the box moves."""

import math

from games.engine.render.easing import DRIFT_RATE, bump, ease_in_out, ease_out, phase, stepped
from games.vault.view.art.gift import YAW, Stance
from games.vault.view.reveal import POP, Reveal

_FLING_SECONDS = 0.34
_CLOSING_SECONDS = 0.4
_LANDING_SECONDS = 0.22


class Motion:
    """The box bobs and yaws. For a pack it crouches, leaps, and takes the bump of its lid's return."""

    def __init__(self) -> None:
        self.reveal: Reveal | None = None
        self._clock = 0.0
        self._resting_for = 0.0
        self._left_open = 0.0

    def begin(self, reveal: Reveal) -> None:
        self._left_open = self._openness(self.reveal) if self.reveal else 0.0
        if not self.reveal:
            self._resting_for = self._rest_shown()  # so the box needs no repainting to crouch
        self.reveal = reveal

    def update(self, seconds: float) -> None:
        self._clock += seconds
        if not self.reveal:
            self._resting_for += seconds
        elif self.reveal.time >= POP:
            self._resting_for = 0.0
            if self.reveal.time > self.reveal.closes_at + _CLOSING_SECONDS + _LANDING_SECONDS:
                self.reveal = None

    def drift(self, calm: bool) -> float:
        """The time for whatever moves slowly."""
        return 0.0 if calm else stepped(self._clock, DRIFT_RATE)

    def stance(self, calm: bool) -> Stance:
        """With reduced motion the box is simply shut or open."""
        reveal = self.reveal
        if calm:
            return Stance(openness=float(bool(reveal and reveal.time < reveal.closes_at)))
        drift = self.drift(calm)
        bob = 0.1 * math.sin(drift * 1.9)
        if not reveal:
            return Stance(bob, _yaw(self._rest_shown()))
        time, shut = reveal.time, reveal.closes_at + _CLOSING_SECONDS
        crouch = ease_in_out(time / POP) * (1 - phase(time, POP, POP + 0.05))
        landing = bump(phase(time, shut - 0.05, shut + _LANDING_SECONDS))
        return Stance(
            bob + 0.5 * bump(phase(time, POP, POP + 0.5) ** 0.7) - 0.14 * crouch,
            _yaw(self._resting_for),
            0.08 * bump(phase(time, POP, POP + 0.2)) - 0.11 * crouch - 0.04 * landing,
            0.08 * bump(phase(time, POP, POP + 0.32)),
            self._openness(reveal),
        )

    def light(self, calm: bool) -> float:
        """It flares at the pop, settles, and dies as the lid comes back."""
        if calm or not self.reveal:
            return self.stance(True).openness * 0.8
        time, closes_at = self.reveal.time, self.reveal.closes_at
        flare = ease_out(phase(time, POP, POP + 0.2)) - phase(time, 0.8, 1.0) / 6
        return flare * (1 - phase(time, closes_at, closes_at + _CLOSING_SECONDS * 0.6))

    def _rest_shown(self) -> float:
        """How long the box had rested at the drift's last step."""
        return max(0.0, self._resting_for - (self._clock - self.drift(False)))

    def _openness(self, reveal: Reveal) -> float:
        """A lid that the last pack left open slams shut before the pop."""
        time = reveal.time
        if time < POP:
            return self._left_open * (1 - ease_in_out(time / (POP * 0.75)))
        closing = phase(time, reveal.closes_at, reveal.closes_at + _CLOSING_SECONDS)
        return ease_out(phase(time, POP, POP + _FLING_SECONDS)) * (1 - ease_in_out(closing))


def _yaw(resting_for: float) -> float:
    """Every opening happens at the same yaw, from which the box then sets off again."""
    return YAW + 0.12 * math.sin(resting_for * 0.65)
