"""More of the tour: each screen with the largest figures and the longest messages."""

from datetime import timedelta

from games.comball.modes.daily.rules import DailyRound
from games.engine.save.notices import TOO_NEW
from games.engine.text import _
from games.roulette.expedition.rules.trails import TRAILS
from games.roulette.rules.effects import Lever
from games.roulette.rules.powers import POWERS
from games.roulette.rules.roles import Role
from games.roulette.today.rules import DatedExpedition
from tests.access.screens import choose, crowded_table, enter, settle
from tests.engine.save.sections import SAMPLE
from tests.harness import PLAY_DATE
from tests.vault.setups import ONE_OF_EACH, UNBOX, Rigged

MOST = 2**53 - 1
# The largest that is written in full where there is room, and the largest of all.
LARGE = (888_888, MOST)


def _roulette(figure):
    run = SAMPLE["roulette"]["run"] | dict.fromkeys(("bank", "pot", "best_lock", "encounter"), figure - 1)
    records = dict.fromkeys(SAMPLE["roulette"]["records"], figure)
    return SAMPLE["roulette"] | {"run": run, "records": records}


def _vault(figure):
    return dict.fromkeys(("coins", "opened", "stamps"), figure) | {
        "inventory": dict.fromkeys(ONE_OF_EACH, figure)
    }


def _comball(figure, **table):
    table = crowded_table() | {"score": figure, "shots": min(figure, 99_999)} | table
    return {"has_shot": True, "best": figure, "games": {"endless": table}}


def _with_a_notice(play, name):
    play.arcade.shell.toasts.notify(_(TOO_NEW, game="Pocket Roulette"))
    settle(play)
    yield f"{name}, with a notice"
    play.arcade.shell.toasts.update(60)


def at_their_fullest(play):
    for figure in LARGE:
        saves = {"roulette": _roulette(figure), "vault": _vault(figure), "comball": _comball(figure)}
        for scene in ("hub", *saves):
            enter(play, scene, **saves)
            yield from _with_a_notice(play, f"{scene} at {figure}")
        yield from _largest_moves(play, figure, saves)
    yesterday = crowded_table() | {
        "deal": DailyRound.on(PLAY_DATE - timedelta(1)).code,
        "shots": 20,
        "lost": True,
    }
    enter(play, "comball", comball={"has_shot": True, "mode": "other_day", "games": {"other_day": yesterday}})
    yield "comball over, on another day's table"
    deal, most = DailyRound.on(PLAY_DATE).code, {PLAY_DATE.isoformat(): MOST}
    games = {"daily": crowded_table() | {"deal": deal, "shots": 20, "score": 888_888, "multiplier": 5}}
    daily = {"has_shot": True, "mode": "daily", "games": games, "days": most}
    enter(play, "comball", comball=daily | {"rival": {"deal": deal, "score": 888_888}})
    yield from _with_a_notice(play, "comball daily, crowded")
    enter(play, "comball", "puzzle=7", comball={"has_shot": True})
    yield from _with_a_notice(play, "comball puzzle")


def every_outset(play):
    """Today's Expedition on enough dates to start with each partner, and with each twist."""
    shown = set()
    for back in range(365):
        day = PLAY_DATE - timedelta(back)
        expedition = DatedExpedition.on(day)
        outset = {expedition.partners[0].monster, expedition.trail}
        if not outset <= shown:
            shown |= outset
            enter(play, "roulette", f"date={day}")
            yield f"an Expedition's start, with {' and '.join(sorted(outset))}"
    starters = {monster for monster, power in POWERS.items() if power.lever is not Lever.LEVELS}
    assert shown == starters | set(TRAILS)


def _largest_moves(play, figure, saves):
    enter(play, "comball", comball=_comball(figure, lost=True))
    yield f"comball over at {figure}"
    choose(play, "Modes")
    yield f"tables at {figure}"
    enter(play, "roulette", **saves)
    for role in (Role.RARE, Role.FAINT):
        choose(play, ("Open Left", "Open Middle", "Open Right")[play.scene.round.roles.index(role)], 1.0)
        yield f"roulette {role.value} at {figure}"
        settle(play, 0.6)
    yield f"roulette over at {figure}"
    choose(play, "Album")
    yield f"album at {figure}"
    enter(play, "vault", **saves)
    play.scene.random.random = Rigged("purple_poop", "orbit_hero", "dragon_snout").random
    play.activate(UNBOX)
    del play.scene.random.random
    while play.scene.locked:
        settle(play)
    settle(play, 0.6)
    yield f"vault opened at {figure}"
    for page in ("Collection", "Shop", "Orders"):
        choose(play, page, 1.6)
        yield f"{page} at {figure}"
        play.press("escape")
    choose(play, "Collection")
    choose(play, "Look at Purple Poop")
    yield f"a detail card at {figure}"
    play.press("escape", "escape")
    choose(play, "Open 5", 3.5)
    yield f"Open 5 at {figure}"
