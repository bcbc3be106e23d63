"""What the Vault's modals share: the game's keys, and the purse in the header."""

from typing import ClassVar

from games.engine.render.cache import measured
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.stats import short_number
from games.engine.ui.text import text_width
from games.engine.ui.theme import PLUM, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.modal import Modal
from games.shell.services import Shell
from games.vault.controls import PAGE_KEYS
from games.vault.rules.events import Trade
from games.vault.rules.progress import Progress
from games.vault.view.styles import COIN_TEXT

GAP = 8

_PURSE = Plate(PLUM.well, PLUM.well, 22, "#ffd45b59")
_COINS = TextStyle(19, COIN_TEXT)
_MOST_ROOM = 66


class VaultPage(Modal):
    heading: ClassVar[str]
    shows_purse: ClassVar[bool] = False
    bindings = PAGE_KEYS

    def __init__(self, shell: Shell, progress: Progress) -> None:
        super().__init__(shell, _(self.heading))
        self.progress = progress

    def on_event(self, event: Trade) -> None:
        """A move has been made while the page is open."""

    def figure_width(self) -> float:
        return _purse_width(self.progress.coins) if self.shows_purse else 0

    def draw_figure(self, ui: Ui, box: Box) -> None:
        if self.shows_purse:
            _draw_purse(ui, box, self.progress.coins, ui.counted("coins", self.progress.coins))


@measured(2)
def _purse_width(coins: int) -> float:
    return min(_MOST_ROOM, round(text_width(short_number(coins, _COINS, _MOST_ROOM), _COINS))) + 52


@view
def _draw_purse(ui: Ui, box: Box, coins: int, shown: int) -> None:
    ui.plate(_PURSE, box)
    ui.icon("coin", box.x + 22, box.cy, 22)
    ui.label(short_number(shown, _COINS, _MOST_ROOM), box.x + 38, box.cy, _COINS, LEFT, box.width - 48)
    ui.figure(N_("Coins"), coins, box)


def columns_for(width: float, narrowest: float) -> int:
    return max(2, int((width + GAP) // (narrowest + GAP)))
