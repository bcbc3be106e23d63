"""The page and the game in another language."""

import re
import time
from gettext import GNUTranslations

from playwright.sync_api import expect

from games.engine import languages
from tests.browser.hosts import StaticHost
from tests.browser.page import button, reload, stat, tap, wait_for_scene
from web import archive
from web.languages import page_words
from web.site import zip_path

KEPT = """async () => {
  const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map(({ url }) => url.split("/").pop().split(".")[0]);
}"""


def device_in(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{ value: {list(tags)} }})"


def said(code, message):
    with (languages.folder(code) / languages.CATALOGUE).open("rb") as file:
        return GNUTranslations(file).gettext(message)


def test_the_page_speaks_the_browsers_language_without_python(open_page):
    held = []
    page = open_page(
        wait=False,
        init_script=device_in("nl", "ru-RU"),
        prepare=lambda page: page.route("**/python.*.pack", lambda route: held.append(route)),
        expect_errors=True,
    )
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator("#pitch-comball")).to_have_text(re.compile("[а-я]"))
    expect(page.get_by_role("link", name=said("ru", "Emoji Vault"))).to_contain_text(said("ru", "Play"))
    expect(page.locator("#splash-note")).to_contain_text(page_words("ru")["Choose a game"])
    page.route("**/python.*.pack", lambda route: route.abort())
    held[0].abort()
    expect(page.locator("#failure-title")).to_have_text(page_words("ru")["Out of order"])
    expect(page.locator("#failure-reload")).to_have_text(page_words("ru")["Retry"])


def test_only_the_languages_that_a_player_has_used_are_kept_offline(open_page, site):
    with StaticHost(archive.unpack(zip_path(site).read_bytes())) as host:
        page = open_page("vault", ratio=1, query="lang=de", url=host.url, workers=True, expect_errors=True)
        assert page.get_attribute("html", "lang") == "de" and "lang=" not in page.url
        coins = stat(page, "Coins").text_content()
        for name in (said("de", "Settings"), said("de", "Language"), "日本語"):
            tap(page, name)
        expect(page.locator("html")).to_have_attribute("lang", "ja")
        tap(page, said("ja", "Close"))
        expect(stat(page, "Coins")).to_have_text(coins)
        manifest = (
            "async () => (await (await fetch(document.querySelector('link[rel=manifest]').href)).json()).lang"
        )
        assert page.evaluate(manifest) == "ja"
        deadline = time.monotonic() + 60
        while "manifest-ja" not in page.evaluate(KEPT):
            assert time.monotonic() < deadline
            page.wait_for_timeout(200)
        kept = page.evaluate(KEPT)
        assert {name for name in kept if name.startswith("language-")} <= {"language-de", "language-ja"}

    reload(page, "vault")
    assert page.get_attribute("html", "lang") == "ja"
    for name in (said("ja", "Settings"), said("ja", "Language"), "Français"):
        tap(page, name)
    failed = said("ja", "That language could not be downloaded. Check your connection.")
    expect(page.locator("#mirror").get_by_role("status")).to_contain_text(failed)
    expect(button(page, "日本語")).to_have_attribute("aria-pressed", "true")


def test_a_language_that_does_not_arrive_leaves_the_game_in_english(open_page):
    page = open_page(
        query="lang=ja",
        ratio=1,
        prepare=lambda page: page.route("**/language-*", lambda route: route.fulfill(body="not a pack")),
        expect_errors=True,
    )
    wait_for_scene(page, "hub")
    assert page.get_attribute("html", "lang") == "en"
    expect(page.locator("#mirror").get_by_role("status")).to_contain_text("could not be downloaded")
