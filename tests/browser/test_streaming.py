"""The interpreter as plain WebAssembly, from itch.io or the service worker, and its pack in reserve."""

import pytest

from tests.browser.hosts import ItchHost, StaticHost
from tests.browser.page import play_each_game, reload
from tests.browser.test_offline import LOOK_FOR_A_RELEASE
from tools.bench.visits import ITCH_ADDRESS
from web.bundle import build_site
from web.site import HASHED_NAME

# The endings of the interpreter's files that the page has fetched, in order.
INTERPRETER_FILES = r"""() => performance.getEntriesByType("resource")
    .flatMap(({ name }) => name.match(/\/python\.\w+\.(.+)/)?.[1] ?? [])"""
RECORD_PROGRESS = """window.shown = new Set();
addEventListener("DOMContentLoaded", () => {
  const show = arcadeFront.progress;
  arcadeFront.progress = (percent) => (shown.add(percent), show(percent));
});"""
FILL_THE_STORAGE = "Cache.prototype.put = () => Promise.reject(new DOMException('', 'QuotaExceededError'))"


@pytest.fixture(scope="module")
def itch_copy(site):
    return build_site("bundled", address=ITCH_ADDRESS).files


@pytest.fixture
def kept_page(open_page, site):
    """A page whose worker has kept the site, and whose host has gone."""

    def open_kept(**options):
        with StaticHost({file.name: file.read_bytes() for file in site.iterdir()}) as host:
            page = open_page(ratio=1, url=host.url, workers=True, **options)
            assert page.evaluate(LOOK_FOR_A_RELEASE) == "activated"
            page.wait_for_function("performance.getEntriesByName('kept').length")
        return page

    return open_kept


def brotli_name(files):
    [name] = [name for name in files if name.endswith(".br")]
    return name


def test_only_the_copy_for_itch_has_brotli_and_it_is_smaller_than_the_pack(site, itch_copy):
    name = brotli_name(itch_copy)

    assert HASHED_NAME.fullmatch(name)
    assert len(itch_copy[name]) < next(site.glob("python.*.pack")).stat().st_size
    assert not any(site.glob("*.br"))


def test_on_itch_the_interpreter_is_streamed_with_progress_and_its_pack_is_left(open_page, itch_copy):
    with ItchHost(itch_copy) as host:
        page = open_page(ratio=1, url=host.url, init_script=RECORD_PROGRESS)
        play_each_game(page)

    assert page.evaluate(INTERPRETER_FILES) == ["wasm.br"]
    assert any(10 < percent < 40 for percent in page.evaluate("[...shown]"))


def test_the_copy_for_itch_starts_on_a_host_that_does_not_decode_brotli(open_page, itch_copy):
    with StaticHost(itch_copy) as host:
        page = open_page("comball", ratio=1, url=host.url)

    assert page.evaluate(INTERPRETER_FILES)[-1] == "pack"


def test_it_starts_on_itch_when_the_brotli_file_is_cut_off(open_page, itch_copy):
    name = brotli_name(itch_copy)
    with ItchHost({**itch_copy, name: itch_copy[name][:1_000_000]}) as host:
        page = open_page("comball", ratio=1, url=host.url, expect_errors=True)

    assert page.evaluate(INTERPRETER_FILES)[-1] == "pack"


def test_the_worker_streams_the_interpreter_with_no_host(kept_page):
    page = kept_page(expect_errors=True)
    assert page.evaluate(INTERPRETER_FILES) == ["pack"]
    reload(page, "hub")

    assert page.evaluate(INTERPRETER_FILES) == ["wasm"]
    assert page.evaluate("caches.match(arcadeSettings.interpreter.fromWorker.url).then(Boolean)")


def test_it_starts_when_the_worker_has_no_room_for_the_interpreter(kept_page):
    page = kept_page(expect_errors=True)
    [worker] = page.context.service_workers
    worker.evaluate(f"() => void ({FILL_THE_STORAGE})")
    reload(page, "hub")

    assert page.evaluate(INTERPRETER_FILES)[-1] == "pack"
