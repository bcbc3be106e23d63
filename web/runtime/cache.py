"""The build's cache: one folder for each stage, named after everything that stage depends on."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout


def cache_root() -> Path:
    chosen = os.environ.get("POCKET_ARCADE_CACHE")
    return Path(chosen).resolve() if chosen else platformdirs.user_cache_path("pocket-arcade")


def stage(name: str, inputs: object, doing: str, make: Callable[[Path], None]) -> Path:
    """Returns the folder that `make` fills, calling it only if these inputs have never been built.

    `doing` is the progress message. `inputs` is plain data with a stable repr. A folder counts only once
    its marker is written, so an interrupted stage starts again.
    The folder is filled in place, as a toolchain cannot move.
    """
    key = hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]
    folder = cache_root() / f"{name}-{key}"
    marker = folder / ".complete"
    if marker.exists():
        return folder

    folder.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder.parent / ".locks" / folder.name)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        print(f"Waiting for another build: {doing}", flush=True)
        lock.acquire()
    try:
        if not marker.exists():
            print(f"{doing} ...", flush=True)
            started = time.monotonic()
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            marker.touch()
            print(f"  done in {time.monotonic() - started:.0f} s", flush=True)
    finally:
        lock.release()
    return folder
