"""Asks before saves are replaced, and shows each game's main figure and every other that would fall."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from games.engine.save import settings
from games.engine.save.fields import Data
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import LEFT, RIGHT, Action, Ui
from games.engine.ui.stats import short_number
from games.engine.ui.text import TextStyle, paragraph_height
from games.engine.ui.theme import CORAL_BUTTON, GOLD, SUBDUED_BUTTON, WARNING, Palette
from games.shell.manifest import GameCard
from games.shell.modal import Modal
from games.shell.settings.progress import AllProgress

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
    title_text, verb = "Replace progress?", "Replace"

    def __init__(
        self,
        progress: AllProgress,
        sections: Mapping[str, Data],
        agree: Action,
        palette: Palette,
        note: str = "",
    ) -> None:
        super().__init__(progress.shell, self.title_text, palette)
        self._agree = agree
        present = progress.sections()
        self._changes = [
            _change(game, present.get(game.name, {}), sections.get(game.name)) for game in progress.games
        ]
        notes = (
            "Your settings are replaced too." * (settings.SECTION in sections),
            note,
            "Settings keeps what this replaces, for you to restore." * bool(present.keys() & sections.keys()),
        )
        self._note = " ".join(filter(None, notes))

    def body_height(self, width: float) -> float:
        rows = _HEADING_HEIGHT + sum(change.height + _ROW_GAP for change in self._changes)
        return rows + round(paragraph_height(self._note, _NOTE, width - 12)) + 66

    def draw_body(self, ui: Ui, body: Box) -> None:
        heading, body = body.cut_top(_HEADING_HEIGHT)
        _, now, after = _columns(heading)
        ui.label("Now", now.right, heading.y + 8, _SMALL.colored(self.palette.muted), RIGHT)
        ui.label("After", after.right, heading.y + 8, _SMALL.colored(GOLD), RIGHT)
        for change in self._changes:
            card, body = body.cut_top(change.height, _ROW_GAP)
            ui.plate(self.palette.card(), card)
            self._draw_headline(ui, card.cut_top(_ROW_HEIGHT)[0], change)
            for index, loss in enumerate(change.losses):
                row = Box(card.x, card.y + _ROW_HEIGHT - 5 + index * _LOSS_HEIGHT, card.width, _LOSS_HEIGHT)
                self._draw_loss(ui, row, change.title, loss)
        answers, note = body.cut_bottom(50, 8)
        if self._note:
            ui.paragraph(self._note, note.inset(6, 0), _NOTE.colored(self.palette.muted), LEFT)
        no, yes = answers.grid(2, gap=8)
        button(ui, "Cancel", no, self.shell.close, SUBDUED_BUTTON, sound=None)
        button(ui, self.verb, yes, self._agree, CORAL_BUTTON)

    def _draw_headline(self, ui: Ui, row: Box, change: _Change) -> None:
        muted = self.palette.muted
        name, now, after = _columns(row)
        ui.label(change.title, name.x, row.cy - 8, _FIGURE, LEFT, name.width)
        ui.label(change.label, name.x, row.cy + 10, _SMALL.colored(muted), LEFT)
        ui.label(_brief(change.now), now.right, row.cy, _FIGURE.colored(muted), RIGHT, now.width)
        style = _FIGURE.colored(GOLD if change.after else muted)
        ui.label(_brief(change.after or "Kept"), after.right, row.cy, style, RIGHT, after.width)
        outcome = f"becomes {change.after}" if change.after else "is kept"
        ui.describe(f"{change.title}: {change.label} {change.now} {outcome}", row)

    def _draw_loss(self, ui: Ui, row: Box, title: str, loss: _Loss) -> None:
        name, now, after = _columns(row)
        ui.label(loss.label, name.x, row.cy, _SMALL.colored(WARNING), LEFT)
        for amount, box, color in ((loss.now, now, self.palette.muted), (loss.after, after, WARNING)):
            style = TextStyle(13, color)
            ui.label(short_number(amount, style, box.width), box.right, row.cy, style, RIGHT)
        ui.describe(f"{title}: {loss.label} {loss.now:,} falls to {loss.after:,}", row)


class ImportPreview(Preview):
    """Gives way to the next file or code that arrives."""


class RestorePreview(Preview):
    title_text, verb = "Restore progress?", "Restore"


def _change(game: GameCard, present: Data, offered: Data | None) -> _Change:
    now = game.summarise(present)
    if offered is None:
        return _Change(game.title, now.label, now.value, None, [])
    after = game.summarise(offered)
    return _Change(game.title, now.label, now.value, after.value, list(_losses(now.others, after.others)))


def _losses(now: Mapping[str, int], after: Mapping[str, int]) -> Iterator[_Loss]:
    return (_Loss(label, amount, after[label]) for label, amount in now.items() if after[label] < amount)


def _brief(value: str) -> str:
    return value if len(value) <= 9 else value[:7] + "…"


def _columns(row: Box) -> tuple[Box, Box, Box]:
    inside = row.inset(12, 0)
    after, rest = inside.cut_right(inside.width * 0.25, 6)
    now, name = rest.cut_right(inside.width * 0.25, 4)
    return name, now, after
