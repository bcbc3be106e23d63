"""Expeditions in known positions, and ways to play and inspect them."""

from dataclasses import replace
from itertools import count
from random import Random

from games.roulette import GAME
from games.roulette.expedition.rules.events import Caught
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.squad import Catch
from games.roulette.expedition.rules.state import LOCK, Phase
from games.roulette.rules.powers import Partner
from tests.harness import Play, saved
from tools.balance.expedition import bots, planner

SMALL = (320, 568)
LEFT, MIDDLE, RIGHT = range(3)
OPEN = ("Open Left", "Open Middle", "Open Right")
LEAF = "sproutle"
TIDE = "puddlop"
SPARK = "embit"
FIVE_PARTNERS = ["mossnout", "pricklo", "wrigglet", "starwyrm", "woolump"]


def squad_of(*monsters, station=LEFT):
    return [Catch(monster, station) for monster in monsters]


def expedition_with(*partners, **fields):
    """An Expedition on the route that follows the drafts of these partners."""
    return Expedition(**{"route": len(partners), "partners": [Partner(each) for each in partners], **fields})


def copied(expedition):
    return type(expedition).from_data(expedition.to_data())


def rigged(expedition, station, family=None, *, faints=False):
    """The same position, with the first seed that gives this capsule this family and this outcome."""

    def suits(found):
        survives = isinstance(copied(found).pull(station)[1], Caught)
        return survives != faints and family in (None, found.offers[station].family)

    return copied(next(filter(suits, (replace(expedition, seed=seed) for seed in count()))))


def about_to_clear(*partners, **fields):
    """An Expedition whose route the left capsule clears, as it is the last."""
    expedition = expedition_with(*partners, **fields)
    expedition.banked = expedition.target - 10
    expedition.pulls = expedition.rules.capsules - 1
    return rigged(expedition, LEFT)


def about_to_win(rank=0, **fields):
    """An Expedition that the left capsule wins."""
    return about_to_clear(*FIVE_PARTNERS, rank=rank, **fields)


def section(expedition, ranks_won=None, **fields):
    """The save of a player who is on this Expedition, in version 1's shape, as `saved` writes it."""
    won = [{"ended": 1, "wins": 1, "routes": 6, "score": 3000, "squad": 720}] * (ranks_won or expedition.rank)
    slot = "shared" if expedition.shared else "own"
    expeditions = {slot: expedition.to_data(), "ranks": won + [{}] * (6 - len(won))}
    return {"mode": "shared" if expedition.shared else "expedition", "expedition": expeditions, **fields}


def on(expedition, **fields):
    """A player who is on this Expedition."""
    return Play("roulette", SMALL, storage=saved(roulette=section(expedition, **fields)))


def stored(play, mode):
    """What storage holds for a mode, once the game has written to it."""
    return GAME.read(play.storage.data("roulette")).modes.of(mode)


def played_out(expedition, bot=bots.PLANNER):
    bots.play(bot, [expedition])
    return expedition


def watch(play):
    """Waits until the Expedition's screen is ready for the next move."""
    while play.scene.mid_move or play.scene.playback.arriving.playing:
        play.step(seconds=0.25)


def make_best_move(play):
    """Presses the key that the planner would, and waits for the move to be shown."""
    expedition = play.scene.round
    random = Random(0)
    if expedition.phase is Phase.ROUTE:
        move = planner.move(expedition, random)
        key = {LOCK: "c", planner.MOVE_ON: "space"}.get(move) or str(move + 1)
    elif expedition.phase is Phase.DRAFT:
        key = str(planner.draft(expedition, random) + 1)
    elif expedition.phase is Phase.CAMP:
        ware = planner.buy(expedition, random)
        key = "space" if ware is None else str(ware + 1)
    else:
        key = str(planner.branch(expedition, random) + 1) if expedition.fork else "space"
    play.press(key)
    watch(play)


def clear_routes(play, count):
    """Plays well until the Expedition has cleared this many routes."""
    while play.scene.round.cleared < count:
        assert not play.scene.round.over
        make_best_move(play)
