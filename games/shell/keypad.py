"""Spelling a short code with a gamepad."""

import math
from collections.abc import Callable
from string import ascii_lowercase, digits

from games.engine.actions import Binding
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GHOST_BUTTON, MINT_BUTTON, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.shell.modal import Modal
from games.shell.services import Shell

MOST_TYPED = 16
_KEYS = digits + ascii_lowercase
_GAP = 4
_STEP = TOUCH_TARGET + _GAP
_SHOWN = 10  # the last characters, which are all that fit


class Keypad(Modal):
    """`report` is told the code after each change, and whether the player is done."""

    widest = 500.0
    bindings = (Binding("erase", "backspace", pad="x"), Binding("use", "", pad="y"))

    def __init__(self, shell: Shell, typed: str, report: Callable[[str, bool], None]) -> None:
        super().__init__(shell, _("Code"))
        self._typed, self._report = typed, report

    def lead(self, ui: Ui) -> str:
        return f"type:{_KEYS[0]}"

    def figure_width(self) -> float:
        return 150

    def draw_figure(self, ui: Ui, box: Box) -> None:
        ui.plate(self.palette.card(14), box)
        if self._typed:
            shown = "…" * (len(self._typed) > _SHOWN) + self._typed[-_SHOWN:].upper()
            ui.paragraph(shown, box.inset(6, 0), TextStyle(18))

    def body_height(self, width: float) -> float:
        return _grid(width)[1] * _STEP + TOUCH_TARGET + _GAP

    def draw_body(self, ui: Ui, body: Box) -> None:
        _draw_keys(ui, body, bool(self._typed))

    def on_text(self, key: str) -> bool:
        if typing := len(key) == 1 and key in _KEYS:
            self.do_type(key)
        return typing

    def do_type(self, key: str) -> None:
        self._spell((self._typed + key)[:MOST_TYPED])

    def do_erase(self) -> None:
        self._spell(self._typed[:-1])

    def do_use(self) -> None:
        if self._typed:
            self.shell.close()
            self._report(self._typed, True)

    def _spell(self, typed: str) -> None:
        self._typed = typed
        self._report(typed, False)


def _grid(width: float) -> tuple[int, int]:
    columns = min(9, int((width + _GAP) // _STEP))
    return columns, math.ceil(len(_KEYS) / columns)


@view
def _draw_keys(ui: Ui, body: Box, any_typed: bool) -> None:
    answers, keys = body.cut_bottom(TOUCH_TARGET, 2 * _GAP)
    for key, place in zip(_KEYS, keys.grid(*_grid(body.width), _GAP), strict=False):
        button(ui, f"type:{key}", key.upper(), place, GHOST_BUTTON, size=20)
    erase, use = answers.grid(2, gap=2 * _GAP)
    button(ui, "erase", _("Delete"), erase, GHOST_BUTTON, enabled=any_typed)
    button(ui, "use", _("Done"), use, MINT_BUTTON, enabled=any_typed)
