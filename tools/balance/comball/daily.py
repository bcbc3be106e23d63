"""Play Daily tables with bots, and check that aiming pays: `python -m tools.balance.comball.daily`."""

import argparse
import math
import sys
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import mean, median

import pymunk

from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.daily.weekdays import WEEK, weekday
from games.comball.rules.physics.balls import Shot
from tools.balance.comball.bots import (
    Bot,
    Results,
    aiming_bot,
    fixed_bot,
    never_aiming_bot,
    play_deals,
    random_bot,
    wobbling_bot,
)

# Pars are tuned, and fixed shots chosen, on other dates than those that test them.
FIRST_TUNED = date(2025, 1, 6)
FIRST_TESTED = date(2027, 1, 4)
# Par is this many times the aiming bot's median, which then earns two stars.
PAR_MARGIN = 1.3
FIXED_SHOTS = tuple(Shot.of(degrees, power) for degrees in range(-60, 61, 12) for power in (50, 100))
FINALISTS = 3


def days_from(first: date, count: int) -> list[date]:
    return [first + timedelta(offset) for offset in range(count)]


def play_days(bot: Bot, days: Sequence[date]) -> Results:
    return play_deals(bot, map(DailyRound.on, days))


def mean_stars(results: Results, days: Sequence[date]) -> float:
    return mean(weekday(day).stars(score) for day, score in zip(days, results.scores, strict=True))


def tune(count: int) -> None:
    days = days_from(FIRST_TUNED, count)
    scores = play_days(aiming_bot, days).scores
    for index, table in enumerate(WEEK):
        usual = median(scores[index :: len(WEEK)])
        print(f"{table.title}: median {usual:,.0f}, par {round(usual * PAR_MARGIN / 500) * 500}")


def lazy_bots() -> dict[str, Bot]:
    trial = days_from(FIRST_TUNED, len(WEEK))
    shots = sorted(FIXED_SHOTS, key=lambda shot: -mean(play_days(fixed_bot(shot), trial).scores))[:FINALISTS]
    fixed = {
        f"fixed at {math.degrees(shot.angle):.0f} degrees and {shot.power:.0%}": fixed_bot(shot)
        for shot in shots
    }
    return {"random": random_bot, "never aiming": never_aiming_bot, "wobbling": wobbling_bot, **fixed}


def targets(aimed: Results, lazy: Sequence[Results], days: Sequence[date]) -> list[tuple[str, str, bool]]:
    """Each target, the figure measured for it, and whether it is met."""
    runs = [aimed, *lazy]
    lead = min(
        average(aimed.scores) / max(1, average(run.scores)) for run in lazy for average in (mean, median)
    )
    stars = mean_stars(aimed, days)
    lazy_stars = max(mean_stars(run, days) for run in lazy)
    rests = [rest for run in runs for rest in run.rests]
    wait = max(rest.seconds for rest in rests)
    overlap = max(run.deepest_overlap for run in runs)
    faults = sum(run.escapes for run in runs) + sum(rest.jammed for rest in rests)
    return [
        ("The aiming bot scores three times any lazy bot", f"{lead:.1f} times", lead >= 3),
        ("The aiming bot averages about two stars", f"{stars:.2f}", 1.7 <= stars <= 2.3),
        ("Every lazy bot averages under one star", f"{lazy_stars:.2f}", lazy_stars < 1),
        (
            "The worst wait is under 4 s",
            f"{wait:.1f} s, {sum(rest.frozen for rest in rests)} frozen",
            wait < 4,
        ),
        ("No ball rests more than 3 px inside anything", f"{overlap:.2f} px", overlap <= 3),
        ("No ball escapes or jams", f"{faults} in {len(rests):,} shots", not faults),
    ]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dates", type=int, default=70, help="how many to play (default 70)")
    parser.add_argument("--tune", action="store_true", help="print a par for each weekday instead")
    options = parser.parse_args(arguments)
    if options.dates < len(WEEK):
        parser.error("--dates must be at least 7")
    if options.tune:
        tune(options.dates)
        return 0
    days = days_from(FIRST_TESTED, options.dates)
    runs = []
    print(f"pymunk {pymunk.version}, {len(days)} dates from {days[0]}")
    for name, bot in {"aiming": aiming_bot, **lazy_bots()}.items():
        run = play_days(bot, days)
        runs.append(run)
        scores = f"median {median(run.scores):,.0f}, mean {mean(run.scores):,.0f}"
        print(f"{name}: {scores}, {mean_stars(run, days):.2f} stars, {run.lost} lost", flush=True)
    verdicts = targets(runs[0], runs[1:], days)
    for target, figure, met in verdicts:
        print(f"{'met   ' if met else 'MISSED'} {target}: {figure}")
    return 0 if all(met for _, _, met in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
