"""The timing of a reveal: everything in it is a function of its age."""

from typing import NamedTuple

from games.engine.render.easing import ease_in_out, ease_out, overshoot, phase
from games.roulette.view.styles import RevealStyle

SWELL = 0.11  # how much a station grows as its capsule opens
STILL_AGE = 0.6  # the age at which a reveal is held when motion is reduced

# Each size is a new picture of the station, and a step moves the capsule's edge by under two pixels.
_SWELL_STEPS = 3
_OPENING_SECONDS = 0.34
_CLOSING_SECONDS = 0.26


class Opening(NamedTuple):
    """What a capsule is seen to hold, in any mode."""

    station: int
    style: RevealStyle
    monster: str | None = None  # None for a faint
    first_sight: bool = False
    stays_open: bool = False


class Reveal(NamedTuple):
    """One moment of an opening."""

    opening: Opening
    age: float  # in seconds
    finished: bool
    opened: float  # how far the cap has lifted, from 0 to 1
    emerged: float  # how far the monster has come out, from 0 to a little over 1
    leaving: float  # rises to 1 as the monster joins the squad and the capsule shuts
    swell: float  # the station's size, where 1 is its size at rest

    @classmethod
    def at(cls, opening: Opening, age: float) -> "Reveal":
        end = opening.style.seconds
        opened = emerged = swollen = 1.0
        leaving = 0.0
        if age < _OPENING_SECONDS:
            opened = ease_out(phase(age, 0.02, 0.3))
            emerged = overshoot(phase(age, 0.06, _OPENING_SECONDS))
            swollen = overshoot(phase(age, 0, 0.2))
        elif age > end - _CLOSING_SECONDS and not opening.stays_open:
            leaving = ease_in_out(phase(age, end - _CLOSING_SECONDS, end))
            opened = swollen = 1 - leaving
        return cls(
            opening,
            age=min(age, end),
            finished=age >= end,
            opened=opened,
            emerged=emerged,
            leaving=leaving,
            swell=1 + SWELL * round(swollen * _SWELL_STEPS) / _SWELL_STEPS,
        )
