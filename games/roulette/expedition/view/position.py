"""An Expedition at one moment, as plain values that a view can be given."""

from typing import NamedTuple

from games.roulette.expedition.rules.course import teams_for
from games.roulette.expedition.rules.expedition import Expedition, Offer, Phase
from games.roulette.expedition.rules.squad import Catch, Forecast, Worth, rescued


class DraftCard(NamedTuple):
    monster: str
    forecast: Forecast


class Position(NamedTuple):
    """The fields mean what those of `Expedition` do."""

    phase: Phase
    rank: int
    route: int
    routes: int
    target: int
    banked: int
    teams: int
    all_teams: int  # that the route started with
    pulls: int
    squad: tuple[Catch, ...]
    worth: Worth
    rescued: int  # what a faint would still bank
    offers: tuple[Offer, ...]
    partners: tuple[str, ...]
    can_lock: bool
    last_squad: tuple[Catch, ...]
    cards: tuple[DraftCard, ...]  # empty outside a draft

    @classmethod
    def of(cls, expedition: Expedition) -> "Position":
        cards = expedition.cards if expedition.phase is Phase.DRAFT else ()
        return cls(
            phase=expedition.phase,
            rank=expedition.rank,
            route=expedition.route,
            routes=expedition.routes,
            target=expedition.target,
            banked=expedition.banked,
            teams=expedition.teams,
            all_teams=teams_for(expedition.route, expedition.rank, expedition.routes),
            pulls=expedition.pulls,
            squad=tuple(expedition.squad),
            worth=expedition.worth,
            rescued=rescued(expedition.squad, expedition.rules),
            offers=expedition.offers,
            partners=tuple(expedition.partners),
            can_lock=expedition.can_lock,
            last_squad=tuple(expedition.last_squad),
            cards=tuple(DraftCard(card, expedition.forecast(card)) for card in cards),
        )

    @property
    def need(self) -> int:
        return max(0, self.target - self.banked)

    def with_team_spent(self, banking: int) -> "Position":
        """The position once the squad has left the floor, and has banked this much."""
        return self._replace(squad=(), worth=Worth(), banked=self.banked + banking, teams=self.teams - 1)
