"""The 3D scene behind the HUD: stars, the ring, the box, and the emoji that rise out of it."""

import math
from collections.abc import Iterator

import pygame

from games.engine.render.cache import cached
from games.engine.render.easing import DRIFT_RATE, bump, ease_out, lerp, overshoot, phase, stepped
from games.engine.render.glows import sparkle
from games.engine.render.particles import Burst, Vector
from games.engine.render.screen import Screen
from games.engine.render.solid.camera import Camera
from games.engine.render.sprite import Point, Sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.stars import Starfield
from games.engine.ui.theme import GOLD
from games.engine.ui.view import view
from games.vault.rules.catalog import BUNDLES
from games.vault.rules.skins import Skin
from games.vault.view.art import light_show, ring
from games.vault.view.art.backdrop import STAR_COLORS, backdrop
from games.vault.view.art.gift import EYE, TARGET, Gift, Stance
from games.vault.view.layout import arrange
from games.vault.view.looks import emoji
from games.vault.view.motion import Motion
from games.vault.view.reveal import DECOY, PARCEL, POP, Reveal

# The open box and its ring, in units: how wide and high they stand, and how far the ring is below the target.
_WIDTH, _HEIGHT, _BELOW = 7.2, 6.85, 3.42
_PERCHES = ((-2.75, 2.75, 0.6), (-2.25, 4.25, 0.3), (-0.62, 4.4, 0.3))
_EMOJI_SIZE = 1.46
# What stamps have bought rises alone, and larger.
_PARCEL_PERCH, _PARCEL_SIZE = (-1.25, 4.0, 0.6), 2.3
_GIFTS = {packs: Burst((0, 2.7, 0), packs, 9.5, 10.0, 2.0) for packs in BUNDLES}
_RISE_SECONDS = 0.34
_SPARKS = Burst((0, 2.7, 0), 20, 8.5, 10.0, 1.0)
# Sparkles that wander about the box: x, y, z and size.
_MOTES = ((-3.0, 1.3, 1.0, 0.24), (3.0, 1.1, 1.0, 0.26), (2.7, 3.0, -1.5, 0.15), (-1.9, 2.9, -1.5, 0.2))


class Stage:
    def __init__(self, area: Box, size: tuple[int, int], scale: float) -> None:
        self._scale = scale
        unit = min(area.width / _WIDTH, area.height / _HEIGHT, 84)
        spare = area.height - unit * _HEIGHT
        centre = (area.cx * scale, (area.bottom - _BELOW * unit - spare * 0.25) * scale)
        self._unit = unit * scale
        self.camera = Camera.framing(EYE, TARGET, self._unit, centre)
        self.backdrop = backdrop(size, self.camera, area.y * scale, scale)
        half = min(area.width / 2 + 8, 5.5 * unit) * scale
        top = max((area.y + 22) * scale, centre[1] - 3.6 * self._unit)
        sky = pygame.Rect(centre[0] - half, top, 2 * half, centre[1] - 0.6 * self._unit - top)
        self._stars = Starfield(self.camera, sky, 14, STAR_COLORS, scale)
        # The box hides where the rays start, so they need not bob with it and repaint the whole stage.
        self._rays_from = self._light_place(Stance())

    def covers_box(self, x: float, y: float) -> bool:
        return self.camera.hit_sphere(x * self._scale, y * self._scale, TARGET, 2.0) is not None

    def pictures_ahead(self, skin: Skin) -> Iterator[Sprite]:
        yield from light_show.pictures_ahead(self._unit)
        yield from _gift(skin, self.camera).pictures_ahead()
        yield from (
            sparkle(radius, color)
            for radius in range(2, round(self._unit / 5) + 4, 2)
            for color in STAR_COLORS
        )
        yield from ring.pictures_ahead(self.camera, self._unit)

    def draw(self, ui: Ui, skin: Skin, motion: Motion, ring_time: float) -> None:
        (drift, stance, light, reveal), screen, camera, unit = motion, ui.screen, self.camera, self._unit
        screen.draw(self.backdrop, 0, 0)
        light_show.draw_rays(screen, *self._rays_from, unit, light)
        pulse = bump(phase(reveal.time, POP, POP + 0.6) ** 0.6) if reveal and not ui.calm else 0
        ring.draw(ui, camera, unit, 0 if ui.calm else stepped(ring_time, DRIFT_RATE), round(pulse, 6))
        if not ui.quality.lean:
            self._stars.draw(ui, camera, drift)
            _draw_motes(ui, camera, unit, drift)
        gift = _gift(skin, camera)
        gift.draw_base(screen, stance)
        light_show.draw_orb(screen, *self._light_place(stance), unit, light)
        gift.draw_lid(screen, stance)
        if reveal:
            self._draw_prizes(ui, drift, reveal, stance)

    def _light_place(self, stance: Stance) -> Point:
        x, y, _ = self.camera.locate(stance.mouth)
        return x, y - 0.22 * self._unit

    def _draw_prizes(self, ui: Ui, clock: float, reveal: Reveal, stance: Stance) -> None:
        time = reveal.time
        staying = 1 - phase(time, reveal.closes_at - 0.1, reveal.closes_at + 0.15)
        alone = reveal.script is PARCEL
        perches, size = ((_PARCEL_PERCH,), _PARCEL_SIZE) if alone else (_PERCHES, _EMOJI_SIZE)
        for slot, perch in enumerate(perches):
            since = time - reveal.turn(slot) + (0 if ui.calm else _RISE_SECONDS * 0.7)
            if since < 0 or not staying:
                continue
            sprite = emoji(reveal.front(slot).emoji, size * self._unit)
            if not ui.calm:
                risen = ease_out(since / _RISE_SECONDS)
                x, y, z = (lerp(start, end, risen) for start, end in zip(stance.mouth, perch, strict=True))
                perch = (x, y + 0.5 * bump(risen) + 0.07 * math.sin(clock * 2.4 + 2 * slot), z)
                sprite = sprite.varied((0.2 + 0.8 * overshoot(since / _RISE_SECONDS)) * staying)
            ui.screen.draw(sprite, *self.camera.locate(perch)[:2])
            if alone and ui.decorated and reveal.front(slot) is not DECOY:
                self._draw_wreath(ui.screen, perch, clock, ease_out(since / 0.8) * staying)
        if reveal.script.gifts and reveal.locked and not ui.calm:
            for _number, position, _spent in _GIFTS[reveal.script.gifts].at(time - POP):
                ui.screen.draw(emoji("gift", 0.9 * self._unit), *self.camera.locate(position)[:2])
        elif ui.decorated:
            self._draw_sparks(ui.screen, time - POP)

    def _draw_wreath(self, screen: Screen, centre: Vector, clock: float, grown: float) -> None:
        x, y, _ = self.camera.locate(centre)
        for index in range(12):
            angle, reach = clock * 0.9 + math.tau * index / 12, self._unit * 1.6 * grown
            star = sparkle(2 + 2 * round(self._unit * (0.06 + 0.05 * (index % 2))), GOLD)
            screen.draw(star, x + reach * math.cos(angle), y + reach * math.sin(angle))

    def _draw_sparks(self, screen: Screen, age: float) -> None:
        for number, position, spent in _SPARKS.at(age):
            radius = 2 + 2 * round(self._unit * (0.05 + 0.025 * (number % 3)) * (1 - spent * spent))
            color = STAR_COLORS[number % len(STAR_COLORS)]
            x, y, _ = self.camera.locate(position)
            screen.draw(sparkle(radius, color), x, y)


_stage, _gift = cached(1)(Stage), cached(1)(Gift)


def stage_for(ui: Ui) -> Stage:
    return _stage(arrange(ui.safe).stage, ui.screen.surface.size, ui.scale)


@view
def _draw_motes(ui: Ui, camera: Camera, unit: float, clock: float) -> None:
    for index, (x, y, z, size) in enumerate(_MOTES):
        angle = clock * (0.5 + 0.09 * index) + 2.1 * index
        at = camera.locate((x + 0.15 * math.cos(angle), y + 0.25 * math.sin(angle), z))
        radius = round(size * unit * (0.75 + 0.25 * math.cos(angle * 3.3)))
        ui.screen.draw(sparkle(radius, STAR_COLORS[index % len(STAR_COLORS)]), at[0], at[1])
