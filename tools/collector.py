"""Play Emoji Vault with bots and check that it can be finished: `python -m tools.collector`."""

import argparse
import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields
from random import Random

from games.vault.rules.catalog import ITEMS
from games.vault.rules.game import Vault
from games.vault.rules.orders import OPEN_ORDERS
from games.vault.rules.prizes import Kind, can_claim, next_prize
from games.vault.rules.progress import Progress

# A bot that has not finished by then counts as this slow.
MOST_PACKS = 5000


@dataclass
class Career:
    """One player's way to 25 of 25."""

    packs: int = 0
    orders: int = 0
    top_ups: int = 0
    bonus_coins: int = 0
    longest_wait: int = 0  # in packs, for a new item


def collect(rng: Random, *, swaps: bool) -> Career:
    """Delivers what is ready, buys the rarest item on offer, and sells duplicates when out of coins."""
    vault, career, last_find = Vault(Progress(), rng), Career(), 0
    progress = vault.progress
    while (found := len(progress.inventory)) < len(ITEMS) and progress.opened < MOST_PACKS:
        _find_coins(vault, career)
        vault.unbox()
        if swaps and not progress.packs_to_swap:
            vault.swap(max(range(OPEN_ORDERS), key=lambda slot: _wait_for(progress, slot)))
        while ready := [slot for slot in range(OPEN_ORDERS) if progress.can_deliver(slot)]:
            vault.deliver(ready[0])
        while (prize := next_prize(progress)) and prize.kind is not Kind.FOIL and can_claim(progress):
            vault.claim(min(prize.choices, key=lambda item: item.weight))
        if len(progress.inventory) > found:
            career.longest_wait = max(career.longest_wait, progress.opened - last_find)
            last_find = progress.opened
    career.packs, career.orders = progress.opened, progress.delivered
    return career


def _find_coins(vault: Vault, career: Career) -> None:
    if not vault.can_unbox:
        vault.sell_duplicates()
    if vault.progress.is_stranded:
        vault.top_up()
        career.top_ups += 1
    while not vault.can_unbox:
        vault.take_bonus_coin()
        career.bonus_coins += 1


def _wait_for(progress: Progress, slot: int) -> float:
    """In proportion to the pulls that the order's slowest item should take."""
    needs = progress.open_orders[slot].needs
    return max((count + 1 - progress.owned(item)) / item.weight for item, count in needs.items())


def survey(players: int, seed: int, *, swaps: bool = False) -> list[Career]:
    return [collect(Random(f"{seed} {player}"), swaps=swaps) for player in range(players)]


def percentile(values: Sequence[int], percent: int) -> int:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def targets(careers: Sequence[Career]) -> list[tuple[str, int, bool]]:
    """For players who never swap: each target, the figure measured for it, and whether it is met."""
    packs = [career.packs for career in careers]
    typical, unlucky = percentile(packs, 50), percentile(packs, 99)
    tappers = sum(career.bonus_coins > 0 for career in careers)
    return [
        ("25 of 25 takes a median of 150 to 250 packs", typical, 150 <= typical <= 250),
        ("It takes under 400 at p99", unlucky, unlucky < 400),
        ("Nobody needs +1 coin", tappers, tappers == 0),
    ]


def _report(bot: str, careers: Sequence[Career]) -> None:
    print(bot)
    for figure in fields(Career):
        values = [getattr(career, figure.name) for career in careers]
        spread = " / ".join(str(percentile(values, percent)) for percent in (10, 50, 90, 99))
        print(f"  {figure.name.replace('_', ' ')}: {spread}", flush=True)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="players for each bot (default 1000)")
    parser.add_argument("--seed", type=int, default=1, help="picks the packs (default 1)")
    options = parser.parse_args(arguments)
    if options.players < 1:
        parser.error("--players must be at least 1")
    print(f"{options.players:,} players a bot, seed {options.seed}; p10 / median / p90 / p99")
    careers = survey(options.players, options.seed)
    _report("Delivering and selling spares", careers)
    _report("Also swapping the slowest order", survey(options.players, options.seed, swaps=True))
    verdicts = targets(careers)
    for target, figure, met in verdicts:
        print(f"{'met   ' if met else 'MISSED'} {target}: {figure}")
    return 0 if all(met for _, _, met in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
