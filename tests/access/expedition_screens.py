"""The Expedition's part of the tour."""

from datetime import date

from games.engine.host.events import Route
from games.roulette.expedition.rules.state import Phase
from games.roulette.rules.species import Family
from games.roulette.today.rules import DatedExpedition
from tests.access.screens import _modals, choose, enter, settle
from tests.roulette.setups import (
    FIVE_PARTNERS,
    LEAF,
    MIDDLE,
    expedition_with,
    played_out,
    rigged,
    section,
    squad_of,
)
from tools.balance.expedition.bots import RANDOM


def expedition(play):
    yield from _on_a_route(play)
    for phase, cleared in ((Phase.WON, 5), (Phase.DRAFT, 4), (Phase.MAP, 2), (Phase.CAMP, 4)):
        between = expedition_with(*FIVE_PARTNERS[:cleared], phase=phase, berries=2, score=8210)
        enter(play, "roulette", roulette=section(between))
        yield f"expedition: {phase}"
    choose(play, "Leave camp", 0.6)
    yield "expedition: fork"
    yield from _hints(play)
    yield from _shared_and_dated(play)
    yield from _replayed(play)


def _on_a_route(play):
    summit = expedition_with(*FIVE_PARTNERS, rank=2, squad=squad_of(LEAF, LEAF), banked=2400, trail="cliff")
    enter(play, "roulette", roulette=section(rigged(summit, MIDDLE, Family.LEAF), album={"solmane": 2}))
    yield "expedition"
    yield from _modals(play, "Partner Pricklo: Grudge")
    choose(play, "Modes")
    yield "roulette: Modes"
    yield from _modals(play, "Ranks", "Enter a code")
    play.press("escape")
    choose(play, "Open Middle", 0.2)
    yield "expedition, as a capsule rattles"
    play.press("2")
    while play.scene.mid_move:
        play.step(seconds=0.25)
    settle(play, 0.6)
    yield "expedition, as partners act"
    choose(play, "Lock Team", 0.8)
    yield "expedition, in a tally"
    play.press("c")
    settle(play, 1)
    yield "expedition, with its target met"


def _hints(play):
    positions = {
        "as berries are first shown": expedition_with("embit", berries=3),
        "as capsules are spare": expedition_with("embit", banked=400, pulls=5),
        "as a lock makes the target sure": expedition_with(squad=squad_of(LEAF), banked=160, pulls=5),
        "out of reach": expedition_with(*FIVE_PARTNERS, phase=Phase.LOST, banked=40, pulls=7, score=5200),
    }
    for caption, each in positions.items():
        enter(play, "roulette", roulette=section(each))
        yield f"expedition, {caption}"


def _shared_and_dated(play):
    enter(play, "roulette", "seed=4-0000-0042")
    choose(play, "Open Left", 1.2)
    yield "expedition, from a shared code"
    play.step(Route("roulette", "mode=today"))
    settle(play)
    yield "today's Expedition"
    choose(play, "Open Left", 1.6)
    choose(play, "Modes")
    yield "roulette: Modes, with games under way"
    yield from _modals(play, "Restart")
    too_early = {"day": "2999-09-28", "trek": {"routes": 3, "phase": "lost", "teams": 0}}
    dated = {"mode": "today", "expedition": {"outings": [too_early]}}
    enter(play, "roulette", "date=2999-09-28", roulette=dated)
    yield "a later date's Expedition over"


def _replayed(play):
    short = played_out(DatedExpedition.on(date(2026, 3, 14), seed=1), RANDOM)
    enter(play, "roulette", f"date={short.day}&replay={short.replay}")
    yield "an Expedition's replay"
    viewer = play.arcade.shell.modals[-1]
    viewer.speed = 40
    while not viewer.shows_result:
        play.step(seconds=0.1)
    viewer.speed = 1
    settle(play)
    yield "an Expedition's replay, ended"
