"""A move costs what it changes, and is still checked before it becomes the backup."""

import time
from datetime import timedelta

import pytest

from games.engine.save.days import keep_stars
from games.vault.packs import PACKS
from games.vault.state import VaultState
from games.vault.window import SHOP_WINDOW
from tests.timing import cost_ratio
from tests.vault.setups import COMMONS, DAY, EVERY_SET, ONE_OF_EACH, play
from tests.vault.window.setups import first_cards, round_on

FINISHED = {
    "opened": 9000,
    "inventory": dict.fromkeys(ONE_OF_EACH, 2),
    "first_pack": dict.fromkeys(ONE_OF_EACH, 9),
    "foils": list(ONE_OF_EACH),
    "recent": [list(COMMONS)] * 10,
    "celebrated": EVERY_SET,
}


def three_years_of_stars():
    log = {}
    for age in range(3 * 365):
        keep_stars(log, DAY - timedelta(days=age), 3)
    return log


def three_years_of_windows():
    state = VaultState()
    save = state.modes.enter(SHOP_WINDOW)
    for age in range(3 * 365, 0, -1):
        day = DAY - timedelta(days=age)
        save.history.keep(day, 1 + age % 3, 40 + age % 50)
        if age <= 8:
            save.take_up(round_on(day, first_cards(day)), day)
            save.note_move(day)
    state.modes.enter(PACKS)
    return state.modes.to_data()


def seconds_to_save(game):
    """The time that 20 bonus coins take to be saved, and searched for rewards."""
    started = time.perf_counter()
    for _ in range(20):
        game.scene.vault.take_bonus_coin()
        game.scene.play()
        game.arcade.shell.notifier.review()
    return time.perf_counter() - started


@pytest.mark.timed
@pytest.mark.parametrize(
    ("field", "history"), [("stars", three_years_of_stars), ("modes", three_years_of_windows)]
)
def test_a_veterans_move_is_saved_in_at_most_twice_a_new_players_time(field, history):
    newcomer = play()
    veteran = play(**{field: history()}, **FINISHED)
    assert cost_ratio(seconds_to_save, veteran, newcomer) <= 2


@pytest.mark.parametrize(
    ("field", "damage"),
    [("stamps", -1), ("inventory", {"laughing": 1}), ("skin", "royal"), ("stars", {"2027-13": "3"})],
)
def test_a_move_that_would_not_load_never_becomes_the_backup(field, damage):
    game = play()
    game.press("4")
    backup = game.storage["vault.backup"]
    setattr(game.scene.state, field, damage)
    for _ in range(2):
        game.scene.play()
        assert game.storage["vault.backup"] == backup
