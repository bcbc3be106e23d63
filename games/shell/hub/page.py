"""What the hub's pages share: the player's standing, and a figure in the header."""

import math
from abc import abstractmethod
from typing import NamedTuple

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import RIGHT, Ui
from games.engine.ui.text import text_width
from games.engine.ui.theme import GOLD, TextStyle
from games.shell.modal import Modal
from games.shell.rewards.standing import Standing
from games.shell.services import Shell

GAP = 6
_FIGURE, _ICON = TextStyle(17, GOLD), 20


class Figure(NamedTuple):
    label: str  # in English, which is also its name in the mirror
    icon: str
    value: str


class Page(Modal):
    def __init__(self, shell: Shell, title: str, standing: Standing) -> None:
        super().__init__(shell, _(title))
        self.standing = standing

    @property
    @abstractmethod
    def figure(self) -> Figure: ...

    def figure_width(self) -> float:
        """It gives way to a toast, which has little room as it is."""
        return 0 if self.shell.toasts.current else round(text_width(self.figure.value, _FIGURE)) + _ICON + 8

    def draw_figure(self, ui: Ui, box: Box) -> None:
        label, icon, value = self.figure
        if box.width:
            ui.icon(icon, box.x + _ICON / 2, box.cy - 1, _ICON, GOLD)
            ui.label(value, box.right - 2, box.cy, _FIGURE, RIGHT)
        ui.figure(label, value, box)


class Tiles(NamedTuple):
    """A grid with as many columns as fit."""

    narrowest: float
    height: float

    def height_of(self, count: int, width: float) -> float:
        return math.ceil(count / self._columns(width)) * (self.height + GAP) - GAP

    def places(self, count: int, box: Box) -> list[Box]:
        columns = self._columns(box.width)
        area = box._replace(height=self.height_of(count, box.width))
        return area.grid(columns, math.ceil(count / columns) or 1, GAP)[:count]

    def _columns(self, width: float) -> int:
        return max(1, int((width + GAP) // (self.narrowest + GAP)))
