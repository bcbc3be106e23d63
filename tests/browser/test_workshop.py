"""Comball's Workshop in Chromium, by touch."""

from playwright.sync_api import expect

from games.comball.modes.workshop import WORKSHOP
from games.engine.links import read_link
from tests.browser.page import stat, status, swipe, tap

RECORD = "window.shared = []; navigator.share = async ({ text }) => void shared.push(text);"


def test_a_trick_shot_made_by_touch_opens_from_its_link_here_and_on_the_desktop(open_page):
    page = open_page("comball?mode=workshop", init_script=RECORD)
    tap(page, "Add")
    tap(page, "Bumper")
    expect(status(page)).to_contain_text("Bumper: 236 across, 250 up.")
    swipe(page, (280, 400), (310, 400), (340, 400))
    expect(status(page)).not_to_contain_text("236 across")
    tap(page, "Test")
    expect(stat(page, "Balls Left")).to_have_text("1")
    swipe(page, (300, 560), (300, 520), (300, 460))
    expect(stat(page, "Par")).to_have_text("1")
    tap(page, "Share")
    page.wait_for_function("shared.length")
    [text] = page.evaluate("shared")
    assert len(WORKSHOP.linked_round(read_link(text)).design.things) == 2

    page.evaluate("(hash) => { location.hash = hash; }", text.partition("#")[2])
    expect(page.locator("#mirror")).to_contain_text("Workshop: Trick Shot")
