"""`ReplayViewer`: a replay, on the whole screen. Back and Escape leave it, as they would a dialog."""

from collections.abc import Callable, Sequence

from games.comball.dialogs.offer import DRIFTED
from games.comball.rules.physics.events import Launch, Merge, Rest
from games.comball.rules.playback import Playback
from games.comball.rules.round import TableRound
from games.comball.table_mode import AnyTableMode
from games.comball.view import aiming, result
from games.comball.view.dashboard import Dashboard
from games.comball.view.layout import Layout, arrange
from games.comball.view.look import (
    CREAM_BUTTON,
    INK,
    PALE_CAPTION,
    RED,
    SPENT_BUTTON,
    TEAL,
    YELLOW,
    YELLOW_BUTTON,
)
from games.comball.view.stage import Stage
from games.engine.actions import Binding
from games.engine.text import N_, _
from games.engine.timeline import Wait
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import Span, column, row
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Layer
from games.engine.ui.theme import Plate
from games.engine.ui.view import view
from games.shell.calendar.dates import Today
from games.shell.frame import Extra, Frame, top_bar
from games.shell.result import Result, draw_result
from games.shell.services import Shell

SPEEDS = (1, 2, 4)
_AIMING_SECONDS = 0.7
_AGAIN = Extra("rewind", N_("Watch again"), "restart")


class ReplayViewer(Layer):
    bindings = (Binding("pause", "space"), Binding("speed", "s", pad="x"))

    def __init__(
        self,
        shell: Shell,
        playback: Playback,
        mode: AnyTableMode,
        *,
        dashboard_type: type[Dashboard],
        today: Today,
        on_rest: Callable[[TableRound], None],
        on_accept: Callable[[Playback], None] | None,
        on_closed: Callable[[], None],
    ) -> None:
        """Makes a viewer that shows `playback`.

        `on_rest` is given the table after each shot. With `on_accept`, the deal is offered at the end.
        """
        super().__init__()
        self.shell = shell
        self.paused = False
        self.speed = SPEEDS[0]
        self._mode = mode
        self._dashboard_type = dashboard_type
        self._today = today
        self._on_rest = on_rest
        self._on_accept = on_accept
        self._on_closed = on_closed
        self._title = _("Replay of {title}", title=mode.title_of(playback.replay.deal, today))
        self._begin(playback)

    @property
    def mid_move(self) -> bool:
        return not (self.paused or self.playback.ended) or super().mid_move

    @property
    def at_rest(self) -> bool:
        return super().at_rest and (self.paused or self._stage.balls.settled)

    def do_close(self) -> None:
        self.shell.close()

    do_back = do_close

    def do_pause(self) -> None:
        self.paused = not (self.paused or self.playback.ended)

    def do_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def do_rewind(self) -> None:
        self._begin(Playback(self.playback.replay))
        self._on_rest(self.playback.game.state)

    def do_accept(self) -> None:
        if self._on_accept:
            self._on_accept(self.playback)

    def on_close(self) -> None:
        self._on_closed()

    def update(self, seconds: float) -> None:
        if self.paused:
            return
        playback = self.playback
        self._aiming.speed = playback.game.pace = self.speed
        if playback.coming and not self._aiming.playing:
            self._show(playback.shoot())
        elif playback.game.rolling or not self._stage.balls.settled:
            self._show(playback.advance(seconds))
            self._stage.follow(seconds)

    def lead(self, ui: Ui) -> str:
        card = self._result(ui)
        return card.onward[0] if card and card.onward else "pause"

    def toast_area(self, ui: Ui) -> Box:
        return arrange(ui.safe).heading

    def draw(self, ui: Ui) -> None:
        layout = arrange(ui.safe)
        playback = self.playback
        game = playback.game
        card = self._result(ui)
        self._stage.draw_backdrop(ui)
        _draw_frame(ui, self._title)
        self._dashboard.draw_replayed(ui, layout, free=not self.shell.toasts.current, ended=card is not None)
        note = self._dashboard.replay_note(self._today.day)
        aiming.draw_replayed(ui, layout, game, self._shot, note, since_shot=self._stage.loading.age)
        self._stage.draw(ui, layout)
        _draw_controls(ui, layout, self.speed, paused=self.paused, ended=playback.ended)
        _draw_progress(ui, layout.frame, game.shots, len(playback.moves))
        if card:
            draw_result(ui, card, card.area or layout.felt, TEAL)
        elif self._stage.outcome:
            ui.announce(self._stage.outcome)

    def _result(self, ui: Ui) -> Result | None:
        round = self.playback.game.state
        if self.playback.drifted:
            card = result.card(ui, round, _("Replay stopped"), _(DRIFTED), failed=True)
        elif self._stage.ended:
            card = result.card(ui, round, _("End of replay"), self._mode.outcome_of(round), failed=False)
            card = card._replace(stars=round.stars)
        else:
            return None
        if self._on_accept:
            return card._replace(onward=("accept", _("Play this deal")), extras=(_AGAIN,))
        return card._replace(onward=(_AGAIN.action, _(_AGAIN.label)))

    def _begin(self, playback: Playback) -> None:
        self.playback = playback
        self.paused = False
        self._stage = Stage(playback.game, self.shell, self.timeline)
        self._shot = playback.moves[0].shot
        self._take_aim()

    def _take_aim(self) -> None:
        """Shows the coming shot's aim for a moment before it is fired."""
        if coming := self.playback.coming:
            self._shot = coming.shot
        self._aiming = self.timeline.play(Wait(_AIMING_SECONDS))
        self._dashboard = self._dashboard_type(self.playback.game)

    def _show(self, events: Sequence[object]) -> None:
        self._stage.show(events)
        if any(isinstance(event, Rest) for event in events):
            self._on_rest(self.playback.game.state)
            self._take_aim()
        elif any(isinstance(event, Launch | Merge) for event in events):
            self._dashboard = self._dashboard_type(self.playback.game)


@view
def _draw_frame(ui: Ui, title: str) -> None:
    bar = top_bar(ui.safe)
    ui.describe(title, ui.safe, "dialog")
    ui.describe(title, bar.middle, "heading")
    button(
        ui,
        "close",
        _("Close"),
        bar.home._replace(width=bar.pair_width),
        CREAM_BUTTON,
        size=15,
        icon="close",
        sound=None,
    )
    tag = Box(bar.help.x, bar.help.y + 7, bar.pair_width, 28)
    ui.plate(Plate(INK, INK, 99), tag)
    dot, word = row(tag.inset(8, 0), 9, Span(0, 56), gap=5)
    ui.plate(Plate(RED, RED, 99), Box.around(dot.cx, dot.cy, 9, 9))
    ui.label(_("REPLAY"), word.cx, word.cy, PALE_CAPTION, fit=word.width + 6)


@view
def _draw_controls(ui: Ui, layout: Layout, speed: int, *, paused: bool, ended: bool) -> None:
    pause, faster = column(layout.strip, Span(44, 54))[0].grid(2, gap=6)
    roomy = pause.width > 110
    name = _("Resume") if paused else _("Pause")
    button(
        ui,
        "pause",
        name if roomy else "",
        pause,
        YELLOW_BUTTON if paused else CREAM_BUTTON,
        size=18,
        icon="play" if paused else "pause",
        name=name,
        enabled=not ended,
        disabled_style=SPENT_BUTTON,
    )
    name = _("Speed ×{times}", times=speed)
    button(ui, "speed", name if roomy else f"×{speed}", faster, CREAM_BUTTON, size=18, name=name)


@view
def _draw_progress(ui: Ui, frame: Frame, shots: int, total: int) -> None:
    """Draws a bar in the dock's place, and in the hint's too if that is beside it."""
    box = frame.dock
    hint = frame.hint
    if hint.height and hint.y == box.y:
        box = hint._replace(width=box.right - hint.x)
    words, bar = column(box, 18, 12, gap=2)
    ui.paragraph(_("{count} OF {total}", count=shots, total=total), words, PALE_CAPTION)
    ui.plate(Plate(INK, INK, 99), bar)
    if shots:
        inner = bar.inset(2.5)
        ui.plate(
            Plate(YELLOW, YELLOW, 99),
            inner._replace(width=round(max(inner.height, inner.width * shots / total))),
        )
