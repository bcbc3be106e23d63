"""Pocket Roulette: push your luck over three capsules."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from games.engine.actions import Binding, Hands
from games.engine.text import N_, _, brief
from games.engine.ui.theme import CYAN_BUTTON, NAVY
from games.roulette.rewards import CAST, TASK, TROPHIES
from games.roulette.rules.progress import Progress
from games.shell.manifest import Card, Game, Lesson, Option, Summary

if TYPE_CHECKING:
    from games.engine.render.sprite import Sprite

TELLS = Option(
    "capsule_tells",
    N_("Capsule tells"),
    N_("Closed capsules hint at what they hold. Such runs set no records."),
)


def _summary(progress: Progress) -> Summary:
    records, run, journal = progress.records, progress.run, progress.expedition
    others = {
        _("Top bank"): records.bank,
        _("Longest run"): records.encounter,
        _("Album"): len(progress.album),
        _("Monsters seen"): len(progress.seen),
        _("Trainer Bank"): run.bank,
        _("Catch Streak"): run.pot,
        _("Expeditions won"): journal.wins,
        _("Best Expedition score"): max(record.score for record in journal.ranks),
        _("Score of the Expedition under way"): journal.own.score
        if journal.own and journal.own.under_way
        else 0,
    }
    under_way = progress.trek.under_way if progress.trek else progress.under_way
    return Summary(_("Best Lock-In"), brief(records.lock), under_way, others)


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


def _prepare(progress: Progress) -> Iterator[None]:
    from games.roulette.view.art import models

    return models.prepare()


def _preview(look: str, height: int) -> "Sprite":
    from games.roulette.view.art import showpiece

    return showpiece.capsule(look, height)


N_("Roulette")  # as a notice about its save names it

GAME = Game(
    __name__,
    N_("Pocket Roulette"),
    N_("Three capsules. One trap."),
    Progress,
    _summary,
    _lessons,
    bindings=(
        *(Binding(f"open:{station}", str(station + 1), N_("Open a capsule")) for station in range(3)),
        Binding("open_any", "space", N_("Pick at random"), pad="y"),
        Binding("lock", "c", N_("Lock the team"), pad="x"),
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
