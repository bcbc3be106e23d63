"""`ModeScene`: the base of the scenes of a game with modes. It switches, replaces and shares rounds."""

from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from games.engine.links import write_link, write_query
from games.engine.save.fields import Data
from games.engine.text import N_, _
from games.shell import next_step
from games.shell.calendar.dates import Today, has_come
from games.shell.dialogs.confirm import Confirm
from games.shell.manifest import Game
from games.shell.modes import DatedMode, Mode, ModePage, Modes, ModeSave, Share, StateWithModes, archive
from games.shell.modes.mode import RecordsT, RoundT
from games.shell.modes.rows import rows_for
from games.shell.result import Result
from games.shell.scene import GameScene
from games.shell.services import Shell

State = TypeVar("State", bound=StateWithModes)


class ModeScene(GameScene[State], Generic[State, RoundT, RecordsT]):
    """A subclass that overrides `update` calls this one's, which follows midnight."""

    picker_title: ClassVar[str] = N_("Modes")

    def __init__(self, shell: Shell, game: Game[State]) -> None:
        saves = shell.saved_games.state_of(game).modes
        self.mode: Mode[RoundT, RecordsT] = game.mode(saves.in_play)
        self.saved: ModeSave[RoundT, RecordsT] = saves.of(self.mode)
        super().__init__(shell, game)

    @property
    def round(self) -> RoundT:
        return self.saved.round

    @property
    def today(self) -> Today:
        day = self.shell.today()
        return Today(day, self.shell.standing().streak(day))

    def picker_buttons(self) -> tuple[tuple[str, str], ...]:
        """Actions and their labels, for beneath the picker's rows."""
        return ()

    def pinned_button(self) -> tuple[str, str] | None:
        """An action and its label, for the picker's header."""
        return next((_button_for(page) for page in self._pages().values() if page.pinned), None)

    def on_new_round(self) -> None:
        """Shows another round of the same mode. A scene that can do so in place overrides this."""
        self.shell.reopen()

    def play(self, *events: object) -> None:
        self.saved.note_move(self.shell.today())
        archive.move_overflow(self.shell.saves, self.saved)
        super().play(*events)

    def check_move(self, data: Data) -> None:
        self.manifest.state.from_data(data)
        self.state.modes.check_last_move()

    def update(self, seconds: float) -> None:
        if self.mode.is_out_of_date(self.saved, self.shell.today()) and not self.mid_move:
            self.shell.reopen()

    def modes(self) -> Modes:
        rows = rows_for(self.manifest.modes, self.state.modes, self.today)
        pages = [_button_for(page) for page in self._pages().values() if not page.pinned]
        buttons = (*pages, *self.picker_buttons())
        return Modes(_(self.picker_title), tuple(rows), buttons, self.pinned_button())

    def step_after(self, result: Result) -> next_step.NextStep | None:
        """A task leads to the next. Any other card leads on unless it has an `onward` button of its own."""
        standing = self.shell.standing()
        today = self.shell.today()
        day = self.mode.task_day(self.round) if isinstance(self.mode, DatedMode) else None
        if day and has_come(day, today):
            return next_step.after_task(standing, day, today)
        if result.onward:
            return None
        return next_step.after_game(standing, self.manifest, self.state.modes, today)

    def open_slot(self, mode: Mode[Any, Any], slot: str | None = None) -> None:
        """Goes to that slot's round, or to the mode's main one, dealing it if there is none."""
        self.finish_move()
        save = self.state.modes.of(mode)
        if slot is None:
            slot = mode.main_slot(save, self.shell.today())
        self.start_round(mode, save.round_for(slot, self.random))

    def start_round(self, mode: Mode[Any, Any], round: Any, *, title: str = "", yes: str = "") -> None:
        """Puts the round in play. If that would end one under way, it asks first, with these words."""
        self.finish_move()
        ending = self.state.modes.of(mode).ended_by(round, self.shell.today())
        if ending is None:
            self.take_up(mode, round)
            return
        title = title or _("Start afresh?")
        yes = yes or _("Start")
        self.shell.open(
            Confirm(self.shell, title, mode.question(ending), yes, lambda: self.take_up(mode, round))
        )

    def take_up(self, mode: Mode[Any, Any], round: Any) -> None:
        """Puts the round in play without asking."""
        self.finish_move()
        self.shell.close(down_to=0)
        shown_by = self.mode.scene_module_for(self.round)
        self.state.modes.enter(mode).take_up(round, self.shell.today())
        self.save()
        if mode is self.mode and mode.scene_module_for(round) == shown_by:
            self.on_new_round()
        else:
            self.shell.reopen()

    def share(self, mode: Mode[Any, Any], round: Any) -> None:
        if share := mode.share(round, self.today):
            self.offer(share)

    def offer(self, share: Share) -> None:
        """Offers a message, with its link, to the player's apps or clipboard."""
        words = [share.text]
        if address := self.shell.host.address:
            words.append(write_link(address, self.manifest.name, share.parameters))
        elif share.needs_parameters:
            words.append(write_query(share.parameters))
        self.shell.share(" ".join(words))

    def do_mode(self, key: str, slot: str | None = None) -> None:
        self.open_slot(self.manifest.mode(key), slot)

    def do_mode_page(self, name: str) -> None:
        import_module(self._pages()[name].module).open_page(self)

    def do_restart(self) -> None:
        """Play again. A scene's own Restart button goes through `start_round`, which asks."""
        self.finish_move()
        self.take_up(self.mode, self.mode.next_round(self.saved, self.random))

    def do_share(self, what: str = "result") -> None:
        """Shares the round in play or, given a mode's key, that mode's last result."""
        if what == "result":
            self.share(self.mode, self.round)
            return
        mode = self.manifest.mode(what)
        self.share(mode, self.state.modes.of(mode).last_result)

    def _pages(self) -> dict[str, ModePage]:
        return {page.name: page for mode in self.manifest.modes for page in mode.pages}


def _button_for(page: ModePage) -> tuple[str, str]:
    return f"mode_page:{page.name}", _(page.label)
