"""Anti-aliased shapes and gradients, rasterised by SDL's SVG loader. For baking, not for every frame."""

import copy
import io
import math
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Self

import pygame

from games.engine.paths import ASSETS
from games.engine.render.allowance import Steps
from games.engine.render.sprite import Point, Sprite, to_rgba

# More pixels than these take too long for one frame. Fewer would have the shapes read too many times.
_PIXELS_A_BAND = 600_000

# Colours spread evenly, or (offset, colour) pairs.
Stops = Sequence[str | tuple[float, str]]


class Linear(NamedTuple):
    start: Point
    end: Point
    stops: Stops


class Radial(NamedTuple):
    centre: Point
    radius: float
    stops: Stops
    squash: float = 1.0  # height over width


Paint = str | Linear | Radial | None


def vertical(top: float, bottom: float, *colors: str) -> Linear:
    """A gradient through the colours, from the height `top` to the height `bottom`."""
    return Linear((0, top), (0, bottom), colors)


class Drawing:
    """A canvas of `width` by `height` units, rasterised at `scale` pixels a unit."""

    def __init__(self, width: float, height: float, scale: float = 1.0) -> None:
        self.size = (max(1, round(width * scale)), max(1, round(height * scale)))
        self._scale = scale
        self._top = 0  # the row of the whole picture at which a band of it begins
        self._gradients: list[str] = []
        self._shapes: list[str] = []

    def rect(
        self,
        box: Sequence[float],
        radius: float = 0,
        fill: Paint = None,
        stroke: Paint = None,
        width: float = 1,
    ) -> Self:
        return self.path(rounded_rect(box, radius), fill, stroke, width)

    def circle(
        self, centre: Point, radius: float, fill: Paint = None, stroke: Paint = None, width: float = 1
    ) -> Self:
        return self.ellipse(centre, (radius, radius), fill, stroke, width)

    def ellipse(
        self, centre: Point, radii: Point, fill: Paint = None, stroke: Paint = None, width: float = 1
    ) -> Self:
        shape = f'ellipse cx="{centre[0]:.2f}" cy="{centre[1]:.2f}" rx="{radii[0]:.2f}" ry="{radii[1]:.2f}"'
        return self._add(shape, fill, stroke, width)

    def polygon(
        self, points: Iterable[Sequence[float]], fill: Paint = None, stroke: Paint = None, width: float = 1
    ) -> Self:
        return self.path(through(points) + "Z", fill, stroke, width)

    def path(
        self,
        data: str,
        fill: Paint = None,
        stroke: Paint = None,
        width: float = 1,
        dashes: Point | None = None,
    ) -> Self:
        """Adds a shape from SVG path data. `dashes` is the length of a dash, then of a gap."""
        dash = f' stroke-dasharray="{dashes[0]:.2f} {dashes[1]:.2f}"' if dashes else ""
        return self._add(f'path d="{data}"{dash}', fill, stroke, width)

    def surface(self) -> pygame.Surface:
        width, height = self.size
        document = (
            f'<svg width="{width}" height="{height}"><defs>{"".join(self._gradients)}</defs>'
            f'<g transform="translate(0 {-self._top}) scale({self._scale:.5f})" stroke-linecap="round"'
            f' stroke-linejoin="round" fill-rule="evenodd">{"".join(self._shapes)}</g></svg>'
        )
        return to_rgba(_rasterise(document.encode()))

    def sprite(self) -> Sprite:
        return Sprite(self.surface())

    def paint_on(self, picture: pygame.Surface, x: int = 0, y: int = 0) -> Steps[None]:
        """Paints a large drawing over an opaque picture, with its corner at x, y, a band at each step."""
        width, height = self.size
        rows = math.ceil(height / math.ceil(width * height / _PIXELS_A_BAND))
        for top in range(0, height, rows):
            yield
            band = copy.copy(self)
            band.size = (width, min(rows, height - top))
            band._top = top
            Sprite(band.surface(), fleeting=True).draw(picture, x, y + top)

    def _add(self, shape: str, fill: Paint, stroke: Paint, width: float) -> Self:
        paints = f"{self._paint('fill', fill)} {self._paint('stroke', stroke)}"
        self._shapes.append(f'<{shape} {paints} stroke-width="{width:.2f}"/>')
        return self

    def _paint(self, attribute: str, paint: Paint) -> str:
        """The SVG attributes that set a fill or a stroke. A gradient is also added to the definitions."""
        if paint is None:
            return f'{attribute}="none"'
        if isinstance(paint, str):
            return f'{attribute}="{paint[:7]}" {attribute}-opacity="{_opacity(paint)}"'
        name = f"g{len(self._gradients)}"
        if isinstance(paint, Linear):
            x1, y1 = paint.start
            x2, y2 = paint.end
            tag = "linearGradient"
            place = f'x1="{x1:.2f}" y1="{y1:.2f}" x2="{x2:.2f}" y2="{y2:.2f}"'
        else:
            x, y = paint.centre
            tag = "radialGradient"
            place = (
                f'cx="0" cy="0" fx="0" fy="0" r="{paint.radius:.2f}"'
                f' gradientTransform="matrix(1 0 0 {paint.squash:.4f} {x:.2f} {y:.2f})"'
            )
        stops = "".join(
            f'<stop offset="{offset:.3f}" stop-color="{color[:7]}" stop-opacity="{_opacity(color)}"/>'
            for offset, color in _placed(paint.stops)
        )
        self._gradients.append(f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {place}>{stops}</{tag}>')
        return f'{attribute}="url(#{name})"'


def _rasterise(document: bytes) -> pygame.Surface:
    if _loads_from_memory():
        return pygame.image.load(io.BytesIO(document), "drawing.svg")
    file = ASSETS / "drawing.svg"
    file.write_bytes(document)
    return pygame.image.load(file)


@cache
def _loads_from_memory() -> bool:
    """Whether pygame can load a file object. On pygbag's runtime it takes only paths, which cost little."""
    try:
        pygame.image.load(io.BytesIO(b'<svg width="1" height="1"></svg>'), "probe.svg")
    except Exception:
        return sys.platform != "emscripten"
    return True


def through(points: Iterable[Sequence[float]]) -> str:
    """Path data for straight lines through the points."""
    return "M" + "L".join(f"{point[0]:.2f} {point[1]:.2f}" for point in points)


def rounded_rect(box: Sequence[float], radius: float) -> str:
    """Path data for a rectangle with rounded corners."""
    x, y, width, height = box
    r = max(0.01, min(radius, width / 2, height / 2))
    arc = f"a{r:.2f} {r:.2f} 0 0 1"
    across, down = width - 2 * r, height - 2 * r
    return (
        f"M{x + r:.2f} {y:.2f}h{across:.2f}{arc} {r:.2f} {r:.2f}v{down:.2f}{arc} {-r:.2f} {r:.2f}"
        f"h{-across:.2f}{arc} {-r:.2f} {-r:.2f}v{-down:.2f}{arc} {r:.2f} {-r:.2f}Z"
    )


def _placed(stops: Stops) -> list[tuple[float, str]]:
    """The stops as (offset, colour) pairs."""
    last = max(1, len(stops) - 1)
    return [(index / last, stop) if isinstance(stop, str) else stop for index, stop in enumerate(stops)]


def _opacity(color: str) -> str:
    return f"{int(color[7:9] or 'ff', 16) / 255:.3f}"
