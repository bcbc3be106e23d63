"""One move in every mode, made through the addresses and accessible names of docs/page.md."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from playwright.sync_api import expect

from tests.browser.page import button, stat, status, tap, wait_for_scene


def figure_at(page, label, pattern):
    return stat(page, label).filter(has_text=re.compile(f"^{pattern}$"))


def after_classic_pull(page):
    fainted = status(page).filter(has_text="fainted")
    return figure_at(page, "Encounter", "2").or_(fainted)


def after_expedition_pull(page):
    fainted = status(page).filter(has_text="Fainted")
    return figure_at(page, "Squad Value", "[1-9].*").or_(fainted)


def after_shot(page):
    return figure_at(page, "Shots", "1")


def after_pack(page):
    return figure_at(page, "Opened", "1")


@dataclass(frozen=True)
class FirstMove:
    address: str
    figure: str
    """A figure that tells the mode's screen from the others of its game."""
    button: str
    result: Callable
    """Given the page, locates what is on the screen only once the move has been made."""

    def open_mode(self, page):
        page.evaluate("(address) => { location.hash = address; }", self.address)
        wait_for_scene(page, self.address.partition("?")[0])
        expect(stat(page, self.figure)).to_be_attached()

    def make(self, page):
        expect(button(page, self.button)).to_be_enabled()
        assert self.result(page).count() == 0, self.address
        tap(page, self.button)
        self.expect_made(page)

    def expect_made(self, page):
        expect(self.result(page).first, self.address).to_be_attached()


# No mode follows another of its game, so that the change of scene shows when it has opened.
FIRST_MOVES = (
    FirstMove("roulette?mode=classic", "Trainer Bank", "Open Left", after_classic_pull),
    FirstMove("comball?mode=endless", "Crowding", "Shoot", after_shot),
    FirstMove("roulette?mode=expedition", "Route", "Open Left", after_expedition_pull),
    FirstMove("comball?mode=daily", "Multiplier", "Shoot", after_shot),
    FirstMove("roulette?mode=today", "Route", "Open Left", after_expedition_pull),
    FirstMove("comball?puzzle=24", "Balls Left", "Shoot", after_shot),
    FirstMove("vault", "Opened", "Unbox Pack — 20", after_pack),
)
