import subprocess
import sys

import pytest

from games.engine.host.events import Pointer
from games.shell.lineup import GAMES
from games.shell.manifest import importing
from tests.harness import FRAME, SIZES, Play, assert_controls_fit, assert_looks_like, saved

UNDER_WAY = {"run": {"pot": 10, "encounter": 2}, "records": {"lock": 1088}}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_card_opens_its_game_and_home_comes_back(game):
    play = Play(size=(320, 568))
    play.tap(f"Play {game.title}")
    play.wait(0.5)
    assert play.host.scene == game.name
    play.tap("Home")
    play.wait(0.5)
    assert play.host.scene == "hub"


def test_a_card_shows_the_best_and_offers_to_continue():
    play = Play(storage=saved(roulette=UNDER_WAY, comball={"best": 5120}))
    assert {"Continue Pocket Roulette", "Play Emoji Vault", "Play Comball"} <= set(play.buttons)
    assert {"Best Lock-In 1,088", "Collection 0 / 25", "Best score 5,120"} <= set(play.texts)


@pytest.mark.parametrize("size", SIZES)
def test_the_layout_fits(size):
    assert_controls_fit(Play(size=size))


def test_the_picture():
    assert_looks_like(Play(storage=saved(roulette=UNDER_WAY, comball={"best": 5120})), "hub-phone")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_preparing_a_game_imports_its_scene(game):
    script = (
        "import sys; from games.shell.lineup import GAMES; from games.engine.save.store import Saves;"
        f"from tests.harness import saved; scene = 'games.{game.name}.scene'; before = scene in sys.modules;"
        f"list(GAMES[{GAMES.index(game)}].prepare(Saves(saved()))); print(before, scene in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.endswith("False True\n"), done.stderr


def hub_preparing(monkeypatch, job):
    monkeypatch.setattr("games.shell.arcade.GAMES", [GAMES[0]._replace(prepare=lambda saves: job)])
    return Play()


def test_games_are_prepared_once_their_libraries_have_come_and_not_under_a_finger(monkeypatch):
    steps = []
    play = hub_preparing(monkeypatch, map(steps.append, range(5)))
    play.wait(0.2)
    play.host.libraries = False
    play.wait(0.2)
    assert play.arcade.frame(FRAME) and not steps

    play.host.libraries = True
    assert not play.arcade.frame(FRAME) and steps == [0]
    play.drag((195, 300), release=False)
    play.wait(0.3)
    assert steps == [0]

    play.step(Pointer("cancel", -1, -1, True))
    play.wait(0.5)
    assert play.arcade.frame(FRAME) and len(steps) == 5


def test_a_game_that_cannot_be_prepared_leaves_the_hub_working(monkeypatch):
    play = hub_preparing(monkeypatch, importing("roulette", "missing"))
    play.wait(0.5)
    assert play.arcade.frame(FRAME)
    play.tap("Settings")
    assert play.dialog == "Settings"


def test_the_hub_starts_without_numpy_or_pymunk():
    script = "import sys; sys.modules.update(numpy=None, pymunk=None); import games.shell.arcade"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr == ""
