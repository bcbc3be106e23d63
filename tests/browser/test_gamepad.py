"""A simulated gamepad on the real page, and the music that its first move brings."""

from playwright.sync_api import expect

from tests.browser.page import button, frames, stat, status, wait_for_scene
from tests.browser.probes import SIMULATE_PAD

HAS_MUSIC = "performance.getEntriesByType('resource').some(({ name }) => name.includes('music-'))"
A = "pad.buttons[0].pressed"
B = "pad.buttons[1].pressed"


def push(page, control):
    """For one animation frame, so that a slow machine cannot turn it into a hold."""
    page.evaluate(f"{control} = 1; new Promise(requestAnimationFrame).then(() => {control} = 0)")
    frames(page, 3)


def test_a_whole_visit_by_pad_alone(open_page):
    page = open_page(ratio=1, init_script=SIMULATE_PAD)
    page.evaluate("plugIn()")
    push(page, A)
    push(page, "pad.axes[1]")
    expect(button(page, "Play Expedition")).to_be_focused()
    push(page, "pad.axes[1]")
    expect(button(page, "Play Emoji Vault")).to_be_focused()
    push(page, A)
    wait_for_scene(page, "vault")
    lingered = "performance.now() > performance.getEntriesByName('ready')[0].startTime + 15000"
    assert page.evaluate(f"!{HAS_MUSIC} || {lingered}")

    push(page, A)
    expect(stat(page, "Opened")).to_have_text("1")
    page.wait_for_function(f"rumbles.includes('dual-rumble') && {HAS_MUSIC}")
    page.wait_for_function("arcadeRuntime.runPython('import pygame; pygame.mixer.music.get_busy()')")
    push(page, B)
    wait_for_scene(page, "hub")
    page.evaluate("pad.connected = false")
    expect(status(page)).to_contain_text("The gamepad was disconnected.")
