"""The rarity sections and their grids of tiles, for the Collection and the Shop."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.text import least_width, text_width
from games.engine.ui.theme import MINT, PLUM, TextStyle
from games.vault.dialogs.page import GAP, columns_for
from games.vault.rules.catalog import ITEMS, SECTIONS, Item, Rarity
from games.vault.view.styles import CARD_STYLES, PALE

_NARROWEST_TILE = 100
_HEADER = 42
_COUNT = TextStyle(13, PALE, 800)
_HINT = TextStyle(12, PLUM.muted, 700)


class Shelf(NamedTuple):
    rarity: Rarity
    header: Box
    places: tuple[tuple[Item, Box], ...]


class Shelves(NamedTuple):
    """Laid out from 0, 0."""

    shelves: tuple[Shelf, ...]
    height: float

    def walk(self, ui: Ui, body: Box, copies: tuple[int, ...]) -> Iterator[tuple[Item, int, Box]]:
        """Draws each header in its turn, and yields each item with its copies and its place."""
        held = dict(zip(ITEMS, copies, strict=True))
        for rarity, header, places in self.shelves:
            found = sum(bool(held[item]) for item in SECTIONS[rarity])
            _draw_header(ui, header.moved(body.x, body.y), rarity, found)
            yield from ((item, held[item], box.moved(body.x, body.y)) for item, box in places)


@lru_cache(4)
def shelves(width: float, tile_height: float) -> Shelves:
    columns = columns_for(width, _NARROWEST_TILE)
    tile_width = math.floor((width - GAP * (columns - 1)) / columns)
    across, down = (width - tile_width) / (columns - 1), tile_height + GAP
    laid, y = [], 0.0
    for rarity, items in SECTIONS.items():
        # A section's only item gets a double tile, which its longer words need.
        first = Box(0, y + _HEADER, tile_width + (round(across) if len(items) == 1 else 0), tile_height)
        places = tuple(
            (item, first.moved(index % columns * across, index // columns * down))
            for index, item in enumerate(items)
        )
        laid.append(Shelf(rarity, Box(0, y, width, _HEADER), places))
        y = places[-1][1].bottom + 2
    return Shelves(tuple(laid), y)


def _draw_header(ui: Ui, box: Box, rarity: Rarity, found: int) -> None:
    total = len(SECTIONS[rarity])
    name, hint = _(rarity.label).upper(), _(rarity.hint)
    count = _("{found} / {total} found", found=found, total=total)
    ui.describe(f"{name}, {hint}, {count}", box, "heading")
    y, done, color = box.cy + 3, found == total, CARD_STYLES[rarity].text
    style = TextStyle(15, color, tracking=1) if box.width > 300 else TextStyle(13, color)
    hint_x = box.x + ui.label(name, box.x + 2, y, style, LEFT) + 10
    count_x = box.right - ui.label(count, box.right - 2, y, _COUNT.colored(MINT) if done else _COUNT, RIGHT)
    if least_width(hint, _HINT) <= (room := count_x - hint_x - 6):
        ui.label(hint, hint_x, y + 1, _HINT, LEFT, room)
    if done and count_x - hint_x - text_width(hint, _HINT) > 24:
        ui.icon("medal", count_x - 13, y, 16, MINT)
