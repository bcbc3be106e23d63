"""Entering a deal's code by hand, for where a link cannot reach the game, as in itch.io's frame."""

from games.comball.rules.share import CodeError, read_code
from games.comball.view.look import TEAL
from games.engine.host.protocol import Node
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GHOST_BUTTON, MINT_BUTTON, TextStyle
from games.shell.code_box import CodeBox
from games.shell.services import Shell

_MOST_TYPED = 16


class CodePage(CodeBox):
    words = N_("Type the code that a friend shared, or paste their whole message, to play the same balls.")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _("Enter a code"))
        self._exchange = shell.host.exchange
        self._typed = ""  # where the host has no text fields

    def draw_well(self, ui: Ui, well: Box) -> None:
        if self._exchange.has_fields:
            ui.nodes.append(Node("line", "code", _("Table code"), well))
        else:
            style = TextStyle(24, tracking=1) if self._typed else TextStyle(16, TEAL.muted, 800)
            ui.paragraph(self._typed or _("Type it here"), well, style)

    def draw_buttons(self, ui: Ui, left: Box, right: Box) -> None:
        if self._exchange.has_fields:
            button(ui, "cancel", _("Cancel"), left, GHOST_BUTTON, sound=None)
        else:
            button(ui, "paste", _("Paste code"), left, GHOST_BUTTON)
        button(ui, "submit", _("Open table"), right, MINT_BUTTON)

    def on_text(self, name: str) -> bool:
        if name == "enter":
            self.do_submit()
        elif name == "paste":
            self.do_paste()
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
            self.shell.close(down_to=0)
            self.shell.perform(f"open_deal:{deal.code}")
        return True

    def do_paste(self) -> None:
        self._exchange.ask_for_text()

    def do_submit(self) -> None:
        if self._exchange.has_fields:
            self._exchange.ask_for_text()
        else:
            self.on_received(self._typed.encode())
