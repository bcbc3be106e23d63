"""Pocket Roulette's part in the arcade: Today's Expedition, eight trophies, and the monsters as its cast."""

from collections import Counter

from games.engine.text import N_
from games.roulette.classic import CLASSIC
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.course import RANKS, ROUTES
from games.roulette.expedition.rules.records import ExpeditionRecords
from games.roulette.progress import Progress
from games.roulette.rules import monsters
from games.roulette.rules.records import ClassicRecords
from games.roulette.rules.species import FAMILY_SIZE, SPECIES
from games.roulette.today import TODAY
from games.shell.manifest import Cast, Mascot, Task, Trophy


def _classic(progress: Progress) -> ClassicRecords:
    return progress.modes.of(CLASSIC).records


def _expeditions(progress: Progress) -> ExpeditionRecords:
    return progress.modes.of(EXPEDITION).records


def _largest_family(progress: Progress) -> int:
    """The most monsters of one family that are in the Album."""
    return max(Counter(SPECIES[monster].family for monster in progress.album).values(), default=0)


TASK = Task[Progress](
    title=N_("Expedition"),
    icon="flag",
    stars=lambda progress: progress.modes.of(TODAY).history.stars_by_date(),
    briefing=lambda progress, day: TODAY.briefing(progress.modes.of(TODAY), day),
    query=TODAY.query_for,
    any_date=True,
)

TROPHIES: tuple[Trophy[Progress], ...] = (
    Trophy(
        N_("First Friend"),
        N_("Lock in a squad."),
        count=lambda progress: len(progress.album),
        presenter="sproutle",
    ),
    Trophy(
        N_("Rare Company"),
        N_("Lock in a rare monster."),
        count=lambda progress: len(progress.album.keys() & monsters.RARE),
        presenter="aurowing",
    ),
    Trophy(
        N_("Nerves of Steel"),
        N_("Lock in {goal} at once, in a classic run."),
        count=lambda progress: _classic(progress).lock,
        goal=150,
        presenter="pricklo",
    ),
    Trophy(
        N_("Gold Standard"),
        N_("Bank {goal} in one classic run."),
        count=lambda progress: _classic(progress).bank,
        goal=250,
        presenter="shellby",
    ),
    Trophy(
        N_("Family Reunion"),
        N_("Lock in all {goal} of one family."),
        count=_largest_family,
        goal=FAMILY_SIZE,
        presenter="capling",
    ),
    Trophy(
        N_("Dream Team"),
        N_("Lock a squad worth {goal} on a ranked Expedition."),
        count=lambda progress: max(record.squad for record in _expeditions(progress).ranks),
        goal=600,
        presenter="nimbun",
    ),
    Trophy(
        N_("Top of the World"),
        N_("Clear all {goal} routes of a ranked Expedition."),
        count=lambda progress: _expeditions(progress).most_routes,
        goal=len(ROUTES),
        presenter="pengle",
    ),
    Trophy(
        N_("Living Legend"),
        N_("Win an Expedition at each of the {goal} ranks."),
        count=lambda progress: len([record for record in _expeditions(progress).ranks if record.wins]),
        goal=len(RANKS),
        presenter="solmane",
    ),
)

CAST = Cast[Progress](
    mascots=tuple(
        Mascot(monster, monster.capitalize(), monsters.picture_of(monster)) for monster in monsters.ALL
    ),
    friends=lambda progress: list(progress.album),
    how_to_befriend=N_(
        "Lock in a squad in Pocket Roulette. Any monster that joins your Album can be your buddy."
    ),
)
