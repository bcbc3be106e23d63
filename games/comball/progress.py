"""Comball's section of the save. The hub reads it too, so nothing here imports pymunk."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from games.comball.daily import DailyRecord
from games.comball.state import GameState
from games.save import fields


class Mode(StrEnum):
    """Each mode keeps a game of its own. SHARED holds a deal opened from a link."""

    ENDLESS = "endless"
    DAILY = "daily"
    SHARED = "shared"


@dataclass
class Progress:
    best: int = 0
    mode: Mode = Mode.ENDLESS
    games: dict[Mode, GameState] = field(default_factory=dict)
    daily: DailyRecord = field(default_factory=DailyRecord)
    has_shot: bool = False  # ever; until then the table shows how

    @property
    def under_way(self) -> bool:
        return any(state.under_way for state in self.games.values())

    def to_data(self) -> dict[str, Any]:
        return {
            "best": self.best,
            "mode": self.mode.value,
            "games": {mode.value: state.to_data() for mode, state in self.games.items()},
            "daily": self.daily.to_data(),
            **({"has_shot": True} if self.has_shot else {}),
        }

    @classmethod
    def from_data(cls, data: fields.Data) -> "Progress":
        saved = fields.table(data, "games")
        games = {mode: GameState.from_data(fields.table(saved, mode)) for mode in Mode if mode in saved}
        for mode, dated in ((Mode.ENDLESS, False), (Mode.DAILY, True)):
            if mode in games and (games[mode].deal.day is not None) != dated:
                raise ValueError(f"{mode} holds the wrong kind of deal")
        return cls(
            fields.whole(data, "best"),
            Mode(fields.choice(data, "mode", list(Mode), Mode.ENDLESS)),
            games,
            DailyRecord.from_data(fields.table(data, "daily")),
            fields.flag(data, "has_shot"),
        )
