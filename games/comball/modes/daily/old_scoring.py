"""The Daily table's first scoring, which kept replays and tables under way still play by.

It paid called shots only, as Endless does, at ×1 to ×5. Any other shot reset the multiplier.
"""

from datetime import date

from games.comball.modes.daily import weekdays

REVISION = "1"  # the start of its tapes
_PARS = (3000, 2000, 3500, 3000, 2000, 2500, 3000)  # from Monday


def weekday(day: date) -> weekdays.Weekday:
    """The date's table, with the par that it had."""
    return weekdays.weekday(day)._replace(par=_PARS[day.weekday()])


def converted(score: int, day: date) -> int:
    """The same share of today's par. Par is the most, as one lucky chain could be worth several."""
    old_par = weekday(day).par
    return min(score, old_par) * weekdays.weekday(day).par // old_par
