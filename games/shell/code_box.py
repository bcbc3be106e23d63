"""A modal for a code going in or out: some words, a box for the code and two buttons."""

from abc import abstractmethod

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.text import paragraph_height
from games.engine.ui.theme import WARNING, TextStyle
from games.shell.modal import Modal

_WORDS = TextStyle(14, weight=700)
_WELL_HEIGHT = 84
_BUTTON_HEIGHT = 50
_GAP = 10


class CodeBox(Modal):
    """Short enough never to scroll, which would leave the page's real text field behind."""

    words = ""  # marked with `N_`
    refusal = ""  # takes their place

    @abstractmethod
    def draw_well(self, ui: Ui, well: Box) -> None: ...

    @abstractmethod
    def draw_buttons(self, ui: Ui, left: Box, right: Box) -> None: ...

    def body_height(self, width: float) -> float:
        words = round(paragraph_height(self.refusal or _(self.words), _WORDS, width - 12))
        return words + _WELL_HEIGHT + _BUTTON_HEIGHT + 2 * _GAP

    def draw_body(self, ui: Ui, body: Box) -> None:
        buttons, body = body.cut_bottom(_BUTTON_HEIGHT, _GAP)
        well, words = body.cut_bottom(_WELL_HEIGHT, _GAP)
        style = _WORDS.colored(WARNING if self.refusal else self.palette.muted)
        ui.paragraph(self.refusal or _(self.words), words.inset(6, 0), style, LEFT)
        if self.refusal:
            ui.announce(self.refusal)
        ui.plate(self.palette.card(16), well)
        self.draw_well(ui, well)
        self.draw_buttons(ui, *buttons.grid(2, gap=8))
