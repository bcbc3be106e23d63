"""Saves with stars in them."""

from datetime import date, timedelta

from games.engine.save.days import keep_stars
from tests.vault.setups import ORDERS

# The first of these orders is ready.
ONE_READY = {"inventory": {"pizza_slice": 3, "goal_ball": 2}, "orders": ORDERS}


def star_log(total, last=date(2020, 12, 31)):
    """Three a day, back from the `last`, which takes what is left over."""
    log = {}
    for back in range(-(-total // 3)):
        keep_stars(log, last - timedelta(back), 3 if back else (total - 1) % 3 + 1)
    return log
