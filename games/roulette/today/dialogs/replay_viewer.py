"""`ReplayViewer`: a finished try, played again on the whole screen. Back and Escape leave it."""

from games.engine.actions import Binding
from games.engine.text import N_, _, short_date
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, icon_button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import SUBDUED_BUTTON
from games.roulette.expedition.base_scene import ExpeditionScene
from games.roulette.expedition.rules.events import Bought, Drafted, ExpeditionEvent, Rerolled
from games.roulette.expedition.rules.state import Phase
from games.roulette.expedition.view import messages, result
from games.roulette.progress import Progress
from games.roulette.today.rules import DatedExpedition
from games.shell.frame import Extra, draw_dock, top_bar
from games.shell.manifest import Game
from games.shell.modes import NoRecords
from games.shell.result import Result, draw_result
from games.shell.services import Shell

_SPEEDS = (1, 2, 4)
_KEYS = (Binding("pause", "space"), Binding("speed", "s", pad="x"))
# How long what was on offer is shown before each move.
_SECONDS_TO_READ = {Phase.ROUTE: 1.0, Phase.DRAFT: 3.0, Phase.CAMP: 2.0, Phase.MAP: 0.6}


class ReplayViewer(ExpeditionScene[DatedExpedition, NoRecords]):
    """An Expedition's screen that makes its own moves, and saves none of them."""

    def __init__(self, shell: Shell, game: Game[Progress], finished: DatedExpedition) -> None:
        self._finished = finished
        self.speed = _SPEEDS[0]
        super().__init__(shell, game)

    def start(self) -> None:
        self._replayed = DatedExpedition.on(self._finished.day, self._finished.seed)
        self._moves_left = list(self._finished.moves or "")
        self.paused = False
        super().start()
        self.bindings = _KEYS
        self._next_move_at = self.timeline.now + _SECONDS_TO_READ[Phase.DRAFT]  # for the partner and twist

    @property
    def round(self) -> DatedExpedition:
        return self._replayed

    @property
    def takes_a_move(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        self.timeline.advance(seconds * (self.speed - 1))  # the shell adds the rest
        if self.paused or not self._moves_left:
            return
        if self.mid_move:
            self._next_move_at = self.timeline.now + _SECONDS_TO_READ[self.round.phase]
        elif self.timeline.now >= self._next_move_at:
            self.show_move(self.round.repeat(self._moves_left.pop(0)))

    def on_event(self, event: ExpeditionEvent) -> None:
        """A card leaves the screen as it is chosen, so a toast says which it was."""
        super().on_event(event)
        if isinstance(event, Drafted | Rerolled | Bought) and (news := messages.news(event)):
            self.shell.toast(news.text)

    def do_close(self) -> None:
        self.shell.close()

    do_back = do_close

    def do_pause(self) -> None:
        """Holds back the next move. One that is on screen plays out."""
        self.paused = not self.paused

    def do_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def do_restart(self) -> None:
        if self.shows_result:
            self.start()

    def tags(self) -> tuple[str, ...]:
        return short_date(self.round.day, self.shell.today()), _("REPLAY")

    def lead(self, ui: Ui) -> str:
        return "restart" if self.shows_result else "pause"

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        pause = Extra("pause", N_("Resume"), "play") if self.paused else Extra("pause", N_("Pause"), "pause")
        return pause, Extra("speed", N_("Speed ×{times}"), "right", values=(("times", self.speed),))

    def result_card(self, area: Box) -> Result:
        return result.plain_card(self.round, area)._replace(
            title=_("End of replay"),
            reason=_("Score {score}", score=self.round.score),
            stars=self.round.cleared,
            onward=("restart", _("Watch again")),
        )

    def draw_end_button(self, ui: Ui, box: Box) -> None:
        button(ui, "close", _("Your turn"), box, SUBDUED_BUTTON, icon="flag", id="your_turn", sound=None)

    def draw(self, ui: Ui) -> None:
        named = _("{task}, {date}", task=_("Expedition"), date=short_date(self.round.day))
        ui.describe(_("Replay of {title}", title=named), ui.safe, "dialog")
        self.draw_backdrop(ui)
        self.draw_game(ui)
        draw_dock(ui, self.frame(ui).dock, self.extras(ui), self.theme, not self.round.over)
        icon_button(ui, "close", _("Close"), "close", top_bar(ui.safe).home, style=self.theme.keys)
        if card := self.result(ui):
            draw_result(ui, card, card.area or self.play_area(ui), self.palette)
