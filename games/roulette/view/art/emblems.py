"""The families’ emblems, whose shapes tell them apart without colour, and a capsule and a berry."""

from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.roulette.rules.species import Family

# On a 24-unit square.
_SHAPES = {
    Family.LEAF: "M21 3Q22 19 9.5 19.5Q7.5 19.5 6.4 18.6L4.2 21.6L2.6 20.4L5 17Q0.5 4.5 21 3Z"
    "M7.2 17.2Q10 12 16.5 7.5Q9.5 10.8 7.2 17.2Z",
    Family.TIDE: "M12 1.5Q20 11 20 14.6A8 7.6 0 0 1 4 14.6Q4 11 12 1.5Z"
    "M6.6 14.4Q7 19.2 11.8 19.8Q8.4 18 6.6 14.4Z",
    Family.SPARK: "M15 1L4 14H10.6L9 23L20 9.6H13.2Z",
}


@cached(32)
def emblem(family: Family, pixels: int, color: str, ink: str | None = None) -> Sprite:
    """A family's emblem, outlined in `ink` if that is given."""
    drawing = Drawing(24, 24, pixels / 24)
    if ink:
        drawing.path(_SHAPES[family], ink, ink, 2)
    return drawing.path(_SHAPES[family], color).sprite()


@cached(12)
def badge(family: Family, pixels: int, color: str) -> Sprite:
    """The emblem on a dark disc, to stand out from whatever wears it."""
    middle = pixels / 2
    disc = Drawing(pixels, pixels).circle((middle, middle), middle * 0.92, "#0a1633", color, pixels / 16)
    image = disc.surface()
    emblem(family, round(pixels * 0.62), color).stamp(image, middle, middle)
    return Sprite(image)


@cached(4)
def capsule_mark(pixels: int) -> Sprite:
    drawing = Drawing(24, 24, pixels / 24)
    drawing.circle((12, 12), 11, "#e6efff")
    drawing.path("M1 12A11 11 0 0 1 23 12Z", "#4f8dff")
    drawing.ellipse((7.6, 6.2), (2.2, 1.5), "#ffffffb3")
    drawing.rect((1, 10.3, 22, 3.4), 1, "#1c2846")
    return drawing.path("M12 8L16 12L12 16L8 12Z", "#8af0ff", "#1c2846", 1.2).sprite()


@cached(4)
def berry_mark(pixels: int) -> Sprite:
    drawing = Drawing(24, 24, pixels / 24)
    drawing.path("M12 8Q11 1 20 1.5Q19.5 8 12 8Z", "#55dd8c")
    for x, y in ((7, 11.5), (17, 11.5), (12, 17.5)):
        drawing.circle((x, y), 5.4, "#ff5c9a", "#8a1846", 1)
        drawing.circle((x - 1.6, y - 1.7), 1.3, "#ffd6e6")
    return drawing.sprite()
