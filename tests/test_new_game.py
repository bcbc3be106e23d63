"""`dev.py new`, in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from games.shell.lineup import NAMES
from tests.project import PROJECT, copy_project


@pytest.fixture
def dev(tmp_path):
    project = copy_project(tmp_path / "arcade")
    (project / ".venv").symlink_to(sys.prefix)
    ours = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    ours.pop("POCKET_ARCADE_SITE", None)

    def run(*arguments):
        command = (sys.executable, "dev.py", *arguments)
        return subprocess.run(command, cwd=project, env=ours, capture_output=True, text=True)

    run.project = project
    return run


def give_a_task_and_a_trophy(manifest):
    source = manifest.read_text(encoding="utf-8")
    source = source.replace(
        "import Game, Lesson, Summary", "import Briefing, Game, Lesson, Summary, Task, Trophy"
    )
    fields = """\
    task=Task(N_("Guess"), "star", lambda state: {}, lambda state, day: Briefing(_("Call it"))),
    trophies=(Trophy(N_("Hot Hand"), N_("Score {goal}."), lambda state: state.best, 5, "embit"),),
)
"""
    manifest.write_text(source.removesuffix(")\n") + fields, encoding="utf-8")


def test_a_new_game_is_short(dev):
    assert dev("new", "brand_new").returncode == 0
    assert sum(len(path.read_bytes().splitlines()) for path in dev.project.glob("games/brand_new/*.py")) < 100


def test_a_new_game_with_a_task_and_a_trophy_passes_every_check_that_lists_the_games(dev):
    assert dev("new", "brand_new").returncode == 0
    give_a_task_and_a_trophy(dev.project / "games/brand_new/__init__.py")

    # mypy would otherwise spend most of a minute on the files that have not changed.
    if (PROJECT / ".mypy_cache").is_dir():
        shutil.copytree(PROJECT / ".mypy_cache", dev.project / ".mypy_cache")

    released = " or ".join(NAMES)
    counting = "each_task_opens or an_open_page or gives_progress or fourth_game"
    done = dev("test", "-q", "-k", f"((lineup or brand_new) and not ({released})) or {counting}")
    assert done.returncode == 0, done.stdout
    assert "All checks passed" in done.stdout


@pytest.mark.parametrize(
    "name", ["", "Big", "two words", "class", "../up", "vault", "shell", "hub", "browser"]
)
def test_a_bad_name_is_refused_in_one_line_with_nothing_changed(name):
    before = sorted(PROJECT.glob("games/*")), (PROJECT / "games/shell/lineup.py").read_bytes()
    done = subprocess.run(
        [sys.executable, "dev.py", "new", name], cwd=PROJECT, capture_output=True, text=True
    )

    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert (sorted(PROJECT.glob("games/*")), (PROJECT / "games/shell/lineup.py").read_bytes()) == before


def test_the_manual_shows_the_starter_as_it_is():
    page = (PROJECT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    shown = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    for code, name in zip(shown, ("rules.py", "__init__.py", "scene.py", "test_game.txt"), strict=True):
        assert (PROJECT / "tools/starter" / name).read_text(encoding="utf-8").endswith(code), name
