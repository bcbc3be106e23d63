"""Which font file sets a text. Each file holds every character of its language, so a line needs only one."""

from functools import lru_cache
from pathlib import Path

import pygame

from games.engine import languages, text
from games.engine.paths import ASSETS

BASIC_CHARACTERS = frozenset("".join(map(chr, range(0x20, 0x7F))) + "\N{NO-BREAK SPACE}×—–−·…‘’“”é©°≈")
WEIGHTS = {700: "Bold", 800: "ExtraBold", 900: "Black"}
# For the list of languages, each in its own script.
NAMES_FONT = ASSETS / "fonts" / "Languages.ttf"
# A script with hundreds of characters has only this file, in one weight.
ONLY_FONT = "Text.ttf"


def font_for(words: str, weight: int, pixels: int) -> pygame.font.Font:
    """The font that has the letters of `words`, at that weight and height in pixels."""
    if BASIC_CHARACTERS.issuperset(words):
        return _font(file_of(languages.ENGLISH, weight), pixels)
    if words in languages.NAMES.values():
        return _font(NAMES_FONT, pixels)
    return _font(file_of(text.language, weight), pixels)


@lru_cache(32)
def file_of(language: str, weight: int) -> Path:
    folder = ASSETS / "fonts" if language == languages.ENGLISH else languages.folder(language)
    if (folder / ONLY_FONT).exists():
        return folder / ONLY_FONT
    return folder / f"Nunito-{WEIGHTS[weight]}.ttf"


@lru_cache(64)
def _font(file: Path, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file, pixels)
