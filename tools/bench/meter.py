"""Opens phone-sized pages and measures what their frames cost."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from tools.chromium import wait_for_scene

WIDTH, HEIGHT, RATIO = 390, 844, 2
ON_TIME_MS = 25

_WATCH = """() => {
  const times = (window.frameTimes = []);
  requestAnimationFrame(function note(now) {
    times.push(now);
    if (window.frameTimes === times) requestAnimationFrame(note);
  });
}"""
_COLLECT = "() => { const times = window.frameTimes; window.frameTimes = null; return times; }"


class Frames(NamedTuple):
    busy_ms: float  # main-thread time in all
    gaps: list[float]

    @property
    def cost(self) -> float:
        return self.busy_ms / len(self.gaps)

    @property
    def on_time(self) -> float:
        return sum(gap < ON_TIME_MS for gap in self.gaps) / len(self.gaps)

    @property
    def rate(self) -> float:
        return 1000 * len(self.gaps) / sum(self.gaps)


def pooled(samples: list[Frames]) -> Frames:
    return Frames(
        sum(sample.busy_ms for sample in samples), [gap for sample in samples for gap in sample.gaps]
    )


def measure(page: Page, seconds: float, act: Callable[[], object] = lambda: None) -> Frames:
    """Covers `act` and the seconds after it."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def busy_ms() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    page.evaluate(_WATCH)
    before = busy_ms()
    act()
    page.wait_for_timeout(seconds * 1000)
    busy = busy_ms() - before
    times = page.evaluate(_COLLECT)
    return Frames(busy, [later - earlier for earlier, later in pairwise(times)])


@contextmanager
def phone(browser: Browser) -> Iterator[Page]:
    """A page in a new profile, so nothing is cached."""
    with browser.new_context(
        viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=RATIO, has_touch=True, is_mobile=True
    ) as context:
        yield context.new_page()


def as_saved(data: Any) -> str:
    """In the first format, as an older build would leave a newer save unread and play an empty game."""
    return json.dumps({"version": 1, "data": data})


@contextmanager
def arcade(browser: Browser, url: str, scene: str, saves: Mapping[str, Any]) -> Iterator[Page]:
    with phone(browser) as page:
        for section, data in saves.items():
            document = json.dumps(as_saved(data))
            page.add_init_script(f"localStorage['pocket-arcade:{section}'] ??= {document}")
        page.goto(url if scene == "hub" else f"{url}#{scene}")
        wait_for_scene(page, scene)
        yield page


def ready_ms(page: Page) -> float:
    """From the navigation until the first scene took input."""
    return float(page.evaluate("performance.getEntriesByName('ready')[0].startTime"))


def run_python(page: Page, code: str) -> None:
    page.evaluate("(code) => void arcadeRuntime.runPython(code)", code)
