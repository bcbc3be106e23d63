"""`BestGamePage`: a task's best game of one date, to watch and to share."""

from datetime import date
from typing import Any, NamedTuple

from games.engine.links import write_link, write_query
from games.engine.save.days import MOST_STARS
from games.engine.text import _, number, short_date
from games.engine.ui.box import Box
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.theme import CYAN_BUTTON, GOLD_BUTTON, PLUM, TextStyle
from games.engine.ui.view import view
from games.engine.ui.widgets.rating import draw_rating, in_words
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column
from games.shell.dialogs.contents import Buttons, Custom, DialogButton, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.modes import DatedMode
from games.shell.modes.archive import archived_replay
from games.shell.rewards.standing import DayTask
from games.shell.services import Shell


class BestGame(NamedTuple):
    mode: DatedMode[Any, Any]
    day: date
    score: int
    replay: str  # empty if the mode has none, or it is no longer kept

    @property
    def link(self) -> dict[str, object]:
        """The parameters of a link to the replay or, without one, to the date's deal."""
        if self.replay:
            return self.mode.replay_link(self.day, self.replay)
        return {"mode": self.mode.key, "date": self.day}


def best_score(shell: Shell, task: DayTask, day: date) -> int:
    """The score of the task's best game of that date, or 0 if there is none."""
    mode = task.game.dated_mode
    return mode.best_score(shell.saved_games.state_of(task.game).modes.of(mode), day) if mode else 0


def best_game(shell: Shell, task: DayTask, day: date) -> BestGame | None:
    """The task's best game of that date, if one has scored. It may have to be read from storage."""
    mode = task.game.dated_mode
    score = best_score(shell, task, day)
    if mode is None or not score:
        return None
    save = shell.saved_games.state_of(task.game).modes.of(mode)
    replay = mode.best_replay(save, day) or archived_replay(shell.saves, save, day)
    return BestGame(mode, day, score, replay)


def stars_as_text(stars: int) -> str:
    return ("★" * stars).ljust(MOST_STARS, "☆")


class BestGamePage(Dialog):
    widest = 340.0

    def __init__(self, shell: Shell, task: DayTask, best: BestGame) -> None:
        super().__init__(shell, _("Best game"))
        self._task = task
        self._best = best

    def body(self, width: float) -> Block:
        named = _("{task}, {date}", task=_(self._task.task.title), date=short_date(self._best.day))
        buttons = [DialogButton("share", _("Share"), GOLD_BUTTON, icon="share", name=_("Share result"))]
        if self._best.replay:
            watch = DialogButton("watch", _("Watch"), CYAN_BUTTON, icon="film", name=_("Watch replay"))
            buttons.insert(0, watch)
        heading = Text(named, TextStyle(15, PLUM.muted, 800), align=CENTRE)
        result = Custom(92, _draw_result, self._task.stars, self._best.score)
        return Column([heading, result, Buttons(buttons)], gap=6)

    def do_watch(self) -> None:
        self.shell.go(self._task.game.name, write_query({**self._best.link, "watch": 1}))

    def do_share(self) -> None:
        best = self._best
        words = [
            _(
                "{task}, {date}: {stars} with a score of {score}. Can you beat it?",
                task=_(self._task.task.title),
                date=short_date(best.day),
                stars=stars_as_text(self._task.stars),
                score=best.score,
            )
        ]
        if address := self.shell.host.address:
            words.append(write_link(address, self._task.game.name, best.link))
        elif best.replay:  # with no page to link to, the replay still travels, to be pasted back in
            words.append(write_query(best.link))
        self.shell.share(" ".join(words))


@view
def _draw_result(ui: Ui, box: Box, stars: int, score: int) -> None:
    rating, figure = box.cut_top(40)
    draw_rating(ui, rating, stars)
    ui.describe(in_words(stars), rating)
    ui.label(number(score), figure.cx, figure.cy, TextStyle(40), fit=figure.width)
    ui.describe(_("Score {score}", score=score), figure)
