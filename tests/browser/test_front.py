"""The front page, which stands in for the hub until Python has started."""

import pygame
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.shell.lineup import games
from tests.browser.page import button, wait_for_scene

SIZES = [(320, 480), (390, 844), (844, 390), (768, 1024), (1440, 900), (390, 664), (568, 320)]


@pytest.fixture
def open_front(open_page):
    """Returns the page, and a function that lets Python start."""

    def open_held(*arguments, **options):
        held = []

        def hold(page):
            page.route("**/python.*", lambda route: held.append(route))

        page = open_page(*arguments, ratio=1, wait=False, prepare=hold, **options)
        page.wait_for_load_state()
        while not held:
            page.wait_for_timeout(20)
        return page, held[0].continue_

    return open_held


def link(page, title):
    return page.get_by_role("link", name=title, exact=True)


def box_of(element):
    return pygame.FRect(*element.bounding_box().values())


def test_every_card_fits_the_screen_with_its_words_inside_it(open_front):
    page, _start = open_front()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        screen = pygame.FRect(0, 0, width, height)
        cards = [box_of(link(page, game.title)) for game in games()]
        assert screen.contains(box_of(page.get_by_role("progressbar")))
        for game, card in zip(games(), cards, strict=True):
            assert screen.contains(card)
            assert len(card.collidelistall(cards)) == 1
            for words in (game.title, game.pitch, "Play"):
                assert card.contains(box_of(link(page, game.title).get_by_text(words, exact=True)))


def test_the_hub_fades_in_with_a_button_for_each_link(open_front):
    page, start = open_front()
    fade = page.evaluate("getComputedStyle(document.getElementById('splash')).transitionProperty")
    assert "opacity" in fade
    start()
    expect(page.locator("#splash")).to_have_count(0, timeout=90_000)
    for game in games():
        expect(button(page, f"Play {game.title}")).to_have_count(1)


def test_a_game_chosen_by_keyboard_opens_with_the_hub_one_step_back(open_front, site_url):
    page, start = open_front(touch=False)
    violations = Axe().run(page).response["violations"]
    assert [violation["id"] for violation in violations] == []
    entries = page.evaluate("history.length")

    for key in ("Tab", "Enter", "Tab", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(link(page, "Emoji Vault")).to_have_attribute("aria-current", "true")
    expect(page.locator("[aria-live]")).to_have_text("Emoji Vault will open when it has loaded.")
    start()
    wait_for_scene(page, "vault")
    assert page.evaluate("history.length") == entries + 1

    page.go_back()
    wait_for_scene(page, "hub")
    expect(page).to_have_url(site_url)


def test_back_calls_a_choice_off_with_the_focus_still_on_its_card(open_front):
    page, start = open_front(touch=False)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.go_back()
    expect(page.locator("#splash-note")).to_contain_text("Choose a game")
    start()

    wait_for_scene(page, "hub")
    expect(button(page, "Play Pocket Roulette")).to_be_focused()


def test_a_tap_that_spans_the_takeover_opens_its_game(open_front):
    page, start = open_front(touch=False)
    link(page, "Comball").hover()
    page.mouse.down()
    start()
    wait_for_scene(page, "hub")
    page.mouse.up()

    wait_for_scene(page, "comball")
    expect(page.locator("#splash")).to_have_count(0)
