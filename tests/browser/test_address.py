"""Hash routes and the Back button."""

import re

from playwright.sync_api import expect

from tests.browser.page import button, reload, tap, wait_for_scene

MALFORMED = [
    "nowhere",
    "%",
    "%E0%A4%A",
    "../../etc/passwd",
    "<img src=x onerror=alert(1)>",
    "😀?a=%00",
    "x" * 5000,
]


def go(page, hash):
    page.evaluate("(hash) => void (location.hash = hash)", hash)


def back(page):
    page.evaluate("history.back()")


def test_hashes_open_games_on_a_running_page_and_back_always_leads_to_the_hub(open_page, site_url):
    page = open_page("%zz/<b>", ratio=1)
    wait_for_scene(page, "hub")
    expect(page).to_have_url(site_url)

    for game in ("roulette", "vault", "comball"):
        go(page, game)
        wait_for_scene(page, game)
    back(page)
    wait_for_scene(page, "hub")
    page.evaluate("history.forward()")
    wait_for_scene(page, "comball")

    entries = page.evaluate("history.length")
    for _ in range(2):
        tap(page, "Home")
        wait_for_scene(page, "hub")
        expect(page).to_have_url(site_url)
        tap(page, re.compile("Emoji Vault"))
        wait_for_scene(page, "vault")
        expect(page).to_have_url(f"{site_url}#vault")
    assert page.evaluate("history.length") == entries

    for hash in MALFORMED:
        go(page, hash)
        wait_for_scene(page, "hub")
        expect(page).to_have_url(site_url)
    go(page, "comball?deal=<img src=x>&%")
    wait_for_scene(page, "comball")
    assert page.locator("img").count() == 0


def test_back_leads_to_the_hub_from_a_direct_link_even_after_a_reload(open_page, site_url):
    page = open_page("roulette", ratio=1, query="quality=full")
    assert page.get_attribute("html", "data-scene") == "roulette"
    entries = page.evaluate("history.length")
    back(page)
    wait_for_scene(page, "hub")
    page.evaluate("history.forward()")
    wait_for_scene(page, "roulette")

    reload(page, "roulette")
    assert page.evaluate("history.length") == entries
    back(page)
    wait_for_scene(page, "hub")
    expect(page).to_have_url(f"{site_url}?quality=full")


def test_a_hash_that_arrives_during_the_download_opens_its_game(open_page):
    held = []
    page = open_page(
        ratio=1, wait=False, prepare=lambda page: page.route("**/game.*.apk", lambda r: held.append(r))
    )
    expect(page.locator("#splash-note")).to_contain_text("Loading")
    assert page.get_attribute("html", "data-state") == "loading"
    assert page.get_attribute("html", "data-scene") is None

    go(page, "vault")
    held.pop().continue_()
    wait_for_scene(page, "vault")
    expect(button(page, "Home")).to_be_attached()
