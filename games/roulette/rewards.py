"""Pocket Roulette's part in the arcade: Today's Expedition, eight trophies, and the monsters as its cast."""

from collections import Counter
from datetime import date

from games.engine.save.days import by_date, stars_on
from games.engine.text import N_, _
from games.roulette.rules import monsters
from games.roulette.rules.expedition.course import RANKS
from games.roulette.rules.progress import Mode, Progress
from games.roulette.rules.species import SPECIES, Power
from games.shell.manifest import Briefing, Cast, Mascot, Task, Trophy


def _briefing(progress: Progress, day: date) -> Briefing:
    outing = progress.expedition.outing_on(day)
    if outing and outing.at_stake:
        words = _("You are on route {number} of 3. Each earns a star.", number=outing.trek.route + 1)
        return Briefing(words, under_way=True)
    if stars_on(progress.expedition.stars, day) is None:
        return Briefing(_("Three routes, a star for each. Only your first try counts."))
    under_way = bool(outing and outing.trek.under_way)
    return Briefing(_("Your first try is in. Any more are for practice."), under_way)


def _largest_family(progress: Progress) -> int:
    return max(Counter(SPECIES[monster].family for monster in progress.album).values(), default=0)


TASK = Task[Progress](
    N_("Expedition"),
    "flag",
    lambda progress: by_date(progress.expedition.stars),
    _briefing,
    lambda day: f"mode={Mode.TODAY}",
)

TROPHIES: tuple[Trophy[Progress], ...] = (
    Trophy(N_("First Friend"), N_("Lock in a team."), lambda progress: len(progress.album), 1, "sproutle"),
    Trophy(
        N_("Rare Company"),
        N_("Lock in a rare monster."),
        lambda progress: len(progress.album.keys() & monsters.RARE),
        presenter="aurowing",
    ),
    Trophy(
        N_("Nerves of Steel"),
        N_("Lock in {goal} at once, in a classic run."),
        lambda progress: progress.records.lock,
        150,
        "pricklo",
    ),
    Trophy(
        N_("Gold Standard"),
        N_("Bank {goal} in one classic run."),
        lambda progress: progress.records.bank,
        250,
        "shellby",
    ),
    Trophy(
        N_("Family Reunion"), N_("Lock in all {goal} of one family."), _largest_family, len(Power), "capling"
    ),
    Trophy(
        N_("Dream Team"),
        N_("Lock a squad worth {goal} on a ranked Expedition."),
        lambda progress: max(record.squad for record in progress.expedition.ranks),
        600,
        "nimbun",
    ),
    Trophy(
        N_("Top of the World"),
        N_("Clear all {goal} routes of a ranked Expedition."),
        lambda progress: max(record.routes for record in progress.expedition.ranks),
        6,
        "pengle",
    ),
    Trophy(
        N_("Living Legend"),
        N_("Win an Expedition at each of the {goal} ranks."),
        lambda progress: sum(record.wins > 0 for record in progress.expedition.ranks),
        len(RANKS),
        "solmane",
    ),
)

CAST = Cast[Progress](
    tuple(Mascot(monster, monster.capitalize(), f"monsters/{monster}.png") for monster in monsters.ALL),
    lambda progress: list(progress.album),
    N_("Lock in a team in Pocket Roulette. Any monster that joins your Album can be your buddy."),
)
