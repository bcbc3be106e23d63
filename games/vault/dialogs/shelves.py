"""The rarity sections and their grids of tiles, for the Collection and the Shop."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import least_width, text_width
from games.engine.ui.theme import MINT, PLUM, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block, Placed
from games.shell.dialogs.containers import Column, Grid
from games.shell.dialogs.contents import Custom, Space
from games.vault.dialogs.page import GAP
from games.vault.rules.catalog import SECTIONS, Item, Rarity
from games.vault.rules.progress import Progress
from games.vault.view.styles import CARD_STYLES, PALE

_NARROWEST_TILE = 100
_HEADER_HEIGHT = 42
_COUNT = TextStyle(13, PALE, 800)
_HINT = TextStyle(12, PLUM.muted, 700)


@dataclass(frozen=True)
class _DoubleTileGrid(Grid):
    """A grid whose only tile takes two cells, as the Shop Owner's longer words need."""

    def children(self, box: Box) -> Iterable[Placed]:
        first, second, *_others = self.cells(box)
        return [(self.blocks[0], first._replace(width=first.width + round(second.x - first.x)))]


def shelves(progress: Progress, tile_of: Callable[[Item], Block], *, headers: bool = True) -> Block:
    """Each rarity's header over its items' tiles. Without `headers`, their room is left empty."""
    blocks: list[Block] = []
    for rarity, items in SECTIONS.items():
        if headers:
            blocks.append(Custom(_HEADER_HEIGHT, _draw_header, rarity, progress.found(items)))
        else:
            blocks.append(Space(_HEADER_HEIGHT))
        grid = Grid if len(items) > 1 else _DoubleTileGrid
        tiles = [tile_of(item) for item in items]
        blocks.append(grid(tiles, columns=2, narrowest=_NARROWEST_TILE, gap=GAP, whole_widths=True))
        blocks.append(Space(2))
    return Column(blocks)


@view
def _draw_header(ui: Ui, box: Box, rarity: Rarity, found: int) -> None:
    """Draws a section's name and count, with its hint and its medal where there is room between them."""
    total = len(SECTIONS[rarity])
    complete = found == total
    name = _(rarity.label).upper()
    hint = _(rarity.hint)
    count = _("{found} / {total} found", found=found, total=total)
    ui.describe(f"{name}, {hint}, {count}", box, "heading")

    y = box.cy + 3
    color = CARD_STYLES[rarity].text
    name_style = TextStyle(15, color, tracking=1) if box.width > 300 else TextStyle(13, color)
    count_style = _COUNT.colored(MINT) if complete else _COUNT
    hint_x = box.x + ui.label(name, box.x + 2, y, name_style, LEFT) + 10
    count_x = box.right - ui.label(count, box.right - 2, y, count_style, RIGHT)
    hint_room = count_x - hint_x - 6
    if least_width(hint, _HINT) <= hint_room:
        ui.label(hint, hint_x, y + 1, _HINT, LEFT, fit=hint_room)
    if complete and count_x - hint_x - text_width(hint, _HINT) > 24:
        ui.icon("medal", count_x - 13, y, 16, MINT)
