"""The families’ emblems, whose shapes tell them apart without their colours, and a team’s mark."""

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
def team_mark(pixels: int, *, spent: bool) -> Sprite:
    """A paw print, which stands for one team. It is faint once the team is `spent`."""
    drawing = Drawing(24, 24, pixels / 24)
    color = "#ffffff38" if spent else "#f2f7ff"
    drawing.path(
        "M12 11Q15.5 11 18.2 16.4Q20 21.5 15.5 21.4Q12 20 8.5 21.4Q4 21.5 5.8 16.4Q8.5 11 12 11Z", color
    )
    for toe in ((3.6, 11.2), (8.7, 5.8), (15.3, 5.8), (20.4, 11.2)):
        drawing.ellipse(toe, (2.6, 3.3), color)
    return drawing.sprite()
