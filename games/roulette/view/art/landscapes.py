"""Each route's landscape. It is painted at any size, from a card on the map to the whole sky."""

import math
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.glows import add_glow, add_sparkle
from games.engine.render.sprite import Point
from games.engine.render.vector import Drawing, Linear, through, vertical


class Land:
    """A canvas measured from the middle of the horizon, in units of about the sky's height, with y up."""

    def __init__(self, drawing: Drawing, width: float, middle: float, horizon: float, unit: float) -> None:
        self.drawing, self.unit, self._middle, self._horizon = drawing, unit, middle, horizon
        self.reach = max(middle, width - middle) / unit + 0.1
        self.random = Random(6)

    def at(self, x: float, y: float) -> Point:
        return self._middle + x * self.unit, self._horizon - y * self.unit

    def shade(self, high: float, low: float, *colors: str) -> Linear:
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
        count = math.ceil(self.reach / step)
        return (step * (index + self.random.uniform(-jitter, jitter)) for index in range(-count, count + 1))

    def hills(self, height: float, swell: float, waves: float, top: str, foot: str) -> None:
        crest = [
            (x, height + swell * (math.sin(x * waves + height * 19) + 0.4 * math.sin(x * waves * 2.3)))
            for x in self.across(0.04, 0)
        ]
        self.shape(
            self.shade(height + swell, -0.1, top, foot), *crest, (self.reach, -_DEEP), (-self.reach, -_DEEP)
        )

    def motes(self, color: str, step: float, low: float, high: float, size: float) -> None:
        for x in self.across(step, 0.5):
            y, radius = self.random.uniform(low, high), size * self.random.uniform(0.5, 1)
            self.glow(alpha(color, 0.55), x, y, 5 * radius)
            self.disc(mix(color, WHITE, 0.5), x, y, radius)


_DEEP = 4  # the ground goes on beside the arena's floor


def _meadow(land: Land) -> None:
    land.glow("#d8ffd066", 0.45, 0.76, 0.42)
    land.disc("#f4ffdc", 0.45, 0.76, 0.1)
    for x, y, radius in ((0.42, 0.79, 0.02), (0.49, 0.73, 0.026), (0.43, 0.71, 0.012)):
        land.disc("#cfe6b8", x, y, radius)
    land.hills(0.4, 0.06, 3.1, "#2b8a78", "#175a58")
    for x in land.across(0.36):
        top = land.random.uniform(0.4, 0.58)
        land.line("#0d3f3e", 0.025, (x, 0.1), (x, top))
        for aside, down, radius in ((-0.07, 0.07, 0.075), (0.07, 0.06, 0.08), (0, -0.02, 0.095)):
            land.disc(land.shade(top + 0.12, top - 0.15, "#35a56f", "#11524a"), x + aside, top - down, radius)
    land.hills(0.2, 0.04, 4.3, "#17674e", "#0a2c30")
    land.motes("#e4ff7a", 0.09, 0.1, 0.85, 0.008)


def _shallows(land: Land) -> None:
    for x in land.across(0.4):
        land.shape(
            land.shade(1.2, 0, "#c8fbff00", "#c8fbff30", "#c8fbff00"),
            (x + 0.2, 1.2),
            (x + 0.3, 1.2),
            (x, 0),
            (x - 0.25, 0),
        )
    for x in land.across(0.3):
        y = land.random.uniform(0.6, 0.9)
        land.drawing.ellipse(land.at(x, y), (0.032 * land.unit, 0.016 * land.unit), "#9ceaff80")
        land.shape("#9ceaff80", (x + 0.03, y), (x + 0.06, y + 0.02), (x + 0.06, y - 0.02))
    land.hills(0.27, 0.05, 3.7, "#12709a", "#0a4673")
    for x in land.across(0.21):
        tall = land.random.uniform(0.4, 0.72)
        stem = [(x + 0.025 * math.sin(step * 0.9 + x * 9), tall * step / 14) for step in range(15)]
        land.line(land.shade(tall, 0, "#2fd1b0", "#0b5570"), 0.026, *stem)
    for index, x in enumerate(land.across(0.42)):
        _coral(land, ("#ff7f9e", "#ffad73", "#d68cff")[index % 3], (x + 0.2, 0.08), 0, 0.17)
    land.hills(0.11, 0.025, 6, "#0d5486", "#072848")
    for x in land.across(0.12, 0.5):
        radius = land.random.uniform(0.007, 0.02) * land.unit
        land.drawing.circle(
            land.at(x, land.random.uniform(0.3, 1)), radius, "#c8fbff1f", "#c8fbff99", radius / 5
        )


def _coral(land: Land, color: str, foot: Point, lean: float, length: float) -> None:
    tip = (foot[0] + length * math.sin(lean), foot[1] + length * math.cos(lean))
    land.line(land.shade(0.5, 0, color, mix(color, "#0a4673", 0.6)), length * 0.26, foot, tip)
    for side in (-1, 1) if length > 0.07 else ():
        _coral(land, color, tip, lean + side * land.random.uniform(0.35, 0.65), length * 0.7)


def _dunes(land: Land) -> None:
    land.glow("#ffc46bb3", -0.3, 0.52, 0.8)
    land.disc(land.shade(0.78, 0.3, "#fff3b8", "#ff9147"), -0.3, 0.54, 0.24)
    for x in land.across(0.55):
        y = land.random.uniform(0.62, 0.92)
        land.line("#ffb89a4d", 0.022, (x - 0.16, y), (x + 0.12, y))
        land.line("#ffb89a33", 0.016, (x - 0.04, y - 0.035), (x + 0.22, y - 0.035))
    land.hills(0.39, 0.06, 2.6, "#e0833f", "#96412f")
    land.hills(0.26, 0.06, 3.4, "#b85a30", "#66292b")
    for x in land.across(0.62):
        x, tall = x + 0.33, land.random.uniform(0.42, 0.56)
        land.line("#431b29", 0.045, (x, 0), (x, tall))
        for side, elbow in ((-0.065, tall - 0.2), (0.065, tall - 0.15)):
            land.line("#431b29", 0.03, (x, elbow), (x + side, elbow + 0.01), (x + side, elbow + 0.1))
    land.hills(0.11, 0.04, 4.4, "#73302b", "#331524")


def _hollow(land: Land) -> None:
    for x in land.across(0.15):
        tip, wide = land.random.uniform(0.66, 0.98), land.random.uniform(0.07, 0.12)
        land.shape(
            land.shade(1.3, tip, "#170b3800", "#24124f", "#5a36ad"),
            (x - wide, 1.3),
            (x, tip),
            (x + wide, 1.3),
        )
    land.hills(0.3, 0.07, 5.3, "#3d2388", "#24135a")
    for index, x in enumerate(land.across(0.44, 0.15)):
        color, tall = ("#7fe3ff", "#ff8fe0", "#b79bff")[index % 3], land.random.uniform(0.45, 0.7)
        land.glow(alpha(color, 0.45), x, tall * 0.6, 0.36)
        for lean, share in ((-0.45, 0.62), (0.42, 0.72), (0.04, 1)):
            _crystal(land, color, x, lean, tall * share)
    land.hills(0.1, 0.03, 8, "#2b1768", "#140a34")
    for x in land.across(0.17, 0.5):
        add_sparkle(land.drawing, land.at(x, land.random.uniform(0.3, 0.85)), 0.022 * land.unit, "#f0e0ffcc")


def _crystal(land: Land, color: str, x: float, lean: float, tall: float) -> None:
    def corner(aside: float, up: float) -> Point:
        turned = complex(aside * 0.11, up) * tall * complex(math.cos(lean), -math.sin(lean))
        return x + turned.real, turned.imag

    for side, face in ((-1, mix(color, WHITE, 0.35)), (1, mix(color, "#2b1768", 0.3))):
        paint = land.shade(tall, 0, face, mix(face, "#2b1768", 0.8))
        land.shape(paint, corner(0, 0), corner(side * 0.7, 0), corner(side, 0.8), corner(0, 1))


def _ridge(land: Land) -> None:
    land.glow("#ff7a2fcc", 0.3, 0.7, 0.6)
    for step in range(6):
        land.glow("#2a0f18b3", 0.3 - 0.018 * step**2, 0.82 + 0.055 * step, 0.1 + 0.03 * step)
    cone = ((-0.55, 0), (-0.05, 0.36), (0.19, 0.7), (0.3, 0.67), (0.41, 0.71), (0.64, 0.36), (1.15, 0))
    land.shape(land.shade(0.7, 0, "#5c1f24", "#2a0e18"), *cone)
    lava = land.shade(0.7, 0.1, "#ffe27a", "#ff6a2a", "#c0282000")
    land.line(lava, 0.02, (0.2, 0.695), (0.3, 0.67), (0.4, 0.705))
    land.line(lava, 0.022, (0.27, 0.67), (0.24, 0.56), (0.28, 0.47), (0.17, 0.34), (0.19, 0.12))
    land.line(lava, 0.016, (0.35, 0.68), (0.41, 0.55), (0.39, 0.45), (0.51, 0.3), (0.5, 0.12))
    for height, top, foot in ((0.42, "#431522", "#a8321f"), (0.2, "#220b15", "#4a1419")):
        crags = [(x, height * land.random.uniform(0.5, 1.15)) for x in land.across(0.11)]
        land.shape(land.shade(height, -0.1, top, foot), *crags, (land.reach, -_DEEP), (-land.reach, -_DEEP))
    land.motes("#ff9a3d", 0.08, 0.2, 1, 0.007)


def _summit(land: Land) -> None:
    for color, height, waves in (("#b07bff", 0.76, 2.1), ("#4dffc3", 0.62, 3.0)):
        for x in land.across(0.022, 0):
            hem = height + 0.08 * math.sin(x * waves + height * 7) + 0.02 * math.sin(x * 9)
            top = hem + 0.3 + 0.06 * math.sin(x * 23)
            light = land.shade(top, hem - 0.03, *(alpha(color, share) for share in (0, 0.06, 0.15, 0.36, 0)))
            land.shape(
                light, (x - 0.022, top), (x + 0.022, top), (x + 0.022, hem - 0.03), (x - 0.022, hem - 0.03)
            )
    for step, height, lit, dark in ((0.46, 0.56, "#5f7fc9", "#34478f"), (0.37, 0.3, "#35509c", "#1e2c69")):
        for x in land.across(step):
            peak = height * land.random.uniform(0.8, 1.1)
            for side, rock, snow in ((-1, lit, "#f2f8ff"), (1, dark, "#a9bfee")):
                foot, line = (x + side * peak * 1.1, -0.1), (x + side * peak * 0.27, peak * 0.73)
                land.shape(land.shade(peak, -0.1, rock, "#121c4a"), (x, peak), foot, (x + 0.04, -0.1))
                land.shape(
                    snow, (x, peak), line, (x + side * peak * 0.12, peak * 0.78), (x + 0.01, peak * 0.66)
                )
    land.hills(0.04, 0.02, 5, "#24357a", "#121c4a")
    land.motes("#dff0ff", 0.14, 0.2, 1, 0.005)


class Landscape(NamedTuple):
    sky: tuple[str, str, str]  # from overhead down to the horizon
    floor: str
    light: str
    paint: Callable[[Land], None]


LANDSCAPES = (
    Landscape(("#06182a", "#0f4a58", "#3aa88a"), "#17614f", "#8df5a8", _meadow),
    Landscape(("#052a52", "#0d6fa6", "#23b5cf"), "#125c8f", "#6fe6ff", _shallows),
    Landscape(("#251340", "#93395a", "#ff9d52"), "#84432c", "#ffc26b", _dunes),
    Landscape(("#0e0726", "#2c1570", "#6a36c4"), "#40268f", "#d0a2ff", _hollow),
    Landscape(("#170812", "#5e1622", "#e0512a"), "#66211f", "#ff9457", _ridge),
    Landscape(("#050a26", "#11205e", "#2a5aa0"), "#31509e", "#9dfbe0", _summit),
)
