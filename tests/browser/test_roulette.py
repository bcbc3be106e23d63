import json

from playwright.sync_api import expect

from tests.browser.page import button, reload, stat, status, tap, wait_for_scene

SAVE = "pocket-arcade:roulette"
SIDES = ("Left", "Middle", "Right")


def station_of(page, role):
    data = json.loads(page.evaluate("(key) => localStorage.getItem(key)", SAVE))["data"]
    [run] = data["modes"]["saved"]["classic"]["rounds"]
    return run["roles"].index(role)


def test_a_run_is_played_by_touch_from_the_hub_through_a_reload(open_page):
    page = open_page()
    tap(page, "Play Pocket Roulette")
    wait_for_scene(page, "roulette")
    tap(page, "New Run")

    # The 3D capsules stand in thirds of the width, a little above the middle of the screen.
    page.touchscreen.tap(65 + 130 * station_of(page, "ally"), 330)
    expect(status(page)).to_contain_text("A friendly monster joined. Streak +10.")
    expect(stat(page, "Encounter")).to_have_text("2")
    tap(page, f"Open {SIDES[station_of(page, 'rare')]}")
    expect(stat(page, "Catch Streak")).to_have_text("40")
    expect(button(page, "Lock Team")).to_be_enabled()
    tap(page, "Lock Team")
    expect(stat(page, "Trainer Bank")).to_have_text("40")

    tap(page, f"Open {SIDES[station_of(page, 'faint')]}")
    reload(page, "roulette")
    expect(status(page)).to_contain_text("Your squad fainted.")
    expect(stat(page, "Best Lock-In")).to_have_text("40")
    expect(button(page, "Open Left")).to_be_disabled()
    tap(page, "Album")
    expect(stat(page, "Album")).to_have_text("2 / 24")
