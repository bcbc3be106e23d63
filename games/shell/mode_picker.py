"""The choice between a game's ways to play."""

from collections.abc import Callable

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, icon_button
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.text import paragraph_height
from games.engine.ui.theme import GHOST_BUTTON, GOLD, TOUCH_TARGET, TextStyle
from games.shell.modal import Modal
from games.shell.modes import ModeRow, Modes
from games.shell.services import Shell

_PITCH, _RECORD = TextStyle(13, weight=700), TextStyle(13, GOLD)
_GAP, _MARGIN, _TOP, _BUTTON = 8, 12, 46, 46


def _heights(row: ModeRow, width: float) -> list[int]:
    lines = ((row.pitch, _PITCH), (row.record, _RECORD))
    return [round(paragraph_height(text, style, width - 2 * _MARGIN)) + 3 for text, style in lines]


def _height(row: ModeRow, width: float) -> float:
    return _TOP + 21 + sum(_heights(row, width))


class ModePicker(Modal):
    widest = 400.0

    def __init__(self, shell: Shell, list_modes: Callable[[], Modes | None]) -> None:
        modes = list_modes()
        assert modes
        super().__init__(shell, modes.title)
        self._modes, self._button_rows = modes, (len(modes.buttons) + 1) // 2

    def body_height(self, width: float) -> float:
        rows = sum(_height(row, width) + _GAP for row in self._modes.rows)
        return rows + self._button_rows * (_BUTTON + _GAP) - _GAP

    def draw_body(self, ui: Ui, body: Box) -> None:
        for row in self._modes.rows:
            box, body = body.cut_top(_height(row, body.width), _GAP)
            self._draw_row(ui, box, row)
        places = body.grid(min(2, len(self._modes.buttons)) or 1, self._button_rows or 1, _GAP)
        for (action, label), place in zip(self._modes.buttons, places, strict=False):
            button(ui, action, label, place, GHOST_BUTTON, size=15)

    def do_choose(self, *key: str) -> None:
        self.shell.close()
        self.shell.perform(":".join(("mode", *key)))

    def _draw_row(self, ui: Ui, box: Box, row: ModeRow) -> None:
        ui.plate(self.palette.tile(18), box)
        top, words = box.inset(_MARGIN, 9).cut_top(_TOP, 3)
        play, top = top.cut_right(92, 6)
        share, title = top.cut_right(TOUCH_TARGET if row.share else 0, 4)
        ui.label(row.title, title.x, title.cy, TextStyle(20), LEFT, title.width)
        ui.describe(row.title, title, "heading")
        pitch, record = words.cut_top(_heights(row, box.width)[0])
        ui.paragraph(row.pitch, pitch, _PITCH.colored(self.palette.muted), LEFT)
        ui.paragraph(row.record, record, _RECORD, LEFT)
        if row.share:
            icon_button(ui, f"share:{row.key}", row.share, "share", share)
        label, name = _("Play"), _("Play {title}", title=row.title)
        if row.under_way:
            label, name = _("Continue"), _("Continue {title}", title=row.title)
        button(ui, f"choose:{row.key}", label, play, row.style, name=name, sound=None)
