"""The Daily table's record: the best score of the last day finished, and the run of days."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from games.engine.save import fields

# Flying west can turn the date back so far, at no cost. Any further, a wrong clock has been put right.
MOST_DAYS_BACK = 2


@dataclass(frozen=True)
class DailyRecord(fields.Saved):
    day: date | None = None
    best: int = 0
    streak: int = 0

    def best_on(self, day: date) -> int:
        return self.best if day == self.day else 0

    def streak_on(self, today: date) -> int:
        """A streak stands until a whole day has been missed."""
        return self.streak if self.day and -MOST_DAYS_BACK <= (today - self.day).days <= 1 else 0

    def takes(self, day: date, today: date) -> bool:
        """Whether finishing `day`'s table today is recorded."""
        return abs((today - day).days) <= 1 and not self._has_passed(day)

    def after(self, day: date, score: int) -> "DailyRecord":
        """The record once `day`'s table has been finished with `score`."""
        days_on = (day - self.day).days if self.day else None
        if days_on == 0:
            return DailyRecord(day, max(self.best, score), self.streak)
        if self._has_passed(day):
            return self
        return DailyRecord(day, score, fields.plus(self.streak, 1) if days_on == 1 else 1)

    def _has_passed(self, day: date) -> bool:
        return self.day is not None and 0 < (self.day - day).days <= MOST_DAYS_BACK

    def to_data(self) -> dict[str, Any]:
        return super().to_data() if self.day else {}

    @classmethod
    def from_data(cls, data: fields.Data) -> Self:
        """A record that holds anything has to have its day."""
        return super().from_data({**data, "day": data.get("day") or ""} if data else data)
