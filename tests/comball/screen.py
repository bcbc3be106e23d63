"""Comball's screen, opened on a given round and played by keys."""

import json

import pytest

from games.comball import GAME
from games.comball.progress import Progress
from games.engine.save.document import pack
from tests.harness import MemoryStorage, Play

PHONE = (390, 664)


def storage_with(*rounds, today, progress=None):
    """A save in which each round was taken up in turn on that date. The last is in play."""
    progress = progress or Progress(has_shot=True)
    for round in rounds:
        mode = next(mode for mode in GAME.modes if mode.round_type is type(round))
        save = progress.modes.enter(mode)
        save.take_up(round, today)
        save.note_move(today)
    return MemoryStorage(comball=pack(progress.to_data()))


def opened_on(*rounds, today, query="", progress=None):
    storage = storage_with(*rounds, today=today, progress=progress)
    return Play("comball", PHONE, storage=storage, today=today, query=query)


def stored(play):
    """The save as a reload would read it."""
    return GAME.read(json.loads(play.storage["comball"])["data"])


def until(play, done):
    for frames in range(600):
        if done():
            return frames
        play.step(seconds=0.1)
    pytest.fail("it never happened")


def shoot(play):
    """Shoots as aimed, and waits until a result would be on show."""
    play.press("space")
    until(play, lambda: not play.scene.game.rolling)
    play.wait(0.8, frame=0.1)
