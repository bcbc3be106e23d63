"""One player's Comball: which of their games is on the table, and the records that it sets."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from random import Random

from games.comball.rules import playback
from games.comball.rules.deal import Deal, Kind
from games.comball.rules.game import Game
from games.comball.rules.physics.balls import Shot
from games.comball.rules.physics.events import Event, Merge, Rest
from games.comball.rules.progress import Feat, Mode, Progress, Rival
from games.comball.rules.puzzles.goals import is_banked
from games.comball.rules.state import GameState

# Someone who shot this recently is playing through midnight, and keeps their table.
STILL_PLAYING = timedelta(minutes=10)


class NewTable:
    """Another game is on the table."""


class Rewound(NewTable):
    """The puzzle is as it was some shots ago."""


class Swapped:
    """The loaded ball and the slot's have changed places."""


@dataclass(frozen=True)
class Solved:
    puzzle: int
    shots: int
    stars: int


@dataclass(frozen=True)
class DayDone:
    """A Daily table that counts has been finished."""

    day: date
    score: int
    stars: int


Happening = Event | Solved | DayDone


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
        deal, progress = self.game.state.deal, self.progress
        kept = progress.daily.best_on(deal.day) if deal.day else progress.best
        if deal.day and deal.weekday:
            kept = progress.days.get(deal.day, 0)
        return max(self.game.score, kept) if self.counts(self.mode) else kept

    @property
    def has_new_best(self) -> bool:
        """Whether this game has beaten a record, and still holds it."""
        return self.mode in self.progress.new_best and self.game.score == self.best

    @property
    def best_today(self) -> int:
        return self.progress.best_on(self.today)

    @property
    def to_beat(self) -> int | None:
        """A friend's score on the deal in play."""
        rival = self.progress.rival
        return rival.score if rival and rival.deal == self.game.state.deal.code else None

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
        if not (untouched and result) or (state.deal.puzzle and result.deal != state.deal):
            return state
        return result if result.deal.day == state.deal.day else state

    def shoot(self, shot: Shot) -> list[Event]:
        events = self.game.shoot(shot.rounded())
        if events:
            self.progress.has_shot, self._last_shot_at = True, self._now()
        return events

    def swap(self) -> Swapped | None:
        return Swapped() if self.game.swap() else None

    @property
    def puzzle_in_hand(self) -> int:
        """The one that Trick Shots would open on."""
        return self._new_deal(Mode.PUZZLE).seed

    def undo(self) -> Rewound | None:
        """Takes back a puzzle's last shot, even one that is still rolling."""
        if self.mode is not Mode.PUZZLE or not self.game.shots:
            return None
        return self._rewind(playback.undone)

    def hint(self) -> Rewound | None:
        if self.mode is not Mode.PUZZLE or self.game.rolling or self.game.state.solved:
            return None
        return self._rewind(playback.hinted)

    def advance(self, dt: float) -> list[Happening]:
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
        held = self.progress.games.get(mode)
        if held and held.solved and mode is not self.mode:
            self._put(mode, None)
        self.game = self._take_up(mode)
        return NewTable()

    def restart(self) -> NewTable:
        """A new deal, today's, or the same shared deal or puzzle. Ask first if the game is under way."""
        self._settle()
        mode = self.mode
        if mode is Mode.OTHER_DAY:
            self._put(mode, None)
            mode = Mode.DAILY
        held = self.progress.games.get(mode)
        if mode is self.mode or not (held and held.under_way):
            self._put(mode, GameState.racked(self._new_deal(mode)))
        return self.switch(mode)

    def open(self, deal: Deal, *, replace: bool = False, against: int | None = None) -> NewTable | None:
        """Take up a link's deal. If that would end another game under way, refuse: ask, then `replace`."""
        self._settle()
        mode = self._mode_for(deal)
        held = self.progress.games.get(mode)
        if held is None or held.deal != deal or (held.over and (deal.puzzle or against is not None)):
            if held and held.under_way and not (replace or deal.puzzle):
                return None
            self._put(mode, GameState.racked(deal))
        self.progress.viewing = None
        if against is not None and not deal.puzzle:
            self.progress.rival = Rival(deal.code, against)
        return self.switch(mode)

    def _mode_for(self, deal: Deal) -> Mode:
        for mode in (Mode.DAILY, Mode.OTHER_DAY):
            if (held := self.progress.games.get(mode)) and held.deal == deal and held.under_way:
                return mode
        return Mode.PUZZLE if deal.puzzle else Mode.DAILY if deal == Deal.daily(self.today) else Mode.SHARED

    def _rewind(self, earlier: Callable[[GameState], GameState]) -> Rewound:
        self._settle()
        self._put(Mode.PUZZLE, earlier(self.game.state))
        self.switch(Mode.PUZZLE)
        return Rewound()

    def _sort_daily_tables(self) -> None:
        """DAILY holds only today's table, and OTHER_DAY the last one left unfinished on another date."""
        games = self.progress.games
        daily, other = games.get(Mode.DAILY), games.get(Mode.OTHER_DAY)
        if other and not other.under_way:
            self._put(Mode.OTHER_DAY, None)
        untouched = daily and not (daily.under_way or daily.over)
        if daily and (daily.deal.day != self.today or (untouched and daily.deal.kind is Kind.SIXTY)):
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
        progress.keep_feat(Feat.BALL, progress.highest_ball)
        if (old := progress.games.pop(mode, None)) and old.over:
            progress.results[Mode.DAILY if mode is Mode.OTHER_DAY else mode] = replace(old, balls=())
        progress.new_best.discard(mode)
        if state:
            progress.games[mode] = state

    def _take_up(self, mode: Mode) -> Game:
        progress = self.progress
        if mode not in progress.games:
            self._put(mode, GameState.racked(self._new_deal(mode)))
        progress.mode, progress.other_day_chosen = (
            (Mode.DAILY, self.today) if mode is Mode.OTHER_DAY else (mode, None)
        )
        return Game(progress.games[mode])

    def _new_deal(self, mode: Mode) -> Deal:
        if mode in (Mode.SHARED, Mode.PUZZLE) and (held := self.progress.games.get(mode)):
            return held.deal
        if mode is Mode.PUZZLE:
            last = self.progress.results.get(mode)
            return Deal.trick_shot(self.progress.unsolved_after(last.deal.seed if last else 0) or 1)
        return Deal.daily(self.today) if mode is Mode.DAILY else Deal.endless(self._random)

    def _settle(self) -> None:
        """A shot counts even if the player leaves before it ends."""
        self._keep_records(self.game.settle())

    def _keep_records(self, events: list[Event]) -> list[Happening]:
        if not any(isinstance(event, Rest) for event in events):
            return [*events]
        progress, state = self.progress, self.game.state
        if not state.deal.puzzle:
            self._keep_feats()
        if state.deal.kind is Kind.ENDLESS and state.score > progress.best:
            progress.best = state.score
            progress.new_best.add(self.mode)
        elif state.solved:
            number, stars = state.deal.seed, state.stars or 1
            progress.puzzles[str(number)] = max(stars, progress.stars_for(number))
            return [*events, Solved(number, state.shots, stars)]
        elif state.deal.day and state.over and self.counts(self.mode):
            return [*events, self._record_day(state.deal.day, state)]
        return [*events]

    def _keep_feats(self) -> None:
        progress, shot = self.progress, self.game.happened
        merges = sum(isinstance(event, Merge) for event in shot)
        progress.keep_feat(Feat.CHAIN, merges)
        progress.keep_feat(Feat.BANKED, merges * is_banked(shot))
        if self.game.state.deal.weekday:
            progress.keep_feat(Feat.MULTIPLIER, self.game.state.multiplier)

    def _record_day(self, day: date, state: GameState) -> DayDone:
        progress, record = self.progress, self.progress.daily
        kept = progress.days.get(day) if state.deal.weekday else record.best if record.day == day else None
        if kept is not None and state.score > kept:
            progress.new_best.add(self.mode)
        if state.deal.weekday:
            progress.days[day] = max(kept or 0, state.score)
        progress.daily = record.after(day, state.score)
        return DayDone(day, state.score, state.stars or 0)
