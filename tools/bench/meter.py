"""Opens phone-sized pages and measures what their frames cost."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from playwright.sync_api import Browser, Page

from tools.chromium import wait_for_scene

WIDTH, HEIGHT = 390, 844
RATIO = 2
PHONE: dict[str, Any] = {
    "viewport": {"width": WIDTH, "height": HEIGHT},
    "device_scale_factor": RATIO,
    "has_touch": True,
    "is_mobile": True,
}
ON_TIME_MS = 25

Build = TypeVar("Build")

_WATCH = """() => {
  const times = (window.frameTimes = []);
  requestAnimationFrame(function note(now) {
    times.push(now);
    if (window.frameTimes === times) requestAnimationFrame(note);
  });
}"""
_COLLECT = "() => { const times = window.frameTimes; window.frameTimes = null; return times; }"


class FrameTimes(NamedTuple):
    """What a run of frames took."""

    busy_ms: float  # main-thread time in all
    gaps: list[float]  # the milliseconds from each frame to the next
    script_ms: float

    @property
    def cost(self) -> float:
        """The main thread's milliseconds for one frame."""
        return self.busy_ms / len(self.gaps)

    @property
    def script_cost(self) -> float:
        """The milliseconds of script for one frame."""
        return self.script_ms / len(self.gaps)

    @property
    def on_time(self) -> float:
        """The share of the frames that came on time."""
        return sum(gap < ON_TIME_MS for gap in self.gaps) / len(self.gaps)

    @property
    def rate(self) -> float:
        """Frames a second."""
        return 1000 * len(self.gaps) / sum(self.gaps)


def pooled(samples: list[FrameTimes]) -> FrameTimes:
    """Several runs of frames as one."""
    busy_ms = sum(sample.busy_ms for sample in samples)
    script_ms = sum(sample.script_ms for sample in samples)
    return FrameTimes(busy_ms, [gap for sample in samples for gap in sample.gaps], script_ms)


def in_turn(builds: Sequence[Build], turn: int) -> Sequence[Build]:
    """The builds in the order of a turn. They alternate in going first, as a machine's speed drifts."""
    return builds[::-1] if turn % 2 else builds


class _Stopwatch:
    """Counts the time for which a page's thread runs, and not that for which it waits for a core."""

    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable", {"timeDomain": "threadTicks"})
        self._started = self._read()

    def stop(self) -> tuple[float, float]:
        """The milliseconds of all tasks, and of script."""
        ended = self._read()
        tasks, script = (
            1000 * (ended[name] - self._started[name]) for name in ("TaskDuration", "ScriptDuration")
        )
        return tasks, script

    def _read(self) -> dict[str, float]:
        return {
            each["name"]: each["value"] for each in self._session.send("Performance.getMetrics")["metrics"]
        }


def script_share(page: Page, seconds: float) -> float:
    """The share of the next seconds that the page spends in script. No frames are counted, or asked for."""
    stopwatch = _Stopwatch(page)
    page.wait_for_timeout(seconds * 1000)
    _tasks, script_ms = stopwatch.stop()
    return script_ms / (seconds * 1000)


def measure(page: Page, seconds: float, act: Callable[[], object] = lambda: None) -> FrameTimes:
    """The frames during `act` and the seconds after it."""
    page.evaluate(_WATCH)
    stopwatch = _Stopwatch(page)
    act()
    page.wait_for_timeout(seconds * 1000)
    busy_ms, script_ms = stopwatch.stop()
    times = page.evaluate(_COLLECT)
    return FrameTimes(busy_ms, [later - earlier for earlier, later in pairwise(times)], script_ms)


@contextmanager
def phone(browser: Browser) -> Iterator[Page]:
    """Yields a phone-sized page in a new profile, so nothing is cached."""
    with browser.new_context(**PHONE) as context:
        yield context.new_page()


def as_saved(data: Any) -> str:
    """A section's document in the first save format, as an older build would leave a newer one unread."""
    return json.dumps({"version": 1, "data": data})


@contextmanager
def arcade(browser: Browser, url: str, scene: str, saves: Mapping[str, Any]) -> Iterator[Page]:
    """Yields a phone that has these saves, once the scene takes input."""
    with phone(browser) as page:
        for section, data in saves.items():
            document = json.dumps(as_saved(data))
            page.add_init_script(f"localStorage['pocket-arcade:{section}'] ??= {document}")
        page.goto(url if scene == "hub" else f"{url}#{scene}")
        wait_for_scene(page, scene)
        yield page


def ready_ms(page: Page) -> float:
    """The time from the navigation until the first scene took input."""
    return float(page.evaluate("performance.getEntriesByName('ready')[0].startTime"))


def run_python(page: Page, code: str) -> None:
    page.evaluate("(code) => void arcadeRuntime.runPython(code)", code)


def throttle(page: Page, rate: int) -> None:
    """Makes the page's thread so many times slower."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})
