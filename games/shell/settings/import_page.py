"""Import: takes a code or a file, and has the player look it over."""

from functools import partial

from games.engine.host.protocol import Node
from games.engine.save.transfer import RefusedError
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.text import TextStyle
from games.engine.ui.theme import CYAN_BUTTON, VIOLET_BUTTON, Palette
from games.shell.code_box import CodeBox
from games.shell.settings.preview import ImportPreview
from games.shell.settings.progress import AllProgress


class ImportPage(CodeBox):
    words = "Use a code or a file made by Export. Nothing changes until you agree."

    def __init__(self, progress: AllProgress, palette: Palette) -> None:
        super().__init__(progress.shell, "Import progress", palette)
        self._progress = progress
        self._exchange = progress.shell.host.exchange

    def on_received(self, offered: bytes) -> bool:
        try:
            sections, has_unknown = self._progress.read(offered)
        except RefusedError as refusal:
            self.refusal = str(refusal)
        else:
            self.refusal, note = "", "A game that this version lacks is left out." * has_unknown
            agree = partial(self._progress.replace, sections)
            self.shell.open(ImportPreview(self._progress, sections, agree, self.palette, note))
        return True

    def draw_well(self, ui: Ui, well: Box) -> None:
        if self._exchange.has_fields:
            ui.nodes.append(Node("field", "import", "Paste your code here", well))
        else:
            hint = "Copy the code and press Paste code, or drop the file on this window."
            ui.paragraph(hint, well.inset(16), TextStyle(14, "#e6e0ff", 800))

    def draw_buttons(self, ui: Ui, left: Box, right: Box) -> None:
        button(ui, "Choose file", left, self._exchange.ask_for_file, VIOLET_BUTTON)
        label = "Import code" if self._exchange.has_fields else "Paste code"
        button(ui, label, right, self._exchange.ask_for_text, CYAN_BUTTON)

    def on_key(self, name: str) -> bool:
        if name == "paste":
            self._exchange.ask_for_text()
        return name == "paste"
