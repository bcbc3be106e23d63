"""A first visit, a return visit and an update: their bytes and times."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page

from games.shell.lineup import games
from games.shell.manifest import Game
from tools.bench.host import SiteServer, gzipped
from tools.bench.meter import PHONE, in_turn, phone, ready_ms, throttle
from tools.chromium import centre_of, profile_on_disk, skip_music_wait, wait_for_packs, wait_for_scene
from web.bundle import PROJECT, build_site

ITCH_ADDRESS = "https://user.itch.io/game"  # only built into a site, and never asked for
# 10 Mbit/s each way, in bytes a second, and 100 ms of latency.
_NETWORK = {"offline": False, "latency": 100, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}
_SECONDS_IN_A_GAME = 5
_NOTE_ARRIVAL = """
new MutationObserver(() => (window.arrivedAt = performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-scene"] });
"""
# A file is listed only once it has come, so this waits for the last.
_ASKED_BEFORE_ARRIVAL = """async () => {
  await navigator.serviceWorker.ready;
  const files = performance.getEntriesByType("resource");
  return files.filter((file) => file.startTime < arrivedAt).map((file) => file.name);
}"""


class Visit(NamedTuple):
    ms: float
    files: set[str]
    size: int


def first_visit(
    browser: Browser, host: SiteServer, game: Game[Any], by_link: bool, *, throttled: bool = True
) -> Visit:
    """A first visit until the game takes input: by its link, or chosen on the hub as soon as can be."""
    with phone(browser) as page:
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        if throttled:
            network.send("Network.emulateNetworkConditions", _NETWORK)
        page.add_init_script(_NOTE_ARRIVAL)
        page.goto(f"{host.url}#{game.name}" if by_link else host.url, wait_until="domcontentloaded")
        if not by_link:
            _choose(page, game)
        wait_for_scene(page, game.name)
        network.detach()
        skip_music_wait(page)
        asked = {url.removeprefix(host.url) for url in page.evaluate(_ASKED_BEFORE_ARRIVAL)}
        files = {"index.html", *asked} & host.files.keys()
        return Visit(page.evaluate("arrivedAt"), files, host.weight(files))


def _choose(page: Page, game: Game[Any]) -> None:
    """Taps a game's link on the front page, or its card on the hub in a build that has no links."""
    link = page.get_by_role("link", name=game.title)
    if link.count():
        link.tap()
    else:
        wait_for_scene(page, "hub")
        page.touchscreen.tap(*centre_of(page, re.compile(game.title)))


def front_page_bytes(browser: Browser, host: SiteServer) -> int:
    """The bytes that the page asks for by itself, with no script's downloads."""
    with phone(browser) as page:
        host.asked.clear()
        page.add_init_script("window.fetch = () => new Promise(() => {})")
        page.goto(host.url, wait_until="networkidle")
        return host.weight(host.asked)


def returns(
    browser: Browser, hosts: Sequence[SiteServer], rounds: int, slowdown: int, *, worker: bool
) -> dict[str, list[list[float]]]:
    """By game, each host's times in a new tab of a profile that has been there, with a `worker` or none."""
    times: dict[str, list[list[float]]] = {game.title: [[] for _ in hosts] for game in games()}
    with ExitStack() as stack:
        profiles = [stack.enter_context(profile_on_disk(browser, **PHONE)) for _ in hosts]
        for profile, host in zip(profiles, hosts, strict=True):
            if worker:
                _stay_a_while(profile, host)  # the worker serves only the visits after its first
            else:
                profile.add_init_script("delete Navigator.prototype.serviceWorker")
            _stay_a_while(profile, host)
        for turn, game in product(range(rounds), games()):
            for build in in_turn(range(len(hosts)), turn):
                with profiles[build].new_page() as page:
                    throttle(page, slowdown)
                    page.goto(f"{hosts[build].url}#{game.name}")
                    wait_for_scene(page, game.name)
                    times[game.title][build].append(ready_ms(page))
    return times


def _stay_a_while(profile: BrowserContext, host: SiteServer) -> None:
    """Opens each game for some seconds, by which time the browser has cached what it is going to."""
    with profile.new_page() as page:
        for game in games():
            page.goto(f"{host.url}#{game.name}")
            wait_for_scene(page, game.name)
            page.wait_for_timeout(1000 * _SECONDS_IN_A_GAME)
        wait_for_packs(page)


def update_bytes(host: SiteServer) -> int:
    """The bytes to fetch after a line is added to a game's manifest, in the largest pack of code."""
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch)
        game = games()[0].name
        for folder in ("assets", "games", "web"):
            shutil.copytree(PROJECT / folder, project / folder)
        for file in ("main.py", "LICENSE"):
            shutil.copy(PROJECT / file, project)
        with (project / "games" / game / "__init__.py").open("a", encoding="utf-8") as code:
            code.write("EDITED = True\n")
        files = build_site("bundled", project).files
    # The worker fetches a file that has no hash in its name for each release.
    fetched = {name for name in files if files[name] != host.files.get(name)} | {"licenses.txt"}
    return sum(len(gzipped(files[name])) for name in fetched)
