"""The stars that a game's task has earned on each date."""

import re
from datetime import date

from games.engine.save.fields import require
from games.engine.text import N_

MOST_STARS = 3

# By month, as {"2027-03": "3-02"}: a character a day, and a dash for one that was not played.
# A save is checked at every move, so years of play have to stay this short.
StarLog = dict[str, str]


def stars_on(log: StarLog, day: date) -> int | None:
    """None for a date that was not played."""
    mark = log.get(_month(day), "")[day.day - 1 : day.day]
    return int(mark) if mark.isdigit() else None


def keep_stars(log: StarLog, day: date, stars: int) -> None:
    """A date's stars never fall."""
    marks = log.get(_month(day), "").ljust(day.day, "-")
    best = min(MOST_STARS, max(stars, stars_on(log, day) or 0))
    log[_month(day)] = f"{marks[: day.day - 1]}{best}{marks[day.day :]}"


def by_date(log: StarLog) -> dict[date, int]:
    return {
        date.fromisoformat(f"{month}-{day:02}"): int(mark)
        for month, marks in log.items()
        for day, mark in enumerate(marks, 1)
        if mark != "-"
    }


def check_log(log: StarLog, field: str) -> None:
    require(all(map(_is_month, log, log.values())), N_("{field} must hold the stars of each month"), field)


def _month(day: date) -> str:
    return day.isoformat()[:7]


def _is_month(month: str, marks: str) -> bool:
    try:
        last = date.fromisoformat(f"{month}-{len(marks):02}")
    except ValueError:
        return False
    return month == _month(last) and bool(re.fullmatch("[-0-3]+", marks))
