"""Entering a shared code by hand, for where a link cannot reach the game, as in itch.io's frame."""

from collections.abc import Callable

from games.engine.host.protocol import Node
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GHOST_BUTTON, MINT_BUTTON, TextStyle
from games.shell.dialogs.code_box import CodeBox
from games.shell.dialogs.contents import DialogButton
from games.shell.dialogs.keypad import MOST_TYPED, Keypad, tail_of
from games.shell.services import Shell

_MOST_SHOWN = 16


class CodeEntry(CodeBox):
    """Takes a typed or pasted code, and gives it to `on_code`.

    If `on_code` raises `ValueError`, its message is shown. If not, the dialogs that were open close.
    The `title`, the `words`, the `field`'s name and the `submit` button's label are marked with `N_`.
    """

    def __init__(
        self,
        shell: Shell,
        *,
        title: str,
        words: str,
        field: str,
        submit: str,
        on_code: Callable[[str], object],
    ) -> None:
        super().__init__(shell, _(title))
        self.words = words
        self._field = field
        self._submit = submit
        self._on_code = on_code
        self._exchange = shell.host.exchange
        self._typed = ""  # with a gamepad, or where the host has no text fields

    def draw_well(self, ui: Ui, well: Box) -> None:
        if ui.hands.device == "pad":
            label = tail_of(self._typed, _MOST_SHOWN).upper() or _("Spell it")
            button(ui, "keypad", label, well, GHOST_BUTTON, size=20, icon="keys", sound=None)
        elif self._exchange.has_fields:
            ui.nodes.append(Node("line", "code", _(self._field), well))
        elif self._typed:
            ui.paragraph(tail_of(self._typed, _MOST_SHOWN), well, TextStyle(24, tracking=1))
        else:
            ui.paragraph(_("Type it here"), well, TextStyle(16, self.palette.muted, 800))

    def buttons(self) -> list[DialogButton]:
        submit = DialogButton("submit", _(self._submit), MINT_BUTTON)
        if self._exchange.has_fields:
            return [DialogButton("cancel", _("Cancel"), sound=None), submit]
        return [DialogButton("paste", _("Paste code")), submit]

    def on_text(self, key: str) -> bool:
        if key == "enter":
            self.do_submit()
        elif key == "paste":
            self.do_paste()
        elif key == "backspace":
            self._typed = self._typed[:-1]
        elif len(key) == 1 and key.isascii() and key.isalnum():
            self._typed = (self._typed + key)[:MOST_TYPED]
        else:
            return False
        return True

    def on_received(self, offered: bytes) -> bool:
        # `on_code` may open a dialog of its own, which has to stay.
        open_before = list(self.shell.modals)
        try:
            self._on_code(offered.decode("utf-8", "replace"))
        except ValueError as error:
            self.refusal = str(error)
        else:
            self.shell.audio.play("close")
            self.shell.dismiss(open_before)
        return True

    def lead(self, ui: Ui) -> str:
        return "keypad" if ui.hands.device == "pad" else "submit"

    def do_keypad(self) -> None:
        self.shell.open(
            Keypad(self.shell, self._typed, on_change=self._keep_typed, on_done=self._submit_typed)
        )

    def do_paste(self) -> None:
        self._exchange.ask_for_text()

    def do_submit(self) -> None:
        if self._exchange.has_fields and self.shell.hands.device != "pad":
            self._exchange.ask_for_text()
        else:
            self._submit_typed()

    def _keep_typed(self, typed: str) -> None:
        self._typed = typed

    def _submit_typed(self) -> None:
        self.on_received(self._typed.encode())
