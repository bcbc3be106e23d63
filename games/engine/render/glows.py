"""Soft light as sprites: glows, shadows, rays and sparkles. Sizes are in pixels."""

import math

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.sprite import Point, Sprite, tinted
from games.engine.render.vector import Drawing, Radial

_FALLOFF = ((0.0, 1.0), (0.2, 0.84), (0.4, 0.52), (0.6, 0.23), (0.8, 0.06), (1.0, 0.0))


def soft(centre: Point, radius: float, color: str, squash: float = 1.0) -> Radial:
    """A paint that fades from `color` at the centre to nothing, like a blur."""
    strength = pygame.Color(color).a / 255
    return Radial(centre, radius, [(at, alpha(color, strength * level)) for at, level in _FALLOFF], squash)


def add_glow(drawing: Drawing, centre: Point, radius: float, color: str, squash: float = 1.0) -> None:
    drawing.ellipse(centre, (radius, radius * squash), soft(centre, radius, color, squash))


@cached(96)
def glow(radius: int, color: str, squash: float = 1.0) -> Sprite:
    """A soft disc of light. Black and squashed, the disc is a shadow."""
    return Sprite(tinted(_white_glow(radius, squash), color))


@cached(8)
def _white_glow(radius: int, squash: float) -> pygame.Surface:
    drawing = Drawing(2 * radius, 2 * radius * squash)
    add_glow(drawing, (radius, radius * squash), radius, WHITE, squash)
    return drawing.surface()


def add_rays(
    drawing: Drawing,
    centre: Point,
    radius: float,
    color: str,
    count: int,
    *,
    turn: float = 0.0,
    duty: float = 0.45,
) -> None:
    """Draws a sunburst that fades outward. `duty` is the lit share of each ray's slice."""
    x, y = centre
    wedges = []
    for index in range(count):
        edges = (turn + math.tau * (index + side * duty / 2) / count for side in (-1, 1))
        tips = (f"L{x + radius * math.sin(angle):.1f} {y - radius * math.cos(angle):.1f}" for angle in edges)
        wedges.append(f"M{x:.1f} {y:.1f}{''.join(tips)}Z")
    drawing.path("".join(wedges), Radial(centre, radius, (color, alpha(color, 0))))


def add_sparkle(drawing: Drawing, centre: Point, radius: float, color: str) -> None:
    """Draws a four-pointed star."""
    x, y = centre
    waist = radius * 0.13
    # Clockwise from the top, each side bends in toward the centre on its way to the next tip.
    bends = ((waist, -waist), (waist, waist), (-waist, waist), (-waist, -waist))
    tips = ((radius, 0), (0, radius), (-radius, 0), (0, -radius))
    curves = (
        f"Q{x + bend_x:.2f} {y + bend_y:.2f} {x + tip_x:.2f} {y + tip_y:.2f}"
        for (bend_x, bend_y), (tip_x, tip_y) in zip(bends, tips, strict=True)
    )
    drawing.path(f"M{x:.2f} {y - radius:.2f}{''.join(curves)}Z", color)


@cached(160)
def sparkle(radius: int, color: str) -> Sprite:
    """A four-pointed star in a glow."""
    drawing = Drawing(2 * radius + 2, 2 * radius + 2)
    centre = (radius + 1, radius + 1)
    add_glow(drawing, centre, radius, alpha(color, 0.55))
    add_sparkle(drawing, centre, radius, mix(color, WHITE, 0.35))
    return drawing.sprite()


@cached(160)
def star(radius: float, color: str) -> Sprite:
    """A point of light with a small halo."""
    reach = math.ceil(radius * 2.6)
    drawing = Drawing(2 * reach, 2 * reach)
    add_glow(drawing, (reach, reach), reach, alpha(color, pygame.Color(color).a / 255 * 0.5))
    return drawing.circle((reach, reach), radius, color).sprite()
