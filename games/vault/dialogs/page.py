"""What the Vault's modals share: the game, its shortcuts, and the purse in the header."""

from abc import abstractmethod
from collections.abc import Callable
from typing import ClassVar

from games.engine.ui.box import Box
from games.engine.ui.counter import Counter
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.plates import Plate
from games.engine.ui.stats import short_number
from games.engine.ui.text import TextStyle, text_width
from games.engine.ui.theme import PLUM
from games.engine.ui.view import Replay
from games.shell.modal import Modal
from games.shell.services import Shell
from games.vault.rules.catalog import ITEMS
from games.vault.rules.game import Vault
from games.vault.view.looks import COIN_TEXT

GAP = 8

_PURSE = Plate(PLUM.well, PLUM.well, 22, "#ffd45b59")
_COINS = TextStyle(19, COIN_TEXT)


class Page(Modal):
    heading: ClassVar[str]
    shows_purse: ClassVar[bool] = False
    pictures_a_frame: ClassVar[int] = 2

    def __init__(self, shell: Shell, vault: Vault, shortcut: Callable[[str], bool], replay: Replay) -> None:
        """The scene lends its `replay`: a page's own would hold it, and its tiles, in a reference cycle."""
        super().__init__(shell, self.heading, PLUM)
        self.vault = vault
        self.progress = vault.progress
        self._shortcut = shortcut
        self._counter = Counter()
        self._replay = replay
        # Baking every tile at once would stall the opening, so they arrive in order, a few on each frame.
        self.pictures_arrived = -self.pictures_a_frame

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.pictures_arrived = min(len(ITEMS), self.pictures_arrived + self.pictures_a_frame)

    @abstractmethod
    def draw_contents(self, ui: Ui, body: Box) -> None:
        """Called only when the list has come to rest or the game has changed."""

    def draw_body(self, ui: Ui, body: Box) -> None:
        state = (self, body.height, self.scroll.window, self.pictures_arrived, self.vault.moves)
        self._replay.draw_list(ui, self.scroll, state, lambda: self.draw_contents(ui, body))

    def on_key(self, name: str) -> bool:
        return self._shortcut(name)

    def header_state(self) -> object:
        return self.progress.coins

    def draw_header(self, ui: Ui, header: Box) -> None:
        if self.shows_purse:
            coins, room = self.progress.coins, min(130, header.width - 126)
            width = min(room, round(text_width(short_number(coins, _COINS, room), _COINS)))
            purse, header = header.cut_right(width + 54, 4)
            ui.plate(_PURSE, purse)
            ui.icon("coin", purse.x + 22, purse.cy, 22)
            shown = short_number(self._counter.show(ui, coins), _COINS, room)
            ui.label(shown, purse.x + 39, purse.cy, _COINS, LEFT, width + 4)
            ui.figure("Coins", coins, purse)
        super().draw_header(ui, header)


def columns_for(width: float, narrowest: float) -> int:
    return max(2, int((width + GAP) // (narrowest + GAP)))
