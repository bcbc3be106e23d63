"""The Daily table: one rack and 25 balls for everyone on a date, played for stars."""

from datetime import date
from random import Random

from games.comball.modes.daily.rules import DAILY_BALLS, DailyRound
from games.comball.modes.daily.weekdays import weekday
from games.comball.rules.replay import Replay
from games.comball.table_mode import Ending, TableMode
from games.comball.view import hints
from games.engine.links import Link
from games.engine.save.days import MOST_STARS
from games.engine.text import N_, _, ngettext, short_date
from games.engine.ui.theme import GOLD_BUTTON
from games.shell.calendar.dates import Today
from games.shell.manifest import Briefing
from games.shell.modes import DatedMode, Listing, ModeSave, NoRecords

DailySave = ModeSave[DailyRound, NoRecords]


class Daily(DatedMode[DailyRound, NoRecords], TableMode[DailyRound, NoRecords]):
    key = "daily"
    title = N_("Daily table")
    button = GOLD_BUTTON
    parameters = ("deal", "date")
    round_type = DailyRound
    records_type = NoRecords
    scene_module = f"{__name__}.scene"

    def round_on(self, day: date) -> DailyRound:
        return DailyRound.on(day)

    def day_of(self, round: DailyRound) -> date:
        return round.day

    def stars_of(self, round: DailyRound) -> int | None:
        return round.stars if round.shots_fired else None

    def score_of(self, round: DailyRound) -> int:
        return round.in_todays_points(round.score)

    def replay_of(self, round: DailyRound) -> str:
        replay = Replay.of(round)
        return replay.text if replay else ""

    def replay_link(self, day: date, replay: str) -> dict[str, object]:
        return {**self.link_to(self.round_on(day)), "replay": replay}

    def new_round(self, save: DailySave, slot: str, random: Random) -> DailyRound:
        fresh = super().new_round(save, slot, random)
        fresh.retry = save.history.was_played(fresh.day)
        return fresh

    def round_for_code(self, code: str) -> DailyRound:
        return DailyRound.dealt(DailyRound.seed_in(code))

    def linked_round(self, link: Link) -> DailyRound | None:
        day = link.day("date")
        return self.round_on(day) if day else super().linked_round(link)

    def linked_slot(self, link: Link) -> str | None:
        return TableMode.linked_slot(self, link)

    def record(self, save: DailySave, today: date) -> None:
        round = save.round
        if round.retry and self.score_of(round) > save.history.score_on(round.day):
            round.beat_record = True
        super().record(save, today)

    def best(self, save: DailySave, round: DailyRound) -> int:
        """A round with the old scoring has only its own score to show, as the date's is in today's points."""
        return round.score if round.has_old_scoring else save.history.score_on(round.day)

    def tag(self, save: DailySave) -> str:
        """The date without its year, for which there is no room. The greeting has that."""
        return short_date(save.round.day, today=save.round.day)

    def greeting(self, save: DailySave, today: date) -> str:
        round = save.round
        if round.day != today:
            return self._what_it_counts_for(save, round, today)
        if round.shots_fired:
            return ""
        waiting = [other for other in save.rounds if other is not round and other.under_way]
        if waiting:
            named = short_date(waiting[-1].day, today)
            return _("This is today’s table. That of {date} is under Modes.", date=named)
        return "" if save.history else hints.called_shots()

    def briefing(self, save: DailySave, day: date) -> Briefing:
        """Where that date's table stands, for Today."""
        table = weekday(day)
        stars = save.history.stars_on(day)
        name = _(table.title)
        if stars == MOST_STARS:
            words = _("{table}: you have made par.", table=name)
        elif stars:
            words = _(
                "{table}: {score} points earn the next star.", table=name, score=table.thresholds[stars]
            )
        else:
            words = _("{table}: par is {score}. Your best try counts.", table=name, score=table.par)
        held = save.round_in(day.isoformat())
        return Briefing(words, under_way=held is not None and held.under_way)

    def listing(self, save: DailySave, today: Today) -> Listing:
        pitch = _(
            "{table}: the same rack and {balls} balls for everyone today.",
            table=_(weekday(today.day).title),
            balls=DAILY_BALLS,
        )
        best = _("Today’s best {score}", score=self.best_score(save, today.day))
        streak = ngettext("Streak {count} day", "Streak {count} days", today.streak)
        return Listing(_(self.title), pitch, f"{best} · {streak}")

    def listing_of(self, save: DailySave, round: DailyRound, today: Today) -> Listing:
        title = _("{date} table", date=short_date(round.day, today.day))
        score = _("Score {score}", score=round.score)
        return Listing(title, self._what_it_counts_for(save, round, today.day), score)

    def title_of(self, round: DailyRound, today: Today) -> str:
        return _("Daily table, {date}", date=short_date(round.day, today.day))

    def ending(self, save: DailySave, today: Today) -> Ending:
        round = save.round
        ending = super().ending(save, today)
        if round.lost:
            return ending
        if round.stars == MOST_STARS:
            return ending._replace(reason=_("You made par!"))
        short = round.weekday.thresholds[round.stars] - round.score
        return ending._replace(reason=_("{points} more for the next star.", points=short))

    def notes(self, save: DailySave, today: Today) -> list[str]:
        day = save.round.day
        named = short_date(day, today.day)
        if not save.history.was_played(day):
            standing = _("{date} · not counted", date=named)
        elif day == today.day:
            standing = _streak(today)
        else:
            standing = _("For {date}", date=named)
        return [*super().notes(save, today), standing]

    def shared_title(self, round: DailyRound) -> str:
        return _("Comball Daily table {date}", date=round.day.isoformat())

    def shared_facts(self, round: DailyRound, today: Today) -> list[str]:
        facts = super().shared_facts(round, today)
        if round.over and round.stars:
            facts.append(ngettext("{count} star", "{count} stars", round.stars))
        if round.day == today.day and today.streak > 1:
            facts.append(_streak(today))
        return facts

    def _what_it_counts_for(self, save: DailySave, round: DailyRound, today: date) -> str:
        named = short_date(round.day, today)
        if self.counts(save, round.day, today):
            return _("The table of {date} counts for that day, and not for today.", date=named)
        return _("The table of {date} earns no stars until that day.", date=named)


def _streak(today: Today) -> str:
    return ngettext("{count}-day streak", "{count}-day streak", today.streak)


DAILY = Daily()
