"""Comball's screen: it hands actions to the player's game, and the game's events to the eye, ear and hand."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from games.comball.dialogs.calendar import Calendar
from games.comball.dialogs.code_page import CodePage
from games.comball.dialogs.levels import Levels
from games.comball.dialogs.projector import Projector
from games.comball.dialogs.replays import Replays
from games.comball.dialogs.tables import tables
from games.comball.rules.aim import Aim, Arrow
from games.comball.rules.deal import Deal
from games.comball.rules.physics.events import GameOver, Launch, Merge, Rest
from games.comball.rules.physics.plan import PLAIN
from games.comball.rules.player import NewTable, Player, Rewound, Swapped
from games.comball.rules.progress import Mode, Progress
from games.comball.rules.replay import Replay
from games.comball.rules.share import CodeError, link_query, read_link, share_text
from games.comball.view import aiming, dates, hints, hud, narration, result, stage
from games.comball.view.dashboard import Dashboard
from games.comball.view.layout import DAILY, LEVELS, ROOMY_DOCK, SHARE, TABLES, arrange
from games.comball.view.look import CREAM_BUTTON, ICE, YELLOW
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, ngettext
from games.engine.timeline import Wait
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.layer import Drag
from games.engine.ui.theme import TextStyle
from games.engine.ui.toast import Toast
from games.shell.frame import Extra, Frame, Theme
from games.shell.modal import Confirm
from games.shell.modes import Modes
from games.shell.result import Result
from games.shell.scene import GameScene


class Scene(GameScene[Progress]):
    theme = Theme(keys=CREAM_BUTTON, dock=CREAM_BUTTON, dock_dividers=True)
    corner = Extra("ask_to_restart", N_("Restart"), "restart")
    takes_space_back = True
    _dashboard: Dashboard

    def start(self) -> None:
        self.player = Player(self.state, self.random, datetime.now)
        self.aim = Aim()
        self._drag: Drag | None = None
        self._told_of_pad = False
        self._projector = Projector(self.shell, self.player, self.play)
        self._set_table()
        if not self.do_open_link(self.shell.query):
            self._projector.resume()

    @property
    def mid_move(self) -> bool:
        return self.stage.busy

    @property
    def at_rest(self) -> bool:
        return super().at_rest and self.stage.balls.settled and not self.aim.changing

    @property
    def next_move(self) -> str:
        return "shoot"

    def do_shoot(self) -> None:
        if self.player.game.rolling:
            self.player.game.hurry()
        elif not self._drag:
            self._show(self.player.shoot(self.aim.shot))

    def do_swap(self) -> None:
        self._show([self.player.swap()])

    def do_undo(self) -> None:
        self._show([self.player.undo()])

    def do_hint(self) -> None:
        self._show([self.player.hint()])

    def do_aim(self, arrow: str) -> bool:
        """Once the game is over, the arrows move the focus instead."""
        if not self.player.game.over:
            self.aim.key_down(Arrow[arrow.upper()])
        return not self.player.game.over

    def do_ask_to_restart(self) -> None:
        if self.player.game.state.under_way and self.player.mode is not Mode.PUZZLE:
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

    def do_puzzle(self, number: str) -> None:
        self.play(self.player.open(Deal.trick_shot(int(number))))

    def do_levels(self, _which: str = "") -> None:
        """The argument only tells the result's button from the dock's."""
        self.shell.open(Levels(self.shell, self.state, self.player.puzzle_in_hand))

    def do_calendar(self) -> None:
        self.shell.open(Calendar(self.shell, self.player))

    def do_replays(self) -> None:
        self.shell.open(Replays(self.shell, self.player))

    def do_watch(self, what: str = "") -> None:
        """`what` is the replay that is `offered`, or a mode whose last result is wanted; else this game."""
        if what == "offered":
            self._projector.watch_offered()
        elif state := self.player.last_result(Mode(what or self.player.mode)):
            self._projector.watch(state)

    def do_enter_code(self) -> None:
        self.shell.open(CodePage(self.shell))

    def do_open_link(self, query: str) -> bool:
        """Returns whether it asked for anything."""
        try:
            link = read_link(query)
        except CodeError as error:
            self.shell.toasts.notify(_("That link is damaged, so your own table is in play.") + f" {error}")
            return True
        if link and link.replay:
            self._projector.offer(link.replay)
        elif link:
            self.do_open_deal(link.deal.code)
            if link.notice:
                self.shell.toasts.notify(link.notice)
        return link is not None

    def do_open_deal(self, code: str, against: str = "", replace: str = "") -> None:
        score = int(against) if against else None
        if table := self.player.open(Deal.from_code(code), replace=bool(replace), against=score):
            self.play(table)
        else:
            question = _("This link deals other balls. Opening it ends the table that you have under way.")
            action = f"open_deal:{code}:{against}:yes"
            self.shell.open(Confirm(self.shell, _("Open the link?"), question, _("Open"), action))

    def do_share(self, what: str = "result") -> None:
        """`what` is the `result`, the `table` in play, or a mode whose last result is wanted."""
        player, address = self.player, self.shell.host.address
        last = player.last_result(Mode(what)) if what in tuple(Mode) else None
        state = last or (player.worth_sharing() if what == "result" else player.game.state)
        replay = Replay.of(state)
        query = link_query(state.deal, replay)
        # With no page to link to, the replay still travels, for Enter a code.
        link = f" {address}#{self.manifest.name}?{query}" if address else f" {query}" if replay else ""
        self.shell.host.share(share_text(state, self.state.daily) + link)

    def on_release(self, action: str) -> None:
        if action.startswith("aim:"):
            self.aim.key_up(Arrow[action.removeprefix("aim:").upper()])

    def on_stick(self, right: float, up: float) -> None:
        self.aim.steer(*(0, 0) if self.player.game.over else (right, up))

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
        self.player.game.hurry()
        if self.is_tappable(ui, x, y):
            self.aim.point_at(arrange(ui.safe).on_table(x, y))

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return arrange(ui.safe).felt.contains(x, y) and not self.player.game.over

    def on_interrupt(self) -> None:
        self._drag = None
        self.aim.cancel()

    def update(self, seconds: float) -> None:
        self._projector.tidy()
        if not self.player.game.rolling and (table := self.player.follow_calendar()):
            self.play(table)
        if self.shell.hands.device == "pad" and not (self._told_of_pad or self.shell.toasts.current):
            self._told_of_pad = True
            self.shell.toast(hints.off_the_table(self.shell.hands), icon="pad")
        self.aim.advance(seconds)
        if self.player.game.rolling or not self.stage.balls.settled:
            self._show(self.player.advance(seconds))
            self.stage.follow(seconds)

    def on_event(self, event: object) -> None:
        match event:
            case NewTable():
                self.on_interrupt()
                if self.stage.game.state.hinted:  # or its aim would earn three stars in the next try
                    self.aim = Aim()
                self._set_table(rewound=isinstance(event, Rewound))
            case GameOver():
                self._ending = narration.ending(self.player.game, self.player.best)
                self.on_interrupt()
            case Swapped():
                self.stage.loading = self.timeline.play(Wait(aiming.LOAD_SECONDS))
            case Merge(points=0, chain=1):
                self.shell.toast(hints.called_shots(), YELLOW, "target")
        if isinstance(event, Launch | Merge | Rest | Swapped):
            before, self._dashboard = self._dashboard, Dashboard.of(self.player)
            if cheer := self._dashboard.cheer(before):
                self.shell.toast(cheer, YELLOW, "star")
                self.shell.audio.play("fanfare", 0.6)

    def frame(self, ui: Ui) -> Frame:
        layout = arrange(ui.safe)
        if self.player.mode is Mode.PUZZLE:  # a toast must hide neither its goal nor its buttons
            return layout.frame if layout.frame.hint.height else layout.frame._replace(toasts=layout.heading)
        # The title takes the score's place while the result's card has the score.
        return (
            layout.frame._replace(title=layout.score, title_align=CENTRE)
            if self.stage.ended
            else layout.frame
        )

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        mode = self.player.mode
        if mode is Mode.ENDLESS and arrange(ui.safe).has_roomy_dock:
            return ROOMY_DOCK
        return DAILY if mode is Mode.ENDLESS else TABLES, LEVELS if mode is Mode.PUZZLE else SHARE

    def hint(self, ui: Ui) -> tuple[str, TextStyle] | None:
        if self._drag or self.player.game.over:
            return None
        return self._dashboard.tip or hints.reminder(ui.hands), TextStyle(14, ICE, 800)

    def modes(self) -> Modes:
        return tables(self.player)

    def result(self, ui: Ui) -> Result | None:
        return result.of(ui, self.player, watchable=self._dashboard.watchable) if self.stage.ended else None

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        for part in (aiming, hud, stage):
            yield from part.pictures_ahead(ui, arrange(ui.safe))

    def draw_backdrop(self, ui: Ui) -> None:
        self.stage.draw_backdrop(ui)

    def draw_game(self, ui: Ui) -> None:
        layout, game, dashboard = arrange(ui.safe), self.player.game, self._dashboard
        free = self.is_free(ui, layout.heading if game.state.deal.puzzle else layout.strip)
        dashboard.draw(ui, layout, game, free=free, ended=self.stage.ended)
        if words := f"{self._opening} {self.stage.outcome} {self._ending}".strip():
            ui.announce(words)
        aiming.draw(ui, layout, game, self.aim, dashboard.note, self.stage.loading.age)
        self.stage.draw(ui, layout)
        if self._drag:
            aiming.draw_drag(ui, layout, self._drag, armed=self.aim.armed)
        elif not (self.state.has_shot or game.over or game.state.hint):
            aiming.draw_lesson(ui, layout, self.stage.loading.age, racked=game.plan is not PLAIN)

    def _show(self, happened: Sequence[object]) -> None:
        """While balls roll, only the rest changes what is saved."""
        events = list(filter(None, happened))
        if any(isinstance(event, Launch | Rest | Swapped | NewTable) for event in events):
            self._opening = ""
            self.play()
        self.stage.show(events)
        for event in events:
            self.on_event(event)

    def _set_table(self, *, rewound: bool = False) -> None:
        """Starts showing whichever game the player now has."""
        game = self.player.game
        self.stage = stage.Stage(game, self.shell, self.timeline)
        if not self.state.has_shot:
            self.stage.loading = self.timeline.play(Wait(aiming.LESSON_SECONDS))
        self._dashboard = Dashboard.of(self.player)
        self._opening = narration.opening(game.state, rewound=rewound)
        self._ending = narration.ending(game, self.player.best) if game.over else ""
        self.aim.shot = game.state.hint or self.aim.shot
        greeting = "" if game.over else dates.greeting(self.player)
        if game.state.deal.weekday and not (greeting or game.shots or self.state.days):
            greeting = hints.called_shots()
        self.shell.toasts.show(Toast(greeting, YELLOW, "calendar") if greeting else None)
