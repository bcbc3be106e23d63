"""Comball's picture on the hub. Run with `python -m tools.assets.art.comball`."""

import cmath
import math

import pygame

from games.comball.view.art.ball_art import BallArt
from games.comball.view.look import INK, IVORY, YELLOW, ball_color
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from tools.assets.art.output import save_art

SCALE = 4
HEIGHT = 400
SIZE = (176, 200)

_STAR_CENTRE = complex(88, 88)
_SPIKES = (74, 82, 72, 86, 70, 74, 82, 72, 66, 80, 70)  # how far each reaches
_NOTCH = 58  # how far from the centre the star dips between two spikes
# Each square's x, y, turn in radians, and colour.
_SQUARES = (
    (14, 28, 0.7, IVORY),
    (35, 12, 0.1, YELLOW),
    (150, 20, 0.5, ball_color(9)),
    (82, 184, 0.4, YELLOW),
)
_BALLS = ((8, 88, 86, 47, 6), (3, 42, 148, 31, -16), (2, 131, 151, 28, 14))  # number, x, y, radius and tilt


def _burst() -> pygame.Surface:
    """The star and the flying squares behind the balls."""
    outline = []
    for index, reach in enumerate(_SPIKES):
        outline.append(cmath.rect(reach, math.tau * index / len(_SPIKES)))
        outline.append(cmath.rect(_NOTCH, math.tau * (index + 0.5) / len(_SPIKES)))
    drawing = Drawing(*SIZE, SCALE)
    for share, color, ink in ((1.0, YELLOW, INK), (0.87, IVORY, None)):
        points = [_STAR_CENTRE + point * share for point in outline]
        drawing.polygon([(point.real, point.imag) for point in points], color, stroke=ink, width=2.6)
    for x, y, turn, color in _SQUARES:
        corners = [complex(x, y) + cmath.rect(7, turn + math.tau * (side + 0.5) / 4) for side in range(4)]
        drawing.polygon([(corner.real, corner.imag) for corner in corners], color, stroke=INK, width=2)
    return drawing.surface()


def main() -> None:
    image = _burst()
    for number, x, y, radius, tilt in _BALLS:
        ball = BallArt(number, radius * SCALE, outline=3.2 * SCALE).upright.image
        Sprite(pygame.transform.rotozoom(ball, tilt, 1)).stamp(image, x * SCALE, y * SCALE)
    image = image.subsurface(image.get_bounding_rect())
    save_art(pygame.transform.smoothscale_by(image, HEIGHT / image.height), "hub/comball.png")


if __name__ == "__main__":
    main()
