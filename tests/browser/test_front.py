"""The front page, which stands in for the hub until Python has started."""

import io
import re

import numpy as np
import pygame
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from games.shell.lineup import games
from tests.browser.page import button, frames, wait_for_scene

SIZES = [(320, 480), (390, 844), (844, 390), (768, 1024), (1440, 900), (390, 664)]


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


def look(page, size, card):
    """The cards' boxes, and the picture at a sixth of its size."""
    page.set_viewport_size({"width": size[0], "height": size[1]})
    frames(page, 4)
    shot = pygame.image.load(io.BytesIO(page.screenshot()))
    small = pygame.transform.smoothscale(shot, (size[0] // 6, size[1] // 6))
    boxes = [list(card(game.title).bounding_box().values()) for game in games()]
    return np.array(boxes), pygame.surfarray.array3d(small).astype(int)


def test_nothing_moves_when_the_hub_takes_over(open_front):
    page, start = open_front()
    before = [look(page, size, lambda title: link(page, title)) for size in SIZES]
    start()
    expect(page.locator("#splash")).to_have_count(0, timeout=90_000)

    for size, (boxes, picture) in zip(SIZES, before, strict=True):
        hub_boxes, hub_picture = look(page, size, lambda title: button(page, re.compile(title)))
        assert abs(boxes - hub_boxes).max() < 1.5, f"web/page/front.js differs from the hub at {size}"
        # The hub adds its two keys and each game's figure.
        changed = (abs(picture - hub_picture).max(axis=2) > 48).mean()
        assert changed < 0.04, f"web/page/front.css differs from the hub at {size}"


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
