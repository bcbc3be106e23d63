"""`ModePicker`: the choice between a game's ways to play."""

from collections.abc import Callable

from games.engine.text import _, ngettext, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, icon_button
from games.engine.ui.flow import FILL, column
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.theme import GHOST_BUTTON, GOLD, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.shell.charts import draw_bar
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Grid, Plated, Row
from games.shell.dialogs.contents import Custom, DialogButton, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.modes import ModeRow, Modes
from games.shell.modes.spread import Spread
from games.shell.services import Shell

_GAP = 8
_BUTTON_HEIGHT = 46
_CHART_HEIGHT = 58
_PINNED_WIDTH = 110
_SMALL = TextStyle(12, weight=800)


class ModePicker(Dialog):
    widest = 400.0

    def __init__(self, shell: Shell, modes: Modes, list_again: Callable[[], Modes | None]) -> None:
        """Makes the dialog that lists a game's modes.

        `list_again` is asked when the date or a save changes while the picker is open.
        """
        super().__init__(shell, modes.title)
        self._modes = modes
        self._list_again = list_again
        self._listed_for = (shell.today(), shell.standing())

    def update(self, seconds: float) -> None:
        now = (self.shell.today(), self.shell.standing())
        if now != self._listed_for:
            self._listed_for = now
            self._modes = self._list_again() or self._modes

    def body(self, width: float) -> Block:
        blocks = [self._card(row) for row in self._modes.rows]
        buttons = [
            DialogButton(action, label, height=_BUTTON_HEIGHT, size=15)
            for action, label in self._modes.buttons
        ]
        if buttons:
            blocks.append(Grid(buttons, columns=min(2, len(buttons)), gap=_GAP))
        return Column(blocks, gap=_GAP)

    def figure_width(self) -> float:
        return _PINNED_WIDTH if self._modes.pinned else 0

    def draw_figure(self, ui: Ui, box: Box) -> None:
        if self._modes.pinned:
            _draw_pinned(ui, box, *self._modes.pinned, visible=not self.shell.toasts.current)

    def toast_area(self, ui: Ui) -> Box:
        """The title's place is too narrow beside a pinned button, so a toast takes both."""
        title = super().toast_area(ui)
        return title._replace(width=title.width + self.figure_width())

    def do_choose(self, *key: str) -> None:
        self.shell.close()
        self.shell.perform(":".join(("mode", *key)))

    def _card(self, row: ModeRow) -> Block:
        top: list[Block] = [Custom(_BUTTON_HEIGHT, _draw_title, row.title)]
        if row.share:
            top.append(Cell(Custom(_BUTTON_HEIGHT, _draw_share, row.key, row.share), TOUCH_TARGET))
        top.append(Cell(_play_button(row), 92))
        pitch = Text(row.pitch, TextStyle(13, self.palette.muted, 700), down=1.5)
        record = Text(row.record, TextStyle(13, GOLD), down=1.5)
        content = Column([Row(top, gap=6), Column([pitch, record]), *self._games_played(row)], gap=3)
        return Plated(content, self.palette.tile(18), across=12, down=9)

    def _games_played(self, row: ModeRow) -> list[Block]:
        """The count of a mode's games and the chart of their results, once there are any."""
        if not row.spread.games:
            return []
        blocks: list[Block] = [Custom(18, _draw_count, row.spread, self.palette.muted)]
        if row.spread.has_chart:
            blocks.append(
                Custom(_CHART_HEIGHT, _draw_spread, row.spread, row.style.plate.top, self.palette.muted)
            )
        return [Plated(Column(blocks), self.palette.card(12), across=8, down=4)]


def _play_button(row: ModeRow) -> DialogButton:
    if row.under_way:
        label = _("Continue")
        name = _("Continue {title}", title=row.title)
    else:
        label = _("Play")
        name = _("Play {title}", title=row.title)
    return DialogButton(f"choose:{row.key}", label, row.style, name=name, sound=None)


@view
def _draw_pinned(ui: Ui, box: Box, action: str, label: str, *, visible: bool) -> None:
    """Draws the header's button. It keeps the focus, and is read out, even when it is not `visible`."""
    if visible:
        button(ui, action, label, box, GHOST_BUTTON, size=14)
    else:
        ui.control(action, label, box)


@view
def _draw_title(ui: Ui, box: Box, title: str) -> None:
    ui.label(title, box.x, box.cy, TextStyle(20), LEFT, fit=box.width)
    ui.describe(title, box, "heading")


@view
def _draw_count(ui: Ui, box: Box, spread: Spread, muted: str) -> None:
    played = ngettext("{count} game played", "{count} games played", spread.games)
    taken = ui.label(played, box.x, box.cy, _SMALL, LEFT, fit=box.width)
    ui.describe(played, box)
    if spread.has_chart:
        ui.label(spread.caption, box.right, box.cy, _SMALL.colored(muted), RIGHT, fit=box.width - taken - 6)


@view
def _draw_spread(ui: Ui, box: Box, spread: Spread, color: str, muted: str) -> None:
    """Draws a bar for each band, with its count of games above it and its name beneath."""
    most = max(bar.games for bar in spread.bars)
    for bar, place in zip(spread.bars, box.grid(len(spread.bars), gap=2), strict=True):
        _count, room, name = column(place, 15, FILL, 16)
        top = draw_bar(ui, room.narrowed(26), bar.games / most, color)
        ui.label(bar.label, name.cx, name.cy + 1, _SMALL.colored(muted), fit=name.width)
        if bar.games:
            ui.label(number(bar.games), place.cx, top - 8, _SMALL, fit=place.width)
            spoken = ngettext(
                "{measure} {band}: {count} game",
                "{measure} {band}: {count} games",
                bar.games,
                measure=spread.caption,
                band=bar.label,
            )
            ui.describe(spoken, place)


@view
def _draw_share(ui: Ui, box: Box, key: str, name: str) -> None:
    icon_button(ui, f"share:{key}", name, "share", box)
