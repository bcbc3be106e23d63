import subprocess
import sys
from dataclasses import replace
from importlib import import_module

import pytest

from games.engine.host.events import Focus, Pointer
from games.shell.manifest import Card
from tests.access.lettering import Lettering
from tests.harness import (
    FRAME,
    PLAY_DATE,
    SIZES,
    MemoryHost,
    Play,
    assert_controls_fit,
    assert_looks_like,
    saved,
)
from tests.lineups import line_up
from tests.pad import Gamepad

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


MODES = [(game, mode) for game in RELEASED for mode in game.modes]


@pytest.mark.parametrize(("game", "mode"), MODES, ids=[f"{game.name}-{mode.key}" for game, mode in MODES])
def test_each_mode_is_one_tap_from_the_hub_with_modes_last_in_its_dock(game, mode):
    play = Play(size=(320, 568))
    play.tap(f"Play {mode.title}")
    play.wait(0.4, frame=0.1)
    assert (play.host.scene, play.scene.mode) == (game.name, mode)
    assert play.scene.extras(play.arcade.ui)[-1].label == "Modes"
    x, y = play.centre("Modes")
    assert x > 320 - 60
    assert y > 568 - 100


@pytest.mark.parametrize("game", RELEASED, ids=lambda game: game.name)
def test_play_opens_the_default_mode_for_a_new_player(game):
    play = Play(size=(320, 568))
    play.tap(f"Play {game.title}")
    play.wait(0.2, frame=0.1)
    assert play.scene.mode is game.modes[0]


def test_a_card_shows_the_progress_of_the_mode_last_played():
    comball = {"best": 5120, "mode": "daily", "days": {PLAY_DATE.isoformat(): 99_999}}
    play = Play(storage=saved(comball=comball))
    assert "Stars Today 3 / 3" in play.texts
    assert "Best score 5,120" not in play.texts


@pytest.mark.parametrize("game", RELEASED, ids=lambda game: game.name)
def test_a_pad_returns_to_the_card_of_the_game_just_left(game):
    play = Play(game.name, size=(320, 568))
    Gamepad.in_hand(play).press("b")
    play.wait(0.5, frame=0.1)
    assert play.focused == f"Play {game.title}"


def hub_of(monkeypatch, games, **options):
    line_up(monkeypatch, games)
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


@pytest.mark.parametrize("height", [400, 440, 462, 540])
def test_a_cards_words_are_legible_however_near_they_come_to_its_pictures_glow(height, monkeypatch):
    lettering = Lettering(monkeypatch)
    play = Play(size=(821, height))
    play.wait(0.5, frame=0.25)
    readings = list(lettering.read(play))
    assert "Comball" in [reading.text for reading in readings]
    assert [reading for reading in readings if not reading.legible] == []
