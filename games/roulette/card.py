"""Pocket Roulette, as the hub sees it."""

from collections.abc import Iterator

from games.engine.actions import Hands
from games.engine.save.store import Saves
from games.engine.ui.theme import CYAN_BUTTON
from games.roulette.rules.game import Progress
from games.shell.manifest import GameCard, Lesson, Summary, importing
from games.shell.services import Option, Scene, Shell

NAME = "roulette"
TELLS = Option(
    "capsule_tells",
    "Capsule tells",
    "Closed capsules hint at what they hold. Such runs set no records.",
)


def _summary(saves: Saves) -> Summary:
    progress = saves.load(NAME, Progress.from_data)
    records, run = progress.records, progress.run
    others = {
        "Top bank": records.bank,
        "Longest run": records.encounter,
        "Album": len(progress.album),
        "Monsters seen": len(progress.seen),
        "Trainer Bank": run.bank,
        "Catch Streak": run.pot,
    }
    return Summary("Best Lock-In", f"{records.lock:,}", progress.under_way, others)


def _prepare(saves: Saves) -> Iterator[None]:
    from games.roulette.view.art import models

    yield from models.prepare()
    yield from importing(NAME, "capsule", "stage", "scene")


def _open(shell: Shell) -> Scene:
    from games.roulette.scene import RouletteScene

    return RouletteScene(shell)


def _lessons(hands: Hands) -> list[Lesson]:
    lessons = [
        Lesson("target", "Open a capsule", f"{hands.verb} one of the three. Two pay, and one is a trap."),
        Lesson(
            "bolt", "Build a streak", "An ally adds to your Catch Streak. A rare pull doubles it and adds 20."
        ),
        Lesson(
            "lock", "Lock it in", "Lock Team moves the streak to your bank, where it is safe and wins medals."
        ),
        Lesson("flag", "Mind the trap", "FAINT ends the run, and takes whatever you have not locked in."),
    ]
    keys = "1, 2 and 3 open a capsule, and Space picks at random. C locks the team. R starts a new run."
    return [*lessons, Lesson("play", "Shortcuts", keys)] if hands.wants_shortcuts else lessons


CARD = GameCard(
    NAME,
    "Pocket Roulette",
    "Three capsules. One trap.",
    ("#0f2150", "#1b47ad"),
    "#c4dcff",
    CYAN_BUTTON,
    _summary,
    _open,
    _lessons,
    (TELLS,),
    prepare=_prepare,
)
