"""A code is typed as soon as its dialog has opened."""

from playwright.sync_api import expect

from tests.browser.page import button


def test_enter_a_code_takes_typing_at_once(open_page):
    page = open_page("roulette", ratio=1, touch=False)
    for name in ("Modes", "Enter a code"):
        button(page, name).press("Enter")
    field = page.get_by_role("textbox")
    expect(field).to_be_attached()
    page.keyboard.type("1-4826-1573")
    expect(field).to_have_value("1-4826-1573")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
