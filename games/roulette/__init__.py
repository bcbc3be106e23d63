"""Pocket Roulette: push your luck over three capsules."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from games.engine.actions import Binding, Hands
from games.engine.text import N_, _, brief
from games.engine.ui.theme import CYAN_BUTTON, NAVY
from games.roulette.classic import CLASSIC, TELLS
from games.roulette.classic.rules.run import Run
from games.roulette.expedition import EXPEDITION
from games.roulette.progress import Progress
from games.roulette.rewards import CAST, TASK, TROPHIES
from games.roulette.today import TODAY
from games.shell.manifest import Card, Game, Lesson, Summary

if TYPE_CHECKING:
    from games.engine.render.sprite import Sprite


def _summary(progress: Progress) -> Summary:
    classic = progress.modes.of(CLASSIC)
    expeditions = progress.modes.of(EXPEDITION)
    run = classic.round_in("") or Run()
    own = expeditions.round_in("")
    others = {
        _("Top bank"): classic.records.bank,
        _("Longest run"): classic.records.encounter,
        _("Album"): len(progress.album),
        _("Monsters seen"): len(progress.seen),
        _("Trainer Bank"): run.bank,
        _("Catch Streak"): run.pot,
        _("Expeditions won"): expeditions.records.wins,
        _("Best Expedition score"): max(record.score for record in expeditions.records.ranks),
        _("Score of the Expedition under way"): own.score if own and own.under_way else 0,
    }
    in_play = progress.modes.of(GAME.mode(progress.modes.in_play))
    under_way = bool(in_play.rounds) and in_play.round.under_way
    return Summary(_("Best Lock-In"), brief(classic.records.lock), under_way, others)


def _lessons(hands: Hands) -> list[Lesson]:
    opening = hands.choose(
        _("Tap one of the three. Two pay, and one is a trap."),
        _("Click one of the three. Two pay, and one is a trap."),
        _("Choose one of the three. Two pay, and one is a trap."),
    )
    streak = _("An ally adds to your Catch Streak. A rare pull doubles it and adds 20.")
    locking = _("Lock Team moves the streak to your bank, where it is safe and wins medals.")
    return [
        Lesson("target", _("Open a capsule"), opening),
        Lesson("bolt", _("Build a streak"), streak),
        Lesson("lock", _("Lock it in"), locking),
        Lesson(
            "flag", _("Mind the trap"), _("FAINT ends the run, and takes whatever you have not locked in.")
        ),
        Lesson(
            "grid",
            _("Go on an Expedition"),
            _("Under Modes is a longer game, in which you see the odds and gather partners."),
        ),
    ]


# These two import the art only when called, as importing a manifest must not load pygame.
def _prepare(progress: Progress) -> Iterator[None]:
    from games.roulette.view.art import models

    return models.prepare()


def _preview(look: str, height: int) -> "Sprite":
    from games.roulette.view.art import showpiece

    return showpiece.capsule(look, height)


N_("Roulette")  # as a notice about its save names it

GAME: Game[Progress] = Game(
    package=__name__,
    title=N_("Pocket Roulette"),
    pitch=N_("Three capsules. One trap."),
    state=Progress,
    summary=_summary,
    lessons=_lessons,
    modes=(CLASSIC, EXPEDITION, TODAY),
    bindings=(
        *(Binding(f"open:{station}", str(station + 1), N_("Open a capsule")) for station in range(3)),
        Binding("open_any", "space", N_("Pick at random"), pad="y"),
        Binding("lock", "c", N_("Lock Team"), pad="x"),
        Binding("new_run", "r", N_("Start a new run")),
    ),
    options=(TELLS,),
    card=Card(("#0f2150", "#1b47ad"), "#c4dcff", CYAN_BUTTON, icon=None),
    palette=NAVY,
    sounds=(
        "capsule",
        "ally",
        "rare",
        "faint",
        "lock",
        "coin",
        "whoosh",
        "fanfare",
        "game_over",
        "extreme",
        "sell",
        *(f"clack_{step}" for step in range(6)),
        *(f"merge_{step}" for step in range(5)),
    ),
    music="suspense",
    assets=("monsters", "roulette"),
    prepare=_prepare,
    task=TASK,
    trophies=TROPHIES,
    cast=CAST,
    preview=_preview,
    translated=True,
)
