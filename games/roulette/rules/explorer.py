"""A player's Expeditions: it starts them, and enters their moves in the Album and the records."""

from collections.abc import Callable
from datetime import date
from random import Random

from games.engine.save.days import keep_stars, stars_on
from games.roulette.rules.expedition.events import Caught, Ended, Event, Locked
from games.roulette.rules.expedition.luck import SEEDS
from games.roulette.rules.expedition.outing import Outing
from games.roulette.rules.expedition.seeds import Seed
from games.roulette.rules.expedition.trek import Phase, Trek
from games.roulette.rules.progress import Mode, Progress

# Unfinished first attempts are kept for their dates, which a flight west or a clock set back may bring again.
_OUTINGS_KEPT = 2


class Explorer:
    def __init__(self, progress: Progress, rng: Random, today: Callable[[], date] = date.today) -> None:
        self.progress, self.journal = progress, progress.expedition
        self._rng, self._today = rng, today

    @property
    def is_shared(self) -> bool:
        return self.progress.mode is Mode.SHARED

    @property
    def outing(self) -> Outing | None:
        """Today's Expedition, or another date's, while that is the mode."""
        return self.journal.outing if self.progress.mode is Mode.TODAY else None

    @property
    def trek(self) -> Trek:
        assert self.progress.trek, "no Expedition has been entered"
        return self.progress.trek

    @property
    def seed(self) -> Seed:
        return Seed(self.trek.rank, self.trek.seed)

    def resume(self) -> None:
        """Goes to the player's own Expedition, or to a new one if none is left to finish."""
        self.progress.mode, own = Mode.EXPEDITION, self.journal.own
        if not own or own.over:
            self.start(self.journal.top_rank)

    def switch(self, mode: Mode) -> None:
        """Nothing that is under way is lost."""
        if mode is Mode.EXPEDITION:
            self.resume()
        elif mode is Mode.TODAY:
            self._go_out()
        elif mode is Mode.SHARED and (shared := self.journal.shared):
            self.follow(Seed(shared.rank, shared.seed))
        else:
            self.progress.mode = Mode.CLASSIC

    def take_up(self, day: date) -> None:
        """Goes back to that date's unfinished Expedition."""
        self.journal.outings.sort(key=lambda outing: outing.day == day)
        self.progress.mode = Mode.TODAY

    def follow_calendar(self) -> None:
        """Another date's Expedition gives way to today's, unless it is under way."""
        if (outing := self.outing) and outing.day != self._today() and not outing.trek.under_way:
            self._go_out()

    def would_replace(self, seed: Seed) -> bool:
        """Whether following it would end another shared Expedition."""
        shared = self.journal.shared
        return bool(shared and shared.under_way and Seed(shared.rank, shared.seed) != seed)

    def start(self, rank: int) -> None:
        """One that was under way counts as ended."""
        if rank > self.journal.top_rank:
            raise ValueError("that rank is not open")
        if (own := self.journal.own) and own.under_way:
            self.journal.ranks[own.rank].count(own)
        self.progress.mode, self.journal.own = Mode.EXPEDITION, Trek(self._rng.randrange(SEEDS), rank)

    def follow(self, seed: Seed) -> None:
        """Plays a shared seed beside the player's own Expedition. The same one again is resumed."""
        self.progress.mode, shared = Mode.SHARED, self.journal.shared
        if not shared or shared.over or self.seed != seed:
            self.journal.shared = Trek(seed.luck, seed.rank)

    def pull(self, station: int) -> list[Event]:
        return self._entered(self.trek.pull(station))

    def lock(self) -> list[Event]:
        return self._entered(self.trek.lock())

    def draft(self, card: int) -> list[Event]:
        self.progress.meet(self.trek.cards[card])
        return self.trek.draft(card)

    def again(self) -> None:
        """After an end: today's, the same shared seed, or a new Expedition, a rank higher if it was won."""
        if self.outing:
            self._go_out()
        elif self.is_shared:
            self.follow(self.seed)
        else:
            self.start(min(self.trek.rank + (self.trek.phase is Phase.WON), self.journal.top_rank))

    def _go_out(self) -> None:
        journal, day = self.journal, self._today()
        outing = journal.outing_on(day)
        if not (outing and outing.trek.under_way):
            outing = Outing.on(day, practice=stars_on(journal.stars, day) is not None)
        unfinished = [each for each in journal.outings if each.at_stake and each.day != day]
        self.progress.mode, journal.outings = Mode.TODAY, [*unfinished[-_OUTINGS_KEPT:], outing]

    def _entered(self, events: list[Event]) -> list[Event]:
        record, is_own = self.journal.ranks[self.trek.rank], self.progress.mode is Mode.EXPEDITION
        for index, event in enumerate(events):
            match event:
                case Caught(catch=catch):
                    events[index] = event._replace(first_sight=self.progress.meet(catch.monster))
                case Locked(squad=squad):
                    newcomers = self.progress.lock_in([catch.monster for catch in squad])
                    events[index] = event._replace(newcomers=newcomers)
                case Ended() if is_own:
                    record.count(self.trek)
        if is_own:
            record.keep_bests(self.trek)
        elif (outing := self.outing) and not outing.practice:
            keep_stars(self.journal.stars, outing.day, self.trek.cleared)
        return events
