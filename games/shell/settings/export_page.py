"""Export: the player's progress as a code to copy or a file to keep."""

from datetime import date
from functools import lru_cache

from games.engine.actions import Binding
from games.engine.host.protocol import Node
from games.engine.save import settings
from games.engine.save.transfer import as_code, as_file
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.text import text_width
from games.engine.ui.theme import CYAN_BUTTON, VIOLET_BUTTON, TextStyle
from games.shell.code_box import CodeBox
from games.shell.settings.progress import AllProgress

_CODE = TextStyle(14, "#e6e0ff", 700)
_LINES = 3


class ExportPage(CodeBox):
    words = N_("Keep this code or file. Import it to get your progress back, here or on another device.")
    bindings = (Binding("copy", "copy"),)

    def __init__(self, progress: AllProgress) -> None:
        super().__init__(progress.shell, _("Export progress"))
        self._exchange = progress.shell.host.exchange
        self._sections = progress.sections()
        if not self._sections:
            self.words = N_(
                "Nothing has been played here yet, so this code or file holds only your settings."
            )
            self._sections = {settings.SECTION: progress.shell.settings.to_data()}
        self._code = as_code(self._sections)

    def draw_well(self, ui: Ui, well: Box) -> None:
        if self._exchange.has_fields:
            ui.nodes.append(Node("field", "export", _("Export code"), well, self._code))
            return
        for index, line in enumerate(_first_lines(self._code, well.width - 28)):
            ui.label(line, well.x + 14, well.cy + (index - (_LINES - 1) / 2) * 20, _CODE, LEFT)

    def draw_buttons(self, ui: Ui, left: Box, right: Box) -> None:
        button(ui, "save_file", _("Save file"), left, VIOLET_BUTTON)
        button(ui, "copy", _("Copy code"), right, CYAN_BUTTON)

    def do_copy(self) -> None:
        self._exchange.copy(self._code)

    def do_save_file(self) -> None:
        self._exchange.save_file(f"pocket-arcade-{date.today()}.json", as_file(self._sections))


@lru_cache(2)
def _first_lines(code: str, width: float) -> list[str]:
    lines = [""]
    for letter in code:
        if text_width(lines[-1] + letter, _CODE) > width:
            if len(lines) == _LINES:
                return [*lines[:-1], lines[-1][:-2] + "…"]
            lines.append("")
        lines[-1] += letter
    return lines
