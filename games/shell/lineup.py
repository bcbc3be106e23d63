"""The games, in the order that the hub shows them. Whatever lists the games asks here."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any

from games.engine.text import _, ngettext
from games.shell.manifest import Game

NAMES = (
    "roulette",
    "vault",
    "comball",
)


@cache
def game(name: str) -> Game[Any]:
    """One game's manifest. A link to a game starts it without waiting for the others to be imported."""
    manifest: Game[Any] = import_module(f"games.{name}").GAME
    return manifest


def games() -> tuple[Game[Any], ...]:
    return tuple(game(name) for name in NAMES)


def import_in_steps() -> Iterator[None]:
    """Imports one manifest at each step, before a result or a reward needs them all."""
    for name in NAMES:
        game(name)
        yield


def tagline() -> str:
    spelled = {3: _("Three games. One pocket."), 4: _("Four games. One pocket.")}
    return spelled.get(len(NAMES)) or ngettext(
        "{count} game. One pocket.", "{count} games. One pocket.", len(NAMES)
    )
