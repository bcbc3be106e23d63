"""Comball: merge numbered pool balls on a table seen from above."""

from typing import TYPE_CHECKING

from games.comball.modes.endless import ENDLESS
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.progress import Progress
from games.comball.rewards import TASK, TROPHIES
from games.comball.view.hints import lessons
from games.comball.view.look import CLACKS, MERGES, PIECE_SOUNDS, TEAL
from games.engine.actions import Binding
from games.engine.text import N_, _, brief
from games.engine.ui.theme import GOLD_BUTTON
from games.shell.manifest import Card, Game, Summary
from games.shell.modes.loading import modes_in

if TYPE_CHECKING:
    from games.engine.render.sprite import Sprite


def _summary(progress: Progress) -> Summary:
    saves = [progress.modes.of(mode) for mode in GAME.modes]
    under_way = [round for save in saves for round in save.rounds if round.under_way]
    others = {
        _("Trick Shot stars"): progress.modes.of(TRICK_SHOTS).records.total,
        _("Points in play"): sum(round.score for round in under_way),
    }
    return Summary(_("Best score"), brief(progress.modes.of(ENDLESS).records.best), bool(under_way), others)


def _preview(look: str, height: int) -> "Sprite":
    from games.comball.view.art import showpiece

    return showpiece.table(look, height)


GAME: Game[Progress] = Game(
    __name__,
    title=N_("Comball"),
    pitch=N_("Shoot. Clack. Merge."),
    state=Progress,
    summary=_summary,
    lessons=lessons,
    modes=modes_in(
        f"{__name__}.modes",
        "endless",
        "daily",
        "puzzles",
        "duel",
        "workshop",
    ),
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
