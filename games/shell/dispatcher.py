"""`Dispatcher`: queues the host's events, and hands each to the shell or to the layer on top."""

from collections import deque
from collections.abc import Callable

from games.engine.actions import Device
from games.engine.display.display import Display
from games.engine.host.events import (
    Activate,
    Back,
    Button,
    DownloadFailed,
    Event,
    Key,
    Notice,
    Pointer,
    Received,
    Route,
    Unplugged,
    Visibility,
)
from games.engine.input.double_tap import DoubleTapGuard
from games.engine.input.handler import Input
from games.engine.text import _
from games.engine.ui.layer import Layer
from games.shell import lineup
from games.shell.manifest import HUB
from games.shell.services import Shell
from games.shell.settings.import_page import ImportPage
from games.shell.settings.preview import ImportPreview
from games.shell.settings.progress import AllProgress


class Dispatcher:
    def __init__(self, shell: Shell, display: Display, catch_up: Callable[[], bool]) -> None:
        """Makes the dispatcher, which hands the host's events to the scene and its dialogs.

        `catch_up` picks up another tab's saves, and returns whether the scene has to be reopened.
        """
        self._shell = shell
        self._display = display
        self._catch_up = catch_up
        self._pointer: Device = "touch" if shell.host.has_touch else "mouse"
        self._events: deque[Event] = deque()
        self._greeted_pad = False
        self.input = Input(self._pointer, shell.perform, lambda sound: shell.audio.play(sound))
        self.double_tap = DoubleTapGuard()
        self.layers: list[Layer] = []  # the scene and its dialogs, as input last saw them
        self.described = False  # whether the controls are as input would find them
        self.hidden = False  # whether the tab or window is out of sight

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    @property
    def address_is_ahead(self) -> bool:
        """Whether the browser has gone to an address that the screen has yet to follow."""
        return any(isinstance(event, Route | Back) for event in self._events)

    @property
    def mid_move(self) -> bool:
        """Whether a finger is down, or the layer on top is showing a move."""
        if self.input.gestures.under_way:
            return True
        return bool(self.layers) and self.layers[-1].mid_move

    @property
    def eventful(self) -> bool:
        """Whether a move or its after-effects are on show, which a long frame would spoil."""
        return self.mid_move or (bool(self.layers) and self.layers[-1].eventful)

    def poll(self) -> None:
        self._events.extend(self._shell.pads.translate(self._shell.host.poll()))

    def repeat_held_buttons(self, seconds: float) -> None:
        """Queues a gamepad's repeats, unless events are waiting: they would pile up behind slow frames."""
        repeats = list(self._shell.pads.advance(seconds))
        if not self._events:
            self._events.extend(repeats)

    def take_events(self) -> None:
        """Stops after an event that may have changed the screen, so the next meets the new controls."""
        while self._events and self.described:
            event = self._events.popleft()
            if isinstance(event, Key | Button | Activate | Route | Back):
                self.double_tap.on_other_input()
            changed = self._take(event)
            self.described = not changed

    def follow_layers(self) -> None:
        """Moves the focus and ends any gesture when a dialog or a scene has opened or closed."""
        shell = self._shell
        layers: list[Layer] = [shell.scene, *shell.modals] if shell.scene else []
        if layers == self.layers:
            return
        self.interrupt()
        self.double_tap.on_new_layer()
        self.input.follow_layers(layers)
        self.layers = layers

    def interrupt(self) -> None:
        """Ends whatever gesture or held key is under way."""
        self._shell.pads.let_go()
        self.input.gestures.cancel()
        if self.layers:
            self.layers[-1].on_interrupt()

    def greet_pad(self) -> None:
        """Names a gamepad's two main buttons, once each time that one is taken up."""
        hands = self._shell.hands
        if hands.device == "pad" and not self._greeted_pad:
            self._greeted_pad = True
            words = _("{a} chooses, {b} goes back.", a=hands.button("a"), b=hands.button("b"))
            self._shell.toast(words, icon="pad")

    def _take(self, event: Event) -> bool:
        """Acts on one event, and returns whether the screen may have changed."""
        shell = self._shell
        match event:
            case Route(scene, query):
                shell.shown_place = None
                shell.go(scene, query)
            case Back(modals):
                shell.shown_place = None
                shell.close(down_to=modals)
                return True
            case Notice(words):
                shell.toast(words)
            case DownloadFailed():
                self._stay_here(event)
            case Received(data):
                self._receive(data)
                return True
            case Visibility(visible):
                self._follow_visibility(visible=visible)
                return visible  # nothing was drawn while hidden, so the controls may be stale
            case Unplugged():
                self._lose_pad()
            case Pointer() if self.double_tap.swallows(event, self._display.ui):
                pass
            case _ if self._takes_input():
                return self._hand_to_layer(event)
        return False

    def _takes_input(self) -> bool:
        """False between scenes, and while hidden: nothing is drawn then, so the controls may be stale."""
        between_scenes = self._display.sliding or self._shell.destination is not None
        return bool(self.layers) and not (self.hidden or between_scenes)

    def _hand_to_layer(self, event: Event) -> bool:
        if _starts_a_move(event):
            self._shell.audio.unlock()
            if self._catch_up():
                return True
        return self.input.handle(event, self.layers[-1], self._display.ui)

    def _follow_visibility(self, *, visible: bool) -> None:
        self.hidden = not visible
        self.interrupt()
        self._shell.audio.set_paused(not visible)
        self._catch_up()
        if self.hidden:
            self._shell.finish_move()

    def _stay_here(self, failure: DownloadFailed) -> None:
        """Calls off the wait for a scene whose files did not come, so that the one on screen plays on."""
        shell = self._shell
        if shell.scene is None or shell.destination is None:
            return
        awaited = shell.destination if shell.destination in lineup.NAMES else HUB
        if awaited != failure.scene:
            return
        shell.destination = None
        shell.shown_place = None  # a link has already changed the address
        if failure.site_is_broken:
            shell.toasts.notify(_("A file on this site is missing. Reloading may help."))
        else:
            shell.toasts.notify(_("That could not be downloaded. Check your connection."))

    def _lose_pad(self) -> None:
        self._greeted_pad = False
        if self.input.device == "pad":
            self.input.device = self._pointer
            self.interrupt()
            self._shell.toast(_("The gamepad was disconnected."), icon="pad")

    def _receive(self, offered: bytes) -> None:
        """Offers a pasted text or a dropped file to the dialog on top, and else opens Import with it."""
        shell = self._shell
        if shell.modals and isinstance(shell.modals[-1], ImportPreview):
            shell.dismiss(shell.modals[-1:])
        if shell.scene is None:
            return
        if shell.modals and shell.modals[-1].on_received(offered):
            return
        page = ImportPage(AllProgress(shell))
        shell.open(page)
        page.on_received(offered)


def _starts_a_move(event: Event) -> bool:
    if isinstance(event, Pointer):
        return event.phase == "down"
    if isinstance(event, Key | Button):
        return event.down
    return isinstance(event, Activate)
