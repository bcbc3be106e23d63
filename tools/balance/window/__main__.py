"""Prints the Shop Window's figures in docs/balance.md: `python -m tools.balance.window`."""

import argparse
from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from statistics import mean

from games.vault.rules.catalog import ITEMS
from games.vault.window.rules.deal import code_of, deal
from games.vault.window.rules.owner import OwnerSearch
from games.vault.window.rules.places import Window
from games.vault.window.rules.round import WindowRound
from games.vault.window.rules.scoring import total
from tools.balance.window.bots import BOTS, Bot, fill, planner

FIRST_DATE = date(2027, 1, 1)


def owners_windows(dates: int) -> dict[int, Window]:
    """The Owner's window for the code of each date from `FIRST_DATE` on."""
    codes = [code_of(FIRST_DATE + timedelta(days)) for days in range(dates)]
    return {code: OwnerSearch(code).finish() for code in codes}


def play(bot: Bot, owners: dict[int, Window]) -> list[WindowRound]:
    """The bot's one try at each deal."""
    rounds = [WindowRound(code, owners_window=list(window)) for code, window in owners.items()]
    return [fill(round, bot, Random(f"bot {round.code}")) for round in rounds]


def kept_shares(rounds: Sequence[WindowRound]) -> dict[str, float]:
    """The share of its offers in which each emoji was kept."""
    offers = Counter(emoji for round in rounds for pack in deal(round.code) for emoji in pack)
    kept = Counter(emoji for round in rounds for emoji in round.kept)
    return {item.name: kept[item.id] / offers[item.id] for item in ITEMS if offers[item.id]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dates", type=int, default=365)
    owners = owners_windows(parser.parse_args().dates)
    pars = [total(window) for window in owners.values()]
    print(f"Par: {min(pars)} to {max(pars)}, mean {mean(pars):.1f}")
    played = {bot: play(bot, owners) for bot in BOTS.values()}
    best = mean(round.score for round in played[planner])
    print("| Bot | Score | Less than the planner | Stars | Three stars |\n|---|---|---|---|---|")
    for name, bot in BOTS.items():
        score = mean(round.score for round in played[bot])
        stars = [round.stars for round in played[bot]]
        three = stars.count(3) / len(stars)
        print(f"| {name} | {score:.1f} | {1 - score / best:.0%} | {mean(stars):.2f} | {three:.0%} |")
    shares = kept_shares(played[planner])
    print("The planner kept:", ", ".join(f"{name} {share:.0%}" for name, share in shares.items()))


if __name__ == "__main__":
    main()
