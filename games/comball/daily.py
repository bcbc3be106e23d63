"""The Daily table's record: the best score of the last day finished, and the run of days."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from games.save import fields


@dataclass(frozen=True)
class DailyRecord:
    day: date | None = None
    best: int = 0
    streak: int = 0

    def best_on(self, day: date) -> int:
        return self.best if day == self.day else 0

    def streak_on(self, today: date) -> int:
        """A streak stands until a whole day has been missed."""
        return self.streak if self.day and abs((today - self.day).days) <= 1 else 0

    def after(self, day: date, score: int) -> "DailyRecord":
        """The record once `day`'s table has been finished with `score`."""
        days_on = (day - self.day).days if self.day else None
        if days_on == 0:
            return DailyRecord(day, max(self.best, score), self.streak)
        if days_on == -1:
            # Flying west can bring yesterday back, and should not cost the streak.
            return self
        return DailyRecord(day, score, self.streak + 1 if days_on == 1 else 1)

    def to_data(self) -> dict[str, Any]:
        return {"day": self.day.isoformat(), "best": self.best, "streak": self.streak} if self.day else {}

    @classmethod
    def from_data(cls, data: fields.Data) -> "DailyRecord":
        if not data:
            return cls()
        try:
            day = date.fromisoformat(data["day"])
        except (KeyError, TypeError, ValueError):
            raise ValueError("day must be a date as YYYY-MM-DD") from None
        return cls(day, fields.whole(data, "best"), fields.whole(data, "streak"))
