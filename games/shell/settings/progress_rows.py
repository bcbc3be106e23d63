"""The rows of Settings that lead to Export, Import and Reset, and back from the last two."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Action, Ui
from games.engine.ui.theme import GHOST_BUTTON, GOLD, GOLD_BUTTON, WARNING, ButtonStyle, Palette
from games.shell.modal import Confirm
from games.shell.settings.export_page import ExportPage
from games.shell.settings.import_page import ImportPage
from games.shell.settings.preview import RestorePreview
from games.shell.settings.progress import AllProgress
from games.shell.settings.rows import button_card_height, draw_button_card

_SAVED = "Saved on this device after every move. Export a copy to keep it safe or take it with you."
_HOME_SCREEN = " Export before you add the arcade to your Home Screen, where it starts empty."
_AT_RISK = "It can’t be saved here, and will be gone when you leave. Export it to keep it."
_RESET = (
    "This erases your records, your collection and your settings on this device. "
    "Settings keeps a copy to restore, until the next Reset or Import."
)
_KEPT = "What you had before your last Reset, Import or Restore. The next one replaces this copy."
_DISCARD = "The copy of your earlier progress is erased. It can’t be undone."
_DANGER_BUTTON = GHOST_BUTTON._replace(text=WARNING)


class ProgressRow(NamedTuple):
    title: str
    words: str
    buttons: Sequence[tuple[str, Action, ButtonStyle]]
    urgent: bool = False

    def height(self, width: float) -> float:
        return button_card_height(self.words, width)

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        card, color = palette.card(16), GOLD if self.urgent else palette.muted
        ui.plate(card._replace(edge=GOLD) if self.urgent else card, box)
        places = draw_button_card(ui, box, self.title, self.words, color, len(self.buttons))
        for place, (label, action, style) in zip(places, self.buttons, strict=True):
            button(ui, label, place, action, style, size=15, sound=None)


def present_progress(progress: AllProgress, palette: Palette) -> ProgressRow:
    shell, at_risk = progress.shell, progress.shell.saves.at_risk

    def ask_to_reset() -> None:
        shell.open(Confirm(shell, "Reset everything?", _RESET, "Erase", progress.erase, palette))

    buttons = (
        (
            "Export",
            lambda: shell.open(ExportPage(progress, palette)),
            GOLD_BUTTON if at_risk else GHOST_BUTTON,
        ),
        ("Import", lambda: shell.open(ImportPage(progress, palette)), GHOST_BUTTON),
        ("Reset", ask_to_reset, _DANGER_BUTTON),
    )
    words = _AT_RISK if at_risk else _SAVED + _HOME_SCREEN * shell.host.is_ios
    return ProgressRow("Your progress", words, buttons, at_risk)


def earlier_progress(progress: AllProgress, palette: Palette, on_discard: Action) -> ProgressRow | None:
    shell, kept = progress.shell, progress.replaced()

    def ask_to_restore() -> None:
        shell.open(RestorePreview(progress, kept, partial(progress.restore, kept), palette))

    def discard() -> None:
        progress.discard()
        on_discard()
        shell.toast("The copy was discarded.")

    def ask_to_discard() -> None:
        shell.open(Confirm(shell, "Discard the copy?", _DISCARD, "Discard", discard, palette))

    buttons = (("Restore", ask_to_restore, GHOST_BUTTON), ("Discard", ask_to_discard, _DANGER_BUTTON))
    return ProgressRow("Earlier progress", _KEPT, buttons) if kept else None
