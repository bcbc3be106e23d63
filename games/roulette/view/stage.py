"""The 3D stage as it is built for one screen, and where its camera and capsules are at a moment."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import alpha, mix
from games.engine.render.easing import clamp, stepped
from games.engine.render.glows import glow
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.space import Floats, Vector, pose
from games.engine.render.sprite import Point, Sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.stars import Starfield
from games.engine.ui.theme import CYAN
from games.roulette.rules.progress import Role
from games.roulette.view.art import models
from games.roulette.view.art.arena import STATION_XS, Arena
from games.roulette.view.art.capsule import Capsules, Lid
from games.roulette.view.art.effects import billboard, sunburst
from games.roulette.view.art.pedestal import lit_pedestal
from games.roulette.view.art.shells import PLAIN, Paint
from games.roulette.view.layout import lay_out
from games.roulette.view.looks import ROLES
from games.roulette.view.reveal import SWELL

EYE, TARGET = (0.0, 6.5, 15.75), (0.0, 2.1, 0.0)
HOVER = 2.55
BURST_SIZES = (2.4, 3.8, 5.2)
PULSE_STEPS = 5
# While all eyes are on a catch, the capsules bob and turn in this many steps a second.
BACKGROUND_RATE = 15
_LID_STEPS = 8
# Fingers are wide, and the ring is part of the capsule.
_PICK_RADIUS = models.RADIUS * 1.3


def hinted(role: Role) -> str:
    """A capsule's light with only a trace of its role's colour."""
    return mix(ROLES[role].color, "#5a8fc0", 0.3)


class Stage:
    def __init__(
        self,
        camera: Camera,
        size: tuple[int, int],
        live: pygame.Rect,
        scale: float,
        shells: Sequence[Paint] = (PLAIN,),
    ) -> None:
        """`camera` is at rest; `live` is the part of the screen between the HUD's panels.

        `shells` are the paints that the capsules come in, which differ in their caps.
        """
        self.rest, self.size, self.live, self.scale = camera, size, live, scale
        self.unit = camera.locate(camera.target)[2]
        self._samples = 2 if scale > 1.5 else 3
        self.sky = pygame.Rect(
            live.x, live.y + 16 * scale, live.width, max(1, camera.centre[1] - live.y - 40 * scale)
        )
        self.capsules = Capsules(self._samples, shells[0])
        self.shells = {shells[0].cap: self.capsules}
        self.shells |= {each.cap: Capsules(self._samples, each, self.capsules.bowl) for each in shells[1:]}
        # These stand in for every other pose until it is baked.
        bowl, cap = self._open_poses(0.0, 1)
        self.capsules.bowl.make(camera, bowl)
        for capsules in self.shells.values():
            capsules.cap.make(camera, cap)
            for x in STATION_XS if len(shells) == 1 else (0.0,):
                capsules.closed.make(camera, pose((x, HOVER, 0)))

    @cached_property
    def stars(self) -> Starfield:
        return Starfield(self.rest, self.sky, 20, ("#8fd0ff", CYAN, "#7f9dff"), self.scale)

    @cached_property
    def arena(self) -> Arena:
        """An Expedition never asks for it, as each route has a backdrop of its own."""
        return Arena(self.rest, self.size, self.live, self.scale)

    def at(self, time: float, slow_time: float, *, revealing: bool = False) -> "Moment":
        time = stepped(time, BACKGROUND_RATE) if revealing else time
        return Moment(self, self.arena.swayed_camera(slow_time), time, slow_time)

    def lid(self, across: float, opened: float, size: float) -> Lid:
        """The cap flips toward the middle: over the labels, or with no room, behind the catch."""
        side, headroom = -1 if across > 0 else 1, (self.rest.centre[1] - self.live.top) / self.unit - 2.1
        aside, rise = (3.2, min(headroom - 0.4, 4.3)) if headroom > 3.6 else (1.45, 1.1)
        offset = (side * aside * opened**1.5, rise * opened, -1.5 * opened)
        turned = math.ceil(opened * _LID_STEPS) / _LID_STEPS
        return Lid(offset, -0.5 * turned, -side * 0.8 * turned, size - 0.28 * turned)

    def label(self, text: str, color: str) -> Sprite:
        size, third = 12 if self.unit < 50 * self.scale else 13.5, self.live.width / self.scale / 3
        return billboard(text, color, size, self.scale, third - 4)

    def keep_in_view(self, sprite: Sprite, x: float) -> float:
        reach = sprite.width / 2 + 4 * self.scale
        return clamp(x, self.live.left + reach, self.live.right - reach)

    def pedestal(self, across: float, light: str) -> Sprite:
        return lit_pedestal(self.rest, across, light, self._samples)

    def floor_glow(self, light: str) -> Sprite:
        return glow(round(3 * self.unit), light, 0.42)

    def pad_glow(self, light: str, pulse: int) -> Sprite:
        return glow(round(1.3 * self.unit), alpha(light, 0.04 + 0.24 * pulse / PULSE_STEPS), 0.38)

    def sunburst(self, size: float, color: str) -> Sprite:
        return sunburst(round(size * self.unit), color)

    def pictures_ahead(self, colors: Sequence[str], dim: Sequence[str] = ()) -> Iterator[Sprite | None]:
        """All that reveals in these colours draw. `dim` are any other lights that the stations take."""
        for color in colors:
            yield from (self.sunburst(size, color) for size in BURST_SIZES)
            yield self.floor_glow(color)
        for light in (*colors, *dim):
            yield from (self.pedestal(x, light) for x in STATION_XS)
            yield from (self.pad_glow(light, pulse) for pulse in range(PULSE_STEPS + 1))
        yield from self.capsules.bake_fittings(self.rest, (0, HOVER, 0), (*colors, *dim))
        for opened, x, capsules in product((1, 0.1, 0.4, 0.7), STATION_XS, self.shells.values()):
            bowl, cap = self._open_poses(x, opened)
            capsules.closed.prepare(self.rest, pose((x, HOVER, 0)))
            capsules.bowl.prepare(self.rest, bowl)
            capsules.cap.prepare(self.rest, cap)
            yield None

    def _open_poses(self, x: float, opened: float) -> tuple[Floats, Floats]:
        """The bowl's and the cap's."""
        return pose((x, HOVER, 0), size=1 + SWELL), self.lid(x, opened, 1 + SWELL).pose((x, HOVER, 0))


class Moment(NamedTuple):
    stage: Stage
    camera: Camera
    time: float
    slow_time: float

    def centre_of(self, station: int) -> Vector:
        return (STATION_XS[station], HOVER + 0.1 * math.sin(self.time * 1.7 + station * 2.1), 0)

    def station_at(self, x: float, y: float) -> int | None:
        """The station whose capsule or pedestal a ray through this pixel meets first."""
        hits = [
            (distance, station)
            for station, across in enumerate(STATION_XS)
            for centre, radius in ((self.centre_of(station), _PICK_RADIUS), ((across, 0.6, 0), 1.25))
            if (distance := self.camera.hit_sphere(x, y, centre, radius)) is not None
        ]
        return min(hits)[1] if hits else None


def stage_for(ui: Ui, paint: Paint = PLAIN) -> Stage:
    layout = lay_out(ui.safe)
    return staged(layout.scene, layout.unit, layout.target, ui.screen.surface.size, ui.scale, (paint,))


@cached(1, lasting=True)
def staged(
    scene: Box, unit: float, target: Point, size: tuple[int, int], scale: float, shells: tuple[Paint, ...]
) -> Stage:
    camera = Camera.framing(EYE, TARGET, unit * scale, (target[0] * scale, target[1] * scale))
    return Stage(camera, size, pygame.Rect([round(side * scale) for side in scene]), scale, shells)
