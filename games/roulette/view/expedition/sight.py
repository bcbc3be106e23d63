"""An Expedition as the screen shows it, which lags behind the save while a move is played out."""

from typing import NamedTuple

from games.roulette.rules.expedition.course import teams_for
from games.roulette.rules.expedition.squad import Catch, Forecast, Worth, rescued
from games.roulette.rules.expedition.trek import Capsule, Phase, Trek


class Sight(NamedTuple):
    phase: Phase
    rank: int
    route: int
    routes: int
    target: int
    banked: int
    teams: int
    all_teams: int
    pulls: int
    squad: tuple[Catch, ...]
    worth: Worth
    rescued: int
    capsules: tuple[Capsule, ...]
    partners: tuple[str, ...]
    can_lock: bool
    last_squad: tuple[Catch, ...]
    cards: tuple[tuple[str, Forecast], ...]  # during a draft

    @classmethod
    def of(cls, trek: Trek) -> "Sight":
        return cls(
            trek.phase,
            trek.rank,
            trek.route,
            trek.routes,
            trek.target,
            trek.banked,
            trek.teams,
            teams_for(trek.route, trek.rank, trek.routes),
            trek.pulls,
            tuple(trek.squad),
            trek.worth,
            rescued(trek.squad, trek.terms),
            trek.capsules,
            tuple(trek.partners),
            trek.can_lock,
            tuple(trek.last_squad),
            tuple((card, trek.forecast(card)) for card in trek.cards) if trek.phase is Phase.DRAFT else (),
        )

    @property
    def need(self) -> int:
        return max(0, self.target - self.banked)

    def with_team_spent(self, banking: int) -> "Sight":
        return self._replace(squad=(), worth=Worth(), banked=self.banked + banking, teams=self.teams - 1)
