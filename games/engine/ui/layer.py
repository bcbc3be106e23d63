"""`Layer`: whatever is on top and takes input, be it a scene or a dialog."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import ClassVar, NamedTuple

from games.engine.actions import Binding
from games.engine.timeline import Timeline
from games.engine.ui.box import Box
from games.engine.ui.frame import Control, Ui


class Drag(NamedTuple):
    phase: str  # start, move, end or cancel
    start: tuple[float, float]
    at: tuple[float, float]
    touch: bool


class Layer(ABC):
    """Controls and bound keys call a layer's `do_` methods. Its `on_` methods get the rest of the input."""

    # Whether Space makes the game's move, even though a closing dialog has handed the focus to a button.
    takes_space_back: ClassVar[bool] = False
    # Whether slow motion goes on between moves, and nothing quick happens but on the timeline.
    has_idle_motion: ClassVar[bool] = False
    bindings: tuple[Binding, ...] = ()

    def __init__(self) -> None:
        self.timeline = Timeline()  # it runs only while this layer is on top

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Describes the whole screen, and changes nothing. Only what differs is painted."""

    @abstractmethod
    def toast_area(self, ui: Ui) -> Box:
        """A place that is empty, or that the layer leaves empty while a toast is showing."""

    @property
    def scenery(self) -> Hashable:
        """A value that stands for the scene's pictures. They are baked ahead again whenever it changes."""
        return None

    @property
    def mid_move(self) -> bool:
        """True while the player watches what a move has set going, which a pause would spoil."""
        return self.timeline.busy

    @property
    def eventful(self) -> bool:
        """True during a move and its after-effects, even if the next move may be made."""
        return self.mid_move

    @property
    def at_rest(self) -> bool:
        """Whether only input can change the picture once it is still. It then gets two frames a second."""
        return not (self.mid_move or self.timeline.busy)

    @property
    def idling(self) -> bool:
        """Whether only the idle motion is on screen, for which fewer frames are enough."""
        return self.has_idle_motion and not self.eventful and self.timeline.only_keeps_time

    def update(self, seconds: float) -> None:
        return

    def lead(self, ui: Ui) -> str | None:
        """The id of the control that the layer is for, or that play goes on with.

        A dialog's focus starts there. A gamepad's focus also follows when it changes.
        """
        return None

    def playfield(self, ui: Ui) -> Control | None:
        """The `lead`, if it is part of the game itself: a drag may start on it, and the stick steers it."""
        lead = ui.controls.get(self.lead(ui) or "")
        return lead if lead and lead.playfield else None

    def on_stick(self, right: float, up: float) -> None:
        """Takes the stick's tilt, from -1 to 1 each way. It is 0 unless the `playfield` has the focus."""
        return

    def on_text(self, key: str) -> bool:
        """Takes a key as typing, which no setting turns off. Returns whether the layer used it."""
        return False

    def on_release(self, action: str) -> None:
        """Called when a key or button that is bound to the action has come up."""
        return

    def on_hover(self, ui: Ui, x: float, y: float) -> None:
        """Called when the mouse has moved with no button down, and is over no control."""
        return

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        return

    def on_drag(self, ui: Ui, drag: Drag) -> bool:
        """Takes each phase of a drag. At the start, returns whether the layer wants the rest."""
        return False

    def on_received(self, offered: bytes) -> bool:
        """Takes what the player has pasted, chosen or dropped. Returns whether the layer had a use for it."""
        return False

    def on_interrupt(self) -> None:
        """Called when input is taken away mid-gesture. No release will come for keys that are down."""
        return

    def on_close(self) -> None:
        """Called once the layer has closed, be it by a button, Back, or a change of scene or language."""
        return

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        """Whether the mouse should show a hand over something that is not a control."""
        return False
