"""Comball's screen: it hands actions to the round in play, and its events to the eye, ear and hand."""

from collections.abc import Hashable, Iterator, Sequence
from importlib import import_module
from typing import ClassVar, cast

from games.comball.aiming_scene import AimingScene
from games.comball.dialogs.open_replay import OpenReplay
from games.comball.dialogs.replays import Replays
from games.comball.rules.challenge import ChallengeCheck
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.events import GameOver, Launch, Merge, Rest
from games.comball.rules.physics.plan import PLAIN
from games.comball.rules.replay import Replay
from games.comball.rules.tape import MOST_SHOTS
from games.comball.table_mode import TOO_LONG, AnyTableMode, Ending, RoundT, TableMode, table_in
from games.comball.view import aiming, hints, hud, result, stage
from games.comball.view.dashboard import Dashboard
from games.comball.view.layout import USUAL_DOCK, Layout, arrange
from games.comball.view.look import CREAM_BUTTON, ICE, YELLOW
from games.engine.links import read_link, write_query
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, as_sentence, join_sentences
from games.engine.timeline import Wait
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.theme import TextStyle
from games.engine.ui.widgets.rating import in_words
from games.engine.ui.widgets.toast import Toast
from games.shell.dialogs.code_entry import CodeEntry
from games.shell.frame import Extra, Frame, Theme
from games.shell.modes.mode import RecordsT
from games.shell.result import Result

_WATCH = Extra("watch", N_("Watch"), "film", N_("Watch replay"))
_HINT_STYLE = TextStyle(14, ICE, 800)


class Scene(AimingScene[RoundT, RecordsT]):
    """The screen of any mode. One with controls or figures of its own has a subclass."""

    theme = Theme(keys=CREAM_BUTTON, dock=CREAM_BUTTON, dock_dividers=True)
    corner = Extra("ask_to_restart", N_("Restart"), "restart")
    takes_space_back = True
    dashboard_type: ClassVar[type[Dashboard]] = Dashboard
    mode: TableMode[RoundT, RecordsT]

    def start(self) -> None:
        super().start()
        self.table_modes = cast(Sequence[AnyTableMode], self.manifest.modes)
        self._told_of_pad = False
        self._replay = OpenReplay(self, self.table_modes, self._dashboard_type_of)
        self.set_table()

    def on_open(self) -> None:
        self._replay.follow(self.shell.link)

    def on_new_round(self) -> None:
        self.on_interrupt()
        self.set_table()

    def set_table(self) -> None:
        """Starts showing the round in play."""
        self.game = LiveTable(self.round)
        self.stage = stage.Stage(self.game, self.shell, self.timeline)
        if not self.state.has_shot:
            self.stage.loading = self.timeline.play(Wait(aiming.LESSON_SECONDS))
        self.opening_words = ""  # for a screen reader, until the first shot
        self._challenge = ChallengeCheck(self.round)
        self._tag = self.mode.tag(self.saved)
        self.refresh_dashboard()
        self._word_ending()
        greeting = "" if self.round.over else self.mode.greeting(self.saved, self.shell.today())
        self.shell.toasts.show(Toast(greeting, YELLOW, "calendar") if greeting else None)

    def refresh_dashboard(self) -> None:
        best = self.mode.best(self.saved, self.round)
        self._dashboard = self.dashboard_type(self.game, best=best, tag=self._tag)

    @property
    def mid_move(self) -> bool:
        return self.stage.busy

    @property
    def at_rest(self) -> bool:
        return super().at_rest and self.stage.balls.settled

    @property
    def next_move(self) -> str:
        return "shoot"

    @property
    def scenery(self) -> Hashable:
        return self._challenge if self._challenge.pending else None

    @property
    def needs_lesson(self) -> bool:
        return not (self.state.has_shot or self.round.over)

    @property
    def player_can_shoot(self) -> bool:
        return self.game.can_shoot

    @property
    def can_hurry(self) -> bool:
        """Whether the player is waiting for something that Shoot would speed up."""
        return self.game.rolling

    # Actions.

    def do_shoot(self) -> None:
        if self.game.rolling:
            self.game.hurry()
        elif not self.drag:
            self._show(self.game.shoot(self.aim.shot.rounded()))

    def do_swap(self) -> None:
        """The keys of one mode's controls do nothing in the others."""

    do_undo = do_hint = do_swap

    def do_ask_to_restart(self) -> None:
        self.finish_move()
        fresh = self.mode.next_round(self.saved, self.random)
        self.start_round(self.mode, fresh, title=_("Restart?"), yes=_("Restart"))

    def do_replays(self) -> None:
        saves = [self.state.modes.of(mode) for mode in self.table_modes]
        self.shell.open(Replays(self.shell, saves, self.today, on_watch=self._replay.watch_own))

    def do_watch(self) -> None:
        self._replay.watch_own(self.mode, self.round)

    def do_enter_code(self) -> None:
        entry = CodeEntry(
            self.shell,
            title=N_("Enter a code"),
            words=N_("Type a friend’s code, or paste their whole message, to play the same balls or watch."),
            field=N_("Table code"),
            submit=N_("Open table"),
            on_code=self._open_code,
        )
        self.shell.open(entry)

    def do_share(self, what: str = "latest") -> None:
        """Shares the `latest` game worth it, which until a new table's first shot is the one before."""
        if what != "latest":
            super().do_share(what)
            return
        result = self.saved.result_in(self.mode.slot_of(self.round))
        self.share(self.mode, result if result and not self.round.shots_fired else self.round)

    def do_share_table(self) -> None:
        self.share(self.mode, self.round)

    # Time and events.

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.shell.hands.device == "pad" and not (self._told_of_pad or self.shell.toasts.current):
            self._told_of_pad = True
            self.shell.toast(hints.off_the_table(self.shell.hands), icon="pad")
        if self._challenge.conclude():
            self.play()
            self.refresh_dashboard()
            self._word_ending()
        if self.game.rolling or not self.stage.balls.settled:
            self._show(self.game.advance(seconds))
            self.stage.follow(seconds)

    def finish_move(self) -> None:
        """A shot that has been fired counts, even if the player does not watch it to its end."""
        if self.game.rolling:
            self.game.settle()
            self._save_shot()
            self.set_table()

    def on_event(self, event: object) -> None:
        if isinstance(event, GameOver):
            self._word_ending()
            self.on_interrupt()
        if isinstance(event, Rest) and self.round.shots == MOST_SHOTS + 1:
            self.shell.toast(_(TOO_LONG), YELLOW, "film")
        if isinstance(event, Launch | Merge | Rest):
            before = self._dashboard
            self.refresh_dashboard()
            if cheer := self._dashboard.cheer(before):
                self.shell.toast(cheer, YELLOW, "star")
                self.shell.audio.play("fanfare", 0.6)

    # Drawing.

    def frame(self, ui: Ui) -> Frame:
        layout = arrange(ui.safe)
        if self.stage.ended:  # the result's card has the score, so the title takes its place
            return layout.frame._replace(title=layout.score, title_align=CENTRE)
        return layout.frame

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        return USUAL_DOCK

    def picker_buttons(self) -> tuple[tuple[str, str], ...]:
        return ("share_table", _("Share this table")), ("replays", _("Replays"))

    def pinned_button(self) -> tuple[str, str]:
        return "enter_code", _("Enter a code")

    def hint(self, ui: Ui) -> tuple[str, TextStyle] | None:
        if self.game.over:
            return (self._banner.reason, _HINT_STYLE) if self._banner else None
        if self.drag:
            return hints.while_dragging(), _HINT_STYLE
        return self._dashboard.tip or hints.reminder(ui.hands), _HINT_STYLE

    def launcher_note(self, ui: Ui) -> aiming.LauncherNote:
        return self._dashboard.note

    def lead(self, ui: Ui) -> str | None:
        banner = self._banner
        return banner.onward[0] if banner and banner.onward else super().lead(ui)

    def result(self, ui: Ui) -> Result | None:
        """The best score and the highest ball stay in view round the table, so the card leaves them out."""
        ending = self._ending
        if not (ending and self.stage.ended) or self._banner:
            return None
        round = self.round
        return result.card(ui, round, ending.heading, ending.reason, failed=round.failed)._replace(
            score=ending.score,
            stars=ending.stars,
            note=ending.note,
            onward=ending.onward,
            shares=True,
            announced=True,
            extras=(_WATCH,) if self._has_replay else (),
        )

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        for part in (aiming, hud, self.stage):
            yield from part.pictures_ahead(ui, arrange(ui.safe))
        yield from self._challenge.steps()

    def draw_backdrop(self, ui: Ui) -> None:
        self.stage.draw_backdrop(ui)

    def draw_game(self, ui: Ui) -> None:
        layout = arrange(ui.safe)
        game = self.game
        dashboard = self._dashboard
        free = self.is_free(ui, dashboard.shared_with_toasts(layout))
        dashboard.draw(ui, layout, free=free, ended=self.stage.ended)
        banner = self._banner
        if not banner:
            hud.draw_trigger(ui, layout, can_shoot=self.player_can_shoot, rolling=self.can_hurry)
        dashboard.draw_controls(ui, layout)
        if self.opening_words or self.stage.outcome or self._ending_words:
            ui.announce(join_sentences(self.opening_words, self.stage.outcome, self._ending_words))
        if not banner:
            self.draw_aim(ui, layout)
        self.stage.draw(ui, layout)
        if banner and banner.onward:
            watch = _WATCH if self._has_replay else None
            result.draw_banner(ui, layout, banner.heading, banner.onward, watch)
        elif self.drag:
            aiming.draw_drag(ui, layout, self.drag, armed=self.aim.armed)
        elif self.needs_lesson:
            aiming.draw_lesson(ui, layout, self.stage.loading.age, racked=game.plan is not PLAIN)

    def draw_aim(self, ui: Ui, layout: Layout) -> None:
        note = self.launcher_note(ui)
        aiming.draw(ui, layout, self.game, self.aim, note, since_shot=self.stage.loading.age)

    @property
    def _banner(self) -> Ending | None:
        """The ending on show, if it is one that has a banner in place of a card."""
        ending = self._ending
        return ending if ending and ending.shows_table and self.stage.ended else None

    def _show(self, events: Sequence[object]) -> None:
        """Saves and shows a frame's events. While balls roll, only their rest changes what is saved."""
        if any(isinstance(event, Launch) for event in events):
            self.opening_words = ""
            self.state.has_shot = True
            self.play()
        elif any(isinstance(event, Rest) for event in events):
            self._save_shot()
        self.stage.show(events)
        for event in events:
            self.on_event(event)

    def _save_shot(self) -> None:
        self.state.keep_feats(self.round.feats(self.game.happened))
        self.play()

    def _word_ending(self) -> None:
        """Works out the result's card, and what a screen reader is told of it, if the round is over."""
        round = self.round
        self._ending: Ending | None = None
        self._ending_words = ""
        self._has_replay = False
        if round.over:
            self._ending = self.mode.ending(self.saved, self.today)
            stars = as_sentence(in_words(self._ending.stars)) if self._ending.stars is not None else ""
            self._ending_words = join_sentences(self._ending.spoken, stars)
            self._has_replay = Replay.of(round) is not None

    def _open_code(self, text: str) -> None:
        """Follows a typed code or a pasted message as a link. Raises `LinkError` if it holds neither."""
        link = read_link(text)
        mode, round = table_in(link, self.table_modes)
        parameters = mode.link_to(round)
        if "replay" in link.parameters:
            parameters["replay"] = link.parameters["replay"]
        self.shell.go(self.manifest.name, write_query(parameters))

    def _dashboard_type_of(self, mode: AnyTableMode) -> type[Dashboard]:
        """The dashboard of any mode, for its replays."""
        scene: type[Scene[RoundT, RecordsT]] = import_module(self.manifest.scene_module(mode)).Scene
        return scene.dashboard_type
