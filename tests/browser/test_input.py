"""Fingers and keys on the real page."""

import json

from playwright.sync_api import expect

from tests.browser.page import button, centre_of, frames, stat, swipe, tap, wait_for_scene
from tests.browser.probes import before_the_first_frame, choose, documents, python, stocked, storage, stored
from tests.comball.setups import stored_round

RECORD_PRESSES = """
from games.engine.input import gestures
presses = []
begin_press = gestures._begin_press
def recording(at, layer, ui, *, touch):
    presses.append([side * ui.zoom for side in at])
    return begin_press(at, layer, ui, touch=touch)
gestures._begin_press = recording
"""
RECORD_PREVENTED = """
window.prevented = [];
addEventListener("keydown", (event) => setTimeout(() => event.defaultPrevented && prevented.push(event.key)));
"""


def coins(page):
    frames(page, 4)
    return int(stat(page, "Coins").text_content())


def test_a_touch_acts_once_and_an_interrupted_one_does_nothing(open_page):
    page = open_page("vault", ratio=1)
    session = page.context.new_cdp_session(page)

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        frames(page)

    x, y = centre_of(page, "+1 coin")
    tap(page, "+1 coin")
    assert coins(page) == 101
    swipe(page, (x, y), end="touchCancel")
    swipe(page, (x, y), (x, y - 60), (x, y))
    touch("touchStart", {"x": x, "y": y})
    page.evaluate("dispatchEvent(new Event('blur'))")
    touch("touchEnd")
    assert coins(page) == 101

    # A finger that rests, even on a button, neither blocks another nor acts as it lifts.
    second = {"x": x, "y": y, "id": 2}
    for after, place in ((102, (2, 420)), (103, centre_of(page, "Unbox Pack — 20"))):
        resting = dict(zip("xy", place, strict=True), id=1)
        touch("touchStart", resting)
        touch("touchStart", resting, second)
        touch("touchEnd", second)
        touch("touchEnd")
        assert coins(page) == after

    # A pinch, a pull from the top and a long press belong to the game, not to the browser.
    for kind, apart in (("touchStart", 20), *(("touchMove", apart) for apart in (50, 90, 130))):
        touch(kind, {"x": 195 - apart, "y": 250, "id": 1}, {"x": 195 + apart, "y": 250, "id": 2})
    touch("touchEnd")
    swipe(page, (195, 130), (195, 300), (195, 500))
    assert page.evaluate("[visualViewport.scale, scrollY, String(getSelection())]") == [1, 0, ""]
    assert not page.evaluate("canvas.dispatchEvent(new Event('contextmenu', { cancelable: true }))")
    assert page.evaluate("getComputedStyle(document.documentElement).overscrollBehaviorY") == "none"

    # Each outcome is in storage while its animation has barely begun.
    tap(page, "Unbox Pack — 20")
    assert stored(page, "vault")["opened"] == 1
    page.evaluate("location.hash = 'roulette'")
    wait_for_scene(page, "roulette")
    tap(page, "Open Left")
    [run] = stored(page, "roulette")["modes"]["saved"]["classic"]["rounds"]
    assert (run["encounter"], run["fainted_at"]) in [(2, None), (1, 0)]
    page.evaluate("location.hash = 'comball'")
    wait_for_scene(page, "comball")
    tap(page, "Shoot")
    assert "shot" in stored_round(stored(page, "comball"), "endless")
    expect(button(page, "Shoot")).to_be_enabled()
    expect(stat(page, "Shots")).to_have_text("1")
    assert stored(page, "vault")["opened"] == 1


def test_taps_land_within_two_pixels_at_three_aspect_ratios(open_page):
    recording = before_the_first_frame(RECORD_PRESSES)
    page = open_page("vault", ratio=1.25, query="quality=full", init_script=recording)

    for width, height in ((320, 568), (844, 390), (768, 1024)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"canvas.width === {round(width * 1.25)}")
        before, box = coins(page), button(page, "+1 coin").bounding_box()
        aims = [centre_of(page, "+1 coin")] + [
            (box["x"] + x, box["y"] + y) for x in (2, box["width"] - 2) for y in (2, box["height"] - 2)
        ]
        aims += [(x, y) for x in (1, width - 1) for y in (1, height - 1)]
        for aim in aims:
            page.touchscreen.tap(*aim)
        page.wait_for_function(f"arcadeRuntime.runPython('len(presses)') === {len(aims)}")
        landed = json.loads(python(page, "import json; seen = json.dumps(presses); presses.clear(); seen"))

        assert coins(page) == before + 5
        for (x, y), (aim_x, aim_y) in zip(landed, aims, strict=True):
            assert abs(x - aim_x) <= 2 and abs(y - aim_y) <= 2


def test_mirror_buttons_act_once_and_the_page_keeps_its_own_keys(open_page):
    page = open_page("vault", size=(800, 600), ratio=1, touch=False, init_script=RECORD_PREVENTED)
    keys, bonus = page.keyboard, button(page, "+1 coin")

    page.mouse.click(*centre_of(page, "+1 coin"))
    page.mouse.click(*centre_of(page, "+1 coin"), button="right")
    assert coins(page) == 101
    bonus.dispatch_event("click")
    assert coins(page) == 102
    bonus.focus()
    for key, after in (("Enter", 103), ("Space", 104), ("4", 105)):
        for _ in range(3):  # the second and third are repeats
            keys.down(key)
        keys.up(key)
        assert coins(page) == after
    expect(stat(page, "Opened")).to_have_text("0")

    expect(bonus).not_to_be_focused()

    bonus.focus()
    page.evaluate("prevented.length = 0")
    for key in ("Shift+Tab", "Tab", "F5", "Control+c", "Control+4", "Alt+4", "Meta+4"):
        keys.press(key)
    assert coins(page) == 105
    expect(bonus).to_be_focused()

    for name in ("Settings", "Import"):
        button(page, name).focus()
        keys.press("Enter")
    field = page.get_by_role("textbox", name="Paste your code here")
    field.click()
    keys.type("4 c 1")
    keys.press("Home")
    keys.press("Enter")
    expect(field).to_have_value("\n4 c 1")
    keys.press("Tab")
    expect(button(page, "Choose file")).to_be_focused()
    assert page.evaluate("prevented") == []

    field.focus()
    keys.press("Escape")
    expect(page.get_by_role("dialog", name="Settings")).to_be_attached()
    assert stored(page, "vault")["coins"] == 105


def test_keys_under_other_layouts_and_tab_in_a_list_with_no_buttons(open_page):
    page = open_page("vault", size=(390, 664), ratio=1, touch=False)
    session = page.context.new_cdp_session(page)

    def press(key, code):
        for kind in ("keyDown", "keyUp"):
            session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    press("'", "Digit4")  # AZERTY
    press("j", "KeyC")  # Dvorak
    assert coins(page) == 101 and not page.get_by_role("dialog").count()
    for opened, letter in enumerate("гθ", 1):
        expect(button(page, "Shop")).to_be_enabled()
        press(letter, "KeyU")
        expect(stat(page, "Opened")).to_have_text(str(opened))

    page.evaluate("location.hash = 'roulette'")
    wait_for_scene(page, "roulette")
    button(page, "Album").press("Space")
    last = page.get_by_text("Unknown monster").last
    expect(last).to_be_attached()
    frames(page)
    expect(last).not_to_be_in_viewport()
    for _ in range(2):
        page.keyboard.press("Tab")
    expect(last).to_be_in_viewport()

    page.evaluate("location.hash = 'comball'")
    wait_for_scene(page, "comball")
    button(page, "Settings").press("Enter")
    expect(button(page, "Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "Settings")).to_be_focused()
    page.keyboard.press("Space")
    expect(stat(page, "Shots")).to_have_text("1")
    assert not page.get_by_role("dialog").count()


def test_a_double_tap_on_reset_erases_nothing(open_page):
    saves = documents(vault={"coins": 777})
    page = open_page(size=(844, 390), ratio=1, init_script=stocked(saves))
    choose(page, "Settings")
    button(page, "Reset").focus()
    frames(page, 20)
    place = centre_of(page, "Reset")
    for _ in range(3):
        page.touchscreen.tap(*place)
        page.wait_for_timeout(150)
    expect(page.get_by_role("dialog", name="Reset everything?")).to_be_attached()
    assert storage(page) == saves


def test_a_tap_lands_while_a_keyboard_has_shifted_the_canvas_and_as_it_shifts_back(open_page):
    page = open_page("vault", ratio=1)
    x, y = centre_of(page, "+1 coin")
    session = page.context.new_cdp_session(page)
    page.evaluate("canvas.style.top = '-200px'")
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y - 200}]})
    page.evaluate("canvas.style.top = ''")
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert coins(page) == 101
