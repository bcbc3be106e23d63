"""The loop: input, then rules and animation, then drawing. It also switches scenes."""

import gc
import math
import random
import time
from collections import deque
from collections.abc import Callable

from games.engine.host.events import Activate, Back, Event, Key, Notice, Pointer, Received, Route, Visibility
from games.engine.host.protocol import Host
from games.engine.render.cache import clear_caches
from games.engine.render.easing import ease_out
from games.engine.render.sprite import Sprite
from games.engine.save import settings
from games.engine.ui.buttons import focus_ring
from games.engine.ui.double_tap import DoubleTapGuard
from games.engine.ui.frame import Ui
from games.engine.ui.input import Input
from games.engine.ui.layer import Layer
from games.engine.ui.mirror import Mirror
from games.engine.ui.quality import LEVELS, Level, Quality
from games.engine.ui.stack import Stack
from games.shell.hub.scene import Hub
from games.shell.lineup import GAMES
from games.shell.services import HUB, SLIDE_SECONDS, Scene, Shell
from games.shell.settings.import_page import ImportPage
from games.shell.settings.page import SettingsPage
from games.shell.settings.preview import ImportPreview
from games.shell.settings.progress import AllProgress

# A longer frame, such as the first after a hidden tab, counts as this long.
LONGEST_FRAME = 0.1
# How often to look for what another open copy has saved.
CATCH_UP_SECONDS = 0.5
# A frame that is folded away or not laid out yet has no room to draw in.
SMALLEST_SIDE = 40
# On a larger canvas, keeping one game's scenery while another is played takes too much memory.
MOST_PIXELS_TO_KEEP = 2e6


class Arcade:
    def __init__(
        self, host: Host, seed: int | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self.host = host
        self.shell = Shell(host, random.Random(seed), self._open_settings)
        self._clock = clock
        self._quality = Quality(host.first_route.query)
        self.ui = Ui(host.viewport, self._level())
        self.scene: Scene | None = None
        self._progress = AllProgress(self.shell, GAMES)
        self._input = Input(self.shell, self._escape)
        self._double_tap = DoubleTapGuard()
        self._mirror = Mirror(host)
        self._stack = Stack()
        self._events: deque[Event] = deque()
        self._layers: list[Layer] = []
        self._leaving: Sprite | None = None  # the last scene's picture, sliding away
        self._slide = self._since_catch_up = 0.0
        self._place: tuple[str, int] | None = None  # as the host was last told it
        self._described = False  # whether the controls are as input would find them
        self._busy = self._hand = self._hidden = False
        self.shell.audio.preload(("tap", "open", "close"))
        self.shell.go(*host.first_route)

    @property
    def scene_name(self) -> str:
        return self.shell.scene_name

    def frame(self, seconds: float) -> bool:
        """Returns whether nothing is waiting on the clock, so that the host may sleep until an event."""
        self._advance(seconds)
        waiting = self._events or self.shell.destination is not None or self.shell.toasts.current
        return not waiting and bool(self._layers) and self._layers[-1].at_rest

    def answer(self) -> None:
        """Takes input between frames. Safari shares, copies or opens a picker only inside the gesture."""
        self._events.extend(self.host.poll())
        if self._described and self.host.viewport == self.ui.viewport:
            self._take_events()

    def _advance(self, elapsed: float) -> None:
        self._since_catch_up += elapsed
        seconds, started = min(elapsed, LONGEST_FRAME), self._clock()
        self._events.extend(self.host.poll())
        if min(self.host.viewport[:2]) < SMALLEST_SIDE:
            return
        # Input waits for a frame after a resize, as no control has a place until it is drawn again.
        if not self._follow_viewport() and self._described:
            self._take_events()
        self._described = True
        self._double_tap.update(elapsed)
        if self._since_catch_up >= CATCH_UP_SECONDS:
            self.shell.saves.retry()
            self._catch_up()
            if self.scene_name == HUB:
                self._refresh_hub()
        if self.shell.destination is not None and self._travel(self.shell.destination):
            seconds = 0.0
        if self.scene and not self._hidden:
            self._follow_layers([self.scene, *self.shell.modals])
            self._update(seconds)
            self._follow_layers([self.scene, *self.shell.modals])
            # While a change of level waits, frames say nothing about the new one.
            if self._draw(self.scene) and self._level() == self.ui.quality:
                self._quality.observe(seconds, self._clock() - started)

    def _level(self) -> Level:
        level = self._quality.level(self.shell.settings.quality)
        return level if self.host.can_upscale else level._replace(ratio=LEVELS[0].ratio, bounded=False)

    def _follow_viewport(self) -> bool:
        level = self._level()
        if self.host.viewport == self.ui.viewport and (level == self.ui.quality or self._mid_move()):
            return False
        self._quality.forget()
        self._input.gestures.cancel()
        clear_caches()
        self.ui.retire()
        self._leaving, self._stack = None, Stack()
        if self.scene:
            self.scene.on_resize()
        # Pictures are large, but too few for Python to come for them in time.
        gc.collect()
        now, self.ui = self.ui.time, Ui(self.host.viewport, level)
        self.ui.time = now
        return True

    def _mid_move(self) -> bool:
        """A change of level pauses to redraw everything, so it waits until this is over."""
        return self._input.gestures.under_way or any(layer.mid_move for layer in self._layers[-1:])

    def _take_events(self) -> None:
        """Stops after an event that may have changed the screen, so the next meets the new controls."""
        while self._events and self._described:
            self._described = not self._take(self._events.popleft())

    def _take(self, event: Event) -> bool:
        """Returns whether the screen may have changed."""
        if isinstance(event, Key | Activate | Route | Back):
            self._double_tap.on_other_input()
        match event:
            case Route(scene, query):
                self._place = None
                self.shell.go(scene, query)
            case Back(modals):
                self._place = None
                for _ in self.shell.modals[modals:]:
                    self.shell.close()
                return True
            case Notice(text):
                self.shell.toast(text)
            case Received(data):
                self._receive(data)
                return True
            case Visibility(visible):
                self._hidden = not visible
                self._interrupt()
                self.shell.audio.set_paused(not visible)
                self._catch_up()
            case Pointer() if self._double_tap.swallows(event):
                pass
            case _ if self._takes_input():
                if _starts_a_move(event):
                    self.shell.audio.unlock()
                    if self._catch_up():
                        return True
                return self._input.handle(event, self._layers[-1], self.ui)
        return False

    def _takes_input(self) -> bool:
        """While hidden nothing is drawn, so a control that has gone could be pressed again."""
        return bool(self._layers) and not (self._hidden or self._leaving) and self.shell.destination is None

    def _catch_up(self) -> bool:
        """Picks up what another open copy has saved. Returns whether the scene has to be reopened."""
        shell, self._since_catch_up = self.shell, 0.0
        if shell.saves.changed_elsewhere(settings.SECTION):
            shell.reload_settings()
        stale = shell.destination is None and shell.saves.changed_elsewhere(self.scene_name)
        if stale:
            shell.reopen()
            shell.toasts.notify("Caught up with your progress from another window.")
        return stale

    def _refresh_hub(self) -> None:
        """The hub saves nothing, so its figures can wait until no modal or tap would be lost."""
        shell = self.shell
        in_use = shell.modals or shell.destination is not None or self.ui.pressed or self._events
        if not in_use and any(shell.saves.changed_elsewhere(game.name) for game in GAMES):
            shell.reopen()

    def _travel(self, name: str) -> bool:
        game = next((game for game in GAMES if game.name == name), None)
        # The page gets a frame to start its spinner before loading a game blocks the thread.
        if game and self.scene and name != self.scene_name and not self._busy:
            self._set_busy(True)
            return False
        if game and not self.host.libraries_ready():
            self._set_busy(True)
            return False
        arriving = game.name if game else HUB
        if arriving != name:
            self.shell.toasts.notify("That link names no game here. Choose one below.")
        slides = self.scene and arriving != self.scene_name and not self.shell.calm
        self._interrupt()
        self._layers = []
        self.shell.destination = None
        self.shell.modals.clear()
        self.shell.toasts.show(None)
        if arriving != self.scene_name:
            self._release_scene()
        if slides:
            self._leaving, self._slide = self.ui.screen.snapshot(), 0.0
        self.scene = game.open(self.shell) if game else Hub(self.shell, GAMES)
        self.shell.scene_name = arriving
        self._quality.forget()
        self.shell.audio.preload(self.scene.sounds)
        self.shell.audio.set_music(self.scene.music)
        return True

    def _release_scene(self) -> None:
        """Frees the pictures of the scene that is leaving, so that the next can use their memory."""
        self.scene, self._stack = None, Stack()
        self.ui.begin()
        self.ui.screen.forget()
        clear_caches(keep_lasting=math.prod(self.ui.screen.surface.size) < MOST_PIXELS_TO_KEEP)
        gc.collect()

    def _follow_layers(self, layers: list[Layer]) -> None:
        if layers == self._layers:
            return
        self._interrupt()
        self._double_tap.on_new_layer()
        self._input.follow_layers(len(layers) - 1, new_scene=layers[:1] != self._layers[:1])
        self._layers = layers

    def _update(self, seconds: float) -> None:
        self.ui.time += seconds
        self.ui.calm = self.shell.calm
        self._slide += seconds / SLIDE_SECONDS
        if self._slide >= 1:
            self._leaving = None
        if self.ui.scroll:
            self.ui.scroll.update(seconds)
        # A scene that is about to load its state again must not save the old one first.
        if self.shell.destination is None or self.scene_name == HUB:
            self._layers[-1].update(seconds)
        for notice in self.shell.saves.take_notices():
            self.shell.toasts.notify(notice)
        self.shell.toasts.update(seconds)

    def _draw(self, scene: Scene) -> bool:
        """Returns whether anything was painted."""
        ui = self.ui
        hand = self._input.show(self._layers[-1], ui)
        self._stack.draw(ui, self._layers)
        focus_ring(ui)
        if self.shell.toasts.current:
            self.shell.toasts.draw(ui, ui.safe.inset(20, 76) if self.shell.modals else scene.toast_area(ui))
        if self._leaving:
            direction = 1 if self.scene_name == HUB else -1
            ui.screen.draw(self._leaving, direction * ease_out(self._slide) * self._leaving.width, 0)
        if changed := ui.screen.finish():
            self.host.present(ui.screen.surface, changed)
        if self.shell.destination is None:
            self._set_busy(False)
        if hand != self._hand:
            self._hand = hand
            self.host.set_cursor(hand)
        if not self._leaving:
            self._mirror.sync(ui)
            self._show_place()
        return bool(changed)

    def _show_place(self) -> None:
        """Not while the address is ahead of the screen, which would take it back again."""
        place = (self.scene_name, len(self.shell.modals))
        if place == self._place or self.shell.destination is not None:
            return
        if not any(isinstance(event, Route | Back) for event in self._events):
            self._place = place
            self.host.show_place(*place)

    def _interrupt(self) -> None:
        self._input.gestures.cancel()
        if self._layers:
            self._layers[-1].on_interrupt()

    def _set_busy(self, busy: bool) -> None:
        if busy != self._busy:
            self._busy = busy
            self.host.set_busy(busy)

    def _escape(self) -> None:
        if self.shell.modals:
            self.shell.close()
        elif self.scene_name != HUB:
            self.shell.go_home()

    def _open_settings(self) -> None:
        if self.scene:
            self.shell.open(SettingsPage(self._progress, self.scene.palette))

    def _receive(self, offered: bytes) -> None:
        """A file may be dropped on any screen, and then opens Import."""
        modals = self.shell.modals
        if modals and isinstance(modals[-1], ImportPreview):
            modals.pop()
        if self.scene and not (modals and modals[-1].on_received(offered)):
            page = ImportPage(self._progress, self.scene.palette)
            self.shell.open(page)
            page.on_received(offered)


def _starts_a_move(event: Event) -> bool:
    return isinstance(event, Activate) or (
        event.phase == "down" if isinstance(event, Pointer) else isinstance(event, Key) and event.down
    )
