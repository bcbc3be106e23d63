"""The browser host on pygbag's runtime, where SDL paints the canvas and asyncio paces the frames."""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from typing import Any

import pygame

from games.engine.host.browser import BrowserHost
from games.engine.host.pygbag_page import page_window


class PygbagHost(BrowserHost):
    def __init__(self, bridge: Any) -> None:
        # Left on the window, SDL would swallow Tab, F5 and typing. The canvas never has the focus.
        os.environ["SDL_EMSCRIPTEN_KEYBOARD_ELEMENT"] = "#canvas"
        title = page_window().document.title
        pygame.display.init()
        pygame.display.set_caption(title)
        super().__init__(bridge)

    async def play(self, frame: Callable[[float], object], answer: Callable[[], None]) -> None:
        """Calls `frame` once for each display frame, for ever, and has the page call `answer` in gestures."""

        # pygbag calls only plain functions and holds them weakly, so this one has to keep a name.
        def answer_gesture(*_: object) -> None:
            self._guarded(answer)

        self._bridge.answerWith(answer_gesture)
        last_frame_at = time.monotonic()
        while True:
            # Input comes through the bridge; SDL's copy of it would only pile up.
            pygame.event.clear()
            now = time.monotonic()
            frame(now - last_frame_at)
            last_frame_at = now
            await asyncio.sleep(0)  # lasts until the next display frame

    def present(self, frame: pygame.Surface, changed: Sequence[pygame.Rect]) -> None:
        self._frame = frame
        canvas = pygame.display.get_surface()
        if canvas is None or canvas.size != frame.size:
            canvas = pygame.display.set_mode(frame.size)
            changed = [frame.get_rect()]
        for area in changed:
            canvas.blit(frame, area, area)
        pygame.display.flip()
