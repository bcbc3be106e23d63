"""Turns fingers and the mouse into one press, tap, drag, slide or scroll at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from games.engine.host.events import Pointer
from games.engine.render.easing import clamp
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
    scroll: Scroll | None = None
    follower: Follower | None = None


class Gestures:
    """Of the fingers that are down, the first to tap or to drag something acts, and the others only rest."""

    def __init__(self, activate: Callable[[Control], None], perform: Perform) -> None:
        self._activate = activate
        self._perform = perform
        self._presses: dict[int, _Press] = {}  # by finger
        self._dragging = False

    @property
    def under_way(self) -> bool:
        return bool(self._presses)

    @property
    def pressed(self) -> str | None:
        """The id of the control that the newest finger would press by letting go."""
        if self._dragging:
            return None
        return next((press.control.id for press in reversed(self._presses.values()) if press.control), None)

    def cancel(self) -> None:
        presses = self._presses
        self._forget_presses()
        for press in presses.values():
            if press.follower:
                press.follower("cancel", press.start)

    def handle(self, event: Pointer, at: Point, layer: Layer, ui: Ui) -> bool:
        """Takes an event at its place in layout units. Returns whether a gesture has ended in an action."""
        if event.phase in ("down", "cancel"):
            self._drop(event.finger)
        if event.phase == "cancel" and not event.touch:
            self.cancel()
        if event.phase == "down" and not self._dragging:
            self._presses[event.finger] = _begin_press(at, layer, ui, touch=event.touch)
        press = self._presses.get(event.finger)
        if not press:
            return False
        if press.follower and event.phase == "move":
            press.follower("move", at)
        elif not press.follower and math.dist(press.start, at) > DRAG_SLOP:
            press.follower = _start_drag(press, at, ui, self._perform)
            if not press.follower:
                self._drop(event.finger)
                return False
            self._presses = {event.finger: press}
            self._dragging = True
        if event.phase != "up":
            return False
        self._forget_presses()
        self._release(press, at, ui)
        return True

    def _forget_presses(self) -> None:
        self._presses = {}
        self._dragging = False

    def _drop(self, finger: int) -> None:
        """Forgets one finger, and cancels its drag if it has one."""
        if self._dragging and finger in self._presses:
            self.cancel()
        self._presses.pop(finger, None)

    def _release(self, press: _Press, at: Point, ui: Ui) -> None:
        if press.follower:
            press.follower("end", at)
        elif press.control:
            control = ui.control_at(*at)
            if control and control.id == press.control.id:
                self._activate(control)
        elif press.slider:
            self._perform(press.slider.action_at(at[0]))
        elif not press.scroll:
            press.layer.on_tap(ui, *at)


def _begin_press(at: Point, layer: Layer, ui: Ui, *, touch: bool) -> _Press:
    """Notes what lies under a finger that has come down. One that stops a gliding list presses nothing."""
    press = _Press(layer, at, touch, control=ui.control_at(*at), slider=ui.slider_at(*at))
    if ui.scroll and ui.scroll.covers(*at):
        press.scroll = ui.scroll
        if ui.scroll.gliding:
            press.control = None
            press.slider = None
        ui.scroll.stop()
    return press


def _start_drag(press: _Press, at: Point, ui: Ui, perform: Perform) -> Follower | None:
    """Returns what takes the rest of the drag, if anything does."""
    start_x, start_y = press.start
    if press.slider and abs(at[0] - start_x) > abs(at[1] - start_y):
        return _start_sliding(press.slider, at, perform)
    if press.scroll:
        return _start_scrolling(press.scroll, press, at)
    if press.control:
        # A finger that slips off any button, even one that lies on the table, makes no move.
        playfield = press.layer.playfield(ui)
        if not playfield or playfield.id != press.control.id:
            return None

    def tell_layer(phase: str, at: Point) -> bool:
        return press.layer.on_drag(ui, Drag(phase, press.start, at, press.touch))

    return tell_layer if tell_layer("start", at) else None


def _start_sliding(slider: Slider, at: Point, perform: Perform) -> Follower:
    def slide(phase: str, at: Point) -> None:
        if phase != "cancel":
            perform(slider.action_at(at[0]))

    slide("move", at)
    return slide


def _start_scrolling(scroll: Scroll, press: _Press, at: Point) -> Follower:
    """Turns a press that has moved to `at` into a drag of the list. Returns what follows the finger."""
    start_x, start_y = press.start
    # The list follows the finger only beyond its first `DRAG_SLOP`, or it would start with a jump.
    origin = start_y + clamp(at[1] - start_y, -DRAG_SLOP, DRAG_SLOP)

    def follow(phase: str, at: Point) -> None:
        if phase == "move":
            scroll.drag(at[1] - origin)
        else:
            scroll.release()

    scroll.grab(start_x, touch=press.touch)
    follow("move", at)
    return follow
