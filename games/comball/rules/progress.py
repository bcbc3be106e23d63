"""Comball's section of the save. The hub reads it too, so nothing here imports pymunk."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Any

from games.comball.rules.daily import DailyRecord
from games.comball.rules.state import GameState
from games.engine.save import fields


class Mode(StrEnum):
    """Each mode keeps a game of its own. SHARED holds a deal opened from a link or a code."""

    ENDLESS = "endless"
    DAILY = "daily"
    SHARED = "shared"
    OTHER_DAY = "other_day"  # a Daily table that was unfinished when the date changed


@dataclass
class Progress:
    best: int = 0
    mode: Mode = Mode.ENDLESS
    games: dict[Mode, GameState] = field(default_factory=dict)
    daily: DailyRecord = field(default_factory=DailyRecord)
    has_shot: bool = False  # ever; until then the table shows how
    other_day_chosen: date | None = None  # when that table was taken up; on any other date, today's opens
    results: dict[Mode, GameState] = field(default_factory=dict)  # the last finished game that was cleared
    new_best: set[Mode] = field(default_factory=set)  # the games that have beaten a record

    @property
    def under_way(self) -> bool:
        return any(state.under_way for state in self.games.values())

    def to_data(self) -> dict[str, Any]:
        optional = {
            "has_shot": self.has_shot,
            "other_day_chosen": self.other_day_chosen and self.other_day_chosen.isoformat(),
            "results": _by_mode(self.results),
            "new_best": sorted(mode.value for mode in self.new_best),
        }
        return {
            "best": self.best,
            # A tab that is still on an earlier release would take a mode that it does not know for damage.
            "mode": (Mode.DAILY if self.mode is Mode.OTHER_DAY else self.mode).value,
            "games": _by_mode(self.games),
            "daily": self.daily.to_data(),
            **{name: value for name, value in optional.items() if value},
        }

    @classmethod
    def from_data(cls, data: fields.Data) -> "Progress":
        mode = Mode(fields.choice(data, "mode", (Mode.ENDLESS, Mode.DAILY, Mode.SHARED), Mode.ENDLESS))
        chosen = fields.day(data, "other_day_chosen") if "other_day_chosen" in data else None
        return cls(
            fields.whole(data, "best"),
            Mode.OTHER_DAY if chosen else mode,
            _read_games(fields.table(data, "games")),
            DailyRecord.from_data(fields.table(data, "daily")),
            fields.flag(data, "has_shot"),
            chosen,
            _read_games(fields.table(data, "results")),
            set(map(Mode, fields.choices(data, "new_best", list(Mode)))),
        )


def _by_mode(games: dict[Mode, GameState]) -> dict[str, Any]:
    return {mode.value: state.to_data() for mode, state in games.items()}


def _read_games(saved: fields.Data) -> dict[Mode, GameState]:
    games = {mode: GameState.from_data(fields.table(saved, mode)) for mode in Mode if mode in saved}
    for mode, state in games.items():
        if mode is not Mode.SHARED and (state.deal.day is None) != (mode is Mode.ENDLESS):
            raise ValueError(f"{mode} holds the wrong kind of deal")
    return games
