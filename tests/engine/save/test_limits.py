"""Whatever a game writes, it reads back, even with every counter at its largest."""

from random import Random

import pytest

from games.engine.save.fields import LARGEST
from games.roulette.classic.rules.game import ClassicGame
from games.roulette.classic.rules.run import Run
from games.roulette.rules import monsters
from games.roulette.rules.album import Album
from games.roulette.rules.records import ClassicRecords
from games.roulette.rules.roles import Role
from games.vault.rules.catalog import ITEMS, RARITIES
from games.vault.rules.game import Vault
from tests.engine.save.sections import CHECKS


@pytest.mark.parametrize(("bank", "pot"), [(0, 0), (LARGEST, 0), (LARGEST, LARGEST), (5, LARGEST)])
def test_roulette(bank, pot):
    run = {"bank": bank, "pot": pot, "encounter": LARGEST, "best_lock": LARGEST, "squad": ["hootle"]}
    album = Album.from_data({"album": dict.fromkeys(monsters.ALL, LARGEST)})
    game = ClassicGame(Run.from_data(run), ClassicRecords(), album, Random(1))
    for role in (Role.ALLY, Role.RARE, Role.FAINT):
        assert game.pick(game.run.roles.index(role)).change >= 0 or role is Role.FAINT
        if game.can_lock:
            game.lock()
        for part in (game.run, game.records, album):
            assert type(part).from_data(part.to_data()) == part
    assert game.run.encounter == album.album["hootle"] == LARGEST


def test_vault():
    counts = {"inventory": [item.id for item in ITEMS], "pulls": [rarity.id for rarity in RARITIES]}
    full = {name: dict.fromkeys(keys, LARGEST) for name, keys in counts.items()}
    progress = CHECKS["vault"]({"coins": LARGEST, "opened": LARGEST, **full})
    vault = Vault(progress, Random(1))
    for move in (vault.take_bonus_coin, vault.unbox, vault.sell_duplicates):
        move()
        assert CHECKS["vault"](progress.to_data()) == progress
