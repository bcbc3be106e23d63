"""Play Emoji Vault with bots and check that it can be finished: `python -m tools.balance.collector`."""

import argparse
import math
import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields
from random import Random
from typing import NamedTuple

from games.engine.save.days import MOST_STARS
from games.vault.rules.catalog import ITEMS
from games.vault.rules.game import Vault
from games.vault.rules.orders import OPEN_ORDERS
from games.vault.rules.prizes import PrizeKind, can_claim, next_prize
from games.vault.rules.progress import Progress
from games.vault.window.rules.pay import pay_for_stars

# A bot that has not finished by then counts as this slow.
MOST_PACKS = 5000
PACKS_A_WINDOW = 30


@dataclass
class Career:
    """The figures of one bot's way to 25 of 25."""

    packs: int = 0
    orders: int = 0
    top_ups: int = 0
    bonus_coins: int = 0
    longest_wait: int = 0  # in packs, for a new item


class Target(NamedTuple):
    """A goal of the game's balance, and how the bots did against it."""

    goal: str
    measured: int
    met: bool


def collect(rng: Random, *, swaps: bool, fills_windows: bool = False) -> Career:
    """Plays a new save to 25 of 25.

    The bot delivers what is ready, buys the rarest item on offer, and sells duplicates when out of coins.
    One that `fills_windows` also earns three stars in the Shop Window, at first and then every so many packs.
    """
    progress = Progress()
    vault = Vault(progress, rng)
    career = Career()
    last_find = 0  # the pack that last gave a new item
    while progress.found() < len(ITEMS) and progress.opened < MOST_PACKS:
        found_before = progress.found()
        if fills_windows and progress.opened % PACKS_A_WINDOW == 0:
            pay_for_stars(progress, MOST_STARS)
        _find_coins(vault, career)
        vault.unbox()
        if swaps and not progress.packs_to_swap:
            vault.swap(max(range(OPEN_ORDERS), key=lambda slot: _wait_for(progress, slot)))
        while ready := [slot for slot in range(OPEN_ORDERS) if progress.can_deliver(slot)]:
            vault.deliver(ready[0])
        _claim_prizes(vault)
        if progress.found() > found_before:
            career.longest_wait = max(career.longest_wait, progress.opened - last_find)
            last_find = progress.opened
    career.packs = progress.opened
    career.orders = progress.delivered
    return career


def _claim_prizes(vault: Vault) -> None:
    """Buys Secrets, rarest first, and then the Invitation, for as long as the stamps last."""
    while can_claim(vault.progress):
        prize = next_prize(vault.progress)
        if prize is None or prize.kind is PrizeKind.FOIL:
            return
        vault.claim(min(prize.choices, key=lambda item: item.weight))


def _find_coins(vault: Vault, career: Career) -> None:
    """Gets the price of a pack: from duplicates, else from the house, else from +1 coin."""
    if not vault.can_unbox:
        vault.sell_duplicates()
    if vault.progress.is_stranded:
        vault.top_up()
        career.top_ups += 1
    while not vault.can_unbox:
        vault.take_bonus_coin()
        career.bonus_coins += 1


def _wait_for(progress: Progress, slot: int) -> float:
    """A figure in proportion to the pulls that the order's slowest item should take."""
    needs = progress.open_orders[slot].needs
    return max((count + 1 - progress.owned(item)) / item.weight for item, count in needs.items())


def survey(players: int, seed: int, *, swaps: bool = False, fills_windows: bool = False) -> list[Career]:
    luck = (Random(f"{seed} {player}") for player in range(players))
    return [collect(rng, swaps=swaps, fills_windows=fills_windows) for rng in luck]


def percentile(values: Sequence[int], percent: int) -> int:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def targets(careers: Sequence[Career]) -> list[Target]:
    """Holds the careers of players who never swap to the balance targets."""
    packs = [career.packs for career in careers]
    typical = percentile(packs, 50)
    unlucky = percentile(packs, 99)
    tappers = sum(career.bonus_coins > 0 for career in careers)
    return [
        Target("25 of 25 takes a median of 150 to 250 packs", typical, met=150 <= typical <= 250),
        Target("It takes under 400 at p99", unlucky, met=unlucky < 400),
        Target("Nobody needs +1 coin", tappers, met=tappers == 0),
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
    with_windows = survey(options.players, options.seed, swaps=True, fills_windows=True)
    _report(f"Also earning three stars in the Shop Window every {PACKS_A_WINDOW} packs", with_windows)
    typical = percentile([career.packs for career in with_windows], 50)
    verdicts = [*targets(careers), Target("With windows, the median stays over 100", typical, typical > 100)]
    for target in verdicts:
        print(f"{'met   ' if target.met else 'MISSED'} {target.goal}: {target.measured}")
    return 0 if all(target.met for target in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
