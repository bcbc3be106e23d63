"""The ways to a replay: the list of the player's own, and the offer that a friend's link makes."""

from datetime import date

from games.comball.rules.deal import Deal
from games.comball.rules.playback import Playback
from games.comball.rules.player import Player
from games.comball.rules.progress import Mode
from games.comball.rules.replay import Replay
from games.comball.rules.state import GameState
from games.comball.view import narration
from games.comball.view.look import TEAL
from games.engine.text import N_, _, ngettext, short_date
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import LEFT, Ui
from games.engine.ui.rating import draw_rating, in_words
from games.engine.ui.theme import CYAN_BUTTON, GOLD, GOLD_BUTTON, WARNING, TextStyle
from games.shell.modal import Modal
from games.shell.services import Shell

DRIFTED = N_("This replay ends differently on this device, so it has no score.")
_WORDS = TextStyle(14, TEAL.muted, 700)
_ROW, _GAP = 68, 8
# Of the game, in each frame: about as much work as a frame of a busy table.
_CHECKED_SECONDS = 0.5


def title_of(deal: Deal, today: date) -> str:
    if deal.day:
        return _("Daily table, {date}", date=short_date(deal.day, today))
    return narration.puzzle_title(deal) if deal.puzzle else _("Endless table")


def verdict(state: GameState) -> str:
    if state.deal.puzzle:
        return narration.solved_in(state.shots) if state.solved else _("Not solved.")
    return ngettext(
        "{score} points in {count} shot", "{score} points in {count} shots", state.shots, score=state.score
    )


def acceptance(playback: Playback) -> str:
    """The action that opens its deal, against the score that it has earned."""
    return f"open_deal:{playback.replay.deal.code}:{'' if playback.drifted else playback.game.score}"


class Replays(Modal):
    """The last finished game of each kind."""

    widest = 400.0

    def __init__(self, shell: Shell, player: Player) -> None:
        super().__init__(shell, _("Replays"))
        results = ((mode, player.last_result(mode)) for mode in Mode)
        self._rows = [
            (mode, title_of(state.deal, player.today), verdict(state))
            for mode, state in results
            if state and Replay.of(state)
        ]

    def body_height(self, width: float) -> float:
        return max(1, len(self._rows)) * (_ROW + _GAP) - _GAP

    def draw_body(self, ui: Ui, body: Box) -> None:
        if not self._rows:
            ui.paragraph(
                _("Finish a game or a puzzle, and you can watch it here."), body.inset(6, 0), _WORDS, LEFT
            )
        for mode, title, outcome in self._rows:
            box, body = body.cut_top(_ROW, _GAP)
            ui.plate(self.palette.tile(18), box)
            words, watch = row(box.inset(11), FILL, 80, gap=6)
            name, figures = column(words.inset(0, -4), 32, 20)
            ui.paragraph(title, name, TextStyle(17), LEFT, "heading")
            ui.paragraph(outcome, figures, TextStyle(13, GOLD), LEFT)
            called = _("Watch {title}: {outcome}", title=title, outcome=outcome)
            button(ui, f"watch:{mode}", _("Watch"), watch, CYAN_BUTTON, name=called, sound=None)


class Offer(Modal):
    """It plays the replay unseen, since only that can tell what the score was."""

    widest = 360.0

    def __init__(self, shell: Shell, replay: Replay, today: date) -> None:
        super().__init__(shell, _("A friend’s game"))
        self._playback, self._table = Playback(replay), title_of(replay.deal, today)

    @property
    def mid_move(self) -> bool:
        return not self._playback.ended

    def update(self, seconds: float) -> None:
        if not self._playback.ended:
            self._playback.skip(_CHECKED_SECONDS)

    def body_height(self, width: float) -> float:
        return 176

    def draw_body(self, ui: Ui, body: Box) -> None:
        playback, state = self._playback, self._playback.game.state
        panel, buttons = column(body, FILL, 50, gap=10)
        ui.plate(self.palette.card(16), panel)
        stars = state.stars if playback.ended and not playback.drifted else None
        title, rating, words = column(
            panel.inset(10, 8), 26, 0 if stars is None else 36, 70 if stars is None else 34
        )
        ui.paragraph(self._table, title, TextStyle(17), role="heading")
        if not playback.ended:
            ui.paragraph(_("Playing it through to find its score…"), words, _WORDS)
        else:
            outcome = _(DRIFTED) if playback.drifted else verdict(state)
            ui.paragraph(outcome, words, _WORDS.colored(WARNING) if playback.drifted else TextStyle(22, GOLD))
            ui.announce(outcome)
        if stars is not None:
            draw_rating(ui, rating, stars)
            ui.describe(in_words(stars), rating)
        watch, play = buttons.grid(2, gap=8)
        button(
            ui,
            "watch:offered",
            _("Watch"),
            watch,
            CYAN_BUTTON,
            icon="film",
            enabled=not playback.drifted,
            sound=None,
        )
        button(ui, "accept", _("Play this deal"), play, GOLD_BUTTON, enabled=playback.ended, sound=None)

    def do_accept(self) -> None:
        self.shell.close(down_to=0)
        self.shell.perform(acceptance(self._playback))
