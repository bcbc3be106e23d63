"""The expected-value planner. It sees only what a player sees, and looks ahead to the end of its team."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from games.roulette.expedition.rules.course import target_of
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.route_rules import (
    FAMILIES,
    NOBODY,
    FamilyCounts,
    RouteRules,
    rules_for,
    with_one_more,
)
from games.roulette.expedition.rules.squad import families_of
from games.roulette.rules.roles import STATIONS

Floats = NDArray[np.float64]
_STEP = 5  # all points are multiples of this


class Plan:
    """What each squad is expected to add to the route, with the best play from there on.

    Value beyond the `need` counts for nothing, and so does all that the `last` team falls short with.
    Each table holds one figure for every number of points that a squad can have, in steps of `_STEP`.
    """

    def __init__(self, rules: RouteRules, need: int, *, last: bool) -> None:
        self._rules = rules
        self._need = need
        self._last = last
        # A capsule's points in steps, by station and family.
        self._steps = np.array(
            [[rules.points(station, family) // _STEP for family in FAMILIES] for station in range(STATIONS)]
        )
        weights = np.array([rules.weight(family) for family in FAMILIES])
        chances = weights / weights.sum()
        # The chance of each way in which families can be dealt to the three stations.
        self._deal_chances = np.einsum("i,j,k", chances, chances, chances).ravel()
        self.before_deal = cache(self._before_deal)

    def locking(self, squad: FamilyCounts) -> Floats:
        """What locking this squad is worth, by points."""
        points = np.arange(sum(squad) * self._steps.max() + 1, dtype=float) * _STEP
        value = points * self._rules.multiplier(squad)
        counted: Floats = np.where(value >= self._need, self._need, 0 if self._last else value)
        return counted

    def opening(self, squad: FamilyCounts) -> Floats:
        """What opening a capsule is expected to be worth, by station, family and points."""
        locking = self.locking(squad)
        fainting = locking if self._rules.rescues(squad) else np.zeros_like(locking)
        table = np.empty((STATIONS, len(FAMILIES), len(fainting)))
        for column, family in enumerate(FAMILIES):
            after = self.before_deal(with_one_more(squad, family))
            for station, step in enumerate(self._steps[:, column]):
                risk = self._rules.risk(station, family, squad) / 100
                table[station, column] = risk * fainting + (1 - risk) * after[step : step + len(fainting)]
        return table

    def _before_deal(self, squad: FamilyCounts) -> Floats:
        """What this squad is expected to be worth before its next capsules are dealt, by points."""
        locking = self.locking(squad)
        if sum(squad) >= self._rules.full_squad:
            return locking
        left, middle, right = np.maximum(self.opening(squad), locking)
        best = np.maximum(np.maximum(left[:, None, None], middle[None, :, None]), right[None, None])
        expected: Floats = self._deal_chances @ best.reshape(len(self._deal_chances), -1)
        return expected


_plan = lru_cache(256)(Plan)


def move(expedition: Expedition) -> int | None:
    """The station to open, or None to lock."""
    plan = _plan(expedition.rules, expedition.need, last=expedition.teams == 1)
    squad = families_of(expedition.squad)
    steps = expedition.worth.points // _STEP
    opening = plan.opening(squad)
    gains = [
        opening[station, FAMILIES.index(offer.family), steps]
        for station, offer in enumerate(expedition.offers)
    ]
    if expedition.can_lock and plan.locking(squad)[steps] >= max(gains):
        return None
    return gains.index(max(gains))


def draft(expedition: Expedition) -> int:
    """The card with which a fresh team expects the largest share of the next target and the last."""

    def share_of_target(card: str, route: int) -> float:
        rules = rules_for([*expedition.partners, card], expedition.rank, route)
        need = target_of(route, expedition.rank)
        return float(_plan(rules, need, last=False).before_deal(NOBODY)[0]) / need

    routes = {expedition.route + 1, expedition.routes - 1}
    ratings = [sum(share_of_target(card, route) for route in routes) for card in expedition.cards]
    return ratings.index(max(ratings))
