"""One move in every mode, made through the addresses and accessible names of docs/page.md."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import expect

from tests.browser.page import button, frames, stat, status, tap, wait_for_scene

FIGURES_AND_OPEN_BUTTONS = """() => ({
  figures: [...document.querySelectorAll("#mirror [data-stat]")].map((each) => [each.dataset.stat, each.textContent]),
  open: document.querySelectorAll("#mirror button:not([aria-disabled=true])").length,
})"""


def open_capsule(page):
    expect(button(page, "Open Left")).to_be_enabled()
    tap(page, "Open Left")
    expect(status(page)).to_contain_text(re.compile("joined|Rare|fainted"))


def unbox(page):
    tap(page, "Unbox Pack — 20")
    expect(stat(page, "Opened")).to_have_text("1")


def shoot(page):
    tap(page, "Shoot")
    expect(stat(page, "Shots")).to_have_text("1")


@dataclass(frozen=True)
class PlayedMode:
    address: str
    figure: str
    """A figure on the mode's screen, whose arrival shows that the mode has opened."""
    make_move: Callable

    @property
    def scene(self):
        return self.address.partition("?")[0]


# No mode follows one of the same game, so that a change of scene shows when it has opened.
MODES = {
    "Classic": PlayedMode("roulette?mode=classic", "Trainer Bank", open_capsule),
    "Endless": PlayedMode("comball?mode=endless", "Crowding", shoot),
    "Expedition": PlayedMode("roulette?mode=expedition", "Route", open_capsule),
    "Daily table": PlayedMode("comball?mode=daily", "Multiplier", shoot),
    "Today's Expedition": PlayedMode("roulette?mode=today", "Route", open_capsule),
    "Trick Shots": PlayedMode("comball?puzzle=24", "Balls Left", shoot),
    "Vault packs": PlayedMode("vault", "Opened", unbox),
}


def visit(page, mode):
    """Opens a mode on the running page, and returns what its screen says of the game there."""
    page.evaluate("(address) => { location.hash = address; }", mode.address)
    wait_for_scene(page, mode.scene)
    expect(stat(page, mode.figure)).to_be_attached()
    frames(page)
    return page.evaluate(FIGURES_AND_OPEN_BUTTONS)
