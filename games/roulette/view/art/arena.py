"""The arena: sky, arch, light shafts and the octagonal floor, baked once for each layout."""

import math
import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import pygame

from games.engine.render.allowance import Steps, stepwise
from games.engine.render.color import alpha
from games.engine.render.glows import add_glow, glow
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.light import Fog
from games.engine.render.solid.raster import SAMPLES_AT_ONCE, bake
from games.engine.render.solid.shapes import circle
from games.engine.render.solid.space import IDENTITY, Vector, floats, pose
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing, Linear, Radial, through, vertical
from games.engine.ui.frame import Ui
from games.engine.ui.view import view
from games.roulette.view.art import models

STATION_XS = (-models.SPACING, 0.0, models.SPACING)

NIGHT = "#070d20"
FLOOR_RADIUS = 9.6
_FOG = "#0d1830"
_ARCH_CENTRE = (0.0, 0.0, -9.0)
_ARCH_RADIUS = 9.0
_FLOOR_STRIPS = 14
_GLINTS = 14
# A step moves nothing by more than half a pixel, and between steps the last frame's poses still hold.
_SWAY_STEPS = 32


class _Strip(NamedTuple):
    """Some rows of the arena's picture."""

    sprite: Sprite
    top: int
    parallax: float  # how many pixels it moves as the camera slides by one unit


class Arena:
    """The arena's picture, cut into strips that sway.

    A camera that slides sideways only shears the picture of a floor, so sway needs no new bake:
    the rows of `live` are drawn as strips, each moved by its own parallax. The rest stay put.
    """

    def __init__(self, camera: Camera, image: pygame.Surface, live: pygame.Rect, margin: int) -> None:
        """`image` is wider than the screen by `margin` on each side, which is as far as a strip moves."""
        self.rest = camera
        self.live = live
        # The length of a unit in pixels, at the floor's near edge and at its far one.
        self._near_pixels = camera.locate(self._floor_at(live.bottom))[2]
        _x, far_row, far_pixels = camera.locate((0, 0, -FLOOR_RADIUS))
        self._sway = min(0.5, margin / max(1e-3, self._near_pixels - far_pixels))
        self.picture = Sprite(image, (margin, 0), opaque=True)

        horizon = max(live.top, min(live.bottom, round(far_row)))
        floor_rows = [
            horizon + (live.bottom - horizon) * step // _FLOOR_STRIPS for step in range(_FLOOR_STRIPS + 1)
        ]
        self.strips = []
        for top, bottom in pairwise([0, live.top, *floor_rows, image.height]):
            if bottom > top:
                strip = Sprite(image.subsurface(0, top, image.width, bottom - top), (margin, 0), opaque=True)
                pixels = camera.locate(self._floor_at(max(far_row, (top + bottom) / 2)))[2]
                parallax = self._near_pixels - pixels if live.top <= top < live.bottom else 0
                self.strips.append(_Strip(strip, top, parallax))

    def swayed_camera(self, time: float) -> Camera:
        """The camera at this time. It slides sideways, with its lens shifted to hold the near floor."""
        slide = self._sway * round(math.sin(time * 0.42) * _SWAY_STEPS) / _SWAY_STEPS
        return _slid(self.rest, slide, self._near_pixels)

    def _floor_at(self, row: float) -> Vector:
        """The point of the floor that is seen in the middle of this row of pixels."""
        eye = self.rest.eye
        ray = self.rest.ray(self.rest.centre[0], row)
        return (0, 0, eye[2] + ray.z * eye[1] / max(1e-3, -ray.y))


@stepwise
def build_arena(camera: Camera, size: tuple[int, int], live: pygame.Rect, scale: float) -> Steps[Arena]:
    margin = round(7 * scale)
    wider = Camera(camera.eye, camera.target, camera.focal, (camera.centre[0] + margin, camera.centre[1]))
    image = yield from _paint(wider, (size[0] + 2 * margin, size[1]), live.move(margin, 0), scale)
    return Arena(camera, image, live, margin)


@lru_cache(2)
def _slid(rest: Camera, slide: float, near_pixels: float) -> Camera:
    eye, target = ((x + slide, y, z) for x, y, z in (rest.eye, rest.target))
    return Camera(eye, target, rest.focal, (rest.centre[0] + slide * near_pixels, rest.centre[1]))


@view
def draw_floor(ui: Ui, arena: Arena, camera: Camera) -> None:
    for strip, top, parallax in arena.strips:
        ui.screen.draw(strip, (camera.eye[0] - arena.rest.eye[0]) * parallax, top)


@view
def draw_glints(ui: Ui, arena: Arena, camera: Camera, time: float) -> None:
    """Draws the lamps on the floor's ring. Without them a turning torus would look still."""
    reach = models.RING_RADIUS
    for index in range(_GLINTS):
        angle = time * 0.16 + math.tau * index / _GLINTS
        x, y, pixels = camera.locate((reach * math.sin(angle), 0.2, reach * math.cos(angle)))
        radius = round(min(0.2 * pixels, (arena.live.bottom - y) / 2))
        if radius > 2 and -radius < x < arena.live.right + radius:
            ui.screen.draw(glow(radius, "#c9f1ff", 0.55), x, y)


def _paint(camera: Camera, size: tuple[int, int], live: pygame.Rect, scale: float) -> Steps[pygame.Surface]:
    """The whole arena. Its soft parts are painted small and scaled up, and its lines at full size."""
    dusk = (live.bottom - 0.1 * live.height, min(size[1], live.bottom + 0.2 * live.height))
    haze = Drawing(*size, 1 / (2 * scale))
    _add_sky(haze, camera, size, live)
    _add_floor(haze, camera, size, dusk)
    _add_shafts(haze, camera, live)
    image = pygame.transform.smoothscale(haze.surface(), size)
    yield

    lines = Drawing(size[0], dusk[1])
    for top, foot, pixels in _pillars(camera, live):
        light = vertical(top[1], foot[1], "#3f9bff00", "#58b4ff", "#3f9bff00")
        lines.path(through([top, foot]), None, light, 0.08 * pixels)
    _add_arch(lines, camera, live, scale)
    _add_stars(lines, camera, live, scale)
    add_floor_lines(lines, camera, dusk, scale)
    yield from lines.paint_on(image)
    yield from add_ring(image, camera, dusk)
    return image


def add_ring(
    image: pygame.Surface, camera: Camera, dusk: tuple[float, float], fog: str = "#16306b"
) -> Steps[None]:
    """Paints the floor's metal ring. `dusk` is the rows between which the floor fades into the night."""
    distance = math.dist(camera.eye, camera.target)
    lighting = models.LIGHTING._replace(fog=Fog(fog, distance, distance + 16))
    visible = pygame.Rect(0, 0, image.width, dusk[1])
    yield
    place = pose((0, 0.12, 0))
    ring = yield from bake(models.floor_ring(), place, camera, lighting, clip=visible, step=SAMPLES_AT_ONCE)
    x, y, _pixels = camera.locate((0, 0.12, 0))
    row = y - ring.top
    fade = vertical(dusk[0] - row, dusk[1] - row, "#ffffffff", "#ffffff00")
    mask = Drawing(4, ring.height).rect((-2, -2, 8, ring.height + 4), 0, fade).surface()
    ring.image.blit(pygame.transform.scale(mask, ring.image.size), special_flags=pygame.BLEND_RGBA_MULT)
    ring.draw(image, round(x - ring.left), round(row))


def outline(camera: Camera, radius: float, sides: int, y: float = 0) -> list[list[float]]:
    """The corners, on screen, of a regular polygon that lies level at the height `y`."""
    points: list[list[float]] = camera.project(circle(radius, sides, y), pose(yaw=math.pi / 8)).tolist()
    return points


def _add_sky(haze: Drawing, camera: Camera, size: tuple[int, int], live: pygame.Rect) -> None:
    haze.rect((-20, -20, size[0] + 40, size[1] + 40), 0, vertical(0, size[1], NIGHT, _FOG, _FOG, NIGHT))
    x, y, pixels = camera.locate((0, 2.6, -3))
    add_glow(haze, (x, y), 13 * pixels, "#2657b8d9", 0.7)
    for (x, top), (foot, bottom), pixels in _pillars(camera, live):
        middle = ((x + foot) / 2, (top + bottom) / 2)
        add_glow(haze, middle, 1.5 * pixels, "#2657b880", (bottom - top) / 3 / pixels)


def _pillars(camera: Camera, live: pygame.Rect) -> Iterator[tuple[Point, Point, float]]:
    """The top, foot and scale of the lights that flank the arena on a wide screen."""
    for side, (across, back) in product((-1, 1), ((9.2, -6.5), (10.8, -4.5), (11.6, -2.5), (17, -5))):
        x, top, pixels = camera.locate((side * across, 7.5, back))
        foot, bottom, _pixels = camera.locate((side * across, -0.6, back))
        yield (x, max(top, live.top)), (foot, max(bottom, live.top + 1)), pixels


def _add_floor(haze: Drawing, camera: Camera, size: tuple[int, int], dusk: tuple[float, float]) -> None:
    x, y, pixels = camera.locate((0, 0, 0))
    haze.polygon(outline(camera, FLOOR_RADIUS, 8, -0.9), "#091129")
    haze.polygon(
        outline(camera, FLOOR_RADIUS, 8),
        Radial((x, y), 10 * pixels, ("#25468c", "#1a3370", "#101f47"), 0.5),
    )
    add_glow(haze, camera.locate((0, 0, -FLOOR_RADIUS))[:2], 8 * pixels, "#2657b880", 0.2)
    haze.polygon(outline(camera, FLOOR_RADIUS - 0.6, 8), None, "#2f9bff38", 0.24 * pixels)
    for station in STATION_XS:
        x, y, pixels = camera.locate((station, 0, 0.1))
        add_glow(haze, (x, y), 3.1 * pixels, "#3fb4ffb3", 0.42)
        add_glow(haze, (x + 0.12 * pixels, y + 0.12 * pixels), 2.35 * pixels, "#030818", 0.42)
        foot = camera.project(circle(1.74, 40, 0), pose((station, 0, 0))).tolist()
        for width in (0.5, 0.32, 0.16):
            haze.polygon(foot, None, "#3fb4ff26", width * pixels)
    fade = vertical(*dusk, alpha(NIGHT, 0), alpha(NIGHT, 0.75), NIGHT)
    haze.rect((-20, dusk[0], size[0] + 40, size[1] + 20), 0, fade)


def _add_shafts(haze: Drawing, camera: Camera, live: pygame.Rect) -> None:
    for station in STATION_XS:
        x, bottom, pixels = camera.locate((station, 0.2, -0.6))
        add_glow(haze, camera.locate((station, 2.7, -1))[:2], 3 * pixels, "#2f7dffa6")
        # Fainter light than this shows bands.
        light = vertical(live.top, bottom, "#6fb8ff00", "#6fb8ff12", "#6fb8ff1f", "#7fccff26", "#7fccff00")
        for spread in (1.06, 0.94):  # narrow within wide, for a soft edge
            top = 0.5 * pixels * spread
            foot = 1.75 * pixels * spread
            haze.polygon(
                [(x - top, live.top), (x + top, live.top), (x + foot, bottom), (x - foot, bottom)], light
            )


def _add_arch(lines: Drawing, camera: Camera, live: pygame.Rect, scale: float) -> None:
    x, foot, pixels = camera.locate(_ARCH_CENTRE)
    radius = min(_ARCH_RADIUS * pixels, foot - live.top - 20 * scale)
    if radius < 6.5 * pixels:  # too low to span the stations
        return

    def paint(color: str, strength: float) -> Linear:
        top = max(live.top, foot - radius * 1.1)
        return vertical(top, foot, alpha(color, strength), alpha(color, strength * 0.6), alpha(color, 0))

    def half_circle(reach: float) -> str:
        return f"M{x - reach:.1f} {foot:.1f}A{reach:.1f} {reach:.1f} 0 0 1 {x + reach:.1f} {foot:.1f}"

    tick_radius = radius + 9 * scale
    lines.path(half_circle(tick_radius), None, paint("#3f8bff", 0.12), 16 * scale)
    lines.path(half_circle(radius), None, paint("#3f9bff", 0.2), 6 * scale)
    lines.path(half_circle(radius), None, paint("#58b4ff", 0.95), 1.8 * scale)
    lines.path(half_circle(radius + 17 * scale), None, paint("#58b4ff", 0.4), scale)
    lines.path(half_circle(radius * 0.78), None, paint("#58b4ff", 0.2), scale)
    for step in range(-12, 13):
        ends = (step * 0.115 + side * 3 * scale / radius for side in (-1, 1))
        tick = [(x + tick_radius * math.sin(end), foot - tick_radius * math.cos(end)) for end in ends]
        lines.path(through(tick), None, paint("#58b4ff", 0.3 if step % 4 else 0.95), 3 * scale)


def _add_stars(lines: Drawing, camera: Camera, live: pygame.Rect, scale: float) -> None:
    rng = random.Random(3)
    foot = camera.locate(_ARCH_CENTRE)[1]
    for _ in range(round(live.width * foot / scale**2 / 3600)):
        place = (rng.uniform(0, live.right), rng.uniform(0, foot))
        lines.circle(place, rng.uniform(0.5, 1.1) * scale, alpha("#8fd0ff", rng.uniform(0.2, 0.7)))


def add_floor_lines(
    lines: Drawing,
    camera: Camera,
    dusk: tuple[float, float],
    scale: float,
    colors: tuple[str, str, str] = ("#7fb0ff", "#4a6fd0", "#45b8ff"),
) -> None:
    """Adds the floor's hexagonal tiles, its edge and the strip of light inside that, in these `colors`."""
    tile_color, edge_color, strip_color = colors
    far = camera.locate((0, 0, -FLOOR_RADIUS))[1]

    def paint(color: str, strength: float) -> Linear:
        middle = max(0.05, min(0.95, (dusk[0] - far) / max(1, dusk[1] - far)))
        return Linear(
            (0, far),
            (0, dusk[1]),
            ((0, alpha(color, strength / 2)), (middle, alpha(color, strength)), (1, alpha(color, 0))),
        )

    side = 0.62
    corners = []
    for column in range(-10, 11):
        for row in range(-9, 10):
            x = column * side * 1.5
            z = (row + column % 2 / 2) * side * math.sqrt(3)
            if math.hypot(x, z) < FLOOR_RADIUS - 1.8:
                # Three sides of each tile; its neighbours supply the rest.
                corners += [
                    (x + side * math.cos(corner * math.pi / 3), 0, z + side * math.sin(corner * math.pi / 3))
                    for corner in range(4)
                ]
    points = camera.project(floats(corners), IDENTITY).reshape(-1, 4, 2).tolist()
    lines.path("".join(map(through, points)), None, paint(tile_color, 0.11), 0.9 * scale)
    lines.polygon(outline(camera, FLOOR_RADIUS, 8), None, paint(edge_color, 0.8), 3 * scale)
    lines.polygon(outline(camera, FLOOR_RADIUS - 0.6, 8), None, paint(strip_color, 0.9), 2.2 * scale)
