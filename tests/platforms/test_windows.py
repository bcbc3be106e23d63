"""The README's commands on Windows' CPython under Wine, in a folder with a space and an accent."""

from zipfile import ZipFile

import pygame
import pytest

from tests.platforms.wine import windows
from tests.project import copy_project


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    with windows(tmp_path_factory.mktemp("home")) as machine:
        yield machine


@pytest.fixture(scope="module")
def project(machine):
    return copy_project(machine.drive_c / "Jeux vidéo")


def run_dev(machine, project, *arguments, seconds=600):
    done = machine.run("dev.py", *arguments, folder=project, seconds=seconds)
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.mark.parametrize(("game", "language"), [("roulette", "en"), ("vault", "ru"), ("comball", "ja")])
def test_play_draws_each_game_in_a_window(machine, project, game, language):
    picture = project / "build" / f"écran {game}.png"
    picture.parent.mkdir(exist_ok=True)
    flags = ("--game", game, "--language", language, "--frames", "60")
    run_dev(machine, project, "play", *flags, "--screenshot", f"build\\{picture.name}")

    pixels = pygame.surfarray.array2d(pygame.image.load(picture))
    assert len(set(pixels.flat)) > 1000


def test_build_writes_a_site_whose_paths_a_browser_can_follow(machine, project):
    words = run_dev(machine, project, "build")

    assert "Built C:\\Jeux vidéo\\build\\web on the pygbag runtime" in words
    site = project / "build/web"
    archives = [project / "build/web.zip", *site.glob("game.*.pack")]
    names = [entry.orig_filename for path in archives for entry in ZipFile(path).infolist()]
    assert "index.html" in names
    assert any(name.endswith("games/shell/arcade.py") for name in names)
    assert not [name for name in names if "\\" in name]


def test_the_checks_and_the_quick_tests_pass(machine, project):
    words = run_dev(machine, project, "test", "--quick", "-q", "--tb=short", seconds=3600)

    assert words.endswith("All checks passed.\n")
