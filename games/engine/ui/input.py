"""Hands each event to the top layer or its controls, and keeps the focus of keys and gamepads."""

import math
from collections.abc import Callable

from games.engine.actions import Device, is_shortcut
from games.engine.host.events import Activate, Button, Event, Focus, Key, Pointer, Wheel
from games.engine.ui.frame import Control, Ui
from games.engine.ui.gestures import Gestures, Perform
from games.engine.ui.layer import Layer
from games.engine.ui.pad_focus import PadFocus

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_TABS = {"tab": 1, "backtab": -1}
_SHOULDERS = {"rb": 1, "lb": -1}
_FRAME_BUTTONS = {"start": "settings", "select": "help"}


class Input:
    def __init__(self, device: Device, perform: Perform, play_sound: Callable[[str], None]) -> None:
        self.device = device  # the last one used
        self.focused: str | None = None
        self.gestures = Gestures(self._activate, perform)
        self._perform, self._play_sound = perform, play_sound
        self._mouse: tuple[float, float] | None = None
        self._last_tap: tuple[float, float] | None = None
        self._focus_beneath: list[str | None] = []
        self._handed_back = False  # the focus is where a closing modal left it
        self._pad_focus = PadFocus()

    def handle(self, event: Event, layer: Layer, ui: Ui) -> bool:
        """Returns whether the screen may have changed, and must be described again before more input."""
        if isinstance(event, Key | Button | Activate):
            self._last_tap = None
        match event:
            case Pointer(phase, x, y, touch):
                at = (x / ui.zoom, y / ui.zoom)
                self._mouse = None if touch or phase == "cancel" else at
                if phase == "down":
                    self.focused, self.device = None, "touch" if touch else "mouse"
                if phase == "up":
                    self._last_tap = at
                return self.gestures.handle(event, at, layer, ui)
            case Wheel(distance) if ui.scroll:
                ui.scroll.nudge(distance / ui.zoom)
            case Key(name, down=True):
                self.device = "keys"
                self._key(name, layer, ui)
                return True
            case Key(name) if action := _bound(name, layer):
                layer.on_release(action)
            case Button(name, down=True):
                self._button(event, layer, ui)
                return True
            case Button(name):
                for action in _bound_to_pad(name, layer):
                    layer.on_release(action)
            case Activate(key):
                self._activate(ui.controls.get(key))
                return True
            case Focus(key):
                # The page keeps Tab to itself, so this is all that is heard of it.
                if key and self.device == "mouse":
                    self.device = "keys"
                self._focus(ui.controls.get(key or ""), ui)
        return False

    def follow_layers(self, modals: int, *, new_scene: bool) -> None:
        """Takes the focus into a modal that has opened, and hands it back when that closes."""
        if new_scene:
            self._focus_beneath, self.focused = [], None
            self._pad_focus.forget()
        self._handed_back = len(self._focus_beneath) > modals
        while len(self._focus_beneath) > modals:
            self.focused = self._focus_beneath.pop()
        while len(self._focus_beneath) < modals:
            self._focus_beneath.append(self.focused)
            self.focused = self.focused and "close"

    def follow_pad(self, stick: tuple[float, float], layer: Layer, ui: Ui) -> None:
        """Keeps a control under the gamepad, and gives a playfield the stick. `ui` must describe `layer`."""
        if self.device == "pad":
            if self._handed_back and layer.takes_space_back:
                self.focused = None
            focused = self._pad_focus.place(self.focused, layer, ui)
            if focused != self.focused:
                self._focus(ui.controls.get(focused or ""), ui)
                ui.focused = self.focused
        layer.on_stick(*stick if self.device == "pad" and self._steers(layer, ui) else (0, 0))

    def show(self, layer: Layer, ui: Ui) -> bool:
        """Tells the ui what is pressed, hovered and focused. Returns whether the mouse is over a control."""
        mouse = self._mouse
        hovered = ui.control_at(*mouse) if mouse and not self.gestures.under_way else None
        ui.pressed, ui.hovered = self.gestures.pressed, hovered and hovered.id
        ui.focused = self.focused
        ui.last_tap = self._last_tap
        if hovered:
            return hovered.live
        return ui.pressed is not None or bool(
            mouse and (ui.slider_at(*mouse) or layer.is_tappable(ui, *mouse))
        )

    def _key(self, name: str, layer: Layer, ui: Ui) -> None:
        focused = ui.controls.get(self.focused or "")
        presses = name == "enter" or (name == "space" and not (self._handed_back and layer.takes_space_back))
        if name in _TABS:
            self._tab(_TABS[name], focused, ui)
        elif focused and presses:
            self._activate(focused)
        elif layer.on_text(name) or self._perform_binding(name, layer, ui):
            # Left where it was, it would turn the player's next Space into a press of that control.
            if not (focused and focused.playfield):
                self.focused = None
        elif focused and name == "space":
            self._activate(focused)
        elif name == "escape":
            self._perform("back")
        else:
            self._move(name, focused, ui)

    def _button(self, press: Button, layer: Layer, ui: Ui) -> None:
        name, focused = press.name, ui.controls.get(self.focused or "")
        direction, taken_up, self.device = name.removeprefix("stick_"), self.device != "pad", "pad"
        if taken_up:  # it only shows where the focus is, and makes no move blind
            self.gestures.cancel()
            self._mouse = None
        elif name == "a":
            self._activate(None if self._pad_focus.swallows(self.focused, ui) else focused)
        elif name == "b":
            table = _playfield(layer, ui)
            if table and table is not focused:
                self._focus(table, ui)
            else:
                self._perform("back")
        elif name in _SHOULDERS:
            self._tab(_SHOULDERS[name], focused, ui)
        elif name in _FRAME_BUTTONS:
            self._activate(ui.controls.get(_FRAME_BUTTONS[name]))
        elif direction in _ARROWS and not self._steers(layer, ui):
            self._move(direction, focused, ui)
        elif not press.repeated:
            for action in _bound_to_pad(name, layer):
                self._perform(action)

    def _steers(self, layer: Layer, ui: Ui) -> bool:
        table = _playfield(layer, ui)
        return table is not None and table.id == self.focused

    def _move(self, name: str, focused: Control | None, ui: Ui) -> None:
        if focused and name in _ARROWS:
            neighbour = _neighbour(ui, focused, *_ARROWS[name])
            if neighbour is not focused:
                self._focus(neighbour, ui)
            elif ui.scroll:  # there may be more to read beyond the last control
                ui.scroll.press_key(name)
        elif not (ui.scroll and ui.scroll.press_key(name)) and name in _ARROWS:
            self._focus(next(iter(ui.controls.values()), None), ui)

    def _perform_binding(self, key: str, layer: Layer, ui: Ui) -> bool:
        action = _bound(key, layer) if ui.hands.shortcuts or not is_shortcut(key) else None
        return action is not None and self._perform(action)

    def _tab(self, direction: int, focused: Control | None, ui: Ui) -> None:
        order = list(ui.controls.values())[::direction]
        if ui.scroll and order == [focused]:  # a list with no control to stop at
            ui.scroll.turn_page(direction)
        elif order:
            self._focus(order[(order.index(focused) + 1) % len(order) if focused else 0], ui)

    def _focus(self, control: Control | None, ui: Ui) -> None:
        self.focused, self._handed_back = control.id if control else None, False
        if control and (scroll := control.scroll):
            listed = [each.id for each in ui.controls.values() if each.scroll]
            # The first and the last also bring what lies beyond them into view.
            if control.id in (listed[0], listed[-1]):
                scroll.offset = 0 if control.id == listed[0] else scroll.limit
            scroll.reveal(control.box)

    def _activate(self, control: Control | None) -> None:
        if control and control.live:
            if control.sound:
                self._play_sound(control.sound)
            self._perform(control.action)


def _bound(key: str, layer: Layer) -> str | None:
    return next((binding.action for binding in layer.bindings if key in binding.keys.split()), None)


def _bound_to_pad(button: str, layer: Layer) -> list[str]:
    """There are few buttons, so modes may share one."""
    return [binding.action for binding in layer.bindings if binding.pad == button]


def _playfield(layer: Layer, ui: Ui) -> Control | None:
    lead = ui.controls.get(layer.lead(ui) or "")
    return lead if lead and lead.playfield else None


def _neighbour(ui: Ui, start: Control, across: int, down: int) -> Control:
    """The nearest control in that direction, preferring those in line and in the same list."""

    def cost(other: Control) -> float:
        if other is start:
            return 1e8
        here, there = start.box, other.box
        x, y = there.cx - here.cx, there.cy - here.cy
        # Gaps between edges, as a wide control's centre is far from the small ones that it is in line with.
        gaps = abs(x) - (here.width + there.width) / 2, abs(y) - (here.height + there.height) / 2
        ahead, aside = gaps if across else gaps[::-1]
        if ahead < -1 or x * across + y * down < 0:
            return math.inf
        return ahead + 2.5 * max(0, aside) + math.hypot(x, y) / 20 + 1e4 * (other.scroll is not start.scroll)

    return min(ui.controls.values(), key=cost)
