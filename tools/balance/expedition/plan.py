"""`Plan`: the chance of clearing a route from any position, by dynamic programming over its capsules.

A position is the capsules left, the squad's families, its points and what the route still needs. The last
two are held at evenly spaced values, and read between them along straight lines.
"""

import math
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.roulette.expedition.rules.route_rules import CROWDING_RISK, POINTS, RISKS, RouteRules
from games.roulette.rules.effects import FAMILIES, Case, FamilyCounts, Lever, Trigger, with_one_more
from games.roulette.rules.roles import STATIONS

Floats = NDArray[np.float32]

_BERRY_WORTH = 0.004  # of a capsule left unopened, against 1 for clearing the route


class Grid(NamedTuple):
    """How finely a plan is worked out."""

    largest: int  # the size at which it takes a squad to be locked
    points: int  # how many values of a squad's points it holds
    needs: int


class _Squads(NamedTuple):
    """Every squad up to a size, smallest first. The `growing` first ones have room for another monster."""

    all: list[FamilyCounts]
    growing: int
    numbers: dict[FamilyCounts, int]
    sizes: NDArray[np.int64]
    joined: NDArray[np.int64]  # by growing squad and family, the index of the squad that it becomes


@cache
def _squads(largest: int) -> _Squads:
    counts = product(range(largest + 1), repeat=len(FAMILIES))
    squads = sorted((squad for squad in counts if sum(squad) <= largest), key=sum)
    index = {squad: number for number, squad in enumerate(squads)}
    joined = [[index[with_one_more(each, kin)] for kin in FAMILIES] for each in squads if sum(each) < largest]
    return _Squads(squads, len(joined), index, np.sum(squads, axis=1), np.array(joined))


@cache
def _on_capsules(trigger: Trigger, largest: int) -> Floats:
    """How many times a trigger counts, by station, family and growing squad."""
    squads = _squads(largest)
    cases = product(range(STATIONS), FAMILIES, squads.all[: squads.growing])
    counts = [trigger(Case(squad, station, family)) for station, family, squad in cases]
    return np.array(counts, np.float32).reshape(STATIONS, len(FAMILIES), -1)


@cache
def _on_squads(trigger: Trigger, largest: int) -> Floats:
    """How many times a trigger counts, by whether the squad is the route's last, and by squad."""
    squads = _squads(largest).all
    return np.array(
        [[trigger(Case(each, last=last)) for each in squads] for last in (False, True)], np.float32
    )


def capsule_tables(rules: RouteRules, largest: int) -> tuple[Floats, Floats]:
    """The points and the chances of a faint, by station, family and growing squad."""
    squads = _squads(largest)
    zeros = np.zeros((STATIONS, len(FAMILIES), squads.growing), np.float32)

    def total(lever: Lever) -> Floats:
        return sum((each.amount * _on_capsules(each.trigger, largest) for each in rules.on(lever)), zeros)

    points = total(Lever.POINTS) + np.array(POINTS)[:, None, None]
    plain_risks = np.array(RISKS)[:, None, None] + CROWDING_RISK * squads.sizes[: squads.growing]
    risks = np.clip(plain_risks + total(Lever.RISK) - total(Lever.SAFETY), 0, 100) / 100
    return points.astype(np.float32), risks.astype(np.float32)


def multipliers(rules: RouteRules, largest: int) -> Floats:
    """The multipliers, by whether the squad is the route's last, and by squad."""
    table: Floats = np.tile(np.max(_squads(largest).all, axis=1), (2, 1)).astype(np.float32)
    for effect in rules.on(Lever.BONUS):
        table += effect.amount * _on_squads(effect.trigger, largest)
    for effect in rules.on(Lever.FACTOR):
        table *= np.where(_on_squads(effect.trigger, largest), effect.amount, 1)
    return table


def _point_ranges(squads: _Squads, gains: Floats) -> tuple[Floats, Floats]:
    """The least and the most points that each squad can have."""
    least = [0.0] + [math.inf] * (len(squads.all) - 1)
    most = [0.0] * len(squads.all)
    lowest = gains.min(axis=0).T.tolist()
    highest = gains.max(axis=0).T.tolist()
    for squad, larger_squads in enumerate(squads.joined.tolist()):
        for larger, low, high in zip(larger_squads, lowest[squad], highest[squad], strict=True):
            least[larger] = min(least[larger], least[squad] + low)
            most[larger] = max(most[larger], most[squad] + high)
    return np.array(least, np.float32), np.array(most, np.float32)


class Plan:
    def __init__(self, rules: RouteRules, target: int, grid: Grid, *, may_lock: bool = True) -> None:
        self.grid = grid
        self._may_lock = may_lock
        self._squads = _squads(grid.largest)
        self._needs = np.linspace(1, target, grid.needs, dtype=np.float32)
        self._rescue = rules.rescue / 100
        gains, risks = capsule_tables(rules, grid.largest)
        self._risks = risks[..., None, None]
        self._least, most = _point_ranges(self._squads, gains)
        self._spacing = np.maximum(1, most - self._least) / (grid.points - 1)
        points = self._least[:, None] + self._spacing[:, None] * np.arange(grid.points)
        points[0] = 0
        self._values = (multipliers(rules, grid.largest)[..., None] * points).astype(np.float32)
        joined = self._squads.joined.T[None, :, :, None]
        self._rows, self._shares = self._between(joined, points[: self._squads.growing] + gains[..., None])
        weights = np.array([rules.weight(family) for family in FAMILIES], np.float32)
        chances = weights / weights.sum()
        self._deal_chances = np.einsum("i,j,k", chances, chances, chances).ravel()

        # By capsules left: the chance of clearing before they are dealt, by squad, points and need.
        self._tables: list[Floats] = [(self._values[1][..., None] >= self._needs).astype(np.float32)]
        for capsules in range(1, rules.capsules + 1):
            self._tables.append(self._table(capsules))

    def fresh(self, capsules: int) -> Floats:
        """The chance of clearing with no squad and this many capsules, by need."""
        chances: Floats = self._tables[capsules][0, 0]
        return chances

    def after_banking(self, capsules: int, need: float) -> float:
        """The chance of clearing with no squad, where this much is still needed."""
        if need <= 0:
            return 1 + _BERRY_WORTH * capsules
        return float(np.interp(need, self._needs, self.fresh(capsules)))

    def with_squad(self, capsules: int, squad: FamilyCounts, points: int, need: int) -> float:
        """The chance of clearing with this squad, before the next capsules are dealt."""
        row, share = self._between(np.array(self._squads.numbers[squad]), np.array(points))
        rows = self._tables[capsules].reshape(-1, self.grid.needs)
        return float(np.interp(need, self._needs, rows[row] + share * (rows[row + 1] - rows[row])))

    def _between(self, squads: NDArray[np.int64], points: Floats) -> tuple[NDArray[np.int64], Floats]:
        """The row of a flattened table just below these points, and how far they are toward the next."""
        steps = np.clip((points - self._least[squads]) / self._spacing[squads], 0, self.grid.points - 1.001)
        below = steps.astype(np.int64)
        return squads * self.grid.points + below, (steps - below).astype(np.float32)[..., None]

    def _banking(self, values: Floats, fresh: Floats, capsules: int) -> Floats:
        """The chance of clearing once each of these values is banked, by need."""
        left = self._needs - values[..., None]
        return np.asarray(np.interp(left, self._needs, fresh, left=1 + _BERRY_WORTH * capsules), np.float32)

    def _table(self, capsules: int) -> Floats:
        growing = self._squads.growing
        rows = self._tables[-1].reshape(-1, self.grid.needs)
        below = rows.take(self._rows, axis=0)
        caught = below + self._shares * (rows.take(self._rows + 1, axis=0) - below)
        fainted = self.fresh(capsules - 1)
        if self._rescue:
            fainted = self._banking(self._values[0, :growing] * self._rescue, fainted, capsules - 1)
        opening = caught + self._risks * (fainted - caught)
        # A lock leads to a fresh squad with the same capsules, so the fresh squad's chance comes first.
        fresh = self._best_of_deal(opening[:, :, 0, 0])
        table = self._banking(self._values[0], fresh, capsules)
        if self._may_lock:
            opening[0] = np.maximum(opening[0], table[:growing])
        table[:growing] = self._best_of_deal(opening)
        table[0] = fresh
        return table

    def _best_of_deal(self, opening: Floats) -> Floats:
        """The mean, over the ways to deal families to the three stations, of the best station's chance."""
        left, middle, right = opening
        best = np.maximum(np.maximum(left[:, None], middle[None])[:, :, None], right[None, None])
        mean: Floats = self._deal_chances @ best.reshape(len(self._deal_chances), -1)
        return mean.reshape(left.shape[1:])
