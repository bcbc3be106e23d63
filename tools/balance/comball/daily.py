"""Play Daily tables with bots, and check that aiming pays: `python -m tools.balance.comball.daily`."""

import argparse
import math
import sys
from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from statistics import mean, median
from typing import NamedTuple

import pymunk

from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.daily.weekdays import WEEK, weekday
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import Shot
from tools.balance.comball.bots import (
    Bot,
    Results,
    aiming_bot,
    fixed_bot,
    never_aiming_bot,
    play_deals,
    random_bot,
    sweeping_bot,
    wobbling_bot,
)
from tools.balance.comball.planner import planning_bot

# Pars are tuned, and fixed shots chosen, on other dates than those that test them.
FIRST_TUNED = date(2025, 1, 6)
FIRST_TESTED = date(2027, 1, 4)
# Par is this many times the aiming bot's median, so that three stars need more than sweeping for green.
PAR_MARGIN = 1.35
PAR_STEP = 100
TRIES = 8
FIXED_SHOTS = tuple(Shot.of(degrees, power) for degrees in range(-60, 61, 12) for power in (50, 100))
FINALISTS = 2

Verdict = tuple[str, str, bool]  # a target, the figure measured for it, and whether it is met


def days_from(first: date, count: int) -> list[date]:
    return [first + timedelta(offset) for offset in range(count)]


def play_days(bot: Bot, days: Sequence[date]) -> Results:
    return play_deals(bot, map(DailyRound.on, days))


def mean_stars(results: Results, days: Sequence[date]) -> float:
    return mean(weekday(day).stars(score) for day, score in zip(days, results.scores, strict=True))


class Try(NamedTuple):
    score: int
    best_shot: int  # the most that one shot paid


def play_try(bot: Bot, day: date, attempt: int = 0) -> Try:
    """One game, without `play_days`' slow watch on every step. Each `attempt` makes other choices."""
    game = LiveTable(DailyRound.on(day))
    random = Random(f"{day}/{attempt}")
    best_shot = 0
    while not game.over:
        before = game.score
        game.shoot(bot(game, random))
        game.settle()
        best_shot = max(best_shot, game.score - before)
    return Try(game.score, best_shot)


def tune(count: int) -> None:
    days = days_from(FIRST_TUNED, count)
    scores = [play_try(aiming_bot, day).score for day in days]
    for index, table in enumerate(WEEK):
        usual = median(scores[index :: len(WEEK)])
        print(f"{table.title}: median {usual:,.0f}, par {round(usual * PAR_MARGIN / PAR_STEP) * PAR_STEP}")


def lazy_bots() -> dict[str, Bot]:
    trial = days_from(FIRST_TUNED, len(WEEK))
    totals = {shot: sum(play_try(fixed_bot(shot), day).score for day in trial) for shot in FIXED_SHOTS}
    shots = sorted(totals, key=lambda shot: -totals[shot])[:FINALISTS]
    fixed = {
        f"fixed at {math.degrees(shot.angle):.0f} degrees and {shot.power:.0%}": fixed_bot(shot)
        for shot in shots
    }
    return {"random": random_bot, "never aiming": never_aiming_bot, "wobbling": wobbling_bot, **fixed}


def luck_targets(tries_by_date: Sequence[Sequence[Try]]) -> list[Verdict]:
    """How little luck decides, from the aiming bot's tries at each date."""
    scores_by_date = [[each.score for each in tries] for tries in tries_by_date]
    spread = median(max(scores) / max(1, min(scores)) for scores in scores_by_date)
    share = median(each.best_shot / max(1, each.score) for tries in tries_by_date for each in tries)
    return [
        ("The best of a date's tries is at most 2.2 times the worst", f"{spread:.2f} times", spread <= 2.2),
        ("The best shot is at most a quarter of the score", f"{share:.0%}", share <= 0.25),
    ]


def targets(planned: Results, aimed: Results, lazy: Sequence[Results], days: Sequence[date]) -> list[Verdict]:
    """How well skill pays, and how sound the physics are."""
    runs = [planned, aimed, *lazy]
    foresight = min(average(planned.scores) / max(1, average(aimed.scores)) for average in (mean, median))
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
        ("The aiming bot scores 2.5 times any lazy bot", f"{lead:.2f} times", lead >= 2.5),
        ("The planner scores 1.4 times the aiming bot", f"{foresight:.2f} times", foresight >= 1.4),
        ("The aiming bot averages two stars, or a little less", f"{stars:.2f}", 1.7 <= stars <= 2),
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
    skilled = {"planner": planning_bot, "aiming": aiming_bot, "aiming, never swapping": sweeping_bot}
    for name, bot in {**skilled, **lazy_bots()}.items():
        run = play_days(bot, days)
        runs.append(run)
        scores = f"median {median(run.scores):,.0f}, mean {mean(run.scores):,.0f}"
        print(f"{name}: {scores}, {mean_stars(run, days):.2f} stars, {run.lost} lost", flush=True)
    planned, aimed, _never_swapping, *lazy = runs
    tries = [[play_try(aiming_bot, day, attempt) for attempt in range(TRIES)] for day in days]
    verdicts = targets(planned, aimed, lazy, days) + luck_targets(tries)
    for target, figure, met in verdicts:
        print(f"{'met   ' if met else 'MISSED'} {target}: {figure}")
    return 0 if all(met for _, _, met in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
