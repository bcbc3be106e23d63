"""Builds the site once, serves it on 127.0.0.1 and opens it in Chromium."""

import os
import shutil
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NoReturn

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from web.bundle import build_site
from web.errors import MissingToolError
from web.serve import LOOPBACK, open_server

START_TIMEOUT_MS = 90_000
ACTION_TIMEOUT_MS = 30_000
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
CANNOT_RUN = "Browser test cannot run: "


def cannot_run(reason: str) -> NoReturn:
    if os.environ.get("CI"):
        pytest.fail(CANNOT_RUN + reason, pytrace=False)
    pytest.skip(CANNOT_RUN + reason)


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    files_by_reason: dict[str, set[str]] = {}
    for report in terminalreporter.stats.get("skipped", []):
        _, marked, reason = report.longrepr[2].partition(CANNOT_RUN)
        if marked:
            files_by_reason.setdefault(reason, set()).add(report.nodeid.partition("::")[0])
    for reason, files in files_by_reason.items():
        terminalreporter.write_line(f"SKIPPED browser tests in {', '.join(sorted(files))}", yellow=True)
        terminalreporter.write_line(reason)


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The built site's folder. POCKET_ARCADE_SITE names one that is already built."""
    if prebuilt := os.environ.get("POCKET_ARCADE_SITE"):
        return Path(prebuilt).resolve()
    folder = tmp_path_factory.mktemp("build") / "web"
    try:
        build_site("bundled").write(folder)
    except MissingToolError as error:
        reason = str(error)
    else:
        return folder
    cannot_run(reason)


@pytest.fixture(scope="session")
def site_url(site: Path) -> Iterator[str]:
    with open_server(site, port=0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{LOOPBACK}:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    chosen = os.environ.get("POCKET_ARCADE_CHROMIUM")
    program = next(filter(None, map(shutil.which, [chosen] if chosen else CHROMIUM_NAMES)), None)
    if not program:
        cannot_run(
            "Chromium is missing: apt-get install chromium, or set POCKET_ARCADE_CHROMIUM to its path."
        )
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-quic"]
        )
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser: Browser, site_url: str) -> Iterator[Callable[..., Page]]:
    """Opens the arcade in a fresh profile. A request that leaves the site, or any error, fails the test."""
    contexts: list[BrowserContext] = []
    faults: list[str] = []

    def watch(page: Page, expect_errors: bool) -> None:
        own = (site_url, f"blob:{site_url}", "data:")
        page.on(
            "request", lambda sent: sent.url.startswith(own) or faults.append(f"left the site: {sent.url}")
        )
        page.on("pageerror", lambda error: faults.append(f"page error: {error}"))
        if not expect_errors:
            page.on("console", lambda line: line.type != "error" or faults.append(f"console: {line.text}"))

    def open_arcade(
        hash: str = "",
        size: tuple[int, int] = (390, 664),
        ratio: float = 2,
        touch: bool = True,
        init_script: str | None = None,
        wait: bool = True,
        *,
        query: str = "",
        prepare: Callable[[Page], object] | None = None,
        expect_errors: bool = False,
    ) -> Page:
        """`prepare` runs before the page loads; `expect_errors` allows errors in the console."""
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(
            viewport=viewport, device_scale_factor=ratio, has_touch=touch, is_mobile=touch
        )
        contexts.append(context)
        context.set_default_timeout(ACTION_TIMEOUT_MS)
        context.on("page", lambda page: watch(page, expect_errors))
        if init_script:
            context.add_init_script(init_script)
        page = context.new_page()
        if prepare:
            prepare(page)
        address = site_url + (query and "?" + query.lstrip("?")) + (hash and "#" + hash.lstrip("#"))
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
