"""A player's hands and eyes in the browser: real touches, aimed by the accessible mirror."""

import re

from playwright.sync_api import expect

from tools.chromium import (
    button,
    centre_of,
    frames,
    swipe,
    tap,
    wait_for_packs,
    wait_for_scene,
)

__all__ = [
    "button",
    "centre_of",
    "frames",
    "play_each_game",
    "reload",
    "stat",
    "status",
    "swipe",
    "tap",
    "wait_for_packs",
    "wait_for_scene",
]

expect.set_options(timeout=20_000)


def stat(page, label):
    return page.locator(f'[data-stat="{label}"]')


def status(page):
    return page.locator("#mirror").get_by_role("status")


def play_each_game(page):
    """One move of each, by touch, from the hub of a new player."""
    for scene, title, move, figure in (
        ("roulette", "Pocket Roulette", "Open Left", None),
        ("vault", "Emoji Vault", "Unbox Pack — 20", "Opened"),
        ("comball", "Comball", "Shoot", "Shots"),
    ):
        tap(page, f"Play {title}")
        wait_for_scene(page, scene)
        tap(page, move)
        if figure:
            expect(stat(page, figure)).to_have_text("1")
        else:
            expect(status(page)).to_contain_text(re.compile("joined|Rare|fainted"))
        tap(page, "Home")
        wait_for_scene(page, "hub")


def reload(page, scene):
    page.reload()
    wait_for_scene(page, scene)
