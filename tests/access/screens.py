"""A tour of every screen and modal, on one running arcade."""

from dataclasses import replace
from datetime import timedelta
from functools import cache

from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.endless.rules import EndlessRound
from games.comball.rules.replay import Replay
from games.engine.host.events import Activate, Received, Route
from games.engine.text import _
from games.engine.ui.widgets.toast import Toasts
from games.roulette.expedition.rules.state import Phase
from games.roulette.today.rules import DatedExpedition
from games.shell.dialogs.dialog import Dialog
from games.shell.lineup import NAMES
from tests.comball.setups import daily_game, game_with, link_to, played_saves, solved_puzzle
from tests.engine.save.sections import SAMPLE, SAMPLE_CODE
from tests.harness import PLAY_DATE, saved
from tests.pad import Gamepad
from tests.shell.setups import star_log
from tests.vault.setups import ALL_BUT_THE_OWNER, EVERY_SET, ONE_OF_EACH, ORDERS, UNBOX, Rigged
from tests.vault.window.setups import earn_a_star, near_a_star

FRAME_KEYS = ("back", "help", "settings")


def settle(play, seconds=0.3):
    play.wait(seconds, frame=0.1)


def choose(play, name, seconds=0.3):
    play.activate(name)
    settle(play, seconds)


def enter(play, scene, query="", **sections):
    play.storage.clear()
    play.storage.update(saved(**sections))
    play.arcade.shell.reload_settings()
    play.arcade.shell.notifier.forget()
    play.arcade.shell.toasts = Toasts()
    play.step(Route(scene, query))
    settle(play, 0.5)


def _modals(play, *names, seconds=0.3):
    for name in names:
        choose(play, name, seconds)
        yield f"{play.host.scene}: {name}"
        play.press("escape")


def _hub(play):
    enter(play, "hub")
    yield "hub"
    enter(play, "hub", **SAMPLE)
    yield "hub under way"
    yield from _modals(play, "How to play")
    choose(play, "Settings")
    yield "settings"
    yield from _modals(play, "Language", "Export", "Reset")
    choose(play, "Import")
    yield "import"
    for name, offered in (("import refused", SAMPLE_CODE[:99]), ("import preview", SAMPLE_CODE)):
        play.step(Received(offered.encode()))
        settle(play)
        yield name
    enter(play, "hub", **SAMPLE, replaced={name: {} for name in SAMPLE} | {"vault": {"coins": 1}})
    choose(play, "Settings")
    yield "settings with a copy"
    yield from _modals(play, "Restore", "Discard")
    play.storage["vault.unreadable-1"] = "?"
    for name in ("Reset", "Erase"):
        choose(play, name)
    play.arcade.shell.toasts = Toasts()
    choose(play, "Settings")
    yield "settings with every kind of copy"
    play.storage.update(saved(vault={"coins": 2}))
    play.storage.failure = _("storage is full")
    play.step(Received(SAMPLE_CODE.encode()))
    settle(play)
    choose(play, "Replace")
    play.storage.failure = None
    yield "no room for a copy"


def _rewards(play):
    enter(play, "hub")
    yield from _modals(play, "Choose a buddy")
    today = PLAY_DATE
    lost = replace(DatedExpedition.on(today), phase=Phase.LOST)
    dated = {"outings": [{"day": today.isoformat(), "trek": lost.to_data()}], "stars": star_log(60, today)}
    roulette = SAMPLE["roulette"] | {"mode": "today", "expedition": dated}
    enter(play, "vault", roulette=roulette, vault=near_a_star(today), settings={"look": "candy"})
    earn_a_star(play)
    play.step(Route("roulette"))
    settle(play, 0.9)
    yield "today's Expedition over, with a cheer"
    choose(play, "Today’s tasks", 3)
    yield "hub: Today"
    yield from _modals(play, "Looks", seconds=1.3)
    play.press("escape")
    settle(play, 0.6)
    yield "hub, as the buddy cheers"
    yield from _modals(play, "Trophies", seconds=2.5)
    play.step(Activate("buddies"))
    settle(play, 0.6)
    yield "hub: Buddy"


def _roulette(play):
    enter(play, "roulette")
    yield "roulette"
    yield from _modals(play, "How to play", "Settings")
    enter(play, "roulette", roulette=SAMPLE["roulette"], settings={"switches": {"capsule_tells": True}})
    yield "roulette with tells"
    trapped = {"roles": ["ally", "rare", "faint"], "fainted_at": 2, "bank": 140, "lost": 30}
    past_its_record = {"run": trapped | {"used_tells": True, "set_record": True}, "records": {"bank": 60}}
    enter(play, "roulette", roulette=past_its_record)
    yield "roulette over, with tells"
    enter(play, "roulette", roulette=SAMPLE["roulette"])
    yield from _modals(play, "Album")
    for role in ("rare", "ally", "faint"):
        if role == "faint":
            choose(play, "Lock Team", 0.7)
            yield "roulette locked"
        choose(play, ("Open Left", "Open Middle", "Open Right")[play.scene.game.run.roles.index(role)], 0.7)
        yield f"roulette {role}"
        settle(play, 0.9)
    settle(play)  # a trophy comes as the last reveal ends
    yield "roulette over"


def _vault(play):
    enter(play, "vault")
    yield "vault"
    yield from _modals(play, "How to play")
    yield from _modals(play, "Collection", "Shop", seconds=1.6)
    enter(play, "vault", vault={**SAMPLE["vault"], "inventory": ONE_OF_EACH | {"cool_cat": 3}, "coins": 25})
    play.scene.random.random = Rigged("purple_poop", "orbit_hero", "dragon_snout").random
    choose(play, UNBOX, 0.4)
    del play.scene.random.random
    yield "vault unboxing"
    while play.scene.locked:
        settle(play)
    settle(play, 0.6)
    yield "vault opened"
    yield from _modals(play, "Collection", "Odds", "Looks", seconds=1.6)
    enter(play, "vault", vault={**SAMPLE["vault"], "inventory": ONE_OF_EACH | {"cool_cat": 3}, "coins": 1500})
    choose(play, "Looks", 1.6)
    yield from _modals(play, "Buy Ember for 1,500 coins")
    play.press("escape")
    choose(play, "Shop", 1.6)
    yield "vault: full Shop"
    yield from _modals(play, "Sell 1 Hidden Golfer")
    enter(play, "vault", vault={"coins": 25, "inventory": {"cool_cat": 9}, "orders": ORDERS})
    play.scene.random.random = Rigged("dragon_snout", "cool_cat", "cool_cat").random
    choose(play, UNBOX, 1.6)
    del play.scene.random.random
    yield "vault: a first Extreme, and Sell spares"
    yield from _vault_orders(play)


def _vault_orders(play):
    spares = {"pizza_slice": 3, "goal_ball": 2, "ghost_ping": 2}
    enter(
        play, "vault", vault={"coins": 0, "opened": 10, "stamps": 20, "inventory": spares, "orders": ORDERS}
    )
    yield "vault on the house"
    choose(play, "Orders", 0.9)
    yield "vault: Orders"
    yield from _modals(play, "Choose a Secret", seconds=0.6)
    held = {
        "inventory": ALL_BUT_THE_OWNER | {"sunny_grin": 11},
        "celebrated": EVERY_SET,
        "foils": ["cool_cat"],
    }
    enter(play, "vault", vault=held | {"coins": 300, "stamps": 55, "orders": ORDERS})
    choose(play, "Orders")
    choose(play, "Send the Invitation", 4.5)
    yield "vault: the Invitation"
    choose(play, "Collection", 1.6)
    yield from _modals(play, "Look at Sunny Grin", "Look at Cool Cat")
    play.press("escape")
    play.scene.random.random = Rigged(*list(ONE_OF_EACH)[10:]).random
    choose(play, "Open 5", 6)
    del play.scene.random.random
    yield "vault: Open 5"


@cache
def crowded_table():
    return max(played_saves(), key=lambda save: len(save["balls"]))


def _comball(play):
    enter(play, "comball")
    yield "comball"
    yield from _modals(play, "How to play", "Settings")
    table = game_with((1, 180, 300)).state.to_data()
    enter(play, "comball", comball={"has_shot": True, "games": {"endless": table}})
    choose(play, "Shoot", 0.6)
    yield "comball merging"
    games = {"endless": crowded_table(), "shared": crowded_table()}
    enter(play, "comball", comball={"has_shot": True, "best": 12345, "games": games})
    yield "comball crowded"
    yield from _modals(play, "Modes", "Restart")
    choose(play, "Modes")
    yield from _modals(play, "Enter a code")
    choose(play, "Enter a code")
    pad = Gamepad.in_hand(play)
    pad.press("a", "a")
    play.press("1")
    pad.unplug()
    settle(play)
    yield "keypad"
    play.press("escape", "escape")
    today = PLAY_DATE
    unfinished = crowded_table() | {"deal": DailyRound.on(today - timedelta(1)).code, "shots": 20}
    dated = {"has_shot": True, "mode": "daily", "games": {"daily": unfinished}}
    enter(play, "comball", comball=dated | {"results": {"endless": crowded_table() | {"lost": True}}})
    yield "comball on a new day"
    yield from _modals(play, "Modes")
    enter(play, "comball", "deal=c20990101", comball={"has_shot": True})
    yield "comball, a day still to come"
    enter(play, "comball", f"deal={EndlessRound(99).code}", comball={"games": games})
    yield "comball, on a shared table"
    enter(play, "comball", comball={"has_shot": True, "games": {"endless": crowded_table() | {"lost": True}}})
    yield "comball over"
    yield from _comball_daily(play, today)
    yield from _comball_puzzles(play)


@cache
def finished_daily(day):
    return daily_game(day).state


def _comball_daily(play, today):
    days = {(today - timedelta(back)).isoformat(): 900 * back for back in (1, 2, 4, 40)}
    section = {"has_shot": True, "mode": "daily", "days": days}
    enter(play, "comball", comball=section)
    yield "comball daily"
    enter(play, "comball", comball=section | {"games": {"daily": finished_daily(today).to_data()}})
    yield "comball daily done"
    choose(play, "Watch replay")
    choose(play, "Pause")
    yield "comball replay"
    play.press("escape")
    choose(play, "Modes")
    yield from _modals(play, "Replays")


def _comball_puzzles(play):
    enter(play, "comball", "puzzle=40", comball={"has_shot": True, "puzzles": {"39": 3, "40": 1}})
    choose(play, "Hint")
    yield "comball puzzle"
    yield from _modals(play, "Trick Shots", seconds=1.0)
    failed = {"deal": "t00000056", "shots": 3}
    enter(play, "comball", comball={"has_shot": True, "mode": "puzzle", "games": {"puzzle": failed}})
    yield "comball puzzle failed"
    solved = solved_puzzle(1).state
    enter(
        play, "comball", comball={"has_shot": True, "mode": "puzzle", "games": {"puzzle": solved.to_data()}}
    )
    yield "comball puzzle solved"
    replay = Replay.of(solved)
    enter(play, "comball", link_to(replace(replay, seal="0000")), comball={"has_shot": True})
    yield "comball replay that drifts"
    enter(play, "comball", link_to(replay), comball={"has_shot": True})
    yield "comball replay offered"
    choose(play, "Watch", 3.0)
    yield "comball replay over"


def _any_other_game(play):
    """Whatever its buttons lead to, pressed in turn."""
    for name in NAMES:
        if f"_{name}" not in globals():
            enter(play, name)
            for turn in range(6):
                yield f"{name}, after {turn} presses"
                own = [
                    key
                    for key, control in play.arcade.ui.controls.items()
                    if control.live and key not in FRAME_KEYS
                ]
                play.step(Activate(own[turn % len(own)]))
                settle(play, 1.5)


def every_screen(play):
    """Yields each screen's name while it is on show."""
    from tests.access.duel_screens import duels
    from tests.access.expedition_screens import expedition
    from tests.access.today_screens import history
    from tests.access.window_screens import shop_window
    from tests.access.workshop_screens import workshop

    met = set()
    for part in (
        _hub,
        _rewards,
        history,
        _roulette,
        expedition,
        _vault,
        shop_window,
        _comball,
        duels,
        workshop,
        _any_other_game,
    ):
        for name in part(play):
            met.update(map(type, play.arcade.shell.modals))
            yield name
    assert met >= _kinds_of(Dialog), "a modal is missing from the tour"


def _kinds_of(base):
    kinds = {kind for kind in base.__subclasses__() if kind.__module__.startswith("games.")}
    return {leaf for kind in kinds for leaf in _kinds_of(kind) or {kind}}
