"""Play the Expedition with bots and check its balance: `python -m tools.balance.expedition`."""

import argparse
import sys
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from games.roulette.expedition.rules.course import RANKS
from games.roulette.rules.species import Power
from tools.balance.expedition.bots import (
    HABITS,
    PLANNER,
    PLANNER_WITH_ANY_CARD,
    RANDOM,
    Bot,
    Results,
    fixed_rule,
    play,
)

_FINALISTS = 4  # of the fixed rules


class Target(NamedTuple):
    """A share that was measured, and the least and the most that it may be."""

    name: str
    figure: float
    least: float
    most: float

    @property
    def is_met(self) -> bool:
        return self.least <= self.figure <= self.most


def survey(runs: int, seed: int) -> list[Target]:
    """Plays every bot, prints its figures as they come, and returns the balance's targets."""

    def measure(name: str, bot: Bot, rank: int = 0, times: int = 1) -> Results:
        results = play(bot, runs * times, seed, rank)
        figures = f"wins {results.win_rate:.1%}, {results.pulls / results.runs:.1f} pulls a run"
        clears_first = 1 - results.cleared[0] / results.runs
        print(f"{RANKS[rank].name}, {name}: {figures}, clears route 1 in {clears_first:.0%}", flush=True)
        return results

    by_rank = [measure("planner", PLANNER, rank) for rank in range(len(RANKS))]
    rookie = by_rank[0]
    measure("planner with any card", PLANNER_WITH_ANY_CARD)
    chance = measure("random", RANDOM, times=2)
    rules = {
        f"{habit}, lock at {size}": fixed_rule(habit, size) for habit, size in product(HABITS, range(1, 7))
    }
    # The search has Expeditions of its own, because its winners owe much to luck.
    ranked = sorted(rules, key=lambda name: -play(rules[name], runs // 2, f"search {seed}").wins)
    best_rule = max(measure(name, rules[name], times=2).win_rate for name in ranked[:_FINALISTS])
    targets = [
        Target("The planner's wins at the first rank", rookie.win_rate, 0.45, 0.6),
        Target("The planner's wins at the last rank", by_rank[-1].win_rate, 0.1, 0.25),
        Target(f"The wins of the best of {len(rules)} fixed rules", best_rule, 0, 0.15),
        Target("The wins of random play", chance.win_rate, 0, 0.02),
    ]
    for station, side in enumerate(("left", "middle", "right")):
        targets.append(Target(f"Pulls of the {side} capsule", rookie.moves[station] / rookie.pulls, 0.15, 1))
    for power in Power:
        targets.append(Target(f"Drafts of {power}", rookie.drafted[power] / rookie.offered[power], 0.2, 0.6))
    return targets


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.balance.expedition", description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="Expeditions for each bot (default: 1000)")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args(arguments)
    if options.runs < 50:
        parser.error("--runs must be at least 50")
    targets = survey(options.runs, options.seed)
    for target in targets:
        verdict = "met" if target.is_met else "MISSED"
        print(f"{verdict:6} {target.name}: {target.figure:.1%} ({target.least:.0%} to {target.most:.0%})")
    return 0 if all(target.is_met for target in targets) else 1


if __name__ == "__main__":
    sys.exit(main())
