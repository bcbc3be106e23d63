"""The Collection: what the player holds, and what it is worth."""

from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import progress_bar, short_number
from games.engine.ui.text import TextStyle
from games.engine.ui.theme import GOLD, PLUM
from games.vault.dialogs.page import Page
from games.vault.dialogs.shelves import shelves
from games.vault.dialogs.tiles import (
    COLLECTION_TILE_HEIGHT,
    UNKNOWN,
    collection_tile,
    held_tile,
    unknown_tile,
)
from games.vault.rules.catalog import BY_ID, ITEMS
from games.vault.view.looks import COIN_TEXT, LOOKS, PINK, emoji
from games.vault.view.reveal import owned

_SUMMARY_HEIGHT = 112
_CAPTION = TextStyle(12, PLUM.muted, 800)


class CollectionPage(Page):
    heading = "Collection"
    widest = 680.0

    def body_height(self, width: float) -> float:
        return _SUMMARY_HEIGHT + shelves(width, COLLECTION_TILE_HEIGHT).height

    def draw_contents(self, ui: Ui, body: Box) -> None:
        summary, body = body.cut_top(_SUMMARY_HEIGHT)
        self._draw_summary(ui, summary)
        grid = shelves(body.width, COLLECTION_TILE_HEIGHT)
        for index, (item, box) in enumerate(grid.walk(ui, body, self.progress)):
            count = self.progress.owned(item)
            ui.describe(
                f"{item.name}, {item.rarity.label}, {owned(count)}" if count else f"{UNKNOWN}, —", box
            )
            if index < self.pictures_arrived:
                size = (box.width, box.height)
                tile = held_tile(collection_tile, item, count, size, ui.scale) if count else None
                ui.image(tile or unknown_tile(size, ui.scale), box.cx, box.cy)

    def _draw_summary(self, ui: Ui, box: Box) -> None:
        found, value, total = self.progress.found(), self.progress.stash_value, len(ITEMS)
        ui.plate(PLUM.card(20), box)
        figures, rest = box.inset(14, 10).cut_top(44, 3)
        bar, best = rest.cut_top(7, 6)
        left, right = figures.grid(2)

        ui.figure("Collection", f"{found} / {total}", left)
        ui.label("Vault complete!" if found == total else "Found", left.x, left.y + 8, _CAPTION, LEFT)
        ui.label(f"{found} / {total}", left.x, left.y + 29, TextStyle(22), LEFT)
        progress_bar(ui, bar, found / total, GOLD if found == total else PINK, "#ffffff1f")

        ui.figure("Stash value", value, right)
        ui.label("Stash value", right.right, right.y + 8, _CAPTION, RIGHT)
        style, room = TextStyle(22, COIN_TEXT), right.width - 16
        width = ui.label(short_number(value, style, room), right.right, right.y + 29, style, RIGHT, room)
        ui.icon("coin", right.right - width - 14, right.y + 29, 20)

        item = BY_ID.get(self.progress.best or "")
        text = f"{item.name} · {item.rarity.label}" if item else "None yet"
        ui.figure("Best pull", text, best)
        ui.label("Best pull", best.x, best.cy + 1, _CAPTION, LEFT)
        style = TextStyle(13.5, LOOKS[item.rarity if item else None].text)
        width = ui.label(text, best.right, best.cy + 1, style, RIGHT, best.width - 88)
        if item:
            ui.image(emoji(item.id, 26 * ui.scale), best.right - width - 18, best.cy + 1)
