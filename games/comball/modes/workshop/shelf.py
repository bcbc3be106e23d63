"""`ShelfPage`: the Trick Shots that the player has made and received."""

from functools import partial
from typing import Protocol

from games.comball.modes.puzzles import words as puzzle_words
from games.comball.modes.puzzles.miniature import ASPECT, miniature
from games.comball.modes.workshop import words
from games.comball.modes.workshop.design import Design
from games.comball.modes.workshop.rules import MOST_KEPT, Kept, Shelf
from games.comball.view.look import TEAL, YELLOW
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import CYAN_BUTTON, GOLD, MINT_BUTTON, TOUCH_TARGET, WARNING, TextStyle
from games.engine.ui.view import view
from games.engine.ui.widgets.rating import draw_rating, in_words
from games.shell.dialogs.block import Block
from games.shell.dialogs.confirm import Confirm
from games.shell.dialogs.containers import Cell, Column, Grid, Plated, Row
from games.shell.dialogs.contents import Custom, DialogButton, Heading, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell

_GAP = 6
_PICTURE_HEIGHT = 84
_NOTE = TextStyle(13, TEAL.muted, 700)


class Keeper(Protocol):
    """What the page asks of the scene beneath it."""

    def open_kept(self, kept: Kept) -> None: ...

    def start_from(self, design: Design) -> None: ...

    def share_design(self, design: Design) -> None: ...

    def remove_kept(self, kept: Kept) -> None: ...


class ShelfPage(Dialog):
    """An action names a Trick Shot by its list, `own` or `received`, and its number."""

    widest = 640.0

    def __init__(self, shell: Shell, shelf: Shelf, keeper: Keeper) -> None:
        super().__init__(shell, _("Shelf"))
        self._shelf = shelf
        self._keeper = keeper

    def lead(self, ui: Ui) -> str:
        return "new"

    def body(self, width: float) -> Block:
        starts = [
            DialogButton("new", _("New"), MINT_BUTTON, height=48, icon="plus"),
            DialogButton("copy_a_trick_shot", _("Copy a Trick Shot"), height=48, size=15, sound=None),
        ]
        enter = DialogButton("enter_code", _("Enter a code"), height=48, size=15, sound=None)
        own = self._section("own", _("Made by you"), _("What you make is kept here."))
        received = self._section("received", _("From friends"), _("Open a friend’s link, or enter its code."))
        return Column([Grid(starts, columns=2, gap=_GAP), *own, *received, enter], gap=_GAP)

    def do_open(self, side: str, number: str) -> None:
        self._keeper.open_kept(self._kept(side, number))

    def do_copy(self, side: str, number: str) -> None:
        self._keeper.start_from(Design.copy_of(self._kept(side, number).design.puzzle))

    def do_send(self, side: str, number: str) -> None:
        self._keeper.share_design(self._kept(side, number).design)

    def do_discard(self, side: str, number: str) -> None:
        kept = self._kept(side, number)
        question = _("{title} will be taken off the shelf for good.", title=_title(side, kept))
        on_yes = partial(self._keeper.remove_kept, kept)
        self.shell.open(Confirm(self.shell, _("Remove it?"), question, _("Remove"), on_yes))

    def _list(self, side: str) -> list[Kept]:
        return self._shelf.own if side == "own" else self._shelf.received

    def _kept(self, side: str, number: str) -> Kept:
        return next(kept for kept in self._list(side) if kept.number == int(number))

    def _section(self, side: str, title: str, if_empty: str) -> list[Block]:
        kept = self._list(side)
        blocks: list[Block] = [Heading(title, note=f"{len(kept)}/{MOST_KEPT}")]
        if not kept:
            return [*blocks, Text(if_empty, _NOTE, across=6)]
        if len(kept) == MOST_KEPT:
            blocks.append(Text(words.shelf_is_full(), _NOTE.colored(WARNING), across=6))
        cards = [self._card(side, each) for each in reversed(kept)]
        return [*blocks, Grid(cards, narrowest=250, gap=_GAP)]

    def _card(self, side: str, kept: Kept) -> Block:
        design = kept.design
        title = _title(side, kept)
        status: list[Block] = [Text(words.progress(design), TextStyle(13, GOLD), height=20)]
        if side == "received":
            status.append(Cell(Custom(20, _draw_stars, kept.stars), 60))
        goal = Text(puzzle_words.goal(design.goal), _NOTE, height=36)
        facts = Column([Heading(title, height=26, across=0), goal, Row(status)])
        picture = Cell(Custom(_PICTURE_HEIGHT, _draw_picture, design), round(_PICTURE_HEIGHT * ASPECT))
        plate = self.palette.tile(16)
        if side == "own" and kept.number == self._shelf.on_bench:
            plate = plate._replace(edge=YELLOW, edge_width=2)
        content = Column([Row([picture, facts], gap=10), _buttons(side, kept, title)], gap=_GAP)
        return Plated(content, plate, across=8, down=8)


def _title(side: str, kept: Kept) -> str:
    return words.own_title(kept.number) if side == "own" else words.received_title(kept.number)


def _buttons(side: str, kept: Kept, title: str) -> Block:
    which = f"{side}:{kept.number}"
    if side == "own":
        main = DialogButton(f"open:{which}", _("Edit"), CYAN_BUTTON, name=_("Edit {title}", title=title))
    else:
        main = DialogButton(f"open:{which}", _("Play"), CYAN_BUTTON, name=_("Play {title}", title=title))
    is_solved = bool(kept.design.solution)
    share_name = _("Share {title}", title=title)
    others = [
        DialogButton(f"copy:{which}", "", size=18, icon="copy", name=_("Copy {title}", title=title)),
        DialogButton(
            f"send:{which}", "", size=18, icon="share", name=share_name, enabled=is_solved, refuses=True
        ),
        DialogButton(
            f"discard:{which}", "", size=18, icon="bin", name=_("Remove {title}", title=title), sound=None
        ),
    ]
    return Row([main, *(Cell(other, TOUCH_TARGET) for other in others)], gap=_GAP)


@view
def _draw_picture(ui: Ui, box: Box, design: Design) -> None:
    ui.gradual_image(box.cx, box.cy, miniature, design.puzzle, round(box.height * ui.scale))


@view
def _draw_stars(ui: Ui, box: Box, stars: int) -> None:
    draw_rating(ui, box, stars)
    ui.describe(in_words(stars), box)
