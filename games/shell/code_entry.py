"""Entering a shared code by hand, for where a link cannot reach the game, as in itch.io's frame."""

from abc import abstractmethod
from typing import ClassVar

from games.engine.host.protocol import Node
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GHOST_BUTTON, MINT_BUTTON, TextStyle
from games.shell.code_box import CodeBox
from games.shell.dialogs.keypad import MOST_TYPED, Keypad
from games.shell.services import Shell


class CodeEntry(CodeBox):
    # The title, the field's name and the button's label, marked with `N_`.
    heading: ClassVar[str]
    field: ClassVar[str]
    submit: ClassVar[str]
    error: ClassVar[type[Exception]]

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, _(self.heading))
        self._exchange = shell.host.exchange
        self._typed = ""  # with a gamepad, or where the host has no text fields

    @abstractmethod
    def action_for(self, text: str) -> str:
        """What the scene is to do with it. Raises `error`, in words for the player, if it holds no code."""

    def draw_well(self, ui: Ui, well: Box) -> None:
        if ui.hands.device == "pad":
            label = self._typed.upper() or _("Spell it")
            button(ui, "keypad", label, well, GHOST_BUTTON, size=20, icon="keys", sound=None)
        elif self._exchange.has_fields:
            ui.nodes.append(Node("line", "code", _(self.field), well))
        else:
            style = TextStyle(24, tracking=1) if self._typed else TextStyle(16, self.palette.muted, 800)
            ui.paragraph(self._typed or _("Type it here"), well, style)

    def draw_buttons(self, ui: Ui, left: Box, right: Box) -> None:
        if self._exchange.has_fields:
            button(ui, "cancel", _("Cancel"), left, GHOST_BUTTON, sound=None)
        else:
            button(ui, "paste", _("Paste code"), left, GHOST_BUTTON)
        button(ui, "submit", _(self.submit), right, MINT_BUTTON)

    def on_text(self, name: str) -> bool:
        if name == "enter":
            self.do_submit()
        elif name == "paste":
            self.do_paste()
        elif name == "backspace":
            self._typed = self._typed[:-1]
        elif len(name) == 1 and name.isascii() and name.isalnum():
            self._typed = (self._typed + name)[:MOST_TYPED]
        else:
            return False
        return True

    def on_received(self, offered: bytes) -> bool:
        try:
            action = self.action_for(offered.decode("utf-8", "replace"))
        except self.error as error:
            self.refusal = str(error)
        else:
            self.shell.close(down_to=0)
            self.shell.perform(action)
        return True

    def lead(self, ui: Ui) -> str:
        return "keypad" if ui.hands.device == "pad" else "submit"

    def do_keypad(self) -> None:
        self.shell.open(Keypad(self.shell, self._typed, on_change=self._keep, on_done=self.do_submit))

    def do_paste(self) -> None:
        self._exchange.ask_for_text()

    def do_submit(self) -> None:
        if self._exchange.has_fields and self.shell.hands.device != "pad":
            self._exchange.ask_for_text()
        else:
            self.on_received(self._typed.encode())

    def _keep(self, typed: str) -> None:
        self._typed = typed
