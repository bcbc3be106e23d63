"""Builds the site once, serves it on 127.0.0.1 and opens it in Chromium."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin

import pytest
from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Dialog, Frame, Page, Request

from tests.browser.hosts import ItchHost, StaticHost
from tests.skipping import cannot_run
from tools.chromium import START_TIMEOUT_MS, launch, serving, wait_for_scene
from web import archive
from web.bundle import build_site
from web.errors import MissingToolError
from web.serve import LOOPBACK
from web.site import zip_path

ACTION_TIMEOUT_MS = 30_000
ITCH_PAGE = """<!doctype html><body style="margin:0"><iframe src="{}index.html"
allow="autoplay; fullscreen; gamepad; web-share" style="width:390px;height:664px;border:0"></iframe>"""


def pytest_itemcollected(item: pytest.Item) -> None:
    """Keeps these tests on one worker, so that the site is built once and one browser runs at a time."""
    item.add_marker(pytest.mark.xdist_group("browser"))


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The built site's folder. POCKET_ARCADE_SITE names one that is already built."""
    if prebuilt := os.environ.get("POCKET_ARCADE_SITE"):
        return Path(prebuilt).resolve()
    folder = tmp_path_factory.mktemp("build") / "web"
    try:
        build_site("bundled").write(folder)
    except MissingToolError as error:
        cannot_run(str(error))
    return folder


@pytest.fixture(scope="session")
def site_url(site: Path) -> Iterator[str]:
    with serving(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with ExitStack() as stack:
        try:
            chromium = stack.enter_context(launch())
        except MissingToolError as error:
            cannot_run(str(error))
        yield chromium


def watch(page: Page, url: str, faults: list[str], *, expect_errors: bool) -> None:
    """Adds to `faults` each error, browser dialog and request that leaves the site."""
    origin = urljoin(url, "/")
    own = (origin, f"blob:{origin}", "data:")

    def on_request(request: Request) -> None:
        if not request.url.startswith(own):
            faults.append(f"left the site: {request.url}")

    def on_dialog(dialog: Dialog) -> None:
        faults.append(f"a browser dialog: {dialog.message}")
        dialog.dismiss()

    def on_console(line: ConsoleMessage) -> None:
        if line.type == "error" and not expect_errors:
            faults.append(f"{line.text} {line.location}")

    page.on("request", on_request)
    page.on("pageerror", lambda error: faults.append(f"page error: {error}"))
    page.on("dialog", on_dialog)
    page.on("console", on_console)


@pytest.fixture
def open_page(browser: Browser, site_url: str) -> Iterator[Callable[..., Page]]:
    """Opens the arcade in a fresh profile. A request that leaves the site, or any error, fails the test."""
    contexts: list[BrowserContext] = []
    faults: list[str] = []

    def open_arcade(
        hash: str = "",
        *,
        size: tuple[int, int] = (390, 664),
        ratio: float = 2,
        touch: bool = True,
        init_script: str | None = None,
        wait: bool = True,
        query: str = "",
        prepare: Callable[[Page], object] | None = None,
        expect_errors: bool = False,
        url: str = site_url,
        workers: bool = False,
    ) -> Page:
        """`prepare` runs before the page loads; `expect_errors` allows errors in the console."""
        viewport = {"width": size[0], "height": size[1]}
        # A service worker would answer before a test's routes could.
        context = browser.new_context(
            viewport=viewport,
            device_scale_factor=ratio,
            has_touch=touch,
            is_mobile=touch,
            service_workers="allow" if workers else "block",
        )
        contexts.append(context)
        context.set_default_timeout(ACTION_TIMEOUT_MS)
        context.on("page", lambda page: watch(page, url, faults, expect_errors=expect_errors))
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        if prepare:
            prepare(page)
        address = url
        if query:
            address += "?" + query.lstrip("?")
        if hash:
            address += "#" + hash.lstrip("#")
        page.goto(address, wait_until="commit")
        if wait:
            settled = "html[data-state=ready], html[data-state=error]"
            page.wait_for_selector(settled, state="attached", timeout=START_TIMEOUT_MS)
            assert page.get_attribute("html", "data-state") == "ready", page.text_content("#failure-details")
        return page

    yield open_arcade

    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def open_on_itch(browser: Browser, site: Path) -> Iterator[Callable[..., tuple[Frame, ItchHost]]]:
    """Unzips the upload on a server like itch.io's, and opens it in a frame of another origin."""
    with ExitStack() as stack:

        def open_frame(init_script: str = "", third_party: bool = False) -> tuple[Frame, ItchHost]:
            """A private window, as all of Playwright's are, gives a third party's frame no storage."""
            host = stack.enter_context(ItchHost(archive.unpack(zip_path(site).read_bytes())))
            around = stack.enter_context(StaticHost({"index.html": ITCH_PAGE.format(host.url).encode()}))
            context = stack.enter_context(browser.new_context(has_touch=True))
            context.add_init_script(script=f"{init_script};")
            page = context.new_page()
            page.goto(around.url.replace(LOOPBACK, "localhost") if third_party else around.url)
            frame = page.main_frame.child_frames[0]
            frame.touchscreen = page.touchscreen
            wait_for_scene(frame, "hub")
            return frame, host

        yield open_frame
