"""The most memory that a page's process holds, as Linux counts it."""

import re
from pathlib import Path

from playwright.sync_api import Browser

from games.shell.lineup import games
from tools.bench.meter import phone
from tools.chromium import wait_for_packs, wait_for_scene

_SAMPLE_MS = 100
_SECONDS_IN_A_GAME = 3
# A page may do heavy work of its own once it is left alone.
_SECONDS_ALONE = 25


def peak_mb(browser: Browser, url: str) -> float:
    """The highest proportional set size (PSS) over a first visit to each game, and a rest on the hub."""
    with phone(browser) as page:
        page.goto(url, wait_until="commit")
        renderers = _renderers(browser)
        samples = []

        def watch(seconds: float) -> None:
            for _ in range(round(1000 * seconds / _SAMPLE_MS)):
                page.wait_for_timeout(_SAMPLE_MS)
                samples.append(max(map(_pss_mb, renderers)))

        watch(_SECONDS_IN_A_GAME)
        wait_for_scene(page, "hub")
        wait_for_packs(page)
        for game in games():
            page.evaluate("(scene) => (location.hash = scene)", game.name)
            wait_for_scene(page, game.name)
            page.keyboard.press("Space")
            watch(_SECONDS_IN_A_GAME)
        page.evaluate("location.hash = 'hub'")
        watch(_SECONDS_ALONE)
        return max(samples)


def _renderers(browser: Browser) -> list[int]:
    """The ids of the browser's processes that run pages. The largest is the arcade's."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in processes if process["type"] == "renderer"]


def _pss_mb(process: int) -> float:
    """A process's PSS, or 0 once it has ended."""
    try:
        totals = Path(f"/proc/{process}/smaps_rollup").read_text(encoding="utf-8")
    except OSError:
        return 0
    kibibytes = re.findall(r"^Pss: +(\d+)", totals, re.MULTILINE)
    return sum(map(int, kibibytes)) * 1024 / 1e6
