"""Set-up for every test: no screen or sound card, English, seeded examples, and which files are slow."""

import gc
import os

import pygame
import pytest
from hypothesis import settings

from games.engine import languages, text
from games.engine.render import vector
from games.engine.render.cache import clear_caches, clear_measures
from games.engine.ui import view
from games.shell import lineup
from tests import decoding
from tests.skipping import CANNOT_RUN
from tests.views import repeat_and_compare

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# A desktop game speaks the system's language.
os.environ.update(LANG="C.UTF-8", LANGUAGE="", LC_ALL="", LC_MESSAGES="")

# `dev.py test --quick` leaves out the tests that are marked `slow`: those in these places, and any with
# `@pytest.mark.slow`, which is for a tour, a bot or a build that takes a core more than three seconds.
SLOW_PATHS = (
    "tests/browser/",
    "tests/access/test_screens.py",
    "tests/languages/test_layout.py",
    "tests/comball/rules/test_balance.py",
    "tests/test_new_game.py",
    "tests/test_workflow.py",
    "tests/web/test_plain_pygbag.py",
)
FIRST_THREE = ("roulette", "vault", "comball")

view.repeat = repeat_and_compare
vector._rasterise = decoding.rasterise
pygame.mixer.Sound = decoding.Sound

# The tests make and drop whole arcades, and a twentieth of their time would go on looking for cycles.
gc.set_threshold(50_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_itemcollected(item: pytest.Item) -> None:
    if item.nodeid.startswith(SLOW_PATHS):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="module")
def short_collections():
    """The arcade collects garbage at each change of scene, which need not walk all of pytest's objects."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    if text.language != languages.ENGLISH or text.region:
        text.use(languages.ENGLISH)
        clear_measures()
        clear_caches()


@pytest.fixture
def first_three_games(monkeypatch):
    """For a test that counts the arcade's stars or trophies, which a newly added game would change."""
    monkeypatch.setattr(lineup, "NAMES", FIRST_THREE)


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    """Lists the tests that this machine could not run, under each reason."""
    files_by_reason: dict[str, set[str]] = {}
    for report in terminalreporter.stats.get("skipped", []):
        _, marked, reason = report.longrepr[2].partition(CANNOT_RUN)
        if marked:
            files_by_reason.setdefault(reason, set()).add(report.nodeid.partition("::")[0])
    for reason, files in files_by_reason.items():
        terminalreporter.write_line(f"SKIPPED tests in {', '.join(sorted(files))}", yellow=True)
        terminalreporter.write_line(reason)
