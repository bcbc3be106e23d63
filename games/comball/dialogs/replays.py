"""`Replays`: the list of the player's own finished games that can be watched."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

from games.comball.rules.replay import Replay
from games.comball.rules.round import TableRound
from games.comball.table_mode import AnyTableMode
from games.comball.view.look import TEAL
from games.engine.text import _
from games.engine.ui.theme import CYAN_BUTTON, GOLD, TextStyle
from games.shell.calendar.dates import Today
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Padded, Plated, Row
from games.shell.dialogs.contents import DialogButton, Heading, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.modes import ModeSave
from games.shell.services import Shell


class _Finished(NamedTuple):
    mode: AnyTableMode
    round: TableRound


class Replays(Dialog):
    """Each mode's kept results, the latest first."""

    widest = 400.0

    def __init__(
        self,
        shell: Shell,
        saves: Sequence[ModeSave[Any, Any]],
        today: Today,
        *,
        on_watch: Callable[[AnyTableMode, TableRound], None],
    ) -> None:
        super().__init__(shell, _("Replays"))
        self._today = today
        self._on_watch = on_watch
        self._games = [
            _Finished(cast(AnyTableMode, save.mode), round)
            for save in saves
            for round in reversed(save.results)
            if Replay.of(round)
        ]

    def body(self, width: float) -> Block:
        if not self._games:
            words = _("Finish a game or a Trick Shot, and you can watch it here.")
            return Text(words, TextStyle(14, TEAL.muted, 700), across=6, height=68)
        return Column([self._row(index, game) for index, game in enumerate(self._games)], gap=8)

    def do_watch(self, index: str) -> None:
        self._on_watch(*self._games[int(index)])

    def _row(self, index: int, game: _Finished) -> Block:
        title = game.mode.title_of(game.round, self._today)
        outcome = game.mode.outcome_of(game.round)
        words = Column([Heading(title, height=32, across=0), Text(outcome, TextStyle(13, GOLD), height=20)])
        name = _("Watch {title}: {outcome}", title=title, outcome=outcome)
        watch = DialogButton(f"watch:{index}", _("Watch"), CYAN_BUTTON, height=46, name=name, sound=None)
        row = Row([words, Cell(Padded(watch, down=4), 80)], gap=6)
        return Plated(row, self.palette.tile(18), across=11, down=7)
