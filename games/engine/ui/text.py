"""Nunito, measured, wrapped and rendered to cached sprites."""

import math
from functools import lru_cache

import pygame

from games.engine.paths import ASSETS
from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite, blank, silhouette, to_rgba
from games.engine.ui.theme import TextStyle

SMALLEST = 12.0
LINE_HEIGHT = 1.3

_FILES = {700: "Nunito-Bold.ttf", 800: "Nunito-ExtraBold.ttf", 900: "Nunito-Black.ttf"}
# Layout measures at one large size, so that it is the same at every pixel ratio.
_MEASURING_SIZE = 100


@lru_cache(48)
def _font(weight: int, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(ASSETS / "fonts" / _FILES[weight], pixels)


@lru_cache(2048)
def text_width(text: str, style: TextStyle) -> float:
    plain = _font(style.weight, _MEASURING_SIZE).size(text)[0] * style.size / _MEASURING_SIZE
    return plain + style.tracking * max(0, len(text) - 1) + 2 * style.outline


@lru_cache(512)
def fitted(text: str, style: TextStyle, width: float) -> TextStyle:
    """The style, shrunk as far as the smallest readable size to fit the text in `width`."""
    while style.size > SMALLEST and text_width(text, style) > width:
        style = style._replace(size=max(SMALLEST, style.size - 0.5))
    return style


@lru_cache(256)
def block_style(text: str, style: TextStyle, width: float, height: float) -> TextStyle:
    """Likewise for text that may wrap, to fit a box."""
    while style.size > SMALLEST and not fits(text, style, width, height):
        style = style._replace(size=max(SMALLEST, style.size - 0.5))
    return style


def fits(text: str, style: TextStyle, width: float, height: float) -> bool:
    """The space above the first line and below the last may be lost."""
    lines = _break_lines(text, style, width)
    tall = (1 + (len(lines) - 1) * LINE_HEIGHT) * style.size
    return tall <= height + 0.01 and all(text_width(line, style) <= width + 1 for line in lines)


@lru_cache(256)
def wrap(text: str, style: TextStyle, width: float) -> tuple[str, ...]:
    """As few lines as fit the width, evened out so that the last is not left with a word."""
    lines = _break_lines(text, style, width)
    while len(lines) > 1 and width > 40:
        width -= 10
        narrower = _break_lines(text, style, width)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return tuple(lines)


def _break_lines(text: str, style: TextStyle, width: float) -> list[str]:
    lines = []
    space = text_width("n n", style) - text_width("nn", style)
    for paragraph in text.split("\n"):
        words: list[str] = []
        used = 0.0
        for word in paragraph.split(" "):
            if words and used + text_width(word, style) > width:
                lines.append(" ".join(words))
                words, used = [], 0.0
            words.append(word)
            used += text_width(word, style) + space
        lines.append(" ".join(words))
    return lines


def paragraph_height(text: str, style: TextStyle, width: float) -> float:
    return len(wrap(text, style, width)) * style.size * LINE_HEIGHT


def fitted_sprite(text: str, style: TextStyle, scale: float, align: float, room: float) -> Sprite:
    """What is too wide even in the smallest type is condensed, and keeps its height."""
    style = fitted(text, style, room)
    if text_width(text, style) > room:
        return text_sprite(text, style, scale, align, max(1.0, room))
    return text_sprite(text, style, scale, align)


@cached(400)
def text_sprite(
    text: str, style: TextStyle, scale: float, align: float = 0.5, widest: float | None = None
) -> Sprite:
    """One line, condensed to `widest`. Its origin is at mid-height, `align` of the way along."""
    # Small glyphs snap to whole pixels, which spoils their spacing: draw them large and shrink.
    oversample = 3 if scale < 1.75 else 1
    unit = scale * oversample
    image = _glyphs(text, style, unit)
    if style.ink:
        image = _inked(image, style.ink, round(style.outline * unit), round(style.drop * unit))
    width = min(image.width / oversample, (widest or text_width(text, style)) * scale)
    size = (max(1, round(width)), round(image.height / oversample))
    if size != image.size:
        image = pygame.transform.smoothscale(image, size)
    return Sprite(
        image, (image.width * align, (image.height - style.drop * scale) / 2 + 0.02 * style.size * scale)
    )


def _glyphs(text: str, style: TextStyle, unit: float) -> pygame.Surface:
    font = _font(style.weight, round(style.size * unit))
    if not style.tracking:
        return to_rgba(font.render(text or " ", True, style.color))
    gap = style.tracking * unit
    line = blank(font.size(text)[0] + gap * (len(text) - 1), font.size(text)[1])
    for index, letter in enumerate(text):
        glyph = to_rgba(font.render(letter, True, style.color))
        right = font.size(text[: index + 1])[0] + gap * index
        line.blit(glyph, (round(right) - glyph.width, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return line


def _inked(glyphs: pygame.Surface, ink: str, outline: int, drop: int) -> pygame.Surface:
    image = blank(glyphs.width + 2 * outline, glyphs.height + 2 * outline + drop)
    thick = thickened(silhouette(glyphs, ink), outline)
    for down in {0, drop // 2, drop} if outline else {drop}:
        image.blit(thick, (0, down), special_flags=pygame.BLEND_RGBA_MAX)
    image.blit(glyphs, (outline, outline))
    return image


def thickened(shape: pygame.Surface, reach: int) -> pygame.Surface:
    """Grows a one-colour shape by `reach` pixels all round, by smearing it along eight directions."""
    grown = blank(shape.width + 2 * reach, shape.height + 2 * reach)
    grown.blit(shape, (reach, reach), special_flags=pygame.BLEND_RGBA_MAX)
    if reach:
        directions = 8 if reach > 6 else 4 if reach > 2 else 2
        side = 2 * reach * math.tan(math.pi / (2 * directions))
        steps = [
            (round(side * math.cos(angle)), round(side * math.sin(angle)))
            for angle in (math.pi * index / directions for index in range(directions))
        ]
        for index, (x, y) in enumerate(steps):
            # Odd steps lean alternate ways, so the growth stays centred.
            back = (-((x + index % 2) // 2), -((y + index % 2) // 2))
            source = grown.copy()
            for offset in (back, (back[0] + x, back[1] + y)):
                grown.blit(source, offset, special_flags=pygame.BLEND_RGBA_MAX)
    return grown
