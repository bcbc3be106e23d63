"""One player's Comball: which of their games is on the table, and the records that it sets."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from games.comball.rules.deal import Deal
from games.comball.rules.game import Game
from games.comball.rules.physics.balls import Shot
from games.comball.rules.physics.events import Event, Rest
from games.comball.rules.progress import Mode, Progress
from games.comball.rules.state import GameState

# Someone who shot this recently is playing through midnight, and keeps their table.
STILL_PLAYING = timedelta(minutes=10)


class NewTable:
    """Another game is on the table."""


class Player:
    """Read `game`, but act through this class, which keeps `progress` in step."""

    def __init__(self, progress: Progress, random: Random, now: Callable[[], datetime]) -> None:
        self.progress = progress
        self._random = random
        self._now = now
        self._last_shot_at: datetime | None = None
        self.today = now().date()
        self._sort_daily_tables()
        mode = self.mode
        if mode is Mode.SHARED and mode not in progress.games:
            mode = Mode.ENDLESS
        elif mode is Mode.OTHER_DAY and (
            progress.other_day_chosen != self.today or mode not in progress.games
        ):
            mode = Mode.DAILY
        self.game = self._take_up(mode)

    @property
    def mode(self) -> Mode:
        return Mode.OTHER_DAY if self.progress.other_day_chosen else self.progress.mode

    @property
    def best(self) -> int:
        """The score to beat on this table, or the present score once that is higher and would be kept."""
        day = self.game.state.deal.day
        kept = self.progress.daily.best_on(day) if day else self.progress.best
        return max(self.game.score, kept) if self.counts(self.mode) else kept

    @property
    def has_new_best(self) -> bool:
        """Whether this game has beaten a record, and still holds it."""
        return self.mode in self.progress.new_best and self.game.score == self.best

    @property
    def best_today(self) -> int:
        return self.progress.daily.best_on(self.today)

    @property
    def streak(self) -> int:
        return self.progress.daily.streak_on(self.today)

    def counts(self, mode: Mode) -> bool:
        """Whether finishing that table now would be recorded."""
        state = self.progress.games.get(mode)
        day = self.today if mode is Mode.DAILY else state and state.deal.day
        return not day or (mode is not Mode.SHARED and self.progress.daily.takes(day, self.today))

    def last_result(self, mode: Mode) -> GameState | None:
        state = self.progress.games.get(mode)
        return state if state and state.over else self.progress.results.get(mode)

    def worth_sharing(self) -> GameState:
        """This game or, until its first shot, the result that Play again cleared to make room for it."""
        state, result = self.game.state, self.progress.results.get(self.mode)
        untouched = not (state.under_way or state.over)
        return result if untouched and result and result.deal.day == state.deal.day else state

    def shoot(self, shot: Shot) -> list[Event]:
        events = self.game.shoot(shot)
        if events:
            self.progress.has_shot, self._last_shot_at = True, self._now()
        return events

    def advance(self, dt: float) -> list[Event]:
        return self._keep_records(self.game.advance(dt))

    def follow_calendar(self) -> NewTable | None:
        """A change of date may change the table, or what it counts for."""
        now = self._now()
        if now.date() == self.today:
            return None
        mode, state = self.mode, self.game.state
        self._settle()
        self.today = now.date()
        self._sort_daily_tables()
        if mode not in (Mode.DAILY, Mode.OTHER_DAY):
            return None
        playing = self._last_shot_at is not None and abs(now - self._last_shot_at) < STILL_PLAYING
        if playing and state.over and state.deal.day != self.today:  # its result is still being read
            self._put(Mode.OTHER_DAY, state)
        stays = playing and self.progress.games.get(Mode.OTHER_DAY) is state
        return self.switch(Mode.OTHER_DAY if stays else Mode.DAILY)

    def switch(self, mode: Mode) -> NewTable:
        """Put this game aside and take up that of `mode`. SHARED and OTHER_DAY have no deal of their own."""
        if mode in (Mode.SHARED, Mode.OTHER_DAY) and mode not in self.progress.games:
            raise ValueError(f"no {mode} deal has been opened")
        self._settle()
        self.game = self._take_up(mode)
        return NewTable()

    def restart(self) -> NewTable:
        """A new deal, today's deal or the shared deal again. Ask first if the game is under way."""
        self._settle()
        mode = self.mode
        if mode is Mode.OTHER_DAY:
            self._put(mode, None)
            mode = Mode.DAILY
        held = self.progress.games.get(mode)
        if mode is self.mode or not (held and held.under_way):
            self._put(mode, GameState(self._new_deal(mode)))
        return self.switch(mode)

    def open(self, deal: Deal, *, replace: bool = False) -> NewTable | None:
        """Take up a link's deal. If that would end another game under way, refuse: ask, then `replace`."""
        self._settle()
        other_day = self.progress.games.get(Mode.OTHER_DAY)
        mode = Mode.OTHER_DAY if other_day and other_day.deal == deal else Mode.SHARED
        mode = Mode.DAILY if deal.day == self.today else mode
        held = self.progress.games.get(mode)
        if held is None or held.deal != deal:
            if held is not None and held.under_way and not replace:
                return None
            self._put(mode, GameState(deal))
        return self.switch(mode)

    def _sort_daily_tables(self) -> None:
        """DAILY holds only today's table, and OTHER_DAY the last one left unfinished on another date."""
        games = self.progress.games
        daily, other = games.get(Mode.DAILY), games.get(Mode.OTHER_DAY)
        if other and not other.under_way:
            self._put(Mode.OTHER_DAY, None)
        if daily and daily.deal.day != self.today:
            self._put(Mode.DAILY, None)
            if daily.under_way:
                self._put(Mode.OTHER_DAY, daily)
        # After a flight west, that date comes round again.
        if other and other.under_way and other.deal.day == self.today and Mode.DAILY not in games:
            if games[Mode.OTHER_DAY] is other:
                self._put(Mode.OTHER_DAY, None)
            self._put(Mode.DAILY, other)

    def _put(self, mode: Mode, state: GameState | None) -> None:
        """Replaces that mode's game. A finished one leaves its result, to be shared."""
        progress = self.progress
        if (old := progress.games.pop(mode, None)) and old.over:
            progress.results[Mode.DAILY if mode is Mode.OTHER_DAY else mode] = replace(old, balls=())
        progress.new_best.discard(mode)
        if state:
            progress.games[mode] = state

    def _take_up(self, mode: Mode) -> Game:
        progress = self.progress
        if mode not in progress.games:
            self._put(mode, GameState(self._new_deal(mode)))
        progress.mode, progress.other_day_chosen = (
            (Mode.DAILY, self.today) if mode is Mode.OTHER_DAY else (mode, None)
        )
        return Game(progress.games[mode])

    def _new_deal(self, mode: Mode) -> Deal:
        if mode is Mode.SHARED:
            return self.progress.games[mode].deal
        return Deal.daily(self.today) if mode is Mode.DAILY else Deal.endless(self._random)

    def _settle(self) -> None:
        """A shot counts even if the player leaves before it ends."""
        self._keep_records(self.game.settle())

    def _keep_records(self, events: list[Event]) -> list[Event]:
        if not any(isinstance(event, Rest) for event in events):
            return events
        progress, state = self.progress, self.game.state
        if not state.deal.day and state.score > progress.best:
            progress.best = state.score
            progress.new_best.add(self.mode)
        elif state.deal.day and state.over and self.counts(self.mode):
            if state.deal.day == progress.daily.day and state.score > progress.daily.best:
                progress.new_best.add(self.mode)
            progress.daily = progress.daily.after(state.deal.day, state.score)
        return events
