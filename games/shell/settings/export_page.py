"""`ExportPage`: the player's progress as a code to copy or a file to keep."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.engine.actions import Binding
from games.engine.host.protocol import Node
from games.engine.render.allowance import Steps, Stepwise
from games.engine.save import settings
from games.engine.save.fields import Data
from games.engine.save.transfer import Unreadable, as_code, as_file, unreadable_that_fit
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import CYAN_BUTTON, VIOLET_BUTTON, TextStyle
from games.shell.dialogs.block import Block
from games.shell.dialogs.code_box import CodeBox
from games.shell.dialogs.contents import DialogButton
from games.shell.settings.progress import AllProgress

_CODE = TextStyle(14, "#e6e0ff", 700)
_LINES = 3
_ONLY_SETTINGS = N_("Nothing has been played here yet, so this code or file holds only your settings.")
_WITH_UNREADABLE = N_("Keep this code or file. It also holds the saves that this version cannot read.")
_WITHOUT_UNREADABLE = N_("Keep this code or file. A save that cannot be read is too large to be in it.")
_AFTER_DOWNLOAD = N_("Some browsers drop a download without a word. If no file came, copy the code.")


class _Export(NamedTuple):
    sections: dict[str, Data]
    unreadable: Unreadable
    code: str


class ExportPage(CodeBox):
    words = N_("Keep this code or file. Import it to get your progress back, here or on another device.")
    bindings = (Binding("copy", "copy"),)

    def __init__(self, progress: AllProgress) -> None:
        super().__init__(progress.shell, _("Export progress"))
        self._exchange = progress.shell.host.exchange
        self._export = Stepwise(self._gather(progress))

    def _gather(self, progress: AllProgress) -> Steps[_Export]:
        """Reads and packs every save, and picks the words to match. Years of play take several frames."""
        saved = progress.sections()
        sections = saved or {settings.SECTION: progress.shell.settings.to_data()}
        yield
        unreadable = progress.unreadable()
        fitting = unreadable_that_fit(sections, unreadable)
        if fitting != unreadable:
            self.words = _WITHOUT_UNREADABLE
        elif unreadable:
            self.words = _WITH_UNREADABLE
        elif not saved:
            self.words = _ONLY_SETTINGS
        yield
        return _Export(sections, fitting, as_code(sections, fitting))

    def body(self, width: float) -> Block:
        self._export.result()  # which settles the words
        return super().body(width)

    def draw_well(self, ui: Ui, well: Box) -> None:
        code = self._export.result().code
        if self._exchange.has_fields:
            ui.nodes.append(Node("field", "export", _("Export code"), well, code))
            return
        for index, line in enumerate(_first_lines(code, well.width - 28)):
            ui.label(line, well.x + 14, well.cy + (index - (_LINES - 1) / 2) * 20, _CODE, LEFT)

    def buttons(self) -> Sequence[DialogButton]:
        return [
            DialogButton("save_file", _("Save file"), VIOLET_BUTTON),
            DialogButton("copy", _("Copy code"), CYAN_BUTTON),
        ]

    def do_copy(self) -> None:
        self._exchange.copy(self._export.result().code)

    def do_save_file(self) -> None:
        name = f"pocket-arcade-{self.shell.today()}.json"
        export = self._export.result()
        self.shell.repeats.once(self._exchange.save_file, name, as_file(export.sections, export.unreadable))
        # Only a web page has fields, and a page cannot learn whether its download was kept.
        if self._exchange.has_fields:
            self.words = _AFTER_DOWNLOAD


@lru_cache(2)
def _first_lines(code: str, width: float) -> list[str]:
    """Returns as much of the code as the well can show, cut into lines of this width."""
    lines = [""]
    for letter in code:
        if text_width(lines[-1] + letter, _CODE) > width:
            if len(lines) == _LINES:
                return [*lines[:-1], lines[-1][:-2] + "…"]
            lines.append("")
        lines[-1] += letter
    return lines
