"""Measures starting, the way from the hub into a game, and memory."""

import re
import time
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from games.shell.lineup import games
from tools.bench.meter import HEIGHT, WIDTH, FrameTimes, arcade, ready_ms
from tools.bench.moments import TimedMoment, saves
from tools.chromium import bytes_in_use, centre_of, frames, swipe, wait_for_packs, wait_for_scene

# Notes when the page was last touched, even if it was too busy to hear, and when it last reached a scene.
_STOPWATCH = """() => {
  addEventListener("pointerdown", (event) => (window.touchedAt = event.timeStamp), true);
  new MutationObserver(() => (window.arrivedAt = performance.now()))
    .observe(document.documentElement, { attributeFilter: ["data-scene"] });
}"""


def cold_start_ms(browser: Browser, url: str) -> float:
    """The time until the hub takes input, in a new profile."""
    with arcade(browser, url, "hub", {}) as page:
        return ready_ms(page)


def _enter(page: Page, scene: str) -> None:
    """Taps a game's card on the hub once everything is downloaded, and waits for the game."""
    title = next(game.title for game in games() if game.name == scene)
    wait_for_packs(page)
    page.wait_for_timeout(500)
    page.touchscreen.tap(*centre_of(page, re.compile(title)))
    wait_for_scene(page, scene)


def on_arrival(browser: Browser, url: str, moment: TimedMoment) -> FrameTimes:
    """The frames of a moment played as soon as its game takes input, before anything is baked ahead."""
    with arcade(browser, url, "hub", saves()) as page:
        _enter(page, moment.scene)
        return moment.play(page)


def entry_ms(browser: Browser, url: str, scene: str) -> list[float]:
    """The times from touching a game's card until it takes input: the first time, and again."""
    times = []
    with arcade(browser, url, "hub", saves()) as page:
        page.evaluate(_STOPWATCH)
        for _ in range(2):
            _enter(page, scene)
            times.append(page.evaluate("arrivedAt - touchedAt"))
            page.keyboard.press("Escape")
            wait_for_scene(page, "hub")
    return times


class Heap(NamedTuple):
    """The wasm heap, in megabytes."""

    size: float
    in_use: float


def heap_mb(browser: Browser, url: str, minutes: float, rotations: int) -> list[Heap]:
    """The wasm heap after each round of playing every game, turning the phone as it goes."""
    sizes = []
    with arcade(browser, url, "hub", saves()) as page:
        start = time.monotonic()
        turned = 0
        share = 0.0  # of the minutes that have passed
        while share < 1 or turned < rotations:
            for game in games():
                page.evaluate("(scene) => (location.hash = scene)", game.name)
                wait_for_scene(page, game.name)
                _play_a_little(page, game.name)
                while turned < min(rotations, rotations * share):
                    for width, height in ((HEIGHT, WIDTH), (WIDTH, HEIGHT)):
                        page.set_viewport_size({"width": width, "height": height})
                        frames(page, 8)
                        turned += 1
            size = page.evaluate("arcadeRuntime.memory().byteLength")
            sizes.append(Heap(size / 1e6, bytes_in_use(page) / 1e6))
            share = (time.monotonic() - start) / (60 * minutes)
    return sizes


def _play_a_little(page: Page, scene: str) -> None:
    for turn in range(3):
        if scene == "comball":
            swipe(page, (195, 700), (175 + 20 * turn, 660), (135 + 60 * turn, 590))
        else:
            page.keyboard.press("r" if turn == 0 else "c")
            page.wait_for_timeout(300)
            if page.get_by_role("dialog").count():
                page.keyboard.press("End")
                page.wait_for_timeout(500)
                page.keyboard.press("Escape")
            page.keyboard.press("Space")
        page.wait_for_timeout(1700)
    if page.get_by_role("button", name="Play again").count():
        page.touchscreen.tap(*centre_of(page, "Play again"))
