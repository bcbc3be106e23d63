"""Today's Expedition: three routes, the same for everyone on a date."""

from dataclasses import dataclass, field
from datetime import date
from typing import Self

from games.engine.save.days import MOST_STARS
from games.engine.save.fields import Saved, require
from games.engine.text import N_
from games.roulette.rules.expedition.luck import SEEDS
from games.roulette.rules.expedition.trek import Trek

# It shares no factor with SEEDS, so no two dates have one seed. Changing it changes every date's Expedition.
_STRIDE = 61_803_399


@dataclass
class Outing(Saved):
    day: date = date.min
    trek: Trek = field(default_factory=lambda: Trek(routes=MOST_STARS))
    practice: bool = False  # the date's first attempt has been made

    @classmethod
    def on(cls, day: date, *, practice: bool = False) -> Self:
        return cls(day, Trek(day.toordinal() * _STRIDE % SEEDS, routes=MOST_STARS), practice)

    @property
    def at_stake(self) -> bool:
        """Whether it has begun, and can still earn stars."""
        return self.trek.under_way and not self.practice

    def check(self) -> None:
        require(
            self.trek.routes == MOST_STARS, N_("{field} does not fit the rest of the Expedition"), "routes"
        )
