"""Comball's screen: it hands input to the player's game, and the game's events to the eye, ear and hand."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from games.comball.card import CARD, NAME
from games.comball.dialogs.code_page import CodePage
from games.comball.dialogs.tables import TablesPage
from games.comball.rehearsal import merge_oven
from games.comball.rules.aim import Aim, Arrow
from games.comball.rules.deal import Deal
from games.comball.rules.physics.balls import Ball
from games.comball.rules.physics.events import Clack, Cushion, Event, GameOver, Launch, Merge, Rest
from games.comball.rules.player import Player
from games.comball.rules.progress import Mode, Progress
from games.comball.rules.share import CodeError, link_query, linked_deal, share_text
from games.comball.rules.state import GameState
from games.comball.view import aiming as aim_view
from games.comball.view import dates, hints, hud, narration, result
from games.comball.view.art.table_art import backdrop
from games.comball.view.effects import Effects
from games.comball.view.feedback import SOUNDS, Feedback
from games.comball.view.layout import Layout, arrange
from games.comball.view.look import CREAM_BUTTON, ICE, TEAL, YELLOW, YELLOW_BUTTON
from games.comball.view.rolling import BallView
from games.engine.ui.box import Box
from games.engine.ui.buttons import icon_button
from games.engine.ui.counter import Counter
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Drag
from games.engine.ui.text import TextStyle
from games.engine.ui.toast import Toast
from games.engine.ui.view import Replay
from games.shell.how_to_play import HOW_TO_PLAY, HowToPlay
from games.shell.modal import Confirm
from games.shell.services import Scene, Shell

_ARROWS = {arrow.name.lower(): arrow for arrow in Arrow}
# A shot's first frames make up no lost time: that passed before the shot, or in launching it.
_LAUNCH_SECONDS = (0.0, 1 / 60)
_STILL_BAKING_RATE = 120  # oven steps a second


class ComballScene(Scene):
    palette = TEAL
    sounds = SOUNDS
    music = "lounge"
    takes_space_back = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.player = Player(shell.saves.load(NAME, Progress.from_data), shell.rng, datetime.now, self._save)
        self.aim = Aim()
        self._feedback = Feedback(shell)
        self._hud, self._digits, self._table, self._launcher = Replay(), Replay(), Replay(), Replay()
        self._layout: Layout | None = None
        self._baking = True
        self._bottom_third = self._frame_seconds = 0.0
        self._launching: list[float] = []
        self._drag: Drag | None = None
        self._set_table()
        self._follow_link(shell.query)

    @property
    def at_rest(self) -> bool:
        return not (self._in_motion() or self.aim.changing or self._baking)

    @property
    def mid_move(self) -> bool:
        return self.player.game.rolling

    def update(self, seconds: float) -> None:
        if not self.mid_move and self.player.follow_calendar():
            self._drop_aim()
            self._set_table()
        game = self.player.game
        if self._launching:
            seconds = min(seconds, self._launching.pop(0))
        self._frame_seconds = seconds
        self._since_shot += seconds
        self._since_end += seconds
        self.aim.advance(seconds)
        balls: Sequence[Ball] = ()
        if game.rolling or not self.balls.settled:
            self._react(self.player.advance(seconds), seconds)
            balls = game.balls()
            self.balls.follow(balls, seconds, calm=self.shell.calm)
        self._effects.update(seconds, {ball.id: (ball.x, ball.y) for ball in balls})

    def draw(self, ui: Ui) -> None:
        layout = self._layout = arrange(ui.safe)
        self._bottom_third = ui.view.height * 2 / 3
        score = self._score.show(ui, self._figures.score)
        shown = (self.player.game, self.player.game.can_shoot, self._figures)
        self._hud.draw(ui, shown, partial(self._draw_hud, ui, layout))
        self._digits.draw(ui, (shown, score), partial(hud.draw_score, ui, layout, score, self._figures.score))
        moment = ui.time if self._in_motion() else None
        aiming = (self.aim.shot, self.aim.changing, self._drag)
        state = (shown, aiming)
        self._table.draw(ui, (state, self._outcome, moment), partial(self._draw_table, ui, layout, state))
        self._bake_ahead(ui, layout)

    def _in_motion(self) -> bool:
        game = self.player.game
        waiting = aim_view.LOAD_SECONDS if self.player.progress.has_shot else aim_view.LESSON_SECONDS
        return (
            game.rolling
            or self.balls.busy
            or self._effects.busy
            or self._since_shot < waiting
            or (game.over and self._since_end < result.SETTLED)
        )

    def _draw_table(self, ui: Ui, layout: Layout, state: object) -> None:
        game, loading = self.player.game, min(self._since_shot, aim_view.LOAD_SECONDS)
        if self._outcome:
            ui.announce(self._outcome)
        self._launcher.draw(
            ui,
            (state, loading, self.aim.changing and game.rolling and ui.time),
            partial(self._aim_view.draw, ui, layout, self.player, self.aim, loading),
        )
        self._effects.draw_stars(ui, layout)
        self.balls.draw(ui, layout)
        self._effects.draw_over_balls(ui, layout)
        if game.over:
            self._draw_ending(ui, layout)
        elif self._drag:
            aim_view.draw_drag(ui, layout, self._drag, armed=self.aim.armed)
        elif not self.player.progress.has_shot:
            aim_view.draw_lesson(ui, layout, self._since_shot)

    def _bake_ahead(self, ui: Ui, layout: Layout) -> None:
        """A little of what a merge needs, in each frame that has time for it."""
        oven = merge_oven(ui, layout)
        if not (self.player.game.rolling or self._effects.busy or self._drag):
            # A still table has time to spare but gets few frames, so it bakes by the clock.
            still = not (self._in_motion() or self.aim.changing)
            for _ in range(max(1, round(self._frame_seconds * _STILL_BAKING_RATE)) if still else 1):
                oven.step()
        self._baking = oven.busy

    def toast_area(self, ui: Ui) -> Box:
        return arrange(ui.safe).felt.inset(8)

    def on_resize(self) -> None:
        self._hud = Replay()

    def on_drag(self, drag: Drag) -> bool:
        if drag.phase == "start" and self._aims_from(drag):
            self._drag = drag
        elif drag.phase == "start" and self.is_tappable(*drag.start):
            self.shell.toast(hints.DRAG_LOWER, YELLOW)
        if not self._drag or drag.phase == "cancel":
            self._drop_aim()
            return False
        self._drag = drag
        self.aim.drag(drag.at[0] - drag.start[0], drag.start[1] - drag.at[1])
        if drag.phase == "end":
            self._drag = None
            if self.aim.release():
                self._shoot()
        return True

    def on_tap(self, x: float, y: float) -> None:
        if self._layout and self.is_tappable(x, y):
            self.aim.point_at(self._layout.on_table(x, y))

    def is_tappable(self, x: float, y: float) -> bool:
        return self._layout is not None and self._layout.felt.contains(x, y) and not self.player.game.over

    def on_key(self, name: str) -> bool:
        if self.player.game.over or not (name in _ARROWS or name == "space"):
            return False
        if name in _ARROWS:
            self.aim.key_down(_ARROWS[name])
        elif not self._drag:
            self._shoot()
        return True

    def on_key_up(self, name: str) -> None:
        if name in _ARROWS:
            self.aim.key_up(_ARROWS[name])

    def on_interrupt(self) -> None:
        self._drop_aim()

    def _drop_aim(self) -> None:
        self._drag = None
        self.aim.cancel()

    def _aims_from(self, drag: Drag) -> bool:
        on_table = not drag.touch and self.is_tappable(*drag.start)
        return not self.player.game.over and (drag.start[1] >= self._bottom_third or on_table)

    def _set_table(self) -> None:
        """Starts showing whichever game the player now has."""
        self.balls = BallView(self.player.game.balls())
        self._effects = Effects()
        self._figures = hud.Figures.of(self.player)
        self._figures_owed = False
        self._score = Counter()
        self._merges: list[Merge] = []
        self._aim_view = aim_view.AimView()
        self._outcome = narration.ending(self.player.game, self.player.best) if self.player.game.over else ""
        self._since_shot = 0.0
        self._since_end = result.SETTLED if self.player.game.over else 0.0
        greeting = "" if self.player.game.over else dates.greeting(self.player)
        self.shell.toasts.show(Toast(greeting, YELLOW, "calendar") if greeting else None)

    def _shoot(self) -> None:
        self._react(self.player.shoot(self.aim.shot))

    def _react(self, events: Sequence[Event], seconds: float = 0.0) -> None:
        self._feedback.play(events, seconds)
        for event in events:
            match event:
                case Clack() | Cushion():
                    self._effects.hit(event)
                case Launch():
                    self._merges, self._outcome, self._since_shot = [], "", 0.0
                    self._launching = list(_LAUNCH_SECONDS)
                case Merge():
                    self._celebrate(event)
                case Rest():
                    self._outcome = narration.outcome(self.player.game, self._merges)
                case GameOver():
                    self._since_end = 0.0
                    self._outcome += f" {narration.ending(self.player.game, self.player.best)}"
                    self._drop_aim()
        kinds = set(map(type, events))
        if self._figures_owed or kinds & {Launch, Rest}:
            self._refresh_figures()
        # A merge's own frame is the longest, so the HUD follows in the next.
        self._figures_owed = Merge in kinds and Rest not in kinds

    def _refresh_figures(self) -> None:
        if self._figures.score < self._figures.best < self.player.best:
            self.shell.toast("New best score!", YELLOW, "star")
            self.shell.audio.play("fanfare", 0.6)
        self._figures = hud.Figures.of(self.player)

    def _celebrate(self, merge: Merge) -> None:
        self._merges.append(merge)
        self._effects.merge(merge)
        if merge.id is not None and not self.shell.calm:
            self.balls.swell(Ball(merge.id, merge.number, merge.x, merge.y))

    def _draw_hud(self, ui: Ui, layout: Layout) -> None:
        ui.screen.draw(backdrop(ui.screen.surface.size, layout, ui.scale), 0, 0)
        ui.describe("Comball", layout.header.score, "heading")
        hud.draw_figures(ui, layout, self._figures)
        hud.draw_danger(ui, layout, self._figures.danger)
        header, footer = layout.header, layout.footer
        icon_button(ui, "Restart", "restart", header.restart, self._ask_to_restart, CREAM_BUTTON)
        icon_button(ui, "Home", "home", header.home, self.shell.go_home, CREAM_BUTTON)
        icon_button(ui, HOW_TO_PLAY, "help", layout.how_to_play, self._explain, CREAM_BUTTON)
        icon_button(ui, "Settings", "gear", header.settings, self.shell.open_settings, CREAM_BUTTON)
        can_shoot = self.player.game.can_shoot
        ui.control("Shoot", layout.launcher, self._shoot, enabled=can_shoot, sound=None, playfield=True)
        label, name = ("Daily", "Daily table") if self.player.mode is Mode.ENDLESS else ("Tables", "Tables")
        hud.labelled_button(ui, label, name, "calendar", footer.daily, self._show_tables, YELLOW_BUTTON)
        if footer.share:
            hud.labelled_button(ui, "Share", "Share", "share", footer.share, self._share, CREAM_BUTTON)
        if footer.hint:
            ui.paragraph(hints.reminder(ui.hands), footer.hint, TextStyle(14, ICE, 800))

    def _draw_ending(self, ui: Ui, layout: Layout) -> None:
        game = self.player.game
        for ball in game.state.balls if game.state.lost else ():
            if ball.across_line:
                result.mark_culprit(ui, layout, ball)
        if self._since_end >= result.DELAY:
            result.draw_result(
                ui, layout, self.player, self._since_end - result.DELAY, self._restart, self._share
            )

    def _ask_to_restart(self) -> None:
        if self.player.game.state.under_way:
            question = f"This table and its {self.player.game.score:,} points will be cleared."
            self.shell.open(Confirm(self.shell, "Restart?", question, "Restart", self._restart, TEAL))
        else:
            self._restart()

    def _restart(self) -> None:
        self.player.restart()
        self._set_table()

    def _explain(self) -> None:
        self.shell.open(HowToPlay(self.shell, [CARD], TEAL))

    def _show_tables(self) -> None:
        self.shell.open(TablesPage(self.shell, self.player, self._switch, self._share, self._enter_code))

    def _enter_code(self) -> None:
        self.shell.open(CodePage(self.shell, self._open_link))

    def _switch(self, mode: Mode) -> None:
        self.player.switch(mode)
        self._set_table()

    def _share(self, state: GameState | None = None) -> None:
        state, address = state or self.player.worth_sharing(), self.shell.host.address
        link = f" {address}#{NAME}?{link_query(state.deal)}" if address else ""
        self.shell.host.share(share_text(state, self.player.progress.daily) + link)

    def _follow_link(self, query: str) -> None:
        try:
            deal = linked_deal(query)
        except CodeError as error:
            self.shell.toasts.notify(f"That link is damaged, so your own table is in play. {error}")
        else:
            if deal:
                self._open_link(deal)

    def _open_link(self, deal: Deal, *, replace: bool = False) -> None:
        if self.player.open(deal, replace=replace):
            self._set_table()
        else:
            question = "This link deals other balls. Opening it ends the table that you have under way."
            agree = partial(self._open_link, deal, replace=True)
            self.shell.open(Confirm(self.shell, "Open the link?", question, "Open", agree, TEAL))

    def _save(self) -> None:
        self.shell.saves.store(NAME, self.player.progress.to_data())
