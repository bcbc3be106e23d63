"""A score out of three stars."""

from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, vertical
from games.engine.save.days import MOST_STARS
from games.engine.text import ngettext
from games.engine.ui.art.icons import STAR
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui


def in_words(stars: int) -> str:
    return ngettext("{count} star of 3", "{count} stars of 3", stars)


def draw_rating(ui: Ui, box: Box, stars: int) -> None:
    """Draws three stars as large as fit, in the middle of the box. They are not mirrored."""
    size = round(min(box.height, box.width / MOST_STARS))
    for index in range(MOST_STARS):
        ui.image(star(index < stars, size, ui.scale), box.cx + (index - 1) * size, box.cy)


@cached(12)
def star(earned: bool, size: float, scale: float) -> Sprite:
    drawing = Drawing(24, 24, size * scale / 24)
    if not earned:
        return drawing.path(STAR, "#14121c38", "#9fabb8", 1.6).sprite()
    gold = vertical(3, 21, "#ffe98f", "#ffb52e")
    return drawing.path(STAR, "#14121c", "#14121c", 4.2).path(STAR, gold, gold, 0.8).sprite()
