from datetime import date

from playwright.sync_api import expect

from games.vault.window.view.words import name_of
from tests.browser.page import button, reload, stat, status, swipe, tap, wait_for_scene
from tests.vault.window.setups import round_on

UNBOX = "Unbox Pack — 20"


def test_a_visit_from_the_first_pack_to_a_sale_survives_a_reload(open_page):
    page = open_page("vault")
    tap(page, UNBOX)
    expect(stat(page, "Coins")).to_have_text("80")
    expect(status(page)).to_contain_text("New find")
    expect(button(page, UNBOX)).to_be_enabled()

    tap(page, "Shop")
    first = button(page, "Sell 1 Sunny Grin")
    top = first.bounding_box()["y"]
    swipe(page, *((70, top + 20 - 40 * step) for step in range(7)))
    page.wait_for_function(
        "([button, top]) => button.getBoundingClientRect().y < top - 150", arg=[first.element_handle(), top]
    )
    expect(stat(page, "Coins")).to_have_text("80")

    page.get_by_role("button", name="Sell 1", disabled=False).first.focus()
    page.keyboard.press("Enter")
    # The first item held is the commonest, which sells unasked in all but one pack in 100,000.
    expect(status(page)).to_contain_text("Sold")
    coins = stat(page, "Coins").text_content()
    assert int(coins) - 80 in (5, 30, 200)

    tap(page, "Close")
    found = stat(page, "Collection").text_content()
    cards = page.get_by_text(", Common, ").all_text_contents()
    reload(page, "vault")
    expect(stat(page, "Coins")).to_have_text(coins)
    expect(stat(page, "Collection")).to_have_text(found)
    expect(stat(page, "Opened")).to_have_text("1")
    expect(page.get_by_text(", Common, ")).to_have_text(cards)


def test_buttons_lead_by_name_from_open_5_to_orders(open_page):
    page = open_page("vault")
    tap(page, "Open 5")
    expect(status(page)).to_contain_text("You unboxed 15 emojis!")
    expect(button(page, "Done")).to_be_enabled()
    tap(page, "Done")
    expect(stat(page, "Opened")).to_have_text("5")

    tap(page, "Orders")
    expect(page.get_by_role("button", name="Deliver")).to_have_count(3)
    expect(stat(page, "Stamps")).to_have_text("0")


def test_the_browser_finds_the_same_par_as_the_desktop(open_page):
    round = round_on(date(2025, 3, 14))
    page = open_page(f"vault?mode=window&date={round.day}", wait=False)
    wait_for_scene(page, "vault")
    expect(stat(page, "Par")).to_have_text(str(round.par), timeout=30_000)
    tap(page, f"Keep {name_of(round.pack[0])}")
    tap(page, "Place 1")
    expect(stat(page, "Packs Left")).to_have_text("8")
