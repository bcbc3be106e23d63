"""A move is checked by what it changed, and a fault in it never reaches the backup."""

from games.engine.save import document
from games.engine.save.store import Saves
from tests.engine.save.test_store import coins, holding, opened


def refuse():
    raise ValueError("coins must be a whole number")


def accept():
    return None


def test_a_move_that_is_vouched_for_is_not_parsed_again(monkeypatch):
    storage = holding(5)
    saves = opened(storage)
    monkeypatch.delattr(document, "read_json")

    saves.store("vault", {"coins": 6}, check=accept)

    assert storage.data("vault.backup") == {"coins": 6}


def test_a_move_that_fails_its_check_leaves_the_backup():
    storage = holding(5)
    opened(storage).store("vault", {"coins": -1}, check=refuse)

    assert Saves(storage).load("vault", coins) == 5


def test_a_sound_move_does_not_carry_an_earlier_fault_into_the_backup():
    storage = holding(5)
    saves = opened(storage)
    saves.store("vault", {"coins": -1}, check=refuse)
    saves.store("vault", {"coins": -1, "opened": 1}, check=accept)

    assert storage.data("vault.backup") == {"coins": 5}


def test_the_backup_follows_again_once_the_fault_has_gone():
    storage = holding(5)
    saves = opened(storage)
    saves.store("vault", {"coins": -1}, check=refuse)
    saves.store("vault", {"coins": 7}, check=accept)

    assert storage.data("vault.backup") == {"coins": 7}


def test_a_fault_that_is_written_late_leaves_the_backup():
    storage = holding(5)
    saves = opened(storage)
    storage.failure = "storage is full"
    saves.store("vault", {"coins": -1}, check=refuse)
    storage.failure = None
    saves.retry()

    assert storage.data("vault.backup") == {"coins": 5}


def test_a_save_too_long_to_read_back_leaves_the_backup():
    storage = holding(5)
    opened(storage).store("vault", {"notes": "x" * document.MOST_BYTES}, check=accept)

    assert storage.data("vault.backup") == {"coins": 5}
