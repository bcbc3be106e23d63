"""Play the Expedition with bots and check its balance: `python -m tools.expedition`."""

import argparse
import sys
from collections.abc import Sequence
from itertools import product

from games.roulette.rules.expedition.course import RANKS
from games.roulette.rules.species import Power
from tools.expedition.bots import (
    HABITS,
    PLANNER,
    PLANNER_WITH_ANY_CARD,
    RANDOM,
    Bot,
    Results,
    fixed_rule,
    play,
)

Target = tuple[str, float, float, float]  # what is measured, its figure, and the least and most allowed
_FINALISTS = 4


def survey(runs: int, seed: int) -> list[Target]:
    """Prints each bot's figures as they come."""

    def measure(name: str, bot: Bot, rank: int = 0, times: int = 1) -> Results:
        results = play(bot, runs * times, seed, rank)
        figures = f"wins {results.win_rate:.1%}, {results.pulls / results.runs:.1f} pulls a run"
        first = 1 - results.cleared[0] / results.runs
        print(f"{RANKS[rank].name}, {name}: {figures}, clears route 1 in {first:.0%}", flush=True)
        return results

    first, *_, last = (measure("planner", PLANNER, rank) for rank in range(len(RANKS)))
    measure("planner with any card", PLANNER_WITH_ANY_CARD)
    chance = measure("random", RANDOM, times=2)
    rules = {
        f"{habit}, lock at {size}": fixed_rule(habit, size) for habit, size in product(HABITS, range(1, 7))
    }
    # The search has Expeditions of its own, because its winners owe much to luck.
    ranked = sorted(rules, key=lambda name: -play(rules[name], runs // 2, f"search {seed}").wins)
    best_rule = max(measure(name, rules[name], times=2).win_rate for name in ranked[:_FINALISTS])
    sides = enumerate(("left", "middle", "right"))
    return [
        ("The planner's wins at the first rank", first.win_rate, 0.45, 0.6),
        ("The planner's wins at the last rank", last.win_rate, 0.1, 0.25),
        (f"The wins of the best of {len(rules)} fixed rules", best_rule, 0, 0.15),
        ("The wins of random play", chance.win_rate, 0, 0.02),
        *((f"Pulls of the {side} capsule", first.moves[at] / first.pulls, 0.15, 1) for at, side in sides),
        *((f"Drafts of {each}", first.drafted[each] / first.offered[each], 0.2, 0.6) for each in Power),
    ]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.expedition", description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="Expeditions for each bot (default: 1000)")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args(arguments)
    if options.runs < 50:
        parser.error("--runs must be at least 50")
    targets = survey(options.runs, options.seed)
    for name, figure, least, most in targets:
        verdict = "met" if least <= figure <= most else "MISSED"
        print(f"{verdict:6} {name}: {figure:.1%} ({least:.0%} to {most:.0%})")
    return int(any(not least <= figure <= most for _name, figure, least, most in targets))


if __name__ == "__main__":
    sys.exit(main())
