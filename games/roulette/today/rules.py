"""Today's Expedition as it is saved: three routes at the first rank, with a date's partner and trail."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Self

from games.engine.save.days import MOST_STARS
from games.engine.save.fields import Within
from games.roulette.expedition.rules import luck
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.rules.powers import Partner

TARGETS = (250, 410, 730)


@dataclass
class DatedExpedition(Expedition):
    """A date's Expedition. Its trail is the date's twist, which lasts, as there is no fork so early."""

    routes: Annotated[int, Within(MOST_STARS, MOST_STARS)] = MOST_STARS  # one for each star
    day: date = date.min

    @classmethod
    def on(cls, day: date) -> Self:
        seed = luck.seed_of(day)
        partner, trail = luck.outset(seed)
        return cls(seed=seed, day=day, partners=[Partner(partner)], trail=trail)

    def plain_target(self, route: int) -> int:
        return TARGETS[route]
