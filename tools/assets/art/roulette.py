"""Roulette's baked pictures: its hub card, the trap's cloud, and the arcade's icon.

Run with `python -m tools.assets.art.roulette`.
"""

from itertools import pairwise

import pygame

from games.engine.render.glows import add_glow, add_rays
from games.engine.render.screen import Screen
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import join
from games.engine.render.solid.raster import render
from games.engine.render.solid.shapes import sphere, tube
from games.engine.render.solid.space import IDENTITY, pose
from games.engine.render.sprite import blank
from games.engine.render.vector import Drawing, vertical
from games.engine.ui.theme import CYAN
from games.roulette.view.art import models
from games.roulette.view.art.capsule import Capsules
from games.roulette.view.art.pedestal import lit_pedestal
from tools.assets.art.output import cut_out, save_art

OVERSAMPLE = 2


def _capsule(size: int, *, units: float, height: float, on_pedestal: bool) -> pygame.Surface:
    """A capsule in a see-through square that is `units` across and centred at `height`."""
    pixels = size * OVERSAMPLE
    camera = Camera.framing((0, 6.5, 15.75), (0, height, 0), pixels / units, (pixels / 2, pixels / 2))
    capsules = Capsules(2)

    def draw(screen: Screen) -> None:
        if on_pedestal:
            screen.draw(lit_pedestal(camera, 0, CYAN), *camera.locate((0, 0, 0))[:2])
        capsules.draw(screen, camera, (0, 2.3, 0), -0.55, CYAN)

    return cut_out(draw, (pixels, pixels), (size, size))


def _trap() -> pygame.Surface:
    """A dizzy little storm cloud."""
    cloud = Material("#e2718f", gloss=0.12, rim=0.6)
    ink = Material("#33102a", gloss=0.3, rim=0)
    lightning = Material("#ffd45b", glow=0.6)
    puffs = (
        (0, 0.1, 0, 0.95),
        (-0.85, -0.15, -0.1, 0.62),
        (0.88, -0.12, -0.1, 0.6),
        (-0.45, 0.62, -0.3, 0.6),
        (0.5, 0.66, -0.3, 0.55),
    )
    parts = [sphere(radius, cloud, steps=48).placed(pose((x, y, z))) for x, y, z, radius in puffs]
    for eye_x in (-0.36, 0.36):
        for rise in (-0.13, 0.13):  # each eye is a cross
            stroke = [(eye_x - 0.13, 0.2 - rise, 0.95, 0.05), (eye_x + 0.13, 0.2 + rise, 0.95, 0.05)]
            parts.append(tube(stroke, ink))
    mouth = [(-0.24 + 0.12 * step, -0.2 + 0.07 * (step % 2), 0.95, 0.036) for step in range(5)]
    parts.append(tube(mouth, ink))
    bolt = (
        (0.15, -0.7, 0.2, 0.14),
        (-0.14, -1.08, 0.2, 0.11),
        (0.16, -1.12, 0.2, 0.1),
        (-0.06, -1.55, 0.2, 0.03),
    )
    parts += [tube([start, end], lightning) for start, end in pairwise(bolt)]
    camera = Camera.framing((0, 1.5, 14), (0, -0.05, 0), 80, (128, 128))
    image = blank(256, 256)
    sprite = render(join(*parts), IDENTITY, camera, models.LIGHTING, samples=4)
    sprite.stamp(image, *camera.locate((0, 0, 0))[:2])
    return image


def icon(size: int, *, square: bool = False) -> pygame.Surface:
    """The arcade's icon.

    A `square` one is for systems that cut their own shape, so its capsule keeps clear of the edges.
    """
    drawing = Drawing(100, 100, size / 100)
    sky = vertical(0, 100, "#5530b8", "#1d1250")
    if square:
        drawing.rect((-1, -1, 102, 102), fill=sky)
    else:
        drawing.rect((0, 0, 100, 100), radius=22, fill=sky)
    add_glow(drawing, (50, 50), 50, "#a56bff99")
    add_rays(drawing, (50, 50), 50, "#ffffff59", count=12)
    image = drawing.surface()
    image.blit(_capsule(size, units=4.7 if square else 4.0, height=2.35, on_pedestal=False))
    return image


def main() -> None:
    save_art(_capsule(420, units=5.3, height=1.55, on_pedestal=True), "hub/roulette.png")
    save_art(_trap(), "roulette/faint.png", trim=False)
    save_art(icon(192), "icon.png", trim=False)


if __name__ == "__main__":
    main()
