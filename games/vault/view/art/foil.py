"""The gleam that sweeps across a foil. Its frames are shared by every card of one size."""

import pygame

from games.engine.render.cache import cached
from games.engine.render.easing import DRIFT_RATE
from games.engine.render.sprite import Point, Sprite, blank
from games.engine.render.vector import Drawing, Linear
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.vault.view.art.canvas import RADIUS

_FRAMES = 24
_PERIOD = 4 * _FRAMES  # so a quarter of the cards gleam at a time
_WAVE_SPEED = 7.0  # layout units a frame, from card to card
_LEAN = 0.45
_BAND = (
    (0.0, "#5ff2ff00"),
    (0.2, "#5ff2ff59"),
    (0.36, "#c8fff0a6"),
    (0.46, "#ffffffe6"),
    (0.56, "#fff0a899"),
    (0.68, "#ff7ad94d"),
    (0.76, "#ffffffa6"),
    (0.84, "#c08bff40"),
    (1.0, "#c08bff00"),
)


def draw_gleam(ui: Ui, card: Box, focus: Point, clock: float, period: int = _PERIOD) -> None:
    """Draws a foil's gleam, if it is the card's turn: brightest about `focus`, and faint over the words."""
    frame = (round(clock * DRIFT_RATE) - round((card.x + card.y) / _WAVE_SPEED)) % period
    if frame < _FRAMES and not ui.calm:
        ui.image(_gleam((round(card.width), round(card.height)), focus, frame, ui.scale), card.cx, card.cy)


@cached(2 * _FRAMES)
def _gleam(size: Point, focus: Point, frame: int, scale: float) -> Sprite:
    """One frame of the gleam, cropped to where the band is."""
    band, mask = _band_and_mask(size, focus, scale)
    left = round((mask.width + band.width) * (frame + 1) / (_FRAMES + 1)) - band.width
    area = band.get_rect(x=left).clip(mask.get_rect())
    image = blank(*area.size)
    image.blit(band, (left - area.x, 0), special_flags=pygame.BLEND_RGBA_MAX)
    image.blit(mask, (-area.x, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image, (mask.width / 2 - area.x, mask.height / 2)).sealed()


@cached(3)
def _band_and_mask(size: Point, focus: Point, scale: float) -> tuple[pygame.Surface, pygame.Surface]:
    """A slanting band of light, and the card's shape."""
    width, height = size
    thickness = min(size) * 0.6
    slant = height * _LEAN
    across = thickness / (1 + _LEAN**2)
    band = Drawing(thickness + slant, height, scale).polygon(
        ((slant, 0), (slant + thickness, 0), (thickness, height), (0, height)),
        Linear((slant, 0), (slant + across, across * _LEAN), _BAND),
    )
    sideways = focus[0] < width * 0.4
    words_begin = (focus[0] * 1.85, 0.0) if sideways else (0.0, focus[1] * 1.85)
    strength = Linear((0, 0), words_begin, ((0.0, "#ffffffb3"), (0.55, "#ffffffe6"), (1.0, "#ffffff1f")))
    return band.surface(), Drawing(width, height, scale).rect((0, 0, *size), RADIUS, strength).surface()
