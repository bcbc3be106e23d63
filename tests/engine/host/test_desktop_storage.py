"""Saves as files: a process killed at any point, odd bytes and a failing disk."""

import errno
import os
import subprocess
import sys
import tempfile
import threading
from itertools import count
from types import SimpleNamespace

import pytest

from games.engine.host import desktop_storage
from games.engine.host.desktop_storage import FileStorage
from games.engine.host.protocol import StorageError
from games.engine.save import fields
from games.engine.save.store import Saves
from tests.project import PROJECT

KILLED = 9

# Saves once, and dies with no clean-up before the nth line that the file storage runs.
SAVE_AND_DIE = f"""
import os, pathlib, sys, types
sys.modules["pygame"] = types.SimpleNamespace(Surface=None, Rect=None)  # only type hints need it
from games.engine.host import desktop_storage
from games.engine.save.store import Saves

lines_left = int(sys.argv[2])
def trace(frame, event, argument):
    global lines_left
    if frame.f_code.co_filename != desktop_storage.__file__ or frame.f_code.co_name != "write":
        return None
    lines_left -= event == "line"
    if lines_left < 0:
        os._exit({KILLED})
    return trace

saves = Saves(desktop_storage.FileStorage(pathlib.Path(sys.argv[1])))
saves.load("vault", dict)
sys.settrace(trace)
saves.store("vault", {{"coins": 2, "padding": "x" * 100_000}})
"""
SAVE_FOR_EVER = """
import itertools, pathlib, sys
from games.engine.host.desktop_storage import FileStorage
from games.engine.save.store import Saves

saves = Saves(FileStorage(pathlib.Path(sys.argv[1])))
for coins in itertools.count(1):
    saves.store("vault", {"coins": coins, "padding": "x" * 500_000})
    print(coins, flush=True)
"""


def stored_coins(folder):
    saves = Saves(FileStorage(folder))
    coins = saves.load("vault", lambda data: fields.read(int, data.get("coins", 0), "coins"))
    assert not saves.take_notices()
    return coins


def test_dying_at_each_step_of_a_save_leaves_the_old_one_or_the_new(tmp_path):
    found = []
    for line in count():
        Saves(FileStorage(tmp_path)).store("vault", {"coins": 1})
        status = subprocess.call([sys.executable, "-c", SAVE_AND_DIE, tmp_path, str(line)], cwd=PROJECT)
        found.append(stored_coins(tmp_path))
        if status != KILLED:
            break

    assert status == 0
    assert found == sorted(found)
    assert found.count(1) > 4 and found.count(2) > 4 and set(found) == {1, 2}


def test_every_confirmed_save_can_be_read_during_writes_or_after_a_kill(tmp_path):
    command = [sys.executable, "-c", SAVE_FOR_EVER, tmp_path]
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(command, cwd=PROJECT, env=environment, stdout=subprocess.PIPE) as game:
        try:
            for _ in range(10):
                confirmed = int(game.stdout.readline())
                assert stored_coins(tmp_path) >= confirmed
        finally:
            game.kill()

    assert stored_coins(tmp_path) >= confirmed


def test_a_file_that_is_not_text_is_set_aside_byte_for_byte(tmp_path):
    (tmp_path / "vault.json").write_bytes(bytes(range(256)))
    Saves(FileStorage(tmp_path)).load("vault", dict)

    assert (tmp_path / "vault.unreadable-1.json").read_bytes() == bytes(range(256))


def test_half_a_surrogate_pair_from_a_browser_can_be_written(tmp_path):
    FileStorage(tmp_path).write("vault.unreadable-1", "{\ud800")

    assert (tmp_path / "vault.unreadable-1.json").read_bytes() == b"{\xed\xa0\x80"


def test_a_save_that_an_editor_gave_a_byte_order_mark_still_opens(tmp_path):
    (tmp_path / "vault.json").write_text('{"version": 1,\r\n"data": {"coins": 4}}', encoding="utf-8-sig")

    assert stored_coins(tmp_path) == 4


def test_a_full_disk_leaves_only_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    storage = FileStorage(tmp_path)
    storage.write("vault", "old")
    monkeypatch.setattr(os, "fsync", full)

    with pytest.raises(StorageError, match="No space left"):
        storage.write("vault", "new")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"vault.json": "old"}


def test_only_old_drafts_are_cleared_away(tmp_path):
    old, new, other = (tmp_path / name for name in (".a.1.arcade-draft", ".a.2.arcade-draft", ".notes.tmp"))
    for file in (old, new, other):
        file.touch()
    for file in (old, other):
        os.utime(file, (0, 0))
    FileStorage(tmp_path).remove_abandoned_drafts()

    assert set(tmp_path.iterdir()) == {new, other}


def test_a_window_cannot_save_in_the_middle_of_anothers_write(tmp_path, monkeypatch):
    first, second = (Saves(FileStorage(tmp_path)) for _ in range(2))
    for window in (first, second):
        window.load("vault", dict)
    rival = threading.Thread(target=second.store, args=("vault", {"coins": 2}))
    fsync = os.fsync

    def let_the_rival_in(file):
        monkeypatch.setattr(os, "fsync", fsync)
        rival.start()
        rival.join(0.2)

    monkeypatch.setattr(os, "fsync", let_the_rival_in)
    first.store("vault", {"coins": 1})
    rival.join()

    assert stored_coins(tmp_path) == 1 and not first.at_risk
    assert second._known["vault"] is None and second.changed_elsewhere("vault")


def test_a_lock_that_is_held_too_long_only_delays_the_save(tmp_path, monkeypatch):
    monkeypatch.setattr(desktop_storage, "LONGEST_WAIT_SECONDS", 0.01)
    saves = Saves(FileStorage(tmp_path))
    with FileStorage(tmp_path).locked():
        saves.store("vault", {"coins": 3})
    assert "another copy" in saves.take_notices()[0]
    saves.retry()
    assert stored_coins(tmp_path) == 3


def test_a_forbidden_folder_is_refused_at_the_first_try_as_on_windows(tmp_path, monkeypatch):
    tries = []

    def forbidden(path, *_, **__):
        tries.append(path)
        assert len(tries) == 1, "it tried again"
        raise PermissionError(errno.EACCES, "Permission denied")

    storage = FileStorage(tmp_path)
    with monkeypatch.context() as patch, pytest.raises(StorageError, match="Permission denied"):
        patch.setattr(os, "open", forbidden)
        patch.setattr(tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt"}))
        storage.check_writable()
