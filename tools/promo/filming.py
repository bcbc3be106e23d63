"""Plays a short move of each game on an even clock, and keeps every frame."""

import json
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from games.engine.host.desktop import DesktopHost
from games.engine.host.desktop_storage import FileStorage
from games.engine.host.events import Event, Pointer
from games.engine.host.protocol import Node, Viewport
from games.engine.render.cache import clear_caches
from games.shell.arcade import Arcade
from games.vault.rules.catalog import ITEMS
from tools.bench.chain_table import chain_table

PHONE = Viewport(390, 780, 2)
FRAME_RATE = 20
SEED = 3
# A scene settles unfilmed, and is then filmed before and after its move.
SETTLING_SECONDS = 2.0
BEFORE_SECONDS = 0.5
AFTER_SECONDS = 2.7
# The label of the button that makes each scene's move.
MOVES = {"hub": None, "roulette": "Open Middle", "vault": "Unbox Pack — 20", "comball": "Shoot"}


class _Phone(DesktopHost):
    """A host with a phone's screen, whose only input is `tap`."""

    has_touch = True

    def __init__(self, saves: Path, scene: str) -> None:
        super().__init__(FileStorage(saves), scene, size=None)
        self.viewport = PHONE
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
        x, y, width, height = next(node.box for node in self._nodes if node.label == label)
        self._events += [
            Pointer(phase, x + width / 2, y + height / 2, touch=True) for phase in ("down", "up")
        ]


def film(scene: str) -> list[Image.Image]:
    """The frames of a scene and its move, at FRAME_RATE."""
    with tempfile.TemporaryDirectory() as folder:
        clear_caches()
        phone = _Phone(Path(folder), scene)
        for section, data in _saves().items():
            phone.storage.write(section, json.dumps({"version": 2, "data": data}))
        arcade = Arcade(phone, SEED)
        _record(arcade, SETTLING_SECONDS)
        frames = _record(arcade, BEFORE_SECONDS)
        move = MOVES[scene]
        if move is not None:
            phone.tap(move)
            frames += _record(arcade, AFTER_SECONDS)
        phone.window.destroy()
        return frames


def _record(arcade: Arcade, seconds: float) -> list[Image.Image]:
    """Runs the arcade at 60 frames a second, and returns its screen at FRAME_RATE."""
    frames = []
    for _ in range(round(seconds * FRAME_RATE)):
        for _ in range(60 // FRAME_RATE):
            arcade.frame(1 / 60)
        screen = arcade.ui.screen.surface
        frames.append(Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB")))
    return frames


@cache
def _saves() -> dict[str, Any]:
    """The save sections of a player who is some way into each game, in version 2, which is short to write."""
    table = chain_table(15, (1, 1, 2, 2, 3, 4, 5, 6, 7), lowest=150, shots=31, score=412)
    run = {"roles": ["ally", "rare", "faint"], "encounter": 3, "pot": 20, "squad": ["hootle", "embit"]}
    return {
        "settings": {"quality": "full"},
        "roulette": {"run": run | {"bank": 140, "best_lock": 80}, "records": {"bank": 310, "lock": 132}},
        "vault": {"coins": 240, "opened": 6, "inventory": {item.id: 2 for item in ITEMS[10:18]}},
        "comball": {"best": 5120, "games": {"endless": table.to_data()}},
    }
