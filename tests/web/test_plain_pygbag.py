"""What plain `pygbag main.py` packs, and the re-encoded copies that it leaves among the assets."""

import io
import shutil
import subprocess
import sys
import tarfile

import pytest

from tests.browser.pygbag.plain import run_plain_pygbag
from tests.project import PROJECT, copy_project
from web import archive
from web.game import DESKTOP_ONLY, LANGUAGES, own_files, read_game

STRAY = (".venv/lib/native.so", ".pytest_cache/v/nodeids", ".ci/run", "games/__pycache__/a.pyc")

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="pygbag re-encodes only on Linux")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the project in which pygbag has run."""
    project = copy_project(tmp_path_factory.mktemp("plain") / "arcade")
    shutil.copy(PROJECT / ".gitignore", project)
    for name in STRAY:
        (project / name).parent.mkdir(parents=True)
        (project / name).touch()
    run_plain_pygbag(project)
    assert {path.suffix for path in project.rglob("*-pygbag.*")} == {".ogg", ".png"}
    return project


@pytest.fixture(scope="module")
def packed(project):
    """The names in pygbag's archive."""
    return archive.unpack((project / "build/web/arcade.apk").read_bytes()).keys()


def output(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def copies_among(names):
    return [name for name in names if "-pygbag." in str(name)]


def test_both_of_pygbags_archives_hold_the_same_files(project, packed):
    with tarfile.open(fileobj=io.BytesIO((project / "build/web/arcade.tar.gz").read_bytes())) as tar:
        assert {member.name for member in tar if member.isfile()} == packed


def test_the_whole_game_is_packed(project, packed):
    assert packed >= {f"assets/{name}" for name in read_game(project)}


def test_little_but_the_game_is_packed(project, packed):
    others = {name.removeprefix("assets/") for name in packed} - read_game(project).keys()
    expected = (*DESKTOP_ONLY, LANGUAGES, "web/page/", "LICENSE")

    assert [name for name in others if not name.startswith(expected)] == []


def test_the_copies_are_not_taken_for_the_games_own_files(project):
    assert read_game(project).keys() == read_game(PROJECT).keys()
    assert copies_among(own_files(project, "**/*")) == []


def test_the_copies_are_never_committed(project):
    output("git", "init", cwd=project)
    addable = output("git", "ls-files", "--others", "--exclude-standard", cwd=project).splitlines()

    assert "assets/icon.png" in addable
    assert copies_among(addable) == []


def test_the_copies_stay_out_of_the_desktop_package(project, tmp_path):
    output(
        sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=project
    )
    [wheel] = tmp_path.glob("*.whl")
    names = archive.unpack(wheel.read_bytes()).keys()

    assert "games/data/icon.png" in names
    assert copies_among(names) == []
