"""The expected-value planner. It sees only what a player sees, and looks ahead to the end of its team."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from games.roulette.rules.expedition.course import target_of
from games.roulette.rules.expedition.squad import tally
from games.roulette.rules.expedition.terms import FAMILIES, NOBODY, POINTS, Tally, Terms, joined, terms_for
from games.roulette.rules.expedition.trek import Trek

Floats = NDArray[np.float64]
_STEP = 5  # all points are multiples of this


class Plan:
    """What each squad is expected to add to the route, with the best play from there on.

    Value beyond the `need` counts for nothing, and so does all that the `last` team falls short with.
    Each table holds one figure for every number of points that a squad can have.
    """

    def __init__(self, terms: Terms, need: int, *, last: bool) -> None:
        self._terms, self._need, self._last = terms, need, last
        self._steps = np.array([[terms.points(at, each) // _STEP for each in FAMILIES] for at in range(3)])
        weights = np.array([terms.weight(family) for family in FAMILIES])
        self._deals = np.einsum("i,j,k", *[weights / weights.sum()] * len(POINTS)).ravel()
        self.prospect = cache(self._prospect)

    def locking(self, squad: Tally, share: float = 1) -> Floats:
        points = np.arange(sum(squad) * self._steps.max() + 1) * _STEP
        value = np.floor(points * self._terms.multiplier(squad) * share)
        counted: Floats = np.where(value >= self._need, self._need, 0 if self._last else value)
        return counted

    def opening(self, squad: Tally) -> Floats:
        """By station, family and points."""
        terms = self._terms
        fainting = self.locking(squad, terms.rescued_share(squad))
        table = np.empty((len(POINTS), len(FAMILIES), len(fainting)))
        for column, family in enumerate(FAMILIES):
            after = self.prospect(joined(squad, family))
            for station, step in enumerate(self._steps[:, column]):
                risk = terms.risk(station, family, squad) / 100
                table[station, column] = risk * fainting + (1 - risk) * after[step : step + len(fainting)]
        return table

    def _prospect(self, squad: Tally) -> Floats:
        """Before the capsules are dealt."""
        locking = self.locking(squad)
        if sum(squad) >= self._terms.full_squad:
            return locking
        left, middle, right = np.maximum(self.opening(squad), locking)
        best = np.maximum(np.maximum(left[:, None, None], middle[None, :, None]), right[None, None])
        prospect: Floats = self._deals @ best.reshape(len(self._deals), -1)
        return prospect


_plan = lru_cache(256)(Plan)


def move(trek: Trek) -> int | None:
    """The station to open, or None to lock."""
    plan, squad = _plan(trek.terms, trek.need, last=trek.teams == 1), tally(trek.squad)
    at, opening = trek.worth.points // _STEP, plan.opening(squad)
    gains = [opening[station, FAMILIES.index(each.family), at] for station, each in enumerate(trek.capsules)]
    return None if trek.can_lock and plan.locking(squad)[at] >= max(gains) else gains.index(max(gains))


def draft(trek: Trek) -> int:
    """The card with which a fresh team expects the largest share of the next target and the last."""

    def share(card: str, route: int) -> float:
        terms, need = terms_for([*trek.partners, card], trek.rank, route), target_of(route, trek.rank)
        return float(_plan(terms, need, last=False).prospect(NOBODY)[0]) / need

    return max(
        range(len(trek.cards)),
        key=lambda index: sum(share(trek.cards[index], route) for route in {trek.route + 1, trek.routes - 1}),
    )
