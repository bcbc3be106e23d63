"""The longest freeze of every step that the explorer takes, in the browser and in the desktop window.

A freeze is the thread's own time, so that other work on the machine counts for little.
"""

import json
import tempfile
import time
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from games.engine.host.desktop import FRAME_RATE, DesktopHost
from games.engine.host.desktop_storage import FileStorage
from games.engine.host.events import Activate, Event, Key, Route
from games.engine.host.protocol import Node
from games.engine.render.cache import clear_caches
from games.shell.arcade import Arcade
from games.shell.manifest import HUB
from tools.bench import meter
from tools.bench.explorer import Explorer, Sight, Step
from tools.bench.veteran import ten_year_saves
from tools.chromium import frames, wait_for_packs, wait_for_scene

SAVES = ("new", "ten-year")
SIZES = {"phone": (meter.WIDTH, meter.HEIGHT), "1920x1080": (1920, 1080)}

_TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
_STEP_ENDED = "step ended"
_SIGHT = """() => [
  document.documentElement.dataset.scene,
  document.querySelector("#mirror [role=dialog]")?.ariaLabel ?? null,
  Object.fromEntries(
    [...document.querySelectorAll("#mirror button")].map((each) => [each.dataset.key, !each.ariaDisabled]),
  ),
]"""
_PRESS = """(key) => document.querySelector(`#mirror button[data-key="${CSS.escape(key)}"]`)?.click()"""


class Setup(NamedTuple):
    save: str
    language: str
    size: str

    @property
    def saves(self) -> dict[str, str]:
        return ten_year_saves() if self.save == "ten-year" else {}


class Plan(NamedTuple):
    """Where the explorer goes, and how it plays there."""

    addresses: Sequence[str]
    moves: int
    seed: int
    arrivals_only: bool = False

    def steps(self, explorer: Explorer, address: str) -> Iterator[Step]:
        yield from explorer.arrive(address)
        if not self.arrivals_only:
            yield from explorer.explore(address)


class Freeze(NamedTuple):
    ms: float
    step: Step


class _PagePlayer:
    def __init__(self, page: Page, size: tuple[int, int]) -> None:
        self._page = page
        self._size = size

    def open(self, address: str) -> None:
        self._page.evaluate("(address) => { location.hash = address; }", address)
        wait_for_scene(self._page, address.partition("?")[0])

    def press(self, key: str) -> None:
        self._page.evaluate(_PRESS, key)

    def escape(self) -> None:
        self._page.keyboard.press("Escape")

    def rotate(self) -> None:
        height, width = self._size
        self._size = (width, height)
        self._page.set_viewport_size({"width": width, "height": height})

    def watch(self, seconds: float) -> Sight:
        self._page.wait_for_timeout(1000 * seconds)
        frames(self._page)
        return Sight(*self._page.evaluate(_SIGHT))


def in_browser(browser: Browser, url: str, setup: Setup, plan: Plan, throttle: int) -> Iterator[Freeze]:
    """Explores one visit that starts on the hub, with the full picture and no service worker."""
    width, height = SIZES[setup.size]
    with browser.new_context(
        viewport={"width": width, "height": height},
        device_scale_factor=meter.RATIO if setup.size == "phone" else 1,
        service_workers="block",
    ) as context:
        page = context.new_page()
        for section, text in setup.saves.items():
            page.add_init_script(f"localStorage['pocket-arcade:{section}'] ??= {json.dumps(text)}")
        page.goto(f"{url}?quality=full&lang={setup.language}#{HUB}")
        wait_for_scene(page, HUB)
        wait_for_packs(page)
        page.wait_for_timeout(2000)
        meter.throttle(page, throttle)
        explorer = Explorer(_PagePlayer(page, (width, height)), Random(plan.seed), plan.moves)
        for address in plan.addresses:
            browser.start_tracing(categories=_TRACED)
            steps = []
            for step in plan.steps(explorer, address):
                steps.append(step)
                page.evaluate("(label) => console.timeStamp(label)", _STEP_ENDED)
            yield from map(Freeze, longest_tasks(browser.stop_tracing()), steps)


def longest_tasks(trace: bytes) -> list[float]:
    """From Chromium's trace, the milliseconds of the page's longest task in each step."""
    events = json.loads(trace)["traceEvents"]
    stamps = [event for event in events if event["name"] == "TimeStamp"]
    marks = [stamp for stamp in stamps if stamp["args"]["data"].get("message") == _STEP_ENDED]
    ends = sorted(mark["ts"] for mark in marks)
    longest = [0.0] * (len(ends) + 1)
    for event in events:
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) == (marks[0]["pid"], marks[0]["tid"]):
            step = bisect(ends, event["ts"])
            longest[step] = max(longest[step], event.get("tdur", 0) / 1000)
    return longest[:-1]


class _WatchedWindow(DesktopHost):
    """A real window, which also takes the explorer's events and keeps what a mirror would show."""

    def __init__(self, storage: FileStorage, setup: Setup) -> None:
        super().__init__(storage, HUB, SIZES[setup.size], f"quality=full&lang={setup.language}")
        self.sent: list[Event] = []
        self.nodes: Sequence[Node] = ()

    def poll(self) -> list[Event]:
        events = super().poll() + self.sent
        self.sent = []
        return events

    def mirror(self, nodes: Sequence[Node], focus: str | None) -> None:
        self.nodes = nodes


class _WindowPlayer:
    def __init__(self, storage: FileStorage, setup: Setup, seed: int) -> None:
        clear_caches()
        self._host = _WatchedWindow(storage, setup)
        self._arcade = Arcade(self._host, seed)
        self.longest_ms = 0.0

    def open(self, address: str) -> None:
        scene, _mark, query = address.partition("?")
        self._host.sent.append(Route(scene, query))

    def press(self, key: str) -> None:
        self._host.sent.append(Activate(key))

    def escape(self) -> None:
        self._host.sent += [Key("escape"), Key("escape", down=False)]

    def rotate(self) -> None:
        width, height = self._host.window.size
        self._host.window.size = (height, width)

    def watch(self, seconds: float) -> Sight:
        """Runs the frames of so many seconds, without waiting between them."""
        for _frame in range(round(seconds * FRAME_RATE)):
            started = time.thread_time()
            self._arcade.frame(1 / FRAME_RATE)
            self.longest_ms = max(self.longest_ms, 1000 * (time.thread_time() - started))
        nodes = self._host.nodes
        dialog = next((node.label for node in nodes if node.role == "dialog"), None)
        controls = {node.key: not node.disabled for node in nodes if node.role == "button"}
        return Sight(self._arcade.shell.scene_name, dialog, controls)

    def close(self) -> None:
        self._host.window.destroy()


def on_desktop(setup: Setup, plan: Plan) -> Iterator[Freeze]:
    """Explores a window that starts on the hub, with its saves in a folder of their own."""
    with tempfile.TemporaryDirectory() as folder:
        storage = FileStorage(Path(folder))
        for section, text in setup.saves.items():
            storage.write(section, text)
        with closing(_WindowPlayer(storage, setup, plan.seed)) as player:
            player.watch(2)
            explorer = Explorer(player, Random(plan.seed), plan.moves)
            for address in plan.addresses:
                player.longest_ms = 0.0
                for step in plan.steps(explorer, address):
                    yield Freeze(player.longest_ms, step)
                    player.longest_ms = 0.0
