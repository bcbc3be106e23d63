"""What is filmed of each mode: a save that is well into it, and the taps that follow."""

from collections.abc import Callable
from copy import deepcopy
from datetime import date
from itertools import count
from random import Random
from typing import Any, NamedTuple

from games.comball.modes.duel import DUEL
from games.comball.modes.duel.opponents import Opponent
from games.comball.modes.duel.rules import DuelRound
from games.comball.modes.endless import ENDLESS
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.modes.puzzles.goals import Make
from games.comball.modes.puzzles.rooms import PUZZLES
from games.comball.modes.puzzles.rules import PuzzleRound
from games.comball.modes.workshop import WORKSHOP
from games.comball.modes.workshop.code import write_code
from games.comball.modes.workshop.design import Design
from games.comball.modes.workshop.rules import Kept, WorkshopRound
from games.comball.modes.workshop.things import PlacedBall
from games.comball.progress import Progress as ComballProgress
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import Shot
from games.comball.rules.physics.pieces import Bumper, Ice, Pocket, Rail
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.state import Phase
from games.roulette.progress import Progress as RouletteProgress
from games.shell.modes.mode import Mode
from games.shell.modes.saves import StateWithModes
from games.vault.rules.catalog import BY_ID, ITEMS
from games.vault.state import VaultState
from games.vault.window import SHOP_WINDOW
from games.vault.window.rules.owner import OwnerSearch
from games.vault.window.rules.round import WindowRound
from tools.balance.comball.bots import sweeping_bot
from tools.balance.expedition.bots import PLANNER, take_turn
from tools.balance.window.bots import planner as window_planner
from tools.bench.chain_table import chain_table

TODAY = date(2026, 3, 14)  # fixed, so that the pictures are the same on any day
_CAPSULES = ("Open Left", "Open Middle", "Open Right")
_MOST_RISK = 30  # a riskier capsule would still be rattling when the film locks the squad
_CHAIN_OF_THREE = "Slalom"


class Take(NamedTuple):
    scene: str
    state: StateWithModes | None  # the game's save, or None for a new player's
    taps: dict[float, str]  # the button that is tapped at each of these seconds
    still: float  # the second that shows the mode best
    aim: Shot | None = None  # in Comball


def _playing(state: StateWithModes, mode: Mode[Any, Any], round: object) -> StateWithModes:
    """The state, with that round in play."""
    state.modes.enter(mode).take_up(round, TODAY)
    return state


def _hub() -> Take:
    return Take("hub", None, taps={}, still=0)


def _expedition() -> Take:
    """The first planned Expedition in which, with three partners, a fourth monster joins and is locked in."""
    for seed in count():
        expedition = Expedition(seed=seed)
        random = Random(seed)
        while not expedition.over:
            if expedition.phase is Phase.ROUTE and len(expedition.partners) == len(expedition.squad) == 3:
                move = PLANNER.move(expedition, random)
                if isinstance(move, int) and _films_well(expedition, move):
                    state = _playing(RouletteProgress(), EXPEDITION, expedition)
                    return Take("roulette", state, {0.3: _CAPSULES[move], 2.6: "Lock Team"}, still=0.2)
            take_turn(expedition, PLANNER, random)
    raise AssertionError("the seeds never end")


def _films_well(expedition: Expedition, station: int) -> bool:
    """Whether the capsule opens soon, and its monster takes the squad past the target."""
    if expedition.offers[station].risk > _MOST_RISK:
        return False
    trial = deepcopy(expedition)
    trial.pull(station)
    return trial.can_lock and trial.worth.value >= trial.need > 0


def _packs() -> Take:
    state = VaultState(coins=240, opened=6, inventory={item.id: 2 for item in ITEMS[10:18]})
    return Take("vault", state, {0.5: "Unbox Pack — 20"}, still=1.9)


def _shop_window() -> Take:
    """A planned window, whose sixth and seventh emoji are placed on film."""
    window = WindowRound.on(TODAY)
    window.owners_window = list(OwnerSearch(window.code).finish())
    random = Random(0)
    for _ in range(5):
        window.place(*window_planner(window, random))
    state = _playing(VaultState(), SHOP_WINDOW, deepcopy(window))
    state.modes.of(SHOP_WINDOW).records.has_filled_one = True
    taps = {}
    for second in (0.4, 2.6):
        emoji, place = window_planner(window, random)
        window.place(emoji, place)
        taps[second] = f"Keep {BY_ID[emoji].name}"
        taps[second + 0.8] = f"Place {place + 1}"
    return Take("vault", state, taps, still=1.1)


def _endless() -> Take:
    table = chain_table(15, (1, 1, 2, 2, 3, 4, 5, 6, 7), lowest=150, shots=31, score=412)
    state = _playing(ComballProgress(has_shot=True), ENDLESS, table)
    state.modes.of(ENDLESS).records.best = 5120
    return Take("comball", state, {0.5: "Shoot"}, still=1.3)


def _trick_shot() -> Take:
    number = next(number for number, puzzle in PUZZLES.items() if puzzle.title == _CHAIN_OF_THREE)
    state = _playing(ComballProgress(has_shot=True), TRICK_SHOTS, PuzzleRound.dealt(number))
    return Take("comball", state, {2.2: "Shoot"}, still=0.2, aim=PUZZLES[number].shots[0])


def _duel() -> Take:
    """A Duel with Vera, six shots in, as the player lines up a match."""
    duel = DuelRound.dealt(7)
    duel.opponent = Opponent.HARD
    table = LiveTable(duel)
    random = Random(0)
    for _ in range(6):
        table.shoot(sweeping_bot(table, random))
        table.settle()
    state = _playing(ComballProgress(has_shot=True), DUEL, duel)
    return Take("comball", state, taps={}, still=0.2, aim=sweeping_bot(table, random))


def _workshop() -> Take:
    pieces = (Bumper(290, 420, 30), Ice(20, 210, 170, 380), Pocket(45, 465), Rail((230, 190), (330, 240)))
    balls = (PlacedBall(2, 95, 295), PlacedBall(3, 175, 440), PlacedBall(4, 255, 315))
    design = Design((*pieces, *balls), hand=(2, 3), goal=Make(5), cloth="plum")
    state = _playing(ComballProgress(has_shot=True), WORKSHOP, WorkshopRound.of(design, 1, editing=True))
    shelf = state.modes.of(WORKSHOP).records
    shelf.own = [Kept(1, write_code(design))]
    shelf.last_number = 1
    return Take("comball", state, taps={}, still=0.2)


# By the name of its pictures. A take is made on demand, as bots have to play up to it.
TAKES: dict[str, Callable[[], Take]] = {
    "hub": _hub,
    "expedition": _expedition,
    "packs": _packs,
    "shop-window": _shop_window,
    "endless": _endless,
    "trick-shots": _trick_shot,
    "duel": _duel,
    "workshop": _workshop,
}
