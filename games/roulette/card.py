"""Pocket Roulette, as the hub sees it."""

from games.roulette.rules import Progress
from games.save.store import Saves
from games.ui.card import GameCard, Summary
from games.ui.shell import Option, Scene, Shell
from games.ui.theme import CYAN_BUTTON

NAME = "roulette"
TELLS = Option(
    "capsule_tells",
    "Capsule tells",
    "Roulette’s closed capsules hint at what they hold. Such runs set no records.",
)


def _summary(saves: Saves) -> Summary:
    progress = saves.load(NAME, Progress.from_data)
    return Summary("Best Lock-In", f"{progress.records.lock:,}", progress.under_way)


def _open(shell: Shell) -> Scene:
    from games.roulette.scene import RouletteScene

    return RouletteScene(shell)


CARD = GameCard(
    NAME,
    "Pocket Roulette",
    "Three capsules. One trap.",
    ("#0f2150", "#1b47ad"),
    "#c4dcff",
    CYAN_BUTTON,
    _summary,
    _open,
    (TELLS,),
)
