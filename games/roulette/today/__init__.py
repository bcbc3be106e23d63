"""Today's Expedition: three routes with a date's partner and twist. Everyone's first try is the same."""

from datetime import date
from random import Random

from games.engine.text import N_, _, ngettext, short_date
from games.roulette.expedition import place_in_words
from games.roulette.expedition.rules import luck
from games.roulette.expedition.rules.trails import TRAILS
from games.roulette.rules.monsters import name_of
from games.roulette.today.rules import DatedExpedition
from games.shell.calendar.dates import Today
from games.shell.manifest import Briefing
from games.shell.modes import DatedMode, Listing, ModeSave, NoRecords

TodaySave = ModeSave[DatedExpedition, NoRecords]


class TodayMode(DatedMode[DatedExpedition, NoRecords]):
    key = "today"
    title = N_("Today’s Expedition")
    scene_module = f"{__name__}.scene"
    round_type = DatedExpedition
    records_type = NoRecords

    def round_on(self, day: date) -> DatedExpedition:
        return DatedExpedition.on(day)

    def new_round(self, save: TodaySave, slot: str, random: Random) -> DatedExpedition:
        """Each try after a date's first has luck of its own, so that remembering the faints earns nothing."""
        day = date.fromisoformat(slot)
        held = save.round_in(slot)
        was_tried = save.history.was_played(day) or save.result_in(slot) or (held and held.under_way)
        return DatedExpedition.on(day, random.randrange(luck.SEEDS) if was_tried else None)

    def replay_of(self, round: DatedExpedition) -> str:
        return round.replay

    def day_of(self, round: DatedExpedition) -> date:
        return round.day

    def stars_of(self, round: DatedExpedition) -> int | None:
        return round.cleared if round.under_way or round.over else None

    def score_of(self, round: DatedExpedition) -> int:
        return round.score

    def briefing(self, save: TodaySave, day: date) -> Briefing:
        """Where that date's Expedition stands, for the Today page and the picker."""
        expedition = save.round_in(day.isoformat())
        if expedition and expedition.under_way:
            words = _("You are on route {number} of 3. Each earns a star.", number=expedition.route + 1)
            return Briefing(words, under_way=True)
        partner, trail = luck.outset(luck.seed_of(day))
        outset = {"partner": name_of(partner), "twist": _(TRAILS[trail].name)}
        return Briefing(_("{twist}, with {partner}. A star for each of three routes.", **outset))

    def listing(self, save: TodaySave, today: Today) -> Listing:
        stars = ngettext("{count} star of 3", "{count} stars of 3", save.history.stars_on(today.day))
        return Listing(_(self.title), self.briefing(save, today.day).text, stars)

    def listing_of(self, save: TodaySave, round: DatedExpedition, today: Today) -> Listing:
        return Listing(short_date(round.day, today.day), _("Expedition"), place_in_words(round))

    def question(self, ending: DatedExpedition) -> str:
        return _("This ends the try that you have under way. Its stars are kept.")


TODAY = TodayMode()
