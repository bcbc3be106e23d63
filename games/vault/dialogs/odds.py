"""The Odds page: the catalogue's chances beside the player's own luck, and recent packs."""

import math

from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.plates import Plate
from games.engine.ui.stats import short_number
from games.engine.ui.text import TextStyle, paragraph_height
from games.engine.ui.theme import PLUM
from games.vault.dialogs.page import GAP, Page, columns_for
from games.vault.rules.catalog import BY_ID, PACK_PRICE, RARITIES, Rarity, average_pack_value, chance
from games.vault.view.looks import LOOKS, PALE, emoji

_HEAD, _ROW, _SUBHEAD, _PACK = 22, 52, 36, 62
_NARROWEST_PACK = 130
_SMALL = TextStyle(12, PLUM.muted, 800)
_NOTE_STYLE = TextStyle(13, PLUM.muted, 700)
_NOTE = (
    "Every pull has the same odds, whatever came before. "
    f"A pack costs {PACK_PRICE} coins and sells for {average_pack_value():.2f} on average. Most fetch less."
)


class OddsPage(Page):
    heading = "Odds"
    widest = 480.0

    def body_height(self, width: float) -> float:
        rows = math.ceil(len(self.progress.recent) / columns_for(width, _NARROWEST_PACK))
        packs = rows * (_PACK + GAP) - GAP if rows else 30
        return _HEAD + len(RARITIES) * (_ROW + 6) + _note_height(width) + _SUBHEAD + packs

    def draw_contents(self, ui: Ui, body: Box) -> None:
        head, body = body.cut_top(_HEAD)
        ui.label("Chance per pull", head.x + 12, head.cy - 2, _SMALL, LEFT)
        for label, x in zip(("You", "Expected"), _columns(head), strict=True):
            ui.label(label, x, head.cy - 2, _SMALL, RIGHT)
        for rarity in RARITIES:
            row, body = body.cut_top(_ROW, 6)
            self._draw_rarity(ui, row, rarity)
        note, body = body.cut_top(_note_height(body.width))
        ui.paragraph(_NOTE, note.inset(4, 0), _NOTE_STYLE, LEFT)
        subhead, body = body.cut_top(_SUBHEAD)
        ui.paragraph("Recent packs", subhead.inset(4, 0), TextStyle(16), LEFT, "heading")
        recent, columns = self.progress.recent, columns_for(body.width, _NARROWEST_PACK)
        if not recent:
            ui.paragraph("None yet. Your packs will be listed here.", body.inset(4, 0), _NOTE_STYLE, LEFT)
            return
        for age, box in enumerate(body.grid(columns, math.ceil(len(recent) / columns), GAP)[: len(recent)]):
            _draw_pack(ui, box, max(1, self.progress.opened - age), recent[age])

    def _draw_rarity(self, ui: Ui, row: Box, rarity: Rarity) -> None:
        look, share = LOOKS[rarity], chance(rarity)
        pulled, expected = self.progress.pulls.get(rarity.id, 0), sum(self.progress.pulls.values()) * share
        odds = f"{share * 100:.3g}%" + (f" · 1 in {round(1 / share):,}" if share < 0.5 else "")
        (pulled_x, expected_x), style = _columns(row), TextStyle(16)
        room = expected_x - pulled_x - 8
        hoped = (
            f"{expected:.{2 if expected < 1 else 1}f}"
            if expected < 1000
            else short_number(round(expected), style, room)
        )
        ui.describe(f"{rarity.label}: {odds}. You pulled {pulled:,}; expected {hoped}.", row)
        ui.plate(Plate(look.bottom, look.bottom, 14, look.edge[:7] + "80"), row)
        ui.label(rarity.label, row.x + 12, row.cy - 9, TextStyle(15, look.text), LEFT)
        ui.label(odds, row.x + 12, row.cy + 10, TextStyle(12, PALE, 700), LEFT)
        ui.label(short_number(pulled, style, room), pulled_x, row.cy, style, RIGHT, room)
        ui.label(hoped, expected_x, row.cy, TextStyle(16, PLUM.muted, 800), RIGHT, room)


def _columns(row: Box) -> tuple[float, float]:
    """The right edges of the two columns of figures."""
    return row.right - 12 - row.width * 0.23, row.right - 12


def _note_height(width: float) -> float:
    return round(paragraph_height(_NOTE, _NOTE_STYLE, width - 8)) + 10


def _draw_pack(ui: Ui, box: Box, number: int, pack: list[str]) -> None:
    items = [BY_ID[name] for name in pack]
    ui.describe(f"Pack {number:,}: {', '.join(item.name for item in items)}", box)
    best = LOOKS[max(item.rarity for item in items)]
    ui.plate(PLUM.card()._replace(edge=best.edge) if best.glow else PLUM.card(), box)
    ui.label(f"Pack {number:,}", box.cx, box.y + 13, _SMALL, fit=box.width - 12)
    for slot, item in enumerate(items):
        ui.image(emoji(item.id, 32 * ui.scale), box.cx + (slot - 1) * 38, box.y + 40)
