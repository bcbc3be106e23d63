"""The ranks: each one's twist and records, and a way to start at it."""

from games.engine.text import _, brief
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import column
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.text import paragraph_height
from games.engine.ui.theme import GOLD, GOLD_BUTTON, NAVY, SUBDUED_BUTTON, TextStyle
from games.roulette.rules.expedition.course import RANKS, ROUTES
from games.roulette.rules.expedition.journal import Journal
from games.shell.modal import Modal
from games.shell.services import Shell

_RULE, _RECORD = TextStyle(13, NAVY.muted, 700), TextStyle(13, GOLD, 800)
_GAP, _SIDE, _TITLE, _BUTTON = 6, 12, 26, 68


class Ranks(Modal):
    def __init__(self, shell: Shell, journal: Journal) -> None:
        super().__init__(shell, _("Ranks"))
        self._journal = journal
        self._intro = _("A win opens the next rank, which adds its twist to those before it.")

    def body_height(self, width: float) -> float:
        rows = (sum(self._heights(rank, width)) + 16 + _GAP for rank in range(len(RANKS)))
        return paragraph_height(self._intro, _RULE, width - _SIDE) + 4 + sum(rows)

    def draw_body(self, ui: Ui, body: Box) -> None:
        intro, body = body.cut_top(paragraph_height(self._intro, _RULE, body.width - _SIDE), 4 + _GAP)
        ui.paragraph(self._intro, intro.inset(_SIDE / 2, 0), _RULE, LEFT)
        for rank in range(len(RANKS)):
            box, body = body.cut_top(sum(self._heights(rank, body.width)) + 16, _GAP)
            self._draw_rank(ui, box, rank)

    def _draw_rank(self, ui: Ui, box: Box, rank: int) -> None:
        name, top = _(RANKS[rank].name), self._journal.top_rank
        ui.plate(NAVY.tile() if rank <= top else NAVY.card(16), box)
        action, words = box.inset(_SIDE, 8).cut_right(_BUTTON, 8)
        title, rule, record = column(words, *self._heights(rank, box.width))
        width = ui.label(name, title.x, title.cy, TextStyle(18), LEFT)
        ui.describe(name, title, "heading")
        if self._journal.ranks[rank].wins:
            ui.icon("medal", title.x + width + 14, title.cy, 18, GOLD)
        ui.paragraph(_(RANKS[rank].rule), rule, _RULE, LEFT)
        if record.height:
            ui.paragraph(self._record(rank), record, _RECORD, LEFT)
        if rank <= top:
            place, style = (
                Box.around(action.cx, action.cy, _BUTTON, 46),
                GOLD_BUTTON if rank == top else SUBDUED_BUTTON,
            )
            button(ui, f"start_at:{rank}", _("Start"), place, style, name=_("Start at {rank}", rank=name))
        else:
            ui.icon("lock", action.cx, action.cy, 22, "#7f90bb")
            ui.describe(_("Win at {rank} to open it.", rank=_(RANKS[rank - 1].name)), action)

    def _heights(self, rank: int, width: float) -> tuple[float, float, float]:
        room, record = width - 2 * _SIDE - _BUTTON - 8, self._record(rank)
        rule = round(paragraph_height(_(RANKS[rank].rule), _RULE, room)) + 2
        return _TITLE, rule, round(paragraph_height(record, _RECORD, room)) + 2 if record else 0

    def _record(self, rank: int) -> str:
        record = self._journal.ranks[rank]
        if not (record.ended or record.score):
            return ""
        far = _("Cleared {routes} of {all} routes", routes=record.routes, all=len(ROUTES))
        won = _("Won {wins} of {ended}", wins=brief(record.wins), ended=brief(record.ended))
        bests = _(
            "Best score {score} · Best squad {squad}", score=brief(record.score), squad=brief(record.squad)
        )
        return f"{won if record.wins else far}\n{bests}"
