"""Each route's landscape. It is painted at any size, from a card on the map to the whole sky."""

import math
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.glows import add_glow, add_sparkle
from games.engine.render.sprite import Point
from games.engine.render.vector import Drawing, Linear, through, vertical

_DEEP = 4  # how far below the horizon the ground is painted, as it goes on beside the arena's floor


class Canvas:
    """A drawing measured from the middle of the horizon, in units of about the sky's height, with y up."""

    def __init__(self, drawing: Drawing, width: float, middle: float, horizon: float, unit: float) -> None:
        self.drawing = drawing
        self.unit = unit
        self._middle = middle
        self._horizon = horizon
        self.reach = max(middle, width - middle) / unit + 0.1  # to just beyond the farther side
        self.random = Random(6)

    def at(self, x: float, y: float) -> Point:
        """A point of the canvas, in the drawing's own coordinates."""
        return self._middle + x * self.unit, self._horizon - y * self.unit

    def shade(self, high: float, low: float, *colors: str) -> Linear:
        """A gradient that runs down from the height `high` to the height `low`."""
        return vertical(self.at(0, high)[1], self.at(0, low)[1], *colors)

    def shape(self, paint: str | Linear, *points: Point) -> None:
        self.drawing.polygon([self.at(*point) for point in points], paint)

    def line(self, paint: str | Linear, width: float, *points: Point) -> None:
        self.drawing.path(through(self.at(*point) for point in points), None, paint, width * self.unit)

    def disc(self, paint: str | Linear, x: float, y: float, radius: float) -> None:
        self.drawing.circle(self.at(x, y), radius * self.unit, paint)

    def glow(self, color: str, x: float, y: float, radius: float) -> None:
        add_glow(self.drawing, self.at(x, y), radius * self.unit, color)

    def across(self, step: float, jitter: float = 0.3) -> Iterator[float]:
        """Places from side to side, a `step` apart, each moved at random by up to `jitter` steps."""
        count = math.ceil(self.reach / step)
        return (step * (index + self.random.uniform(-jitter, jitter)) for index in range(-count, count + 1))

    def hills(self, height: float, swell: float, waves: float, top: str, foot: str) -> None:
        """Paints rolling ground, whose crest rises and falls by `swell` about `height`."""
        crest = [
            (x, height + swell * (math.sin(x * waves + height * 19) + 0.4 * math.sin(x * waves * 2.3)))
            for x in self.across(0.04, 0)
        ]
        self.ground(self.shade(height + swell, -0.1, top, foot), crest)

    def ground(self, paint: Linear, crest: list[Point]) -> None:
        """Fills all that is below a line from side to side."""
        self.shape(paint, *crest, (self.reach, -_DEEP), (-self.reach, -_DEEP))

    def motes(self, color: str, step: float, low: float, high: float, size: float) -> None:
        """Scatters glowing specks between the heights `low` and `high`."""
        for x in self.across(step, 0.5):
            y = self.random.uniform(low, high)
            radius = size * self.random.uniform(0.5, 1)
            self.glow(alpha(color, 0.55), x, y, 5 * radius)
            self.disc(mix(color, WHITE, 0.5), x, y, radius)


def _meadow(canvas: Canvas) -> None:
    canvas.glow("#d8ffd066", 0.45, 0.76, 0.42)  # the moon
    canvas.disc("#f4ffdc", 0.45, 0.76, 0.1)
    for x, y, radius in ((0.42, 0.79, 0.02), (0.49, 0.73, 0.026), (0.43, 0.71, 0.012)):
        canvas.disc("#cfe6b8", x, y, radius)
    canvas.hills(0.4, 0.06, 3.1, "#2b8a78", "#175a58")
    for x in canvas.across(0.36):  # trees
        top = canvas.random.uniform(0.4, 0.58)
        canvas.line("#0d3f3e", 0.025, (x, 0.1), (x, top))
        for aside, down, radius in ((-0.07, 0.07, 0.075), (0.07, 0.06, 0.08), (0, -0.02, 0.095)):
            canvas.disc(
                canvas.shade(top + 0.12, top - 0.15, "#35a56f", "#11524a"), x + aside, top - down, radius
            )
    canvas.hills(0.2, 0.04, 4.3, "#17674e", "#0a2c30")
    canvas.motes("#e4ff7a", 0.09, 0.1, 0.85, 0.008)


def _shallows(canvas: Canvas) -> None:
    for x in canvas.across(0.4):  # shafts of light
        canvas.shape(
            canvas.shade(1.2, 0, "#c8fbff00", "#c8fbff30", "#c8fbff00"),
            (x + 0.2, 1.2),
            (x + 0.3, 1.2),
            (x, 0),
            (x - 0.25, 0),
        )
    for x in canvas.across(0.3):  # fish
        y = canvas.random.uniform(0.6, 0.9)
        canvas.drawing.ellipse(canvas.at(x, y), (0.032 * canvas.unit, 0.016 * canvas.unit), "#9ceaff80")
        canvas.shape("#9ceaff80", (x + 0.03, y), (x + 0.06, y + 0.02), (x + 0.06, y - 0.02))
    canvas.hills(0.27, 0.05, 3.7, "#12709a", "#0a4673")
    for x in canvas.across(0.21):  # weed
        tall = canvas.random.uniform(0.4, 0.72)
        stem = [(x + 0.025 * math.sin(step * 0.9 + x * 9), tall * step / 14) for step in range(15)]
        canvas.line(canvas.shade(tall, 0, "#2fd1b0", "#0b5570"), 0.026, *stem)
    for index, x in enumerate(canvas.across(0.42)):
        _coral(canvas, ("#ff7f9e", "#ffad73", "#d68cff")[index % 3], (x + 0.2, 0.08), 0, 0.17)
    canvas.hills(0.11, 0.025, 6, "#0d5486", "#072848")
    for x in canvas.across(0.12, 0.5):  # bubbles
        radius = canvas.random.uniform(0.007, 0.02) * canvas.unit
        canvas.drawing.circle(
            canvas.at(x, canvas.random.uniform(0.3, 1)), radius, "#c8fbff1f", "#c8fbff99", radius / 5
        )


def _coral(canvas: Canvas, color: str, foot: Point, lean: float, length: float) -> None:
    tip = (foot[0] + length * math.sin(lean), foot[1] + length * math.cos(lean))
    canvas.line(canvas.shade(0.5, 0, color, mix(color, "#0a4673", 0.6)), length * 0.26, foot, tip)
    if length > 0.07:
        for side in (-1, 1):
            _coral(canvas, color, tip, lean + side * canvas.random.uniform(0.35, 0.65), length * 0.7)


def _dunes(canvas: Canvas) -> None:
    canvas.glow("#ffc46bb3", -0.3, 0.52, 0.8)  # the sun
    canvas.disc(canvas.shade(0.78, 0.3, "#fff3b8", "#ff9147"), -0.3, 0.54, 0.24)
    for x in canvas.across(0.55):  # clouds
        y = canvas.random.uniform(0.62, 0.92)
        canvas.line("#ffb89a4d", 0.022, (x - 0.16, y), (x + 0.12, y))
        canvas.line("#ffb89a33", 0.016, (x - 0.04, y - 0.035), (x + 0.22, y - 0.035))
    canvas.hills(0.39, 0.06, 2.6, "#e0833f", "#96412f")
    canvas.hills(0.26, 0.06, 3.4, "#b85a30", "#66292b")
    for place in canvas.across(0.62):  # cacti
        x = place + 0.33
        tall = canvas.random.uniform(0.42, 0.56)
        canvas.line("#431b29", 0.045, (x, 0), (x, tall))
        for side, elbow in ((-0.065, tall - 0.2), (0.065, tall - 0.15)):
            canvas.line("#431b29", 0.03, (x, elbow), (x + side, elbow + 0.01), (x + side, elbow + 0.1))
    canvas.hills(0.11, 0.04, 4.4, "#73302b", "#331524")


def _hollow(canvas: Canvas) -> None:
    for x in canvas.across(0.15):  # stalactites
        tip = canvas.random.uniform(0.66, 0.98)
        wide = canvas.random.uniform(0.07, 0.12)
        canvas.shape(
            canvas.shade(1.3, tip, "#170b3800", "#24124f", "#5a36ad"),
            (x - wide, 1.3),
            (x, tip),
            (x + wide, 1.3),
        )
    canvas.hills(0.3, 0.07, 5.3, "#3d2388", "#24135a")
    for index, x in enumerate(canvas.across(0.44, 0.15)):
        color = ("#7fe3ff", "#ff8fe0", "#b79bff")[index % 3]
        tall = canvas.random.uniform(0.45, 0.7)
        canvas.glow(alpha(color, 0.45), x, tall * 0.6, 0.36)
        for lean, share in ((-0.45, 0.62), (0.42, 0.72), (0.04, 1)):
            _crystal(canvas, color, x, lean, tall * share)
    canvas.hills(0.1, 0.03, 8, "#2b1768", "#140a34")
    for x in canvas.across(0.17, 0.5):
        add_sparkle(
            canvas.drawing, canvas.at(x, canvas.random.uniform(0.3, 0.85)), 0.022 * canvas.unit, "#f0e0ffcc"
        )


def _crystal(canvas: Canvas, color: str, x: float, lean: float, tall: float) -> None:
    def corner(aside: float, up: float) -> Point:
        turned = complex(aside * 0.11, up) * tall * complex(math.cos(lean), -math.sin(lean))
        return x + turned.real, turned.imag

    for side, face in ((-1, mix(color, WHITE, 0.35)), (1, mix(color, "#2b1768", 0.3))):
        paint = canvas.shade(tall, 0, face, mix(face, "#2b1768", 0.8))
        canvas.shape(paint, corner(0, 0), corner(side * 0.7, 0), corner(side, 0.8), corner(0, 1))


def _ridge(canvas: Canvas) -> None:
    canvas.glow("#ff7a2fcc", 0.3, 0.7, 0.6)
    for step in range(6):  # smoke
        canvas.glow("#2a0f18b3", 0.3 - 0.018 * step**2, 0.82 + 0.055 * step, 0.1 + 0.03 * step)
    cone = ((-0.55, 0), (-0.05, 0.36), (0.19, 0.7), (0.3, 0.67), (0.41, 0.71), (0.64, 0.36), (1.15, 0))
    canvas.shape(canvas.shade(0.7, 0, "#5c1f24", "#2a0e18"), *cone)
    lava = canvas.shade(0.7, 0.1, "#ffe27a", "#ff6a2a", "#c0282000")
    canvas.line(lava, 0.02, (0.2, 0.695), (0.3, 0.67), (0.4, 0.705))
    canvas.line(lava, 0.022, (0.27, 0.67), (0.24, 0.56), (0.28, 0.47), (0.17, 0.34), (0.19, 0.12))
    canvas.line(lava, 0.016, (0.35, 0.68), (0.41, 0.55), (0.39, 0.45), (0.51, 0.3), (0.5, 0.12))
    for height, top, foot in ((0.42, "#431522", "#a8321f"), (0.2, "#220b15", "#4a1419")):
        crags = [(x, height * canvas.random.uniform(0.5, 1.15)) for x in canvas.across(0.11)]
        canvas.ground(canvas.shade(height, -0.1, top, foot), crags)
    canvas.motes("#ff9a3d", 0.08, 0.2, 1, 0.007)


def _summit(canvas: Canvas) -> None:
    for color, height, waves in (("#b07bff", 0.76, 2.1), ("#4dffc3", 0.62, 3.0)):  # the aurora
        for x in canvas.across(0.022, 0):
            hem = height + 0.08 * math.sin(x * waves + height * 7) + 0.02 * math.sin(x * 9)
            top = hem + 0.3 + 0.06 * math.sin(x * 23)
            light = canvas.shade(
                top, hem - 0.03, *(alpha(color, share) for share in (0, 0.06, 0.15, 0.36, 0))
            )
            canvas.shape(
                light, (x - 0.022, top), (x + 0.022, top), (x + 0.022, hem - 0.03), (x - 0.022, hem - 0.03)
            )
    for step, height, lit, dark in ((0.46, 0.56, "#5f7fc9", "#34478f"), (0.37, 0.3, "#35509c", "#1e2c69")):
        for x in canvas.across(step):  # peaks
            peak = height * canvas.random.uniform(0.8, 1.1)
            for side, rock, snow in ((-1, lit, "#f2f8ff"), (1, dark, "#a9bfee")):
                foot = (x + side * peak * 1.1, -0.1)
                snow_line = (x + side * peak * 0.27, peak * 0.73)
                canvas.shape(canvas.shade(peak, -0.1, rock, "#121c4a"), (x, peak), foot, (x + 0.04, -0.1))
                canvas.shape(
                    snow, (x, peak), snow_line, (x + side * peak * 0.12, peak * 0.78), (x + 0.01, peak * 0.66)
                )
    canvas.hills(0.04, 0.02, 5, "#24357a", "#121c4a")
    canvas.motes("#dff0ff", 0.14, 0.2, 1, 0.005)


class Landscape(NamedTuple):
    sky: tuple[str, str, str]  # from overhead down to the horizon
    floor: str
    light: str
    paint: Callable[[Canvas], None]


LANDSCAPES = (
    Landscape(("#06182a", "#0f4a58", "#3aa88a"), "#17614f", "#8df5a8", _meadow),
    Landscape(("#052a52", "#0d6fa6", "#23b5cf"), "#125c8f", "#6fe6ff", _shallows),
    Landscape(("#251340", "#93395a", "#ff9d52"), "#84432c", "#ffc26b", _dunes),
    Landscape(("#0e0726", "#2c1570", "#6a36c4"), "#40268f", "#d0a2ff", _hollow),
    Landscape(("#170812", "#5e1622", "#e0512a"), "#66211f", "#ff9457", _ridge),
    Landscape(("#050a26", "#11205e", "#2a5aa0"), "#31509e", "#9dfbe0", _summit),
)
