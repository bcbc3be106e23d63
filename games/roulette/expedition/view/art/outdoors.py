"""A route's landscape as a picture: behind the arena's floor, or on the map."""

import pygame

from games.engine.render.allowance import Steps, stepwise
from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.glows import add_glow
from games.engine.render.solid.camera import Camera
from games.engine.render.sprite import Sprite, blank
from games.engine.render.vector import Drawing, Linear, Radial, vertical
from games.roulette.expedition.view.art.landscapes import LANDSCAPES, Canvas, Landscape
from games.roulette.view.art.arena import FLOOR_RADIUS, NIGHT, STATION_XS, add_floor_lines, add_ring, outline


@cached(2)
@stepwise
def backdrop(
    route: int, camera: Camera, size: tuple[int, int], *, top: int, dusk: tuple[float, float], scale: float
) -> Steps[Sprite]:
    """A route's landscape and the arena's floor, as large as the screen.

    The picture darkens above the row `top` and between the rows of `dusk`, so that the HUD needs no panels.
    """
    landscape = LANDSCAPES[route]
    width, height = size
    middle, horizon, _pixels = camera.locate((0, 0, -FLOOR_RADIUS))
    horizon += 4 * scale
    # Soft enough for half the pixels of a sharp screen, which takes a quarter of the time.
    drawing = Drawing(width, height, min(1.0, 1.2 / scale))
    drawing.rect((-20, -20, width + 40, height + 40), 0, vertical(0, horizon, *landscape.sky))
    unit = min(max(horizon - top, 0.7 * horizon), 0.82 * width)
    landscape.paint(Canvas(drawing, width, middle, horizon, unit))
    _add_floor(drawing, camera, landscape)
    shade = vertical(0, top + 50 * scale, *(alpha(NIGHT, share) for share in (0.7, 0.66, 0.45, 0)))
    drawing.rect((-20, -20, width + 40, top + 50 * scale + 20), 0, shade)
    night = vertical(*dusk, alpha(NIGHT, 0), alpha(NIGHT, 0.75), NIGHT)
    drawing.rect((-20, dusk[0], width + 40, height + 20), 0, night)
    soft = blank(*drawing.size, NIGHT)
    yield from drawing.paint_on(soft)
    image = pygame.transform.smoothscale(soft, size)
    yield

    fading = (dusk[0] - 40 * scale, (dusk[0] + dusk[1]) / 2)  # no line may run through the figures
    lines = Drawing(width, fading[1])
    light = landscape.light
    add_floor_lines(lines, camera, fading, scale, (light, mix(landscape.floor, WHITE, 0.2), light))
    yield from lines.paint_on(image)
    yield from add_ring(image, camera, fading, landscape.floor)
    return Sprite(image, (0, 0), opaque=True)


@cached(1)
def in_gloom(scenery: Sprite) -> Sprite:
    """A backdrop with its colour and its light gone, as after a loss."""
    image = pygame.transform.grayscale(scenery.image)
    image.fill("#7884a8", special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(image, (0, 0), opaque=True)


def _add_floor(drawing: Drawing, camera: Camera, landscape: Landscape) -> None:
    x, y, pixels = camera.locate((0, 0, 0))
    shades = [mix(landscape.floor, NIGHT, share) for share in (0.1, 0.35, 0.65)]
    drawing.polygon(outline(camera, FLOOR_RADIUS, 8, -0.9), mix(landscape.floor, NIGHT, 0.85))
    drawing.polygon(outline(camera, FLOOR_RADIUS, 8), Radial((x, y), 10 * pixels, shades, 0.5))
    for station in STATION_XS:
        x, y, pixels = camera.locate((station, 0, 0.1))
        add_glow(drawing, (x, y), 3.1 * pixels, alpha(landscape.light, 0.45), 0.42)
        add_glow(drawing, (x + 0.12 * pixels, y + 0.12 * pixels), 2.35 * pixels, "#030818", 0.42)


@cached(len(LANDSCAPES))
def postcard(route: int, width: float, height: float, scale: float, far_off: bool) -> Sprite:
    """A route's card on the map. It is dark where its words go: at the left if wide, else at the foot."""
    landscape = LANDSCAPES[route]
    wide = width > 1.5 * height
    horizon = height * (0.94 if wide else 0.66)
    drawing = Drawing(width, height, scale)
    all_of_it = (-2, -2, width + 4, height + 4)
    drawing.rect(all_of_it, 0, vertical(-0.2 * height, horizon, *landscape.sky))
    unit = min(horizon, 1.5 * width)
    landscape.paint(Canvas(drawing, width, width * (0.66 if wide else 0.5), horizon, unit))
    dark = [alpha(NIGHT, share) for share in (0.85, 0.72, 0)]
    behind_words = (
        Linear((0, 0), (min(width, 230), 0), dark) if wide else vertical(height, height - 110, *dark)
    )
    drawing.rect(all_of_it, 0, behind_words)
    if far_off:
        drawing.rect(all_of_it, 0, alpha(NIGHT, 0.3))
    image = drawing.surface()
    corners = Drawing(width, height, scale).rect((0, 0, width, height), 16, WHITE)
    image.blit(corners.surface(), special_flags=pygame.BLEND_RGBA_MULT)
    return Sprite(image).sealed()
