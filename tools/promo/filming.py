"""Plays a short move of each game on an even clock, and keeps every frame."""

import json
import math
import random
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from games.arcade import Arcade
from games.comball.aim import Aim
from games.comball.balls import HEIGHT, RADII, WIDTH, Ball
from games.comball.deal import Deal
from games.comball.events import Merge
from games.comball.rules import Game
from games.comball.state import GameState
from games.host.desktop import DesktopHost
from games.host.desktop_storage import FileStorage
from games.host.events import Event, Pointer
from games.host.protocol import Node, Viewport
from games.render.cache import clear_caches
from games.save.document import VERSION
from games.vault.catalog import ITEMS

PHONE = Viewport(390, 780, 2)
FRAME_RATE = 20
SEED = 3
SETTLING_SECONDS, BEFORE_SECONDS, AFTER_SECONDS = 2.0, 0.5, 2.7
MOVES = {"hub": None, "roulette": "Open Middle", "vault": "Unbox Pack — 20", "comball": "Shoot"}
BALLS, CHAIN = 15, 3


class _Phone(DesktopHost):
    """A host with a phone's screen, whose only input is `tap`."""

    has_touch = True

    def __init__(self, saves: Path, scene: str) -> None:
        super().__init__(FileStorage(saves), scene, None)
        self.viewport, self.prefers_reduced_motion = PHONE, False
        self._events: list[Event] = []
        self._nodes: Sequence[Node] = ()

    def poll(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def present(self, frame: pygame.Surface, changed: Sequence[pygame.Rect]) -> None:
        """Frames are read from the arcade's screen instead."""

    def mirror(self, nodes: Sequence[Node], focus: str | None) -> None:
        self._nodes = nodes

    def tap(self, label: str) -> None:
        x, y, width, height = next(node.box for node in self._nodes if node.label == label)
        self._events += [Pointer(phase, x + width / 2, y + height / 2, True) for phase in ("down", "up")]


def film(scene: str) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        clear_caches()
        phone = _Phone(Path(folder), scene)
        for section, data in _saves().items():
            phone.storage.write(section, json.dumps({"version": VERSION, "data": data}))
        arcade = Arcade(phone, SEED)

        def run(seconds: float) -> Iterator[Image.Image]:
            for _ in range(round(seconds * FRAME_RATE)):
                for _ in range(60 // FRAME_RATE):
                    arcade.frame(1 / 60)
                screen = arcade.ui.screen.surface
                yield Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))

        for _ in run(SETTLING_SECONDS):
            pass
        frames = list(run(BEFORE_SECONDS))
        if move := MOVES[scene]:
            phone.tap(move)
            frames += run(AFTER_SECONDS)
        phone.window.destroy()
        return frames


@cache
def _saves() -> dict[str, Any]:
    """A player some way into each game."""
    table = _table(next(seed for seed in count() if _sets_off_a_chain(_table(seed))))
    run = {"roles": ["ally", "rare", "faint"], "encounter": 3, "pot": 20, "squad": ["hootle", "embit"]}
    return {
        "settings": {"quality": "full"},
        "roulette": {"run": run | {"bank": 140, "best_lock": 80}, "records": {"bank": 310, "lock": 132}},
        "vault": {"coins": 240, "opened": 6, "inventory": {item.id: 2 for item in ITEMS[10:18]}},
        "comball": {"best": 5120, "games": {"endless": table.to_data()}},
    }


def _table(seed: int) -> GameState:
    rng = random.Random(seed)
    balls: list[Ball] = []
    for _ in range(20 * BALLS):
        number = rng.choice((1, 1, 2, 2, 3, 4, 5, 6, 7))
        radius = RADII[number - 1]
        place = rng.uniform(radius, WIDTH - radius), rng.uniform(150 + radius, HEIGHT - radius)
        if len(balls) < BALLS and all(math.dist(place, (b.x, b.y)) > radius + b.radius + 3 for b in balls):
            balls.append(Ball(len(balls), number, *place))
    return GameState(Deal(seed), tuple(balls), shots=31, score=412)


def _sets_off_a_chain(state: GameState) -> bool:
    trial = Game(state)
    trial.shoot(Aim().shot)
    return sum(isinstance(event, Merge) for event in trial.settle()) == CHAIN
