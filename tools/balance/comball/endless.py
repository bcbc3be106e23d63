"""Play Comball's Endless table with bots and check its balance: `python -m tools.balance.comball.endless`."""

import argparse
import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import pymunk

from games.comball.rules.physics.balls import Shot
from tools.balance.comball.bots import (
    Bot,
    Results,
    aiming_bot,
    fixed_bot,
    never_aiming_bot,
    play,
    random_bot,
    wobbling_bot,
)

# The table is symmetrical, so the right half will do. Steep shots score most and are tried most closely.
FIXED_SHOTS = tuple(
    Shot.clamped(math.radians(degrees), power)
    for degrees in (0, 3, 6, 10, 14, 18, 22, 27, 35, 45, 58, 72)
    for power in (0, 0.25, 0.5, 0.75, 1)
)
FINALISTS = 4


@dataclass
class Survey:
    """The `lazy` bots never look at the table. `tried` holds the search for the best fixed shots."""

    chance: Results
    aimed: Results
    lazy: list[Results]
    tried: list[Results]

    @property
    def runs(self) -> list[Results]:
        return [self.chance, self.aimed, *self.lazy, *self.tried]


def run_survey(games: int, seed: int) -> Survey:
    """Prints each bot's figures as they come."""

    def measure(name: str, bot: Bot) -> Results:
        results = play(bot, games, seed)
        frozen = sum(rest.frozen for rest in results.rests)
        figures = f"shots {_spread(results.lengths)}, score {_spread(results.scores)}, {frozen} frozen"
        print(f"{name}: {figures}", flush=True)
        return results

    chance = measure("random", random_bot)
    aimed = measure("aiming", aiming_bot)
    # The search has deals of its own, because its winners owe much to luck.
    tried = {shot: play(fixed_bot(shot), math.ceil(games / 20), f"search {seed}") for shot in FIXED_SHOTS}
    finalists = sorted(tried, key=lambda shot: median(tried[shot].scores), reverse=True)[:FINALISTS]
    lazy_bots = {"never aiming": never_aiming_bot, "wobbling": wobbling_bot} | {
        f"fixed at {math.degrees(shot.angle):.0f} degrees and {shot.power:.0%}": fixed_bot(shot)
        for shot in finalists
    }
    return Survey(
        chance,
        aimed,
        [measure(name, bot) for name, bot in lazy_bots.items()],
        list(tried.values()),
    )


def targets(survey: Survey) -> list[tuple[str, str, bool]]:
    """Each target, the figure measured for it, and whether it is met."""
    chance = survey.chance
    aimed = survey.aimed
    runs = survey.runs
    shortest = min(length for run in runs for length in run.lengths)
    typical = median(chance.lengths)
    longer = median(aimed.lengths) / typical
    richer = median(aimed.scores) / median(chance.scores)
    lazy = _best_share(survey.lazy, aimed)
    usual_wait = median(rest.seconds for rest in chance.rests + aimed.rests)
    waits = [rest.seconds for run in runs for rest in run.rests]
    escapes = sum(run.escapes for run in runs)
    overlap = max(run.deepest_overlap for run in runs)
    games = len(aimed.lengths)
    return [
        ("No game is lost within 15 shots", f"shortest {shortest}", shortest > 15),
        ("The random bot's median is 40 to 100 shots", f"{typical:g}", 40 <= typical <= 100),
        ("The aiming bot lasts twice as long", f"{longer:.2f} times", longer >= 2),
        ("The aiming bot scores three times as much", f"{richer:.2f} times", richer >= 3),
        ("The aiming bot still loses", f"{aimed.lost} of {games} games", aimed.lost == games),
        ("No lazy bot reaches 60% of the aiming bot's score", f"{lazy:.0%}", lazy < 0.6),
        ("The median wait is under 1.5 s", f"{usual_wait:.1f} s", usual_wait < 1.5),
        ("The worst wait is under 4 s", f"{max(waits):.1f} s", max(waits) < 4),
        ("Balls never rest more than 3 px inside each other", f"{overlap:.2f} px", overlap <= 3),
        (
            "No ball leaves the table in 10,000 shots",
            f"{escapes} in {len(waits):,}",
            escapes == 0 and len(waits) >= 10_000,
        ),
    ]


def _best_share(runs: Sequence[Results], aimed: Results) -> float:
    return max(median(run.scores) for run in runs) / median(aimed.scores)


def _spread(values: Sequence[int]) -> str:
    ordered = sorted(values)
    tenth = len(ordered) // 10
    return f"{ordered[tenth]:,} / {median(ordered):,.0f} / {ordered[-1 - tenth]:,}"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="games for each bot (default 100)")
    parser.add_argument("--seed", type=int, default=1, help="picks the deals and the shots (default 1)")
    options = parser.parse_args(arguments)
    if options.games < 1:
        parser.error("--games must be at least 1")
    print(f"pymunk {pymunk.version}, {options.games} games a bot, seed {options.seed}; p10 / median / p90")
    verdicts = targets(run_survey(options.games, options.seed))
    for target, figure, met in verdicts:
        print(f"{'met   ' if met else 'MISSED'} {target}: {figure}")
    return 0 if all(met for _, _, met in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
