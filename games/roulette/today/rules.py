"""Today's Expedition as it is saved: three routes at the first rank, dealt from a date."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Self

from games.engine.save.days import MOST_STARS
from games.engine.save.fields import Within
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.luck import seed_of


@dataclass
class DatedExpedition(Expedition):
    routes: Annotated[int, Within(MOST_STARS, MOST_STARS)] = MOST_STARS  # one for each star
    day: date = date.min

    @classmethod
    def on(cls, day: date) -> Self:
        return cls(seed=seed_of(day), day=day)
