"""`Layer`: whatever is on top and takes input, be it a scene or a modal."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from games.engine.ui.frame import Ui


class Drag(NamedTuple):
    phase: str  # start, move, end or cancel
    start: tuple[float, float]
    at: tuple[float, float]
    touch: bool


class Layer(ABC):
    """Controls act by themselves; the `on_` methods get the input that no control took."""

    takes_text: ClassVar[bool] = False  # its letters are typing, and not shortcuts
    takes_space_back: ClassVar[bool] = False  # from the control that a closing modal hands the focus to

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Describes the whole screen. Called every frame; only what differs is painted."""

    @property
    def at_rest(self) -> bool:
        """True if, once its picture is still, only input can change it: no timer is running."""
        return False

    @property
    def mid_move(self) -> bool:
        """True while the player watches what a move has set going, which a pause would spoil."""
        return False

    def update(self, seconds: float) -> None:
        return

    def on_key(self, name: str) -> bool:
        """Returns whether the key was a shortcut here."""
        return False

    def on_key_up(self, name: str) -> None:
        return

    def on_tap(self, x: float, y: float) -> None:
        return

    def on_drag(self, drag: Drag) -> bool:
        """Returns whether it wants the rest of a drag that is starting."""
        return False

    def on_received(self, offered: bytes) -> bool:
        """Returns whether it had a use for what the player has pasted, chosen or dropped."""
        return False

    def on_interrupt(self) -> None:
        """Input was taken away mid-gesture: no release will come for keys that are down."""
        return

    def is_tappable(self, x: float, y: float) -> bool:
        """Whether the mouse should show a hand over something that is not a control."""
        return False
