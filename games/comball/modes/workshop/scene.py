"""The Workshop's table in play: a test of the player's own design, or a try at a friend's."""

from functools import cached_property
from typing import cast

from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.modes.puzzles.grid import TrickShotGrid
from games.comball.modes.puzzles.hud import Names, PuzzleDashboard
from games.comball.modes.puzzles.rooms import PUZZLES
from games.comball.modes.puzzles.scene import TryScene
from games.comball.modes.workshop import words
from games.comball.modes.workshop.design import STARTER, Design
from games.comball.modes.workshop.layout import SHELF
from games.comball.modes.workshop.rules import MOST_KEPT, Kept, Shelf, WorkshopRound
from games.comball.modes.workshop.shelf import ShelfPage
from games.comball.view.aiming import LauncherNote, draw_hint
from games.comball.view.layout import MODES, Layout
from games.comball.view.look import YELLOW
from games.engine.text import N_, _
from games.engine.ui.frame import Ui
from games.shell.frame import Extra
from games.shell.result import Result

_EDIT = Extra("edit", N_("Edit"), "pencil")


class WorkshopDashboard(PuzzleDashboard):
    """`tag` is the name that the shelf has for a friend's Trick Shot."""

    @property
    def round(self) -> WorkshopRound:
        return cast(WorkshopRound, self.game.state)

    @cached_property
    def names(self) -> Names:
        own = self.round.own_number
        title = words.own_title(own) if own else self.tag or _("Trick Shot")
        return Names(_("TESTING") if own else _("WORKSHOP"), title, _("Workshop: {title}", title=title))

    def make_note(self) -> LauncherNote:
        return super().make_note() if self.round.hint else LauncherNote(self.count_of_balls())

    def make_tip(self) -> str:
        return _("Your shots become its par and its hint.") if self.round.own_number else ""

    def draw(self, ui: Ui, layout: Layout, *, free: bool, ended: bool) -> None:
        """A test earns no stars, so it has a replay's figures, which leave them out."""
        if not self.round.own_number:
            super().draw(ui, layout, free=free, ended=ended)
            return
        self.draw_replayed(ui, layout, free=free, ended=ended)
        if hint := self.round.hint:
            draw_hint(ui, layout, hint)


class WorkshopScene(TryScene[WorkshopRound, Shelf]):
    """What the table in play and the editor share: the shelf, and sharing."""

    dashboard_type = WorkshopDashboard

    @property
    def shelf(self) -> Shelf:
        return self.saved.records

    def start(self) -> None:
        self._shelve()
        super().start()

    def on_new_round(self) -> None:
        self._shelve()
        super().on_new_round()

    # The shelf.

    def do_shelf(self) -> None:
        self.finish_move()
        self.shell.open(ShelfPage(self.shell, self.shelf, keeper=self))

    def do_new(self) -> None:
        self.start_from(STARTER)

    def do_copy_a_trick_shot(self) -> None:
        if self._has_room():
            records = self.state.modes.of(TRICK_SHOTS).records
            self.shell.open(TrickShotGrid(self.shell, records, 1, self._copy_trick_shot))

    def start_from(self, design: Design) -> None:
        """Opens the editor on a new Trick Shot of the player's own, if the shelf has room for one."""
        if self._has_room():
            self.take_up(self.mode, WorkshopRound.of(design, self.shelf.next_number, editing=True))

    def open_kept(self, kept: Kept) -> None:
        if self.shelf.own_by_number(kept.number) is kept:
            self.take_up(self.mode, WorkshopRound.of(kept.design, kept.number, editing=True))
        else:
            self.open_slot(self.mode, kept.code)

    def remove_kept(self, kept: Kept) -> None:
        """Takes a Trick Shot off the shelf. If it is the one on the table, the editor opens on another."""
        round = self.round
        on_table = self.shelf.own_by_number(round.own_number) or self.shelf.received_by_code(round.code)
        self.shelf.remove(kept)
        if kept is not on_table:
            self.play()
            self.set_table()  # the room may have gone to the Trick Shot in play, which then has a name
            return
        self.take_up(self.mode, self.mode.new_round(self.saved, str(self.shelf.bench_number), self.random))
        if round.editing:
            self.do_shelf()

    # Sharing.

    def share_design(self, design: Design) -> None:
        if design.solution:
            self.share(self.mode, WorkshopRound.of(design))
        else:
            self.refuse(_("Solve it in Test to share it."))

    def do_share_table(self) -> None:
        self.share_design(self.round.design)

    def refuse(self, reason: str) -> None:
        self.shell.audio.play("deny")
        self.shell.toast(reason, YELLOW)

    def _has_room(self) -> bool:
        """Whether the shelf has room for another design. If not, the player is told."""
        has_room = len(self.shelf.own) < MOST_KEPT
        if not has_room:
            self.refuse(words.shelf_is_full())
        return has_room

    def _copy_trick_shot(self, number: str) -> None:
        self.start_from(Design.copy_of(PUZZLES[int(number)]))

    def _shelve(self) -> None:
        """Puts the round's design on the shelf. A save without a change would set two windows reopening."""
        before = self.shelf.to_data()
        self.mode.record(self.saved, self.shell.today())
        if self.shelf.to_data() != before:
            self.save()


class Scene(WorkshopScene):
    def on_open(self) -> None:
        super().on_open()
        if not (self.round.own_number or self.shelf.holds(self.round.code)):
            self.shell.toasts.notify(_("The shelf is full, so this one is not kept."))

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        return (_EDIT if self.round.own_number else SHELF), MODES

    def result(self, ui: Ui) -> Result | None:
        """A maker's card leads back to the editor, and offers Share only as its main button."""
        card = super().result(ui)
        if card and self.round.own_number:
            return card._replace(shares=False, extras=(_EDIT._replace(id="edit_from_card"),))
        return card

    def do_edit(self) -> None:
        self.finish_move()
        self.take_up(self.mode, WorkshopRound.of(self.round.design, self.round.own_number, editing=True))

    def do_edit_a_copy(self) -> None:
        self.start_from(Design.copy_of(self.round.puzzle))
