"""Comball's screen: it hands input to the player's game, and the game's events to the eye, ear and hand."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from games.comball import aim_view, hud, narration, result
from games.comball.aim import Aim, Arrow
from games.comball.ball_view import BallView
from games.comball.balls import Ball, Shot
from games.comball.card import NAME
from games.comball.deal import Deal
from games.comball.effects import Effects
from games.comball.events import Clack, Cushion, Event, GameOver, Launch, Merge, Rest
from games.comball.feedback import SOUNDS, Feedback
from games.comball.layout import Layout, arrange
from games.comball.look import CREAM_BUTTON, ICE, TEAL, YELLOW_BUTTON
from games.comball.pages import TablesPage
from games.comball.player import Player
from games.comball.progress import Mode, Progress
from games.comball.share import link_query, linked_deal
from games.comball.table_art import backdrop
from games.render.sprite import Sprite
from games.ui.box import Box
from games.ui.buttons import icon_button
from games.ui.frame import LEFT, Ui
from games.ui.layer import Drag
from games.ui.modal import Confirm
from games.ui.shell import Scene, Shell
from games.ui.stats import Counter
from games.ui.text import TextStyle

_ARROWS = {arrow.name.lower(): arrow for arrow in Arrow}
_NOTE = TextStyle(12, "#c9c3d6")


class ComballScene(Scene):
    palette = TEAL
    sounds = SOUNDS
    music = "lounge"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.player = Player(shell.saves.load(NAME, Progress.from_data), shell.rng, date.today, self._save)
        self.aim = Aim()
        self._feedback = Feedback(shell)
        self._layout: Layout | None = None
        self._bottom_third = 0.0
        self._drag: Drag | None = None
        self._by_keys = not shell.host.has_touch
        self._set_table()
        if deal := linked_deal(shell.query):
            self._open_link(deal)

    def update(self, seconds: float) -> None:
        game = self.player.game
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
        game = self.player.game
        ui.screen.draw(backdrop(ui.screen.surface.size, layout, ui.scale), 0, 0)
        ui.describe("Comball", layout.header.score, "heading")
        hud.draw_figures(ui, layout, self._figures, self._score.show(ui, self._figures.score))
        self._draw_buttons(ui, layout)
        hud.draw_danger(ui, layout, self._figures.danger)
        self._draw_note(ui, hud.beside_launcher(layout, LEFT))
        if self._outcome:
            ui.announce(self._outcome)
        self._draw_aim(ui, layout)
        self._effects.draw_stars(ui, layout)
        self.balls.draw(ui, layout)
        self._effects.draw_over_balls(ui, layout)
        if game.over:
            self._draw_ending(ui, layout)
        elif self._drag:
            aim_view.draw_drag(ui, self._drag, armed=self.aim.armed)
        elif not self.player.progress.has_shot:
            aim_view.draw_lesson(ui, layout, "Drag, then let go to shoot", self._since_shot)
        if not game.rolling and self._since_end > 0.3:
            self.balls.prepare(ui, layout)

    def toast_area(self, ui: Ui) -> Box:
        return arrange(ui.safe).felt.inset(8)

    def on_drag(self, drag: Drag) -> None:
        if drag.phase == "start" and self._aims_from(drag):
            self._drag, self._by_keys = drag, False
        if not self._drag:
            return
        if drag.phase == "cancel":
            self.on_interrupt()
            return
        self._drag = drag
        self.aim.drag(drag.at[0] - drag.start[0], drag.start[1] - drag.at[1])
        if drag.phase == "end":
            self._drag = None
            if self.aim.release():
                self._shoot()

    def on_tap(self, x: float, y: float) -> None:
        if self._layout and self.is_tappable(x, y):
            self.aim.point_at(self._layout.on_table(x, y))

    def is_tappable(self, x: float, y: float) -> bool:
        return self._layout is not None and self._layout.felt.contains(x, y) and not self.player.game.over

    def on_key(self, name: str) -> bool:
        if self.player.game.over or not (name in _ARROWS or name == "space"):
            return False
        self._by_keys = True
        if name in _ARROWS:
            self.aim.key_down(_ARROWS[name])
        elif not self._drag:
            self._shoot()
        return True

    def on_key_up(self, name: str) -> None:
        if name in _ARROWS:
            self.aim.key_up(_ARROWS[name])

    def on_interrupt(self) -> None:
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
        self._score = Counter()
        self._merges: list[Merge] = []
        self._outcome = self._prospect = ""
        self._guide_for: tuple[Shot, int, bool, Layout, float] | None = None
        self._guide_marks: list[tuple[Sprite, float, float]] = []
        self._since_shot = 0.0
        self._since_end = result.DELAY if self.player.game.over else 0.0

    def _shoot(self) -> None:
        self._react(self.player.shoot(self.aim.shot))

    def _react(self, events: Sequence[Event], seconds: float = 0.0) -> None:
        self._feedback.play(events, seconds)
        for event in events:
            match event:
                case Clack() | Cushion():
                    self._effects.hit(event)
                    continue
                case Launch():
                    self._merges, self._outcome, self._prospect, self._since_shot = [], "", "", 0.0
                case Merge():
                    self._merges.append(event)
                    self._effects.merge(event)
                    if event.id is not None and not self.shell.calm:
                        self.balls.swell(Ball(event.id, event.number, event.x, event.y))
                case Rest():
                    self._outcome, self._guide_for = narration.outcome(self.player.game, self._merges), None
                case GameOver():
                    self._since_end = 0.0
                    self.on_interrupt()
            self._figures = hud.Figures.of(self.player)

    def _draw_buttons(self, ui: Ui, layout: Layout) -> None:
        header, footer = layout.header, layout.footer
        icon_button(ui, "Restart", "restart", header.restart, self._ask_to_restart, CREAM_BUTTON)
        icon_button(ui, "Home", "home", header.home, self.shell.go_home, CREAM_BUTTON)
        icon_button(ui, "Settings", "gear", header.settings, self.shell.open_settings, CREAM_BUTTON)
        ui.control("Shoot", layout.launcher, self._shoot, enabled=self.player.game.can_shoot, sound=None)
        label, name = ("Daily", "Daily table") if self.player.mode is Mode.ENDLESS else ("Tables", "Tables")
        hud.labelled_button(ui, label, name, "calendar", footer.daily, self._show_tables, YELLOW_BUTTON)
        hud.labelled_button(ui, "Share", "Share", "share", footer.share, self._share, CREAM_BUTTON)
        if footer.hint:
            hint = (
                "Arrows or drag to aim\nSpace to shoot" if self._by_keys else "Drag to aim\nRelease to shoot"
            )
            ui.paragraph(hint, footer.hint, TextStyle(14, ICE, 800))

    def _draw_note(self, ui: Ui, box: Box) -> None:
        game = self.player.game
        if self._drag and not self.aim.armed:
            words, style = "LET GO\nTO CANCEL", TextStyle(14, "#ff9a9d")
        elif self.aim.changing and game.rolling:
            words, style = "STILL\nROLLING", _NOTE._replace(size=14)
        elif self.aim.changing:
            percent = round(self.aim.shot.power * aim_view.POWER_STEPS) * 100 // aim_view.POWER_STEPS
            words, style = f"POWER\n{percent}%", TextStyle(15, "#ffe36e")
        elif game.balls_left is not None:
            words, style = f"{self.player.mode.upper()}\n{game.balls_left} LEFT", _NOTE
        else:
            words, style = (
                ("SHARED\n" if self.player.mode is Mode.SHARED else "") + f"SHOTS {game.shots:,}",
                _NOTE,
            )
        ui.paragraph(words, box, style, role=None if self.aim.changing else "text")

    def _draw_aim(self, ui: Ui, layout: Layout) -> None:
        game, aim = self.player.game, self.aim
        loaded = game.loaded
        cancelling = self._drag is not None and not aim.armed
        if loaded and not cancelling and (aim.changing or not game.rolling):
            wanted = (aim.shot, loaded.id, aim.changing, layout, ui.scale)
            if (game.rolling or wanted != self._guide_for) and (guide := game.guide(aim.shot)):
                self._guide_for = wanted
                self._guide_marks = aim_view.guide_marks(guide, loaded, layout, ui.scale, bold=aim.changing)
                if not (aim.changing or game.rolling):
                    self._prospect = narration.prospect(loaded, guide)
                    self._aim_words = narration.aim(aim.shot)
            for mark in self._guide_marks:
                ui.screen.draw(*mark)
        if self._prospect:
            ui.announce(self._prospect)
            ui.describe(self._aim_words, layout.launcher)
        live = game.can_shoot and not cancelling
        aim_view.draw_launcher(ui, layout, loaded, aim.shot, live=live, age=self._since_shot)

    def _draw_ending(self, ui: Ui, layout: Layout) -> None:
        game = self.player.game
        ui.announce(narration.ending(game, self.player.best))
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

    def _show_tables(self) -> None:
        self.shell.open(TablesPage(self.shell, self.player, self._switch))

    def _switch(self, mode: Mode) -> None:
        self.player.switch(mode)
        self._set_table()

    def _share(self) -> None:
        address = self.shell.host.address
        link = f" {address}#{NAME}?{link_query(self.player.game.state.deal)}" if address else ""
        self.shell.host.share(self.player.share_text() + link)

    def _open_link(self, deal: Deal, *, replace: bool = False) -> None:
        if self.player.open(deal, replace=replace):
            self._set_table()
        else:
            question = "This link deals other balls. Opening it ends the table that you have under way."
            agree = partial(self._open_link, deal, replace=True)
            self.shell.open(Confirm(self.shell, "Open the link?", question, "Open", agree, TEAL))

    def _save(self) -> None:
        self.shell.saves.store(NAME, self.player.progress.to_data())
