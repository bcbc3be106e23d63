"""`Dashboard`: all that stands round a table. A mode with figures of its own has a subclass."""

from datetime import date

from games.comball.rules.live_table import LiveTable
from games.comball.view import hud
from games.comball.view.aiming import LauncherNote
from games.comball.view.layout import Layout
from games.engine.text import N_, _, ngettext
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui


class Dashboard:
    """A new one is made whenever something happens, so that nothing is worked out in every frame."""

    def __init__(self, game: LiveTable, *, best: int = 0, tag: str = "") -> None:
        """Works out the HUD's figures for the table as it stands.

        `best` is the mode's record on this table, and `tag` the round's name in a word or a date.
        """
        self.game = game
        self.best = best
        self.tag = tag
        self.figures = hud.Figures.of(game)
        self.note = self.make_note()
        self.tip = self.make_tip()

    def make_note(self) -> LauncherNote:
        """The words beside the launcher."""
        return LauncherNote(lines(self.tag.upper(), self.count_of_balls()))

    def replay_note(self, today: date) -> LauncherNote:
        """The words beside the launcher in a replay."""
        return LauncherNote("")

    def make_tip(self) -> str:
        """A line to show in place of the reminder of how to shoot."""
        return ""

    def count_of_balls(self) -> str:
        left = self.game.state.balls_left
        if left is None:
            return _("SHOTS {count}", count=self.game.shots)
        return ngettext("{count} LEFT", "{count} LEFT", left)

    def shared_with_toasts(self, layout: Layout) -> Box:
        """The place that this dashboard gives up to a toast that needs it."""
        return layout.strip

    def cheer(self, before: "Dashboard") -> str:
        """What the points scored since `before` have achieved, if anything."""
        was = before.figures.score
        score = self.figures.score
        to_beat = self.game.state.to_beat
        if to_beat and was <= to_beat < score:
            return _("You have passed your friend!")
        if was < before.best < score:
            return _("New best score!")
        return ""

    def draw(self, ui: Ui, layout: Layout, *, free: bool, ended: bool) -> None:
        """Draws the player's own game. `free` is false while a toast has the place shared with it."""
        if to_beat := self.game.state.to_beat:
            record = hud.Record(hud.TO_BEAT, to_beat)
        else:
            record = hud.Record(N_("Best"), max(self.best, self.figures.score))
        hud.draw(ui, layout, self.figures, record, strip=free)
        if not ended:
            self.draw_score(ui, layout)

    def draw_controls(self, ui: Ui, layout: Layout) -> None:
        """Draws the mode's own buttons."""

    def draw_replayed(self, ui: Ui, layout: Layout, *, free: bool, ended: bool) -> None:
        """Draws a replay, whose buttons have the strip's place. A toast takes the score's."""
        hud.draw(ui, layout, self.figures, hud.Record(hud.SHOT, self.figures.shots), strip=False)
        if free and not ended:
            self.draw_score(ui, layout)

    def draw_score(self, ui: Ui, layout: Layout) -> None:
        hud.draw_score(ui, layout, ui.counted(self.game, self.figures.score), self.figures.score)


def lines(*texts: str) -> str:
    """The texts that are not empty, one on each line."""
    return "\n".join(text for text in texts if text)
