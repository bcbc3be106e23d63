"""Life on a phone: rotation, notches, sound and a hidden tab."""

import io
import json

import numpy as np
import pygame
import pytest
from playwright.sync_api import expect

from tests.browser.page import button, centre_of, frames, stat, swipe, tap, wait_for_scene
from tests.browser.probes import (
    RECORD_GESTURES,
    RECORD_SOUND,
    assert_asks_inside_gestures,
    before_the_first_frame,
    documents,
    set_hidden,
    stocked,
    stored,
)

UPRIGHT = (390, 664)
SIDEWAYS = (664, 390)
BUTTON_BOXES = (
    "[...document.querySelectorAll('#mirror button')].map((b) => b.getBoundingClientRect().toJSON())"
)
# As WebKit's bugs 263627 and 291892 report of an iPhone after a call: the context says "running", its clock
# stands still, and `resume` changes nothing.
STOP_THE_CLOCK = """async () => {
  window.stopped = arcadeRuntime.audioContext();
  await stopped.suspend();
  Object.defineProperty(stopped, "state", { value: "running" });
  stopped.resume = () => new Promise(() => {});
  loudest = 0;
}"""


def assert_buttons_within(page, left, top, right, bottom):
    frames(page, 4)
    boxes = page.evaluate(BUTTON_BOXES)
    assert len(boxes) > 3
    for box in boxes:
        assert left <= box["left"] and box["right"] <= right and top <= box["top"] and box["bottom"] <= bottom


def rotate(page, size, ratio):
    """Canvas pixels stay square, so circles stay round, and there are at most two to a CSS pixel."""
    width, height = size
    page.set_viewport_size({"width": width, "height": height})
    scale = min(ratio, 2)
    page.wait_for_function(f"canvas.width === {width * scale} && canvas.height === {height * scale}")
    assert page.locator("#canvas").bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
    assert_buttons_within(page, 0, 0, width, height)


def painted_share(page):
    picture = pygame.image.load(io.BytesIO(page.screenshot(scale="css")))
    return np.mean(pygame.surfarray.array3d(picture).any(2))


@pytest.mark.parametrize(
    ("ratio", "game", "move", "figure"),
    [(1, "comball", "Shoot", "Shots"), (3, "vault", "Unbox Pack — 20", "Opened")],
)
def test_rotating_in_the_middle_of_an_animation_loses_nothing(open_page, ratio, game, move, figure):
    # On a busy machine, Auto would choose a smaller canvas.
    page = open_page(game, size=UPRIGHT, ratio=ratio, query="quality=full")
    tap(page, move)
    for size in (SIDEWAYS, UPRIGHT):
        rotate(page, size, ratio)
        assert painted_share(page) > 0.99
    expect(button(page, move)).to_be_enabled()

    x, y = centre_of(page, move)
    swipe(page, (x, y), (x + 5, y - 40), (x + 10, y - 90), end=None)
    rotate(page, SIDEWAYS, ratio)
    page.evaluate(
        "canvas.dispatchEvent(new PointerEvent('pointerup', { isPrimary: true, pointerType: 'touch' }))"
    )

    notch = {"top": 0, "left": 47, "right": 47, "bottom": 21}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
    assert_buttons_within(page, 47, 0, SIDEWAYS[0] - 47, SIDEWAYS[1] - 21)
    expect(button(page, move)).to_be_enabled()
    expect(stat(page, figure)).to_have_text("1")


def test_a_visit_from_the_first_touch_through_a_hidden_tab(open_page):
    dialogs = []
    page = open_page(
        "comball",
        ratio=1,
        init_script=RECORD_SOUND + before_the_first_frame(""),
        prepare=lambda page: page.on("dialog", lambda d: dialogs.append(d)),
    )
    page.evaluate("arcadeRuntime.audioContext().resume()")
    page.wait_for_function("buffers > 10")
    assert page.evaluate("loudest") == 0
    assert page.evaluate("[mixer.context.sampleRate, mixer.bufferSize]") == [24000, 1024]

    # As after a call: only a gesture brings the sound back, and a touch is all there is.
    page.evaluate("arcadeRuntime.audioContext().suspend()")
    swipe(page, centre_of(page, "Shoot"))
    page.wait_for_function("loudest > 0")

    set_hidden(page, hidden=True)
    page.wait_for_function("arcadeRuntime.audioContext().state === 'suspended'")
    page.evaluate("canvas.getContext('2d').reset()")  # a phone may drop a hidden page's pixels
    set_hidden(page, hidden=False)
    page.evaluate("loudest = 0")
    page.wait_for_function("loudest > 0")
    assert painted_share(page) > 0.99

    expect(button(page, "Shoot")).to_be_enabled()
    page.evaluate(
        """() => {
          document.querySelector('#mirror [data-key="shoot"]').click();
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    frames(page, 3)
    in_flight = stored(page, "comball")
    page.evaluate("for (let tick = 0; tick < 60; tick++) drawFrame(0.1)")
    assert stored(page, "comball") == in_flight
    set_hidden(page, hidden=False)
    expect(stat(page, "Shots")).to_have_text("2")
    expect(button(page, "Shoot")).to_be_enabled()
    assert not dialogs


def test_a_tap_revives_sound_whose_clock_has_stopped(open_page):
    page = open_page("vault", ratio=1, init_script=RECORD_SOUND)
    tap(page, "+1 coin")
    page.wait_for_function("loudest > 0")
    page.evaluate(STOP_THE_CLOCK)

    tap(page, "Unbox Pack — 20")

    page.wait_for_function("loudest > 0 && mixer.context !== stopped && mixer.context.state === 'running'")
    assert page.evaluate("[mixer.context.sampleRate, mixer.bufferSize]") == [24000, 1024]


@pytest.mark.timed
def test_no_frame_of_a_merge_chain_outlasts_an_audio_buffer(open_page, browser):
    pairs = [[number, x, 40 + 75 * number] for number in range(1, 6) for x in (150, 170)]
    table = {"deal": "e00000001", "balls": pairs, "shots": 10}
    script = RECORD_SOUND + stocked(documents(comball={"games": {"endless": table}}))
    # The heaviest picture, and no pause to change it.
    page = open_page("comball", init_script=script, query="quality=full")
    frames(page, 30)

    browser.start_tracing(page=page, categories=["devtools.timeline"])
    tap(page, "Shoot")
    save = "JSON.parse(localStorage['pocket-arcade:comball']).data"
    page.wait_for_function(f"{save}.modes?.saved.endless.records?.best > 100")
    events = json.loads(browser.stop_tracing())["traceEvents"]

    # The thread's own time, which other programs on a busy machine do not add to.
    longest = max(event.get("tdur", 0) for event in events if event["name"] == "FireAnimationFrame") / 1e6
    assert 0 < longest < page.evaluate("mixer.bufferSize / mixer.context.sampleRate")


def test_every_game_plays_without_a_sound_device(open_page):
    no_device = (
        "window.AudioContext = function () { throw new DOMException('No device', 'NotSupportedError'); };"
    )
    page = open_page("vault", ratio=1, init_script=no_device)
    for game, move in (("vault", "Unbox Pack — 20"), ("roulette", "Open Left"), ("comball", "Shoot")):
        page.evaluate(f"location.hash = '{game}'")
        wait_for_scene(page, game)
        tap(page, move)
        assert stored(page, game)
    assert page.get_attribute("html", "data-state") == "ready"


def test_the_browser_is_asked_for_each_favour_at_the_right_moment(open_page):
    count_requests = "requests = 0; if (navigator.storage) navigator.storage.persist = async () => ++requests"
    page = open_page("comball", ratio=1, init_script=RECORD_GESTURES + count_requests)
    assert page.evaluate("requests") == 0
    tap(page, "Shoot")
    expect(button(page, "Shoot")).to_be_enabled()
    assert page.evaluate("requests") == 1
    assert_asks_inside_gestures(page)


def test_the_heap_stays_under_300_mb_on_the_largest_screens(open_page):
    page = open_page(size=(2560, 1440), ratio=2, touch=False, query="quality=full")
    for size in ((2560, 1440), (2160, 3840)):
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        for game in ("roulette", "vault", "comball"):
            page.evaluate(f"location.hash = '{game}'")
            wait_for_scene(page, game)
            page.keyboard.press("Space")
            frames(page, 20)
            button(page, "Settings").press("Enter")
            expect(button(page, "Close")).to_be_attached()
        assert page.evaluate("canvas.width * canvas.height") < 3.7e6
    assert page.evaluate("arcadeRuntime.memory().byteLength") < 300e6
