"""Comball: merge numbered pool balls on a table seen from above."""

from datetime import date
from typing import TYPE_CHECKING

from games.comball.rewards import TASK, TROPHIES
from games.comball.rules.progress import Progress
from games.comball.view.hints import lessons
from games.comball.view.look import CLACKS, MERGES, PIECE_SOUNDS, TEAL
from games.engine.actions import Binding
from games.engine.text import N_, _, brief
from games.engine.ui.theme import GOLD_BUTTON
from games.shell.manifest import Card, Game, Summary

if TYPE_CHECKING:
    from games.engine.render.sprite import Sprite


def _summary(progress: Progress) -> Summary:
    others = {
        _("Daily streak"): progress.daily.streak_on(date.today()),
        _("Today’s best"): progress.best_on(date.today()),
        _("Days on the calendar"): len(progress.days),
        _("Trick Shot stars"): progress.puzzle_stars,
        _("Points in play"): sum(state.score for state in progress.games.values() if state.under_way),
    }
    return Summary(_("Best score"), brief(progress.best), progress.under_way, others)


def _preview(look: str, height: int) -> "Sprite":
    from games.comball.view.art import showpiece

    return showpiece.table(look, height)


GAME = Game(
    __name__,
    N_("Comball"),
    N_("Shoot. Clack. Merge."),
    Progress,
    _summary,
    lessons,
    bindings=(
        *(Binding(f"aim:{arrow}", arrow, N_("Aim"), pad=arrow) for arrow in ("left", "right")),
        *(Binding(f"aim:{arrow}", arrow, N_("Set the power"), pad=arrow) for arrow in ("up", "down")),
        Binding("shoot", "space", N_("Shoot")),
        Binding("swap", "s", N_("Swap, on the Daily table"), pad="x"),
        Binding("undo", "u", N_("Undo, in Trick Shots"), pad="x"),
        Binding("hint", "h", N_("Hint, in Trick Shots"), pad="y"),
    ),
    card=Card(("#0a3b47", "#0f8078"), "#bff5ea", GOLD_BUTTON, icon=None),
    palette=TEAL,
    translated=True,
    sounds=(*CLACKS, *MERGES, *PIECE_SOUNDS, "whoosh", "coin", "deny", "game_over", "fanfare"),
    music="lounge",
    task=TASK,
    trophies=TROPHIES,
    preview=_preview,
)
