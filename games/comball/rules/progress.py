"""Comball's section of the save. The hub reads it too, so nothing here imports pymunk."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Annotated

from games.comball.rules.daily import DailyRecord
from games.comball.rules.deal import Kind
from games.comball.rules.puzzles.puzzle import MOST_STARS
from games.comball.rules.puzzles.rooms import PUZZLES
from games.comball.rules.state import GameState
from games.engine.save.fields import SPARSE, OneOf, Saved, Within, require
from games.engine.text import N_


class Mode(StrEnum):
    """Each mode keeps a game of its own. SHARED holds a deal opened from a link or a code."""

    ENDLESS = "endless"
    DAILY = "daily"
    SHARED = "shared"
    OTHER_DAY = "other_day"  # a Daily table that was unfinished when the date changed
    PUZZLE = "puzzle"


class Feat(StrEnum):
    """The most that any one shot or game has reached, outside Trick Shots."""

    BALL = "ball"
    CHAIN = "chain"
    BANKED = "banked"  # merges by a shot that bounced before it met a ball
    MULTIPLIER = "multiplier"


_DATED = (Kind.DAILY, Kind.SIXTY)
_DEALS = {
    Mode.ENDLESS: (Kind.ENDLESS,),
    Mode.DAILY: _DATED,
    Mode.OTHER_DAY: _DATED,
    Mode.SHARED: (Kind.ENDLESS, *_DATED),
    Mode.PUZZLE: (Kind.PUZZLE,),
}


@dataclass
class Rival(Saved):
    """The score that a friend's replay earned on a deal."""

    deal: str = ""
    score: int = 0


@dataclass
class Viewing(Saved):
    """A replay that is open, so that a reload returns to it."""

    deal: str = ""
    replay: str = ""
    offered: bool = False  # it came from a link, so its deal is on offer
    reached: GameState | None = None  # its last rest, while it is being watched


@dataclass
class Progress(Saved):
    best: int = 0
    # Never OTHER_DAY, which lasts only for the date in `other_day_chosen`.
    mode: Annotated[Mode, OneOf((Mode.ENDLESS, Mode.DAILY, Mode.SHARED, Mode.PUZZLE))] = Mode.ENDLESS
    games: dict[Mode, GameState] = field(default_factory=dict)
    daily: DailyRecord = field(default_factory=DailyRecord)
    has_shot: bool = field(default=False, metadata=SPARSE)  # ever; until then the table shows how
    # When OTHER_DAY was taken up, while it is in play. On any other date, today's table opens.
    other_day_chosen: date | None = field(default=None, metadata=SPARSE)
    results: dict[Mode, GameState] = field(default_factory=dict, metadata=SPARSE)  # the last that was cleared
    new_best: set[Mode] = field(default_factory=set, metadata=SPARSE)  # the games that have beaten a record
    days: dict[date, int] = field(default_factory=dict, metadata=SPARSE)  # each Daily table's best score
    # The most stars earned, by the puzzle's number.
    puzzles: dict[str, Annotated[int, Within(1, MOST_STARS)]] = field(default_factory=dict, metadata=SPARSE)
    rival: Rival | None = field(default=None, metadata=SPARSE)
    viewing: Viewing | None = field(default=None, metadata=SPARSE)
    feats: dict[Feat, int] = field(default_factory=dict, metadata=SPARSE)

    @property
    def under_way(self) -> bool:
        return any(state.under_way for state in self.games.values())

    @property
    def puzzle_stars(self) -> int:
        return sum(map(self.stars_for, PUZZLES))

    @property
    def highest_ball(self) -> int:
        """An older save has it only in the games that it still holds."""
        held = (state for state in (*self.games.values(), *self.results.values()) if not state.deal.puzzle)
        return max([self.feats.get(Feat.BALL, 0), *(state.highest for state in held)])

    def keep_feat(self, feat: Feat, reached: int) -> None:
        if reached > self.feats.get(feat, 0):
            self.feats[feat] = reached

    def stars_for(self, puzzle: int) -> int:
        return self.puzzles.get(str(puzzle), 0)

    def unsolved_after(self, puzzle: int) -> int | None:
        """It goes round to the first again."""
        unsolved = [number for number in PUZZLES if not self.stars_for(number)]
        return min(unsolved, key=lambda number: (number <= puzzle, number), default=None)

    def best_on(self, day: date) -> int:
        """Of its Daily table or, if only that was played, its sixty balls."""
        return self.days.get(day, self.daily.best_on(day))

    def check(self) -> None:
        for mode, state in (*self.games.items(), *self.results.items()):
            require(state.deal.kind in _DEALS[mode], N_("{field} holds the wrong kind of deal"), mode)
