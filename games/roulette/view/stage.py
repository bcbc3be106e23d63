"""The 3D scene: the arena, three stations, and a reveal when there is one."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import pygame

from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.easing import DRIFT_RATE, bump, clamp, lerp, stepped
from games.engine.render.glows import glow, sparkle
from games.engine.render.particles import Burst
from games.engine.render.scheduler import Oven
from games.engine.render.screen import Screen, Still
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.space import Floats, Vector, pose
from games.engine.render.sprite import Point, Sprite, picture
from games.engine.ui.stars import Starfield
from games.engine.ui.theme import CYAN, GOLD, TOUCH_TARGET
from games.roulette.rules.game import Pull, Role
from games.roulette.rules.monsters import name_of
from games.roulette.view.art import models
from games.roulette.view.art.arena import STATION_XS, Arena
from games.roulette.view.art.capsule import Capsules, Lid
from games.roulette.view.art.effects import GEM_TURNS, billboard, gem, sunburst, sunburst_shape
from games.roulette.view.art.pedestal import lit_pedestal
from games.roulette.view.looks import ROLES, RoleLook
from games.roulette.view.reveal import SWELL, Reveal

EYE, TARGET = (0.0, 6.5, 15.75), (0.0, 2.1, 0.0)
# The room that the scene takes, in units at the target: across, and above and below the target.
WIDTH, ABOVE, BELOW = 12.6, 4.0, 2.85

CLOSED_TAGS = ("CAPSULE 1", "CAPSULE 2", "CAPSULE 3")
HOVER = 2.55
PARTICLES = 18
_LABEL_HEIGHT = 4.75
_TAG_ROOM = 34
_BURST_SIZES = (2.4, 4.0, 5.6)
_PULSE_STEPS = 5
# Fingers are wide, and the ring is part of the capsule.
_PICK_RADIUS = models.RADIUS * 1.3


def hinted(role: Role) -> str:
    """A capsule's light with only a trace of its role's colour."""
    return mix(ROLES[role].color, "#5a8fc0", 0.3)


@lru_cache(1)
def lights_after(pull: Pull) -> Sequence[str]:
    return [ROLES[role].color if at == pull.station else hinted(role) for at, role in enumerate(pull.roles)]


class Stage:
    def __init__(self, camera: Camera, size: tuple[int, int], live: pygame.Rect, scale: float) -> None:
        """`camera` is at rest; `live` is the part of the screen between the HUD's panels."""
        self.camera = self._rest = camera
        self.arena = Arena(camera, size, live, scale)
        self.oven = Oven()
        self._live, self._scale = live, scale
        self._unit = camera.locate(camera.target)[2]
        self._samples = 2 if scale > 1.5 else 3
        self._clock = self._time = self._slow_time = 0.0
        sky = pygame.Rect(
            live.x, live.y + 16 * scale, live.width, max(1, camera.centre[1] - live.y - 40 * scale)
        )
        self._stars = Starfield(camera, sky, 20, ("#8fd0ff", CYAN, "#7f9dff"), scale)
        self._shut, self._open, self._catch, self._labels = Still(), Still(), Still(), Still()
        self.capsules = Capsules(self.oven, self._samples)
        for x in STATION_XS:
            self.capsules.closed.make(camera, pose((x, HOVER, 0)))
        # These stand in for every other pose until it is baked.
        bowl, cap = self._open_poses(0.0, 1)
        self.capsules.bowl.make(camera, bowl)
        self.capsules.cap.make(camera, cap)

    def centre_of(self, station: int) -> Vector:
        return _centre(station, self._time)

    def label_at(self, x: float, y: float, tags: Sequence[str]) -> int | None:
        """The station whose label, grown to a finger's height, has this pixel."""
        for station, tag in enumerate(tags):
            label = billboard(tag, CYAN, self._scale)
            across, down = self._label_place(station, label)
            if abs(x - across) <= label.width / 2 and abs(y - down) <= TOUCH_TARGET / 2 * self._scale:
                return station
        return None

    def station_at(self, x: float, y: float) -> int | None:
        """The station whose capsule or pedestal a ray through this pixel meets first."""
        hits = [
            (distance, station)
            for station, across in enumerate(STATION_XS)
            for centre, radius in ((self.centre_of(station), _PICK_RADIUS), ((across, 0.6, 0), 1.25))
            if (distance := self.camera.hit_sphere(x, y, centre, radius)) is not None
        ]
        return min(hits)[1] if hits else None

    def advance_to(self, time: float, *, revealing: bool = False) -> None:
        """The slowest motions wait for a reveal to end, so that the scene behind it needs no repainting."""
        if not revealing:
            self._slow_time += time - self._clock
        self._clock, self._time = time, stepped(time, DRIFT_RATE) if revealing else time
        self.camera = self.arena.swayed_camera(self._slow_time)

    def draw(
        self,
        screen: Screen,
        lights: Sequence[str],
        tags: Sequence[str],
        reveal: Reveal | None,
        *,
        particles: bool,
        lean: bool,
    ) -> None:
        camera, chosen = self.camera, reveal.pull.station if reveal else None
        time = self._time
        self.arena.draw(screen, camera)
        if not lean:
            self._stars.draw(screen, camera, self._slow_time)
        if reveal and (step := round(reveal.opened * len(_BURST_SIZES))):
            x, y, _ = camera.locate((STATION_XS[reveal.pull.station], HOVER + 1, 0))
            # The largest size is the one that lasts, and nothing behind it moves until the reveal ends.
            draw = screen.draw_held if step == len(_BURST_SIZES) and not reveal.finished else screen.draw
            draw(self._sunburst(_BURST_SIZES[step - 1], reveal.role), x, y)
        if not lean:
            self.arena.draw_glints(screen, camera, time)
        shut = [(station, light) for station, light in enumerate(lights) if station != chosen]
        self._shut.draw(screen, (camera, time, shut), self._draw_shut, screen, shut, time)
        if reveal:
            look = (reveal.pull.station, lights[reveal.pull.station], time, reveal.swell, reveal.opened)
            self._open.draw(screen, (camera, look), self._draw_station, screen, *look)
            if particles:
                self._draw_particles(screen, reveal)
        labels = (camera, tags, shut, reveal and reveal.pull)
        self._labels.draw(screen, labels, self._draw_labels, screen, *labels[1:])

    def _draw_shut(self, screen: Screen, shut: Sequence[tuple[int, str]], time: float) -> None:
        for station, light in shut:
            self._draw_station(screen, station, light, time, 1, 0)

    def _draw_labels(
        self, screen: Screen, tags: Sequence[str], shut: Sequence[tuple[int, str]], pull: Pull | None
    ) -> None:
        for station, light in shut:
            held = ROLES[pull.roles[station]] if pull else None
            text, color = (held.word, held.color) if held else (tags[station], light)
            label = billboard(text, color, self._scale)
            screen.draw(label, *self._label_place(station, label))

    def _label_place(self, station: int, label: Sprite) -> Point:
        x, y, _ = self.camera.locate((STATION_XS[station], _LABEL_HEIGHT, 0))
        # On a very short screen the stations stand closer together than their labels can.
        x += (station - 1) * max(0, label.width - STATION_XS[2] * self._unit)
        return self._on_screen(label, x), y

    def draw_catch(self, screen: Screen, reveal: Reveal, squad_place: Point, squad_size: float) -> None:
        """What came out of the capsule, and its name; at the end it hops to its place in the squad."""
        state = (self.camera, self._time, reveal.pull, reveal.emerged, reveal.leaving, reveal.finished)
        place = (squad_place, squad_size)
        self._catch.draw(screen, (state, place), self._draw_catch, screen, reveal, *place)

    def _draw_catch(self, screen: Screen, reveal: Reveal, squad_place: Point, squad_size: float) -> None:
        pull, leaving, look = reveal.pull, reveal.leaving, ROLES[reveal.role]
        across, up, _ = self.centre_of(pull.station)
        x, y, _ = self.camera.locate((across, up + 0.12, 0))
        # As large as the room above the capsule allows. Where that is little, its tag goes below.
        room = self._rest.locate((across, HOVER + 0.25, 0))[1] - self._live.top
        tag_above = room - _TAG_ROOM * self._scale > 3 * self._unit
        height = round(clamp(room - tag_above * _TAG_ROOM * self._scale, 2 * self._unit, 4 * self._unit))
        sprite = picture(f"monsters/{pull.monster}.png" if pull.monster else "roulette/faint.png", height)
        size = lerp(height * reveal.emerged, squad_size, leaving)
        if size > 4:
            foot = lerp(y, squad_place[1], leaving) - self._unit * 0.9 * bump(leaving)
            screen.draw(sprite.varied(size / height), lerp(x, squad_place[0], leaving), foot - size / 2)
        tag = self._tag(look)
        floor = self.camera.locate((across, -0.2, 0))[1]
        over_head = y - height * min(1, 0.6 + 0.4 * reveal.emerged) - _TAG_ROOM / 2 * self._scale
        if tag_above or not reveal.finished:  # the result card would cut one below in half
            self._draw_on_screen(screen, tag, x, over_head if tag_above else floor - 27 * self._scale)
        if pull.monster:
            name = billboard(
                f"{'NEW · ' if pull.first_sight else ''}{name_of(pull.monster)}", look.color, self._scale
            )
            self._draw_on_screen(screen, name, x, floor)

    def _draw_station(
        self, screen: Screen, station: int, light: str, time: float, size: float, opened: float
    ) -> None:
        camera, across = self.camera, STATION_XS[station]
        x, y, _ = camera.locate((across, 0, 0))
        lid = self._lid(across, opened, size) if opened else None
        if lid:
            screen.draw(self._floor_glow(light), x, y)
        screen.draw(lit_pedestal(self._rest, across, light, self._samples).varied(size), x, y)
        pulse = round((math.sin(time * 2.6) + 1) / 2 * _PULSE_STEPS)
        x, y, _ = camera.locate((across, models.PAD_HEIGHT * size, 0))
        screen.draw(self._pad_glow(light, pulse), x, y)
        self.capsules.draw(
            screen,
            camera,
            _centre(station, time),
            time,
            light,
            size,
            lid,
            steady=self._rest,
            wobble_time=self._slow_time,
        )

    def _draw_on_screen(self, screen: Screen, sprite: Sprite, x: float, y: float) -> None:
        screen.draw(sprite, self._on_screen(sprite, x), y)

    def _on_screen(self, sprite: Sprite, x: float) -> float:
        reach = sprite.width / 2 + 4 * self._scale
        return max(self._live.left + reach, min(self._live.right - reach, x))

    def _draw_particles(self, screen: Screen, reveal: Reveal) -> None:
        locate, draw = self.camera.locate, screen.draw
        color, tumble = ROLES[reveal.role].color, int(reveal.age * 14)
        pale, accent = mix(color, WHITE, 0.6), GOLD if reveal.role is Role.ALLY else color
        fresh, fading = round(self._unit * 0.22), round(self._unit * 0.14)
        for number, position, spent in _BURSTS[reveal.pull.station].at(reveal.age - 0.05):
            x, y, _ = locate(position)
            radius = fresh if spent < 0.8 else fading
            if number % 3:
                draw(gem(radius, accent if number % 6 == 1 else color, (number + tumble) % GEM_TURNS), x, y)
            else:
                draw(sparkle(round(radius * 1.7), pale), x, y)

    def _lid(self, across: float, opened: float, size: float) -> Lid:
        """The cap flips up and aside, toward the middle of the arena, as high as there is room."""
        side = -1 if across > 0 else 1
        rise = clamp((self._rest.centre[1] - self._live.top) / self._unit - 2.1, 1.9, 4.1)
        offset = (side * 2.9 * opened**1.5, rise * opened, -1.5 * opened)
        return Lid(offset, -0.75 * opened, -side * 0.75 * opened, size - 0.2 * opened)

    def _tag(self, look: RoleLook) -> Sprite:
        return billboard(look.word, look.color, self._scale, 15, filled=True)

    def _floor_glow(self, light: str) -> Sprite:
        return glow(round(3 * self._unit), light, 0.42)

    def _pad_glow(self, light: str, pulse: int) -> Sprite:
        return glow(round(1.55 * self._unit), alpha(light, 0.1 + 0.34 * pulse / _PULSE_STEPS), 0.38)

    def _sunburst(self, size: float, role: Role) -> Sprite:
        return sunburst(round(size * self._unit), ROLES[role].color)

    def prepare_reveals(self, hud_rehearsal: Iterator[None], rehearsal: Iterator[None]) -> None:
        """Queues all that a reveal draws. What would hold up a quick player's for longest comes first."""
        buttons = self.capsules.bake_buttons(self._rest, (0, HOVER, 0))
        for job in (self._bake_shapes(), hud_rehearsal, self._bake_colors(), buttons, rehearsal):
            self.oven.add(job)
        for opened in (1, 0.1, 0.4, 0.7):
            for x in STATION_XS:
                bowl, cap = self._open_poses(x, opened)
                self.capsules.bowl.prepare(self._rest, bowl)
                self.capsules.cap.prepare(self._rest, cap)

    def _open_poses(self, x: float, opened: float) -> tuple[Floats, Floats]:
        """The bowl's and the cap's."""
        return pose((x, HOVER, 0), size=1 + SWELL), self._lid(x, opened, 1 + SWELL).pose((x, HOVER, 0))

    def _bake_shapes(self) -> Iterator[None]:
        """What a reveal of any role shows, or only has to tint."""
        for size in _BURST_SIZES:
            sunburst_shape(round(size * self._unit))
        self._floor_glow(WHITE)
        for look in ROLES.values():
            yield
            billboard(look.word, look.color, self._scale)
            self._tag(look)

    def _bake_colors(self) -> Iterator[None]:
        for role, look in ROLES.items():
            for light in (look.color, hinted(role)):
                yield
                for x in STATION_XS:
                    lit_pedestal(self._rest, x, light, self._samples)
                for pulse in range(_PULSE_STEPS + 1):
                    self._pad_glow(light, pulse)
            for size in _BURST_SIZES:
                yield
                self._sunburst(size, role)


def _centre(station: int, time: float) -> Vector:
    return (STATION_XS[station], HOVER + 0.1 * math.sin(time * 1.7 + station * 2.1), 0)


def _burst(station: int) -> Burst:
    return Burst((STATION_XS[station], HOVER + 0.5, 0), PARTICLES, 13, 18, 1.15, station)


_BURSTS = [_burst(station) for station in range(len(STATION_XS))]
