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
from games.engine.ui.theme import GOLD
from games.engine.ui.view import view
from games.engine.ui.widgets.starfield import Starfield
from games.vault.rules.catalog import BUNDLES, COMMON, EXTREME, SECRET, SHOP_OWNER
from games.vault.rules.skins import Skin
from games.vault.view.art import light_show, ring
from games.vault.view.art.backdrop import STAR_COLORS, backdrop
from games.vault.view.art.gift import EYE, TARGET, BoxPose, Gift
from games.vault.view.layout import arrange
from games.vault.view.motion import BoxMotion
from games.vault.view.reveal import DECOY, PARCEL_SCRIPT, POP, CardReveal
from games.vault.view.styles import emoji

# The size of the open box and its ring, in the scene's units.
_WIDTH, _HEIGHT = 7.2, 6.85
_RING_BELOW_TARGET = 3.42
# Where a pack's three emoji come to rest in the air.
_PERCHES = ((-2.75, 2.75, 0.6), (-2.25, 4.25, 0.3), (-0.62, 4.4, 0.3))
_EMOJI_SIZE = 1.46
# What stamps have bought rises alone, and larger.
_PARCEL_PERCH = (-1.25, 4.0, 0.6)
_PARCEL_SIZE = 2.3
_FLYING_PACKS = {packs: Burst((0, 2.7, 0), packs, 9.5, 10.0, 2.0) for packs in BUNDLES}
_RISE_SECONDS = 0.34
_SPARKS = Burst((0, 2.7, 0), 20, 8.5, 10.0, 1.0)
_YELLOW, _CYAN, _LAVENDER = STAR_COLORS
_SPARK_COLORS = {COMMON: _CYAN, EXTREME: _LAVENDER, SECRET: _YELLOW, SHOP_OWNER: _YELLOW}
# Sparkles that wander about the box: x, y, z and size.
_MOTES = ((-3.0, 1.3, 1.0, 0.24), (3.0, 1.1, 1.0, 0.26), (2.7, 3.0, -1.5, 0.15), (-1.9, 2.9, -1.5, 0.2))


class VaultStage:
    """The scene, framed to fill `area` on a screen of `size` pixels."""

    def __init__(self, area: Box, size: tuple[int, int], scale: float) -> None:
        self._scale = scale
        unit = min(area.width / _WIDTH, area.height / _HEIGHT, 84)
        spare = area.height - unit * _HEIGHT
        centre = (area.cx * scale, (area.bottom - _RING_BELOW_TARGET * unit - spare * 0.25) * scale)
        self._unit = unit * scale  # the pixels to one of the scene's units
        self.camera = Camera.framing(EYE, TARGET, self._unit, centre)
        self._backdrop = backdrop(size, self.camera, area.y * scale, scale)
        half = min(area.width / 2 + 8, 5.5 * unit) * scale
        top = max((area.y + 22) * scale, centre[1] - 3.6 * self._unit)
        sky = pygame.Rect(centre[0] - half, top, 2 * half, centre[1] - 0.6 * self._unit - top)
        self._stars = Starfield(self.camera, sky, 14, STAR_COLORS, scale)
        # The box hides where the rays start, so they need not bob with it and repaint the whole stage.
        self._rays_from = self._light_place(BoxPose())

    @property
    def backdrop(self) -> Sprite:
        return self._backdrop.result()

    @property
    def mouth(self) -> Point:
        """Where things come out of the box, in layout units."""
        x, y = self._rays_from
        return x / self._scale, y / self._scale

    def covers_box(self, x: float, y: float) -> bool:
        """Whether a tap at this place would be on the gift box."""
        return self.camera.hit_sphere(x * self._scale, y * self._scale, TARGET, 2.0) is not None

    def pictures_ahead(self, skin: Skin) -> Iterator[Sprite]:
        yield from light_show.pictures_ahead(self._unit, COMMON)
        yield from _gift(skin, self.camera).pictures_ahead()
        yield from light_show.pictures_ahead(self._unit, EXTREME)
        yield from light_show.pictures_ahead(self._unit, SECRET)
        yield from (
            sparkle(radius, color)
            for radius in range(2, round(self._unit / 5) + 4, 2)
            for color in STAR_COLORS
        )
        yield from ring.pictures_ahead(self.camera, self._unit)

    def draw(self, ui: Ui, skin: Skin, motion: BoxMotion, ring_time: float) -> None:
        screen = ui.screen
        screen.draw(self.backdrop, 0, 0)
        light_show.draw_rays(screen, self._rays_from, self._unit, motion.light, motion.rarity)
        self._draw_ring(ui, ring_time, motion.reveal)
        if not ui.quality.lean:
            self._stars.draw(ui, self.camera, motion.drift)
            _draw_motes(ui, self.camera, self._unit, motion.drift)
        gift = _gift(skin, self.camera)
        gift.draw_base(screen, motion.pose)
        light_show.draw_orb(screen, self._light_place(motion.pose), self._unit, motion.light, motion.rarity)
        gift.draw_lid(screen, motion.pose)
        if motion.reveal:
            self._draw_rising_emoji(ui, motion.drift, motion.reveal, motion.pose)
            self._draw_burst(ui, motion.reveal)

    def _light_place(self, pose: BoxPose) -> Point:
        x, y, _ = self.camera.locate(pose.mouth)
        return x, y - 0.22 * self._unit

    def _draw_ring(self, ui: Ui, ring_time: float, reveal: CardReveal | None) -> None:
        clock = 0 if ui.calm else stepped(ring_time, DRIFT_RATE)
        flash = 0.0
        if reveal and not ui.calm:
            flash = round(bump(phase(reveal.time, POP, POP + 0.6) ** 0.6), 6)
        ring.draw(ui, self.camera, self._unit, clock, flash)

    def _draw_rising_emoji(self, ui: Ui, clock: float, reveal: CardReveal, pose: BoxPose) -> None:
        """Draws each emoji rising from the box's mouth as its card turns, and shrinking as the box shuts."""
        time = reveal.time
        staying = 1 - phase(time, reveal.closes_at - 0.1, reveal.closes_at + 0.15)
        is_parcel = reveal.script is PARCEL_SCRIPT
        perches = (_PARCEL_PERCH,) if is_parcel else _PERCHES
        size = _PARCEL_SIZE if is_parcel else _EMOJI_SIZE
        for slot, perch in enumerate(perches):
            age = time - reveal.turn_time(slot)
            if age < 0 or not staying:
                continue
            sprite = emoji(reveal.front(slot).emoji, size * self._unit)
            place = perch
            if not ui.calm:
                risen = ease_out(age / _RISE_SECONDS)
                x, y, z = (lerp(start, end, risen) for start, end in zip(pose.mouth, perch, strict=True))
                place = (x, y + 0.5 * bump(risen) + 0.07 * math.sin(clock * 2.4 + 2 * slot), z)
                sprite = sprite.varied((0.2 + 0.8 * overshoot(age / _RISE_SECONDS)) * staying)
            self._draw_at(ui.screen, sprite, place)
            if is_parcel and ui.decorated and reveal.front(slot) is not DECOY:
                self._draw_wreath(ui.screen, place, clock, ease_out(age / 0.8) * staying)

    def _draw_burst(self, ui: Ui, reveal: CardReveal) -> None:
        """Draws what flies out at the pop: a bundle's packs, or else sparks."""
        age = reveal.time - POP
        if reveal.script.flying_packs and reveal.locked and not ui.calm:
            for _number, position, _spent in _FLYING_PACKS[reveal.script.flying_packs].at(age):
                self._draw_at(ui.screen, emoji("gift", 0.9 * self._unit), position)
        elif ui.decorated:
            self._draw_sparks(ui.screen, age, _SPARK_COLORS[reveal.best_rarity])

    def _draw_at(self, screen: Screen, sprite: Sprite, position: Vector) -> None:
        x, y, _ = self.camera.locate(position)
        screen.draw(sprite, x, y)

    def _draw_wreath(self, screen: Screen, centre: Vector, clock: float, grown: float) -> None:
        """Draws a turning circle of sparkles. `grown` runs from 0 to 1 as it spreads."""
        x, y, _ = self.camera.locate(centre)
        reach = self._unit * 1.6 * grown
        for index in range(12):
            angle = clock * 0.9 + math.tau * index / 12
            star = sparkle(2 + 2 * round(self._unit * (0.06 + 0.05 * (index % 2))), GOLD)
            screen.draw(star, x + reach * math.cos(angle), y + reach * math.sin(angle))

    def _draw_sparks(self, screen: Screen, age: float, color: str) -> None:
        for number, position, spent in _SPARKS.at(age):
            radius = 2 + 2 * round(self._unit * (0.05 + 0.025 * (number % 3)) * (1 - spent * spent))
            x, y, _ = self.camera.locate(position)
            screen.draw(sparkle(radius, color), x, y)


_stage = cached(1)(VaultStage)
_gift = cached(1)(Gift)


def stage_for(ui: Ui) -> VaultStage:
    """The stage of the Vault's main screen."""
    return stage_in(ui, arrange(ui.safe).stage)


def stage_in(ui: Ui, area: Box) -> VaultStage:
    return _stage(area, ui.screen.surface.size, ui.scale)


@view
def _draw_motes(ui: Ui, camera: Camera, unit: float, clock: float) -> None:
    for index, (x, y, z, size) in enumerate(_MOTES):
        angle = clock * (0.5 + 0.09 * index) + 2.1 * index
        screen_x, screen_y, _unit = camera.locate((x + 0.15 * math.cos(angle), y + 0.25 * math.sin(angle), z))
        radius = round(size * unit * (0.75 + 0.25 * math.cos(angle * 3.3)))
        ui.screen.draw(sparkle(radius, STAR_COLORS[index % len(STAR_COLORS)]), screen_x, screen_y)
