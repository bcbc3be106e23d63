"""What a host reports. Positions are in CSS pixels."""

from collections.abc import Sequence
from typing import NamedTuple

# The most bytes in a `Received`: one more than an export may have: enough to refuse a larger file.
MOST_RECEIVED = 2**20 + 1


class Pointer(NamedTuple):
    """A finger or the mouse. A host reports each touch once, never again as a mouse."""

    phase: str  # down, move, up or cancel; a cancel that is no touch's ends every gesture
    x: float
    y: float
    touch: bool = False
    finger: int = 0


class Wheel(NamedTuple):
    """The mouse's wheel turned, by so many pixels downward."""

    distance: float


class Key(NamedTuple):
    """A key without Ctrl, Alt or Meta, never a repeat. The desktop also reports `copy` and `paste`."""

    name: str  # a lower-case character, or space, enter, escape, tab, backtab, left, pagedown...
    down: bool = True


class Pad(NamedTuple):
    """A gamepad's state, when it is plugged in and after each change."""

    slot: int
    name: str
    rumbles: bool = False
    held: Sequence[str] = ()  # a, b, x, y, lb, rb, select, start, up, down, left or right
    x: float = 0.0  # the left stick, from -1 to 1, rightward and downward
    y: float = 0.0


class Unplugged(NamedTuple):
    """A gamepad has gone."""

    slot: int


class Button(NamedTuple):
    """What the engine makes of a change in a `Pad`. A push of the stick is named like `stick_left`."""

    name: str
    down: bool = True
    repeated: bool = False


class Activate(NamedTuple):
    """A control was pressed through the accessible mirror."""

    key: str


class Focus(NamedTuple):
    """The browser moved its focus to a mirrored control, or off them all."""

    key: str | None


class Route(NamedTuple):
    """The address changed."""

    scene: str
    query: str = ""


class Back(NamedTuple):
    """The browser went back, to where only so many modals were open."""

    modals: int


class Visibility(NamedTuple):
    """The tab or window went out of sight, or came back."""

    visible: bool


class Notice(NamedTuple):
    """Something the host has to tell the player, such as how a share ended."""

    text: str


class DownloadFailed(NamedTuple):
    """The files of the scene that the player is waiting for did not come. The host goes on trying."""

    scene: str
    site_is_broken: bool = False  # a file is missing or damaged there, so the connection is not to blame


class Received(NamedTuple):
    """The start of a file or text that the player chose, pasted or dropped. It could be anything."""

    data: bytes


PadEvent = Pad | Unplugged | Button
InputEvent = Pointer | Wheel | Key | PadEvent | Activate | Focus
Event = InputEvent | Route | Back | Visibility | Notice | DownloadFailed | Received
