"""What the pages behind the dock's buttons share: the game's keys, and the purse in the header."""

from typing import ClassVar

from games.engine.render.cache import measured
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import short_number
from games.engine.ui.theme import PLUM, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell
from games.vault.controls import PAGE_KEYS
from games.vault.rules.progress import Progress
from games.vault.view.styles import COIN_TEXT

GAP = 8
NOTE_STYLE = TextStyle(13, PLUM.muted, 700)

_PURSE = Plate(PLUM.well, PLUM.well, 22, "#ffd45b59")
_COINS = TextStyle(19, COIN_TEXT)
_WIDEST_COINS = 66


class VaultPage(Dialog):
    heading: ClassVar[str]
    shows_purse: ClassVar[bool] = False
    bindings = PAGE_KEYS

    def __init__(self, shell: Shell, progress: Progress) -> None:
        super().__init__(shell, _(self.heading))
        self.progress = progress

    def figure_width(self) -> float:
        return _purse_width(self.progress.coins) if self.shows_purse else 0

    def draw_figure(self, ui: Ui, box: Box) -> None:
        if self.shows_purse:
            _draw_purse(ui, box, self.progress.coins, ui.counted("coins", self.progress.coins))


@measured(2)
def _purse_width(coins: int) -> float:
    figure = short_number(coins, _COINS, _WIDEST_COINS)
    return min(_WIDEST_COINS, round(text_width(figure, _COINS))) + 52


@view
def _draw_purse(ui: Ui, box: Box, coins: int, counted_so_far: int) -> None:
    ui.plate(_PURSE, box)
    ui.icon("coin", box.x + 22, box.cy, 22)
    figure = short_number(counted_so_far, _COINS, _WIDEST_COINS)
    ui.label(figure, box.x + 38, box.cy, _COINS, LEFT, fit=box.width - 48)
    ui.figure(N_("Coins"), coins, box)
