"""The screen: actions become moves, and their events become sound and motion."""

from games.engine.render.easing import overshoot
from games.engine.text import N_, _, number
from games.engine.timeline import Animation, Tween
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.stats import Stat, stat_card
from games.engine.ui.theme import CYAN_BUTTON, GOLD, MINT_BUTTON, TextStyle
from games.shell.result import Result, against_best
from games.shell.scene import GameScene

from .rules import Guessed, State


class Scene(GameScene[State]):
    def start(self) -> None:
        self._dealing = Animation()

    def do_guess(self, way: str) -> None:
        if not self.state.over:
            self.play(self.state.guess(way == "higher", self.random))

    def do_restart(self) -> None:
        self.state.restart()
        self.play()

    def on_event(self, event: Guessed) -> None:
        self._dealing = self.timeline.play(Tween(0.6, overshoot))
        self.shell.audio.play("coin" if event.right else "deny")

    def draw_game(self, ui: Ui) -> None:
        state = self.state
        top, rest = self.play_area(ui).cut_top(48, 12)
        if not self.result(ui):
            stat_card(ui, Stat(N_("Score"), "star", GOLD, self.palette), top, state.score)
            ui.announce(_("The number is {number}.", number=state.shown))
            calls, table = rest.cut_bottom(56, 12)
            ui.plate(self.palette.solid(), table.narrowed(table.height * 0.75))
            ui.label(number(state.shown), table.cx, table.cy + 40 * (1 - self._dealing.value), TextStyle(96))
            lower, higher = calls.grid(2, gap=8)
            button(ui, "guess:lower", _("Lower"), lower, CYAN_BUTTON, enabled=not state.over)
            button(ui, "guess:higher", _("Higher"), higher, MINT_BUTTON, enabled=not state.over)

    def result(self, ui: Ui) -> Result | None:
        if not self.state.over or self._dealing.playing:
            return None
        why = _("You guessed wrong: it was {number}.", number=self.state.shown)
        return Result(_("Game over"), why, self.state.score, against_best(self.state.score, self.state.best))
