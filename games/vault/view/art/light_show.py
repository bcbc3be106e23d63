"""The light that comes out of the open box. Its colour and reach tell the best rarity inside."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.glows import add_glow
from games.engine.render.screen import Screen
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing, Radial
from games.vault.rules.catalog import COMMON, EXTREME, SECRET, SHOP_OWNER, Rarity

_STEPS = 6
_REACH = 5.0
# Each ray's lean from upright and its width, in degrees, and its share of the full reach.
_RAYS = (
    (-76, 6, 1.0),
    (-59, 7, 0.9),
    (-42, 8, 1.0),
    (-25, 6, 0.85),
    (-9, 9, 0.9),
    (8, 6, 0.85),
    (24, 8, 0.95),
    (41, 6, 0.9),
    (58, 8, 1.0),
    (75, 5, 0.85),
)


class _Light(NamedTuple):
    reach: float  # as a share of a Secret's
    halo: str
    colors: tuple[str, str, str, str]  # from the box's mouth outward


_LIGHTS = {
    COMMON: _Light(0.58, "#6f8cff", ("#f0f6ff", "#c4dcff", "#9db8ff", "#8c9cf5")),
    EXTREME: _Light(0.92, "#e23cff", ("#fbe4ff", "#ee9cff", "#e07cff", "#d67cff")),
    SECRET: _Light(1.0, "#ffa01f", ("#fffbd8", "#ffe070", "#ffc63f", "#ffb040")),
    SHOP_OWNER: _Light(1.0, "#ff3c9c", ("#fff0f8", "#ffb3d9", "#ff7ac0", "#ff5fae")),
}


def draw_rays(screen: Screen, place: Point, unit: float, strength: float, rarity: Rarity) -> None:
    """Draws the rays behind the box. Call it straight after the backdrop, with which they can be held."""
    step = _step(strength)
    if not step:
        return
    rays, _orb_sprite = _lights(unit, step, rarity)
    if step >= _STEPS - 1:  # only the two brightest steps last long enough to be worth holding
        screen.draw_held(rays, *place)
    else:
        screen.draw(rays, *place)


def draw_orb(screen: Screen, place: Point, unit: float, strength: float, rarity: Rarity) -> None:
    """Draws the ball of light in the box's mouth."""
    if step := _step(strength):
        _rays_sprite, orb = _lights(unit, step, rarity)
        screen.draw(orb, *place)


def pictures_ahead(unit: float, rarity: Rarity) -> Iterator[Sprite]:
    return (sprite for step in range(_STEPS, 0, -1) for sprite in _lights(unit, step, rarity))


@cached(_STEPS * len(_LIGHTS))
def _lights(unit: float, step: int, rarity: Rarity) -> tuple[Sprite, Sprite]:
    """The rays behind the box and the orb in its mouth, at one of a few strengths: none is faded live."""
    strength = step / _STEPS
    reach = unit * (0.35 + 0.65 * strength)
    light = _LIGHTS[rarity]
    rays = _rays(reach * _REACH * light.reach, strength, light)
    orb = _orb(reach * (0.85 + 0.8 * light.reach), min(1, strength * 1.6), light)
    return rays.sealed(), orb.sealed()


def _step(strength: float) -> int:
    """The nearest of the baked strengths, where 0 is dark."""
    return max(0, min(_STEPS, round(strength * _STEPS)))


def _rays(reach: float, strength: float, light: _Light) -> Sprite:
    size = (round(2 * reach), round(1.25 * reach))
    centre = (reach, reach)
    drawing = Drawing(*size, 1 / 3)
    add_glow(drawing, (reach, reach * 0.82), reach * 0.6, alpha(light.halo, 0.6 * strength), 0.7)
    core, inner, outer, rim = light.colors
    stops = ((0, core, 1), (0.22, inner, 0.95), (0.45, outer, 0.62), (0.72, rim, 0.26), (1, rim, 0))
    fade = [(at, alpha(color, level * strength)) for at, color, level in stops]
    for lean, width, share in _RAYS:
        length = reach * share
        edges = (math.radians(lean - width / 2), math.radians(lean + width / 2))
        tips = [(reach + length * math.sin(edge), reach - length * math.cos(edge)) for edge in edges]
        drawing.polygon([centre, *tips], Radial(centre, length, fade))
    softened = pygame.transform.box_blur(drawing.surface(), 1)
    return Sprite(pygame.transform.smoothscale(softened, size), centre)


def _orb(radius: float, strength: float, light: _Light) -> Sprite:
    core, inner, outer, _rim = light.colors
    centre = (radius, radius)
    stops = (
        (0, "#ffffff", 1),
        (0.12, "#ffffff", 1),
        (0.3, core, 0.88),
        (0.5, inner, 0.48),
        (0.75, outer, 0.13),
        (1, outer, 0),
    )
    paint = Radial(centre, radius, [(at, alpha(color, level * strength)) for at, color, level in stops])
    drawing = Drawing(2 * radius, 2 * radius, 1 / 2).circle(centre, radius, paint)
    return Sprite(pygame.transform.smoothscale(drawing.surface(), (round(2 * radius), round(2 * radius))))
