"""The timing of a reveal: everything in it is a function of its age."""

from games.engine.render.easing import ease_in_out, ease_out, overshoot, phase
from games.roulette.rules.game import Pull, Role
from games.roulette.view.looks import ROLES

SWELL = 0.11
# Each size is a new picture of the station, and a step moves the capsule's edge by about a pixel.
_SWELL_STEPS = 6
_OPEN_AT, _CLOSING = 0.34, 0.26


class Reveal:
    """One moment of it. `leaving` rises to 1 as the monster joins the squad and the capsule shuts."""

    def __init__(self, pull: Pull, age: float = 0.0) -> None:
        self.pull, self.age, self.role = pull, age, pull.role
        end = ROLES[self.role].seconds
        self.finished = age >= end
        self.leaving, self.opened, self.emerged, swollen = 0.0, 1.0, 1.0, 1.0
        if age < _OPEN_AT:
            self.opened = ease_out(phase(age, 0.02, 0.3))
            self.emerged = overshoot(phase(age, 0.06, _OPEN_AT))
            swollen = overshoot(phase(age, 0, 0.2))
        elif age > end - _CLOSING and self.role is not Role.FAINT:  # a trap stays open
            self.leaving = ease_in_out(phase(age, end - _CLOSING, end))
            self.opened = swollen = 1 - self.leaving
        self.swell = 1 + SWELL * round(swollen * _SWELL_STEPS) / _SWELL_STEPS
