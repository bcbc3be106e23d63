"""The row of Settings that leads to Export, Import and Reset."""

from games.settings.export_page import ExportPage
from games.settings.import_page import ImportPage
from games.settings.progress import AllProgress
from games.settings.rows import button_card_height, draw_button_card
from games.ui.box import Box
from games.ui.buttons import button
from games.ui.frame import Ui
from games.ui.modal import Confirm
from games.ui.theme import GHOST_BUTTON, GOLD, GOLD_BUTTON, Palette

_SAVED = "Saved on this device after every move. Export a copy to keep it safe or take it with you."
_AT_RISK = "It can’t be saved here, and will be gone when you leave. Export it to keep it."
_RESET = "This erases your records, your collection and your settings on this device. It can’t be undone."


class ProgressRow:
    def __init__(self, progress: AllProgress) -> None:
        self._progress = progress
        self.at_risk = progress.shell.saves.at_risk
        self._words = _AT_RISK if self.at_risk else _SAVED

    def height(self, width: float) -> float:
        return button_card_height(self._words, width)

    def draw(self, ui: Ui, box: Box, palette: Palette) -> None:
        progress, shell, card = self._progress, self._progress.shell, palette.card(16)
        ui.plate(card._replace(edge=GOLD) if self.at_risk else card, box)
        places = draw_button_card(
            ui, box, "Your progress", self._words, GOLD if self.at_risk else palette.muted
        )

        def ask_to_reset() -> None:
            shell.open(Confirm(shell, "Reset everything?", _RESET, "Erase", progress.erase, palette))

        export_style = GOLD_BUTTON if self.at_risk else GHOST_BUTTON
        actions = (
            ("Export", lambda: shell.open(ExportPage(progress, palette)), export_style),
            ("Import", lambda: shell.open(ImportPage(progress, palette)), GHOST_BUTTON),
            ("Reset", ask_to_reset, GHOST_BUTTON._replace(text="#ffa9b6")),
        )
        for place, (label, action, style) in zip(places, actions, strict=True):
            button(ui, label, place, action, style, size=15, sound=None)
