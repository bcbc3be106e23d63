"""The choice of mode, for the shell's picker, and the page for a friend's seed."""

from datetime import date

from games.engine.save.days import stars_on
from games.engine.text import N_, _, brief, ngettext, short_date
from games.engine.ui.rating import in_words
from games.engine.ui.theme import BLUE_BUTTON, GOLD_BUTTON
from games.roulette.rewards import TASK
from games.roulette.rules.expedition.course import RANKS
from games.roulette.rules.expedition.seeds import Seed, SeedError, read_seed
from games.roulette.rules.expedition.trek import Trek
from games.roulette.rules.progress import Mode, Progress
from games.shell.code_entry import CodeEntry
from games.shell.modes import ModeRow, Modes


def ways_to_play(progress: Progress, today: date) -> Modes:
    journal, own = progress.expedition, progress.expedition.own
    under_way = bool(own and own.under_way)
    wins = ngettext(
        "{rank} rank · {count} win",
        "{rank} rank · {count} wins",
        journal.wins,
        rank=_(RANKS[journal.top_rank].name),
    )
    briefing = TASK.briefing(progress, today)
    rows = [
        ModeRow(
            Mode.CLASSIC,
            _("Classic"),
            _("Three capsules. One trap."),
            _("Top bank {bank}", bank=brief(progress.records.bank)),
            progress.under_way,
            BLUE_BUTTON,
        ),
        ModeRow(
            Mode.EXPEDITION,
            _("Expedition"),
            _("Six routes. See the odds, match families and gather partners."),
            _place(own) if own and under_way else wins,
            under_way,
            GOLD_BUTTON,
        ),
        ModeRow(
            Mode.TODAY,
            _("Today"),
            briefing.text,
            in_words(stars_on(journal.stars, today) or 0),
            briefing.under_way,
        ),
    ]
    for outing in journal.outings:
        if outing.at_stake and outing.day != today:
            title = short_date(outing.day, today)
            rows.append(
                ModeRow(f"{Mode.TODAY}:{outing.day}", title, _("Expedition"), _place(outing.trek), True)
            )
    if shared := journal.shared:
        seed = _("Seed {seed}. It sets no records.", seed=Seed(shared.rank, shared.seed).code)
        rows.append(ModeRow(Mode.SHARED, _("Shared seed"), seed, _place(shared), shared.under_way))
    return Modes(_("Modes"), tuple(rows), (("ranks", _("Ranks")), ("enter_seed", _("Enter a seed"))))


def _place(trek: Trek) -> str:
    return _(
        "{rank} rank · Route {number} of {routes}",
        rank=_(RANKS[trek.rank].name),
        number=trek.route + 1,
        routes=trek.routes,
    )


class SeedPage(CodeEntry):
    heading, field, submit = N_("Enter a seed"), N_("Seed"), N_("Play seed")
    words = N_("Type the seed that a friend shared, or paste their whole message, to play their Expedition.")
    error = SeedError

    def action_for(self, text: str) -> str:
        return f"follow:{read_seed(text).code}"
