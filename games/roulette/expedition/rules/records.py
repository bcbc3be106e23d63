"""The records of the player's own Expeditions, rank by rank."""

from dataclasses import dataclass, field
from typing import Annotated

from games.engine.save.fields import Saved, Within, plus, require
from games.engine.text import N_
from games.roulette.expedition.rules.course import MOST_ROUTES, RANKS
from games.roulette.expedition.rules.expedition import Expedition


@dataclass
class RankRecord(Saved):
    ended: int = 0  # Expeditions that were won, lost or given up
    wins: int = 0
    routes: Annotated[int, Within(0, MOST_ROUTES)] = 0  # the most that were cleared
    score: int = 0  # the best
    squad: int = 0  # the most that one lock banked


@dataclass
class ExpeditionRecords(Saved):
    ranks: list[RankRecord] = field(default_factory=lambda: [RankRecord() for _rank in RANKS])

    @property
    def top_rank(self) -> int:
        """The hardest rank that is open: the first that has not been won, or else the last."""
        return next((rank for rank, record in enumerate(self.ranks) if not record.wins), len(RANKS) - 1)

    @property
    def wins(self) -> int:
        return sum(record.wins for record in self.ranks)

    @property
    def most_routes(self) -> int:
        """The most routes that one Expedition has cleared, at any rank."""
        return max(record.routes for record in self.ranks)

    def keep_bests(self, expedition: Expedition) -> None:
        record = self.ranks[expedition.rank]
        record.routes = max(record.routes, expedition.cleared)
        record.score = max(record.score, expedition.score)
        record.squad = max(record.squad, expedition.best_squad)

    def count_as_ended(self, expedition: Expedition) -> None:
        """Counts an Expedition that is over or given up. One that was counted before is left alone."""
        if expedition.counted:
            return
        expedition.counted = True
        record = self.ranks[expedition.rank]
        record.ended = plus(record.ended, 1)
        if expedition.won:
            record.wins = plus(record.wins, 1)

    def check(self) -> None:
        require(len(self.ranks) == len(RANKS), N_("{field} must hold a record for each rank"), "ranks")
