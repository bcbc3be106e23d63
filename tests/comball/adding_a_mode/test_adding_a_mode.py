"""A mode is one module and one line: the manual's example, added to a copy of the project."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from games.comball import GAME
from games.comball.table_mode import TableMode
from tests.project import PROJECT, copy_project

HERE = Path(__file__).parent
MODULE = (HERE / "sprint.txt").read_text(encoding="utf-8")
LINE = '        "sprint",\n'


@pytest.mark.slow
def test_a_mode_added_as_one_module_and_one_line_gets_all_that_the_shell_supplies(tmp_path):
    project = copy_project(tmp_path / "arcade")
    (project / "games/comball/modes/sprint.py").write_text(MODULE, encoding="utf-8")
    manifest = project / "games/comball/__init__.py"
    before, first_mode, after = manifest.read_text(encoding="utf-8").partition('        "endless",\n')
    manifest.write_text(before + first_mode + LINE + after, encoding="utf-8")
    (project / "tests/test_sprint.py").write_bytes((HERE / "checks.txt").read_bytes())

    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:xdist", "tests/test_sprint.py"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert "4 passed" in done.stdout and done.returncode == 0, done.stdout


def test_the_manual_shows_the_mode_that_is_tested():
    page = (PROJECT / "docs/adding-a-mode.md").read_text(encoding="utf-8")
    module, manifest, *_others = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert module == MODULE
    assert LINE.strip() in manifest


def test_each_mode_has_a_letter_of_its_own_that_a_link_can_carry():
    letters = [mode.round_type.letter for mode in GAME.modes if isinstance(mode, TableMode)]
    assert len(set(letters)) == len(letters)
    assert all(re.fullmatch("[a-oq-z]", letter) for letter in letters)
