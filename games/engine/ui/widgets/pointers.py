"""Wordless hints: a ghost finger, and a halo around the button to press next."""

from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import Plate, Shadow

_HAND = (
    "M13 6a4 4 0 0 1 8 0V17a3.6 3.6 0 0 1 7 1a3.5 3.5 0 0 1 6.6 1.6a3.3 3.3 0 0 1 6.4 1.6V31Q41 38 37 44H19"
    "Q14 39 5 28a3.6 3.6 0 0 1 5 -5L13 26Z"
)


@cached(1)
def ghost_finger(scale: float) -> Sprite:
    """A pointing hand, with its origin at the fingertip."""
    image = Drawing(46, 48, scale).path(_HAND, "#fffaf0", "#14121c", 2.6).surface()
    return Sprite(image, (17 * scale, 4 * scale))


def draw_halo(ui: Ui, button: Box, color: str, strength: float = 0.4) -> None:
    clear = alpha(color, 0)
    ui.plate(Plate(clear, clear, shadow=Shadow(alpha(color, strength), 11)), button.cut_top(4)[1])
