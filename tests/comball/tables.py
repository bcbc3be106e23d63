"""Comball's screen, opened on an Endless table of given balls."""

from functools import cache
from random import Random

from games.comball.modes.endless.rules import EndlessRound
from games.comball.rules.live_table import LiveTable
from games.comball.view.layout import arrange
from tests.comball.screen import PHONE
from tests.comball.setups import game_with, loaded_from, play
from tests.harness import Play, saved
from tools.balance.comball.bots import random_bot

MATCH = [(1, 180, 300)]
MIXED = [
    (9, 50, 460),
    (5, 140, 470),
    (10, 305, 455),
    (7, 225, 400),
    (8, 48, 318),
    (1, 180, 290),
    (6, 318, 170),
]
PUSH = ((300, 600), (300, 560), (300, 500))


def opened(state, mode="endless", best=0, **options):
    section = {"best": best, "mode": mode, "has_shot": True, "games": {mode: state.to_data()}}
    game = Play("comball", storage=saved(comball=section), **{"size": PHONE, **options})
    game.wait(0.7)
    return game


def table(rows=(), **options):
    return opened(game_with(*rows).state, **options)


def to_rest(game):
    while game.buttons["Shoot"].disabled and not game.scene.game.over:
        game.step(seconds=0.05)


@cache
def last_shot():
    """The save before a random game's last shot, and that shot."""
    game = LiveTable(EndlessRound(1))
    random = Random(1)
    while not game.over:
        save = game.state.to_data()
        shot = random_bot(game, random)
        play(game, shot)
    return save, shot


def jammed_state():
    return loaded_from(last_shot()[0]).state


def place(game, x, y):
    return arrange(game.arcade.ui.safe).on_screen(x, y)
