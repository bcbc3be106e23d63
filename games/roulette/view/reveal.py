"""The timing of a reveal: everything in it is a function of its age."""

from typing import NamedTuple

from games.engine.render.easing import ease_in_out, ease_out, overshoot, phase
from games.roulette.rules.game import Pull
from games.roulette.rules.progress import Role
from games.roulette.view.looks import ROLES

SWELL = 0.11
# Each size is a new picture of the station, and a step moves the capsule's edge by about a pixel.
_SWELL_STEPS = 6
_OPEN_AT, _CLOSING = 0.34, 0.26


class Reveal(NamedTuple):
    """One moment of it."""

    pull: Pull
    age: float
    finished: bool
    opened: float
    emerged: float
    leaving: float  # it rises to 1 as the monster joins the squad and the capsule shuts
    swell: float

    @classmethod
    def at(cls, pull: Pull, age: float) -> "Reveal":
        end = ROLES[pull.role].seconds
        leaving, opened, emerged, swollen = 0.0, 1.0, 1.0, 1.0
        if age < _OPEN_AT:
            opened, emerged = ease_out(phase(age, 0.02, 0.3)), overshoot(phase(age, 0.06, _OPEN_AT))
            swollen = overshoot(phase(age, 0, 0.2))
        elif age > end - _CLOSING and pull.role is not Role.FAINT:  # a trap stays open
            leaving = ease_in_out(phase(age, end - _CLOSING, end))
            opened = swollen = 1 - leaving
        swell = 1 + SWELL * round(swollen * _SWELL_STEPS) / _SWELL_STEPS
        return cls(pull, min(age, end), age >= end, opened, emerged, leaving, swell)
