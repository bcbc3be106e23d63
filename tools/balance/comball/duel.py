"""Play Duels between bots, and check the levels: `python -m tools.balance.comball.duel`."""

import argparse
import math
import sys
from collections.abc import Sequence
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

from games.comball.modes.duel.opponents import CHARACTERS, Opponent, Skill
from games.comball.modes.duel.rules import DuelRound, Player
from games.comball.modes.duel.search import Search
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import Shot
from tools.balance.comball.bots import Bot, aiming_bot, never_aiming_bot, random_bot


def computer(skill: Skill) -> Bot:
    def choose(game: LiveTable, random: Random) -> Shot:
        assert isinstance(game.state, DuelRound)
        return Search(game.state, skill, random).finish()

    return choose


_HARDEST = CHARACTERS[Opponent.HARD].skill
EASY = computer(CHARACTERS[Opponent.EASY].skill)
MEDIUM = computer(CHARACTERS[Opponent.MEDIUM].skill)
HARD = computer(_HARDEST)
CARELESS = computer(_HARDEST._replace(defends=False))


class Match(NamedTuple):
    """Duels between two bots. The first is Player 1, whose share of the wins should lie in `target`."""

    title: str
    bots: tuple[Bot, Bot]
    games: int
    target: tuple[float, float] | None = None
    swaps_seats: bool = True


MATCHES = {
    "seats": Match(
        "First seat, between sweepers", (aiming_bot, aiming_bot), 600, (0.45, 0.55), swaps_seats=False
    ),
    "easy": Match("Sweeper against Easy", (aiming_bot, EASY), 400, (0.65, 0.75)),
    "medium": Match("Sweeper against Medium", (aiming_bot, MEDIUM), 100),
    "hard": Match("Sweeper against Hard", (aiming_bot, HARD), 60, (0, 0.25)),
    "defence": Match("Hard, ignoring the next ball, against Hard", (CARELESS, HARD), 200, (0, 0.45)),
    "random": Match("Random shots against Easy", (random_bot, EASY), 100, (0, 0.4)),
    "still": Match("Never aiming against Easy", (never_aiming_bot, EASY), 100, (0, 0.4)),
}


def play_duel(bots: tuple[Bot, Bot], seed: int, *, second_starts: bool) -> DuelRound:
    round = DuelRound.dealt(seed)
    round.opponent_starts = second_starts
    game = LiveTable(round)
    random = Random(f"{seed}/{second_starts}")
    while not game.over:
        bot = bots[0] if round.shooter is Player.ONE else bots[1]
        game.shoot(bot(game, random).rounded())
        game.settle()
    return round


def play_match(match: Match, games: int, first_seed: int) -> list[DuelRound]:
    """Where the seats are swapped, each deal is played from both."""
    if not match.swaps_seats:
        return [play_duel(match.bots, first_seed + index, second_starts=False) for index in range(games)]
    return [
        play_duel(match.bots, first_seed + index // 2, second_starts=index % 2 == 1) for index in range(games)
    ]


def share_won(round: DuelRound) -> float:
    """Player 1's share of the win. A draw is half."""
    return {Player.ONE: 1.0, None: 0.5, Player.TWO: 0.0}[round.winner]


def margin_of_error(values: Sequence[float], rounds: Sequence[DuelRound]) -> float:
    """Half the width of the 95% interval of the rounds' mean value. A deal's two games are one sample."""
    by_deal: dict[int, list[float]] = {}
    for round, value in zip(rounds, values, strict=True):
        by_deal.setdefault(round.seed, []).append(value)
    return 1.96 * stdev(map(mean, by_deal.values())) / math.sqrt(len(by_deal))


def report(match: Match, rounds: Sequence[DuelRound]) -> bool:
    """Prints a match's figures, and returns whether its target, if any, is met."""
    wins = [share_won(round) for round in rounds]
    leads = [round.score - round.opponent_score for round in rounds]
    met = match.target is None or match.target[0] <= mean(wins) <= match.target[1]
    print(
        f"{'      ' if met else 'MISSED'} {match.title}: "
        f"wins {mean(wins):.1%} ± {100 * margin_of_error(wins, rounds):.1f} of {len(rounds)}, "
        f"scores {mean(round.score for round in rounds):.0f}, "
        f"leads by {mean(leads):.0f} ± {margin_of_error(leads, rounds):.0f}, "
        f"{sum(round.lost for round in rounds)} overflowed",
        flush=True,
    )
    return met


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MATCHES, default=list(MATCHES), help="matches to play")
    parser.add_argument("--games", type=int, help="in each match, in place of its own number")
    parser.add_argument("--seed", type=int, default=100_000, help="of the first deal")
    options = parser.parse_args(arguments)
    if options.games is not None and options.games < 4:
        parser.error("--games must be at least 4")
    matches = [MATCHES[name] for name in options.only]
    met = [report(match, play_match(match, options.games or match.games, options.seed)) for match in matches]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
