"""Whatever a game writes, it reads back, even with every counter at its largest."""

from datetime import date, timedelta
from random import Random

import pytest

from games.comball.rules.daily import DailyRecord
from games.engine.save.fields import LARGEST
from games.roulette.rules import monsters
from games.roulette.rules.game import Roulette
from games.roulette.rules.progress import Progress, Role
from games.vault.rules.catalog import ITEMS, RARITIES
from games.vault.rules.game import Vault
from tests.engine.save.sections import CHECKS


@pytest.mark.parametrize(("bank", "pot"), [(0, 0), (LARGEST, 0), (LARGEST, LARGEST), (5, LARGEST)])
def test_roulette(bank, pot):
    run = {"bank": bank, "pot": pot, "encounter": LARGEST, "best_lock": LARGEST, "squad": ["hootle"]}
    game = Roulette(
        Progress.from_data({"run": run, "album": dict.fromkeys(monsters.ALL, LARGEST)}), Random(1)
    )
    for role in (Role.ALLY, Role.RARE, Role.FAINT):
        assert game.pick(game.run.roles.index(role)).change >= 0 or role is Role.FAINT
        if game.can_lock:
            game.lock()
        assert Progress.from_data(game.progress.to_data()) == game.progress
    assert game.run.encounter == game.progress.album["hootle"] == LARGEST


def test_vault():
    counts = {"inventory": [item.id for item in ITEMS], "pulls": [rarity.id for rarity in RARITIES]}
    full = {name: dict.fromkeys(keys, LARGEST) for name, keys in counts.items()}
    progress = CHECKS["vault"]({"coins": LARGEST, "opened": LARGEST, **full})
    vault = Vault(progress, Random(1), date.today)
    for move in (vault.take_bonus_coin, vault.unbox, vault.sell_duplicates):
        move()
        assert CHECKS["vault"](progress.to_data()) == progress


def test_the_daily_streak():
    day = date(2027, 3, 14)
    record = DailyRecord(day, LARGEST, LARGEST).after(day + timedelta(1), LARGEST)
    assert DailyRecord.from_data(record.to_data()).streak == LARGEST
