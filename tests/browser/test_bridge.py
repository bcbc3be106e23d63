"""What the page makes of keyboards, pads and browsers. The test polls the bridge in Python's place."""

import io
import json

import pygame
import pytest
from playwright.sync_api import expect

from tests.browser.hosts import StaticHost
from tests.browser.page import frames
from tests.browser.probes import NO_DOWNLOADS, SIMULATE_PAD, set_hidden
from web import archive
from web.site import zip_path

START_BRIDGE = """() => {
  arcadeBridge.describe();
  arcadeBridge.showPlace("hub", 0);
  document.getElementById("splash").remove();
}"""
SHOW_FIELD = """arcadeBridge.mirror(JSON.stringify([[
  ["dialog", "", "Enter a seed", [0, 0, 300, 300], "", false],
  ["line", "seed", "Seed", [10, 10, 200, 44], "", false],
], null]))"""
RECORD_WAKE_LOCKS = """
window.locks = [];
if (navigator.wakeLock) navigator.wakeLock.request = async (type) => {
  const lock = { type, released: false, release: async () => void (lock.released = true) };
  locks.push(lock);
  return lock;
};
window.skipped = 0;
{ const now = performance.now.bind(performance); performance.now = () => now() + skipped; }
"""
# Playwright has every page believe that it has the focus.
LOSE_FOCUS = "document.hasFocus = () => false; dispatchEvent(new Event('blur'))"
FRAME_AROUND = """<!doctype html><link rel=icon href=data:,><meta name=viewport content="width=device-width">
<body style="margin:0"><iframe src="index.html" style="width:390px;height:600px;border:0"></iframe><input>"""


@pytest.fixture
def open_bridge(open_page):
    def open_without_python(init_script="", **options):
        page = open_page(ratio=1, wait=False, init_script=NO_DOWNLOADS + init_script, **options)
        page.wait_for_load_state()
        page.evaluate(START_BRIDGE)
        return page

    return open_without_python


@pytest.fixture
def frame(open_page, site):
    """The bridge in a frame, on a page that has a field of its own."""
    files = archive.unpack(zip_path(site).read_bytes()) | {"around.html": FRAME_AROUND.encode()}
    with StaticHost(files) as host:
        page = open_page(url=host.url + "around.html", wait=False, init_script=NO_DOWNLOADS + SIMULATE_PAD)
        page.wait_for_load_state()
        [inner] = page.main_frame.child_frames
        inner.evaluate(START_BRIDGE)
        yield inner


def polled(page, *kinds):
    frames(page, 3)
    return [event for event in json.loads(page.evaluate("arcadeBridge.poll()") or "[]") if event[0] in kinds]


def buttons_reported(page):
    return [button for _kind, _slot, _name, _rumbles, held, *_ in polled(page, "pad") for button in held]


def hold_a(page, held=True):
    page.evaluate("(held) => pad.buttons[0].pressed = held", held)
    frames(page, 3)


def pinch(page, start, end):
    """Moves two fingers from `start` pixels apart to `end`."""
    session = page.context.new_cdp_session(page)
    for step in range(9):
        half = (start + (end - start) * step / 8) / 2
        points = [{"x": 100 - half, "y": 150, "id": 1}, {"x": 100 + half, "y": 150, "id": 2}]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        frames(page, 1)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    frames(page, 3)


def zoom_to(page, scale):
    page.context.new_cdp_session(page).send("Emulation.setPageScaleFactor", {"pageScaleFactor": scale})
    page.wait_for_function(f"visualViewport.scale === {scale}")
    frames(page, 3)


@pytest.mark.parametrize("key", ["Enter", "Escape"])
def test_a_key_that_an_input_method_takes_is_left_to_it(open_bridge, key):
    page = open_bridge(touch=False)
    session = page.context.new_cdp_session(page)
    page.evaluate(SHOW_FIELD)
    page.get_by_role("textbox").focus()

    session.send("Input.imeSetComposition", {"text": "いち", "selectionStart": 2, "selectionEnd": 2})
    session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key})
    # Safari ends the composition first, and then sends the key with the code 229.
    session.send("Input.insertText", {"text": "１"})
    session.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": 229})
    assert polled(page, "key", "received") == []

    page.keyboard.press(key)
    assert polled(page, "key", "received")


def test_no_game_key_gets_as_far_as_firefoxs_find_bar(open_bridge):
    """Firefox starts to find on a `keypress` outside a field that the page has not prevented."""
    page = open_bridge("window.typed = []; onkeypress = (event) => typed.push(event.key);", touch=False)

    for key in "444/'u":
        page.keyboard.press(key)

    assert [name for _kind, name, down in polled(page, "key") if down] == list("444/'u")
    assert page.evaluate("typed") == []


def test_a_pad_does_nothing_while_another_window_has_the_focus(open_bridge):
    page = open_bridge(SIMULATE_PAD)
    page.evaluate(f"plugIn(); {LOSE_FOCUS}")

    hold_a(page)
    page.evaluate("delete document.hasFocus")
    assert buttons_reported(page) == []

    hold_a(page, held=False)
    hold_a(page)
    assert buttons_reported(page) == ["a"]


def test_a_pad_works_in_a_frame_while_the_page_around_it_has_the_focus(frame):
    frame.page.touchscreen.tap(100, 100)
    frame.page.locator("input").focus()
    assert not frame.evaluate("document.hasFocus()")

    frame.evaluate("plugIn()")
    hold_a(frame)

    assert buttons_reported(frame) == ["a"]


def test_a_pad_does_nothing_in_a_frame_whose_window_has_lost_the_focus(frame):
    frame.page.touchscreen.tap(100, 100)
    frame.evaluate(f"plugIn(); {LOSE_FOCUS}")

    hold_a(frame)

    assert buttons_reported(frame) == []


def test_the_screen_stays_on_until_the_pad_has_lain_idle_for_two_minutes(open_bridge):
    page = open_bridge(SIMULATE_PAD + RECORD_WAKE_LOCKS)
    page.evaluate("plugIn()")
    frames(page)
    assert page.evaluate("locks.length") == 0

    for _ in range(3):
        hold_a(page)
        hold_a(page, held=False)
        page.evaluate("skipped += 100e3")
    assert page.evaluate("locks.map(({ type, released }) => [type, released])") == [["screen", False]]

    page.evaluate("skipped += 30e3")
    page.wait_for_function("locks[0].released")


def test_a_wake_lock_that_the_browser_took_back_is_asked_for_again(open_bridge):
    page = open_bridge(RECORD_WAKE_LOCKS)
    page.evaluate("arcadeBridge.keepAwake()")
    page.evaluate("locks[0].release()")

    page.wait_for_function("arcadeBridge.keepAwake(), locks.length === 2")


@pytest.mark.parametrize(
    "sheet",
    ["async () => {}", "async () => { throw new DOMException('Share canceled', 'AbortError'); }"],
    ids=["closed on Windows, which reports success", "closed elsewhere"],
)
def test_a_share_leaves_its_text_to_paste(open_bridge, sheet):
    page = open_bridge(f"navigator.share = {sheet};", touch=False)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('')")

    page.evaluate("""arcadeBridge.share('"Beat my 512"')""")

    assert polled(page, "notice") == [["notice", "copied"]]
    assert page.evaluate("navigator.clipboard.readText()") == "Beat my 512"


def test_a_zoomed_page_can_be_pinched_back_but_no_further(open_bridge):
    page = open_bridge()
    zoom_to(page, 2)

    pinch(page, 180, 30)
    assert page.evaluate("visualViewport.scale") == 1

    pinch(page, 30, 180)
    assert page.evaluate("visualViewport.scale") == 1


def test_the_zoom_of_the_page_around_a_frame_can_be_pinched_back(frame):
    page = frame.page
    pinch(page, 30, 180)
    assert page.evaluate("visualViewport.scale") == 1
    zoom_to(page, 2)

    for _ in range(2):
        pinch(page, 180, 30)

    assert page.evaluate("visualViewport.scale") == 1


def test_a_canvas_of_no_whole_width_is_measured_to_the_device_pixel(open_page):
    """At 125%, a window of 543 pixels is 434.4 wide."""
    page = open_page(ratio=1.25, wait=False, init_script=NO_DOWNLOADS)
    page.wait_for_load_state()
    page.evaluate("canvas.style.cssText = 'width: 434.4px; height: 745.6px'")

    width, height, ratio, *_ = json.loads(page.evaluate("arcadeBridge.describe()"))["viewport"]

    assert (round(width * ratio), round(height * ratio)) == (543, 932)


def test_python_hears_at_once_that_the_page_is_hidden(open_bridge):
    page = open_bridge()
    page.evaluate("arcadeBridge.answerWith(() => (window.heard = JSON.parse(arcadeBridge.poll())))")

    set_hidden(page, hidden=True)

    assert ["visibility", False] in page.evaluate("window.heard ?? []")


def test_forced_dark_mode_leaves_the_front_page_as_it_is(open_page):
    page = open_page(ratio=1, wait=False, init_script=NO_DOWNLOADS)
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready")
    session = page.context.new_cdp_session(page)

    def play_button():
        shot = page.locator(".card .play").first.screenshot()
        return pygame.transform.average_color(pygame.image.load(io.BytesIO(shot)))

    before = play_button()
    page.emulate_media(color_scheme="dark")  # as the real setting does
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    assert play_button() == pytest.approx(before, abs=3)


def mirror(page, *nodes):
    rows = [
        [role, label if role == "button" else str(index), label, [10, 20, 50, 50], "", False]
        for index, (role, label) in enumerate(nodes)
    ]
    page.evaluate("(state) => arcadeBridge.mirror(state)", json.dumps([rows, None]))


def test_a_question_describes_its_dialog_and_a_list_does_not(open_bridge):
    page = open_bridge()
    question = [
        ("dialog", "Restart?"),
        ("button", "Close"),
        ("text", "This ends the run."),
        ("button", "Yes"),
    ]
    mirror(page, *question)
    expect(page.get_by_role("dialog")).to_have_accessible_description("This ends the run.")

    mirror(page, *question, ("text", "A second row"), ("button", "Another"))
    expect(page.get_by_role("dialog")).to_have_accessible_description("")


def test_a_button_that_takes_the_arrows_is_in_a_toolbar(open_bridge):
    page = open_bridge()
    mirror(page, ("arrows", "Aim"), ("button", "Shoot"), ("button", "Home"))
    shoot = page.get_by_role("toolbar", name="Aim").get_by_role("button")
    expect(shoot).to_have_text("Shoot")
    assert shoot.bounding_box() == {"x": 10, "y": 20, "width": 50, "height": 50}

    shoot.focus()
    mirror(page, ("text", "A hint"), ("arrows", "Aim"), ("button", "Shoot"), ("button", "Home"))
    expect(shoot).to_be_focused()


def test_messages_that_come_together_are_one_addition_and_leave_one_by_one(open_bridge):
    page = open_bridge()
    additions = page.locator("#mirror [role=status] > *")
    for messages, expected in (
        (["Made ball 2.", "Your turn."], ["Made ball 2.Your turn."]),
        (["Your turn.", "A trophy!"], ["Your turn.", "A trophy!"]),
        (["A trophy!"], ["A trophy!"]),
    ):
        page.evaluate("(messages) => arcadeBridge.announce(messages)", json.dumps(messages))
        assert additions.all_text_contents() == expected
