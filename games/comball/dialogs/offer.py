"""`ReplayOffer`: what a friend's link with a replay opens. The player may watch it, or play its deal."""

from collections.abc import Callable

from games.comball.rules.playback import Playback
from games.comball.rules.replay import Replay
from games.comball.table_mode import AnyTableMode
from games.comball.view.look import TEAL
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import CYAN_BUTTON, GOLD, GOLD_BUTTON, WARNING, TextStyle
from games.engine.ui.widgets.rating import draw_rating, in_words
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Plated
from games.shell.dialogs.contents import Buttons, Custom, DialogButton, Heading, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell

DRIFTED = N_("This replay ends differently on this device, so it has no score.")

_WORDS = TextStyle(14, TEAL.muted, 700)
# What the card has under its title is always this high, so that the buttons keep their places.
_VERDICT_HEIGHT = 70
_RATING_HEIGHT = 36
_PROGRESS_HEIGHT = 22
# Of the game, in each frame: about as much work as a frame of a busy table.
_CHECKED_SECONDS = 0.5


class ReplayOffer(Dialog):
    """The offer plays the replay unseen, since only that can tell what its score was."""

    widest = 360.0

    def __init__(
        self,
        shell: Shell,
        mode: AnyTableMode,
        table_name: str,
        *,
        check: Playback | None,
        fault: str,
        on_watch: Callable[[Replay], None],
        on_accept: Callable[[], None],
        on_closed: Callable[[], None],
    ) -> None:
        """Makes the offer of a friend's game.

        `check` is None if the replay could not be read, and `fault` then says why.
        """
        super().__init__(shell, _("A friend’s game"))
        self._mode = mode
        self._table_name = table_name
        self._check = check
        self._fault = fault
        self._on_watch = on_watch
        self._on_accept = on_accept
        self._on_closed = on_closed

    @property
    def mid_move(self) -> bool:
        return self._check is not None and not self._check.ended

    def update(self, seconds: float) -> None:
        if self._check and not self._check.ended:
            self._check.skip(_CHECKED_SECONDS)

    def lead(self, ui: Ui) -> str:
        return "watch" if self._can_watch else "accept"

    def body(self, width: float) -> Block:
        title = Heading(self._table_name, height=26, across=0, align=CENTRE)
        card = Plated(Column([title, *self._verdict()]), self.palette.card(16), across=10, down=10)
        watch = DialogButton(
            "watch", _("Watch"), CYAN_BUTTON, icon="film", enabled=self._can_watch, sound=None
        )
        play = DialogButton("accept", _("Play this deal"), GOLD_BUTTON, sound=None)
        return Column([card, Buttons([watch, play])], gap=10)

    def do_watch(self) -> None:
        if self._check:
            self._on_watch(self._check.replay)

    def do_accept(self) -> None:
        self._on_accept()

    def on_close(self) -> None:
        super().on_close()
        self._on_closed()

    @property
    def _can_watch(self) -> bool:
        return self._check is not None and not self._check.drifted

    def _verdict(self) -> list[Block]:
        """How far the check has come, or what it found."""
        check = self._check
        if check is None or check.drifted:
            return [_line(self._fault or _(DRIFTED), _WORDS.colored(WARNING), _VERDICT_HEIGHT)]
        round = check.game.state
        if not check.ended:
            words = _("Playing it through to find its score…")
            waiting = Text(words, _WORDS, align=CENTRE, height=_VERDICT_HEIGHT - _PROGRESS_HEIGHT)
            return [waiting, Custom(_PROGRESS_HEIGHT, _draw_progress, round.shots, len(check.moves))]
        outcome = self._mode.outcome_of(round)
        if round.stars is None:
            return [_line(outcome, TextStyle(22, GOLD), _VERDICT_HEIGHT)]
        rating = Custom(_RATING_HEIGHT, _draw_stars, round.stars)
        return [rating, _line(outcome, TextStyle(22, GOLD), _VERDICT_HEIGHT - _RATING_HEIGHT)]


def _line(words: str, style: TextStyle, height: float) -> Text:
    return Text(words, style, align=CENTRE, height=height, announced=True)


def _draw_progress(ui: Ui, box: Box, shots: int, total: int) -> None:
    progress_bar(ui, box.inset(12, 7), shots / total, GOLD)
    ui.describe(_("{count} OF {total}", count=shots, total=total), box)


def _draw_stars(ui: Ui, box: Box, stars: int) -> None:
    draw_rating(ui, box, stars)
    ui.describe(in_words(stars), box)
