"""Playing with a gamepad alone."""

from datetime import timedelta

import pytest

from games.comball.modes.endless.rules import EndlessRound
from games.engine.host.events import Key, Visibility
from games.roulette.expedition.rules.state import Phase
from games.roulette.rules.roles import Role
from games.shell.lineup import NAMES
from tests.access.screens import every_screen, settle
from tests.comball.setups import daily_game, solved_puzzle
from tests.harness import PLAY_DATE, Play, saved
from tests.pad import Gamepad, within_reach
from tests.roulette.setups import FIVE_PARTNERS, expedition_with, section
from tests.vault.setups import ORDERS, UNBOX

SMALL = (320, 568)
OPENS = ("Open Left", "Open Middle", "Open Right")


def start(scene, query="", name="Xbox", **sections):
    play = Play(scene, SMALL, storage=saved(**sections), query=query)
    return play, Gamepad.in_hand(play, name=name)


def finish(play):
    for _ in range(300):
        settle(play, 0.1)
        if not play.arcade.dispatcher.layers[-1].mid_move:
            return settle(play, 0.6)
    pytest.fail("the move never ended")


def open_capsule(play, pad, role):
    pad.choose(OPENS[play.scene.game.run.roles.index(role)])
    finish(play)


def aim(play):
    return play.scene.aim.shot.ticks


@pytest.mark.lineup
@pytest.mark.parametrize("game", NAMES)
def test_each_game_is_visited_from_the_hub_for_a_move(game):
    play, pad = start("hub")
    pad.choose(next(name for name, node in play.buttons.items() if node.key == f"open:{game}"), 0.6)
    before = play.storage.get(game)
    pad.press("a")
    finish(play)
    assert play.host.scene == game and play.storage[game] != before

    pad.press("b")
    settle(play, 0.6)
    assert play.host.scene == "hub" and play.focused


def test_the_focus_is_on_the_next_move_all_through_a_classic_run():
    play, pad = start("roulette", settings={"switches": {"shortcuts": False}})
    open_capsule(play, pad, Role.ALLY)
    pad.press("x")
    assert play.stat("Trainer Bank") == "10"
    open_capsule(play, pad, Role.RARE)
    pad.choose("Lock Team")
    assert (play.stat("Trainer Bank"), play.focused) == ("30", "Open Middle")

    pad.choose(OPENS[play.scene.game.run.roles.index(Role.FAINT)], 0)
    while play.focused != "New Run":
        pad.press("a")
    pad.press("a", "a")
    finish(play)
    assert (play.stat("Trainer Bank"), play.focused) == ("30", "New Run")
    pad.press("a")
    assert (play.stat("Trainer Bank"), play.focused) == ("0", "Open Middle")


@pytest.mark.parametrize(
    ("kind", "mode"), [("own", "expedition"), ("shared", "expedition"), ("dated", "today")]
)
def test_a_capsule_is_opened_on_each_kind_of_expedition(kind, mode):
    play, pad = start("roulette", "seed=1-0000-0007" if kind == "shared" else "")
    if kind == "own":
        pad.choose("Modes")
        pad.choose("Play Expedition")
    elif kind == "dated":
        for name in ("Home", "Today", "Play Expedition"):
            pad.choose(name, 0.6)
    if play.focused == "Set out":
        pad.press("a")
        finish(play)
    pad.press("a")
    finish(play)
    assert (play.scene.mode.key, play.scene.round.pulls) == (mode, 1)
    assert play.scene.round.shared == (kind == "shared")


def test_an_expedition_goes_from_its_draft_to_the_next_route():
    play, pad = start("roulette", roulette=section(expedition_with(*FIVE_PARTNERS[:1], phase=Phase.DRAFT)))
    settle(play, 1.5)
    second = play.scene.round.cards[1]
    pad.press("down", "a")
    finish(play)
    assert (play.scene.round.partners[-1].monster, play.focused) == (second, "Leave camp")
    pad.press("a")
    finish(play)
    assert play.focused == "Set out"
    pad.press("a")
    finish(play)
    assert play.focused == "Open Middle"


def test_a_won_expedition_starts_again():
    play, pad = start("roulette", roulette=section(expedition_with(*FIVE_PARTNERS, phase=Phase.WON)))
    settle(play, 2.5)
    pad.press("a")
    settle(play)
    assert not play.scene.round.over


def test_an_order_is_delivered():
    spares = {"pizza_slice": 3, "goal_ball": 2, "ghost_ping": 2}
    play, pad = start("vault", vault={"coins": 100, "opened": 10, "inventory": spares, "orders": ORDERS})
    pad.press("x")
    pad.choose("Deliver order 1")
    pad.press("b")
    assert (play.stat("Coins"), play.focused) == ("130", UNBOX)


def test_the_house_pays_for_a_pack():
    play, pad = start("vault", vault={"coins": 0, "opened": 10})
    for _ in range(2):
        pad.press("a")
        finish(play)
    assert (play.stat("Opened"), play.focused) == ("11", "On the house")


@pytest.mark.parametrize("row", ["endless", "endless:", "daily", "daily:", "puzzles"])
def test_an_aimed_shot_is_played_on_each_kind_of_table(row):
    """A row whose key goes on after a colon is a shared table, or another day's."""
    games = {
        "other_day": daily_game(PLAY_DATE - timedelta(1), 1).state.to_data(),
        "shared": EndlessRound(99, shots=1).to_data(),
    }
    play, pad = start("comball", comball={"games": games})
    pad.choose(next(name for name, node in play.buttons.items() if node.key == "modes"))
    pad.choose(next(name for name, node in play.buttons.items() if node.key.startswith(f"choose:{row}")))
    shots = play.scene.game.shots
    pad.tilt(1, 0, 0.2)
    assert aim(play)[0] > 100
    pad.press("a")
    finish(play)
    assert (play.scene.mode.key, play.scene.game.shots) == (row.rstrip(":"), shots + 1)


def test_x_swaps_on_the_daily_table():
    play, pad = start("comball", comball={"mode": "daily"})
    before = play.scene.game.state.to_data()
    pad.press("x")
    assert play.scene.game.state.to_data() != before


def test_x_undoes_a_trick_shot():
    play, pad = start("comball", "puzzle=1")
    pad.press("a", "x")
    assert play.scene.game.shots == 0


def test_y_hints_at_a_trick_shot():
    play, pad = start("comball", "puzzle=1")
    pad.press("y", "a")
    finish(play)
    settle(play, 1)
    assert play.focused == "Next Trick Shot"


@pytest.mark.parametrize("has_fields", [False, True])
def test_a_code_is_opened_by_the_keypad_after_a_mistake(has_fields):
    play, pad = start("comball")
    play.host.exchange.has_fields = has_fields
    code = EndlessRound(99).code
    for name in ("Modes", "Enter a code", "Spell it", "Z"):
        pad.choose(name, 0.1)
    pad.press("y")
    assert (play.dialog, play.focused) == ("Enter a code", "Z") and "code" in play.status

    pad.press("a", "x")
    for key in code.upper():
        play.activate(key)
    pad.press("y")
    assert (play.dialog, play.focused, play.scene.game.state.code) == (None, "Shoot", code)


def test_a_replay_is_watched_with_its_controls():
    games = {"puzzle": solved_puzzle(1).state.to_data()}
    play, pad = start("comball", comball={"has_shot": True, "mode": "puzzle", "games": games})
    pad.choose("Watch replay", 0.2)
    pad.press("a", "x")
    assert play.focused == "Resume" and "Speed ×2" in play.buttons
    pad.press("a")
    finish(play)
    assert play.focused == "Watch again"
    pad.press("b")
    assert (play.dialog, play.focused) == (None, "Next Trick Shot")


def test_the_stick_aims_by_its_tilt():
    play, pad = start("comball")
    pad.tilt(0.2, -0.2, 1)
    assert aim(play) == (0, 50)
    pad.press("left", "up")
    assert aim(play) == (-10, 52)
    pad.tilt(0.45, 0.2, 1)
    assert 30 < aim(play)[0] < 50 and aim(play)[1] == 52


def test_the_stick_aims_only_while_the_table_has_the_focus():
    play, pad = start("comball")
    before = aim(play)
    pad.press("rb")
    on_the_dock = play.focused
    pad.tilt(1, 0, 0.2)
    assert aim(play) == before and play.focused not in (on_the_dock, "Shoot")
    pad.press("b")
    assert (play.focused, play.host.scene) == ("Shoot", "comball")


@pytest.mark.parametrize("holding", [{"x": 1}, {"held": ["right"]}])
def test_a_pad_that_is_pulled_out_leaves_the_aim_for_the_next_one(holding):
    play, pad = start("comball")
    pad.set(**holding)
    play.wait(0.5)
    pad.unplug()
    before = aim(play)
    play.wait(0.5)
    assert aim(play) == before != (0, 50) and "disconnected" in play.status
    assert play.arcade.ui.hands.device == "touch"

    pad = Gamepad.in_hand(play, slot=1)
    assert play.stat("Shots") == "0"
    pad.press("a")
    pad.unplug()
    finish(play)
    assert (play.stat("Shots"), aim(play)) == ("1", before)


def test_a_spare_pad_that_is_pulled_out_changes_nothing():
    play, pad = start("comball")
    spare = Gamepad(play, "DualSense Wireless Controller", slot=1)
    pad.set(x=1)
    spare.set(x=0.1)
    spare.unplug()
    assert play.scene.aim.changing and "disconnected" not in play.status


def test_a_pad_that_lies_idle_takes_no_focus():
    play = Play("vault", SMALL)
    Gamepad(play).set(y=0.2)
    assert (play.arcade.ui.hands.device, play.focused) == ("touch", None)


def test_a_held_direction_repeats_to_the_end_of_a_page_but_not_into_the_next_screen():
    play, pad = start("hub")
    pad.press("start")
    assert (play.dialog, play.focused) == ("Settings", "Close")
    pad.set(y=1)
    play.wait(4)
    assert play.arcade.ui.scroll.offset == play.arcade.ui.scroll.limit > 0
    pad.set(held=["b"])
    returned_to = play.focused
    play.wait(1)
    assert (play.dialog, play.focused) == (None, returned_to)


def test_a_hidden_game_takes_no_press():
    play, pad = start("vault")
    play.step(Visibility(visible=False))
    pad.press("a")
    play.step(Visibility(visible=True))
    assert play.stat("Coins") == "100"


def test_a_key_takes_over_from_the_pad_at_once():
    play, _pad = start("vault")
    play.step(Key("4"))
    assert (play.stat("Coins"), play.arcade.ui.hands.device) == ("101", "keys")


def test_the_pad_rumbles_only_while_vibration_is_on():
    play, pad = start("roulette", roulette={"run": {"pot": 10}})
    play.host.can_vibrate = False
    pad.press("x")
    play.wait(0.5, frame=1 / 60)
    assert ([length for *_, length in play.host.rumbles], play.host.vibrations) == ([60, 80], [])

    pad.press("start")
    pad.choose("Vibration")
    pad.press("b", "a")
    finish(play)
    assert len(play.host.rumbles) == 2


@pytest.mark.parametrize(
    ("name", "acts", "locks"),
    [
        ("Xbox 360 Controller (XInput STANDARD GAMEPAD)", "A", "X"),
        ("Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", "Cross", "Square"),
        ("PS5 Controller", "Cross", "Square"),
    ],
)
def test_hints_name_the_pads_own_buttons(name, acts, locks):
    play, pad = start("roulette", name=name)
    assert f"Press {acts} to open a capsule." in play.status and f"{acts} chooses" in play.status
    pad.press("select")
    assert f"{locks}: Lock Team" in " ".join(play.texts) and "Tab" not in " ".join(play.texts)


@pytest.mark.slow
def test_on_every_screen_directions_reach_every_control_from_the_focus():
    play, pad = start("hub")
    for screen in every_screen(play):
        if play.arcade.ui.hands.device != "pad":
            play.wait(0.2)  # or the new pad would be taken for the last one, listed twice
            pad = Gamepad.in_hand(play, slot=pad.state.slot + 1)
        ui = play.arcade.ui
        assert ui.focused in ui.controls, screen
        assert within_reach(ui, ui.focused) == set(ui.controls), screen
