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
# The last release kept 55 MB under this name, in its own cache.
STORE_A_SNAPSHOT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.put("snapshot?browser", new Response("memory"));
}"""
HAS_A_SNAPSHOT = "caches.match('snapshot?browser').then(Boolean)"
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
        page = open_page(ratio=1, url=host.url, workers=True)
        assert page.evaluate(LOOK_FOR_A_RELEASE) == "activated"
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        # Every context that Playwright opens is a private one.
        assert [obstacle["errorId"] for obstacle in obstacles] == ["in-incognito"]
        wait_until(page, KEEPS_MUSIC)
    assert host.missed == []

    page.goto(f"{host.url}?from=home-screen")
    reload(page, "hub")
    play_each_game(page)


def test_the_games_are_kept_without_waiting_for_the_music(open_page, first):
    without_music = {name: content for name, content in first.items() if not name.startswith("music-")}
    with StaticHost(without_music) as host:
        page = open_page(ratio=1, url=host.url, workers=True, expect_errors=True)
        wait_for_offline_play(page, "ready")

    reload(page, "hub")
    tap(page, "Play Comball")
    wait_for_scene(page, "comball")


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
        page.evaluate(STORE_A_SNAPSHOT)
        assert page.evaluate(HAS_A_SNAPSHOT)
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
    assert not page.evaluate(HAS_A_SNAPSHOT)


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
