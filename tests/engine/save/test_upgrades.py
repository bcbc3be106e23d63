"""Migrations reach every stored section, and a window that runs the last release destroys nothing new."""

import shutil
import subprocess
import sys

import pytest

from games.engine.host.desktop_storage import FileStorage
from games.engine.save import document
from games.engine.save.store import Saves
from games.engine.save.transfer import RefusedError, read_export
from tests.engine.save.test_store import coins
from tests.harness import saved
from tests.project import PROJECT

LAST_RELEASE = "acaf0f8"


OLD_WINDOW = """
import sys
from pathlib import Path
from games.engine.host.desktop_storage import FileStorage
from games.engine.save import document
from games.engine.save.store import Saves

assert document.VERSION == 2
saves = Saves(FileStorage(Path(sys.argv[1])))
"""


def gold_to_coins(_section, data):
    if "gold" not in data:
        raise ValueError("gold is missing")
    return {"coins": data["gold"]}


@pytest.fixture
def renamed_field(monkeypatch):
    monkeypatch.setitem(document.MIGRATIONS, 2, gold_to_coins)


@pytest.fixture(scope="module")
def old_code(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    command = ["git", "archive", "--output", folder / "old.zip", LAST_RELEASE, "games"]
    if not shutil.which("git") or subprocess.run(command, cwd=PROJECT, check=False).returncode:
        pytest.skip("this checkout lacks the last release's commit")
    shutil.unpack_archive(folder / "old.zip", folder)
    return folder


def run_old_window(old_code, folder, steps):
    subprocess.run([sys.executable, "-E", "-c", OLD_WINDOW + steps, folder], cwd=old_code, check=True)


def test_the_sections_inside_an_old_kept_copy_are_migrated(renamed_field):
    storage = saved(replaced={"vault": {"gold": 4}})

    assert Saves(storage).load("replaced", dict) == {"vault": {"coins": 4}}


def test_a_save_that_a_migration_refuses_is_set_aside(renamed_field):
    storage = saved(vault={"silver": 4})
    text = storage["vault"]

    assert Saves(storage).load("vault", coins) == 0
    assert storage["vault.unreadable-1"] == text


def test_an_export_that_a_migration_refuses_is_called_damaged(renamed_field):
    export = b'{"format": "pocket-arcade", "version": 2, "sections": {"vault": {"silver": 4}}}'

    with pytest.raises(RefusedError, match="damaged: gold is missing"):
        read_export(export, {"vault": coins})


@pytest.mark.parametrize(
    ("steps", "name"),
    [
        ("saves.load('vault', dict); saves.store('vault', {'coins': 1}); saves.retry()", "vault"),
        ("saves.replace('vault', {'coins': 1})", "vault.unreadable-1"),
        ("saves.erase(['vault'])", "vault.unreadable-1"),
    ],
    ids=["move", "import", "reset"],
)
def test_a_window_on_the_last_release_keeps_a_new_save_whole(old_code, tmp_path, steps, name):
    storage = FileStorage(tmp_path)
    Saves(storage).store("vault", {"coins": 5, "new_field": 1})
    text = storage.read("vault")

    run_old_window(old_code, tmp_path, steps)

    assert storage.read(name) == text


def test_a_window_on_the_last_release_that_was_open_first_cannot_save_over_a_new_save(old_code, tmp_path):
    text = document.pack({"coins": 5, "new_field": 1})
    steps = f"""
saves.load('vault', dict)
saves.store('vault', {{'coins': 1}})
FileStorage(Path(sys.argv[1])).write('vault', {text!r})
saves.store('vault', {{'coins': 2}})
saves.load('vault', dict)
saves.store('vault', {{'coins': 3}})
"""
    run_old_window(old_code, tmp_path, steps)

    assert FileStorage(tmp_path).read("vault") == text
