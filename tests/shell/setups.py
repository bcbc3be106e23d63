"""Saves with stars in them."""

from datetime import date, timedelta

from games.engine.save.days import keep_stars


def star_log(total, last=date(2020, 12, 31)):
    """Three a day, back from the `last`, which takes what is left over."""
    log = {}
    for back in range(-(-total // 3)):
        keep_stars(log, last - timedelta(back), 3 if back else (total - 1) % 3 + 1)
    return log
