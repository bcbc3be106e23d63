"""Play the Expedition with bots and check its balance: `python -m tools.balance.expedition`."""

import argparse
import sys
from collections.abc import Sequence
from itertools import product
from statistics import mean, quantiles
from typing import NamedTuple

from games.roulette.expedition.rules.course import RANKS
from games.roulette.rules.powers import POWERS
from tools.balance.expedition.bots import (
    HABITS,
    HANDICAPPED,
    HIGHLIGHTS,
    LAZY_BRANCHES,
    NEVER_LOCKING,
    PLANNER,
    RANDOM,
    RESCUE_HUNTER,
    Bot,
    Results,
    dated,
    dealt,
    lazy_rule,
    play,
)

_FINALISTS = 3  # of the lazy rules
_LOCKING_SIZES = (2, 3, 4, 6)
_DAYS = 365


class Target(NamedTuple):
    """A figure that was measured, and the least and the most that it may be."""

    name: str
    figure: float
    least: float
    most: float = float("inf")

    @property
    def is_met(self) -> bool:
        return self.least <= self.figure <= self.most


class Survey(NamedTuple):
    runs: int
    seed: int

    def measure(self, name: str, bot: Bot, rank: int = 0, *, past_summit: bool = False) -> Results:
        """Plays one bot, and prints its figures."""
        results = play(bot, dealt(self.runs, self.seed, rank), past_summit=past_summit)
        print(f"{RANKS[rank].name}, {name}: wins {results.win_rate:.1%}", flush=True)
        return results

    def of_decisions(self) -> list[Target]:
        """The planner at the first rank, and what it loses when each decision is taken from it."""
        best = self.measure("planner", PLANNER, past_summit=True)
        never_locking = self.measure("planner that never locks", NEVER_LOCKING).win_rate
        targets = [
            Target("The planner's wins at the first rank, in %", 100 * best.win_rate, 45, 60),
            Target("Its wins without locking, as a share of those", never_locking / best.win_rate, 0, 1 / 3),
        ]
        for handicap, bot in HANDICAPPED.items():
            cost = best.win_rate - self.measure(f"planner with {handicap}", bot).win_rate
            targets.append(Target(f"Points lost with {handicap}", round(100 * cost, 2), 5))
        for name, scores in (("summit", best.summit_scores), ("final", best.final_scores)):
            rounded = [round(each) for each in quantiles(scores, n=10)]
            print(f"Its {name} scores among wins, by tenths: {rounded}")
        print(f"The most routes that it cleared: {max(best.cleared)}")
        tenths = quantiles(best.final_scores, n=10)
        targets.append(Target("Its final scores among wins, p90 over p10", tenths[-1] / tenths[0], 2))
        for monster, power in POWERS.items():
            share = best.drafted[monster] / max(1, best.offered[monster])
            targets.append(Target(f"Drafts of {power.name}, in % of offers", 100 * share, 15, 65))
        return targets

    def of_ranks(self) -> list[Target]:
        wins = [self.measure("planner", PLANNER, rank).win_rate for rank in range(1, len(RANKS))]
        return [Target("The planner's wins at the last rank, in %", 100 * wins[-1], 10, 25)]

    def of_lazy_rules(self) -> list[Target]:
        rules = {
            f"{habit}, lock at {size}, following {follows}": lazy_rule(habit, size, follows)
            for habit, size, follows in product(HABITS, _LOCKING_SIZES, HIGHLIGHTS)
        }
        # The search has Expeditions of its own, because its winners owe much to luck.
        reach = {
            name: mean(play(bot, dealt(self.runs // 5, f"search {self.seed}")).cleared)
            for name, bot in rules.items()
        }
        finalists = sorted(rules, key=lambda name: -reach[name])[:_FINALISTS]
        best_rule = max(
            self.measure(f"{name}, {way}", rules[name]._replace(branch=LAZY_BRANCHES[way])).win_rate
            for name, way in product(finalists, LAZY_BRANCHES)
        )
        hunter = self.measure("Rescue hunter", RESCUE_HUNTER).win_rate
        return [
            Target(f"The wins of the best of {len(rules)} lazy rules, in %", 100 * best_rule, 0, 15),
            Target("The wins of the Rescue hunter, in %", 100 * hunter, 0, 15),
            Target("The wins of random play, in %", 100 * self.measure("random", RANDOM).win_rate, 0, 2),
        ]

    def of_today(self) -> list[Target]:
        days = min(_DAYS, self.runs)
        habit = lazy_rule("biggest number times its odds", 4, "gold and flags")
        print(f"The stars of a lazy rule in Today: {mean(play(habit, dated(days)).cleared):.2f}")
        return [
            Target("The planner's stars in Today", mean(play(PLANNER, dated(days)).cleared), 2.3),
            Target("The stars of random play", mean(play(RANDOM, dated(days)).cleared), 0, 1),
        ]


_PARTS = {
    "decisions": Survey.of_decisions,
    "ranks": Survey.of_ranks,
    "lazy": Survey.of_lazy_rules,
    "today": Survey.of_today,
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.balance.expedition", description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="Expeditions for each bot (default: 1000)")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--only", choices=_PARTS, help="measure one part")
    options = parser.parse_args(arguments)
    if options.runs < 50:
        parser.error("--runs must be at least 50")
    survey = Survey(options.runs, options.seed)
    parts = [options.only] if options.only else list(_PARTS)
    targets = [target for part in parts for target in _PARTS[part](survey)]
    for target in targets:
        verdict = "met" if target.is_met else "MISSED"
        print(f"{verdict:6} {target.name}: {target.figure:.2f} ({target.least:.2g} to {target.most:.2g})")
    return 0 if all(target.is_met for target in targets) else 1


if __name__ == "__main__":
    sys.exit(main())
