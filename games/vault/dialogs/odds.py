"""The Odds page: the catalogue's chances beside the player's own luck, and recent packs."""

from games.engine.text import N_, _, as_sentence, decimal, join_sentences, ngettext
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import short_number
from games.engine.ui.theme import PLUM, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid
from games.shell.dialogs.contents import Custom, Heading, Text
from games.vault.dialogs.page import GAP, NOTE_STYLE, VaultPage
from games.vault.rules.catalog import BY_ID, PACK_PRICE, RARITIES, Item, Rarity, average_pack_value, chance
from games.vault.view.messages import chance_in_words
from games.vault.view.styles import CARD_STYLES, PALE, emoji

_SMALL = TextStyle(12, PLUM.muted, 800)
_FIGURE = TextStyle(16)


class OddsPage(VaultPage):
    heading = N_("Odds")
    widest = 480.0

    def body(self, width: float) -> Block:
        note = Text(self._note(), NOTE_STYLE, across=4, down=5)
        return Column(
            [
                Custom(22, _draw_column_titles),
                Column([*map(self._rarity_row, RARITIES), note], gap=6),
                Heading(_("Recent packs"), TextStyle(16), across=4),
                self._recent_packs(),
            ]
        )

    def _rarity_row(self, rarity: Rarity) -> Block:
        pulls = self.progress.pulls
        expected = sum(pulls.values()) * chance(rarity)
        return Custom(52, _draw_rarity, rarity, pulls.get(rarity.id, 0), expected)

    def _note(self) -> str:
        odds = _(
            "Every pull has the same odds, whatever came before. "
            "A pack costs {price} coins and sells for {value} on average. Most fetch less.",
            price=PACK_PRICE,
            value=round(average_pack_value(), 2),
        )
        bought = sum(self.progress.bought.values())
        if not bought:
            return odds
        apart = ngettext(
            "You also bought {count} emoji with stamps. It is not counted as a pull.",
            "You also bought {count} emojis with stamps. They are not counted as pulls.",
            bought,
        )
        return f"{odds}\n{apart}"

    def _recent_packs(self) -> Block:
        if not self.progress.recent:
            return Text(_("None yet. Your packs will be listed here."), NOTE_STYLE, across=4, height=30)
        packs = []
        for age, item_ids in enumerate(self.progress.recent):
            items = tuple(BY_ID[item_id] for item_id in item_ids)
            packs.append(Custom(62, _draw_pack, max(1, self.progress.opened - age), items))
        return Grid(packs, columns=2, narrowest=130, gap=GAP)


def _column_edges(row: Box) -> tuple[float, float]:
    """The right edges of the columns "You" and "Expected"."""
    return row.right - 12 - row.width * 0.23, row.right - 12


@view
def _draw_column_titles(ui: Ui, box: Box) -> None:
    pulled_x, expected_x = _column_edges(box)
    y = box.cy - 2
    ui.label(_("Chance per pull"), box.x + 12, y, _SMALL, LEFT)
    ui.label(_("You"), pulled_x, y, _SMALL, RIGHT)
    ui.label(_("Expected"), expected_x, y, _SMALL, RIGHT, fit=expected_x - pulled_x - 4)


@view
def _draw_rarity(ui: Ui, row: Box, rarity: Rarity, pulled: int, expected: float) -> None:
    style = CARD_STYLES[rarity]
    label = _(rarity.label)
    odds = chance_in_words(chance(rarity))
    pulled_x, expected_x = _column_edges(row)
    room = expected_x - pulled_x - 8
    expected_figure = _expected_figure(expected, room)
    luck = _("You pulled {pulled}; expected {expected}.", pulled=pulled, expected=expected_figure)
    ui.describe(join_sentences(as_sentence(f"{label}: {odds}"), luck), row)
    ui.plate(Plate(style.bottom, style.bottom, 14, f"{style.edge}80"), row)
    ui.label(label, row.x + 12, row.cy - 9, TextStyle(15, style.text), LEFT)
    ui.label(odds, row.x + 12, row.cy + 10, TextStyle(12, PALE, 700), LEFT)
    ui.label(short_number(pulled, _FIGURE, room), pulled_x, row.cy, _FIGURE, RIGHT, fit=room)
    ui.label(expected_figure, expected_x, row.cy, TextStyle(16, PLUM.muted, 800), RIGHT, fit=room)


def _expected_figure(expected: float, room: float) -> str:
    """The expected number of pulls, with fewer decimals the larger it is."""
    if expected < 1:
        return decimal(expected, ".2f")
    if expected < 1000:
        return decimal(expected, ".1f")
    return short_number(round(expected), _FIGURE, room)


@view
def _draw_pack(ui: Ui, box: Box, pack_number: int, items: tuple[Item, ...]) -> None:
    """Draws a past pack's three emoji, edged in its best rarity's colour unless all are Common."""
    title = _("Pack {number}", number=pack_number)
    names = ", ".join(_(item.name) for item in items)
    ui.describe(f"{title}: {names}", box)
    best = CARD_STYLES[max(item.rarity for item in items)]
    ui.plate(PLUM.card()._replace(edge=best.edge) if best.glow else PLUM.card(), box)
    ui.label(title, box.cx, box.y + 13, _SMALL, fit=box.width - 12)
    for slot, item in enumerate(items):
        ui.image(emoji(item.id, 32 * ui.scale), box.cx + (slot - 1) * 38, box.y + 40)
