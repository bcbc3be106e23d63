"""What the Vault's modals share: the game's keys, and the purse in the header."""

from typing import ClassVar

from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.stats import short_number
from games.engine.ui.text import text_width
from games.engine.ui.theme import PLUM, Plate, TextStyle
from games.shell.modal import Modal
from games.shell.services import Shell
from games.vault.rules.progress import Progress
from games.vault.view.looks import COIN_TEXT

GAP = 8

_PURSE = Plate(PLUM.well, PLUM.well, 22, "#ffd45b59")
_COINS = TextStyle(19, COIN_TEXT)


class Page(Modal):
    heading: ClassVar[str]
    shows_purse: ClassVar[bool] = False

    def __init__(self, shell: Shell, progress: Progress) -> None:
        super().__init__(shell, _(self.heading))
        self.progress = progress
        self.bindings = tuple(binding for binding in shell.hands.bindings if binding.action != "unbox")

    def draw_header(self, ui: Ui, header: Box) -> Box:
        if self.shows_purse:
            coins, room = self.progress.coins, min(130, header.width - 126)
            width = min(room, round(text_width(short_number(coins, _COINS, room), _COINS)))
            purse, header = header.cut_right(width + 54, 4)
            ui.plate(_PURSE, purse)
            ui.icon("coin", purse.x + 22, purse.cy, 22)
            shown = short_number(ui.counted("coins", coins), _COINS, room)
            ui.label(shown, purse.x + 39, purse.cy, _COINS, LEFT, width + 4)
            ui.figure(N_("Coins"), coins, purse)
        return header


def columns_for(width: float, narrowest: float) -> int:
    return max(2, int((width + GAP) // (narrowest + GAP)))
