"""The committed fonts, as pygame reads them."""

import string
import struct
from pathlib import Path

import pygame
import pytest

FONTS = Path(__file__).resolve().parents[2] / "assets" / "fonts"
STYLES = ["Bold", "ExtraBold", "Black"]
VISIBLE = string.ascii_letters + string.digits + string.punctuation + "×—–−·…‘’“”é©°≈"


def load(style: str) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONTS / f"Nunito-{style}.ttf", 48)


def ink(font: pygame.font.Font, text: str) -> bytes:
    """The opacity of each pixel of the text."""
    return pygame.image.tobytes(font.render(text, antialias=True, color="white"), "RGBA")[3::4]


@pytest.mark.parametrize("style", STYLES)
def test_every_character_has_a_glyph(style: str) -> None:
    font = load(style)
    missing_glyph = ink(font, "Ж")
    assert [text for text in VISIBLE if ink(font, text) == missing_glyph or not any(ink(font, text))] == []


@pytest.mark.parametrize("style", STYLES)
def test_kerning_needs_no_text_shaper(style: str) -> None:
    data = (FONTS / f"Nunito-{style}.ttf").read_bytes()
    # The number of tables is at byte 4. From byte 12, each has a record of 16 bytes that starts with its tag.
    (count,) = struct.unpack_from(">H", data, 4)
    tables = {data[12 + 16 * index :][:4] for index in range(count)}
    assert b"kern" in tables
    assert not tables & {b"GPOS", b"GSUB", b"fvar"}
    font = load(style)
    assert font.size("AVAVAV")[0] < font.size("AAAVVV")[0] - 5


def test_each_weight_is_heavier_than_the_last() -> None:
    bold, extra_bold, black = (sum(ink(load(style), "Pocket Arcade")) for style in STYLES)
    assert bold < extra_bold < black
