"""Under a content policy, from disk or in Lockdown Mode, each runtime's page plays or says what it needs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import StaticHost
from tests.browser.page import play_each_game, stat, tap, wait_for_scene
from tests.browser.pygbag.server import MOCKS, PygbagServer
from web import archive, hosted
from web.bundle import PROJECT, build_site
from web.runtime import bundled
from web.site import zip_path

HEADER = "Content-Security-Policy"
POLICIES = {"bundled": bundled.POLICY, "pygbag": hosted.POLICY}
RECORD_VIOLATIONS = """
window.violations = [];
addEventListener("securitypolicyviolation", (event) => violations.push(event.blockedURI));
"""
on_both_runtimes = pytest.mark.parametrize("runtime", POLICIES)


@pytest.fixture(scope="module")
def sites(site):
    """pygbag's page asks for its loader beside it, not from pygbag's site."""
    files = build_site("pygbag").files
    files["index.html"] = files["index.html"].replace(hosted.LOADER_ADDRESS.encode(), b"pythons.js")
    files["pythons.js"] = (MOCKS / "pythons.js").read_bytes()
    return {"bundled": archive.unpack(zip_path(site).read_bytes()), "pygbag": files}


def documented_policies():
    docs = (PROJECT / "docs/publishing.md").read_text(encoding="utf-8")
    return dict(zip(POLICIES, re.findall(rf"^{HEADER}: (.+)$", docs, re.MULTILINE), strict=True))


def summary(page):
    expect(page.get_by_role("alertdialog")).to_be_visible()
    return page.text_content("#failure-summary")


def test_the_docs_give_the_policies_that_the_pages_ask_for():
    assert documented_policies() == POLICIES


def test_nothing_is_blocked_under_the_documented_policy(open_page, sites):
    with StaticHost(sites["bundled"], {HEADER: documented_policies()["bundled"]}) as host:
        page = open_page(url=host.url, ratio=1, init_script=RECORD_VIOLATIONS, workers=True)
        play_each_game(page)
        page.wait_for_function("() => navigator.serviceWorker.ready.then(() => true)")

    assert page.evaluate("violations") == []
    expect(page.locator("#blocked")).to_be_hidden()


def test_it_starts_where_only_data_addresses_are_blocked(browser, sites):
    policy = bundled.POLICY.replace(" data:", "")
    with StaticHost(sites["bundled"], {HEADER: policy}) as host, browser.new_context() as context:
        context.add_init_script(RECORD_VIOLATIONS)
        page = context.new_page()
        page.goto(host.url)
        wait_for_scene(page, "hub")

        assert set(page.evaluate("violations")) == {"data"}
        expect(page.locator("#blocked")).to_be_hidden()


def test_it_starts_under_a_policy_that_forbids_workers(open_page, sites):
    policy = f"{POLICIES['bundled']}; worker-src 'none'"
    with StaticHost(sites["bundled"], {HEADER: policy}) as host:
        page = open_page(url=host.url, ratio=1, init_script=RECORD_VIOLATIONS, expect_errors=True)

        assert page.evaluate("violations.length")
        assert page.get_attribute("html", "data-scene") == "hub"


def test_pygbags_page_plays_under_its_documented_policy(open_page, sites, tmp_path):
    with PygbagServer(sites["pygbag"], tmp_path) as host:
        host.headers[HEADER] = documented_policies()["pygbag"]
        page = open_page("vault", url=host.url, ratio=1, init_script=RECORD_VIOLATIONS)
        tap(page, "+1 coin")

        expect(stat(page, "Coins")).to_have_text("101")
        assert page.evaluate("violations") == []
        page.context.close()  # every frame calls the server


@pytest.mark.parametrize(
    ("runtime", "policy"),
    [
        ("bundled", "default-src 'self'"),
        ("bundled", "script-src 'self'"),
        ("bundled", "style-src 'self'"),
        ("bundled", "connect-src 'none'"),
        ("bundled", "script-src 'unsafe-inline' blob:"),
        ("bundled", "script-src 'unsafe-inline' blob: 'wasm-unsafe-eval'"),
        ("bundled", "script-src 'unsafe-inline' 'unsafe-eval'"),
        ("pygbag", "default-src 'self'"),
        ("pygbag", "style-src 'self'"),
        ("pygbag", "connect-src 'none'"),
    ],
)
def test_under_a_stricter_policy_it_shows_the_one_that_it_needs(open_page, sites, runtime, policy):
    with StaticHost(sites[runtime] | {"pythons.js": b""}, {HEADER: policy}) as host:
        page = open_page(url=host.url, ratio=1, wait=False, expect_errors=True)

        expect(page.get_by_text(POLICIES[runtime])).to_be_in_viewport(ratio=1)
        page.get_by_text(POLICIES[runtime]).click()  # fails if anything covers it
        expect(page.locator("#splash")).to_be_hidden()
        expect(page.get_by_role("alertdialog")).to_be_hidden()


@pytest.mark.parametrize(
    "headers",
    [
        {HEADER: "script-src 'unsafe-inline' 'unsafe-eval' blob:"},
        {f"{HEADER}-Report-Only": "connect-src 'none'"},
    ],
    ids=["another's script", "report only"],
)
def test_a_policy_that_stops_nothing_of_ours_is_not_blamed(open_page, sites, headers):
    files = {name: content for name, content in sites["bundled"].items() if not name.startswith("python.")}
    files["index.html"] += b'<script src="analytics.js"></script>'
    with StaticHost(files, headers) as host:
        page = open_page(url=host.url, wait=False, init_script=RECORD_VIOLATIONS, expect_errors=True)
        page.wait_for_function("() => violations.length")

        assert "missing or damaged" in summary(page)
        expect(page.locator("#blocked")).to_be_hidden()


def test_webassembly_refused_without_a_violation_as_in_webkit_is_explained_too(open_page, sites):
    silence = 'addEventListener("securitypolicyviolation", (event) => event.stopImmediatePropagation(), true)'
    with StaticHost(sites["bundled"], {HEADER: "script-src 'unsafe-inline' blob:"}) as host:
        page = open_page(url=host.url, wait=False, init_script=silence, expect_errors=True)

        expect(page.get_by_text(bundled.POLICY)).to_be_visible()


def test_a_sandbox_is_told_what_to_allow(open_page, sites):
    with StaticHost(sites["bundled"], {HEADER: "sandbox allow-scripts"}) as host:
        page = open_page(url=host.url, wait=False, expect_errors=True, workers=True)

        assert "allow-same-origin" in summary(page)


@on_both_runtimes
def test_opened_from_disk_it_asks_for_a_server(open_page, sites, runtime, tmp_path):
    for name, content in sites[runtime].items():
        (tmp_path / name).write_bytes(content)
    page = open_page(url=(tmp_path / "index.html").as_uri(), wait=False, expect_errors=True)

    assert "needs a web server" in summary(page)


@on_both_runtimes
def test_lockdown_mode_is_not_called_too_old(open_page, sites, runtime):
    with StaticHost(sites[runtime] | {"pythons.js": b""}) as host:
        page = open_page(url=host.url, wait=False, init_script="delete window.WebAssembly")

        assert "turn Lockdown Mode off for this site" in summary(page)
        page.context.close()  # or a download that outlives the server logs an error
