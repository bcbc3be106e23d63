"""The site for pygbag's hosted runtime, and what that runtime has. tests/browser/test_pygbag.py plays it."""

import ast
import subprocess
import sys
from importlib.util import find_spec

import pytest

from games.shell.lineup import NAMES
from tests.environments import hosted_python
from tests.project import PROJECT
from tests.web.download_managers import taken_by_download_managers
from web.bundle import build_site
from web.game import python_sources, read_game
from web.hosted import LOADER_ADDRESS

LISTING = (PROJECT / "tests/browser/pygbag/stdlib.txt").read_text(encoding="utf-8")
HOSTED_STANDARD_MODULES = LISTING.partition("\n")[2].split()
HEADER = '# dependencies = ["numpy", "pymunk", "pygame-ce"]'
# These call pygame, numpy and pymunk directly.
LIBRARY_TESTS = ("engine/audio", "engine/render", "engine/save", "engine/ui", "comball/rules")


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
    is_written_in_python = find_spec(name).origin.endswith(".py")
    return name in HOSTED_STANDARD_MODULES or not is_written_in_python


@pytest.fixture(scope="module")
def site_files():
    return build_site("pygbag").files


def test_the_page_names_no_host_but_pygbags(site_files):
    page = site_files["index.html"].decode()

    assert page.count("https://") == page.count(LOADER_ADDRESS) == 1


def test_the_site_does_not_offer_offline_play(site_files):
    assert "sw.js" not in site_files
    assert "manifest" not in site_files["index.html"].decode()


def test_no_file_has_an_ending_that_a_download_manager_takes(site_files):
    assert taken_by_download_managers(site_files) == []


@pytest.mark.lineup
def test_every_import_is_in_the_header_or_the_trimmed_standard_library():
    sources = python_sources(read_game(PROJECT))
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


def assert_pass_on_the_hosted_versions(folders, markers):
    options = ("-q", "-p", "no:cacheprovider", "-m", markers)
    command = (hosted_python(), "-E", "-m", "pytest", *options, *(f"tests/{name}" for name in folders))
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_the_engine_and_the_physics_pass_their_tests_on_the_hosted_versions():
    assert_pass_on_the_hosted_versions(LIBRARY_TESTS, "not timed and not slow")


@pytest.mark.slow
@pytest.mark.platforms
def test_the_games_pass_all_their_tests_on_the_hosted_versions():
    assert_pass_on_the_hosted_versions(("shell", *NAMES), "not timed")
