"""The choice of table."""

from collections.abc import Callable
from functools import partial

from games.comball.deal import DAILY_BALLS
from games.comball.look import TEAL, YELLOW
from games.comball.player import Player
from games.comball.progress import Mode
from games.ui.box import Box
from games.ui.buttons import button
from games.ui.frame import LEFT, Action, Ui
from games.ui.modal import Modal
from games.ui.shell import Shell
from games.ui.text import TextStyle
from games.ui.theme import GHOST_BUTTON, GOLD_BUTTON, MINT_BUTTON

_TEXT = TextStyle(14, TEAL.muted, 700)
_ROW, _GAP = 104, 8


class TablesPage(Modal):
    widest = 400.0

    def __init__(self, shell: Shell, player: Player, switch: Callable[[Mode], None], share: Action) -> None:
        super().__init__(shell, "Tables", TEAL)
        self._player, self._switch, self._share = player, switch, share
        progress, streak = player.progress, player.streak
        record = f"Today’s best {player.best_today:,} · Streak {streak} {'day' if streak == 1 else 'days'}"
        self._rows = [
            (Mode.DAILY, "Daily table", f"The same {DAILY_BALLS} balls for everyone today.", record),
            (Mode.ENDLESS, "Endless table", "Play until the table overflows.", f"Best {progress.best:,}"),
        ]
        if shared := progress.games.get(Mode.SHARED):
            self._rows.append(
                (Mode.SHARED, "Shared table", "The deal from a link.", f"Score {shared.score:,}")
            )

    def body_height(self, width: float) -> float:
        return len(self._rows) * (_ROW + _GAP) + 46

    def draw_body(self, ui: Ui, body: Box) -> None:
        for mode, title, pitch, record in self._rows:
            row, body = body.cut_top(_ROW, _GAP)
            ui.plate(TEAL.card(18), row)
            top, words = row.inset(12, 9).cut_top(46, 1)
            play, top = top.cut_right(100, 4)
            ui.paragraph(title, top, TextStyle(20), LEFT, "heading")
            first, second = words.grid(1, 2)
            ui.paragraph(pitch, first, _TEXT._replace(size=13), LEFT)
            ui.paragraph(record, second, TextStyle(13, YELLOW), LEFT)
            state = self._player.progress.games.get(mode)
            verb = "Continue" if state and state.under_way else "Play"
            style = GOLD_BUTTON if mode is Mode.DAILY else MINT_BUTTON
            button(ui, verb, play, partial(self._choose, mode), style, name=f"{verb} {title}", sound=None)
        button(ui, "Share this table", body, self._share, GHOST_BUTTON, icon="share")

    def _choose(self, mode: Mode) -> None:
        self.shell.close()
        self._switch(mode)
