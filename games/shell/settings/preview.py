"""The question before an Import or a Restore, with each game's main figure and all that would fall."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from games.engine.save import settings
from games.engine.save.copies import Copy
from games.engine.save.fields import Data
from games.engine.save.transfer import Export
from games.engine.text import N_, _, join_sentences
from games.engine.ui.box import Box
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import short_number
from games.engine.ui.theme import GOLD, WARNING, Palette, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.confirm import Answers
from games.shell.dialogs.containers import Column, Plated
from games.shell.dialogs.contents import Custom, Space, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.manifest import Game
from games.shell.settings.no_room import Replacement, replace_or_ask
from games.shell.settings.progress import AllProgress, would_lose

_BECOMES = N_("{title}: {label} {now} becomes {after}")
_IS_KEPT = N_("{title}: {label} {now} is kept")
_NOTE = TextStyle(13, weight=700)
_SMALL = TextStyle(12, weight=800)
_FIGURE = TextStyle(15)
_LONGEST_FIGURE = 9  # in characters


class _Loss(NamedTuple):
    label: str
    now: int
    after: int


class _Change(NamedTuple):
    title: str
    label: str
    now: str
    after: str | None  # None where the game is kept
    losses: tuple[_Loss, ...] = ()


class _Preview(Dialog):
    """Shows what the `incoming` sections would change, and makes the `replacement` if the player agrees."""

    def __init__(
        self,
        progress: AllProgress,
        incoming: Mapping[str, Data],
        replacement: Replacement,
        *,
        title: str,
        yes: str,
        note: str = "",
    ) -> None:
        super().__init__(progress.shell, title)
        self._progress = progress
        self._replacement = replacement
        self._yes = yes
        present = progress.sections()
        self._changes = [
            _change(game, present.get(game.name, {}), incoming.get(game.name)) for game in progress.games
        ]
        notes = [note]
        if settings.SECTION in incoming:
            notes.insert(0, _("Your settings are replaced too."))
        if would_lose(present, incoming):
            notes.append(_("Settings keeps what this replaces, for you to restore."))
        self._note = join_sentences(*notes)

    def body(self, width: float) -> Block:
        blocks = [Custom(20, _draw_column_titles, self.palette), *self._cards()]
        if self._note:
            blocks.append(Text(self._note, _NOTE.colored(self.palette.muted), across=6, down=4))
        return Column([*blocks, Space(8), Answers(self._yes, self.opening_tap)])

    def do_agree(self) -> None:
        replace_or_ask(self._progress, self._replacement)

    def _cards(self) -> list[Block]:
        """Returns a card for each game, each with a gap below it."""
        cards: list[Block] = []
        for change in self._changes:
            lines = [Custom(48, _draw_main_figure, change, self.palette)]
            lines += [Custom(22, _draw_loss, change.title, loss, self.palette) for loss in change.losses]
            cards += [Plated(Column(lines), self.palette.tile(14)), Space(5)]
        return cards


class ImportPreview(_Preview):
    """The question before an Import. The next file or code that arrives takes its place."""

    def __init__(self, progress: AllProgress, export: Export) -> None:
        super().__init__(
            progress,
            export.sections,
            partial(progress.take_import, export),
            title=_("Replace progress?"),
            yes=_("Replace"),
            note=_("A game that this version lacks is left out.") if export.has_unknown else "",
        )


class RestorePreview(_Preview):
    def __init__(self, progress: AllProgress, copy: Copy) -> None:
        restore = partial(progress.restore, copy)
        super().__init__(
            progress, copy.sections or {}, restore, title=_("Restore progress?"), yes=_("Restore")
        )


def _change(game: Game[Any], present: Data, incoming: Data | None) -> _Change:
    now = game.summarise(present)
    if incoming is None:
        return _Change(_(game.title), now.label, now.value, after=None)
    after = game.summarise(incoming)
    figures = (_Loss(label, amount, after.others.get(label, 0)) for label, amount in now.others.items())
    losses = tuple(figure for figure in figures if figure.after < figure.now)
    return _Change(_(game.title), now.label, now.value, after.value, losses)


@view
def _draw_column_titles(ui: Ui, box: Box, palette: Palette) -> None:
    _name, now, after = _columns(box)
    ui.label(_("Now"), now.right, box.y + 8, _SMALL.colored(palette.muted), RIGHT)
    ui.label(_("After"), after.right, box.y + 8, _SMALL.colored(GOLD), RIGHT)


@view
def _draw_main_figure(ui: Ui, box: Box, change: _Change, palette: Palette) -> None:
    name, now, after = _columns(box)
    ui.label(change.title, name.x, box.cy - 8, _FIGURE, LEFT, fit=name.width)
    ui.label(change.label, name.x, box.cy + 10, _SMALL.colored(palette.muted), LEFT)
    ui.label(_shortened(change.now), now.right, box.cy, _FIGURE.colored(palette.muted), RIGHT, fit=now.width)
    style = _FIGURE.colored(GOLD if change.after else palette.muted)
    ui.label(_shortened(change.after or _("Kept")), after.right, box.cy, style, RIGHT, fit=after.width)
    ui.describe(_(_BECOMES if change.after else _IS_KEPT, **change._asdict()), box)


@view
def _draw_loss(ui: Ui, box: Box, title: str, loss: _Loss, palette: Palette) -> None:
    line = box.moved(0, -5)  # closer to the main figure, which leaves a margin below the last
    name, now, after = _columns(line)
    ui.label(loss.label, name.x, line.cy, _SMALL.colored(WARNING), LEFT)
    for amount, column, color in ((loss.now, now, palette.muted), (loss.after, after, WARNING)):
        style = TextStyle(13, color)
        ui.label(short_number(amount, style, column.width), column.right, line.cy, style, RIGHT)
    ui.describe(_("{title}: {label} {now} falls to {after}", title=title, **loss._asdict()), line)


def _shortened(figure: str) -> str:
    if len(figure) <= _LONGEST_FIGURE:
        return figure
    return figure[: _LONGEST_FIGURE - 2] + "…"


def _columns(line: Box) -> tuple[Box, Box, Box]:
    """Returns the boxes of a line's name, its figure now and its figure after."""
    inside = line.inset(12, 0)
    after, rest = inside.cut_right(inside.width * 0.25, 6)
    now, name = rest.cut_right(inside.width * 0.25, 4)
    return name, now, after
