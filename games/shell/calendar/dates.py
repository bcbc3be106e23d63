"""Which dates can be played, and the streak that the played ones make."""

import math
from collections.abc import Collection, Container
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

ONE_DAY = timedelta(days=1)


class Today(NamedTuple):
    """The player's date, and their streak on it."""

    day: date
    streak: int = 0


def has_come(day: date, today: date) -> bool:
    """Whether the date can be played for stars. Tomorrow can, as it has begun in a time zone ahead."""
    return day <= today + ONE_DAY


def minutes_to_midnight(now: datetime) -> int:
    """The time until the next date, rounded up. Timestamps allow for a change of the clocks."""
    midnight = datetime.combine(now.date() + ONE_DAY, time.min)
    return math.ceil((midnight.timestamp() - now.timestamp()) / 60)


def streak(played: Container[date], today: date) -> int:
    """The length of the run of played dates that reaches yesterday, today or tomorrow."""
    return max(_run_through(day, played) for day in (today - ONE_DAY, today, today + ONE_DAY))


def best_streak(played: Collection[date]) -> int:
    """The length of the longest run of played dates."""
    first_days = (day for day in played if day == date.min or day - ONE_DAY not in played)
    return max((_run_through(day, played) for day in first_days), default=0)


def _run_through(day: date, played: Container[date]) -> int:
    """How many played dates in a row include this one."""
    if day not in played:
        return 0
    first = last = day
    while first > date.min and first - ONE_DAY in played:
        first -= ONE_DAY
    while last < date.max and last + ONE_DAY in played:
        last += ONE_DAY
    return (last - first).days + 1
