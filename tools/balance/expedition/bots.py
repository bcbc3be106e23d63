"""The bots, and what is counted while they play."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from games.roulette.expedition.rules.events import ExpeditionEvent
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.luck import SEEDS
from games.roulette.expedition.rules.route_rules import FULL_SQUAD
from games.roulette.expedition.rules.state import LOCK, Offer, Phase
from games.roulette.expedition.rules.trails import TRAILS
from games.roulette.rules.powers import Partner, strengths
from games.roulette.today.rules import DatedExpedition
from tools.balance.expedition import planner
from tools.balance.expedition.planner import MOVE_ON, Move


def any_move(expedition: Expedition, random: Random) -> Move:
    moves: list[Move] = [0, 1, 2]
    if expedition.can_lock:
        moves.append(LOCK)
    if expedition.can_move_on:
        moves.append(MOVE_ON)
    return random.choice(moves)


def any_card(expedition: Expedition, random: Random) -> int:
    return random.randrange(len(expedition.cards))


def any_ware(expedition: Expedition, random: Random) -> int | None:
    """A ware that can be bought, or None if there is none."""
    affordable = [index for index, ware in enumerate(expedition.wares) if expedition.can_buy(ware)]
    return random.choice(affordable) if affordable else None


def any_branch(expedition: Expedition, random: Random) -> int:
    return random.randrange(len(expedition.fork))


class Bot(NamedTuple):
    """A bot's way with each decision. What it is not given, it decides at random."""

    move: Callable[[Expedition, Random], Move] = any_move
    draft: Callable[[Expedition, Random], int] = any_card
    buy: Callable[[Expedition, Random], int | None] = any_ware  # None leaves the camp
    branch: Callable[[Expedition, Random], int] = any_branch
    rerolls: Callable[[Expedition], bool] = lambda expedition: False


def _green_branch(expedition: Expedition, random: Random) -> int:
    return min((0, 1), key=lambda branch: TRAILS[expedition.fork[branch]].is_hazard)


def _lower_target(expedition: Expedition, random: Random) -> int:
    return min((0, 1), key=lambda branch: TRAILS[expedition.fork[branch]].target)


LAZY_BRANCHES = {"the green trail": _green_branch, "the lower target": _lower_target}

RANDOM = Bot()
PLANNER = Bot(planner.move, planner.draft, planner.buy, planner.branch, planner.rerolls)
NEVER_LOCKING = PLANNER._replace(move=planner.move_without_locking)
HANDICAPPED = {
    "a random draft": PLANNER._replace(draft=any_card, rerolls=RANDOM.rerolls),
    "a random fork": PLANNER._replace(branch=any_branch),
    **{f"{way} at every fork": PLANNER._replace(branch=branch) for way, branch in LAZY_BRANCHES.items()},
    "no spending": PLANNER._replace(buy=lambda expedition, random: None, rerolls=RANDOM.rerolls),
}

# A habit rates a capsule from its station, its offer and how many of its family are in the squad.
HABITS: dict[str, Callable[[int, Offer, int], tuple[float, ...]]] = {
    "always left": lambda station, offer, kin: (station == 0,),
    "always middle": lambda station, offer, kin: (station == 1,),
    "always right": lambda station, offer, kin: (station == 2,),
    "safest": lambda station, offer, kin: (-offer.risk,),
    "biggest number": lambda station, offer, kin: (offer.worth.value,),
    "biggest number times its odds": lambda station, offer, kin: (offer.worth.value * (100 - offer.risk),),
    "gold multiplier, safest": lambda station, offer, kin: (offer.worth.multiplier, -offer.risk),
    "gold multiplier, richest": lambda station, offer, kin: (offer.worth.multiplier, offer.points),
    "right first, then match": lambda station, offer, kin: (kin, -offer.risk if kin else offer.points),
}


HIGHLIGHTS = ("nothing", "gold", "gold and flags")  # what a lazy rule may follow on the screen


def lazy_rule(habit: str, lock_at: int, follows: str) -> Bot:
    """A bot that opens what its habit rates highest, and locks at one size or where that meets the target.

    It buys whatever it can. Before its habit it `follows` some of the `HIGHLIGHTS`: any gold button,
    and then the safest capsule whose flag says that it reaches the target.
    """

    def move(expedition: Expedition, random: Random) -> Move:
        if expedition.can_move_on:
            return MOVE_ON
        if follows != "nothing" and (gold := expedition.surest_moves):
            return gold[0]
        need = expedition.need
        if expedition.can_lock and (len(expedition.squad) >= lock_at or expedition.worth.value >= need):
            return LOCK
        offers = expedition.offers
        reaching = [station for station, offer in enumerate(offers) if offer.worth.value >= need]
        if follows == "gold and flags" and reaching:
            return min(reaching, key=lambda station: offers[station].risk)
        families = [catch.family for catch in expedition.squad]
        ratings = [
            HABITS[habit](station, offer, families.count(offer.family))
            for station, offer in enumerate(offers)
        ]
        return ratings.index(max(ratings))

    return Bot(move)


def _card_with_biggest_number(expedition: Expedition, random: Random) -> int:
    numbers = [max(strengths([Partner(card)], berries=0)[0]) for card in expedition.cards]
    return numbers.index(max(numbers))


def _lacks_rescue(expedition: Expedition) -> bool:
    """Whether Rescue's monster is neither a partner nor on offer."""
    return "capling" not in (*expedition.cards, *(partner.monster for partner in expedition.partners))


# The hunter rerolls for Rescue, which takes the cost out of a faint, and pays no heed to any risk.
RESCUE_HUNTER = lazy_rule("biggest number", FULL_SQUAD, follows="nothing")._replace(
    draft=_card_with_biggest_number, branch=_lower_target, rerolls=_lacks_rescue
)


def take_turn(expedition: Expedition, bot: Bot, random: Random) -> list[ExpeditionEvent]:
    """Makes the bot's next move in an Expedition that is not over."""
    if expedition.phase is Phase.DRAFT:
        if expedition.can_reroll and bot.rerolls(expedition):
            return expedition.reroll()
        return expedition.draft(bot.draft(expedition, random))
    if expedition.phase is Phase.CAMP:
        ware = bot.buy(expedition, random)
        return expedition.leave_camp() if ware is None else expedition.buy(ware)
    if expedition.phase is Phase.MAP:
        return expedition.set_out(bot.branch(expedition, random) if expedition.fork else 0)
    move = bot.move(expedition, random)
    if isinstance(move, int):
        return expedition.pull(move)
    return expedition.lock() if move == LOCK else expedition.move_on()


@dataclass
class Results:
    cleared: list[int] = field(default_factory=list)  # how many routes, for each run
    summit_scores: list[int] = field(default_factory=list)  # of the wins
    final_scores: list[int] = field(default_factory=list)  # of the wins, once they have ended
    offered: Counter[str] = field(default_factory=Counter)
    drafted: Counter[str] = field(default_factory=Counter)

    @property
    def win_rate(self) -> float:
        return len(self.summit_scores) / len(self.cleared)


def dealt(runs: int, seed: int | str, rank: int = 0) -> Iterator[Expedition]:
    """Deals this many Expeditions. Every bot gets the same ones from the same `seed`."""
    return (Expedition(Random(f"{seed}/{index}").randrange(SEEDS), rank) for index in range(runs))


def dated(days: int, first: date = date(2027, 1, 4)) -> Iterator[Expedition]:
    return (DatedExpedition.on(first + timedelta(day)) for day in range(days))


def play(bot: Bot, expeditions: Iterable[Expedition], *, past_summit: bool = False) -> Results:
    results = Results()
    for expedition in expeditions:
        random = Random(f"moves/{expedition.seed}")
        _play_out(expedition, bot, random, results)
        if expedition.won:
            results.summit_scores.append(expedition.score)
            if past_summit:
                expedition.pass_summit()
                _play_out(expedition, bot, random, results)
            results.final_scores.append(expedition.score)
        results.cleared.append(expedition.cleared)
    return results


def _play_out(expedition: Expedition, bot: Bot, random: Random, results: Results) -> None:
    while not expedition.over:
        cards = expedition.cards if expedition.phase is Phase.DRAFT else ()
        take_turn(expedition, bot, random)
        results.offered.update(cards)
        if cards and expedition.partners and expedition.partners[-1].monster in cards:
            results.drafted[expedition.partners[-1].monster] += 1
