"""The stars that a game's task has earned on each date."""

import re
from collections.abc import Mapping
from datetime import date
from functools import lru_cache

from games.engine.save.fields import require
from games.engine.text import N_

MOST_STARS = 3
# A month is read once and remembered, as only one changes in a move. This many is fifty years of three games.
REMEMBERED_MONTHS = 1800

# By month, as {"2027-03": "3-02"}: a character a day, and a dash for one that was not played.
# A save is written at every move, so years of play have to stay this short.
StarLog = dict[str, str]


def stars_on(log: StarLog, day: date) -> int | None:
    """The date's stars, or None if it was not played."""
    mark = log.get(month_key(day), "")[day.day - 1 : day.day]
    return int(mark) if mark.isdigit() else None


def keep_stars(log: StarLog, day: date, stars: int) -> None:
    """Marks the date as played, with these stars unless it already has more."""
    marks = log.get(month_key(day), "").ljust(day.day, "-")
    best = min(MOST_STARS, max(stars, stars_on(log, day) or 0))
    log[month_key(day)] = f"{marks[: day.day - 1]}{best}{marks[day.day :]}"


def by_date(log: StarLog) -> Mapping[date, int]:
    """The stars of every date that was played. An unchanged log gives the very same mapping again."""
    return _months_by_date(tuple(log.items()))


def check_log(log: StarLog, field: str) -> None:
    """Raises `ValueError`, naming the field, unless each entry is a real month with a mark for each day."""
    require(all(map(_is_month, log, log.values())), N_("{field} must hold the stars of each month"), field)


def month_key(day: date) -> str:
    return day.isoformat()[:7]


def month_has(month: str, days: int) -> bool:
    """Whether `month` is a real month's key, and the month has at least so many days."""
    try:
        last = date.fromisoformat(f"{month}-{days:02}")
    except ValueError:
        return False
    return month == month_key(last)


@lru_cache(8)
def _months_by_date(months: tuple[tuple[str, str], ...]) -> Mapping[date, int]:
    stars: dict[date, int] = {}
    for month, marks in months:
        stars.update(_month_by_date(month, marks))
    return stars


@lru_cache(REMEMBERED_MONTHS)
def _month_by_date(month: str, marks: str) -> dict[date, int]:
    return {
        date.fromisoformat(f"{month}-{day:02}"): int(mark) for day, mark in enumerate(marks, 1) if mark != "-"
    }


@lru_cache(REMEMBERED_MONTHS)
def _is_month(month: str, marks: str) -> bool:
    return month_has(month, len(marks)) and bool(re.fullmatch("[-0-3]+", marks))
