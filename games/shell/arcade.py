"""The loop: input, then rules and animation, then drawing, then spare time."""

import math
import time
from collections.abc import Callable
from datetime import datetime
from itertools import chain, zip_longest

from games.engine.actions import Hands
from games.engine.display.display import Display
from games.engine.display.pace import FULL, Pace
from games.engine.host.protocol import Host
from games.engine.render.scheduler import SCHEDULER, Job
from games.engine.ui.buttons import focus_ring
from games.engine.ui.frame import Ui
from games.engine.ui.widgets.pad_badges import pad_badges
from games.shell import lineup
from games.shell.dispatcher import Dispatcher
from games.shell.manifest import HUB
from games.shell.navigator import Navigator
from games.shell.other_tabs import OtherTabs
from games.shell.services import SHORTCUTS, Scene, Shell
from games.shell.settings.page import SettingsPage
from games.shell.settings.progress import AllProgress

# A longer frame, such as the first after a hidden tab, counts as this long.
LONGEST_FRAME = 0.1
# A frame that is folded away or not laid out yet has no room to draw in.
SMALLEST_SIDE = 40
# What each frame gives to work that the player is waiting for, however long its picture took.
_AWAITED_WORK_SECONDS = 0.016


class Arcade:
    def __init__(
        self,
        host: Host,
        seed: int | None = None,
        clock: Callable[[], float] = time.perf_counter,
        now: Callable[[], datetime] = datetime.now,
    ) -> None:
        """Sets up the whole arcade on `host`.

        `clock` times the frames. `now` is the only source of the date, for the shell and every game.
        """
        self.host = host
        self._clock = clock
        self.shell = Shell(host, seed, now, self._open_settings)
        self.display = Display(host, lambda: self.shell.settings.quality)
        self._other_tabs = OtherTabs(self.shell)
        self.dispatcher = Dispatcher(self.shell, self.display, self._other_tabs.catch_up)
        self._navigator = Navigator(self.shell, self.display, self.dispatcher)
        self._shows_hand = False  # whether the mouse's cursor is a hand
        self._has_drawn = False
        self._pace = Pace()
        self._frame_gap = FULL.gap  # as the host was last told
        self._overrun = 0.0  # the seconds that have gone by while a picture was being finished
        self.shell.go(*host.first_route)

    @property
    def ui(self) -> Ui:
        return self.display.ui

    def frame(self, elapsed: float) -> bool:
        """Runs one frame. Returns whether nothing waits on the clock, so that the host may sleep."""
        if self.display.unfinished:
            self._overrun += elapsed
            self._finish_picture(elapsed, self.host.picture_seconds)
            return False
        self._advance(self._overrun + elapsed)
        self._overrun = 0.0
        shell = self.shell
        layers = self.dispatcher.layers
        waiting = self.dispatcher.has_events or shell.destination is not None or shell.toasts.current
        working = SCHEDULER.busy or shell.audio.fading or shell.pads.busy or shell.language.awaited
        idling = bool(layers) and layers[-1].idling and not self.dispatcher.mid_move
        if waiting or not idling or shell.pads.busy or self.display.unfinished:
            self._pace.wake()
        if self._pace.tempo.gap != self._frame_gap:
            self._frame_gap = self._pace.tempo.gap
            self.host.space_frames(self._frame_gap)
        return not (waiting or working or self.display.unfinished) and bool(layers) and layers[-1].at_rest

    def answer(self) -> None:
        """Takes input between frames. Safari shares, copies or opens a picker only inside the gesture."""
        if self.display.unfinished:
            self._finish_picture(0.0, math.inf)
        self._poll()
        if self.host.viewport == self.ui.viewport:
            self.dispatcher.take_events()

    def _open_settings(self) -> None:
        self.shell.open(SettingsPage(AllProgress(self.shell)))

    def _poll(self) -> None:
        self.dispatcher.poll()
        if self.dispatcher.has_events:
            self._pace.wake()

    def _finish_picture(self, elapsed: float, seconds_allowed: float) -> None:
        """Goes on with a frame that ran out of time. Input and animation wait, as for one long frame."""
        SCHEDULER.begin_frame(elapsed)
        self._draw(self._clock() + seconds_allowed)

    def _advance(self, elapsed: float) -> None:
        shell = self.shell
        seconds = min(elapsed, LONGEST_FRAME)
        started = self._clock()
        SCHEDULER.begin_frame(elapsed)
        self._other_tabs.advance(elapsed)
        self._pace.advance(elapsed)
        self._poll()
        self.dispatcher.repeat_held_buttons(seconds)
        if min(self.host.viewport[:2]) < SMALLEST_SIDE:
            return
        self._take_input(elapsed)
        if self._other_tabs.check_is_due:
            shell.saves.retry()
            self._other_tabs.catch_up()
            self._navigator.start_music()
            if self.dispatcher.mid_move and not self.dispatcher.hidden:
                self.host.keep_awake()
        self._navigator.follow_language()
        if shell.scene is None and shell.language.awaited:
            return
        if shell.destination is not None and self._navigator.travel(shell.destination):
            seconds = 0.0
        if shell.scene and not self.dispatcher.hidden:
            self._update(shell.scene, min(seconds, elapsed * self._pace.tempo.speed))
            # The very first picture is made in one go, which is quicker, as nothing moves behind it.
            painted = self._draw(started + self.host.picture_seconds if self._has_drawn else math.inf)
            self._has_drawn = True
            if painted and self._frame_gap == FULL.gap:  # a frame that was put off on purpose is not late
                self.display.observe(seconds, self._clock() - started)
            if not self.display.unfinished:
                self._use_spare_time(shell.scene, seconds)

    def _take_input(self, elapsed: float) -> None:
        dispatcher = self.dispatcher
        dispatcher.input.advance(elapsed)
        # Input waits for a frame after a resize, as no control has a place until it is drawn again.
        if self.display.follow_viewport(may_pause=not dispatcher.eventful):
            dispatcher.input.gestures.cancel()
        else:
            dispatcher.take_events()
        dispatcher.described = True
        dispatcher.double_tap.update(elapsed)
        self.shell.repeats.update(elapsed)

    def _update(self, scene: Scene, seconds: float) -> None:
        shell = self.shell
        ui = self.ui
        dispatcher = self.dispatcher
        dispatcher.follow_layers()
        self.display.advance(seconds)
        ui.calm = shell.calm
        shell.hands = Hands(dispatcher.input.device, shell.is_on(SHORTCUTS), scene.bindings, shell.pads.make)
        ui.hands = shell.hands
        dispatcher.greet_pad()
        if ui.scroll:
            ui.scroll.update(seconds)
        # A scene that is about to load its state again must not save the old one first.
        if shell.destination is None or shell.scene_name == HUB:
            top = dispatcher.layers[-1]
            top.update(seconds)
            top.timeline.advance(seconds)
        for notice in shell.saves.take_notices():
            shell.toasts.notify(notice)
        shell.toasts.update(seconds)
        if shell.notifier.has_news:
            self._celebrate()
        dispatcher.follow_layers()

    def _celebrate(self) -> None:
        """Shows the next reward once its move has been shown, even one paused under a dialog."""
        shell = self.shell
        dispatcher = self.dispatcher
        moving = dispatcher.mid_move or any(layer.mid_move for layer in dispatcher.layers)
        if moving or shell.destination is not None:
            return
        shell.notifier.review()
        if shell.toasts.current:
            return
        if cheer := shell.notifier.next_cheer():
            shell.toasts.queue(cheer)
            shell.audio.play("medal")
            shell.vibrate((20, 50, 20, 50, 40))

    def _draw(self, deadline: float = math.inf) -> bool:
        """Describes and paints the frame, making pictures until the deadline. Returns whether it changes."""
        shell = self.shell
        ui = self.ui
        controls = self.dispatcher.input
        top = self.dispatcher.layers[-1]
        if not self.display.unfinished:
            controls.show(ui)
        self.display.describe(self.dispatcher.layers, lambda: self._clock() > deadline)
        if self.display.unfinished:
            return True
        controls.follow_screen(shell.pads.stick, top, ui)
        focus_ring(ui)
        if ui.hands.device == "pad":
            pad_badges(ui, top.bindings)
        if shell.toasts.current:
            shell.toasts.draw(ui, top.toast_area(ui))
        painted = self.display.present()
        over_control = controls.is_over_control(top, ui)
        if over_control != self._shows_hand:
            self._shows_hand = over_control
            self.host.set_cursor(over_control)
        self._navigator.show_place()
        return painted

    def _use_spare_time(self, scene: Scene, seconds: float) -> None:
        shell = self.shell
        if not self.display.baking_ahead and self._has_files_to_bake():
            sounds = shell.audio.preload(self._navigator.sounds)
            pictures = scene.pictures_ahead(self.ui)
            # In turns, as the first move needs some of each.
            in_turns = chain.from_iterable(zip_longest(pictures, sounds))
            self.display.bake_ahead(chain(lineup.import_in_steps(), in_turns))
        awaited = scene.awaited_work()
        if awaited is not None:
            _work_for_a_frame(awaited)
        idle = awaited is None and not self.dispatcher.mid_move and shell.destination is None
        quiet = idle and not (self.display.sliding or self.dispatcher.eventful)
        shell.audio.update(seconds, scene.tension, idle=quiet)
        if idle:
            SCHEDULER.spend()

    def _has_files_to_bake(self) -> bool:
        """Whether the scene's pictures can be made ahead. The hub prepares every game, so it needs all."""
        return self.shell.scene_name != HUB or all(self.host.has_files(name) for name in lineup.NAMES)


def _work_for_a_frame(job: Job) -> None:
    deadline = SCHEDULER.clock() + _AWAITED_WORK_SECONDS
    for _step in job:
        if SCHEDULER.clock() >= deadline:
            return
