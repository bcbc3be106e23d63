import subprocess
import sys
from dataclasses import replace
from importlib import import_module

import pytest

from games.engine.host.events import Focus, Pointer
from games.shell import lineup
from games.shell.manifest import Card
from tests.harness import FRAME, SIZES, MemoryHost, Play, assert_controls_fit, assert_looks_like, saved

RELEASED = [import_module(f"games.{name}").GAME for name in ("roulette", "vault", "comball")]
UNDER_WAY = {"run": {"pot": 10, "encounter": 2}, "records": {"lock": 1088}}


def test_a_card_shows_the_best_and_offers_to_continue():
    play = Play(storage=saved(roulette=UNDER_WAY, comball={"best": 5120}))
    assert {"Continue Pocket Roulette", "Play Emoji Vault", "Play Comball"} <= set(play.buttons)
    assert {"Best Lock-In 1,088", "Collection 0 / 25", "Best score 5,120"} <= set(play.texts)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.lineup
def test_the_layout_fits(size):
    assert_controls_fit(Play(size=size))


def test_the_picture(monkeypatch):
    play = hub_of(monkeypatch, RELEASED, storage=saved(roulette=UNDER_WAY, comball={"best": 5120}))
    assert_looks_like(play, "hub-phone")


def hub_of(monkeypatch, games, **options):
    monkeypatch.setattr(lineup, "games", lambda: games)
    monkeypatch.setattr(lineup, "NAMES", tuple(game.name for game in games))
    return Play(**options)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_with_many_games_the_hub_scrolls_to_each(size, monkeypatch):
    many = [replace(RELEASED[0], package=f"games.game{n}", title=f"Game {n}", card=Card()) for n in range(24)]
    play = hub_of(monkeypatch, many, size=size)
    assert play.arcade.ui.scroll.limit > 0
    assert_controls_fit(play)
    play.step(Focus(play.key("Play Game 23")))
    play.step()
    play.tap("Play Game 23")
    assert play.arcade.shell.destination == "game23"


def hub_preparing(monkeypatch, job):
    monkeypatch.setattr(MemoryHost, "has_files", lambda host, part: part == "hub" or hasattr(host, "arrived"))
    return hub_of(monkeypatch, [replace(RELEASED[0], prepare=lambda state: job)])


def test_games_are_prepared_once_their_files_have_come_and_not_under_a_finger(monkeypatch):
    steps = []
    play = hub_preparing(monkeypatch, map(steps.append, range(50)))
    play.wait(0.4)
    assert play.arcade.frame(FRAME) and not steps

    play.host.arrived = True
    assert not any(play.arcade.frame(FRAME) for _ in range(4))
    assert 0 < (taken := len(steps)) < 50
    play.drag((195, 300), release=False)
    play.wait(0.3)
    assert len(steps) == taken

    play.step(Pointer("cancel", -1, -1, touch=True))
    play.wait(2)
    assert play.arcade.frame(FRAME) and len(steps) == 50


def test_a_game_that_cannot_be_prepared_leaves_the_hub_working(monkeypatch):
    play = hub_preparing(monkeypatch, map(import_module, ["games.roulette.missing"]))
    play.host.arrived = True
    play.wait(0.5)
    assert play.arcade.frame(FRAME)
    play.tap("Settings")
    assert play.dialog == "Settings"


@pytest.mark.lineup
def test_the_hub_starts_without_numpy_or_pymunk():
    script = "import sys; sys.modules.update(numpy=None, pymunk=None)\n"
    script += "from games.shell import arcade, lineup; lineup.games()"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr == ""
