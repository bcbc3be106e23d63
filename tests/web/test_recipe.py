"""The recipe's safeguards: its cache, pins and patches."""

import threading
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

from web.bundle import PROJECT
from web.errors import BuildError
from web.runtime import pins
from web.runtime.cache import stage
from web.runtime.patches import Patch, apply_patches
from web.runtime.sources import check_download


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("POCKET_ARCADE_CACHE", str(tmp_path / "cache"))


def test_a_stage_runs_again_only_when_its_inputs_change():
    made = []
    folders = [stage("sdl", flags, "Compiling", made.append) for flags in ("-O2", "-O2", "-O3")]

    assert made == [folders[0], folders[2]]
    assert folders[0] == folders[1] != folders[2]


def test_an_interrupted_stage_starts_again_from_nothing():
    def interrupted(folder):
        (folder / "half.o").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        stage("sdl", 1, "Compiling", interrupted)
    folder = stage("sdl", 1, "Compiling", lambda folder: (folder / "whole.o").touch())

    assert [file.name for file in folder.glob("*.o")] == ["whole.o"]


def test_builds_running_at_once_share_one_result():
    together, made = threading.Barrier(3), []

    def slowly(folder):
        made.append(folder)
        time.sleep(0.2)
        (folder / "whole.o").touch()

    def build(_):
        together.wait()
        return (stage("sdl", 1, "Compiling", slowly) / "whole.o").exists()

    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(build, range(3)))
    assert len(made) == 1


def test_a_missing_or_altered_download_is_refused(tmp_path):
    download = tmp_path / pins.SDL.file
    with pytest.raises(BuildError, match="no longer offered"):
        check_download(pins.SDL, download)

    download.write_bytes(b"something else")
    with pytest.raises(BuildError, match=f"expects {pins.SDL.sha256}"):
        check_download(pins.SDL, download)


def test_a_patch_that_no_longer_fits_stops_the_build(tmp_path):
    (tmp_path / "blit.c").write_text("#if SLOW")
    patch = Patch("blit.c", "SLOW", "FAST")

    apply_patches([patch], tmp_path)
    assert (tmp_path / "blit.c").read_text() == "#if FAST"
    with pytest.raises(BuildError, match="no longer contains"):
        apply_patches([patch], tmp_path)


@pytest.mark.parametrize("pin", [pins.PYGAME, pins.PYMUNK], ids=lambda pin: pin.name)
def test_the_browser_and_the_desktop_run_the_same_version(pin):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

    assert f"{pin.name}=={pin.version}" in project["dependencies"]
