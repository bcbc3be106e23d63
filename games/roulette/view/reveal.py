"""The timing of a reveal: everything in it is a function of its age."""

from typing import NamedTuple

from games.engine.render.easing import ease_in_out, ease_out, overshoot, phase
from games.roulette.rules.game import Pull
from games.roulette.rules.progress import Role
from games.roulette.view.looks import ROLES, RoleLook

SWELL = 0.11
# Each size is a new picture of the station, and a step moves the capsule's edge by under two pixels.
_SWELL_STEPS = 3
POSED = 0.6  # the age at which a reveal is held when motion is reduced
_OPEN_AT, _CLOSING = 0.34, 0.26


class Opening(NamedTuple):
    """What a capsule is seen to hold, in either mode."""

    station: int
    look: RoleLook
    monster: str | None = None
    first_sight: bool = False
    stays_open: bool = False

    @classmethod
    def of(cls, pull: Pull) -> "Opening":
        return cls(pull.station, ROLES[pull.role], pull.monster, pull.first_sight, pull.role is Role.FAINT)


class Reveal(NamedTuple):
    """One moment of an opening."""

    opening: Opening
    age: float
    finished: bool
    opened: float
    emerged: float
    leaving: float  # it rises to 1 as the monster joins the squad and the capsule shuts
    swell: float

    @classmethod
    def at(cls, opening: Opening, age: float) -> "Reveal":
        end = opening.look.seconds
        leaving, opened, emerged, swollen = 0.0, 1.0, 1.0, 1.0
        if age < _OPEN_AT:
            opened, emerged = ease_out(phase(age, 0.02, 0.3)), overshoot(phase(age, 0.06, _OPEN_AT))
            swollen = overshoot(phase(age, 0, 0.2))
        elif age > end - _CLOSING and not opening.stays_open:
            leaving = ease_in_out(phase(age, end - _CLOSING, end))
            opened = swollen = 1 - leaving
        swell = 1 + SWELL * round(swollen * _SWELL_STEPS) / _SWELL_STEPS
        return cls(opening, min(age, end), age >= end, opened, emerged, leaving, swell)
