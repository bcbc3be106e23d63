"""Moves that the player did not mean: a finger that slips, or goes on tapping."""

import pytest

from games.engine.host.events import Pointer, Received
from tests.access.screens import choose
from tests.engine.save.sections import SAMPLE, SAMPLE_CODE
from tests.harness import SIZES, SMALL_SIDEWAYS, Play, assert_controls_fit, saved


@pytest.mark.parametrize("slip", [(0, -13), (0, 13), (13, 0), (-30, -60)], ids=str)
def test_a_slip_on_swap_fires_no_ball(slip):
    play = Play("comball", (390, 664), storage=saved(comball={"mode": "daily"}))
    before = play.storage.data("comball")
    x, y = play.centre("Swap")
    dx, dy = slip
    play.drag((x, y), (x + dx, y + dy))
    assert play.stat("Shots") == "0"
    assert play.storage.data("comball") == before


def test_a_drag_that_starts_on_the_launcher_still_shoots():
    play = Play("comball", (390, 664), storage=saved(comball={"mode": "daily"}))
    x, y = play.centre("Shoot")
    play.drag((x, y), (x, y - 30), (x, y - 60))
    assert play.stat("Shots") == "1"


def test_steady_taps_on_sell_never_sell_a_last_secret():
    play = Play("vault", (390, 664), storage=saved(vault={"inventory": {"orbit_hero": 1}}))
    choose(play, "Shop")
    # At the end of the list, this Secret's button is where the question's answer usually is.
    play.press("end")
    play.wait(1)
    x, y = play.centre("Sell 1 Orbit Hero")
    for _ in range(5):
        play.touch(x + 20, y)
        play.wait(0.65)
    assert play.storage.data("vault")["inventory"] == {"orbit_hero": 1}
    assert play.dialog == "Sell the last one?"


def ask_to_reset(play):
    play.arcade.shell.perform(play.key("Reset"))
    play.step()


def ask_to_import(play):
    play.step(Received(SAMPLE_CODE.encode()))


@pytest.mark.parametrize("size", [*SIZES, *SMALL_SIDEWAYS], ids=str)
@pytest.mark.parametrize(("ask", "answer"), [(ask_to_reset, "Erase"), (ask_to_import, "Replace")])
def test_a_destructive_answer_does_not_open_where_the_last_tap_was(ask, answer, size):
    play = Play(size=size, storage=saved(**SAMPLE))
    play.host.prefers_reduced_motion = True
    choose(play, "Settings", 0.1)
    ask(play)
    x, y = play.centre(answer)
    play.press("escape")

    # This time the finger that asks lifts from just where the answer was.
    play.step(Pointer("up", x, y, touch=True))
    ask(play)
    play.wait(0.1)
    left, top, width, height = play.buttons[answer].box
    assert not (left - 20 < x < left + width + 20 and top - 20 < y < top + height + 20)
    assert_controls_fit(play)
