"""The saves of a player who has come every day for ten years, and has collected everything."""

from datetime import date, timedelta
from functools import cache
from random import Random
from typing import Any

from games.comball.modes.puzzles.rooms import PUZZLES
from games.engine.save.document import pack
from games.engine.save.fields import Data
from games.roulette.rules import monsters
from games.shell.calendar.history import History
from games.shell.lineup import games
from games.shell.modes import DatedMode
from games.vault.rules.catalog import ITEMS, RARITIES

DAYS = 3653


def _history(random: Random) -> Data:
    history = History()
    for days_ago in range(1, DAYS + 1):
        history.keep(date.today() - timedelta(days_ago), random.randint(1, 3), random.randint(100, 9999))
    return history.to_data()


@cache
def ten_year_saves() -> dict[str, str]:
    """By section, the text that would be in storage."""
    random = Random(0)
    items = [item.id for item in ITEMS]
    sections: dict[str, dict[str, Any]] = {
        "roulette": {"album": dict.fromkeys(monsters.ALL, 4321), "seen": list(monsters.ALL)},
        "vault": {
            "coins": 1_234_567,
            "opened": 98_765,
            "stamps": 4321,
            "inventory": dict.fromkeys(items, 321),
            "foils": items[::2],
            "celebrated": [*(rarity.id for rarity in RARITIES), "all"],
        },
        "comball": {"has_shot": True},
    }
    for game in games():
        if game.name in sections:
            dated = [mode for mode in game.modes if isinstance(mode, DatedMode)]
            sections[game.name]["modes"] = {
                "saved": {mode.key: {"history": _history(random)} for mode in dated}
            }
    sections["comball"]["modes"]["saved"]["puzzles"] = {"records": {"stars": "3" * len(PUZZLES)}}
    return {name: pack(data) for name, data in sections.items()}
