"""Text, measured, wrapped and rendered to cached sprites."""

import math
from typing import NamedTuple

import pygame

from games.engine.render.cache import cached, measured
from games.engine.render.sprite import Sprite, blank, silhouette, to_rgba
from games.engine.ui.lettering.breaks import clauses, fragments, phrases
from games.engine.ui.lettering.fonts import font_for
from games.engine.ui.theme import TextStyle

SMALLEST = 12.0
LINE_HEIGHT = 1.3
TIGHT_LINES = 1.08  # the least line height
NARROWEST = 0.85  # the share of its width to which a line can be condensed and still read well

# Layout measures at one large size, so that it is the same at every pixel ratio.
_MEASURING_SIZE = 100
# A line still fits if it is this many pixels too wide, as measured widths are not exact.
_WIDTH_SLACK = 1
# Lines are evened out by trying ever narrower widths, this many pixels apart, down to the least.
_EVENING_STEP = 10
_LEAST_EVENED_WIDTH = 40
# Below this pixel ratio, letters are drawn large and then shrunk.
_SHARP_SCALE = 1.75


@measured(2048)
def text_width(text: str, style: TextStyle) -> float:
    plain = font_for(text, style.weight, _MEASURING_SIZE).size(text)[0] * style.size / _MEASURING_SIZE
    return plain + style.tracking * max(0, len(text) - 1) + 2 * style.outline


@measured(512)
def fitted(text: str, style: TextStyle, width: float) -> TextStyle:
    """The style, shrunk as far as the smallest readable size to fit the text in `width`."""
    while style.size > SMALLEST and text_width(text, style) > width:
        style = style._replace(size=max(SMALLEST, style.size - 0.5))
    return style


@measured(256)
def block_style(text: str, style: TextStyle, width: float, height: float) -> TextStyle:
    """The style, shrunk as far as the smallest readable size to fit the wrapped text in a box."""
    while style.size > SMALLEST and not fits(text, style, width, height):
        style = style._replace(size=max(SMALLEST, style.size - 0.5))
    return style


def fits(text: str, style: TextStyle, width: float, height: float) -> bool:
    """Whether the wrapped text fits a box, without the space above its first line and below its last."""
    lines = _break_lines(text, style, width)
    tall = (1 + (len(lines) - 1) * LINE_HEIGHT) * style.size
    return tall <= height + 0.01 and all(text_width(line, style) <= width + _WIDTH_SLACK for line in lines)


@measured(256)
def wrap(text: str, style: TextStyle, width: float) -> tuple[str, ...]:
    """The text in as few lines as fit the width, evened out so that the last is not a lone word."""
    lines = _break_lines(text, style, width)
    if len(lines) == 1:
        return tuple(lines)
    by_clause = _break_at_clauses(text, style, width, len(lines))
    if by_clause:
        return by_clause
    trial_width = width
    while len(lines) > 1 and trial_width > _LEAST_EVENED_WIDTH:
        trial_width -= _EVENING_STEP
        narrower = _break_lines(text, style, trial_width, widest_phrase=width)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return tuple(lines)


def _break_at_clauses(text: str, style: TextStyle, width: float, most_lines: int) -> tuple[str, ...]:
    """The text in lines that end at clauses. Empty if they are over `most_lines`, or one is too wide."""
    lines = []
    for paragraph in text.split("\n"):
        lines.append("")
        for clause in clauses(paragraph):
            if lines[-1] and text_width(lines[-1] + clause, style) > width:
                lines.append("")
            lines[-1] += clause
    fitting = len(lines) <= most_lines and all(text_width(line, style) <= width for line in lines)
    return tuple(line.strip(" ") for line in lines) if fitting else ()


def _break_lines(text: str, style: TextStyle, width: float, widest_phrase: float = 0) -> list[str]:
    """The text in lines, each as full as `width` allows.

    A phrase is itself broken only if it is wider than both `width` and `widest_phrase`.
    """
    lines = []
    # A space is measured between letters, so that its tracking counts and an outline does not.
    space = text_width("n n", style) - text_width("nn", style)
    # Pieces that join without a space are tracked like letters, and share one outline.
    joint = style.tracking - 2 * style.outline
    for paragraph in text.split("\n"):
        line = ""
        used = 0.0
        for phrase in phrases(paragraph):
            stays_whole = text_width(phrase.rstrip(" "), style) <= max(width, widest_phrase) + _WIDTH_SLACK
            pieces = (phrase,) if stays_whole else fragments(phrase)
            for piece in pieces:
                needed = text_width(piece.rstrip(" "), style)
                if line and used + needed > width:
                    lines.append(line.rstrip(" "))
                    line = ""
                    used = 0.0
                line += piece
                gap = space if piece.endswith(" ") else joint
                used += needed + gap
        lines.append(line)
    return lines


class TextLines(NamedTuple):
    """Lines of text that are ready to draw."""

    lines: tuple[str, ...]
    style: TextStyle
    step: float  # from one line to the next
    fits: bool = True


@measured(256)
def set_block(text: str, style: TextStyle, width: float, height: float) -> TextLines:
    """The text set to fit a box. Where the smallest type is too large, lines close up and are condensed."""
    style = block_style(text, style, width, height)
    if fits(text, style, width, height):
        return TextLines(wrap(text, style, width), style, style.size * LINE_HEIGHT)
    attempts = [(text, style, 1.0), (text, style, 0.92)]
    for words, lighter in _plainer(text, style)[-2:]:
        attempts.append((words, lighter, NARROWEST))
    for words, face, squeeze in attempts:
        with_lines_run_on = words.replace("\n", " ")
        for version in (words, with_lines_run_on):
            lines = wrap(version, face, width / squeeze)
            step = min(LINE_HEIGHT * face.size, (height - face.size) / max(1, len(lines) - 1))
            low_enough = len(lines) == 1 or step >= TIGHT_LINES * face.size
            if low_enough and all(text_width(line, face) <= width / squeeze + _WIDTH_SLACK for line in lines):
                return TextLines(lines, face, step)
    return TextLines(lines, face, TIGHT_LINES * face.size, fits=False)


def _plainer(text: str, style: TextStyle) -> list[tuple[str, TextStyle]]:
    """Three ever narrower forms of the text: without tracking, lighter too, and out of capitals too."""
    light = style._replace(tracking=0, weight=700)
    lower = "\n".join(map(str.capitalize, text.split("\n"))) if text.isupper() else text
    return [(text, style._replace(tracking=0)), (text, light), (lower, light)]


def least_width(text: str, style: TextStyle) -> float:
    """The narrowest room in which the text is still easy to read on one line."""
    return NARROWEST * text_width(text, style._replace(size=SMALLEST, tracking=0))


def folded(text: str, style: TextStyle, room: float) -> TextLines:
    """A label, on two close lines if one would be hard to read."""
    if least_width(text, style) > room:
        block = set_block(text, style._replace(size=SMALLEST), room, SMALLEST * (1 + TIGHT_LINES) + 0.01)
        if len(block.lines) == 2:
            return block
    return TextLines((text,), style, 0)


def paragraph_height(text: str, style: TextStyle, width: float) -> float:
    return len(wrap(text, style, width)) * style.size * LINE_HEIGHT


def fitted_sprite(text: str, style: TextStyle, scale: float, align: float, room: float) -> Sprite:
    """One line that fits `room`. If even the smallest type is too wide, the line is condensed."""
    style = fitted(text, style, room)
    if NARROWEST * text_width(text, style) > room:
        forms = _plainer(text, style)
        text, style = next((form for form in forms if NARROWEST * text_width(*form) <= room), forms[-1])
    if text_width(text, style) > room:
        return text_sprite(text, style, scale, align, max(1.0, room))
    return text_sprite(text, style, scale, align)


@cached(400)
def text_sprite(
    text: str, style: TextStyle, scale: float, align: float = 0.5, widest: float | None = None
) -> Sprite:
    """One line, condensed to `widest`. Its origin is at mid-height, `align` of the way along."""
    # Small glyphs snap to whole pixels, which spoils their spacing: draw them large and shrink.
    oversample = 3 if scale < _SHARP_SCALE else 1
    unit = scale * oversample
    image = _glyphs(text, style, unit)
    if style.ink:
        image = _inked(image, style.ink, round(style.outline * unit), round(style.drop * unit))
    width = min(image.width / oversample, (widest or text_width(text, style)) * scale)
    size = (max(1, round(width)), round(image.height / oversample))
    if size != image.size:
        image = pygame.transform.smoothscale(image, size)
    middle = (image.height - style.drop * scale) / 2 + 0.02 * style.size * scale
    return Sprite(image, (image.width * align, middle))


def _glyphs(text: str, style: TextStyle, unit: float) -> pygame.Surface:
    """The letters of one line, without outline or shadow, at `unit` pixels to a CSS pixel."""
    font = font_for(text, style.weight, round(style.size * unit))
    if not style.tracking:
        return to_rgba(font.render(text or " ", antialias=True, color=style.color))
    gap = style.tracking * unit
    line = blank(font.size(text)[0] + gap * (len(text) - 1), font.size(text)[1])
    for index, letter in enumerate(text):
        glyph = to_rgba(font.render(letter, antialias=True, color=style.color))
        right = font.size(text[: index + 1])[0] + gap * index
        line.blit(glyph, (round(right) - glyph.width, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return line


def _inked(glyphs: pygame.Surface, ink: str, outline: int, drop: int) -> pygame.Surface:
    """The letters over an outline in `ink`, which is extended `drop` pixels downward as a shadow."""
    image = blank(glyphs.width + 2 * outline, glyphs.height + 2 * outline + drop)
    thick = thickened(silhouette(glyphs, ink), outline)
    for down in {0, drop // 2, drop} if outline else {drop}:
        image.blit(thick, (0, down), special_flags=pygame.BLEND_RGBA_MAX)
    image.blit(glyphs, (outline, outline))
    return image


def thickened(shape: pygame.Surface, reach: int) -> pygame.Surface:
    """Grows a one-colour shape by `reach` pixels all round, by smearing it along up to eight directions."""
    grown = blank(shape.width + 2 * reach, shape.height + 2 * reach)
    grown.blit(shape, (reach, reach), special_flags=pygame.BLEND_RGBA_MAX)
    if reach:
        directions = _smear_directions(reach)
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


def _smear_directions(reach: int) -> int:
    """How many directions it takes for an outline of that width to look round."""
    if reach > 6:
        return 8
    if reach > 2:
        return 4
    return 2
