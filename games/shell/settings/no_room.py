"""The question that comes when an Import, a Reset or a Restore cannot keep a copy of what it replaces."""

from typing import Protocol

from games.engine.save.copies import NoRoomError
from games.engine.text import _, join_sentences
from games.engine.ui.theme import GOLD_BUTTON, TextStyle
from games.shell.dialogs.block import Block
from games.shell.dialogs.confirm import Answers
from games.shell.dialogs.containers import Column
from games.shell.dialogs.contents import DialogButton, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.settings.export_page import ExportPage
from games.shell.settings.progress import AllProgress


class Replacement(Protocol):
    """One of the methods of `AllProgress` that replace saves, with its other arguments given."""

    def __call__(self, *, needs_copy: bool) -> None: ...


def replace_or_ask(progress: AllProgress, replacement: Replacement) -> None:
    """Makes the replacement if a copy can be kept, and otherwise asks whether to go without."""
    try:
        replacement(needs_copy=True)
    except NoRoomError as error:
        progress.shell.open(NoRoomDialog(progress, str(error), replacement))


class NoRoomDialog(Dialog):
    widest = 360.0

    def __init__(self, progress: AllProgress, reason: str, replacement: Replacement) -> None:
        super().__init__(progress.shell, _("Go on without a copy?"))
        self._progress = progress
        self._words = join_sentences(reason, _("To keep what you have now, export it first."))
        self._replacement = replacement

    def body(self, width: float) -> Block:
        words = Text(self._words, TextStyle(15, self.palette.muted, 700), across=6, down=2)
        export = DialogButton("export", _("Export"), GOLD_BUTTON, height=50)
        return Column([words, export, Answers(_("Go on"), self.opening_tap)], gap=10)

    def do_export(self) -> None:
        self.shell.open(ExportPage(self._progress))

    def do_agree(self) -> None:
        self._replacement(needs_copy=False)
