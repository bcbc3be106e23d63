import subprocess
import sys

import pytest

from games.hub.lineup import GAMES
from tests.harness import SIZES, Play, assert_controls_fit, assert_looks_like, saved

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


def test_the_hub_starts_without_numpy_or_pymunk():
    script = "import sys; sys.modules.update(numpy=None, pymunk=None); import games.arcade"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr == ""
