"""What the hub's pages share: the player's standing, and a figure in the header."""

from abc import abstractmethod
from typing import NamedTuple

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import RIGHT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import GOLD, TextStyle
from games.shell.dialogs.dialog import Dialog
from games.shell.rewards.standing import Standing
from games.shell.services import Shell

GAP = 6
_FIGURE = TextStyle(17, GOLD)
_ICON = 20


class Figure(NamedTuple):
    label: str  # in English, which is also its name in the mirror
    icon: str
    value: str


class HubPage(Dialog):
    def __init__(self, shell: Shell, title: str) -> None:
        """`title` is marked with `N_`."""
        super().__init__(shell, _(title))

    @property
    def standing(self) -> Standing:
        """The player's standing as it is now, with any play in another tab."""
        return self.shell.standing()

    @property
    @abstractmethod
    def figure(self) -> Figure: ...

    def figure_width(self) -> float:
        """The figure's width, or 0 while a toast needs all the header's room."""
        if self.shell.toasts.current:
            return 0
        return round(text_width(self.figure.value, _FIGURE)) + _ICON + 8

    def draw_figure(self, ui: Ui, box: Box) -> None:
        figure = self.figure
        if box.width:
            ui.icon(figure.icon, box.x + _ICON / 2, box.cy - 1, _ICON, GOLD)
            ui.label(figure.value, box.right - 2, box.cy, _FIGURE, RIGHT)
        ui.figure(figure.label, figure.value, box)
