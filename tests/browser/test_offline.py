"""Installing, playing without the server, and the arrival of a new release."""

import gzip
import time

import pytest
from playwright.sync_api import expect

from games import __version__
from tests.browser.hosts import RewritingHost, StaticHost
from tests.browser.page import (
    play_each_game,
    reload,
    stat,
    tap,
    wait_for_packs,
    wait_for_scene,
    wait_for_snapshot,
)
from tests.browser.probes import python, set_hidden, storage
from tests.project import copy_project
from tools.bench.host import hosting
from tools.chromium import skip_music_wait
from web import archive
from web.bundle import build_site
from web.site import zip_path

# `update` ends when the new worker starts to install; this waits for its outcome.
LOOK_FOR_A_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  const change = () => new Promise((changed) => (worker.onstatechange = changed));
  while (!["activated", "redundant"].includes(worker.state)) await change();
  return worker.state;
}"""
INSTALL = """async () => {
  const worker = (await navigator.serviceWorker.register("sw.js")).installing;
  await new Promise((changed) => (worker.onstatechange = changed));
  return worker.state;
}"""
# `snapshotStore()` gives the cache, the snapshot's key and the snapshot.
FIND_SNAPSHOT = """
window.snapshotStore = async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const [key] = await cache.keys("snapshot", { ignoreSearch: true });
  return [cache, key, await cache.match(key)];
};
"""
COPY_THE_SNAPSHOT = """async () => {
  const [cache, , snapshot] = await snapshotStore();
  await cache.put("good-copy", snapshot);
}"""
STORE_THE_COPY = """async (damage) => {
  const [cache, key] = await snapshotStore();
  const copy = await cache.match("good-copy");
  const bytes = new Uint8Array(await copy.arrayBuffer());
  if (damage === "one bit") bytes[bytes.length - 100000] ^= 1;
  const stored = damage === "junk" ? new Response(new Uint8Array(1000)) : new Response(bytes, copy);
  await cache.put(key, stored);
}"""
# Once `sessionStorage.hang` is set, Python never starts, so a reload is as good as a killed page.
HANG_WHEN_TOLD = """
if (origin !== "null" && sessionStorage.hang) {
  WebAssembly.compile = () => new Promise(() => (window.hanging = true));
}
"""
WORKER_NEVER_ANSWERS = "window.Worker = class { postMessage() { window.attempted = true; } terminate() {} };"
NO_PAUSE_FOR_THE_SNAPSHOT = """
addEventListener("DOMContentLoaded", () => window.arcadeActivity && (arcadeActivity.pause = async () => {}));
"""
IS_GIVEN_UP = "arcadeSnapshot.find().then((found) => found?.ok === false)"
KEEPS_MUSIC = "caches.match(arcadeSettings.packs['music-assets'].url).then(Boolean)"
# Python's host is `host` once it has polled the page again.
CATCH_THE_HOST = """
from games.engine.host.browser import BrowserHost
host = None
def catch(self, poll=BrowserHost.poll):
    globals()["host"] = self
    return poll(self)
BrowserHost.poll = catch
"""
NEIGHBOURS = ["another-game", "pocket-arcade http://127.0.0.1/another-copy/ 0123"]


@pytest.fixture(scope="module")
def first(site):
    return archive.unpack(zip_path(site).read_bytes())


@pytest.fixture(scope="module")
def second(site, tmp_path_factory):
    """A later release, with a change in a pack that comes first and in one that comes last."""
    project = copy_project(tmp_path_factory.mktemp("next") / "project")
    (project / "games/__init__.py").write_text('__version__ = "next"\n')
    (project / "assets/music/next.txt").write_text("next")
    return build_site("bundled", project).files


def visit(open_page, host, scene="", **options):
    """Returns the page once the worker has kept all of the release, with its music."""
    page = open_page(scene, ratio=1, url=host.url, workers=True, **options)
    skip_music_wait(page)
    assert page.evaluate(LOOK_FOR_A_RELEASE) == "activated"
    wait_until(page, KEEPS_MUSIC)
    return page


def wait_until(page, promise):
    """Playwright's own `wait_for_function` takes any promise for true."""
    deadline = time.monotonic() + 60
    while not page.evaluate(promise):
        assert time.monotonic() < deadline, promise
        page.wait_for_timeout(100)


def wait_for_offline_play(page, state):
    python(page, CATCH_THE_HOST)
    page.wait_for_function(f"arcadeRuntime.runPython('host and host.offline_play') === '{state}'")


def rest_the_worker(page):
    """Chromium keeps a new worker waiting for five minutes if the page talks to the old one meanwhile."""
    page.wait_for_function("performance.getEntriesByName('kept').length")
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")


def running(page):
    """The release of the code, and whether the later packs are the new ones."""
    wait_for_packs(page)
    check = "import games.engine.paths\n"
    check += "f'{games.__version__} {any(games.engine.paths.ASSETS.glob(\"*/next.txt\"))}'"
    return python(page, check)


def marks(page):
    return page.evaluate("performance.getEntriesByType('mark').map(({ name }) => name)")


def wait_for_caches(page, count):
    for _ in range(200):
        names = page.evaluate("caches.keys()")
        if len(names) == count:
            break
        page.wait_for_timeout(100)
    assert len(names) == count, names
    return names


def test_one_visit_to_the_hub_installs_the_whole_arcade(open_page, first):
    with StaticHost(first) as host:
        page = open_page(ratio=1, url=host.url, workers=True, init_script=NO_PAUSE_FOR_THE_SNAPSHOT)
        assert page.evaluate(LOOK_FOR_A_RELEASE) == "activated"
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        # Every context that Playwright opens is a private one.
        assert [obstacle["errorId"] for obstacle in obstacles] == ["in-incognito"]
        wait_until(page, KEEPS_MUSIC)
    assert host.missed == []

    wait_for_snapshot(page)
    page.goto(f"{host.url}?from=home-screen")
    reload(page, "hub")
    assert "restored" in marks(page)
    play_each_game(page)


def test_the_games_are_kept_without_waiting_for_the_music(open_page, first):
    without_music = {name: content for name, content in first.items() if not name.startswith("music-")}
    with StaticHost(without_music) as host:
        page = open_page(ratio=1, url=host.url, workers=True, expect_errors=True)
        wait_for_offline_play(page, "ready")

    reload(page, "hub")
    tap(page, "Play Comball")
    wait_for_scene(page, "comball")


def test_a_snapshot_from_its_making_to_each_way_of_losing_it(open_page, first):
    """Making a snapshot is slow, so one serves for all of this."""
    script = FIND_SNAPSHOT + HANG_WHEN_TOLD + NO_PAUSE_FOR_THE_SNAPSHOT
    with StaticHost(first) as host:
        page = visit(open_page, host, "vault", init_script=script)
        tap(page, "+1 coin")  # a first visit's page asks the server for its icon again
        wait_for_snapshot(page)
    page.evaluate(COPY_THE_SNAPSHOT)

    # It holds no luck.
    draws = set()
    for _ in range(2):
        reload(page, "vault")
        assert "restored" in marks(page)
        draws |= set(python(page, "import random; f'{random.random()} {random.Random().random()}'").split())
    assert len(draws) == 4

    def assert_starts_without_it():
        reload(page, "vault")
        assert "started" in marks(page) and "restored" not in marks(page)
        expect(stat(page, "Coins")).to_have_text("101")
        assert page.evaluate(IS_GIVEN_UP)

    for damage in ("one bit", "junk"):
        page.evaluate(STORE_THE_COPY, damage)
        assert_starts_without_it()

    # Two visits in a row die while restoring it.
    page.evaluate(STORE_THE_COPY, "none")
    page.evaluate("sessionStorage.hang = true")
    for _ in range(2):
        page.reload()
        page.wait_for_function("window.hanging")
    page.evaluate("sessionStorage.clear()")
    assert_starts_without_it()


def test_a_snapshot_is_given_up_after_the_page_has_twice_died_making_it(open_page, first):
    with StaticHost(first) as host:
        page = visit(open_page, host, init_script=WORKER_NEVER_ANSWERS + NO_PAUSE_FOR_THE_SNAPSHOT)
        for _ in range(2):
            page.wait_for_function("window.attempted")
            reload(page, "hub")
            skip_music_wait(page)

        wait_until(page, f"window.attempted || {IS_GIVEN_UP}")
        assert not page.evaluate("window.attempted")


def test_a_release_with_a_small_edit_fetches_under_half_a_megabyte(open_page, first, second):
    """`second` has an edit in the largest pack of code. Its music is left out of the count."""
    with hosting(first) as host:
        page = visit(open_page, host)
        rest_the_worker(page)
        host.files = second
        host.asked = []
        assert page.evaluate(LOOK_FOR_A_RELEASE) == "activated"

    fetched = [name for name in host.asked if not name.startswith("music-")]
    assert any(name.startswith("arcade-code.") for name in fetched)
    assert host.weight(fetched) < 0.5e6


def test_it_installs_from_a_host_that_rewrites_its_files(open_page, first):
    with RewritingHost(first) as host:
        for name in first:
            if name.endswith((".html", ".js", ".json", ".png")):
                assert gzip.decompress(host.encode(name, first[name])[0]) != first[name], name
        page = visit(open_page, host, "vault")

    reload(page, "vault")
    tap(page, "+1 coin")
    expect(stat(page, "Coins")).to_have_text("101")


@pytest.mark.parametrize("kind", ["index.", "manifest.", "app-icon.", "splash.", "pymunk."])
def test_a_file_that_is_cut_off_or_swapped_for_a_page_is_never_kept(open_page, first, kind):
    [name] = [name for name in first if name.startswith(kind)]
    with StaticHost(first | {"blank.html": b"<link rel=icon href=data:,>"}) as host:
        page = open_page(url=host.url + "blank.html", workers=True, wait=False)
        outcomes = []
        for content in (first[name][: len(first[name]) * 9 // 10], b"<title>Not found</title>", first[name]):
            host.files[name] = content
            outcomes.append(page.evaluate(INSTALL))

    assert outcomes == ["redundant", "redundant", "installed"]


def test_a_new_release_arrives_whole_without_disturbing_a_game_save_or_neighbour(open_page, first, second):
    with StaticHost(first) as host:
        page = visit(open_page, host, "vault")
        page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", NEIGHBOURS)
        tap(page, "+1 coin")
        [assets] = [name for name in second if name.startswith("music-assets.")]

        missing = {name: content for name, content in second.items() if name != assets}
        for half_uploaded in (
            missing,
            second | {assets: b"cut"},
            second | {"index.html": first["index.html"]},
        ):
            host.files = half_uploaded
            assert page.evaluate(LOOK_FOR_A_RELEASE) == "redundant"
        reload(page, "vault")
        assert running(page) == f"{__version__} False"

        rest_the_worker(page)
        host.files = second
        started = page.evaluate("performance.timeOrigin")
        saves = storage(page)
        set_hidden(page, hidden=False)
        while page.evaluate(LOOK_FOR_A_RELEASE) != "activated":
            pass  # the reload's own look may still have been at the half-uploaded files
        assert storage(page) == saves
        tap(page, "+1 coin")
        expect(stat(page, "Coins")).to_have_text("102")
        assert (page.evaluate("performance.timeOrigin"), running(page)) == (started, f"{__version__} False")

    reload(page, "vault")
    assert running(page) == "next True"
    expect(stat(page, "Coins")).to_have_text("102")
    assert set(wait_for_caches(page, 3)) > set(NEIGHBOURS)


def test_a_site_published_in_its_place_is_not_hidden_for_ever(open_page, first):
    with StaticHost(first) as host:
        page = visit(open_page, host, expect_errors=True)
        host.files = {"index.html": b"<title>Something else</title>"}
        page.reload()
        wait_for_caches(page, 0)
        page.goto("about:blank")
        page.goto(host.url)
        expect(page).to_have_title("Something else")


@pytest.mark.parametrize(
    "refusal",
    [
        "delete Navigator.prototype.serviceWorker",
        "navigator.serviceWorker.register = async () => { throw new DOMException('No', 'SecurityError'); }",
    ],
    ids=["absent", "refused"],
)
def test_it_plays_without_a_service_worker(open_page, refusal):
    page = open_page("vault", ratio=1, init_script=f"if (isSecureContext) {{ {refusal}; }}", workers=True)
    tap(page, "+1 coin")

    expect(stat(page, "Coins")).to_have_text("101")
    assert page.evaluate("caches.keys()") == []
    wait_for_offline_play(page, "unavailable")
