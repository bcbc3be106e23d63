"""`Layer`: whatever is on top and takes input, be it a scene or a modal."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import ClassVar, NamedTuple

from games.engine.actions import Binding
from games.engine.timeline import Timeline
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui


class Drag(NamedTuple):
    phase: str  # start, move, end or cancel
    start: tuple[float, float]
    at: tuple[float, float]
    touch: bool


class Layer(ABC):
    """Controls and bound keys call its `do_` methods; the `on_` methods get the input that neither took."""

    takes_space_back: ClassVar[bool] = False  # from the control that a closing modal hands the focus to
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
        """When this changes, as from one level to the next, a scene's pictures are baked ahead again."""
        return None

    @property
    def mid_move(self) -> bool:
        """True while the player watches what a move has set going, which a pause would spoil."""
        return self.timeline.busy

    @property
    def eventful(self) -> bool:
        """As `mid_move`, and while its after-effects play on, though the next move may be made."""
        return self.mid_move

    @property
    def at_rest(self) -> bool:
        """True if, once its picture is still, only input can change it. It then gets two frames a second."""
        return not (self.mid_move or self.timeline.busy)

    def update(self, seconds: float) -> None:
        return

    def lead(self, ui: Ui) -> str | None:
        """The control that play goes on with. A gamepad's focus starts there, and follows when it changes."""
        return None

    def on_stick(self, right: float, up: float) -> None:
        """Each is from -1 to 1. It is all 0 unless the `lead` is a `playfield` and has the focus."""
        return

    def on_text(self, key: str) -> bool:
        """Returns whether the key was typing here, which no setting turns off."""
        return False

    def on_release(self, action: str) -> None:
        """A key or button that is bound to the action has come up."""
        return

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        return

    def on_drag(self, ui: Ui, drag: Drag) -> bool:
        """Returns whether it wants the rest of a drag that is starting."""
        return False

    def on_received(self, offered: bytes) -> bool:
        """Returns whether it had a use for what the player has pasted, chosen or dropped."""
        return False

    def on_interrupt(self) -> None:
        """Input was taken away mid-gesture: no release will come for keys that are down."""
        return

    def on_close(self) -> None:
        """Called once the layer has closed, be it by a button, Back, or a change of scene or language."""
        return

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        """Whether the mouse should show a hand over something that is not a control."""
        return False
