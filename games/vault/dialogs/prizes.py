"""The list from which stamps buy a Secret, or a foil."""

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.theme import PLUM, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Plated, Row
from games.shell.dialogs.contents import Custom, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell
from games.vault.dialogs.purchase import buy_foil_button, buy_secret_button
from games.vault.rules.catalog import TOTAL_WEIGHT, Item
from games.vault.rules.prizes import Prize, PrizeKind
from games.vault.view.messages import chance_in_words
from games.vault.view.styles import CARD_STYLES, emoji

_EMOJI_SIZE = 44


class PrizesPage(Dialog):
    widest = 420.0

    def __init__(self, shell: Shell, prize: Prize, stamps: int) -> None:
        super().__init__(
            shell, _("Choose a Secret") if prize.kind is PrizeKind.SECRET else _("Choose a foil")
        )
        self._prize = prize
        self._stamps = stamps

    def body(self, width: float) -> Block:
        held = _("You have {count} stamps.", count=self._stamps)
        note = Text(held, TextStyle(14, PLUM.muted, 700), across=6, height=22)
        return Column([note, *map(self._choice, self._prize.choices)], gap=6)

    def _choice(self, item: Item) -> Block:
        if self._prize.kind is PrizeKind.SECRET:
            note = chance_in_words(item.weight / TOTAL_WEIGHT)
            buy = buy_secret_button(item, self._stamps, self.opening_tap)
        else:
            note = _(item.rarity.label)
            buy = buy_foil_button(item, self._stamps, self.opening_tap)
        picture = Cell(Custom(_EMOJI_SIZE, _draw_emoji, item), _EMOJI_SIZE)
        words = Custom(TOUCH_TARGET, _draw_name, item, note)
        return Plated(Row([picture, words, Cell(buy, 76)], gap=10), PLUM.tile(), across=9, down=9)


@view
def _draw_emoji(ui: Ui, box: Box, item: Item) -> None:
    ui.gradual_image(box.cx, box.cy, emoji, item.id, _EMOJI_SIZE * ui.scale)


@view
def _draw_name(ui: Ui, box: Box, item: Item, note: str) -> None:
    ui.label(_(item.name), box.x, box.cy - 9, TextStyle(16), LEFT, fit=box.width)
    ui.label(
        note, box.x, box.cy + 11, TextStyle(12.5, CARD_STYLES[item.rarity].text, 800), LEFT, fit=box.width
    )
    ui.describe(f"{_(item.name)}, {note}", box)
