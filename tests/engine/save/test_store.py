"""The store: damage, newer versions, failing storage and two windows at once."""

import json

import pytest

from games.engine.save import document, fields
from games.engine.save.store import Saves
from tests.harness import MemoryStorage, saved

RUBBISH = [
    "",
    "\0\0\0",
    '{"version":1,"data":{"coins":',
    "null",
    "[]",
    '{"data":{}}',
    '{"version":1}',
    '{"version":true,"data":{}}',
    '{"version":1,"data":[]}',
    '{"version":1,"data":{"coins":-1}}',
    '{"version":1,"data":{"other":NaN}}',
    "[" * 100_000,
]
NEWER = '{"version":99,"wallet":{"gold":7}}'


def coins(data):
    return fields.read(int, data.get("coins", 0), "coins")


def opened(storage):
    saves = Saves(storage)
    saves.load("vault", coins)
    return saves


def holding(amount):
    storage = MemoryStorage()
    opened(storage).store("vault", {"coins": amount})
    return storage


def test_a_new_players_load_leaves_no_trace():
    storage = MemoryStorage()
    saves = Saves(storage)

    assert saves.load("vault", coins) == 0
    assert (storage, saves.take_notices(), saves.at_risk) == ({}, [], False)


def test_a_section_is_one_versioned_document_with_a_backup():
    text = '{"version":3,"data":{"coins":5}}'

    assert holding(5) == {"vault": text, "vault.backup": text}


@pytest.mark.parametrize("rubbish", RUBBISH, ids=lambda text: ascii(text[:40]))
def test_the_backup_takes_the_place_of_an_unreadable_save(rubbish):
    storage = holding(5)
    storage["vault"] = rubbish
    saves = Saves(storage)

    assert saves.load("vault", coins) == 5
    assert saves.take_notices() == ["Your Vault save could not be read, so its last good copy is in use."]
    assert storage["vault.unreadable-1"] == rubbish
    assert opened(storage).take_notices() == []


def test_the_backup_takes_the_place_of_a_missing_save():
    storage = holding(5)
    del storage["vault"]
    saves = Saves(storage)

    assert saves.load("vault", coins) == 5
    assert saves.take_notices() == ["Your Vault save was missing, so its last good copy is in use."]
    assert storage == holding(5)


@pytest.mark.parametrize("backup", ["rubbish", NEWER])
def test_a_missing_saves_unreadable_backup_is_set_aside(backup):
    storage = MemoryStorage({"vault.backup": backup})
    opened(storage).store("vault", {"coins": 1})

    assert storage["vault.unreadable-1"] == backup


def test_damage_to_one_game_leaves_the_others():
    storage = saved(pinball={"coins": 9})
    storage["vault"] = "rubbish"
    saves = opened(storage)

    assert saves.load("pinball", coins) == 9


def test_with_no_good_copy_all_damage_is_kept():
    storage = MemoryStorage({"vault": "first", "vault.backup": "second", "vault.unreadable-1": "earlier"})
    saves = Saves(storage)

    assert saves.load("vault", coins) == 0
    assert "start afresh" in saves.take_notices()[0]
    saves.store("vault", {"coins": 1})
    assert [storage[f"vault.unreadable-{slot}"] for slot in (1, 2, 3)] == ["earlier", "first", "second"]


def test_the_same_trouble_in_several_sections_is_one_notice():
    saves = Saves(MemoryStorage(roulette="?", vault="?", comball="?"))
    for section in ("roulette", "vault", "comball"):
        saves.load(section, coins)

    [notice] = saves.take_notices()
    assert "Roulette, Vault and Comball" in notice


def test_damage_that_cannot_be_set_aside_stays_while_the_backup_is_played():
    storage = holding(5)
    storage["vault"] = "rubbish"
    storage.failure = "storage is full"
    saves = Saves(storage)

    assert saves.load("vault", coins) == 5
    storage.failure = None
    saves.store("vault", {"coins": 6})
    assert storage["vault"] == "rubbish"
    assert saves.load("vault", coins) == 6


def test_a_game_that_saves_nonsense_does_not_spoil_the_backup():
    storage = holding(5)
    opened(storage).store("vault", {"coins": -1})

    assert Saves(storage).load("vault", coins) == 5


def test_a_newer_save_is_left_untouched_while_play_goes_on_in_memory():
    storage = MemoryStorage(vault=NEWER)
    saves = opened(storage)
    saves.store("vault", {"coins": 3})
    saves.retry()

    assert storage == {"vault": NEWER}
    assert saves.load("vault", coins) == 3
    assert "newer version" in saves.take_notices()[0]
    assert saves.at_risk


def test_an_import_sets_a_newer_save_aside():
    storage = MemoryStorage(vault=NEWER)
    opened(storage).replace("vault", {"coins": 3})

    assert (storage.data("vault"), storage["vault.unreadable-1"]) == ({"coins": 3}, NEWER)


def test_migrations_run_in_order(monkeypatch):
    steps = {1: lambda _, data: {"coins": data["gold"]}, 2: lambda _, data: {"coins": data["coins"] * 10}}
    monkeypatch.setattr(document, "VERSION", 3)
    monkeypatch.setattr(document, "MIGRATIONS", steps)

    assert Saves(saved(vault={"gold": 4})).load("vault", coins) == 40


@pytest.fixture
def blocked_visit():
    storage = MemoryStorage()
    storage.blocked = True
    saves = opened(storage)
    saves.load("comball", coins)
    for amount in (1, 2):
        saves.store("vault", {"coins": amount})
    return saves


def test_blocked_storage_is_told_of_once(blocked_visit):
    assert blocked_visit.take_notices() == [
        "Progress can’t be saved: storage is blocked. To keep it, use Export in Settings."
    ]
    blocked_visit.snapshot({"vault": coins, "comball": coins})
    assert blocked_visit.take_notices() == []


def test_a_visit_with_blocked_storage_can_be_exported(blocked_visit):
    assert blocked_visit.snapshot({"vault": coins, "comball": coins}) == {"vault": {"coins": 2}}


def test_full_storage_keeps_the_old_save_until_there_is_room_for_the_new():
    storage = holding(5)
    saves = opened(storage)
    storage.failure = "storage is full"
    saves.store("vault", {"coins": 6})
    assert (storage.data("vault"), saves.at_risk) == ({"coins": 5}, True)

    storage.failure = None
    saves.retry()
    assert (storage.data("vault"), saves.at_risk) == ({"coins": 6}, False)


def test_a_window_that_is_behind_cannot_overwrite_even_after_an_export():
    storage = holding(5)
    behind = opened(storage)
    opened(storage).store("vault", {"coins": 50})

    assert behind.snapshot({"vault": coins}) == {"vault": {"coins": 50}}
    behind.store("vault", {"coins": 6})
    assert storage.data("vault") == {"coins": 50}
    assert behind.changed_elsewhere("vault")
    assert behind.load("vault", coins) == 50


def test_two_windows_that_parted_while_storage_was_full_both_keep_their_progress():
    storage = holding(5)
    first, second = opened(storage), opened(storage)
    storage.failure = "storage is full"
    first.store("vault", {"coins": 6})
    storage.failure = None
    second.store("vault", {"coins": 50})
    first.retry()

    assert (first.load("vault", coins), storage.data("vault")) == (6, {"coins": 50})
    assert first.at_risk


def test_erasing_removes_only_a_section_with_its_backup():
    others = {"vault.unreadable-1": "a", "vault.unreadable-2": "b", "vaulted": "theirs"}
    storage = holding(5)
    storage |= others
    opened(storage).erase(["vault"])

    assert storage == others


def test_brackets_inside_strings_are_not_nesting():
    value = {"name": '\\"' + "[" * 100}

    assert document.read_json(json.dumps(value)) == value
