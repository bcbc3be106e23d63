"""Entering a deal's code by hand, for where a link cannot reach the game, as in itch.io's frame."""

from collections.abc import Callable

from games.comball.rules.deal import Deal
from games.comball.rules.share import CodeError, read_code
from games.comball.view.look import TEAL
from games.engine.host.protocol import Node
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.text import TextStyle
from games.engine.ui.theme import GHOST_BUTTON, MINT_BUTTON
from games.shell.code_box import CodeBox
from games.shell.services import Shell

_MOST_TYPED = 16


class CodePage(CodeBox):
    words = "Type the code that a friend shared, or paste their whole message, to play the same balls."
    takes_text = True

    def __init__(self, shell: Shell, open_deal: Callable[[Deal], None]) -> None:
        super().__init__(shell, "Enter a code", TEAL)
        self._open_deal, self._exchange = open_deal, shell.host.exchange
        self._typed = ""  # where the host has no text fields

    def draw_well(self, ui: Ui, well: Box) -> None:
        if self._exchange.has_fields:
            ui.nodes.append(Node("line", "code", "Table code", well))
        else:
            style = TextStyle(24, tracking=1) if self._typed else TextStyle(16, TEAL.muted, 800)
            ui.paragraph(self._typed or "Type it here", well, style)

    def draw_buttons(self, ui: Ui, left: Box, right: Box) -> None:
        if self._exchange.has_fields:
            button(ui, "Cancel", left, self.shell.close, GHOST_BUTTON, sound=None)
        else:
            button(ui, "Paste code", left, self._exchange.ask_for_text, GHOST_BUTTON)
        button(ui, "Open table", right, self._submit, MINT_BUTTON)

    def on_key(self, name: str) -> bool:
        if name == "enter":
            self._submit()
        elif name == "paste":
            self._exchange.ask_for_text()
        elif name == "backspace":
            self._typed = self._typed[:-1]
        elif len(name) == 1 and name.isascii() and name.isalnum():
            self._typed = (self._typed + name)[:_MOST_TYPED]
        else:
            return False
        return True

    def on_received(self, offered: bytes) -> bool:
        try:
            deal = read_code(offered.decode("utf-8", "replace"))
        except CodeError as error:
            self.refusal = str(error)
        else:
            self.shell.close_all()
            self._open_deal(deal)
        return True

    def _submit(self) -> None:
        if self._exchange.has_fields:
            self._exchange.ask_for_text()
        else:
            self.on_received(self._typed.encode())
