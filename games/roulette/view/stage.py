"""The 3D stage as it is built for one screen, and where its camera and capsules are at a moment."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

import pygame

from games.engine.render.allowance import Steps, stepwise
from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.easing import clamp, stepped
from games.engine.render.glows import glow
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.space import Floats, Vector, pose
from games.engine.render.sprite import Point, Sprite
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import CYAN
from games.engine.ui.widgets.starfield import Starfield
from games.roulette.view.art import models
from games.roulette.view.art.arena import STATION_XS, Arena, build_arena
from games.roulette.view.art.capsule import Capsules, Lid
from games.roulette.view.art.effects import billboard, sunburst
from games.roulette.view.art.pedestal import lit_pedestal
from games.roulette.view.art.shells import PLAIN, Paint
from games.roulette.view.reveal import SWELL

# Lengths on the stage are in its own units, of which a capsule is 2.6 across.
EYE = (0.0, 6.5, 15.75)
TARGET = (0.0, 2.1, 0.0)
HOVER = 2.55  # the height of a capsule's middle
# The room that the three stations take: across, and above and below the camera's target.
STAGE_WIDTH = 11.5
ABOVE_TARGET = 3.4
BELOW_TARGET = 2.75

BURST_SIZES = (2.4, 3.8, 5.2)  # of the sunburst behind a capsule, as it opens
PULSE_STEPS = 5  # of the glow on a pedestal's pad
# While all eyes are on a catch, the capsules bob and turn in this many steps a second.
BACKGROUND_RATE = 15

_LID_STEPS = 8
# Fingers are wide, and the ring is part of the capsule.
_PICK_RADIUS = models.RADIUS * 1.3


class StagePlace(NamedTuple):
    """Where a layout puts the stage, in layout units."""

    box: Box  # all that lies between the HUD's upper and lower parts
    unit: float  # the length of one of the stage's units
    target: Point  # where the camera's target lands


class Stage:
    """The pictures of the three stations, for one camera and one size of screen."""

    def __init__(
        self,
        camera: Camera,
        size: tuple[int, int],
        live: pygame.Rect,
        scale: float,
        paints: Sequence[Paint] = (PLAIN,),
    ) -> None:
        """`camera` is at rest, and `live` is the part of the screen between the HUD's panels.

        `paints` are those that the capsules come in. They differ only in their caps, so they share a bowl.
        """
        self.rest = camera
        self.size = size
        self.live = live
        self.scale = scale
        self.unit = camera.locate(camera.target)[2]  # in pixels
        sky_height = max(1, camera.centre[1] - live.y - 40 * scale)
        self.sky = pygame.Rect(live.x, live.y + 16 * scale, live.width, sky_height)
        self._samples = 2 if scale > 1.5 else 3

        self.capsules = Capsules(self._samples, paints[0])
        self.capsules_by_cap = {paints[0].cap: self.capsules}
        for paint in paints[1:]:
            self.capsules_by_cap[paint.cap] = Capsules(self._samples, paint, self.capsules.bowl)
        self._arena = build_arena(camera, size, live, scale)

    def bake_first_poses(self) -> Steps[None]:
        """Bakes the few poses that stand in for every other until it is baked too."""
        bowl, cap = self._open_poses(0.0, 1)
        self.capsules.bowl.make(self.rest, bowl)
        closed_at = STATION_XS if len(self.capsules_by_cap) == 1 else (0.0,)
        for capsules in self.capsules_by_cap.values():
            yield
            capsules.cap.make(self.rest, cap)
            for x in closed_at:
                yield
                capsules.closed.make(self.rest, pose((x, HOVER, 0)))

    @cached_property
    def stars(self) -> Starfield:
        return Starfield(self.rest, self.sky, 20, ("#8fd0ff", CYAN, "#7f9dff"), self.scale)

    @property
    def arena(self) -> Arena:
        """Classic's backdrop. It is made on first use, as an Expedition has a landscape in its place."""
        return self._arena.result()

    def at(self, time: float, slow_time: float, *, revealing: bool = False) -> "Moment":
        """The stage at this time, through the arena's swaying camera."""
        if revealing:
            time = stepped(time, BACKGROUND_RATE)
        return Moment(self, self.arena.swayed_camera(slow_time), time, slow_time)

    def lid(self, across: float, opened: float, size: float) -> Lid:
        """The cap as it flips toward the middle: over the labels, or with no room, behind the catch."""
        side = -1 if across > 0 else 1
        headroom = (self.rest.centre[1] - self.live.top) / self.unit - 2.1
        if headroom > 3.6:
            aside = 3.2
            rise = min(headroom - 0.4, 4.3)
        else:
            aside = 1.75
            rise = 0.45
        offset = (side * aside * opened**1.5, rise * opened, -1.5 * opened)
        turned = math.ceil(opened * _LID_STEPS) / _LID_STEPS
        return Lid(offset, pitch=-0.5 * turned, roll=-side * 0.8 * turned, size=size - 0.28 * turned)

    def label(self, text: str, color: str) -> Sprite:
        """The billboard over a station, which is at most a third of the stage wide."""
        size = 12 if self.unit < 50 * self.scale else 13.5
        third = self.live.width / self.scale / 3
        return billboard(text, color, size, self.scale, third - 4)

    def keep_in_view(self, sprite: Sprite, x: float) -> float:
        """The nearest place to `x` at which none of the sprite is off the stage."""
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
        """Makes all that reveals in these colours draw. `dim` are any other lights that the stations take."""
        for color in colors:
            yield from (self.sunburst(size, color) for size in BURST_SIZES)
            yield self.floor_glow(color)
        for light in (*colors, *dim):
            yield from (self.pedestal(x, light) for x in STATION_XS)
            yield from (self.pad_glow(light, pulse) for pulse in range(PULSE_STEPS + 1))
        yield from self.capsules.bake_fittings(self.rest, (0, HOVER, 0), (*colors, *dim))
        for opened, x, capsules in product((1, 0.1, 0.4, 0.7), STATION_XS, self.capsules_by_cap.values()):
            bowl, cap = self._open_poses(x, opened)
            capsules.closed.prepare(self.rest, pose((x, HOVER, 0)))
            capsules.bowl.prepare(self.rest, bowl)
            capsules.cap.prepare(self.rest, cap)
            yield None

    def _open_poses(self, x: float, opened: float) -> tuple[Floats, Floats]:
        """The poses of an open capsule's bowl and of its cap."""
        middle = (x, HOVER, 0)
        return pose(middle, size=1 + SWELL), self.lid(x, opened, 1 + SWELL).pose(middle)


class Shake(NamedTuple):
    """How far a rattling capsule is from its place."""

    station: int
    aside: float


class Moment(NamedTuple):
    """The stage at one instant."""

    stage: Stage
    camera: Camera
    time: float
    slow_time: float  # drives the slowest motions, and stops during a reveal
    shake: Shake | None = None

    def centre_of(self, station: int) -> Vector:
        """The middle of a station's capsule, as it bobs or rattles."""
        x = STATION_XS[station]
        if self.shake and self.shake.station == station:
            x += self.shake.aside
        return (x, HOVER + 0.1 * math.sin(self.time * 1.7 + station * 2.1), 0)

    def station_at(self, x: float, y: float) -> int | None:
        """The station whose capsule or pedestal a ray through this pixel meets first."""
        hits = []
        for station, across in enumerate(STATION_XS):
            capsule = self.camera.hit_sphere(x, y, self.centre_of(station), _PICK_RADIUS)
            pedestal = self.camera.hit_sphere(x, y, (across, 0.6, 0), 1.25)
            hits += [(distance, station) for distance in (capsule, pedestal) if distance is not None]
        if not hits:
            return None
        _distance, nearest = min(hits)
        return nearest


def stage_in(ui: Ui, place: StagePlace, paints: tuple[Paint, ...]) -> Stage:
    """The stage that fills this place on this screen. It is built again only when one of them changes."""
    return _build(place, ui.screen.surface.size, ui.scale, paints).result()


@cached(1, lasting=True)
@stepwise
def _build(place: StagePlace, size: tuple[int, int], scale: float, paints: tuple[Paint, ...]) -> Steps[Stage]:
    x, y = place.target
    camera = Camera.framing(EYE, TARGET, place.unit * scale, (x * scale, y * scale))
    live = pygame.Rect([round(side * scale) for side in place.box])
    stage = Stage(camera, size, live, scale, paints)
    yield
    yield from stage.bake_first_poses()
    return stage
