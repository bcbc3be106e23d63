"""`DatedMode`: a mode with one deal for each date, whose results go in the calendar."""

from abc import abstractmethod
from datetime import date
from random import Random
from typing import ClassVar

from games.engine.links import Link, write_query
from games.engine.save.days import MOST_STARS
from games.engine.text import _
from games.shell.calendar.dates import has_come
from games.shell.modes.mode import Headline, Mode, ModeSave, RecordsT, RoundT
from games.shell.modes.spread import STARS


class DatedMode(Mode[RoundT, RecordsT]):
    """Each date is a slot. Stars and scores are kept as they are earned, under the round's own date."""

    icon = "calendar"
    scale = STARS
    parameters: ClassVar[tuple[str, ...]] = ("date",)
    asks_to_free_a_slot = False  # the stars of a round that is over a week old are already kept

    @abstractmethod
    def round_on(self, day: date) -> RoundT:
        """Deals that date's round, which is the same for everyone."""

    @abstractmethod
    def day_of(self, round: RoundT) -> date: ...

    @abstractmethod
    def stars_of(self, round: RoundT) -> int | None:
        """The stars that the round has earned so far, or None before its first move."""

    @abstractmethod
    def score_of(self, round: RoundT) -> int: ...

    def task_day(self, round: RoundT) -> date | None:
        """The date whose task the round is. A mode that also has rounds of no date gives None for those."""
        return self.day_of(round)

    def replay_of(self, round: RoundT) -> str:
        """A finished round as a short text from which it can be watched, or "" if it cannot be."""
        return ""

    def best_score(self, save: ModeSave[RoundT, RecordsT], day: date) -> int:
        """The date's best score to show, which is 0 until a try has ended."""
        slot = day.isoformat()
        held = save.round_in(slot)
        if held and not (held.over or save.result_in(slot) or slot in save.replays):
            has_earlier_stars = save.history.stars_on(day) > (self.stars_of(held) or 0)
            if not has_earlier_stars:
                return 0
        return save.history.score_on(day)

    def best_replay(self, save: ModeSave[RoundT, RecordsT], day: date) -> str:
        """The date's best game as text, or "" if the save lacks it. An upgraded save has only `results`."""
        slot = day.isoformat()
        result = save.result_in(slot)
        if slot not in save.replays and result and self.score_of(result) == save.history.score_on(day):
            return self.replay_of(result)
        return save.replays.get(slot, "")

    def replay_link(self, day: date, replay: str) -> dict[str, object]:
        """The parameters of a link to a text of `replay_of`. Today's own Watch adds `watch=1` to them."""
        return {"mode": self.key, "date": day, "replay": replay}

    def headline(self, save: ModeSave[RoundT, RecordsT], today: date) -> Headline:
        stars = save.history.stars_on(today)
        return Headline(_("Stars Today"), f"{stars} / {MOST_STARS}", stars / MOST_STARS)

    def result_of(self, round: RoundT) -> int | None:
        return self.stars_of(round)

    def query_for(self, day: date) -> str:
        """The parameters of a link to that date's round."""
        return write_query({"mode": self.key, "date": day})

    def counts(self, save: ModeSave[RoundT, RecordsT], day: date, today: date) -> bool:
        """Whether a move on that date's round is recorded. A played date counts whatever the clock says."""
        return has_come(day, today) or save.history.was_played(day)

    def new_round(self, save: ModeSave[RoundT, RecordsT], slot: str, random: Random) -> RoundT:
        return self.round_on(date.fromisoformat(slot))

    def slot_of(self, round: RoundT) -> str:
        return self.day_of(round).isoformat()

    def main_slot(self, save: ModeSave[RoundT, RecordsT], today: date) -> str:
        return today.isoformat()

    def linked_slot(self, link: Link) -> str | None:
        day = link.day("date")
        return day.isoformat() if day else None

    def record(self, save: ModeSave[RoundT, RecordsT], today: date) -> None:
        day = self.day_of(save.round)
        stars = self.stars_of(save.round)
        if stars is not None and self.counts(save, day, today):
            if self.score_of(save.round) > save.history.score_on(day):
                save.replays.pop(day.isoformat(), None)  # that game is the best no longer
            save.history.keep(day, stars, self.score_of(save.round))
            is_best = save.round.over and self.score_of(save.round) == save.history.score_on(day)
            if is_best and (replay := self.replay_of(save.round)):
                save.keep_replay(day.isoformat(), replay)

    def is_out_of_date(self, save: ModeSave[RoundT, RecordsT], today: date) -> bool:
        """A round that is untouched or finished turns over with the date. One under way stays."""
        if save.played_on == today or save.round.under_way:
            return False
        return self.day_of(save.round) != today

    def replaces_result(self, new: RoundT, kept: RoundT) -> bool:
        """A date keeps its best round."""
        return self.score_of(new) >= self.score_of(kept)
