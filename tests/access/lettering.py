"""Finds every line of text on the screen, also those baked into a card, and measures its pixels."""

import math
from typing import NamedTuple

import numpy as np
import pygame

from games.engine.render.sprite import Sprite
from games.engine.ui import frame
from games.engine.ui.lettering import typesetting
from games.engine.ui.scroll import FADE

_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
# WCAG's large text is 14 pt and bold, and all three weights are bold.
_LARGE = 18.67


def luminance(pixels):
    return _LINEAR[pixels] @ (0.2126, 0.7152, 0.0722)


class _Line(NamedTuple):
    text: str
    size: float
    glyphs: np.ndarray  # how much of each pixel they cover
    x: int = 0
    y: int = 0


class Reading(NamedTuple):
    text: str
    size: float
    contrast: float

    @property
    def legible(self):
        return self.size >= 12 and self.contrast >= (3 if self.size >= _LARGE else 4.5)


class Lettering:
    """Follows each line from the typesetter through every picture that it is stamped into or scaled with."""

    def __init__(self, monkeypatch):
        self._lines = {}  # by surface
        self._plates = {}  # each one's margin, by sprite
        self.faults = set()
        self._setting = None
        glyphs = typesetting._glyphs

        def set_glyphs(text, style, unit):
            self._setting, self._scale = (text, style), unit / 3  # small type is set three times too large
            return glyphs(text, style, unit)

        monkeypatch.setattr(typesetting, "_glyphs", set_glyphs)
        monkeypatch.setattr(typesetting, "Sprite", self._typeset)
        self._follow_blit(monkeypatch, "stamp", lambda sprite: (sprite.left, sprite.top))
        self._follow_blit(monkeypatch, "draw", lambda sprite: (0, 0))
        for name in ("varied", "squashed"):
            self._follow_scaling(monkeypatch, name)
        self._follow_boxes(monkeypatch)

    def _follow_boxes(self, monkeypatch):
        sealed_plate, set_block = frame.sealed_plate, frame.set_block

        def plate(plate, width, height, scale):
            sprite = sealed_plate(plate, width, height, scale)
            if pygame.Color(plate.top).a > 128:
                self._plates[sprite] = math.ceil(plate.margin() * scale)
            return sprite

        def block(text, style, width, height):
            laid = set_block(text, style, width, height)
            if not laid.fits:
                self.faults.add(f"{text!r} leaves its box of {width:.0f} × {height:.0f}")
            return laid

        monkeypatch.setattr(frame, "sealed_plate", plate)
        monkeypatch.setattr(frame, "set_block", block)

    def _typeset(self, image, origin):
        text, style = self._setting
        if image.width < typesetting.NARROWEST * typesetting.text_width(text, style) * self._scale - 1:
            self.faults.add(f"{text!r} is squeezed into {image.width / self._scale:.0f}")
        cover = pygame.surfarray.array_alpha(image) / 255
        if style.ink:
            ink, face = (np.array(pygame.Color(color)[:3]) for color in (style.ink, style.color))
            toward_face = (pygame.surfarray.array3d(image) - ink) @ (face - ink)
            # An outline's soft outer edge is not part of the letters.
            solid = cover > 0.98 if style.outline else cover
            cover = solid * toward_face / max(1, (face - ink) @ (face - ink))
        if cover.max() > 0:
            xs, ys = np.nonzero(cover > 0.02)
            trimmed = np.pad(cover[xs.min() : xs.max() + 1, ys.min() : ys.max() + 1], 1)
            self._lines[image] = [_Line(text, style.size, trimmed, int(xs.min()) - 1, int(ys.min()) - 1)]
        return Sprite(image, origin)

    def _follow_blit(self, monkeypatch, name, origin_of):
        blit = getattr(Sprite, name)

        def followed(sprite, target, x, y):
            # The screen alone is opaque; what is on it is read from its queue.
            if sprite.image in self._lines and target.get_alpha() is not None:
                left, top = origin_of(sprite)
                self._lines.setdefault(target, []).extend(
                    line._replace(x=line.x + round(x - left), y=line.y + round(y - top))
                    for line in self._lines[sprite.image]
                )
            blit(sprite, target, x, y)

        monkeypatch.setattr(Sprite, name, followed)

    def _follow_scaling(self, monkeypatch, name):
        scale = getattr(Sprite, name)

        def followed(sprite, *how, **options):
            scaled = scale(sprite, *how, **options)
            if scaled is not sprite and sprite.image in self._lines:
                across, down = scaled.width / sprite.width, scaled.height / sprite.height
                self._lines[scaled.image] = [
                    _scaled(line, across, down) for line in self._lines[sprite.image]
                ]
            return scaled

        monkeypatch.setattr(Sprite, name, followed)

    def read(self, play):
        """Every line in view, and not at a list's edge. What is amiss with its place goes into `faults`."""
        ui = play.arcade.ui
        items = [item for item in ui.screen.items if isinstance(item[0], Sprite)]
        pixels = pygame.surfarray.array3d(ui.screen.surface)
        areas = [pygame.Rect(left, top, sprite.width, sprite.height) for sprite, left, top, _ in items]
        areas = [area.clip(item[3] or area) for area, item in zip(areas, items, strict=True)]
        for index, (sprite, left, top, clip) in enumerate(items):
            for line in self._lines.get(sprite.image, ()):
                area = pygame.Rect(left + line.x, top + line.y, *line.glyphs.shape)
                if clip and not _clear_part(ui, clip).contains(area):
                    continue
                assert ui.screen.surface.get_rect().contains(area), f"{line.text} is off screen"
                touching = [(other, items[other]) for other in area.collidelistall(areas)]
                if any(self._straddles(item, area) for other, item in touching if other < index):
                    self.faults.add(f"{line.text!r} runs over a plate's edge")
                if any(_hides(item, area, line.glyphs) for other, item in touching if other > index):
                    self.faults.add(f"{line.text!r} is covered")
                else:
                    seen = pixels[area.left : area.right, area.top : area.bottom]
                    yield Reading(line.text, line.size * ui.zoom, _contrast(seen, line.glyphs))
        for control in ui.controls.values():
            if not control.playfield and _is_covered(ui, control, items, areas):
                self.faults.add(f"the control {control.action} is covered")

    def _straddles(self, item, area):
        sprite, left, top, _clip = item
        if sprite not in self._plates:
            return False
        plate = pygame.Rect(left, top, sprite.width, sprite.height).inflate(*[-2 * self._plates[sprite]] * 2)
        return plate.colliderect(area.inflate(-2, -2)) and not plate.contains(area.inflate(-2, -2))


def _clear_part(ui, clip):
    """A list fades out at an edge beyond which it goes on."""
    window, scroll = pygame.Rect(clip), ui.scroll
    above, below = (
        (FADE * ui.scale * (more > 1) for more in (scroll.shown, scroll.limit - scroll.shown))
        if scroll
        else (0, 0)
    )
    return pygame.Rect(window.x, window.y + above, window.width, window.height - above - below)


def _is_covered(ui, control, items, areas):
    """Whether something from outside its box is drawn over its own pictures, or over all of it."""
    box = pygame.Rect([side * ui.scale for side in control.box])
    if control.scroll and not _clear_part(ui, [side * ui.scale for side in control.scroll.window]).contains(
        box
    ):
        return False
    touching = box.collidelistall(areas)
    ground = max(
        index for index in [-1, *touching] if index < 0 or areas[index].contains(box.inflate(-4, -4))
    )
    own = [index for index in touching if index >= ground and box.inflate(16, 16).contains(areas[index])]
    foreign = [index for index in touching if own and index > own[0] and index not in own]
    return not own or any(_opacity(items[index], box.inflate(-4, -4)).max() > 200 for index in foreign)


def _scaled(line, across, down):
    picture = pygame.Surface(line.glyphs.shape, 0, 32)
    pygame.surfarray.blit_array(picture, np.dstack([line.glyphs.clip(0, 1) * 255] * 3).astype(np.uint8))
    size = (max(1, round(picture.width * across)), max(1, round(picture.height * down)))
    glyphs = pygame.surfarray.array_red(pygame.transform.smoothscale(picture, size)) / 255
    return _Line(line.text, line.size * down, glyphs, round(line.x * across), round(line.y * down))


def _hides(item, area, glyphs):
    return (_opacity(item, area)[glyphs > 0.5] > 200).mean() > 0.01


def _opacity(item, area):
    sprite, left, top, clip = item
    over = pygame.Surface(area.size, pygame.SRCALPHA)
    over.set_clip(pygame.Rect(clip).move(-area.x, -area.y) if clip else None)
    over.blit(sprite.image.copy(), (left - area.x, top - area.y), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.surfarray.array_alpha(over)


def _grown(mask):
    padded = np.pad(mask, 1)
    return mask | padded[2:, 1:-1] | padded[:-2, 1:-1] | padded[1:-1, 2:] | padded[1:-1, :-2]


def _contrast(pixels, glyphs):
    """The strokes' cores against the pixels that border them, of which the worst twentieth is let off."""
    light, touched = luminance(pixels) + 0.05, glyphs > 0.02
    stroke = np.median(light[glyphs >= 0.97 * glyphs.max()])
    border = light[_grown(touched) & ~touched]
    return np.percentile(np.maximum(stroke / border, border / stroke), 5)
