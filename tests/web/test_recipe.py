"""The recipe's safeguards: its cache, pins and patches."""

import platform
import threading
import time
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest
from rattler import BuildString, MatchSpec, PackageRecord

from web.bundle import PROJECT
from web.errors import BuildError, MissingToolError
from web.runtime import pins
from web.runtime.cache import stage
from web.runtime.patches import Patch, apply_patches
from web.runtime.toolchain import choose_packages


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
    together = threading.Barrier(3)
    made = []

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


def pretend_machine(monkeypatch, system, machine, libc=("", "")):
    for question, answer in {"system": system, "machine": machine, "libc_ver": libc}.items():
        monkeypatch.setattr(platform, question, lambda answer=answer: answer)


@pytest.mark.parametrize("machine", ["arm64", "x86_64"])
def test_a_mac_asks_for_the_versions_that_linux_pins_by_hash(machine, monkeypatch):
    pretend_machine(monkeypatch, "Linux", "x86_64", ("glibc", "2.34"))
    pinned, hashes = choose_packages()
    pretend_machine(monkeypatch, "Darwin", machine)
    asked, _ = choose_packages()

    assert all(len(hashes[package]) == 64 for package in pinned)
    parts = [package.split("=") for package in pinned]
    records = [PackageRecord(name, version, BuildString(tag), 0, "linux-64") for name, version, tag in parts]
    assert asked == pins.TOOLCHAIN
    assert any(package.startswith(f"python={pins.PYTHON}.") for package in pinned)
    for spec in asked:
        assert any(map(MatchSpec(spec).matches, records)), spec


@pytest.mark.parametrize(
    ("machine", "advice"),
    [
        (("Windows", "AMD64"), "in WSL"),
        (("Linux", "aarch64", ("glibc", "2.39")), "on x86-64 Linux or a Mac"),
        (("Linux", "x86_64", ("glibc", "2.31")), "needs glibc 2.34"),
        (("Linux", "x86_64"), "needs glibc 2.34"),
    ],
)
def test_a_machine_with_no_toolchain_is_told_what_to_do_in_one_line(machine, advice, monkeypatch):
    pretend_machine(monkeypatch, *machine)
    with pytest.raises(MissingToolError) as refusal:
        choose_packages()

    [line] = str(refusal.value).splitlines()
    assert advice in line
    assert "GitHub Actions" in line


def test_a_patch_that_no_longer_fits_stops_the_build(tmp_path):
    (tmp_path / "blit.c").write_text("#if SLOW")
    patch = Patch("blit.c", "SLOW", "FAST")

    apply_patches([patch], tmp_path)
    assert (tmp_path / "blit.c").read_text() == "#if FAST"
    with pytest.raises(BuildError, match="no longer contains"):
        apply_patches([patch], tmp_path)


@pytest.mark.parametrize("pin", [pins.PYGAME, pins.PYMUNK], ids=lambda pin: pin.name)
def test_the_browser_has_the_desktops_version(pin):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

    assert f"{pin.name}=={pin.version}" in project["dependencies"]
