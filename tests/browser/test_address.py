"""Hash routes and the Back button."""

import re

from playwright.sync_api import expect

from tests.browser.page import button, frames, reload, status, tap, wait_for_scene
from tests.browser.probes import choose, stored
from tests.comball.setups import stored_round

MALFORMED = [
    "nowhere",
    "%",
    "%E0%A4%A",
    "../../etc/passwd",
    "<img src=x onerror=alert(1)>",
    "😀?a=%00",
    "x" * 5000,
]
FORWARD_THEN_BACK = """async (delay) => {
  const arrived = () => new Promise((heard) => addEventListener("popstate", heard, { once: true }));
  history.forward();
  await Promise.all([arrived(), new Promise((later) => setTimeout(later, delay))]);
  history.back();
}"""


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
        ratio=1, wait=False, prepare=lambda page: page.route("**/arcade-code.*", lambda r: held.append(r))
    )
    expect(page.locator("#splash-note")).to_contain_text("Loading")
    assert page.get_attribute("html", "data-state") == "loading"
    assert page.get_attribute("html", "data-scene") is None

    go(page, "vault")
    while not held:
        page.wait_for_timeout(50)
    held.pop().continue_()
    wait_for_scene(page, "vault")
    expect(button(page, "Home")).to_be_attached()


def test_back_closes_one_dialog_at_a_time_and_closing_by_hand_leaves_no_step_behind(open_page, site_url):
    page = open_page("vault", ratio=1)
    dialog = page.get_by_role("dialog")
    for scene, address in (("vault", f"{site_url}#vault"), ("hub", site_url)):
        choose(page, "Settings", "Export", "Close", "Reset")
        expect(dialog).to_have_attribute("aria-label", "Reset everything?")
        page.wait_for_function(f"history.state.depth === {2 + (scene != 'hub')}")
        back(page)
        expect(dialog).to_have_attribute("aria-label", "Settings")
        back(page)
        expect(dialog).to_have_count(0)
        page.evaluate("history.forward()")
        frames(page, 20)
        assert (page.get_attribute("html", "data-scene"), page.url, dialog.count()) == (scene, address, 0)
        if scene == "vault":
            choose(page, "Shop")
            reload(page, "vault")
            page.wait_for_function("history.state.depth === 1")
            back(page)
            wait_for_scene(page, "hub")


def test_back_soon_after_forward_is_never_swallowed(open_page, site_url):
    page = open_page("vault", ratio=1)
    back(page)
    for delay in (0, 100, *range(200, 420, 20)):
        wait_for_scene(page, "hub")
        page.evaluate(FORWARD_THEN_BACK, delay)
        frames(page, 25)
        assert (page.get_attribute("html", "data-scene"), page.url) == ("hub", site_url), delay


def test_a_link_that_comes_as_a_dialog_closes_is_followed(open_page, site_url):
    page = open_page("vault")
    tap(page, "Shop")
    page.wait_for_function("history.state.depth === 2")
    page.evaluate("""() => {
        const go = history.go.bind(history);
        history.go = (steps) => {
            history.go = go;
            go(steps);
            location.hash = "comball?mode=duel";
        };
    }""")

    page.keyboard.press("Escape")

    wait_for_scene(page, "comball")
    expect(button(page, "Opponent")).to_be_attached()
    expect(page).to_have_url(f"{site_url}#comball")
    page.go_back()
    wait_for_scene(page, "hub")


def test_a_links_deal_is_used_once_however_an_app_has_left_it(open_page, site_url):
    page = open_page("comball", ratio=1, query="deal=e00000001&quality=full")
    expect(page).to_have_url(f"{site_url}?quality=full#comball")
    choose(page, "Modes", "Play Endless")
    reload(page, "comball")
    expect(page.get_by_text("SHARED")).to_have_count(0)

    for seed, link in enumerate(("comball?deal={}", "comball%3Fdeal%3D{}", "/Comball?a=b&amp;deal={})."), 2):
        go(page, link.format(code := f"e0000000{seed}"))
        page.wait_for_function(f"localStorage['pocket-arcade:comball'].includes('{code}')")
        expect(page).to_have_url(f"{site_url}?quality=full#comball")
    go(page, "comball?deal=e0000")
    expect(status(page)).to_contain_text("That link is damaged")


def test_in_a_frame_share_gives_the_public_page_and_a_code_that_can_be_entered(open_on_itch):
    frame, host = open_on_itch("navigator.share = async ({ text }) => void (window.shared = text)")
    choose(frame, "Play Comball")
    wait_for_scene(frame, "comball")
    choose(frame, "Share")
    message = frame.evaluate("shared")
    assert "http" not in message

    choose(frame, "Modes", "Enter a code")
    frame.get_by_role("textbox", name="Table code").fill(message)
    frame.get_by_role("textbox").press("Enter")
    expect(frame.locator("#mirror")).to_contain_text("SHARED")
    assert stored_round(stored(frame, "comball"))["deal"] in message

    choose(frame, "Settings")
    back(frame.page)
    expect(frame.get_by_role("dialog")).to_have_count(0)
    assert frame.get_attribute("html", "data-scene") == "comball"

    page = host.files["index.html"]
    host.files["index.html"] = page.replace(b'"address": ""', b'"address": "https://me.example/arcade"')
    frame.evaluate("location.reload()")
    frame.wait_for_function("window.arcadeSettings?.address")
    wait_for_scene(frame, "comball")
    choose(frame, "Share")
    assert " https://me.example/arcade#comball?deal=e" in frame.evaluate("shared")
