"""An exception ends in a message and a way on, never in a black screen."""

import re

from playwright.sync_api import expect

from tests.browser.page import button, wait_for_scene
from tests.browser.probes import before_the_first_frame, documents, stocked, storage

SAVES = documents(vault={"coins": 777, "inventory": {"cool_cat": 1}})
FAIL_ON_FRAME_TEN = """
from itertools import count
from games.shell.arcade import Arcade
frame_numbers, update = count(1), Arcade._update
def failing(self, *frame):
    if next(frame_numbers) == 10:
        raise RuntimeError("<b>frame ten</b> \\N{COLLISION SYMBOL}")
    update(self, *frame)
Arcade._update = failing
"""
USE_ALL_MEMORY = """
from pyodide_js import _module as runtime
from games.shell.arcade import Arcade
def exhaust(self, *frame, allocate=runtime._malloc):
    for power in range(28, 11, -1):
        while allocate(2**power):
            pass
    while True:
        hoard.append(bytes(100))
hoard, Arcade._update = [], exhaust
"""
FAIL_AT_IMPORT = "import sys; sys.modules['games.vault.scene'] = None"


def failure(page):
    page.wait_for_selector("html[data-state=error]", state="attached", timeout=90_000)
    expect(button(page, "Reload")).to_be_focused()
    expect(button(page, "Copy details")).to_be_visible()
    return page.get_by_role("alertdialog").inner_text()


def test_an_exception_on_frame_ten_is_shown_as_text_without_harming_the_save(open_page):
    page = open_page(
        wait=False, ratio=1, init_script=stocked(SAVES) + before_the_first_frame(FAIL_ON_FRAME_TEN)
    )

    shown = failure(page)
    assert "Something went wrong" in shown
    assert "RuntimeError: <b>frame ten</b> 💥" in shown
    assert re.search(r'games/shell/arcade.py", line \d+, in _advance', shown)
    assert storage(page) == SAVES


def test_a_game_that_fails_at_import_reloads_to_the_hub_instead_of_failing_for_ever(open_page):
    page = open_page(
        "vault", wait=False, ratio=1, init_script=stocked(SAVES) + before_the_first_frame(FAIL_AT_IMPORT)
    )
    assert "ModuleNotFoundError" in failure(page)

    button(page, "Reload").tap()
    wait_for_scene(page, "hub")
    expect(page.get_by_text("Collection 1 / 25")).to_be_attached()


def test_running_out_of_memory_is_told_though_none_is_left_to_report_it_with(open_page):
    page = open_page(wait=False, ratio=1, init_script=stocked(SAVES) + before_the_first_frame(USE_ALL_MEMORY))

    assert "ran out of memory" in failure(page)
    assert storage(page) == SAVES
