"""Asks before saves are replaced, and shows each game's main figure and every other that would fall."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from games.engine.save import settings
from games.engine.save.fields import Data
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import short_number
from games.engine.ui.text import paragraph_height
from games.engine.ui.theme import GOLD, WARNING, TextStyle
from games.shell.manifest import Game
from games.shell.modal import Modal, draw_answers
from games.shell.settings.progress import AllProgress

_BECOMES, _IS_KEPT = N_("{title}: {label} {now} becomes {after}"), N_("{title}: {label} {now} is kept")
_NOTE = TextStyle(13, weight=700)
_SMALL = TextStyle(12, weight=800)
_FIGURE = TextStyle(15)
_HEADING_HEIGHT, _ROW_HEIGHT, _LOSS_HEIGHT, _ROW_GAP = 20, 48, 22, 5


class _Loss(NamedTuple):
    label: str
    now: int
    after: int


class _Change(NamedTuple):
    title: str
    label: str
    now: str
    after: str | None  # None where the game is kept
    losses: list[_Loss]

    @property
    def height(self) -> float:
        return _ROW_HEIGHT + len(self.losses) * _LOSS_HEIGHT


class Preview(Modal):
    def __init__(
        self,
        progress: AllProgress,
        sections: Mapping[str, Data],
        title: str,
        yes: str,
        agree: Callable[[Mapping[str, Data]], None],
        note: str = "",
    ) -> None:
        super().__init__(progress.shell, title)
        self._yes, self.do_agree = yes, partial(agree, sections)
        present = progress.sections()
        self._changes = [
            _change(game, present.get(game.name, {}), sections.get(game.name)) for game in progress.games
        ]
        notes = (
            _("Your settings are replaced too.") * (settings.SECTION in sections),
            note,
            _("Settings keeps what this replaces, for you to restore.")
            * bool(present.keys() & sections.keys()),
        )
        self._note = " ".join(filter(None, notes))

    def body_height(self, width: float) -> float:
        rows = _HEADING_HEIGHT + sum(change.height + _ROW_GAP for change in self._changes)
        return rows + round(paragraph_height(self._note, _NOTE, width - 12)) + 66

    def draw_body(self, ui: Ui, body: Box) -> None:
        heading, body = body.cut_top(_HEADING_HEIGHT)
        now, after = _columns(heading)[1:]
        ui.label(_("Now"), now.right, heading.y + 8, _SMALL.colored(self.palette.muted), RIGHT)
        ui.label(_("After"), after.right, heading.y + 8, _SMALL.colored(GOLD), RIGHT)
        for change in self._changes:
            card, body = body.cut_top(change.height, _ROW_GAP)
            ui.plate(self.palette.tile(14), card)
            self._draw_headline(ui, card.cut_top(_ROW_HEIGHT)[0], change)
            for index, loss in enumerate(change.losses):
                row = Box(card.x, card.y + _ROW_HEIGHT - 5 + index * _LOSS_HEIGHT, card.width, _LOSS_HEIGHT)
                self._draw_loss(ui, row, change.title, loss)
        answers, note = body.cut_bottom(50, 8)
        if self._note:
            ui.paragraph(self._note, note.inset(6, 0), _NOTE.colored(self.palette.muted), LEFT)
        draw_answers(ui, answers, self._yes)

    def _draw_headline(self, ui: Ui, row: Box, change: _Change) -> None:
        muted = self.palette.muted
        name, now, after = _columns(row)
        ui.label(change.title, name.x, row.cy - 8, _FIGURE, LEFT, name.width)
        ui.label(change.label, name.x, row.cy + 10, _SMALL.colored(muted), LEFT)
        ui.label(_brief(change.now), now.right, row.cy, _FIGURE.colored(muted), RIGHT, now.width)
        style = _FIGURE.colored(GOLD if change.after else muted)
        ui.label(_brief(change.after or _("Kept")), after.right, row.cy, style, RIGHT, after.width)
        ui.describe(_(_BECOMES if change.after else _IS_KEPT, **change._asdict()), row)

    def _draw_loss(self, ui: Ui, row: Box, title: str, loss: _Loss) -> None:
        name, now, after = _columns(row)
        ui.label(loss.label, name.x, row.cy, _SMALL.colored(WARNING), LEFT)
        for amount, box, color in ((loss.now, now, self.palette.muted), (loss.after, after, WARNING)):
            style = TextStyle(13, color)
            ui.label(short_number(amount, style, box.width), box.right, row.cy, style, RIGHT)
        ui.describe(_("{title}: {label} {now} falls to {after}", title=title, **loss._asdict()), row)


class ImportPreview(Preview):
    """Gives way to the next file or code that arrives."""


def _change(game: Game[Any], present: Data, offered: Data | None) -> _Change:
    now = game.summarise(present)
    if offered is None:
        return _Change(_(game.title), now.label, now.value, None, [])
    after = game.summarise(offered)
    return _Change(_(game.title), now.label, now.value, after.value, list(_losses(now.others, after.others)))


def _losses(now: Mapping[str, int], after: Mapping[str, int]) -> Iterator[_Loss]:
    return (_Loss(label, amount, after[label]) for label, amount in now.items() if after[label] < amount)


def _brief(value: str) -> str:
    return value if len(value) <= 9 else value[:7] + "…"


def _columns(row: Box) -> tuple[Box, Box, Box]:
    inside = row.inset(12, 0)
    after, rest = inside.cut_right(inside.width * 0.25, 6)
    now, name = rest.cut_right(inside.width * 0.25, 4)
    return name, now, after
