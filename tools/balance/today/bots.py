"""A good player's day, a random one's, a hunter of trophies, and a clumsy newcomer."""

from collections.abc import Callable
from datetime import date, timedelta

from games.comball.modes.daily import DAILY
from games.comball.modes.endless import ENDLESS
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.modes.puzzles.rooms import PUZZLES
from games.roulette.expedition import EXPEDITION
from games.roulette.today import TODAY
from games.vault.rules.prizes import PrizeKind, can_claim, next_prize
from games.vault.rules.skins import CLASSIC, SKINS
from tools.balance.comball.bots import Bot as Cue
from tools.balance.comball.bots import aiming_bot, fixed_bot, random_bot
from tools.balance.expedition.bots import PLANNER, RANDOM
from tools.balance.expedition.bots import Bot as Guide
from tools.balance.today.visitor import Visitor
from tools.balance.window.bots import at_random, planner

_CHEAPEST_SKIN = min((skin for skin in SKINS.values() if skin is not CLASSIC), key=lambda skin: skin.price)


def tasks_of_skill(visitor: Visitor, guide: Guide, cue: Cue) -> None:
    """One try at each."""
    visitor.explore(TODAY, guide)
    visitor.comball.open(DAILY)
    visitor.finish_table(cue)


def good_day(visitor: Visitor) -> None:
    tasks_of_skill(visitor, PLANNER, aiming_bot)
    visitor.fill_window(planner)


def random_day(visitor: Visitor) -> None:
    tasks_of_skill(visitor, RANDOM, random_bot)
    visitor.fill_window(at_random)


def hunt(visitor: Visitor, most_days: int, watch: Callable[[Visitor], object] = id) -> dict[str, int]:
    """Plays, each day, some of whatever has a trophy left. Returns the day on which each trophy came.

    `watch` is called after each of a day's parts.
    """
    earned: dict[str, int] = {}
    first = visitor.today()
    for day in range(1, most_days + 1):
        visitor.arrive(first + timedelta(day - 1))
        for part, titles in _HUNTS.items():
            if not titles or titles - earned.keys():
                part(visitor)
                watch(visitor)
        earned = dict.fromkeys(sorted(visitor.trophies()), day) | earned
        if len(earned) == visitor.standing().all_trophies:
            break
    return earned


def blunder(seed: str, day: date, minutes: float) -> Visitor:
    """A third of its time in each default game: it picks and shoots at random, and reads nothing."""
    visitor = Visitor(seed, day)
    moves: tuple[Callable[[], None], ...] = (
        lambda: visitor.pick(lock_at=1 if visitor.random.random() < 1 / 4 else 10**9),
        visitor.unbox,
        lambda: _shoot_blindly(visitor),
    )
    for share, move in enumerate(moves, 1):
        # A move that is begun has to end in time.
        while visitor.minutes < minutes * share / len(moves) - 0.15:
            move()
    return visitor


def _shoot_blindly(visitor: Visitor) -> None:
    if visitor.comball.game.over:
        visitor.comball.play_again()
    visitor.shoot(random_bot)


def _hunt_roulette(visitor: Visitor) -> None:
    for _pick in range(40):
        visitor.pick(lock_at=150)
    visitor.explore(EXPEDITION, PLANNER)


def _hunt_vault(visitor: Visitor) -> None:
    """Opens twenty packs, and holds its orders back until the last."""
    vault = visitor.vault
    progress = vault.progress
    for _pack in range(20):
        visitor.unbox()
    visitor.deliver()
    vault.sell_duplicates()
    if vault.can_wear(_CHEAPEST_SKIN):
        vault.wear(_CHEAPEST_SKIN)
    while (prize := next_prize(progress)) and can_claim(progress):
        cheapest = min(prize.choices, key=lambda item: item.rarity.rank)
        (vault.buy_foil if prize.kind is PrizeKind.FOIL else vault.claim)(cheapest)


def _hunt_trick_shots(visitor: Visitor) -> None:
    """Two, by their stored solutions."""
    player = visitor.comball
    records = player.progress.modes.of(TRICK_SHOTS).records
    unsolved = [number for number in PUZZLES if not records.stars_for(number)]
    for number in unsolved[:2]:
        player.open(TRICK_SHOTS, str(number))
        for shot in PUZZLES[number].shots:
            visitor.shoot(fixed_bot(shot))


def _hunt_endless(visitor: Visitor) -> None:
    visitor.comball.open(ENDLESS)
    visitor.comball.play_again()
    visitor.finish_table(aiming_bot)


# The slow parts of a hunter's day are left out once it holds these trophies.
_HUNTS: dict[Callable[[Visitor], None], set[str]] = {
    good_day: {"Called It", "Up to Par"},
    _hunt_roulette: set(),
    _hunt_vault: set(),
    _hunt_trick_shots: {"Room Service"},
    _hunt_endless: {"Off the Cushion", "Chain Reaction", "High Roller", "Perfect Ten"},
}
