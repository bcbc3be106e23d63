"""Play Today and hunt trophies with bots, and check the targets: `python -m tools.balance.today`."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from statistics import mean, median

from tools.balance.comball.daily import FIRST_TESTED, days_from
from tools.balance.today.bots import blunder, good_day, hunt, random_day
from tools.balance.today.visitor import Visitor

MOST_DAYS = 120
Verdict = tuple[str, str, bool]  # a target, the figure measured for it, and whether it is met


def daily_stars(name: str, play_day: Callable[[Visitor], None], days: Sequence[date]) -> float:
    visitor = Visitor(name, days[0])
    minutes = []
    for day in days:
        visitor.arrive(day)
        play_day(visitor)
        minutes.append(visitor.minutes)
    tasks = [
        (game.task.title, sum(game.stars_by_date(state).values()))
        for game, state in visitor.standing().saves
        if game.task
    ]
    parts = ", ".join(f"{title} {stars / len(days):.2f}" for title, stars in tasks)
    print(f"{name}: {parts}; a median of {median(minutes):.1f} minutes a day", flush=True)
    return visitor.standing().stars / len(days)


def hunters(count: int) -> Verdict:
    visitors = [Visitor(f"hunter {index}", FIRST_TESTED) for index in range(count)]
    hunts = [hunt(visitor, MOST_DAYS) for visitor in visitors]
    wanted = visitors[0].standing().all_trophies
    for title in sorted({title for earned in hunts for title in earned}):
        print(f"{title}: on day {', '.join(str(earned.get(title, 'never')) for earned in hunts)}", flush=True)
    fewest = min(map(len, hunts))
    return "Every hunter earns every trophy", f"{fewest} of {wanted}", fewest == wanted


def newcomers(count: int) -> Verdict:
    earned = [blunder(f"newcomer {index}", FIRST_TESTED, 10).trophies() for index in range(count)]
    print(f"clumsy, of {count}:", dict(Counter(title for each in earned for title in each).most_common()))
    counts = list(map(len, earned))
    figure = f"{min(counts)} to {max(counts)}, {mean(counts):.1f} on average"
    return "Every clumsy bot earns three trophies in ten minutes", figure, min(counts) >= 3


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dates", type=int, default=365, help="how many to play (default 365)")
    parser.add_argument("--hunters", type=int, default=3, help="bots that seek every trophy (default 3)")
    parser.add_argument("--newcomers", type=int, default=100, help="clumsy bots (default 100)")
    options = parser.parse_args(arguments)
    if min(vars(options).values()) < 1:
        parser.error("each count must be at least 1")
    days = days_from(FIRST_TESTED, options.dates)
    print(f"{len(days)} dates from {days[0]}")
    good = daily_stars("good", good_day, days)
    blind = daily_stars("random", random_day, days)
    verdicts = [
        ("A good bot averages at least seven stars of nine", f"{good:.2f}", good >= 7),
        ("Random play averages at most three on the tasks of skill", f"{blind:.2f}", blind <= 3),
        hunters(options.hunters),
        newcomers(options.newcomers),
    ]
    for target, figure, met in verdicts:
        print(f"{'met   ' if met else 'MISSED'} {target}: {figure}")
    return 0 if all(met for _, _, met in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
