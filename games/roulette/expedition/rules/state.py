"""`ExpeditionState`: what is saved of an Expedition, and all that can be read from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple

from games.engine.save.fields import SPARSE, Saved, Within, require
from games.engine.text import N_
from games.roulette.expedition.rules import luck
from games.roulette.expedition.rules.codes import ExpeditionCode
from games.roulette.expedition.rules.course import (
    FIRST_ROUTE_WITH_CAMP,
    FIRST_ROUTE_WITH_FORK,
    MOST_PARTNERS,
    MOST_ROUTES,
    RANKS,
    ROUTES,
    Twist,
    plain_target,
    round_target,
    twists_at,
)
from games.roulette.expedition.rules.route_rules import FULL_SQUAD, RouteRules, effects_of_rank
from games.roulette.expedition.rules.squad import Catch, Worth, families_of, worth
from games.roulette.expedition.rules.trails import TRAILS, TrailKey
from games.roulette.rules.effects import Effect, Lever, always
from games.roulette.rules.powers import TOP_LEVEL, Partner, effects_of
from games.roulette.rules.species import Family

SURPLUS_BERRIES = 4  # for banking twice the target. Each such share of the target earns one, and no more do
MOST_BERRIES = 99
CAPSULE_PRICE = 2
TRAINING_PRICE = 3  # at level 1. Each level adds one
REROLL_PRICE = 1  # of a draft's first. Each adds one

_MOST_PULLS = 99  # more than any route can have capsules
_EXTRA_CAPSULE = Effect(Lever.CAPSULES, always, 1)

LOCK = "lock"
RouteMove = int | str  # a station to open, or `LOCK`


class Phase(StrEnum):
    ROUTE = "route"
    DRAFT = "draft"  # after a cleared route
    CAMP = "camp"  # before the next
    MAP = "map"  # which may fork
    WON = "won"  # at the summit, from which the player may go on
    LOST = "lost"  # short of a target, even one past the summit


class Offer(NamedTuple):
    """All that a closed capsule shows."""

    family: Family
    points: int
    risk: int
    worth: Worth  # of the squad, were the capsule's monster to join


class Ware(NamedTuple):
    """Something that the camp sells."""

    partner: int | None  # the index of the one who would gain a level, or None for a capsule
    price: int
    sold_out: bool


@dataclass
class ExpeditionState(Saved):
    seed: Annotated[int, Within(0, luck.SEEDS - 1)] = 0
    rank: Annotated[int, Within(0, len(RANKS) - 1)] = 0
    routes: Annotated[int, Within(1, len(ROUTES))] = len(ROUTES)  # that win it
    phase: Phase = Phase.ROUTE
    route: Annotated[int, Within(0, MOST_ROUTES - 1)] = 0
    trail: TrailKey | None = None
    extra_capsule: bool = field(default=False, metadata=SPARSE)  # was bought for this route
    pulls: Annotated[int, Within(0, _MOST_PULLS)] = 0  # on this route
    banked: int = 0  # on this route
    squad: list[Catch] = field(default_factory=list)
    partners: list[Partner] = field(default_factory=list)
    berries: Annotated[int, Within(0, MOST_BERRIES)] = 0
    rerolls: Annotated[int, Within(0, MOST_BERRIES)] = 0  # of this draft
    score: int = 0
    best_squad: int = 0  # the most that one lock has banked
    shared: bool = field(default=False, metadata=SPARSE)  # someone has played its code, so it sets no records
    counted: bool = field(default=False, metadata=SPARSE)  # its end is in its rank's record

    @property
    def code(self) -> str:
        """The code with which a friend can play the same Expedition."""
        return ExpeditionCode(self.rank, self.seed).text

    @property
    def rules(self) -> RouteRules:
        bought = (_EXTRA_CAPSULE,) if self.extra_capsule else ()
        return _rules_for(tuple(self.partners), self.berries, self.trail, (self.rank, self.route), bought)

    def target_by(self, route: int, trail: str | None) -> int:
        """A route's target, were it taken by this trail."""
        share = TRAILS[trail].target / 100 if trail else 1
        return round_target(plain_target(route, self.rank) * share)

    @property
    def target(self) -> int:
        return self.target_by(self.route, self.trail)

    @property
    def need(self) -> int:
        """How much more has to be banked to clear the route."""
        return max(0, self.target - self.banked)

    @property
    def capsules(self) -> int:
        """How many capsules can still be opened on this route."""
        return max(0, self.rules.capsules - self.pulls)

    @property
    def worth(self) -> Worth:
        return worth(self.squad, self.rules, last=not self.capsules)

    @property
    def rescued(self) -> int:
        """What a faint would still bank."""
        return self.worth.value * self.rules.rescue // 100

    @property
    def harvest(self) -> int:
        """The berries that leaving a cleared route now would earn: for capsules left, and for a surplus."""
        surplus = max(0, self.banked - self.target)
        return self.capsules + min(SURPLUS_BERRIES, surplus * SURPLUS_BERRIES // self.target)

    @property
    def cleared(self) -> int:
        """How many routes have been cleared."""
        return self.route + 1 if self.phase in (Phase.DRAFT, Phase.WON) else self.route

    @property
    def won(self) -> bool:
        """Whether the summit was reached, whatever came after."""
        return self.cleared >= self.routes

    @property
    def over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)

    @property
    def under_way(self) -> bool:
        """Whether a capsule has been opened, and the Expedition has not ended."""
        return bool(self.route or self.pulls) and not self.over

    @property
    def on_last_route(self) -> bool:
        return self.route in (self.routes - 1, MOST_ROUTES - 1)

    @property
    def can_lock(self) -> bool:
        return self.phase is Phase.ROUTE and bool(self.squad)

    @property
    def can_move_on(self) -> bool:
        """Whether the route can be left: its target is banked, and no squad is out."""
        return self.phase is Phase.ROUTE and not self.need and not self.squad

    @property
    def can_pass_summit(self) -> bool:
        return self.phase is Phase.WON and self.route == len(ROUTES) - 1

    @property
    def offers(self) -> tuple[Offer, ...]:
        """What the three closed capsules show, left to right."""
        rules = self.rules
        families = families_of(self.squad)
        is_last = self.capsules == 1
        return tuple(
            Offer(
                family=held.family,
                points=rules.points(station, held.family, families),
                risk=rules.risk(station, held.family, families),
                worth=worth([*self.squad, Catch(held.monster, station)], rules, last=is_last),
            )
            for station, held in enumerate(self._contents())
        )

    @property
    def cards(self) -> tuple[str, ...]:
        """The monsters in the draft that follows this route."""
        count = 2 if Twist.TWO_CARDS in twists_at(self.rank) else 3
        return luck.cards(
            self.seed, self.route, self.rerolls, [each.monster for each in self.partners], count
        )

    @property
    def reroll_price(self) -> int | None:
        """What new cards cost, or None in the draft that comes before berries can be spent."""
        if self.route + 1 < FIRST_ROUTE_WITH_CAMP:
            return None
        return self._price(REROLL_PRICE + self.rerolls)

    @property
    def can_reroll(self) -> bool:
        return self.reroll_price is not None and self.reroll_price <= self.berries

    @property
    def wares(self) -> tuple[Ware, ...]:
        """What the camp before this route sells: training for up to two partners, and a capsule."""
        wares = []
        for index in luck.trainees(self.seed, self.route, len(self.partners)):
            partner = self.partners[index]
            price = self._price(TRAINING_PRICE + partner.level - 1)
            wares.append(Ware(index, price, sold_out=partner.level >= TOP_LEVEL))
        return (*wares, Ware(None, self._price(CAPSULE_PRICE), sold_out=self.extra_capsule))

    def can_buy(self, ware: Ware) -> bool:
        return not ware.sold_out and ware.price <= self.berries

    @property
    def fork(self) -> tuple[str, ...]:
        """The trails by which this route can be taken. It is empty where the map does not fork."""
        return luck.fork(self.seed, self.route) if self.route >= FIRST_ROUTE_WITH_FORK else ()

    def check(self) -> None:
        """Refuses a save from which play could not go on."""
        unfit = N_("{field} does not fit the rest of the Expedition")
        monsters = {partner.monster for partner in self.partners}
        room = MOST_PARTNERS - 1 if self.phase is Phase.DRAFT else MOST_PARTNERS
        require(self.route < self.routes or self.routes == len(ROUTES), unfit, "route")
        require(len(monsters) == len(self.partners) <= room, unfit, "partners")
        require(len(self.partners) >= min(self.route, MOST_PARTNERS), unfit, "partners")
        require(len(self.squad) < FULL_SQUAD, unfit, "squad")
        require(self.phase is not (Phase.DRAFT if self.on_last_route else Phase.WON), unfit, "phase")
        if self.phase is Phase.ROUTE:
            require(self.capsules, unfit, "pulls")
        if self.phase in (Phase.CAMP, Phase.MAP):
            require(self.route and not self.pulls and not self.squad, unfit, "phase")

    def _price(self, plain: int) -> int:
        return plain + 1 if Twist.DEAR_CAMP in twists_at(self.rank) else plain

    def _contents(self) -> tuple[luck.CapsuleContents, ...]:
        return _contents(self.seed, self.route, self.pulls, self.rules)


def trained(partners: Sequence[Partner], index: int) -> list[Partner]:
    """The partners once the one at `index` has gained a level."""
    old = partners[index]
    return [*partners[:index], Partner(old.monster, old.level + 1, old.growth), *partners[index + 1 :]]


_contents = lru_cache(2)(luck.contents)


@lru_cache(16)
def _rules_for(
    partners: tuple[Partner, ...],
    berries: int,
    trail: str | None,
    rank_and_route: tuple[int, int],
    bought: tuple[Effect, ...],
) -> RouteRules:
    of_trail = (TRAILS[trail].effect,) if trail else ()
    return RouteRules((*effects_of(partners, berries), *of_trail, *effects_of_rank(*rank_and_route), *bought))
