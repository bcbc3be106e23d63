"""Spelling a code with a gamepad."""

from collections.abc import Callable
from string import ascii_lowercase, digits

from games.engine.actions import Binding
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import MINT_BUTTON, TOUCH_TARGET, TextStyle
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid
from games.shell.dialogs.contents import Buttons, DialogButton
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell

MOST_TYPED = 300  # room for a code that holds a whole table
_KEYS = digits + ascii_lowercase
_GAP = 4
_MOST_COLUMNS = 9
_MOST_SHOWN = 10  # only the last characters fit in the header


def tail_of(typed: str, most: int) -> str:
    """The code, or only its `most` last characters if it is longer."""
    return "…" + typed[-most:] if len(typed) > most else typed


class Keypad(Dialog):
    """A grid of digits and letters. `on_change` gets the code after each key; `on_done` follows Done."""

    widest = 500.0
    bindings = (Binding("erase", "backspace", pad="x"), Binding("use", "", pad="y"))

    def __init__(
        self, shell: Shell, typed: str, *, on_change: Callable[[str], None], on_done: Callable[[], None]
    ) -> None:
        super().__init__(shell, _("Code"))
        self._typed = typed
        self._on_change = on_change
        self._on_done = on_done

    def lead(self, ui: Ui) -> str:
        return f"type:{_KEYS[0]}"

    def figure_width(self) -> float:
        return 150

    def draw_figure(self, ui: Ui, box: Box) -> None:
        ui.plate(self.palette.card(14), box)
        shown = tail_of(self._typed, _MOST_SHOWN).upper()
        if shown:
            ui.paragraph(shown, box.inset(6, 0), TextStyle(18))

    def body(self, width: float) -> Block:
        keys = [DialogButton(f"type:{key}", key.upper(), size=20) for key in _KEYS]
        columns = min(_MOST_COLUMNS, int((width + _GAP) // (TOUCH_TARGET + _GAP)))
        erase = DialogButton("erase", _("Delete"), enabled=bool(self._typed))
        use = DialogButton("use", _("Done"), MINT_BUTTON, enabled=bool(self._typed))
        return Column(
            [Grid(keys, columns=columns, gap=_GAP), Buttons([erase, use], height=TOUCH_TARGET)], gap=2 * _GAP
        )

    def on_text(self, key: str) -> bool:
        if len(key) != 1 or key not in _KEYS:
            return False
        self.do_type(key)
        return True

    def do_type(self, key: str) -> None:
        self._spell((self._typed + key)[:MOST_TYPED])

    def do_erase(self) -> None:
        self._spell(self._typed[:-1])

    def do_use(self) -> None:
        if self._typed:
            self.shell.close()
            self._on_done()

    def _spell(self, typed: str) -> None:
        self._typed = typed
        self._on_change(typed)
