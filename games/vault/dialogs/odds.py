"""The Odds page: the catalogue's chances beside the player's own luck, and recent packs."""

import math

from games.engine.text import N_, _, decimal, ngettext
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import short_number
from games.engine.ui.text import paragraph_height
from games.engine.ui.theme import PLUM, Plate, TextStyle
from games.engine.ui.view import view
from games.vault.dialogs.page import GAP, VaultPage, columns_for
from games.vault.rules.catalog import BY_ID, PACK_PRICE, RARITIES, Rarity, average_pack_value, chance
from games.vault.view.messages import chance_in_words
from games.vault.view.styles import CARD_STYLES, PALE, emoji

_HEAD, _ROW, _SUBHEAD, _PACK = 22, 52, 36, 62
_NARROWEST_PACK = 130
_SMALL = TextStyle(12, PLUM.muted, 800)
_NOTE_STYLE = TextStyle(13, PLUM.muted, 700)
_NOTE = N_(
    "Every pull has the same odds, whatever came before. "
    "A pack costs {price} coins and sells for {value} on average. Most fetch less."
)


class OddsPage(VaultPage):
    heading = N_("Odds")
    widest = 480.0

    @property
    def _note(self) -> str:
        bought = sum(self.progress.bought.values())
        apart = ngettext(
            "You also bought {count} emoji with stamps. It is not counted as a pull.",
            "You also bought {count} emojis with stamps. They are not counted as pulls.",
            bought,
        )
        return "\n".join(
            [_(_NOTE, price=PACK_PRICE, value=round(average_pack_value(), 2))] + [apart] * bool(bought)
        )

    def body_height(self, width: float) -> float:
        rows = math.ceil(len(self.progress.recent) / columns_for(width, _NARROWEST_PACK))
        packs = rows * (_PACK + GAP) - GAP if rows else 30
        return _HEAD + len(RARITIES) * (_ROW + 6) + _note_height(self._note, width) + _SUBHEAD + packs

    def draw_body(self, ui: Ui, body: Box) -> None:
        pulls = tuple(self.progress.pulls.get(rarity.id, 0) for rarity in RARITIES)
        _draw(ui, body, pulls, tuple(map(tuple, self.progress.recent)), self.progress.opened, self._note)


@view
def _draw(
    ui: Ui, body: Box, pulls: tuple[int, ...], recent: tuple[tuple[str, ...], ...], opened: int, note: str
) -> None:
    head, body = body.cut_top(_HEAD)
    ui.label(_("Chance per pull"), head.x + 12, head.cy - 2, _SMALL, LEFT)
    you, expected = _columns(head)
    ui.label(_("You"), you, head.cy - 2, _SMALL, RIGHT)
    ui.label(_("Expected"), expected, head.cy - 2, _SMALL, RIGHT, expected - you - 4)
    for rarity, pulled in zip(RARITIES, pulls, strict=True):
        row, body = body.cut_top(_ROW, 6)
        _draw_rarity(ui, row, rarity, pulled, sum(pulls) * chance(rarity))
    place, body = body.cut_top(_note_height(note, body.width))
    ui.paragraph(note, place.inset(4, 0), _NOTE_STYLE, LEFT)
    subhead, body = body.cut_top(_SUBHEAD)
    ui.paragraph(_("Recent packs"), subhead.inset(4, 0), TextStyle(16), LEFT, "heading")
    if not recent:
        ui.paragraph(_("None yet. Your packs will be listed here."), body.inset(4, 0), _NOTE_STYLE, LEFT)
        return
    columns = columns_for(body.width, _NARROWEST_PACK)
    for age, box in enumerate(body.grid(columns, math.ceil(len(recent) / columns), GAP)[: len(recent)]):
        _draw_pack(ui, box, _("Pack {number}", number=max(1, opened - age)), recent[age])


def _draw_rarity(ui: Ui, row: Box, rarity: Rarity, pulled: int, expected: float) -> None:
    look, odds, label = CARD_STYLES[rarity], chance_in_words(chance(rarity)), _(rarity.label)
    (pulled_x, expected_x), style = _columns(row), TextStyle(16)
    room = expected_x - pulled_x - 8
    exact = decimal(expected, ".2f" if expected < 1 else ".1f")
    hoped = exact if expected < 1000 else short_number(round(expected), style, room)
    luck = _("You pulled {pulled}; expected {expected}.", pulled=pulled, expected=hoped)
    ui.describe(f"{label}: {odds}. {luck}", row)
    ui.plate(Plate(look.bottom, look.bottom, 14, look.edge[:7] + "80"), row)
    ui.label(label, row.x + 12, row.cy - 9, TextStyle(15, look.text), LEFT)
    ui.label(odds, row.x + 12, row.cy + 10, TextStyle(12, PALE, 700), LEFT)
    ui.label(short_number(pulled, style, room), pulled_x, row.cy, style, RIGHT, room)
    ui.label(hoped, expected_x, row.cy, TextStyle(16, PLUM.muted, 800), RIGHT, room)


def _columns(row: Box) -> tuple[float, float]:
    """The right edges of the two columns of figures."""
    return row.right - 12 - row.width * 0.23, row.right - 12


def _note_height(note: str, width: float) -> float:
    return round(paragraph_height(note, _NOTE_STYLE, width - 8)) + 10


def _draw_pack(ui: Ui, box: Box, title: str, pack: tuple[str, ...]) -> None:
    items = [BY_ID[name] for name in pack]
    ui.describe(f"{title}: {', '.join(_(item.name) for item in items)}", box)
    best = CARD_STYLES[max(item.rarity for item in items)]
    ui.plate(PLUM.card()._replace(edge=best.edge) if best.glow else PLUM.card(), box)
    ui.label(title, box.cx, box.y + 13, _SMALL, fit=box.width - 12)
    for slot, item in enumerate(items):
        ui.image(emoji(item.id, 32 * ui.scale), box.cx + (slot - 1) * 38, box.y + 40)
