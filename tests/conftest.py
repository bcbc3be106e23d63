"""No test needs a screen or a sound card."""

import gc
import os

import pygame
import pytest
from hypothesis import settings

from games.engine import languages, text
from games.engine.render import vector
from games.engine.render.cache import clear_caches, clear_measures
from games.engine.ui import view
from tests import decoding
from tests.skipping import CANNOT_RUN
from tests.views import repeat_and_compare

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ.update(LANG="C.UTF-8", LANGUAGE="")  # a desktop game speaks the system's language

view.repeat = repeat_and_compare
vector._rasterise, pygame.mixer.Sound = decoding.rasterise, decoding.Sound

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="module")
def short_collections():
    """The arcade collects garbage at each change of scene, which need not walk all of pytest's objects."""
    gc.collect()
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    if text.language != languages.ENGLISH:
        text.use(languages.ENGLISH)
        clear_measures()
        clear_caches()


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    files_by_reason: dict[str, set[str]] = {}
    for report in terminalreporter.stats.get("skipped", []):
        _, marked, reason = report.longrepr[2].partition(CANNOT_RUN)
        if marked:
            files_by_reason.setdefault(reason, set()).add(report.nodeid.partition("::")[0])
    for reason, files in files_by_reason.items():
        terminalreporter.write_line(f"SKIPPED tests in {', '.join(sorted(files))}", yellow=True)
        terminalreporter.write_line(reason)
