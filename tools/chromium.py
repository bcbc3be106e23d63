"""Drives the built site in Chromium as a player would: real touches, aimed by the accessible mirror."""

import math
import os
import re
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from playwright.sync_api import Browser, BrowserContext, Locator, Page, sync_playwright

from games.engine.input.double_tap import QUIET_SECONDS, REACH
from web.errors import MissingToolError
from web.serve import LOOPBACK, open_server

START_TIMEOUT_MS = 90_000
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_ONLY_THIS_MACHINE = f"MAP localhost {LOOPBACK}, MAP * ~NOTFOUND, EXCLUDE {LOOPBACK}"
_UNWANTED_FEATURES = (
    # Each new window would load these two pages, which costs a second or more of a core.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
    # Our flag replaces Playwright's, which turns these off to keep input, frames and requests predictable.
    *("PaintHolding", "AvoidUnnecessaryBeforeUnloadCheckSync", "SuppressFullscreenFromUnfocusedView"),
    *("ThirdPartyStoragePartitioning", "DestroyProfileOnBrowserClose", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"),
)
_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    f"--disable-features={','.join(_UNWANTED_FEATURES)}",
    f"--host-resolver-rules={_ONLY_THIS_MACHINE}",
)
# The eighth field of C's `struct mallinfo` is the total of all blocks in use.
_BYTES_IN_USE = """
import gc
from pyodide_js import _module as runtime
gc.collect()
answer = runtime._malloc(40)
runtime._mallinfo(answer)
in_use = runtime.HEAPU32[answer // 4 + 7]
runtime._free(answer)
in_use
"""
_WAIT_FRAMES = """async (count) => {
  const { dataset } = document.documentElement;
  while (count--) {
    do await new Promise(requestAnimationFrame);
    while ("drawing" in dataset && dataset.state === "ready");
  }
}"""
_last_taps: WeakKeyDictionary[Page, tuple[float, float]] = WeakKeyDictionary()


def _program() -> str:
    chosen = os.environ.get("POCKET_ARCADE_CHROMIUM")
    names = [chosen] if chosen else _NAMES
    programs = [path for path in map(shutil.which, names) if path]
    if not programs:
        raise MissingToolError(
            "Chromium is missing: apt-get install chromium, or set POCKET_ARCADE_CHROMIUM to its path."
        )
    return programs[0]


@contextmanager
def launch() -> Iterator[Browser]:
    """Yields a Chromium that can reach nothing but this machine."""
    program = _program()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_FLAGS)


@contextmanager
def profile_on_disk(browser: Browser, **options: Any) -> Iterator[BrowserContext]:
    """Yields a new profile with a player's caches. A usual context is a private window, which has fewer."""
    with tempfile.TemporaryDirectory() as folder:
        start = browser.browser_type.launch_persistent_context
        with start(folder, executable_path=_program(), args=_FLAGS, **options) as profile:
            yield profile


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    """Yields the folder's address on 127.0.0.1."""
    with open_server(folder, port=0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


def button(page: Page, name: str | re.Pattern[str]) -> Locator:
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def centre_of(page: Page, name: str | re.Pattern[str]) -> tuple[float, float]:
    box = button(page, name).bounding_box()
    if not box:
        raise LookupError(f"{name} is not on screen")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def bytes_in_use(page: Page) -> int:
    """The bytes that the bundled runtime's allocator has handed out, once Python has freed its garbage."""
    return int(page.evaluate("(code) => arcadeRuntime.runPython(code)", _BYTES_IN_USE))


def frames(page: Page, count: int = 2) -> None:
    """Waits for so many animation frames. Those over which one picture is made count as one."""
    page.evaluate(_WAIT_FRAMES, count)


def tap(page: Page, name: str | re.Pattern[str]) -> None:
    """Touches the canvas where the named control is drawn, and never as the second half of a double tap."""
    place = centre_of(page, name)
    last = _last_taps.get(page)
    if last and math.dist(place, last) <= REACH:
        page.wait_for_timeout(1000 * QUIET_SECONDS + 50)
        frames(page)
        place = centre_of(page, name)
    _last_taps[page] = place
    page.touchscreen.tap(*place)
    frames(page)


def swipe(page: Page, *points: tuple[float, float], end: str | None = "touchEnd") -> None:
    """Moves a finger through the points, a frame apart. `end` may be touchCancel, or None to hold on."""
    session = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        frames(page, 1)
    if end:
        session.send("Input.dispatchTouchEvent", {"type": end, "touchPoints": []})
        frames(page)


def wait_for_scene(page: Page, name: str) -> None:
    ready = f"html[data-state=ready][data-scene={name}]"
    page.wait_for_selector(ready, state="attached", timeout=START_TIMEOUT_MS)


def skip_music_wait(page: Page) -> None:
    """Has the last pack fetched now. It would wait for a first move, or for 15 seconds."""
    page.evaluate("dispatchEvent(new Event('arcade-moved'))")


def wait_for_packs(page: Page) -> None:
    """Waits until every game's files and libraries are installed."""
    skip_music_wait(page)
    installed = "() => Object.keys(arcadeSettings.needs).every(arcadeRuntime.hasFiles)"
    page.wait_for_function(installed, timeout=START_TIMEOUT_MS)
