"""The progress bar, and every way that loading can go wrong."""

import re

import pytest
from playwright.sync_api import Page, expect

from tests.browser.page import stat, status, tap, wait_for_packs, wait_for_scene
from tests.browser.probes import NO_DOWNLOADS

FIRST_FILES = ["zstd.*.wasm", "python.*.pack", "standard.*.pack", "pygame.*.pack", "arcade-code.*.pack"]
LIBRARIES = "**/numpy.*.pack"
NOT_DOWNLOADED = "That could not be downloaded."

RECORD_PROGRESS = """
window.shown = [];
new MutationObserver((changes) => shown.push(+changes[0].target.getAttribute("aria-valuenow")))
  .observe(document, { subtree: true, attributeFilter: ["aria-valuenow"] });
"""
FAST_CLOCK = "{ const every = setInterval; window.setInterval = (tick, ms) => every(tick, ms / 20); }"


def failure(page: Page, button: str) -> str:
    """Waits for the error panel and returns all that it says."""
    page.wait_for_selector("html[data-state=error]", state="attached", timeout=90_000)
    panel = page.get_by_role("alertdialog")
    expect(panel.get_by_role("button", name=button)).to_be_visible()
    return panel.inner_text()


def test_a_first_visit_loads_the_hub_under_the_bar_before_the_libraries(open_page):
    page = open_page(init_script=RECORD_PROGRESS)

    shown = page.evaluate("shown")
    assert shown == sorted(shown)
    assert len(set(shown)) > 3
    assert shown[-1] == 100
    expect(page.locator("#splash")).to_be_hidden()

    wait_for_packs(page)
    asked_at = "performance.getEntriesByType('resource').find((r) => r.name.includes('/numpy.')).startTime"
    assert page.evaluate(asked_at) >= page.evaluate("performance.getEntriesByName('ready')[0].startTime")


@pytest.mark.parametrize("file", FIRST_FILES)
def test_a_refused_file_is_named(open_page, file):
    def refuse(page):
        page.route(f"**/{file}", lambda route: route.fulfill(status=403))

    page = open_page(wait=False, prepare=refuse, expect_errors=True)

    assert re.search(rf"{file}: the server answered 403", failure(page, "Retry"))


def test_retry_recovers_from_a_truncated_file(open_page, site):
    start = next(site.glob("python.*.pack")).read_bytes()[:500_000]

    def truncate(page):
        page.route("**/python.*.pack", lambda route: route.fulfill(body=start))

    page = open_page(wait=False, prepare=truncate)
    shown = failure(page, "Retry")
    assert "got 500000 of" in shown and "missing or damaged" in shown

    page.unroute("**/python.*.pack")
    page.get_by_role("button", name="Retry").tap()
    expect(page.locator("html")).to_have_attribute("data-state", "ready", timeout=90_000)


def test_a_pack_of_the_right_size_with_a_wrong_byte_is_refused(open_page, site):
    pack = bytearray(next(site.glob("python.*.pack")).read_bytes())
    pack[len(pack) // 2] ^= 1

    page = open_page(
        wait=False, prepare=lambda page: page.route("**/python.*", lambda r: r.fulfill(body=bytes(pack)))
    )

    assert "missing or damaged" in failure(page, "Retry")


def test_a_stalled_download_gives_up(open_page):
    held = []

    def stall(page):
        page.route("**/standard.*.pack", lambda route: held.append(route))

    page = open_page(wait=False, prepare=stall, init_script=FAST_CLOCK)

    shown = failure(page, "Retry")
    assert "nothing arrived" in shown and "Check your connection" in shown
    page.unroute_all(behavior="ignoreErrors")


def test_an_old_browser_is_told_so_with_details_to_copy(open_page):
    page = open_page(wait=False, init_script="WebAssembly.validate = () => false")
    assert "too old" in failure(page, "Reload")

    page.context.grant_permissions(["clipboard-read"])
    page.get_by_role("button", name="Copy details").tap()
    assert "lacks WebAssembly SIMD" in page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(
    ("details", "words"),
    [
        ("undefined", "It broke."),
        ("Symbol('odd')", "Symbol(odd)"),
        ("({ errno: 48 })", '{"errno":48}'),
        ("new RangeError('no memory')", "RangeError: no memory\n    at "),
        ("Object.create(null)", "could not be read"),
        ("new Proxy({}, { get() { throw 1; } })", "could not be read"),
        ("(window.loop = {}, loop.loop = loop)", "could not be read"),
        ("'first' + 'x'.repeat(1e8) + 'last'", "firstxxx"),
        ("'x\\n'.repeat(1e6) + 'MemoryError'", "x\nMemoryError"),
    ],
)
def test_the_panel_takes_anything_as_details(open_page, details, words):
    page = open_page(wait=False, init_script=NO_DOWNLOADS)
    page.wait_for_load_state()
    page.evaluate(f"arcadePage.fail('It broke.', {details})")

    shown = page.text_content("#failure-details")
    assert words in shown and len(shown) < 10_000
    expect(page.get_by_role("button", name="Reload")).to_be_in_viewport(ratio=1)


def test_an_exception_at_start_shows_its_traceback_as_text(open_page, site, site_url):
    html = (site / "index.html").read_text(encoding="utf-8")
    broken = html.replace('"gameFolder": "', '"gameFolder": "/<b>lost')

    def lose_main(page):
        page.route(site_url, lambda route: route.fulfill(body=broken, content_type="text/html"))

    shown = failure(open_page(wait=False, prepare=lose_main), "Reload")

    assert "could not start" in shown
    assert "FileNotFoundError" in shown
    assert "<b>lost" in shown


def test_the_hub_outlives_a_later_pack_that_fails(open_page, site_url):
    page = open_page(
        prepare=lambda page: page.route(LIBRARIES, lambda route: route.abort()), expect_errors=True
    )
    page.wait_for_event("console", lambda line: "tried again" in line.text)
    assert page.get_attribute("html", "data-state") == "ready"

    page.evaluate("location.hash = 'comball'")

    expect(status(page)).to_contain_text(NOT_DOWNLOADED)
    expect(page).to_have_url(site_url)
    wait_for_scene(page, "hub")


def test_a_game_plays_on_through_a_lost_connection(open_page):
    def cut_after_the_game(page):
        page.route("**/hub-assets.*", lambda route: route.abort())

    page = open_page("vault", ratio=1, prepare=cut_after_the_game, expect_errors=True)
    page.context.set_offline(offline=True)
    tap(page, "Home")
    expect(status(page)).to_contain_text(NOT_DOWNLOADED)
    tap(page, "+1 coin")
    expect(stat(page, "Coins")).to_have_text("101")

    page.unroute_all()
    page.context.set_offline(offline=False)
    page.wait_for_function("arcadeRuntime.hasFiles('hub')")
    tap(page, "Home")
    wait_for_scene(page, "hub")


def test_a_card_whose_download_hangs_leaves_the_other_games_playable(open_page):
    held = []

    def hang(page):
        page.route("**/pymunk.*", lambda route: held.append(route))

    page = open_page(ratio=1, prepare=hang, expect_errors=True)
    tap(page, "Play Comball")
    expect(status(page)).to_contain_text(NOT_DOWNLOADED)
    expect(page.locator("#busy")).to_be_hidden()

    tap(page, "Play Emoji Vault")
    wait_for_scene(page, "vault")
    page.unroute_all(behavior="ignoreErrors")


def test_a_page_that_could_not_start_tries_again_when_the_connection_returns(open_page):
    def cut(page):
        page.route("**/python.*", lambda route: route.abort())

    page = open_page(wait=False, prepare=cut, expect_errors=True)
    failure(page, "Retry")

    page.unroute_all()
    page.context.set_offline(offline=True)
    page.context.set_offline(offline=False)

    # Closing a page while it navigates can hang Playwright, so the test waits for the outcome.
    wait_for_scene(page, "hub")


def test_a_failed_later_pack_is_fetched_again(open_page):
    def drop_twice(page):
        page.route(LIBRARIES, lambda route: route.abort(), times=2)

    page = open_page(prepare=drop_twice, expect_errors=True)
    wait_for_packs(page)

    assert page.evaluate("arcadeRuntime.runPython('import numpy; int(numpy.arange(4).sum())')") == 6
