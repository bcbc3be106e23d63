"""The browser host. With its two pygbag modules, it is all that touches JavaScript.

The host talks to `window.arcadeBridge` in ASCII JSON and polls it once a frame, which is all that
every browser runtime carries faithfully.
"""

import binascii
import json
import traceback
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import chain
from typing import Any

import pygame

from games.engine import languages
from games.engine.host import events
from games.engine.host.protocol import Exchange, Node, OfflinePlay, Storage, StorageError, Viewport
from games.engine.text import N_, _

# The notices that the page reports by name.
_NOTICES = {
    "copied": N_("Copied to the clipboard."),
    "copyByHand": N_("Copy the selected code by hand."),
    "cannotCopy": N_("This browser does not allow copying here."),
    "downloaded": N_("The browser was asked to save {file}"),
    "unreadable": N_("That file could not be read."),
    "noFullscreen": N_("The browser refused fullscreen."),
    "unknownPad": N_("This browser does not know that gamepad’s buttons."),
}
_EVENTS: dict[str, Callable[..., events.Event]] = {
    "pointer": events.Pointer,
    "wheel": events.Wheel,
    "key": events.Key,
    "pad": events.Pad,
    "unplugged": events.Unplugged,
    "activate": events.Activate,
    "focus": events.Focus,
    "route": events.Route,
    "back": events.Back,
    "visibility": events.Visibility,
    "downloadFailed": events.DownloadFailed,
    "notice": lambda name, file="": events.Notice(_(_NOTICES[name], file=file)),
    "received": lambda encoded: events.Received(binascii.a2b_base64(encoded)),
}


class LocalStorage:
    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    def read(self, name: str) -> str | None:
        text: str | None = self._answer(self._bridge.read(name))
        return text

    def write(self, name: str, text: str) -> None:
        self._answer(self._bridge.write(name, json.dumps(text)))

    def remove(self, name: str) -> None:
        self._answer(self._bridge.remove(name))

    def locked(self) -> AbstractContextManager[object]:
        """Locks nothing, as a page has no lock that it could wait for within a frame."""
        return nullcontext()

    @staticmethod
    def _answer(reply: str) -> Any:
        """The value in the page's reply. Raises `StorageError` if the page reports a failure."""
        answer = json.loads(reply)
        if "error" in answer:
            raise StorageError(_("storage is full") if answer["error"] == "full" else _("storage is blocked"))
        return answer.get("value")


class PageExchange:
    has_fields = True

    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    def copy(self, text: str) -> None:
        self._bridge.copyText(json.dumps(text))

    def save_file(self, name: str, text: str) -> None:
        self._bridge.saveFile(json.dumps([name, text]))

    def ask_for_text(self) -> None:
        self._bridge.askForText()

    def ask_for_file(self) -> None:
        self._bridge.askForFile()


class _CachedMethods:
    """The bridge, with each method looked up once: Pyodide's look-up costs more than the call."""

    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge

    def __getattr__(self, name: str) -> Any:
        method = getattr(self._bridge, name)
        setattr(self, name, method)
        return method


class BrowserHost:
    can_upscale = True
    picture_seconds = 0.04  # sound is mixed on this thread, and the page waits for it too

    def __init__(self, bridge: Any) -> None:
        self._bridge = bridge
        self.storage: Storage = LocalStorage(bridge)
        self.exchange: Exchange = PageExchange(bridge)
        self._frame: pygame.Surface | None = None
        facts = json.loads(bridge.describe())
        self.viewport = Viewport(*facts["viewport"])
        self.first_route = events.Route(*facts["route"])
        self.can_vibrate: bool = facts["canVibrate"]
        self.can_fullscreen: bool = facts["canFullscreen"]
        self.fullscreen = False
        self.has_touch: bool = facts["hasTouch"]
        self.is_ios: bool = facts["isIos"]
        self.prefers_reduced_motion: bool = facts["prefersReducedMotion"]
        self.offline_play: OfflinePlay | None = facts["offlinePlay"]
        self.address: str = facts["address"]
        self.languages: Sequence[str] = facts["languages"]
        self.sound_rate: int | None = facts["soundRate"]

    @classmethod
    def of_page(cls) -> "BrowserHost":
        import js

        return cls(_CachedMethods(js.arcadeBridge))

    def run(self, frame: Callable[[float], bool], answer: Callable[[], None]) -> None:
        """Has the page call `frame` on animation frames and `answer` inside gestures, and returns at once."""
        from pyodide.ffi import create_proxy

        self._bridge.answerWith(create_proxy(partial(self._guarded, answer)))
        self._bridge.run(create_proxy(partial(self._guarded, frame)))

    def _guarded(self, call: Callable[..., object], *arguments: float) -> bool:
        """Calls Python for the page, and shows the error panel if that raises."""
        try:
            return bool(call(*arguments))
        except MemoryError:
            self._bridge.outOfMemory()  # a traceback would need more of it
        except Exception:
            self._bridge.crash(json.dumps(traceback.format_exc()))
        return False

    def poll(self) -> list[events.Event]:
        reply = self._bridge.poll()
        if not reply:
            return []
        found = []
        for kind, *fields in json.loads(reply):
            if kind == "viewport":
                self.viewport = Viewport(*fields)
            elif kind == "fullscreen":
                [self.fullscreen] = fields
            elif kind == "reducedMotion":
                [self.prefers_reduced_motion] = fields
            elif kind == "offlinePlay":
                [self.offline_play] = fields
            elif kind == "exposed":
                self._present_again()
            else:
                found.append(_EVENTS[kind](*fields))
        return found

    def present(self, frame: pygame.Surface, changed: Sequence[pygame.Rect]) -> None:
        self._frame = frame
        self._bridge.present(frame._pixels_address, *frame.size, *chain.from_iterable(changed))

    def _present_again(self) -> None:
        """Repaints the whole canvas, which the browser may have emptied."""
        if self._frame:
            self.present(self._frame, [self._frame.get_rect()])

    def show_drawing(self, drawing: bool) -> None:
        self._bridge.showDrawing(drawing)

    def space_frames(self, seconds: float) -> None:
        self._bridge.spaceFrames(seconds)

    def mirror(self, nodes: Sequence[Node], focus: str | None) -> None:
        self._bridge.mirror(json.dumps([nodes, focus]))

    def announce(self, messages: Sequence[str]) -> None:
        self._bridge.announce(json.dumps(messages))

    def show_place(self, scene: str, modals: int) -> None:
        self._bridge.showPlace(scene, modals)

    def has_files(self, part: str) -> bool:
        return bool(self._bridge.hasFiles(part))

    def wait_for(self, scene: str | None) -> None:
        self._bridge.waitFor(scene or "")

    def fetch_language(self, code: str) -> bool | None:
        folder = languages.folder(code)
        if folder.exists():
            return True
        files = json.loads(self._bridge.languageFiles(code))
        if files is None:
            return None
        if not files:
            return False
        folder.mkdir(parents=True)
        for name, encoded in files.items():
            (folder / name).write_bytes(binascii.a2b_base64(encoded))
        return True

    def show_language(self, code: str) -> None:
        self._bridge.showLanguage(code)

    def keep_awake(self) -> None:
        self._bridge.keepAwake()

    def set_cursor(self, over_control: bool) -> None:
        self._bridge.setCursor(over_control)

    def set_fullscreen(self, on: bool) -> None:
        self._bridge.setFullscreen(on)

    def vibrate(self, pattern_ms: Sequence[int]) -> None:
        self._bridge.vibrate(json.dumps(pattern_ms))

    def rumble(self, slot: int, strength: float, milliseconds: int) -> None:
        self._bridge.rumble(slot, strength, milliseconds)

    def share(self, text: str) -> None:
        self._bridge.share(json.dumps(text))
