"""Both ways to pygbag's hosted runtime, in Chromium, under pygbag's own start-up code on a desktop Python."""

import base64
from contextlib import ExitStack
from gettext import GNUTranslations

import pytest
from playwright.sync_api import expect

from games.engine import languages
from tests.browser.page import button, reload, stat, status, tap, wait_for_scene
from tests.browser.probes import RECORD_GESTURES, assert_asks_inside_gestures, choose, stored
from tests.browser.pygbag.modes import FIRST_MOVES
from tests.browser.pygbag.plain import run_plain_pygbag
from tests.browser.pygbag.server import PygbagServer
from tests.engine.save.sections import SAMPLE, SAMPLE_CODE
from tests.project import copy_project
from web.bundle import build_site

# pygbag would take this query for an interpreter's name, a site for its libraries, and a flag.
COMMAND_LINE = "ref=copy&PYGPI=elsewhere/&-i&quality=full"
RECORD_SHARES = "navigator.share = async ({ text }) => void (window.shared = text);"
CANVAS_SIZE = "[canvas.clientWidth, canvas.clientHeight]"


@pytest.fixture(scope="module")
def files():
    """The site of `dev.py build --runtime pygbag`."""
    return build_site("pygbag").files


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:
        yield lambda files: stack.enter_context(PygbagServer(files, tmp_path))


@pytest.fixture
def open_hosted(serve, open_page):
    pages = []

    def open_site(files, hash="", **options):
        pages.append(open_page(hash, url=serve(files).url, **{"ratio": 1, **options}))
        return pages[-1]

    yield open_site
    # Every frame calls the server, so the page must close first.
    for page in pages:
        page.context.close()


def failure(page):
    page.wait_for_selector("html[data-state=error]", state="attached")
    return page.get_by_role("alertdialog").inner_text()


def translated(code, message):
    with (languages.folder(code) / languages.CATALOGUE).open("rb") as file:
        return GNUTranslations(file).gettext(message)


def wait_until_started(page):
    page.wait_for_selector("html[data-state=ready], html[data-state=error]", state="attached")
    assert page.get_attribute("html", "data-state") == "ready", page.text_content("#failure-details")


def click_stock_page(page):
    page.get_by_text("Click to start").click()
    wait_until_started(page)


def assert_plays_through(page, start):
    """Moves in every mode, changes language and reloads. `start` gets a page that has just loaded going."""
    start(page)
    assert len(set(base64.b64decode(page.evaluate("hosted.picture")))) > 100
    for move in FIRST_MOVES:
        move.open_mode(page)
        move.make(page)

    choose(page, "Settings", "Language", "日本語")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    page.reload()
    start(page)
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    choose(page, translated("ja", "Settings"), translated("ja", "Language"), "English")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    for move in FIRST_MOVES:
        move.open_mode(page)
        move.expect_made(page)


def test_the_site_for_pygbags_runtime_plays_through(open_hosted, files):
    assert_plays_through(open_hosted(files, wait=False), wait_until_started)


def test_plain_pygbag_plays_through_on_the_stock_page(open_hosted, tmp_path):
    page = open_hosted(run_plain_pygbag(copy_project(tmp_path / "arcade")), wait=False)
    assert_plays_through(page, click_stock_page)

    expect(page).to_have_title("Pocket Arcade")
    expect(button(page, "Debug")).to_have_count(0)
    assert page.evaluate(CANVAS_SIZE) == [390, 664]
    assert page.evaluate("onbeforeunload") is None


def test_a_game_chosen_on_the_front_page_stays_off_the_command_line(open_hosted, files):
    held = []

    def hold_loader(page):
        page.route("**/pythons.js", lambda route: held.append(route), times=1)

    page = open_hosted(files, wait=False, prepare=hold_loader)
    page.get_by_role("link", name="Emoji Vault").tap()
    held.pop().continue_()

    wait_for_scene(page, "vault")
    assert page.evaluate("hosted.commandLine") == ""


def test_the_page_keeps_control_of_its_layout(open_hosted, files):
    page = open_hosted(files, "comball", ratio=2)
    page.set_viewport_size({"width": 664, "height": 390})
    page.wait_for_function("canvas.width > canvas.height")

    assert page.evaluate(CANVAS_SIZE) == [664, 390]
    assert page.evaluate("scrollY") == 0
    assert page.evaluate("onbeforeunload") is None


def test_text_beyond_ascii_crosses_the_bridge(open_hosted, files):
    page = open_hosted(files)
    choose(page, "Settings", "Import")
    page.get_by_role("textbox").fill(f"“{SAMPLE_CODE}”")
    choose(page, "Import code", "Replace")

    expect(status(page)).to_contain_text("imported")
    assert stored(page, "vault") == SAMPLE["vault"]


def test_pygbags_start_up_takes_neither_the_address_nor_the_luck(open_hosted, files):
    """pygbag reads the address as a command line, and seeds `random` alike on every visit."""
    page = open_hosted(files, "comball", query=COMMAND_LINE, init_script=RECORD_SHARES)

    def link_to_deal():
        assert page.evaluate("hosted.commandLine") == ""
        assert page.url.endswith("?quality=full#comball")
        tap(page, "Shoot")
        expect(stat(page, "Shots")).to_have_text("1")
        tap(page, "Share")
        return page.wait_for_function("window.shared").json_value().partition("#")[2].partition("&")[0]

    first_visit = link_to_deal()
    page.evaluate("localStorage.clear()")
    reload(page, "comball")

    assert link_to_deal() != first_visit


@pytest.mark.parametrize(("missing", "words"), [("pythons.js", "pygbag's site"), ("game.", "answered 404")])
def test_a_failed_download_offers_retry(serve, open_page, files, missing, words):
    server = serve(files)
    whole = server.files
    server.files = {name: content for name, content in whole.items() if not name.startswith(missing)}
    page = open_page("vault", ratio=1, url=server.url, wait=False, expect_errors=True)
    assert words in failure(page)

    server.files = whole
    button(page, "Retry").click()
    wait_for_scene(page, "vault")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"pygame-ce"]', '"pygame"]', "module 'pygame' has no attribute"),
        (
            "        from games.shell.arcade",
            "        import statistics\n        from games.shell.arcade",
            "'statistics'",
        ),
    ],
    ids=["library", "standard module"],
)
def test_what_the_runtime_lacks_is_shown_on_the_page(open_hosted, tmp_path, old, new, words):
    main = copy_project(tmp_path / "project") / "main.py"
    main.write_text(main.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    page = open_hosted(build_site("pygbag", main.parent).files, wait=False, expect_errors=True)

    assert words in failure(page)


def test_what_needs_a_gesture_is_asked_for_inside_it(open_hosted, files):
    assert_asks_inside_gestures(open_hosted(files, "comball", init_script=RECORD_GESTURES))
