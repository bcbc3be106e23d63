"""Plays a take in the real arcade, on an even clock, and keeps its frames."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, time
from pathlib import Path

import pygame
from PIL import Image

from games.comball.scene import Scene as ComballScene
from games.engine.host.desktop import DesktopHost
from games.engine.host.desktop_storage import FileStorage
from games.engine.host.events import Event, Pointer
from games.engine.host.protocol import Node, Viewport
from games.engine.render.cache import clear_caches
from games.engine.render.scheduler import SCHEDULER
from games.engine.save.document import pack
from games.shell.arcade import Arcade
from tools.promo.takes import TODAY, Take

FRAME_RATE = 20
_STEPS_A_FRAME = 3  # the arcade runs at 60 frames a second
_SEED = 3
_SETTLING_SECONDS = 2.0  # which pass unfilmed


class _Camera(DesktopHost):
    """A host with a screen of any size, whose only input is `tap`."""

    has_touch = True

    def __init__(self, saves: Path, scene: str, viewport: Viewport) -> None:
        super().__init__(FileStorage(saves), scene, size=None)
        self.viewport = viewport
        self.languages = ()
        self.prefers_reduced_motion = False
        self._events: list[Event] = []
        self._nodes: Sequence[Node] = ()

    def poll(self) -> list[Event]:
        events = self._events
        self._events = []
        return events

    def present(self, frame: pygame.Surface, changed: Sequence[pygame.Rect]) -> None:
        """Shows nothing, as the film's frames are read from the arcade's screen."""

    def mirror(self, nodes: Sequence[Node], focus: str | None) -> None:
        self._nodes = nodes

    def tap(self, label: str) -> None:
        """Raises `KeyError` unless that button is ready, so that no film misses its move."""
        buttons = {
            node.label: node.box for node in self._nodes if node.role == "button" and not node.disabled
        }
        x, y, width, height = buttons[label]
        self._events += [
            Pointer(phase, x + width / 2, y + height / 2, touch=True) for phase in ("down", "up")
        ]


def film(take: Take, viewport: Viewport, seconds: float) -> list[Image.Image]:
    """The take's first seconds, at FRAME_RATE."""
    return [_picture(screen) for screen in _screens(take, viewport, round(seconds * FRAME_RATE))]


def still(take: Take, viewport: Viewport) -> Image.Image:
    """The frame that shows the take best."""
    *_earlier, last = _screens(take, viewport, round(take.still * FRAME_RATE) + 1)
    return _picture(last)


def _screens(take: Take, viewport: Viewport, frames: int) -> Iterator[pygame.Surface]:
    """Yields the screen once for each frame. The next frame is painted on the same surface."""
    taps = {round(second * FRAME_RATE): label for second, label in take.taps.items()}
    with _camera_for(take, viewport) as camera:
        arcade = Arcade(camera, _SEED, now=lambda: datetime.combine(TODAY, time(9)))
        for _ in range(round(_SETTLING_SECONDS * FRAME_RATE)):
            arcade.frame(1 / FRAME_RATE)
        while SCHEDULER.busy:
            SCHEDULER.spend()
        scene = arcade.shell.scene
        if take.aim and isinstance(scene, ComballScene):
            scene.aim.shot = take.aim
        for frame in range(frames):
            if frame in taps:
                camera.tap(taps[frame])
            for _ in range(_STEPS_A_FRAME):
                arcade.frame(1 / (FRAME_RATE * _STEPS_A_FRAME))
            yield arcade.ui.screen.surface


@contextmanager
def _camera_for(take: Take, viewport: Viewport) -> Iterator[_Camera]:
    """A host whose storage holds the take's save."""
    with tempfile.TemporaryDirectory() as folder:
        clear_caches()
        SCHEDULER.use_even_clock()
        camera = _Camera(Path(folder), take.scene, viewport)
        camera.storage.write("settings", pack({"quality": "full"}))
        if take.state:
            camera.storage.write(take.scene, pack(take.state.to_data()))
        try:
            yield camera
        finally:
            camera.window.destroy()


def _picture(screen: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))
