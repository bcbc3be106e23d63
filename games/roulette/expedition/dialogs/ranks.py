"""The ranks: each one's twist and records, and a way to start at it."""

from collections.abc import Callable
from typing import Any

from games.engine.text import _, brief
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.theme import GOLD, GOLD_BUTTON, NAVY, SUBDUED_BUTTON, ButtonStyle, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.course import RANKS, ROUTES, rank_name
from games.roulette.expedition.rules.records import ExpeditionRecords, RankRecord
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Plated, Row
from games.shell.dialogs.contents import Custom, Space, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.mode_scene import ModeScene
from games.shell.services import Shell

_RULE = TextStyle(13, NAVY.muted, 700)
_RECORD = TextStyle(13, GOLD, 800)
_BUTTON_WIDTH = 68
_BUTTON_HEIGHT = 46


def open_page(scene: ModeScene[Any, Any, Any]) -> None:
    def start_at(rank: int) -> None:
        scene.start_round(EXPEDITION, EXPEDITION.own_round(rank, scene.random))

    scene.shell.open(RanksDialog(scene.shell, scene.state.modes.of(EXPEDITION).records, start_at))


class RanksDialog(Dialog):
    def __init__(self, shell: Shell, records: ExpeditionRecords, on_start: Callable[[int], None]) -> None:
        super().__init__(shell, _("Ranks"))
        self._records = records
        self._on_start = on_start

    def body(self, width: float) -> Block:
        intro = _("A win opens the next rank, which adds its twist to those before it.")
        cards = Column([self._card(rank) for rank in range(len(RANKS))], gap=6)
        return Column([Text(intro, _RULE, across=6, rounded=False), Space(10), cards])

    def do_start_at(self, rank: str) -> None:
        if int(rank) <= self._records.top_rank:
            self._on_start(int(rank))

    def _card(self, rank: int) -> Block:
        record = self._records.ranks[rank]
        words: list[Block] = [
            Custom(26, _draw_name, rank, is_won=record.wins > 0),
            Text(_(RANKS[rank].rule), _RULE, down=1),
        ]
        if record.ended or record.score:
            words.append(Text(_in_words(record), _RECORD, down=1))
        if rank <= self._records.top_rank:
            style = GOLD_BUTTON if rank == self._records.top_rank else SUBDUED_BUTTON
            action = Custom(0, _draw_start_button, rank, style)
            plate = NAVY.tile()
        else:
            action = Custom(0, _draw_lock, rank)
            plate = NAVY.card(16)
        return Plated(Row([Column(words), Cell(action, _BUTTON_WIDTH)], gap=8), plate, across=12, down=8)


def _in_words(record: RankRecord) -> str:
    if record.wins:
        reach = _("Won {wins} of {ended}", wins=brief(record.wins), ended=brief(record.ended))
        if record.routes > len(ROUTES):
            reach += " · " + _("Furthest route {number}", number=record.routes + 1)
    else:
        reach = _("Cleared {routes} of {all} routes", routes=record.routes, all=len(ROUTES))
    bests = _("Best score {score} · Best squad {squad}", score=brief(record.score), squad=brief(record.squad))
    return f"{reach}\n{bests}"


@view
def _draw_name(ui: Ui, box: Box, rank: int, *, is_won: bool) -> None:
    width = ui.label(rank_name(rank), box.x, box.cy, TextStyle(18), LEFT)
    ui.describe(rank_name(rank), box, "heading")
    if is_won:
        ui.icon("medal", box.x + width + 14, box.cy, 18, GOLD)


@view
def _draw_start_button(ui: Ui, box: Box, rank: int, style: ButtonStyle) -> None:
    place = Box.around(box.cx, box.cy, _BUTTON_WIDTH, _BUTTON_HEIGHT)
    button(ui, f"start_at:{rank}", _("Start"), place, style, name=_("Start at {rank}", rank=rank_name(rank)))


@view
def _draw_lock(ui: Ui, box: Box, rank: int) -> None:
    ui.icon("lock", box.cx, box.cy, 22, "#7f90bb")
    ui.describe(_("Win at {rank} to open it.", rank=rank_name(rank - 1)), box)
