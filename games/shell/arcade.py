"""The loop: input, then rules and animation, then drawing, then spare time. It also switches scenes."""

import time
from collections import deque
from collections.abc import Callable
from importlib import import_module
from itertools import chain, zip_longest

from games.engine import text
from games.engine.actions import Device, Hands
from games.engine.display import Display
from games.engine.host.events import (
    Activate,
    Back,
    Button,
    Event,
    Key,
    Notice,
    Pointer,
    Received,
    Route,
    Unplugged,
    Visibility,
)
from games.engine.host.protocol import Host
from games.engine.render.scheduler import SCHEDULER
from games.engine.save import settings
from games.engine.text import _
from games.engine.ui.buttons import focus_ring
from games.engine.ui.double_tap import DoubleTapGuard
from games.engine.ui.frame import Ui
from games.engine.ui.input import Input
from games.engine.ui.layer import Layer
from games.engine.ui.pad_badges import pad_badges
from games.shell import lineup
from games.shell.hub.scene import Hub
from games.shell.manifest import HUB, MUSIC
from games.shell.services import SHORTCUTS, Scene, Shell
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
_SHELL_SOUNDS = ("tap", "open", "close", "medal")


class Arcade:
    def __init__(
        self, host: Host, seed: int | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self.host, self._clock = host, clock
        self.shell = shell = Shell(host, seed, lambda: shell.open(SettingsPage(self._progress)))
        self._display = Display(host, lambda: shell.settings.quality)
        self._progress = AllProgress(shell, lineup.games())
        self._pointer: Device = "touch" if host.has_touch else "mouse"
        self._input = Input(self._pointer, shell.perform, lambda sound: shell.audio.play(sound))
        self._double_tap = DoubleTapGuard()
        self._events: deque[Event] = deque()
        self._layers: list[Layer] = []
        self._since_catch_up = 0.0
        self._place: tuple[str, int] | None = None  # as the host was last told it
        self._described = False  # whether the controls are as input would find them
        self._awaited: str | None = None  # the scene that the host shows as on its way
        self._music: str | None = None  # the scene's, until its file has come
        self._sounds: tuple[str, ...] = ()  # to decode in spare time
        self._hand = self._hidden = self._greeted = False
        shell.go(*host.first_route)

    @property
    def ui(self) -> Ui:
        return self._display.ui

    def frame(self, elapsed: float) -> bool:
        """Returns whether nothing is waiting on the clock, so that the host may sleep until an event."""
        self._advance(elapsed)
        waiting = self._events or self.shell.destination is not None or self.shell.toasts.current
        working = (
            SCHEDULER.busy or self.shell.audio.fading or self.shell.pads.busy or self.shell.language.awaited
        )
        return not (waiting or working) and bool(self._layers) and self._layers[-1].at_rest

    def answer(self) -> None:
        """Takes input between frames. Safari shares, copies or opens a picker only inside the gesture."""
        self._poll()
        if self.host.viewport == self.ui.viewport:
            self._take_events()

    def _poll(self) -> None:
        self._events.extend(self.shell.pads.translate(self.host.poll()))

    def _advance(self, elapsed: float) -> None:
        shell, seconds, started = self.shell, min(elapsed, LONGEST_FRAME), self._clock()
        SCHEDULER.begin_frame(elapsed)
        self._since_catch_up += elapsed
        self._poll()
        repeats = list(shell.pads.advance(seconds))
        self._events.extend(() if self._events else repeats)  # or they would pile up behind slow frames
        if min(self.host.viewport[:2]) < SMALLEST_SIDE:
            return
        # Input waits for a frame after a resize, as no control has a place until it is drawn again.
        if self._display.follow_viewport(may_pause=not self._mid_move()):
            self._input.gestures.cancel()
        else:
            self._take_events()
        self._described = True
        self._double_tap.update(elapsed)
        if self._since_catch_up >= CATCH_UP_SECONDS:
            shell.saves.retry()
            self._catch_up()
            self._refresh_hub()
            self._start_music()
        if code := shell.language.arrived():
            self._change_language(code)
        if shell.scene is None and shell.language.awaited:
            return
        if shell.destination is not None and self._travel(shell.destination):
            seconds = 0.0
        if shell.scene and not self._hidden:
            self._update(shell.scene, seconds)
            if self._draw():
                self._display.observe(seconds, self._clock() - started)
            if not self._display.baking_ahead and self._can_bake_ahead():
                sounds = shell.audio.preload(self._sounds)
                pictures = shell.scene.pictures_ahead(self.ui)
                # In turns, as the first move needs some of each.
                self._display.bake_ahead(chain.from_iterable(zip_longest(pictures, sounds)))
            idle = not self._mid_move() and shell.destination is None
            quiet = idle and not (self._display.sliding or self._layers[-1].eventful)
            shell.audio.update(seconds, shell.scene.tension, idle=quiet)
            if idle:
                SCHEDULER.spend()

    def _change_language(self, code: str) -> None:
        """Scenes and modals hold words, so they are made anew. Every move is saved, and none is lost."""
        shell = self.shell
        text.use(code)
        self._display.forget_words()
        if shell.destination is None:
            in_settings = any(isinstance(modal, SettingsPage) for modal in shell.modals)
            shell.reopen()
            if self._travel(shell.scene_name) and in_settings:
                shell.open_settings()

    def _can_bake_ahead(self) -> bool:
        """The hub prepares every game."""
        return self.shell.scene_name != HUB or all(self.host.has_files(name) for name in lineup.NAMES)

    def _start_music(self) -> None:
        if self._music and self.host.has_files(MUSIC):
            self.shell.audio.set_music(self._music)
            self._music = None

    def _mid_move(self) -> bool:
        return self._input.gestures.under_way or any(layer.mid_move for layer in self._layers[-1:])

    def _take_events(self) -> None:
        """Stops after an event that may have changed the screen, so the next meets the new controls."""
        while self._events and self._described:
            self._described = not self._take(self._events.popleft())

    def _take(self, event: Event) -> bool:
        """Returns whether the screen may have changed."""
        if isinstance(event, Key | Button | Activate | Route | Back):
            self._double_tap.on_other_input()
        match event:
            case Route(scene, query):
                self._place = None
                self.shell.go(scene, query)
            case Back(modals):
                self._place = None
                self.shell.close(down_to=modals)
                return True
            case Notice(words):
                self.shell.toast(words)
            case Received(data):
                self._receive(data)
                return True
            case Visibility(visible):
                self._hidden = not visible
                self._interrupt()
                self.shell.audio.set_paused(not visible)
                self._catch_up()
            case Unplugged():
                self._greeted = False
                if self._input.device == "pad":
                    self._input.device = self._pointer
                    self._interrupt()
                    self.shell.toast(_("The gamepad was disconnected."), icon="pad")
            case Pointer() if self._double_tap.swallows(event, self.ui):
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
        between_scenes = self._display.sliding or self.shell.destination is not None
        return bool(self._layers) and not (self._hidden or between_scenes)

    def _catch_up(self) -> bool:
        """Picks up what another open copy has saved. Returns whether the scene has to be reopened."""
        shell, self._since_catch_up = self.shell, 0.0
        if shell.saves.changed_elsewhere(settings.SECTION):
            shell.reload_settings()
        stale = shell.destination is None and shell.saves.changed_elsewhere(shell.scene_name)
        if stale:
            shell.reopen()
            shell.toasts.notify(_("Caught up with your progress from another window."))
        return stale

    def _refresh_hub(self) -> None:
        """The hub saves nothing, so its figures can wait until no modal or tap would be lost."""
        shell = self.shell
        in_use = shell.modals or shell.destination is not None or self.ui.pressed or self._events
        if shell.scene_name == HUB and not in_use and any(map(shell.saves.changed_elsewhere, lineup.NAMES)):
            shell.reopen()

    def _travel(self, name: str) -> bool:
        shell, game = self.shell, next((game for game in lineup.games() if game.name == name), None)
        arriving = name if game else HUB
        changes = shell.scene is not None and arriving != shell.scene_name
        # The page gets a frame to start its spinner before loading a game blocks the thread.
        if (game and changes and self._awaited != name) or not self.host.has_files(arriving):
            self._wait_for(arriving)
            return False
        if arriving != name:
            shell.toasts.notify(_("That link names no game here. Choose one below."))
        self._interrupt()
        shell.herald.review()
        self._layers, shell.modals, shell.scene, shell.destination = [], [], None, None
        shell.toasts.show(None)
        if changes:
            self._display.leave_scene(0 if shell.calm else -1 if game else 1)
        scene = (
            import_module(f"{game.package}.scene").Scene(shell, game) if game else Hub(shell, lineup.games())
        )
        shell.scene, shell.scene_name = scene, arriving
        self._sounds = (*_SHELL_SOUNDS, *(game.sounds if game else ()))
        if changes:
            shell.audio.set_music(None)
        self._music = game.music if game else None
        self._start_music()
        return True

    def _follow_layers(self, layers: list[Layer]) -> None:
        if layers != self._layers:
            self._interrupt()
            self._double_tap.on_new_layer()
            self._input.follow_layers(len(layers) - 1, new_scene=layers[:1] != self._layers[:1])
            self._layers = layers

    def _update(self, scene: Scene, seconds: float) -> None:
        shell, ui = self.shell, self.ui
        self._follow_layers([scene, *shell.modals])
        self._display.advance(seconds)
        ui.calm = shell.calm
        hands = Hands(self._input.device, shell.is_on(SHORTCUTS), scene.bindings, shell.pads.make)
        ui.hands = shell.hands = hands
        if hands.device == "pad" and not self._greeted:
            self._greeted = True
            words = _("{a} chooses, {b} goes back.", a=hands.button("a"), b=hands.button("b"))
            shell.toast(words, icon="pad")
        if ui.scroll:
            ui.scroll.update(seconds)
        # A scene that is about to load its state again must not save the old one first.
        if shell.destination is None or shell.scene_name == HUB:
            self._layers[-1].update(seconds)
            self._layers[-1].timeline.advance(seconds)
        for notice in shell.saves.take_notices():
            shell.toasts.notify(notice)
        shell.toasts.update(seconds)
        if shell.herald.has_news:
            self._celebrate()
        self._follow_layers([scene, *shell.modals])

    def _celebrate(self) -> None:
        """Not before a move has been shown, even one paused under a modal: that would give it away."""
        shell = self.shell
        moving = self._input.gestures.under_way or any(layer.mid_move for layer in self._layers)
        if moving or shell.destination is not None:
            return
        shell.herald.review()
        if not shell.toasts.current and (cheer := shell.herald.next_cheer()):
            shell.toasts.queue(cheer)
            shell.audio.play("medal")
            shell.vibrate((20, 50, 20, 50, 40))

    def _draw(self) -> bool:
        """Returns whether anything was painted."""
        shell, ui = self.shell, self.ui
        hand = self._input.show(self._layers[-1], ui)
        self._display.describe(self._layers)
        self._input.follow_pad(shell.pads.stick, self._layers[-1], ui)
        focus_ring(ui)
        if ui.hands.device == "pad":
            pad_badges(ui, self._layers[-1].bindings)
        if shell.toasts.current:
            shell.toasts.draw(ui, self._layers[-1].toast_area(ui))
        painted = self._display.present()
        if hand != self._hand:
            self._hand = hand
            self.host.set_cursor(hand)
        if shell.destination is None:
            self._wait_for(None)
            self._show_place()
        return painted

    def _show_place(self) -> None:
        """Not while the address is ahead of the screen, which would take it back again."""
        place = (self.shell.scene_name, len(self.shell.modals))
        ahead = self._display.sliding or any(isinstance(event, Route | Back) for event in self._events)
        if place != self._place and not ahead:
            self._place = place
            self.host.show_place(*place)

    def _interrupt(self) -> None:
        self.shell.pads.let_go()
        self._input.gestures.cancel()
        if self._layers:
            self._layers[-1].on_interrupt()

    def _wait_for(self, scene: str | None) -> None:
        if scene != self._awaited:
            self._awaited = scene
            self.host.wait_for(scene)

    def _receive(self, offered: bytes) -> None:
        """A file may be dropped on any screen, and then opens Import."""
        modals = self.shell.modals
        if modals and isinstance(modals[-1], ImportPreview):
            modals.pop()
        if self.shell.scene and not (modals and modals[-1].on_received(offered)):
            self.shell.open(page := ImportPage(self._progress))
            page.on_received(offered)


def _starts_a_move(event: Event) -> bool:
    return isinstance(event, Activate) or (
        event.phase == "down"
        if isinstance(event, Pointer)
        else isinstance(event, Key | Button) and event.down
    )
