"""A Trick Shot's screen, which adds Undo, Hint and the grid of them all."""

from functools import partial
from typing import TypeVar

from games.comball import scene
from games.comball.modes.puzzles import rewinding, words
from games.comball.modes.puzzles.grid import TrickShotGrid
from games.comball.modes.puzzles.hud import PuzzleDashboard
from games.comball.modes.puzzles.rules import PuzzleRecords, PuzzleRound
from games.comball.rules.aim import Aim
from games.comball.view import hints, narration
from games.comball.view.aiming import LauncherNote
from games.comball.view.layout import TRICK_SHOT_DOCK, arrange
from games.comball.view.look import YELLOW
from games.engine.text import _, as_sentence, join_sentences
from games.engine.ui.box import NOWHERE
from games.engine.ui.frame import Ui
from games.shell.frame import Extra, Frame
from games.shell.modes.mode import RecordsT

TryT = TypeVar("TryT", bound=PuzzleRound)


class TryScene(scene.Scene[TryT, RecordsT]):
    """A try at any puzzle, be it one of the rooms' or one that a player has made."""

    dashboard_type = PuzzleDashboard
    _last_try_was_hinted = False

    @property
    def needs_lesson(self) -> bool:
        return super().needs_lesson and not self.round.hint

    @property
    def follows_mouse(self) -> bool:
        """A hint's aim must outlast the mouse's way back to the table."""
        return not self._is_aimed_by_hint

    @property
    def _is_aimed_by_hint(self) -> bool:
        return self.aim.shot == self.round.hint

    def set_table(self) -> None:
        super().set_table()
        round = self.round
        # A hint's aim would earn three stars in the next try.
        if self._last_try_was_hinted:
            self.aim = Aim()
        self._last_try_was_hinted = round.hinted
        if round.hint:
            self.aim.shot = round.hint
            aimed = _("Hint, with the aim set for you: {aim}.", aim=narration.aim(round.hint))
            self.opening_words = join_sentences(aimed, _("Press Shoot to take it."))
        elif not round.over:
            title = as_sentence(self.mode.title_of(round, self.today))
            self.opening_words = join_sentences(title, as_sentence(words.goal(round.puzzle.goal)))

    def frame(self, ui: Ui) -> Frame:
        """A toast must hide neither the goal nor the buttons, so where room is short it takes the heading."""
        layout = arrange(ui.safe)
        frame = layout.frame._replace(dock=layout.wide_dock)
        if frame.hint.height and not frame.hint.overlaps(frame.dock):
            return frame
        return frame._replace(hint=NOWHERE, toasts=layout.heading)

    def launcher_note(self, ui: Ui) -> LauncherNote:
        if self._is_aimed_by_hint:
            return LauncherNote(hints.taking_a_hint(ui.hands), YELLOW)
        return super().launcher_note(ui)

    def do_undo(self) -> None:
        """Takes back the last shot, even one that is still rolling."""
        if self.game.shots:
            self.finish_move()
            self.take_up(self.mode, rewinding.undone(self.round))
            self.opening_words = _("Back to shot {number}.", number=self.round.shots + 1)

    def do_hint(self) -> None:
        if self.round.has_hint and not self.game.rolling:
            self.take_up(self.mode, rewinding.hinted(self.round))

    def do_ask_to_restart(self) -> None:
        """Restarts without asking, as a try is three shots at most."""
        self.do_restart()


class Scene(TryScene[PuzzleRound, PuzzleRecords]):
    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        return TRICK_SHOT_DOCK

    def do_all_trick_shots(self, _source: str = "dock") -> None:
        """Opens the grid. The argument only tells the result card's button from the dock's."""
        choose = partial(self.open_slot, self.mode)
        self.shell.open(TrickShotGrid(self.shell, self.saved.records, self.round.number, choose))
