"""`History`: the stars and the best score of each date that a dated mode was played on."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from typing import Any

from games.engine.save.days import (
    REMEMBERED_MONTHS,
    StarLog,
    by_date,
    check_log,
    keep_stars,
    month_has,
    month_key,
    stars_on,
)
from games.engine.save.fields import Saved, require
from games.engine.text import N_


@dataclass
class History(Saved):
    """Stars are stored, and not worked out from the scores, so that a change of par takes none away."""

    stars: StarLog = field(default_factory=dict)
    # By month, as {"2027-03": "2820,,512"}: a place for each day, which is empty if it has no score.
    scores: dict[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.stars)

    def was_played(self, day: date) -> bool:
        return stars_on(self.stars, day) is not None

    def stars_on(self, day: date) -> int:
        return stars_on(self.stars, day) or 0

    def stars_by_date(self) -> Mapping[date, int]:
        return by_date(self.stars)

    def score_on(self, day: date) -> int:
        places = self._places(day)
        return int(places[day.day - 1] or 0)

    def keep(self, day: date, stars: int, score: int) -> None:
        """Marks the date as played. Neither its stars nor its score ever fall."""
        keep_stars(self.stars, day, stars)
        if score > self.score_on(day):
            places = self._places(day)
            places[day.day - 1] = str(score)
            self.scores[month_key(day)] = ",".join(places)

    def to_data(self) -> dict[str, Any]:
        """Plain copies, which cost next to nothing however many years they hold."""
        return {"stars": dict(self.stars), "scores": dict(self.scores)}

    def check(self) -> None:
        check_log(self.stars, "stars")
        sound = all(map(_is_month_of_scores, self.scores, self.scores.values()))
        require(sound, N_("{field} must hold the scores of each month"), "scores")

    def _places(self, day: date) -> list[str]:
        """The month's scores as text, with at least a place for that day."""
        places = self.scores.get(month_key(day), "").split(",")
        return places + [""] * (day.day - len(places))


@lru_cache(REMEMBERED_MONTHS)
def _is_month_of_scores(month: str, scores: str) -> bool:
    places = scores.split(",")
    return month_has(month, len(places)) and all(re.fullmatch("[0-9]{0,16}", place) for place in places)
