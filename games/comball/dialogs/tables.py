"""The choice of table."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from games.comball.rules.deal import DAILY_BALLS
from games.comball.rules.player import Player
from games.comball.rules.progress import Mode
from games.comball.rules.state import GameState
from games.comball.view import dates
from games.comball.view.look import TEAL, YELLOW
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, icon_button
from games.engine.ui.frame import LEFT, Action, Ui
from games.engine.ui.text import TextStyle, paragraph_height
from games.engine.ui.theme import GHOST_BUTTON, GOLD_BUTTON, MINT_BUTTON, TOUCH_TARGET
from games.shell.modal import Modal
from games.shell.services import Shell

_PITCH, _RECORD = TextStyle(13, TEAL.muted, 700), TextStyle(13, YELLOW)
_GAP, _MARGIN, _TOP, _BUTTON = 8, 12, 46, 46


class _Row(NamedTuple):
    mode: Mode
    title: str
    pitch: str
    record: str

    def heights(self, width: float) -> list[int]:
        lines = ((self.pitch, _PITCH), (self.record, _RECORD))
        return [round(paragraph_height(text, style, width - 2 * _MARGIN)) + 3 for text, style in lines]

    def height(self, width: float) -> float:
        return _TOP + 21 + sum(self.heights(width))


class TablesPage(Modal):
    widest = 400.0

    def __init__(
        self,
        shell: Shell,
        player: Player,
        switch: Callable[[Mode], None],
        share: Callable[[GameState], None],
        enter_code: Action,
    ) -> None:
        super().__init__(shell, "Tables", TEAL)
        self._player, self._switch, self._share, self._enter_code = player, switch, share, enter_code
        self._rows = list(_rows(player))

    def body_height(self, width: float) -> float:
        return sum(row.height(width) + _GAP for row in self._rows) + _BUTTON

    def draw_body(self, ui: Ui, body: Box) -> None:
        for row in self._rows:
            box, body = body.cut_top(row.height(body.width), _GAP)
            self._draw_row(ui, box, row)
        share, code = body.grid(2, gap=_GAP)
        share_table = partial(self._share, self._player.game.state)
        button(ui, "Share this table", share, share_table, GHOST_BUTTON, size=15)
        button(ui, "Enter a code", code, self._enter_code, GHOST_BUTTON, size=15, sound=None)

    def _draw_row(self, ui: Ui, box: Box, row: _Row) -> None:
        ui.plate(TEAL.card(18), box)
        top, words = box.inset(_MARGIN, 9).cut_top(_TOP, 3)
        play, top = top.cut_right(92, 6)
        result = self._player.last_result(row.mode)
        share, title = top.cut_right(TOUCH_TARGET if result else 0, 4)
        ui.label(row.title, title.x, title.cy, TextStyle(20), LEFT, title.width)
        ui.describe(row.title, title, "heading")
        pitch, record = words.cut_top(row.heights(box.width)[0])
        ui.paragraph(row.pitch, pitch, _PITCH, LEFT)
        ui.paragraph(row.record, record, _RECORD, LEFT)
        if result:
            name = f"Share last result of {row.title}: {result.score:,}"
            icon_button(ui, name, "share", share, partial(self._share, result))
        state = self._player.progress.games.get(row.mode)
        verb = "Continue" if state and state.under_way else "Play"
        style = GOLD_BUTTON if row.mode is Mode.DAILY else MINT_BUTTON
        button(ui, verb, play, partial(self._choose, row.mode), style, name=f"{verb} {row.title}", sound=None)

    def _choose(self, mode: Mode) -> None:
        self.shell.close()
        self._switch(mode)


def _rows(player: Player) -> Iterator[_Row]:
    games, streak = player.progress.games, player.streak
    pitch = dates.standing(player, Mode.DAILY) or f"The same {DAILY_BALLS} balls for everyone today."
    record = f"Today’s best {player.best_today:,} · Streak {streak:,} {'day' if streak == 1 else 'days'}"
    yield _Row(Mode.DAILY, "Daily table", pitch, record)
    if (other := games.get(Mode.OTHER_DAY)) and other.deal.day:
        title = f"{dates.short(other.deal.day, player.today)} table"
        yield _Row(Mode.OTHER_DAY, title, dates.standing(player, Mode.OTHER_DAY), f"Score {other.score:,}")
    yield _Row(
        Mode.ENDLESS, "Endless table", "Play until the table overflows.", f"Best {player.progress.best:,}"
    )
    if shared := games.get(Mode.SHARED):
        pitch = dates.standing(player, Mode.SHARED) or "The deal from a link or a code."
        yield _Row(Mode.SHARED, "Shared table", pitch, f"Score {shared.score:,} · Code {shared.deal.code}")
