"""The timing of a reveal: everything in it is a function of its age."""

from dataclasses import dataclass

from games.render.easing import ease_in_out, ease_out, overshoot, phase
from games.roulette.looks import ROLES
from games.roulette.rules import Pull, Role

SWELL = 0.11
# Each size is a new picture of the station, and a step moves the capsule's edge by about a pixel.
_SWELL_STEPS = 6
_CLOSING = 0.26


@dataclass
class Reveal:
    pull: Pull
    age: float = 0.0

    @property
    def finished(self) -> bool:
        return self.age >= ROLES[self.pull.role].seconds

    @property
    def leaving(self) -> float:
        """Rises to 1 as the monster joins the squad and the capsule shuts. A trap stays open."""
        if self.pull.role is Role.FAINT:
            return 0.0
        end = ROLES[self.pull.role].seconds
        return ease_in_out(phase(self.age, end - _CLOSING, end))

    @property
    def opened(self) -> float:
        return ease_out(phase(self.age, 0.02, 0.3)) * (1 - self.leaving)

    @property
    def swell(self) -> float:
        share = overshoot(phase(self.age, 0, 0.2)) * (1 - self.leaving)
        return 1 + SWELL * round(share * _SWELL_STEPS) / _SWELL_STEPS

    @property
    def emerged(self) -> float:
        return overshoot(phase(self.age, 0.06, 0.34))
