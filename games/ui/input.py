"""Turns pointer and key events into intents: one press, tap, drag, scroll or shortcut each."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from games.host.events import Activate, Event, Focus, Key, Pointer, Wheel
from games.ui.frame import Control, Ui
from games.ui.layer import Drag, Layer
from games.ui.scroll import Scroll
from games.ui.shell import Shell

# A pointer that travels this far is dragging, and can no longer tap.
DRAG_SLOP = 10.0

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass
class _Gesture:
    layer: Layer
    start: tuple[float, float]
    touch: bool
    control: str | None
    scroll: Scroll | None
    dragging_from: float | None = None  # the y at which it became a drag


class Input:
    def __init__(self, shell: Shell, escape: Callable[[], None]) -> None:
        self.focused: str | None = None
        self._shell = shell
        self._escape = escape
        self._gesture: _Gesture | None = None
        self._mouse: tuple[float, float] | None = None

    def handle(self, event: Event, layer: Layer, ui: Ui) -> bool:
        """Returns whether the screen may have changed, and must be described again before more input."""
        match event:
            case Pointer(phase, x, y, touch):
                return self._pointer(phase, x / ui.zoom, y / ui.zoom, touch, layer, ui)
            case Wheel(distance) if ui.scroll:
                ui.scroll.nudge(distance / ui.zoom)
            case Key(name, down=True):
                self._shell.device = "keys"
                self._key(name, layer, ui)
                return True
            case Key(name):
                layer.on_key_up(name)
            case Activate(key):
                self._activate(ui.controls.get(key))
                return True
            case Focus(key):
                # The page keeps Tab to itself, so this is all that is heard of it.
                if key and self._shell.device == "mouse":
                    self._shell.device = "keys"
                self._focus(ui.controls.get(key or ""))
                return True
        return False

    @property
    def mid_gesture(self) -> bool:
        return self._gesture is not None

    def cancel(self) -> None:
        """Abandons the gesture under way, if any."""
        gesture, self._gesture = self._gesture, None
        if gesture and gesture.dragging_from is not None:
            self._drag(gesture, "cancel", gesture.start)

    def show(self, layer: Layer, ui: Ui) -> bool:
        """Tells the ui what is pressed, hovered and focused. Returns whether the mouse is over a control."""
        gesture = self._gesture
        ui.pressed = gesture.control if gesture and gesture.dragging_from is None else None
        hovered = _control_at(ui, *self._mouse) if self._mouse and not gesture else None
        ui.hovered = hovered and hovered.key
        ui.focused, ui.hands = self.focused, self._shell.hands
        if hovered:
            return hovered.action is not None
        return ui.pressed is not None or (self._mouse is not None and layer.is_tappable(*self._mouse))

    def _pointer(self, phase: str, x: float, y: float, touch: bool, layer: Layer, ui: Ui) -> bool:
        self._mouse = None if touch or phase == "cancel" else (x, y)
        if phase in ("down", "cancel"):
            self.cancel()
        if phase == "down":
            self._press(x, y, touch, layer, ui)
        gesture = self._gesture
        if not gesture:
            return False
        if gesture.dragging_from is None and math.dist(gesture.start, (x, y)) > DRAG_SLOP:
            gesture.dragging_from = gesture.start[1] + max(-DRAG_SLOP, min(DRAG_SLOP, y - gesture.start[1]))
            self._drag(gesture, "start", (x, y))
        elif gesture.dragging_from is not None and phase == "move":
            self._drag(gesture, "move", (x, y))
        if phase != "up":
            return False
        self._gesture = None
        if gesture.dragging_from is not None:
            self._drag(gesture, "end", (x, y))
        elif gesture.control is None and not gesture.scroll:
            layer.on_tap(x, y)
        elif (control := _control_at(ui, x, y)) and control.key == gesture.control:
            self._activate(control)
        return True

    def _press(self, x: float, y: float, touch: bool, layer: Layer, ui: Ui) -> None:
        self.focused = None
        self._shell.device = "touch" if touch else "mouse"
        control = _control_at(ui, x, y)
        scroll = ui.scroll if ui.scroll and ui.scroll.covers(x, y) else None
        if scroll:
            if scroll.gliding:
                control = None
            scroll.stop()
        self._gesture = _Gesture(layer, (x, y), touch, control and control.key, scroll)

    def _drag(self, gesture: _Gesture, phase: str, at: tuple[float, float]) -> None:
        scroll = gesture.scroll
        if not scroll:
            gesture.layer.on_drag(Drag(phase, gesture.start, at, gesture.touch))
        elif phase in ("end", "cancel"):
            scroll.release()
        else:
            if phase == "start":
                scroll.grab(gesture.start[0], gesture.touch)
            scroll.drag(at[1] - (gesture.dragging_from or 0))

    def _key(self, name: str, layer: Layer, ui: Ui) -> None:
        focused = ui.controls.get(self.focused or "")
        if name in ("tab", "backtab"):
            order = list(ui.controls.values())[:: 1 if name == "tab" else -1]
            if order:
                self._focus(order[(order.index(focused) + 1) % len(order) if focused else 0])
        elif focused and name in ("enter", "space"):
            self._activate(focused)
        elif (self._shell.hands.shortcuts or not _is_shortcut(name)) and layer.on_key(name):
            return
        elif name == "escape":
            self._escape()
        elif focused and name in _ARROWS:
            neighbour = _neighbour(ui, focused, *_ARROWS[name])
            if neighbour is not focused:
                self._focus(neighbour)
            elif ui.scroll:  # there may be more to read beyond the last control
                ui.scroll.press_key(name)
        elif not (ui.scroll and ui.scroll.press_key(name)) and name in _ARROWS:
            self._focus(next(iter(ui.controls.values()), None))

    def _focus(self, control: Control | None) -> None:
        self.focused = control.key if control else None
        if control and control.scroll:
            control.scroll.reveal(control.box)

    def _activate(self, control: Control | None) -> None:
        if control and control.action:
            if control.sound:
                self._shell.audio.play(control.sound)
            control.action()


def _is_shortcut(name: str) -> bool:
    return len(name) == 1 or name in ("space", "enter")


def _control_at(ui: Ui, x: float, y: float) -> Control | None:
    for control in reversed(ui.controls.values()):
        if control.box.contains(x, y) and (not control.scroll or control.scroll.window.contains(x, y)):
            return control
    return None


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
