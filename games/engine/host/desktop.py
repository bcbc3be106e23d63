"""The desktop host: a resizable window, and saves in a folder."""

import math
import os
import string
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

import pygame

from games.engine.host.desktop_exchange import DesktopExchange
from games.engine.host.desktop_languages import system_languages
from games.engine.host.desktop_motion import system_prefers_reduced_motion
from games.engine.host.desktop_pads import DesktopPads
from games.engine.host.events import Event, Key, Pointer, Route, Visibility, Wheel
from games.engine.host.protocol import Exchange, Node, OfflinePlay, Storage, Viewport
from games.engine.paths import ASSETS

SMALLEST_WINDOW = (320, 320)
FRAME_RATE = 60
WHEEL_STEP = 60

_KEY_NAMES = {"return": "enter", "page up": "pageup", "page down": "pagedown"}
_CHORD = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_CLIPBOARD_KEYS = {"c": "copy", "v": "paste"}
# Where the keys lie on a QWERTY board.
_LETTER_PLACES = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A))
_DIGIT_PLACES = dict(enumerate("1234567890", pygame.KSCAN_1))
_LAST_LATIN = 0x24F
_MOUSE_PHASES = {pygame.MOUSEBUTTONDOWN: "down", pygame.MOUSEMOTION: "move", pygame.MOUSEBUTTONUP: "up"}


class DesktopHost:
    can_vibrate = False
    can_upscale = False
    picture_seconds = math.inf  # nothing else waits for this thread
    sound_rate: int | None = None
    can_fullscreen = True
    has_touch = False
    is_ios = False
    address = ""
    offline_play: OfflinePlay | None = None

    def __init__(self, storage: Storage, scene: str, size: tuple[int, int] | None, query: str = "") -> None:
        # Without this, Windows stretches the picture on a dense screen instead of letting us draw it.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        # SDL would ask X11 to switch its compositor off, which takes every other window's effects away.
        os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
        pygame.display.init()
        self.storage = storage
        self._exchange = DesktopExchange()
        self.exchange: Exchange = self._exchange
        self._pads = DesktopPads()
        self.first_route = Route(scene, query)
        self.languages: Sequence[str] = system_languages()
        self.prefers_reduced_motion = system_prefers_reduced_motion()
        self.fullscreen = False
        self.window = pygame.Window(
            "Pocket Arcade", size or _fitting_size(), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self.viewport = self._measure()
        self._frame: pygame.Surface | None = None
        self._closed = False
        self._frame_gap = 0.0

    def run(self, frame: Callable[[float], object], frames: int | None = None) -> None:
        """Calls `frame` with the seconds passed. A counted run steps evenly, so it can be repeated."""
        clock = pygame.time.Clock()
        drawn = 0
        with closing(self._exchange):
            while not self._closed and drawn != frames:
                seconds = self._wait_for_frame(clock) if frames is None else 1 / FRAME_RATE
                frame(seconds)
                drawn += 1

    def _wait_for_frame(self, clock: pygame.time.Clock) -> float:
        """Waits until the next frame is due, or input comes. Returns the seconds since the last."""
        seconds = clock.tick(FRAME_RATE) / 1000
        while seconds < self._frame_gap - 0.5 / FRAME_RATE and not pygame.event.peek():
            seconds += clock.tick(FRAME_RATE) / 1000
        return seconds

    def poll(self) -> list[Event]:
        events = []
        for raw in pygame.event.get():
            if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._closed = True
            elif raw.type == pygame.WINDOWEXPOSED and self._frame:
                self.present(self._frame, [self._frame.get_rect()])
            elif raw.type == pygame.KEYDOWN and raw.key == pygame.K_F11:
                self.set_fullscreen(not self.fullscreen)
            elif raw.type == pygame.DROPFILE:
                self._exchange.receive_file(Path(raw.file))
            elif event := translate(raw) or self._pads.translate(raw):
                events.append(event)
        self.viewport = self._measure()
        return events + self._exchange.poll()

    def present(self, frame: pygame.Surface, changed: Sequence[pygame.Rect]) -> None:
        self._frame = frame
        window = self.window.get_surface()
        if window.size == frame.size:
            for area in changed:
                window.blit(frame, area, area)
        else:
            window.blit(pygame.transform.smoothscale(frame, window.size))
        self.window.flip()

    def show_drawing(self, drawing: bool) -> None:
        """Does nothing, as a window's pictures are made in one frame."""

    def space_frames(self, seconds: float) -> None:
        self._frame_gap = seconds

    def mirror(self, nodes: Sequence[Node], focus: str | None) -> None:
        """Does nothing, as SDL has no accessibility tree to mirror into."""

    def announce(self, messages: Sequence[str]) -> None:
        """Does nothing, as SDL cannot reach a screen reader."""

    def show_place(self, scene: str, modals: int) -> None:
        """Does nothing, as a window has no address to keep in step."""

    def has_files(self, part: str) -> bool:
        return True

    def wait_for(self, scene: str | None) -> None:
        """Does nothing, as loading a game takes too little time here to show."""

    def fetch_language(self, code: str) -> bool | None:
        return True

    def show_language(self, code: str) -> None:
        """Does nothing, as the window's title is the same in every language."""

    def keep_awake(self) -> None:
        """Does nothing, as pygame holds the screen saver off while its window is open."""

    def set_cursor(self, over_control: bool) -> None:
        with suppress(pygame.error):  # some video drivers have no system cursors
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_HAND if over_control else pygame.SYSTEM_CURSOR_ARROW)

    def set_fullscreen(self, on: bool) -> None:
        with suppress(pygame.error):  # the switch stays as it was if the window system refuses
            if on:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
            self.fullscreen = on

    def vibrate(self, pattern_ms: Sequence[int]) -> None:
        """Does nothing, as desktops have nothing to vibrate."""

    def rumble(self, slot: int, strength: float, milliseconds: int) -> None:
        self._pads.rumble(slot, strength, milliseconds)

    def share(self, text: str) -> None:
        self.exchange.copy(text)

    def _measure(self) -> Viewport:
        """The window in points. The height comes from its pixels, as SDL rounds each side by itself."""
        width = self.window.size[0]
        pixels = self.window.get_surface()
        ratio = pixels.width / width
        return Viewport(width, pixels.height / ratio, ratio)


def _fitting_size() -> tuple[int, int]:
    """A phone's shape, as tall as the screen allows."""
    screen_height = pygame.display.get_desktop_sizes()[0][1]
    return 430, max(568, min(844, screen_height - 120))


def translate(raw: pygame.Event) -> Event | None:
    """The host's event for one of SDL's, if any.

    SDL repeats the first finger as mouse events, so reading those alone counts each touch once.
    """
    if raw.type in _MOUSE_PHASES:
        if getattr(raw, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT:
            return None
        x, y = raw.pos
        return Pointer(_MOUSE_PHASES[raw.type], x, y, touch=getattr(raw, "touch", False))
    if raw.type == pygame.MOUSEWHEEL:
        return Wheel(-raw.precise_y * WHEEL_STEP)
    if raw.type == pygame.KEYUP or (raw.type == pygame.KEYDOWN and not raw.mod & _CHORD):
        return Key(_key_name(raw), down=raw.type == pygame.KEYDOWN)
    if raw.type == pygame.KEYDOWN and _key_name(raw) in _CLIPBOARD_KEYS and not raw.mod & pygame.KMOD_ALT:
        return Key(_CLIPBOARD_KEYS[_key_name(raw)])
    if raw.type == pygame.WINDOWFOCUSLOST:
        return Pointer("cancel", -1, -1)
    if raw.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
        return Visibility(visible=raw.type != pygame.WINDOWMINIMIZED)
    return None


def _key_name(raw: pygame.Event) -> str:
    """The key's name in a `Key`, the same as a browser gives."""
    if raw.key == pygame.K_TAB and raw.mod & pygame.KMOD_SHIFT:
        return "backtab"
    typed: str = getattr(raw, "unicode", "")
    if typed.isascii() and typed.isdigit():  # the keypad
        return typed
    place = getattr(raw, "scancode", None)
    if place in _DIGIT_PLACES:  # AZERTY has them under Shift
        return _DIGIT_PLACES[place]
    if place in _LETTER_PLACES and _LAST_LATIN < raw.key <= sys.maxunicode:  # another alphabet
        return _LETTER_PLACES[place]
    name = pygame.key.name(raw.key)
    return _KEY_NAMES.get(name, name)
