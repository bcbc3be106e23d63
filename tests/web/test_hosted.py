"""The game keeps to what pygbag's hosted runtime has. tests/browser/test_pygbag.py covers its page."""

import ast
import subprocess
import sys
from importlib.util import find_spec

import pytest

from games.shell.lineup import NAMES
from tests.environments import PROJECT, hosted_python
from web.game import read_game

LISTING = (PROJECT / "tests/browser/pygbag/stdlib.txt").read_text(encoding="utf-8")
HEADER = '# dependencies = ["numpy", "pymunk", "pygame-ce"]'
GAME_TESTS = ("engine/audio", "engine/render", "engine/save", "engine/ui", "shell", *NAMES)


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def is_hosted(name):
    package = name.partition(".")[0]
    if package not in sys.stdlib_module_names:
        return package in ("games", "numpy", "pymunk", "pygame")
    return name in LISTING.partition("\n")[2].split() or not find_spec(name).origin.endswith(".py")


@pytest.mark.lineup
def test_every_import_is_in_the_header_or_the_trimmed_standard_library():
    sources = read_game(PROJECT).sources
    lacking = {
        (file, name) for file, code in sources.items() for name in imports(code) if not is_hosted(name)
    }

    assert HEADER in sources["main.py"].decode()
    assert not any(map(is_hosted, ("statistics", "encodings.ascii", "platformdirs")))
    # These two are imported only on the bundled runtime's path.
    assert lacking == {
        ("games/engine/host/browser.py", "js"),
        ("games/engine/host/browser.py", "pyodide.ffi"),
    }


def test_the_games_pass_their_tests_on_the_hosted_versions():
    tests = [f"tests/{name}" for name in GAME_TESTS]
    command = (hosted_python(), "-E", "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests)
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout + done.stderr
