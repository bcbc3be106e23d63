"""An Expedition at one moment, as plain values that a view can be given."""

from typing import NamedTuple

from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.squad import Catch, Worth
from games.roulette.expedition.rules.state import Offer, Phase, RouteMove, Ware
from games.roulette.rules.powers import Partner, Scale, Strength, strengths


class Branch(NamedTuple):
    """One way at a fork."""

    trail: str
    target: int


class Position(NamedTuple):
    """The fields mean what those of `Expedition` do."""

    phase: Phase
    rank: int
    route: int
    routes: int
    on_last_route: bool
    won: bool
    trail: str | None
    target: int
    targets: tuple[int, ...]  # of each route up to the summit, for the map
    banked: int
    capsules: int
    pulls: int
    squad: tuple[Catch, ...]
    worth: Worth
    rescued: int  # what a faint would still bank
    offers: tuple[Offer, ...]
    surest_moves: tuple[RouteMove, ...]
    partners: tuple[Partner, ...]
    berries: int
    harvest: int
    reroll_price: int | None
    # Each of these is empty outside its own phase.
    cards: tuple[str, ...]
    wares: tuple[Ware, ...]
    branches: tuple[Branch, ...]

    @classmethod
    def of(cls, expedition: Expedition) -> "Position":
        phase = expedition.phase
        fork = expedition.fork if phase is Phase.MAP else ()
        return cls(
            phase=phase,
            rank=expedition.rank,
            route=expedition.route,
            routes=expedition.routes,
            on_last_route=expedition.on_last_route,
            won=expedition.won,
            trail=expedition.trail,
            target=expedition.target,
            targets=tuple(
                expedition.target_by(route, expedition.trail) for route in range(expedition.routes)
            ),
            banked=expedition.banked,
            capsules=expedition.capsules,
            pulls=expedition.pulls,
            squad=tuple(expedition.squad),
            worth=expedition.worth,
            rescued=expedition.rescued,
            offers=expedition.offers,
            surest_moves=expedition.surest_moves,
            partners=tuple(expedition.partners),
            berries=expedition.berries,
            harvest=expedition.harvest,
            reroll_price=expedition.reroll_price,
            cards=expedition.cards if phase is Phase.DRAFT else (),
            wares=expedition.wares if phase is Phase.CAMP else (),
            branches=tuple(Branch(trail, expedition.target_by(expedition.route, trail)) for trail in fork),
        )

    @property
    def need(self) -> int:
        return max(0, self.target - self.banked)

    @property
    def can_move_on(self) -> bool:
        return not (self.need or self.squad)

    @property
    def shows_berries(self) -> bool:
        """The first route teaches only lock or push, so it leaves berries out unless a partner uses them."""
        return bool(self.route) or any(partner.power.scale is Scale.BERRIES for partner in self.partners)

    @property
    def monsters(self) -> tuple[str, ...]:
        """Who the partners are."""
        return tuple(partner.monster for partner in self.partners)

    @property
    def strengths(self) -> list[Strength]:
        return strengths(self.partners, self.berries)

    def with_squad_gone(self, banking: int) -> "Position":
        """The position once the squad has left the floor, and has banked this much."""
        return self._replace(squad=(), worth=Worth(), rescued=0, banked=self.banked + banking)
