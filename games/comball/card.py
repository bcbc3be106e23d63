"""Comball, as the hub sees it."""

from collections.abc import Iterator
from datetime import date

from games.comball.rules.progress import Progress
from games.comball.view.hints import lessons
from games.engine.save.store import Saves
from games.engine.ui.theme import GOLD_BUTTON
from games.shell.manifest import GameCard, Summary, importing
from games.shell.services import Scene, Shell

NAME = "comball"


def _summary(saves: Saves) -> Summary:
    progress = saves.load(NAME, Progress.from_data)
    today = date.today()
    others = {
        "Daily streak": progress.daily.streak_on(today),
        "Today’s best": progress.daily.best_on(today),
        "Points in play": sum(state.score for state in progress.games.values() if state.under_way),
    }
    return Summary("Best score", f"{progress.best:,}", progress.under_way, others)


def _prepare(saves: Saves) -> Iterator[None]:
    return importing(NAME, "rules", "ball_view", "hud", "scene")


def _open(shell: Shell) -> Scene:
    from games.comball.scene import ComballScene

    return ComballScene(shell)


CARD = GameCard(
    NAME,
    "Comball",
    "Shoot. Clack. Merge.",
    ("#0a3b47", "#0f8078"),
    "#bff5ea",
    GOLD_BUTTON,
    _summary,
    _open,
    lessons,
    prepare=_prepare,
)
