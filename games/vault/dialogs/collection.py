"""The Collection: what the player holds, and what it is worth."""

from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import progress_bar, short_number
from games.engine.ui.theme import GOLD, PLUM, TextStyle
from games.engine.ui.view import view
from games.vault.dialogs.page import Page
from games.vault.dialogs.shelves import shelves
from games.vault.dialogs.tiles import (
    COLLECTION_TILE_HEIGHT,
    UNKNOWN,
    collection_tile,
    held_tile,
    unknown_tile,
)
from games.vault.rules.catalog import BY_ID, ITEMS, Item
from games.vault.view.looks import COIN_TEXT, LOOKS, PINK, emoji
from games.vault.view.reveal import OWNED

_SUMMARY_HEIGHT = 112
_CAPTION = TextStyle(12, PLUM.muted, 800)


class CollectionPage(Page):
    heading = N_("Collection")
    widest = 680.0

    def body_height(self, width: float) -> float:
        return _SUMMARY_HEIGHT + shelves(width, COLLECTION_TILE_HEIGHT).height

    def draw_body(self, ui: Ui, body: Box) -> None:
        _draw(ui, body, self.progress.copies, self.progress.stash_value, BY_ID.get(self.progress.best or ""))


@view
def _draw(ui: Ui, body: Box, copies: tuple[int, ...], value: int, best: Item | None) -> None:
    summary, body = body.cut_top(_SUMMARY_HEIGHT)
    _draw_summary(ui, summary, sum(map(bool, copies)), value, best)
    for item, count, box in shelves(body.width, COLLECTION_TILE_HEIGHT).walk(ui, body, copies):
        if count:
            ui.describe(f"{_(item.name)}, {_(item.rarity.label)}, {_(OWNED, count=count)}", box)
            ui.gradual_image(box.cx, box.cy, held_tile, collection_tile, item, count, box[2:], ui.scale)
        else:
            ui.describe(f"{_(UNKNOWN)}, —", box)
            ui.gradual_image(box.cx, box.cy, unknown_tile, box[2:], ui.scale)


def _draw_summary(ui: Ui, box: Box, found: int, value: int, item: Item | None) -> None:
    total = len(ITEMS)
    ui.plate(PLUM.card(20), box)
    figures, rest = box.inset(14, 10).cut_top(44, 3)
    bar, best = rest.cut_top(7, 6)
    left, right = figures.grid(2)

    ui.figure(N_("Collection"), f"{found} / {total}", left)
    ui.label(_("Vault complete!") if found == total else _("Found"), left.x, left.y + 8, _CAPTION, LEFT)
    ui.label(f"{found} / {total}", left.x, left.y + 29, TextStyle(22), LEFT)
    progress_bar(ui, bar, found / total, GOLD if found == total else PINK, "#ffffff1f")

    ui.figure("Stash value", value, right)
    ui.label(_("Stash value"), right.right, right.y + 8, _CAPTION, RIGHT)
    style, room = TextStyle(22, COIN_TEXT), right.width - 16
    width = ui.label(short_number(value, style, room), right.right, right.y + 29, style, RIGHT, room)
    ui.icon("coin", right.right - width - 14, right.y + 29, 20)

    text = f"{_(item.name)} · {_(item.rarity.label)}" if item else _("None yet")
    ui.figure("Best pull", text, best)
    ui.label(_("Best pull"), best.x, best.cy + 1, _CAPTION, LEFT)
    style = TextStyle(13.5, LOOKS[item.rarity if item else None].text)
    width = ui.label(text, best.right, best.cy + 1, style, RIGHT, best.width - 88)
    if item:
        ui.image(emoji(item.id, 26 * ui.scale), best.right - width - 18, best.cy + 1)
