"""`ImportPage`: takes a code or a file, and has the player look it over."""

from collections.abc import Sequence

from games.engine.actions import Binding
from games.engine.host.protocol import Node
from games.engine.save.transfer import RefusedError
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import CYAN_BUTTON, VIOLET_BUTTON, TextStyle
from games.shell.dialogs.code_box import CodeBox
from games.shell.dialogs.contents import DialogButton
from games.shell.settings.preview import ImportPreview
from games.shell.settings.progress import AllProgress


class ImportPage(CodeBox):
    words = N_("Use a code or a file made by Export. Nothing changes until you agree.")
    bindings = (Binding("take_code", "paste"),)

    def __init__(self, progress: AllProgress) -> None:
        super().__init__(progress.shell, _("Import progress"))
        self._progress = progress
        self._exchange = progress.shell.host.exchange

    def on_received(self, offered: bytes) -> bool:
        try:
            export = self._progress.read(offered)
        except RefusedError as refusal:
            self.refusal = str(refusal)
        else:
            self.refusal = ""
            self.shell.open(ImportPreview(self._progress, export))
        return True

    def draw_well(self, ui: Ui, well: Box) -> None:
        if self._exchange.has_fields:
            ui.nodes.append(Node("field", "import", _("Paste your code here"), well))
        else:
            hint = _("Copy the code and press Paste code, or drop the file on this window.")
            ui.paragraph(hint, well.inset(16), TextStyle(14, "#e6e0ff", 800))

    def buttons(self) -> Sequence[DialogButton]:
        label = _("Import code") if self._exchange.has_fields else _("Paste code")
        return [
            DialogButton("take_file", _("Choose file"), VIOLET_BUTTON),
            DialogButton("take_code", label, CYAN_BUTTON),
        ]

    def do_take_file(self) -> None:
        self.shell.repeats.once(self._exchange.ask_for_file)

    def do_take_code(self) -> None:
        self._exchange.ask_for_text()
