"""The desktop command, run as a player runs it."""

import os
import subprocess
import sys

import pygame
import pytest

from games.shell.lineup import NAMES
from tests.project import PROJECT, copy_project


@pytest.fixture
def run(tmp_path):
    def run(*flags, command=(sys.executable, PROJECT / "main.py"), **variables):
        home = {name: str(tmp_path / "home") for name in ("HOME", "XDG_DATA_HOME")}
        environment = os.environ | home | variables
        return subprocess.run(
            [*command, *flags], cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


def complaint(result):
    """The one line that a failed run has written to stderr."""
    [line] = result.stderr.splitlines()
    assert result.returncode and not result.stdout
    assert line.startswith("pocket-arcade: ")
    return line


def picture(result, path):
    """The screenshot of a run that has ended well and in silence."""
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    image = pygame.image.load(path)
    assert len(set(pygame.image.tobytes(image, "RGB"))) > 200
    return image


def test_a_seeded_run_with_every_flag_repeats_exactly(run, tmp_path):
    def shot(name):
        flags = "--game comball --seed 7 --size 400x600 --frames 3"
        result = run(*flags.split(), "--save-dir", f"new/{name}", "--screenshot", f"{name}.png")
        return picture(result, tmp_path / f"{name}.png")

    first, second = shot("first"), shot("second")
    assert first.size == (400, 600)
    assert pygame.image.tobytes(first, "RGB") == pygame.image.tobytes(second, "RGB")
    assert (tmp_path / "new/first").is_dir()
    assert not list(tmp_path.glob("home/**/pocket-arcade"))


@pytest.mark.skipif(os.name == "nt", reason="Windows does not take its data folder from the environment")
def test_a_run_without_a_sound_device_or_a_save_flag_uses_the_data_folder(run, tmp_path):
    picture(run("--frames", "1", "--screenshot", "hub.png", SDL_AUDIODRIVER="none"), tmp_path / "hub.png")

    assert list(tmp_path.glob("home/**/pocket-arcade"))


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("--colour", "unrecognized arguments: --colour"),
        ("--game chess", f"choose from {', '.join(NAMES)}"),
        ("--seed luck", "--seed"),
        ("--size 390", "390x844"),
        ("--size 10x10", "from 320 to 8192"),
        ("--frames 0", "1 or more"),
        ("--frames 1 --screenshot nowhere/a.png", "cannot write the screenshot"),
    ],
)
def test_a_wrong_flag_gets_one_line(run, flags, advice):
    assert advice in complaint(run(*flags.split()))


@pytest.mark.parametrize("folder", ["file", "file/saves"])
def test_an_unwritable_save_folder_gets_one_line(run, tmp_path, folder):
    (tmp_path / "file").touch()

    assert "cannot write saves to file" in complaint(run("--save-dir", folder))


@pytest.mark.parametrize(
    ("driver", "advice"), [("none", "cannot open a window"), ("offscreen", "no display")]
)
def test_no_display_gets_one_line(run, driver, advice):
    if (driver, os.name) == ("offscreen", "nt"):
        pytest.skip("SDL has no offscreen driver on Windows, where there is always a display")
    assert advice in complaint(run(SDL_VIDEODRIVER=driver))


def test_missing_libraries_get_one_line(run):
    line = complaint(run(command=(sys.executable, "-S", PROJECT / "main.py")))

    assert "missing pygame-ce, pymunk, numpy, platformdirs, filelock; run `python dev.py play`" in line


@pytest.mark.parametrize("source", ["", "raise ImportError('no SDL')"])
def test_the_wrong_pygame_gets_one_line(run, tmp_path, source):
    (tmp_path / "pygame.py").write_text(source)

    assert "pygame-ce" in complaint(run(PYTHONPATH=str(tmp_path)))


def test_an_exception_ends_in_one_line_that_names_a_log_file(run, tmp_path):
    broken = "import sys, games.cli; sys.modules['games.vault.scene'] = None; games.cli.main()"
    flags = ("--game", "vault", "--frames", "2", "--save-dir", "saves")
    line = complaint(run(*flags, command=(sys.executable, "-c", broken), PYTHONPATH=str(PROJECT)))

    assert "something went wrong" in line and line.endswith("crash.log")
    assert "Traceback" in (tmp_path / "saves/crash.log").read_text(encoding="utf-8")


def wheel(folder):
    build = (sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder)
    subprocess.run(build, cwd=PROJECT, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def repository(folder):
    copy_project(folder)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "All"]):
        subprocess.run([*git, *step], cwd=folder, check=True, capture_output=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [wheel, repository])
@pytest.mark.slow
def test_the_installed_command_finds_its_assets_outside_the_checkout(run, tmp_path, package):
    site = tmp_path / "site"
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-compile")
    pip = (sys.executable, "-m", "pip", "install", *offline, "--target", site)
    installed = run(package(tmp_path / "package"), command=pip)
    assert installed.returncode == 0, installed.stderr

    for game in ("roulette", "vault", "comball"):
        flags = f"--game {game} --frames 1 --screenshot {game}.png"
        result = run(*flags.split(), command=site.glob("*/pocket-arcade*"), PYTHONPATH=str(site))
        assert picture(result, tmp_path / f"{game}.png").width == 430
