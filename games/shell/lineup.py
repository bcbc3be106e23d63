"""The games, in the order that the hub shows them. Whatever lists the games asks here."""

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
def games() -> tuple[Game[Any], ...]:
    return tuple(import_module(f"games.{name}").GAME for name in NAMES)


def tagline() -> str:
    spelled = {3: _("Three games. One pocket."), 4: _("Four games. One pocket.")}
    return spelled.get(len(NAMES)) or ngettext(
        "{count} game. One pocket.", "{count} games. One pocket.", len(NAMES)
    )
