"""`CodeBox`: a dialog for a code going in or out, with some words, a well for the code and two buttons."""

from abc import abstractmethod
from collections.abc import Sequence

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import WARNING, TextStyle
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Plated
from games.shell.dialogs.contents import Buttons, Custom, DialogButton, Text
from games.shell.dialogs.dialog import Dialog

_WELL_HEIGHT = 84
_GAP = 10


class CodeBox(Dialog):
    """A code box is kept too short to scroll, as scrolling would leave the page's real text field behind."""

    words = ""  # marked with `N_`
    refusal = ""  # shown in place of the words

    @abstractmethod
    def draw_well(self, ui: Ui, well: Box) -> None:
        """Draws the code, or adds the text field that takes one."""

    @abstractmethod
    def buttons(self) -> Sequence[DialogButton]:
        """The buttons below the well."""

    def body(self, width: float) -> Block:
        if self.refusal:
            words = Text(self.refusal, TextStyle(14, WARNING, 700), across=6, announced=True)
        else:
            words = Text(_(self.words), TextStyle(14, self.palette.muted, 700), across=6)
        well = Plated(Custom(_WELL_HEIGHT, self.draw_well), self.palette.card(16))
        return Column([words, well, Buttons(self.buttons())], gap=_GAP)
