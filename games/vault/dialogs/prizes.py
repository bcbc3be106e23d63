"""The list from which stamps buy a Secret, or a foil."""

from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.theme import GOLD_BUTTON, PLUM, TextStyle
from games.engine.ui.view import view
from games.shell.modal import Modal
from games.shell.services import Shell
from games.vault.rules.catalog import FOIL_STAMPS, TOTAL_WEIGHT, Item
from games.vault.rules.prizes import Kind, Prize
from games.vault.view.messages import chance_in_words
from games.vault.view.styles import CARD_STYLES, SPENT_BUTTON, emoji

_ROW, _GAP, _NOTE = 62, 6, 28
_BUY_SECRET = N_("Buy {item} for {price} stamps")
BUY_FOIL = N_("Buy a foil {item} for {price} stamps")


class PrizesPage(Modal):
    widest = 420.0

    def __init__(self, shell: Shell, prize: Prize, stamps: int) -> None:
        super().__init__(shell, _("Choose a Secret") if prize.kind is Kind.SECRET else _("Choose a foil"))
        self._prize, self._stamps = prize, stamps

    def body_height(self, width: float) -> float:
        return _NOTE + len(self._prize.choices) * (_ROW + _GAP) - _GAP

    def draw_body(self, ui: Ui, body: Box) -> None:
        _draw(ui, body, self._prize, self._stamps)


@view
def _draw(ui: Ui, body: Box, prize: Prize, stamps: int) -> None:
    note, rows = body.cut_top(_NOTE - _GAP, _GAP)
    held = _("You have {count} stamps.", count=stamps)
    ui.paragraph(held, note.inset(6, 0), TextStyle(14, PLUM.muted, 700), LEFT)
    for item, box in zip(prize.choices, rows.grid(1, len(prize.choices), _GAP), strict=True):
        secret = prize.kind is Kind.SECRET
        price = prize.stamps if secret else FOIL_STAMPS[item.rarity]
        action, name = ("claim", _BUY_SECRET) if secret else ("buy_foil", BUY_FOIL)
        button(
            ui,
            f"{action}:{item.id}",
            number(price),
            _draw_item(
                ui, box, item, chance_in_words(item.weight / TOTAL_WEIGHT) if secret else _(item.rarity.label)
            ),
            GOLD_BUTTON,
            icon="stamp",
            name=_(name, item=_(item.name), price=price),
            enabled=stamps >= price,
            disabled_style=SPENT_BUTTON,
            sound=None,
        )


def _draw_item(ui: Ui, box: Box, item: Item, note: str) -> Box:
    """Returns the place for its button."""
    ui.plate(PLUM.tile(), box)
    picture, words, buy = row(box.inset(9), 44, FILL, 76, gap=10)
    ui.gradual_image(picture.cx, picture.cy, emoji, item.id, 44 * ui.scale)
    ui.label(_(item.name), words.x, words.cy - 9, TextStyle(16), LEFT, words.width)
    ui.label(
        note, words.x, words.cy + 11, TextStyle(12.5, CARD_STYLES[item.rarity].text, 800), LEFT, words.width
    )
    ui.describe(f"{_(item.name)}, {note}", words)
    return buy
