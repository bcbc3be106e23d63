"""The arcade as a screen reader and a keyboard meet it in Chromium: by roles and names alone."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.page import button, stat, status, wait_for_scene
from tests.browser.probes import choose, documents, stocked
from tests.comball.setups import game_with
from tests.engine.save.sections import SAMPLE, SAMPLE_CODE

SMALL = {"size": (320, 568), "ratio": 1}
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
  ({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))"""
RECORD_ANNOUNCEMENTS = """() => {
  window.announced = [];
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) announced.push(...[...addedNodes].map((line) => line.textContent));
  }).observe(document.querySelector("#mirror [role=status]"), { childList: true });
}"""


def title(page, name):
    return page.get_by_role("heading", name=name, exact=True, level=1)


def press(page, name):
    control = button(page, name).first
    expect(control).to_be_enabled()
    control.press("Enter")


def times_announced(page, words):
    return sum(words in line for line in page.evaluate("announced"))


def test_all_three_games_are_played_through_the_mirror_alone(open_page):
    table = {"games": {"endless": game_with((1, 60, 250)).state.to_data()}}
    page = open_page(**SMALL, touch=False, init_script=stocked(documents(comball=table)))
    page.evaluate(RECORD_ANNOUNCEMENTS)

    press(page, "Play Pocket Roulette")
    expect(title(page, "Pocket Roulette")).to_be_focused()
    picks = 0
    while "fainted" not in status(page).text_content():
        picks += 1
        press(page, "Open Left")
        page.wait_for_function(
            "(picks) => announced.filter((line) => /joined|Rare|fainted/.test(line)).length === picks",
            arg=picks,
        )
    expect(page.get_by_text("was the trap").first).to_be_attached()
    for name in ("Album", "Close", "New Run"):
        press(page, name)
    expect(button(page, "Open Left")).to_be_enabled()
    assert times_announced(page, "fainted") == 1

    press(page, "Home")
    press(page, "Play Emoji Vault")
    press(page, "Unbox Pack — 20")
    expect(status(page)).to_contain_text("New find")
    press(page, "Shop")
    shop = page.get_by_role("dialog", name="Shop")
    shop.get_by_role("button", name="Sell 1", disabled=False).first.press("Enter")
    expect(status(page)).to_contain_text("Sold")
    assert int(stat(page, "Coins").text_content()) > 80
    press(page, "Close")
    press(page, "Home")

    press(page, re.compile("Comball"))
    expect(status(page)).to_contain_text("Ball 1 would hit no ball.")
    for degrees in range(1, 73):
        page.keyboard.press("ArrowLeft")
        expect(page.get_by_text(f"Aim {degrees}° left")).to_be_attached()
        if "a match" in status(page).text_content():
            break
    press(page, "Shoot")
    expect(status(page)).to_contain_text("Made ball 2: 4 points.")
    expect(stat(page, "Shots")).to_have_text("1")
    for name in ("Settings", "Close"):
        press(page, name)
    expect(button(page, "Settings")).to_be_focused()
    assert [times_announced(page, words) for words in ("New find", "Sold", "Made ball")] == [1, 1, 1]


def audit(page, name):
    """Checks the screen of that name with axe, and that Tab goes through its controls in order."""
    expect(title(page, name)).to_be_attached()
    assert page.evaluate(VIOLATIONS) == [], name
    stops = page.locator("#mirror button, #mirror textarea").all()
    in_dialog = page.get_by_role("dialog").count()
    title(page, name).focus()
    if in_dialog:
        route = [*stops, stops[0]]
    else:
        stops[0].focus()
        route = stops[1:]
    for stop in route:
        page.keyboard.press("Tab")
        assert stop.evaluate("(stop) => stop === document.activeElement"), name
    if in_dialog:
        page.keyboard.press("Shift+Tab")
        expect(stops[-1]).to_be_focused()


def visit(page, opener, name=None):
    """Audits the dialog that a button opens, and closes it."""
    press(page, opener)
    audit(page, name or opener)
    page.keyboard.press("Escape")
    expect(button(page, opener)).to_be_focused()


def enter(page, scene, name):
    page.evaluate("(scene) => location.hash = scene", scene)
    wait_for_scene(page, scene)
    audit(page, name)
    visit(page, "How to play")


def test_every_screen_passes_the_accessibility_audit(open_page):
    table = SAMPLE["comball"]["games"]["endless"]
    progress = SAMPLE | {"comball": {"games": {"endless": table, "shared": table | {"lost": True}}}}
    page = open_page(**SMALL, init_script=stocked(documents(**progress)))
    page.emulate_media(reduced_motion="reduce")
    page.evaluate(Axe().axe_script)

    audit(page, "Pocket Arcade")
    visit(page, "How to play")
    press(page, "Settings")
    audit(page, "Settings")
    expect(button(page, "Reduced motion")).to_have_attribute("aria-pressed", "true")
    visit(page, "Export", "Export progress")
    visit(page, "Reset", "Reset everything?")
    press(page, "Import")
    audit(page, "Import progress")
    page.get_by_role("textbox").fill(SAMPLE_CODE)
    visit(page, "Import code", "Replace progress?")

    enter(page, "roulette", "Pocket Roulette")
    visit(page, "Album")
    press(page, "Open Right")
    expect(page.get_by_text("was the trap").first).to_be_attached()
    audit(page, "Pocket Roulette")

    enter(page, "vault", "Emoji Vault")
    for name in ("Collection", "Orders", "Odds", "Looks"):
        visit(page, name)
    press(page, "Shop")
    audit(page, "Shop")
    visit(page, "Sell 1 Hidden Golfer", "Sell the last one?")

    enter(page, "comball", "Comball")
    visit(page, "Restart", "Restart?")
    visit(page, "Modes", "Modes")
    page.evaluate("(code) => location.hash = `comball?deal=${code}`", table["deal"])
    expect(button(page, "Play again")).to_be_attached()
    audit(page, "Comball")

    choose(page, "Settings", "Fullscreen")
    expect(button(page, "Fullscreen")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("document.fullscreenElement === document.documentElement")
    page.evaluate("document.exitFullscreen()")
    expect(button(page, "Fullscreen")).to_have_attribute("aria-pressed", "false")
