"""Import: takes a code or a file, shows what it would replace, and asks."""

from games.host.protocol import Node
from games.save import settings
from games.save.fields import Data
from games.save.transfer import Export, RefusedError
from games.settings.code_box import CodeBox
from games.settings.progress import AllProgress
from games.ui.box import Box
from games.ui.buttons import button
from games.ui.card import GameCard, Summary
from games.ui.frame import LEFT, RIGHT, Ui
from games.ui.modal import Modal
from games.ui.text import TextStyle, paragraph_height
from games.ui.theme import CORAL_BUTTON, CYAN_BUTTON, GOLD, SUBDUED_BUTTON, VIOLET_BUTTON, Palette

_REFUSAL_COLOR = "#ffa9b6"
_NOTE = TextStyle(13, weight=700)
_SMALL = TextStyle(12, weight=800)
_HEADING_HEIGHT, _ROW_HEIGHT, _ROW_GAP = 20, 48, 5


class ImportPage(CodeBox):
    _INVITATION = "Use a code or a file made by Export. Nothing changes until you agree."

    def __init__(self, progress: AllProgress, palette: Palette) -> None:
        super().__init__(progress.shell, "Import progress", palette)
        self.words = self._INVITATION
        self._progress = progress
        self._exchange = progress.shell.host.exchange

    def receive(self, offered: bytes) -> None:
        try:
            export = self._progress.read(offered)
        except RefusedError as refusal:
            self.words, self.words_color = str(refusal), _REFUSAL_COLOR
        else:
            self.words, self.words_color = self._INVITATION, None
            self.shell.open(ImportPreview(self._progress, export, self.palette))

    def draw_well(self, ui: Ui, well: Box) -> None:
        if self.words_color:
            ui.announce(self.words)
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


class ImportPreview(Modal):
    def __init__(self, progress: AllProgress, export: Export, palette: Palette) -> None:
        super().__init__(progress.shell, "Replace progress?", palette)
        self._progress, self._sections = progress, export.sections
        present = progress.sections()
        self._rows = [
            (game, game.summarise(present.get(game.name, {})), _summary(game, export.sections.get(game.name)))
            for game in progress.games
        ]
        notes = (
            "Your settings are replaced too." * (settings.SECTION in export.sections),
            "A game that this version lacks is left out." * export.has_unknown,
            "This can’t be undone.",
        )
        self._note = " ".join(filter(None, notes))

    def body_height(self, width: float) -> float:
        rows = _HEADING_HEIGHT + len(self._rows) * (_ROW_HEIGHT + _ROW_GAP)
        return rows + round(paragraph_height(self._note, _NOTE, width - 12)) + 66

    def draw_body(self, ui: Ui, body: Box) -> None:
        heading, body = body.cut_top(_HEADING_HEIGHT)
        _, now, then = _columns(heading)
        ui.label("Now", now.right, heading.y + 8, _SMALL.colored(self.palette.muted), RIGHT)
        ui.label("After", then.right, heading.y + 8, _SMALL.colored(GOLD), RIGHT)
        for game, present, offered in self._rows:
            row, body = body.cut_top(_ROW_HEIGHT, _ROW_GAP)
            self._draw_row(ui, row, game, present, offered)
        answers, note = body.cut_bottom(50, 8)
        ui.paragraph(self._note, note.inset(6, 0), _NOTE.colored(self.palette.muted), LEFT)
        no, yes = answers.grid(2, gap=8)
        button(ui, "Cancel", no, self.shell.close, SUBDUED_BUTTON, sound=None)
        button(ui, "Replace", yes, lambda: self._progress.replace(self._sections), CORAL_BUTTON)

    def _draw_row(self, ui: Ui, row: Box, game: GameCard, present: Summary, offered: Summary | None) -> None:
        muted = self.palette.muted
        name, now, then = _columns(row)
        ui.plate(self.palette.card(), row)
        ui.label(game.title, name.x, row.cy - 8, TextStyle(15), LEFT, name.width)
        ui.label(present.label, name.x, row.cy + 10, _SMALL.colored(muted), LEFT)
        ui.label(_brief(present), now.right, row.cy, TextStyle(15, muted), RIGHT, now.width)
        after = (_brief(offered), TextStyle(15, GOLD)) if offered else ("Kept", TextStyle(15, muted))
        ui.label(after[0], then.right, row.cy, after[1], RIGHT, then.width)
        change = f"becomes {offered.value}" if offered else "is kept"
        ui.describe(f"{game.title}: {present.label} {present.value} {change}", row)


def _summary(game: GameCard, data: Data | None) -> Summary | None:
    return None if data is None else game.summarise(data)


def _brief(summary: Summary) -> str:
    return summary.value if len(summary.value) <= 9 else summary.value[:7] + "…"


def _columns(row: Box) -> tuple[Box, Box, Box]:
    inside = row.inset(12, 0)
    then, rest = inside.cut_right(inside.width * 0.25, 6)
    now, name = rest.cut_right(inside.width * 0.25, 4)
    return name, now, then
