"""The host protocol and the values that cross it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Protocol

import pygame

from games.engine.host.events import Event, Route

# Whether the site is kept on the device: it is, it is still being fetched, or this browser or frame cannot.
OfflinePlay = Literal["ready", "coming", "unavailable"]


class StorageError(Exception):
    """Saves cannot be read or written; the message says why in the player's terms."""


class Viewport(NamedTuple):
    """The drawing area in CSS pixels, with the device's pixel ratio and safe-area insets."""

    width: float
    height: float
    ratio: float = 1.0
    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0
    left: float = 0.0


class Node(NamedTuple):
    """One element of the accessible mirror."""

    # One of button, figure, heading, text, dialog and field; line, a field that Enter submits;
    # or arrows, which names what the arrow keys do while the button after it has the focus.
    role: str
    key: str
    label: str
    box: tuple[float, float, float, float]
    value: str = ""  # a figure's true value; "true" or "false" if a button toggles; a field's fixed text
    disabled: bool = False


class Storage(Protocol):
    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str) -> None:
        """Replaces the text whole or raises `StorageError`."""

    def remove(self, name: str) -> None:
        """Removes the text, if there is one of that name."""

    def locked(self) -> AbstractContextManager[object]:
        """Keeps other copies from writing between a read and the write that rests on it. It may be nested."""


class Exchange(Protocol):
    """Carries exports out and in. Each call answers later, with a `Notice` or `Received`, or not at all."""

    has_fields: bool  # whether the mirror shows a `field` as a real text field

    def copy(self, text: str) -> None: ...

    def save_file(self, name: str, text: str) -> None: ...

    def ask_for_text(self) -> None:
        """Takes what is in the field or, where there are none, on the clipboard."""

    def ask_for_file(self) -> None: ...


class Host(Protocol):
    storage: Storage
    exchange: Exchange
    viewport: Viewport
    first_route: Route
    address: str  # the page to link to, without query or hash; empty where there is none
    languages: Sequence[str]  # the tags of those that the player reads, the best first
    sound_rate: int | None  # samples a second, if the host has already opened the sound
    can_upscale: bool  # whether a frame smaller than the screen is enlarged at no cost
    picture_seconds: float  # how far into a frame new pictures are made; the rest wait for the next
    can_vibrate: bool
    can_fullscreen: bool
    fullscreen: bool
    has_touch: bool
    is_ios: bool
    prefers_reduced_motion: bool
    offline_play: OfflinePlay | None  # None on the desktop, which never needs a connection

    def poll(self) -> list[Event]:
        """Events since the last call. Also refreshes the facts above that can change, such as `viewport`."""

    def present(self, frame: pygame.Surface, changed: Sequence[pygame.Rect]) -> None: ...

    def show_drawing(self, drawing: bool) -> None:
        """Notes whether a picture is being made over several frames, which leaves the mirror out of date."""

    def space_frames(self, seconds: float) -> None:
        """Lets so long pass from one frame to the next, unless input comes. With 0, none is left out."""

    def mirror(self, nodes: Sequence[Node], focus: str | None) -> None: ...

    def announce(self, messages: Sequence[str]) -> None:
        """Sets the messages that a screen reader is told of."""

    def show_place(self, scene: str, modals: int) -> None:
        """Notes that a scene, with so many modals over it, has been drawn and takes input."""

    def has_files(self, part: str) -> bool:
        """Whether a scene's code, libraries and assets have come, or the music's files."""

    def wait_for(self, scene: str | None) -> None:
        """Shows that the scene is on its way, and fetches its files before any others. None ends that."""

    def fetch_language(self, code: str) -> bool | None:
        """Whether its files are here, or None while they are coming. Asking after a failure tries again."""

    def show_language(self, code: str) -> None:
        """Tells whatever surrounds the picture which language it is in."""

    def keep_awake(self) -> None:
        """Keeps the screen on for some seconds more, as a move or a replay is being shown."""

    def set_cursor(self, over_control: bool) -> None: ...

    def set_fullscreen(self, on: bool) -> None:
        """Asks for the change, and `fullscreen` follows once it is made. A browser needs a tap or key."""

    def vibrate(self, pattern_ms: Sequence[int]) -> None: ...

    def rumble(self, slot: int, strength: float, milliseconds: int) -> None:
        """Runs a gamepad's motors, if it has any and is still there. `strength` is from 0 to 1."""

    def share(self, text: str) -> None:
        """Offers the text to the player's apps or clipboard, and reports back with a `Notice`."""
