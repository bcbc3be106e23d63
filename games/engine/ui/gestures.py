"""Turns fingers and the mouse into one press, tap, drag, slide or scroll at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from games.engine.host.events import Pointer
from games.engine.ui.frame import Control, Slider, Ui
from games.engine.ui.layer import Drag, Layer
from games.engine.ui.scroll import Scroll

# A pointer that travels this far is dragging, and can no longer tap.
DRAG_SLOP = 10.0

Point = tuple[float, float]
Perform = Callable[[str], bool]  # takes an action, and says whether anything had a use for it
Follower = Callable[[str, Point], object]  # takes a drag's phase and place


@dataclass
class _Press:
    layer: Layer
    start: Point
    touch: bool
    control: Control | None
    slider: Slider | None
    scroll: Scroll | None
    follower: Follower | None = None


class Gestures:
    """Of the fingers that are down, the first to tap or to drag something acts, and the others only rest."""

    def __init__(self, activate: Callable[[Control], None], perform: Perform) -> None:
        self._activate, self._perform = activate, perform
        self._presses: dict[int, _Press] = {}
        self._dragging = False

    @property
    def under_way(self) -> bool:
        return bool(self._presses)

    @property
    def pressed(self) -> str | None:
        """The control that the newest finger would press by letting go."""
        held = (press.control.id for press in reversed(self._presses.values()) if press.control)
        return None if self._dragging else next(held, None)

    def cancel(self) -> None:
        presses, self._presses, self._dragging = self._presses, {}, False
        for press in presses.values():
            if press.follower:
                press.follower("cancel", press.start)

    def handle(self, event: Pointer, at: Point, layer: Layer, ui: Ui) -> bool:
        """`at` is the event's place in layout units. Returns whether a gesture has ended in an action."""
        phase, finger = event.phase, event.finger
        if phase in ("down", "cancel"):
            self._drop(finger)
        if phase == "cancel" and not event.touch:
            self.cancel()
        if phase == "down" and not self._dragging:
            self._presses[finger] = _press(at, event.touch, layer, ui)
        press = self._presses.get(finger)
        if not press:
            return False
        if press.follower and phase == "move":
            press.follower("move", at)
        elif not press.follower and math.dist(press.start, at) > DRAG_SLOP:
            press.follower = _start_drag(press, at, ui, self._perform)
            if not press.follower:
                self._drop(finger)
                return False
            self._presses, self._dragging = {finger: press}, True
        if phase == "up":
            self._presses, self._dragging = {}, False
            self._release(press, at, ui)
        return phase == "up"

    def _drop(self, finger: int) -> None:
        if self._dragging and finger in self._presses:
            self.cancel()
        self._presses.pop(finger, None)

    def _release(self, press: _Press, at: Point, ui: Ui) -> None:
        if press.follower:
            press.follower("end", at)
        elif press.control:
            if (control := ui.control_at(*at)) and control.id == press.control.id:
                self._activate(control)
        elif press.slider:
            self._perform(press.slider.action_at(at[0]))
        elif not press.scroll:
            press.layer.on_tap(ui, *at)


def _press(at: Point, touch: bool, layer: Layer, ui: Ui) -> _Press:
    control, slider = ui.control_at(*at), ui.slider_at(*at)
    scroll = ui.scroll if ui.scroll and ui.scroll.covers(*at) else None
    if scroll:
        if scroll.gliding:
            control = slider = None
        scroll.stop()
    return _Press(layer, at, touch, control, slider, scroll)


def _start_drag(press: _Press, at: Point, ui: Ui, perform: Perform) -> Follower | None:
    """Returns what takes the rest of the drag, if anything does."""
    (x, y), slider, scroll = press.start, press.slider, press.scroll
    if slider and abs(at[0] - x) > abs(at[1] - y):
        perform(slider.action_at(at[0]))
        return lambda phase, at: phase == "cancel" or perform(slider.action_at(at[0]))
    if scroll:
        past_slop = y + max(-DRAG_SLOP, min(DRAG_SLOP, at[1] - y))
        scroll.grab(x, press.touch)
        scroll.drag(at[1] - past_slop)
        return lambda phase, at: scroll.drag(at[1] - past_slop) if phase == "move" else scroll.release()
    if press.control and not press.control.playfield:
        return None

    def tell_layer(phase: str, at: Point) -> bool:
        return press.layer.on_drag(ui, Drag(phase, press.start, at, press.touch))

    return tell_layer if tell_layer("start", at) else None
