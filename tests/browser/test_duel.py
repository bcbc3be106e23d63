"""The Duel in Chromium."""

from playwright.sync_api import expect

from tests.browser.page import reload, stat, swipe

FIGURES = ("Score 1", "Score 2", "Next Ball", "Crowding")
TURN_MS = 20_000


def test_the_computer_answers_a_shot_and_a_reload_resumes_the_duel(open_page):
    page = open_page("comball?mode=duel")
    expect(stat(page, "Turn")).to_have_text("Your turn")
    swipe(page, (200, 600), (200, 560), (200, 490))
    expect(stat(page, "Turn")).to_have_text("Pip’s turn", timeout=TURN_MS)
    expect(stat(page, "Turn")).to_have_text("Your turn", timeout=TURN_MS)
    figures = [stat(page, name).text_content() for name in FIGURES]

    reload(page, "comball")
    expect(page.locator("#mirror")).to_contain_text("SHOT 2/12")
    expect(stat(page, "Turn")).to_have_text("Your turn")
    assert [stat(page, name).text_content() for name in FIGURES] == figures
