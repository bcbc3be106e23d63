"""The bench's explorer finds its way by itself, and its ten-year save is one that the games open."""

import json
from datetime import date
from random import Random

from games.engine.host.events import Activate, Route
from tests.harness import MemoryStorage, Play
from tools.bench import explorer, freezes
from tools.bench.veteran import DAYS, ten_year_saves


class Player:
    def __init__(self):
        self.play = Play(size=(320, 568))
        self.play.arcade.display.bake_ahead = lambda pictures: None

    def open(self, address):
        self.play.step(Route(*address.split("?")))

    def press(self, key):
        self.play.step(Activate(key))

    def escape(self):
        self.play.press("escape")

    def rotate(self):
        self.play.resize(self.play.host.viewport[1::-1])

    def watch(self, seconds):
        self.play.wait(seconds, frame=0.1)
        controls = {node.key: not node.disabled for node in self.play.buttons.values()}
        return explorer.Sight(self.play.host.scene, self.play.dialog, controls)


def test_the_explorer_takes_moves_and_nested_dialogs_and_erases_nothing():
    address = "comball?mode=endless"
    player = Player()
    player.open(address)
    walker = explorer.Explorer(player, Random(0), moves=0)
    assert next(walker.arrive(address)) == ("entering", address)
    steps = {(kind, name.removeprefix(f"{address} › ")) for kind, name in walker.explore(address)}
    assert steps >= {("move", "shoot"), ("dialog", "modes"), ("dialog", "settings › ask_to_reset")}
    assert player.play.storage.data("comball")["has_shot"]


def test_the_ten_year_save_opens_whole():
    play = Play(storage=MemoryStorage(ten_year_saves()), size=(320, 568), today=date.today())
    assert play.arcade.shell.standing().streak(date.today()) == DAYS
    assert not any("unreadable" in name for name in play.storage)


def test_each_step_gets_the_longest_task_of_the_pages_own_thread():
    def event(name, at, thread=1, **more):
        return {"name": name, "ts": at, "pid": 1, "tid": thread, **more}

    ended = {"data": {"message": "step ended"}}
    events = [
        event("RunTask", 1, tdur=7000),
        event("RunTask", 2, tdur=3000),
        event("RunTask", 3, thread=2, tdur=99000),
        event("TimeStamp", 4, args=ended),
        event("RunTask", 5, tdur=2000),
        event("TimeStamp", 6, args=ended),
        event("RunTask", 7, tdur=50000),
    ]
    assert freezes.longest_tasks(json.dumps({"traceEvents": events})) == [7, 2]
