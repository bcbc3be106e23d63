"""The box bobs and yaws. For a pack it crouches, leaps, and takes the bump of its lid's return."""

import math
from typing import NamedTuple

from games.engine.render.easing import DRIFT_RATE, bump, ease_in_out, ease_out, phase, stepped
from games.vault.rules.catalog import COMMON, Rarity
from games.vault.view.art.gift import YAW, BoxPose
from games.vault.view.reveal import CLOSING, LANDING, POP, CardReveal

_FLING_SECONDS = 0.34


class BoxMotion(NamedTuple):
    """The box and its light at one moment."""

    drift: float  # the time for whatever moves slowly
    pose: BoxPose
    light: float = 0.0  # from 0 to 1
    rarity: Rarity = COMMON  # whose colour the light has
    reveal: CardReveal | None = None


def idle_motion(now: float, resting_since: float, *, calm: bool) -> BoxMotion:
    """The shut box, bobbing and swaying unless motion is reduced."""
    drift = 0.0 if calm else stepped(now, DRIFT_RATE)
    sway = 0.12 * math.sin(max(0.0, drift - resting_since) * 0.65)
    return BoxMotion(drift, BoxPose(lift=_bob(drift), yaw=YAW + sway))


def opening_motion(now: float, time: float, closes_at: float, before: BoxPose, *, calm: bool) -> BoxMotion:
    """The box at `time` in an opening that began from `before`. With reduced motion it is open or shut."""
    if calm:
        if time < closes_at:
            return BoxMotion(0.0, BoxPose(openness=1.0), 0.8)
        return BoxMotion(0.0, BoxPose())
    drift = stepped(now, DRIFT_RATE)
    pose = _opening_pose(time, closes_at, before, _bob(drift))
    return BoxMotion(drift, pose, _light(time, closes_at))


def _bob(drift: float) -> float:
    return 0.1 * math.sin(drift * 1.9)


def _opening_pose(time: float, closes_at: float, before: BoxPose, bob: float) -> BoxPose:
    crouch = ease_in_out(time / POP) * (1 - phase(time, POP, POP + 0.05))
    landing = bump(phase(time, closes_at + CLOSING - 0.05, closes_at + CLOSING + LANDING))
    if time < POP:
        yaw = before.yaw
        # A lid that the last pack left open slams shut before the pop.
        openness = before.openness * (1 - ease_in_out(time / (POP * 0.75)))
    else:
        yaw = YAW  # every opening is at one yaw, so its pictures are made once
        flung = ease_out(phase(time, POP, POP + _FLING_SECONDS))
        openness = flung * (1 - ease_in_out(phase(time, closes_at, closes_at + CLOSING)))
    return BoxPose(
        lift=bob + 0.5 * bump(phase(time, POP, POP + 0.5) ** 0.7) - 0.14 * crouch,
        yaw=yaw,
        stretch=0.08 * bump(phase(time, POP, POP + 0.2)) - 0.11 * crouch - 0.04 * landing,
        swell=0.08 * bump(phase(time, POP, POP + 0.32)),
        openness=openness,
    )


def _light(time: float, closes_at: float) -> float:
    """The light's strength: it flares at the pop, settles, and dies as the lid comes back."""
    flare = ease_out(phase(time, POP, POP + 0.2)) - phase(time, 0.8, 1.0) / 6
    return flare * (1 - phase(time, closes_at, closes_at + CLOSING * 0.6))
