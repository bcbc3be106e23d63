"""The box bobs and yaws. For a pack it crouches, leaps, and takes the bump of its lid's return."""

import math
from typing import NamedTuple

from games.engine.render.easing import DRIFT_RATE, bump, ease_in_out, ease_out, phase, stepped
from games.vault.view.art.gift import YAW, Stance
from games.vault.view.reveal import CLOSING, LANDING, POP, Reveal

_FLING_SECONDS = 0.34


class Motion(NamedTuple):
    drift: float  # the time for whatever moves slowly
    stance: Stance
    light: float
    reveal: Reveal | None

    @classmethod
    def at(
        cls, now: float, resting_since: float, opening: tuple[Reveal, Stance] | None, *, calm: bool
    ) -> "Motion":
        """`opening` has the stance that it began from. With reduced motion the box is just shut or open."""
        drift = 0.0 if calm else stepped(now, DRIFT_RATE)
        bob = 0.1 * math.sin(drift * 1.9)
        if not opening:
            return cls(
                drift, Stance(bob, YAW + 0.12 * math.sin(max(0.0, drift - resting_since) * 0.65)), 0.0, None
            )
        reveal, before = opening
        time, closes_at = reveal.time, reveal.closes_at
        if calm:
            return cls(drift, Stance(openness=float(time < closes_at)), 0.8 * (time < closes_at), reveal)
        crouch = ease_in_out(time / POP) * (1 - phase(time, POP, POP + 0.05))
        landing = bump(phase(time, closes_at + CLOSING - 0.05, closes_at + CLOSING + LANDING))
        flung = ease_out(phase(time, POP, POP + _FLING_SECONDS))
        flung *= 1 - ease_in_out(phase(time, closes_at, closes_at + CLOSING))
        stance = Stance(
            bob + 0.5 * bump(phase(time, POP, POP + 0.5) ** 0.7) - 0.14 * crouch,
            before.yaw if time < POP else YAW,  # every opening is at one yaw, so its pictures are made once
            0.08 * bump(phase(time, POP, POP + 0.2)) - 0.11 * crouch - 0.04 * landing,
            0.08 * bump(phase(time, POP, POP + 0.32)),
            # A lid that the last pack left open slams shut before the pop.
            before.openness * (1 - ease_in_out(time / (POP * 0.75))) if time < POP else flung,
        )
        # The light flares at the pop, settles, and dies as the lid comes back.
        flare = ease_out(phase(time, POP, POP + 0.2)) - phase(time, 0.8, 1.0) / 6
        return cls(drift, stance, flare * (1 - phase(time, closes_at, closes_at + CLOSING * 0.6)), reveal)
