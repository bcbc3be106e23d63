"""Makes the scene of a game that is being opened."""

from importlib import import_module
from typing import Any

from games.shell.manifest import Game
from games.shell.services import Scene, Shell


def open_game(shell: Shell, game: Game[Any]) -> Scene:
    scene: Scene = import_module(f"{game.package}.scene").Scene(shell, game)
    return scene
