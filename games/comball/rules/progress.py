"""Comball's section of the save. The hub reads it too, so nothing here imports pymunk."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Annotated

from games.comball.rules.daily import DailyRecord
from games.comball.rules.state import GameState
from games.engine.save.fields import SPARSE, OneOf, Saved, require
from games.engine.text import N_


class Mode(StrEnum):
    """Each mode keeps a game of its own. SHARED holds a deal opened from a link or a code."""

    ENDLESS = "endless"
    DAILY = "daily"
    SHARED = "shared"
    OTHER_DAY = "other_day"  # a Daily table that was unfinished when the date changed


@dataclass
class Progress(Saved):
    best: int = 0
    # Never OTHER_DAY, which a tab that is still on an earlier release would take for damage.
    mode: Annotated[Mode, OneOf((Mode.ENDLESS, Mode.DAILY, Mode.SHARED))] = Mode.ENDLESS
    games: dict[Mode, GameState] = field(default_factory=dict)
    daily: DailyRecord = field(default_factory=DailyRecord)
    has_shot: bool = field(default=False, metadata=SPARSE)  # ever; until then the table shows how
    # When OTHER_DAY was taken up, while it is in play. On any other date, today's table opens.
    other_day_chosen: date | None = field(default=None, metadata=SPARSE)
    results: dict[Mode, GameState] = field(default_factory=dict, metadata=SPARSE)  # the last that was cleared
    new_best: set[Mode] = field(default_factory=set, metadata=SPARSE)  # the games that have beaten a record

    @property
    def under_way(self) -> bool:
        return any(state.under_way for state in self.games.values())

    def check(self) -> None:
        for mode, state in (*self.games.items(), *self.results.items()):
            fits = mode is Mode.SHARED or (state.deal.day is None) == (mode is Mode.ENDLESS)
            require(fits, N_("{field} holds the wrong kind of deal"), mode)
