"""Whatever the games make again on every visit or rotation gives its memory back."""

import pytest

from tools.chromium import bytes_in_use, wait_for_packs

REPEATS = 20
PREPARE = """
import pygame
from games.engine.paths import ASSETS
from games.engine.render.sprite import Sprite, blank, blurred, load_image
from games.engine.render.vector import Drawing, vertical

def palette_picture():
    load_image("emoji/gift.png")

def drawing():
    Drawing(90, 90).circle((45, 45), 40, vertical(0, 90, "#ffffff", "#000000"), "#ff0000").surface()

def lettering():
    pygame.font.Font(ASSETS / "fonts/Nunito-Black.ttf", 40).render("Pocket", True, "red")

def sprites():
    sprite = Sprite(blurred(blank(90, 90, "#ff000080"), 6))
    for variant in (sprite, sprite.squashed(0.5, 2), Sprite(pygame.transform.rotozoom(sprite.image, 9, 1))):
        variant.draw(blank(90, 90, "#000000"), 0, 0)

def music():
    pygame.mixer.music.load(ASSETS / "music/lounge.ogg")
"""


def test_making_things_repeatedly_uses_no_more_memory(open_page):
    page = open_page("comball", ratio=1)
    wait_for_packs(page)
    # With the loop stopped, nothing else is allocating.
    page.evaluate("void (window.requestAnimationFrame = () => {})")
    page.wait_for_timeout(200)
    page.evaluate("(code) => void arcadeRuntime.runPython(code)", PREPARE)
    kept = {}
    for make in ("palette_picture", "drawing", "lettering", "sprites", "music"):
        page.evaluate("(code) => void arcadeRuntime.runPython(code)", f"{make}()")
        before = bytes_in_use(page)
        page.evaluate("(code) => void arcadeRuntime.runPython(code)", f"for _ in range({REPEATS}): {make}()")
        kept[make] = (bytes_in_use(page) - before) / REPEATS

    assert kept == pytest.approx(dict.fromkeys(kept, 0), abs=1000)
