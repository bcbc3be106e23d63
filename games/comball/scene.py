"""Comball's screen: it hands actions to the player's game, and the game's events to the eye, ear and hand."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from games.comball.dialogs.code_page import CodePage
from games.comball.dialogs.tables import tables
from games.comball.rules.aim import Aim, Arrow
from games.comball.rules.deal import Deal
from games.comball.rules.physics.events import Clack, Cushion, Event, GameOver, Launch, Merge, Rest
from games.comball.rules.player import NewTable, Player
from games.comball.rules.progress import Mode, Progress
from games.comball.rules.share import CodeError, link_query, linked_deal, share_text
from games.comball.view import aiming, dates, effects, hints, hud, narration, result, rolling
from games.comball.view.art.table_art import backdrop
from games.comball.view.feedback import Feedback
from games.comball.view.layout import DAILY, SHARE, TABLES, arrange
from games.comball.view.look import CREAM_BUTTON, ICE, YELLOW
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, ngettext
from games.engine.timeline import Animation, Wait
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.layer import Drag
from games.engine.ui.theme import TextStyle
from games.engine.ui.toast import Toast
from games.shell.frame import Extra, Frame, Theme
from games.shell.modal import Confirm
from games.shell.modes import Modes
from games.shell.result import Result
from games.shell.scene import GameScene

_RESULT_DELAY = 0.7  # long enough to see what ended the game


class Scene(GameScene[Progress]):
    theme = Theme(keys=CREAM_BUTTON, dock=CREAM_BUTTON)
    corner = Extra("ask_to_restart", N_("Restart"), "restart")
    takes_space_back = True
    _figures: hud.Figures

    def start(self) -> None:
        self.player = Player(self.state, self.random, datetime.now)
        self.aim = Aim()
        self._feedback = Feedback(self.shell, self.timeline)
        self._drag: Drag | None = None
        self._merges: list[Merge] = []
        self._set_table()
        try:
            if deal := linked_deal(self.shell.query):
                self.do_open_deal(deal.code)
        except CodeError as error:
            self.shell.toasts.notify(_("That link is damaged, so your own table is in play.") + f" {error}")

    @property
    def mid_move(self) -> bool:
        return self.player.game.rolling or self._effects.busy

    @property
    def at_rest(self) -> bool:
        return super().at_rest and self.balls.settled and not self.aim.changing

    def do_shoot(self) -> None:
        if not self._drag:
            self._show(self.player.shoot(self.aim.shot))

    def do_aim(self, arrow: str) -> bool:
        """Once the game is over, the arrows move the focus instead."""
        if not self.player.game.over:
            self.aim.key_down(Arrow[arrow.upper()])
        return not self.player.game.over

    def do_ask_to_restart(self) -> None:
        if self.player.game.state.under_way:
            question = ngettext(
                "This table and its {count} point will be cleared.",
                "This table and its {count} points will be cleared.",
                self.player.game.score,
            )
            self.shell.open(Confirm(self.shell, _("Restart?"), question, _("Restart"), "restart"))
        else:
            self.do_restart()

    def do_restart(self) -> None:
        self.play(self.player.restart())

    def do_mode(self, mode: str) -> None:
        self.play(self.player.switch(Mode(mode)))

    def do_enter_code(self) -> None:
        self.shell.open(CodePage(self.shell))

    def do_open_deal(self, code: str, replace: str = "") -> None:
        if table := self.player.open(Deal.from_code(code), replace=bool(replace)):
            self.play(table)
        else:
            question = _("This link deals other balls. Opening it ends the table that you have under way.")
            self.shell.open(
                Confirm(self.shell, _("Open the link?"), question, _("Open"), f"open_deal:{code}:yes")
            )

    def do_share(self, what: str = "result") -> None:
        """`what` is the `result`, the `table` in play, or a mode whose last result is wanted."""
        player, address = self.player, self.shell.host.address
        last = player.last_result(Mode(what)) if what in tuple(Mode) else None
        state = last or (player.worth_sharing() if what == "result" else player.game.state)
        link = f" {address}#{self.manifest.name}?{link_query(state.deal)}" if address else ""
        self.shell.host.share(share_text(state, self.state.daily) + link)

    def on_release(self, action: str) -> None:
        if action.startswith("aim:"):
            self.aim.key_up(Arrow[action.removeprefix("aim:").upper()])

    def on_drag(self, ui: Ui, drag: Drag) -> bool:
        if drag.phase == "start" and not self.player.game.over:
            on_table = self.is_tappable(ui, *drag.start)
            if drag.start[1] >= ui.view.height * 2 / 3 or (on_table and not drag.touch):
                self._drag = drag
            elif on_table:
                self.shell.toast(_("Start your drag lower down."), YELLOW)
        if not self._drag or drag.phase == "cancel":
            self.on_interrupt()
            return False
        self._drag = None if drag.phase == "end" else drag
        self.aim.drag(drag.at[0] - drag.start[0], drag.start[1] - drag.at[1])
        if drag.phase == "end" and self.aim.release():
            self.do_shoot()
        return True

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if self.is_tappable(ui, x, y):
            self.aim.point_at(arrange(ui.safe).on_table(x, y))

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return arrange(ui.safe).felt.contains(x, y) and not self.player.game.over

    def on_interrupt(self) -> None:
        self._drag = None
        self.aim.cancel()

    def update(self, seconds: float) -> None:
        if not self.player.game.rolling and (table := self.player.follow_calendar()):
            self.play(table)
        self.aim.advance(seconds)
        if self.player.game.rolling or not self.balls.settled:
            self._show(self.player.advance(seconds))
            balls = self.player.game.balls()
            self.balls.follow(balls, seconds, calm=self.shell.calm)
            self._effects.follow(balls)

    def on_event(self, event: Event | NewTable) -> None:
        match event:
            case NewTable():
                self.on_interrupt()
                self._set_table()
            case Clack() | Cushion():
                self._effects.hit(event)
            case Launch():
                self._merges, self._outcome = [], ""
                self._loading = self.timeline.play(Wait(aiming.LOAD_SECONDS))
            case Merge():
                self._merges.append(event)
                self._effects.merge(event)
                if not self.shell.calm:
                    self.balls.swell(event)
            case Rest():
                self._outcome = narration.outcome(self.player.game, self._merges)
            case GameOver():
                self._ending = self.timeline.play(Wait(_RESULT_DELAY))
                self._outcome += f" {narration.ending(self.player.game, self.player.best)}"
                self.on_interrupt()
        if isinstance(event, Launch | Merge | Rest):
            before, self._figures = self._figures, hud.Figures.of(self.player)
            if before.score < before.best < self._figures.best:
                self.shell.toast(_("New best score!"), YELLOW, "star")
                self.shell.audio.play("fanfare", 0.6)

    def frame(self, ui: Ui) -> Frame:
        """The title takes the score's place while the result's card has the score."""
        layout = arrange(ui.safe)
        return layout.frame._replace(title=layout.score, title_align=CENTRE) if self._ended else layout.frame

    def extras(self) -> tuple[Extra, ...]:
        return DAILY if self.player.mode is Mode.ENDLESS else TABLES, SHARE

    def hint(self, ui: Ui) -> tuple[str, TextStyle] | None:
        return (
            None
            if self._drag or self.player.game.over
            else (hints.reminder(ui.hands), TextStyle(14, ICE, 800))
        )

    def modes(self) -> Modes:
        return tables(self.player)

    def result(self, ui: Ui) -> Result | None:
        return result.of(ui, self.player) if self._ended else None

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        for part in (aiming, hud, rolling, effects):
            yield from part.pictures_ahead(ui, arrange(ui.safe))

    def draw_backdrop(self, ui: Ui) -> None:
        ui.screen.draw(backdrop(ui.screen.surface.size, arrange(ui.safe), ui.scale), 0, 0)

    def draw_game(self, ui: Ui) -> None:
        layout, game = arrange(ui.safe), self.player.game
        hud.draw(ui, layout, self._figures, game.can_shoot, strip=self.is_free(ui, layout.strip))
        if not self._ended:
            hud.draw_score(ui, layout, ui.counted(game, self._figures.score), self._figures.score)
        if self._outcome:
            ui.announce(self._outcome)
        aiming.draw(ui, layout, game, self.aim, self._figures.note, self._loading.age)
        with ui.clipped(layout.table):
            self._effects.draw_under_balls(ui, layout)
        self.balls.draw(ui, layout)
        with ui.clipped(layout.table):
            self._effects.draw_over_balls(ui, layout)
        if game.state.lost:
            result.mark_culprits(ui, layout, game.state.balls)
        elif self._drag:
            aiming.draw_drag(ui, layout, self._drag, armed=self.aim.armed)
        elif not (self.state.has_shot or game.over):
            aiming.draw_lesson(ui, layout, self._loading.age)

    @property
    def _ended(self) -> bool:
        return self.player.game.over and not self._ending.playing

    def _show(self, events: Sequence[Event]) -> None:
        """Only a launch and a rest change what is saved."""
        self._feedback.play(events)
        if any(isinstance(event, Launch | Rest) for event in events):
            self.play(*events)
        else:
            for event in events:
                self.on_event(event)

    def _set_table(self) -> None:
        """Starts showing whichever game the player now has."""
        game = self.player.game
        self.balls = rolling.Balls(game.balls(), self.timeline)
        self._effects = effects.Effects(self.timeline)
        self._figures = hud.Figures.of(self.player)
        self._outcome = narration.ending(game, self.player.best) if game.over else ""
        self._loading = self.timeline.play(
            Wait(aiming.LOAD_SECONDS if self.state.has_shot else aiming.LESSON_SECONDS)
        )
        self._ending = Animation()
        greeting = "" if game.over else dates.greeting(self.player)
        self.shell.toasts.show(Toast(greeting, YELLOW, "calendar") if greeting else None)
