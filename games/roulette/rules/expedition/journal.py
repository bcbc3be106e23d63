"""What is kept between Expeditions."""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated

from games.engine.save.days import StarLog, check_log
from games.engine.save.fields import SPARSE, Saved, Within, plus, require
from games.engine.text import N_
from games.roulette.rules.expedition.course import RANKS, ROUTES
from games.roulette.rules.expedition.outing import Outing
from games.roulette.rules.expedition.trek import Phase, Trek


@dataclass
class RankRecord(Saved):
    ended: int = 0
    wins: int = 0
    routes: Annotated[int, Within(0, len(ROUTES))] = 0  # the most that were cleared
    score: int = 0
    squad: int = 0

    def keep_bests(self, trek: Trek) -> None:
        self.routes = max(self.routes, trek.cleared)
        self.score = max(self.score, trek.score)
        self.squad = max(self.squad, trek.best_squad)

    def count(self, trek: Trek) -> None:
        self.ended, self.wins = plus(self.ended, 1), plus(self.wins, trek.phase is Phase.WON)


@dataclass
class Journal(Saved):
    own: Trek | None = None
    shared: Trek | None = None  # from a seed that someone has played, so it sets no records
    ranks: list[RankRecord] = field(default_factory=lambda: [RankRecord() for _rank in RANKS])
    # Today's Expeditions. The last is the one in play; any before it were left unfinished on other dates.
    outings: list[Outing] = field(default_factory=list, metadata=SPARSE)
    stars: StarLog = field(default_factory=dict, metadata=SPARSE)  # the routes of each first attempt

    @property
    def outing(self) -> Outing | None:
        return self.outings[-1] if self.outings else None

    def outing_on(self, day: date) -> Outing | None:
        return next((outing for outing in self.outings if outing.day == day), None)

    @property
    def top_rank(self) -> int:
        """The hardest that is open."""
        return next((rank for rank, record in enumerate(self.ranks) if not record.wins), len(RANKS) - 1)

    @property
    def wins(self) -> int:
        return sum(record.wins for record in self.ranks)

    def check(self) -> None:
        require(len(self.ranks) == len(RANKS), N_("{field} must hold a record for each rank"), "ranks")
        check_log(self.stars, "stars")
