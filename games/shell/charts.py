"""The bar of which the shell's small charts are made."""

from games.engine.render.color import mix
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import Plate

_EMPTY = Plate("#ffffff33", "#ffffff33", 1)
_LOWEST = 4


def draw_bar(ui: Ui, room: Box, share: float, color: str) -> float:
    """Draws a bar that fills a `share` of the room's height, or a line for none. Returns its top."""
    if not share:
        ui.plate(_EMPTY, room.cut_bottom(2)[0])
        return room.bottom - 2
    bar = room.cut_bottom(max(_LOWEST, round(room.height * share)))[0]
    ui.plate(Plate(color, mix(color, "#000000", 0.18), 2), bar)
    return bar.y
