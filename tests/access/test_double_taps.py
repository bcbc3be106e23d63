"""The second half of a double tap does nothing, on every control of every screen."""

import multiprocessing
import os
import sys
from collections import Counter
from enum import IntEnum
from functools import partial

import pygame
import pytest

from games.engine.host.events import Activate, Focus, Pointer, Received
from games.engine.input.gestures import Gestures
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.state import Phase
from tests.access.screens import choose, every_screen
from tests.engine.save.sections import SAMPLE, SAMPLE_CODE
from tests.harness import FRAME, Play, saved
from tests.pad import Gamepad
from tests.roulette.setups import MIDDLE, rigged, section

BACKDROP = (3, 3)


class Second(IntEnum):
    """What became of the second tap."""

    SAME_SCREEN = 10
    IGNORED = 11
    IGNORED_OVER_A_CONTROL = 12
    ACTED = 13


def top_layer(play):
    return [play.scene, *play.arcade.shell.modals][-1]


def double_tap(play, key):
    """Taps a control twice, and exits with what became of the second tap.

    It runs in a process of its own, so that the tour goes on from an untouched screen.
    """
    if key:
        play.step(Focus(key))
        play.step(Focus(None))
    box = key and play.arcade.ui.controls[key].box
    x, y = (box.cx, box.bottom - 4) if box else BACKDROP
    before = top_layer(play)
    released = []
    play.touch(x, y)
    play.wait(0.15, frame=0.05)
    if top_layer(play) is before:
        sys.exit(Second.SAME_SCREEN)
    beneath = play.arcade.ui.control_at(x, y)
    Gestures._release = lambda *_: released.append(True)
    play.touch(x + 3, y - 2)
    if released:
        sys.exit(Second.ACTED)
    sys.exit(Second.IGNORED_OVER_A_CONTROL if beneath else Second.IGNORED)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it needs a copy of the running arcade for each control")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("size", [(844, 390), (390, 664)], ids=str)
@pytest.mark.slow
def test_no_control_of_the_tour_acts_on_a_second_tap(size, monkeypatch):
    # A fork could catch the mixer's thread holding its lock.
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    play = Play(size=size)
    outcomes = {}
    play.host.prefers_reduced_motion = True  # no slide to hide behind
    play.host.exchange.clipboard = SAMPLE_CODE
    for _ in every_screen(play):
        live = [key for key, control in play.arcade.ui.controls.items() if control.live]
        if play.dialog:
            live.append(None)  # for its backdrop
        for key in live:
            case = (play.host.scene, play.dialog, key)
            if case not in outcomes:
                copy = multiprocessing.get_context("fork").Process(target=double_tap, args=(play, key))
                copy.start()
                copy.join()
                outcomes[case] = Second(copy.exitcode)

    assert [case for case, outcome in outcomes.items() if outcome is Second.ACTED] == []
    assert Counter(outcomes.values())[Second.IGNORED_OVER_A_CONTROL] > 10


def drum(play, place, taps, gap=0.15):
    for _ in range(taps):
        play.touch(*place)
        play.wait(gap - 2 * FRAME, FRAME)


def test_drumming_on_sell_answers_no_question_until_a_pause():
    play = Play("vault", (390, 664), storage=saved(vault={"inventory": {"hidden_golfer": 3}}))
    choose(play, "Shop")
    play.step(Focus(play.buttons["Sell 1 Hidden Golfer"].key))
    play.wait(0.1)
    place = play.centre("Sell 1 Hidden Golfer")
    drum(play, place, 12)
    assert (play.dialog, play.storage.data("vault")["inventory"]) == (
        "Sell the last one?",
        {"hidden_golfer": 1},
    )

    play.wait(0.3)
    play.touch(*place)
    assert play.dialog == "Shop"


def test_drumming_on_a_capsule_drafts_no_card_until_a_pause():
    last_capsule = rigged(Expedition(banked=170, pulls=7), MIDDLE)
    play = Play("roulette", (390, 664), storage=saved(roulette=section(last_capsule)))
    place = (195, 300)
    drum(play, place, 24, gap=0.25)
    assert play.scene.round.phase is Phase.DRAFT

    play.wait(0.3)
    play.touch(*place)
    assert play.scene.round.phase is Phase.MAP


@pytest.mark.parametrize("hand", ["keys", "pad"])
def test_drumming_on_a_key_or_a_pad_drafts_no_card_either(hand):
    last_capsule = rigged(Expedition(banked=170, pulls=7), MIDDLE)
    play = Play("roulette", (390, 664), storage=saved(roulette=section(last_capsule)))
    press = partial(play.press, "2") if hand == "keys" else partial(Gamepad.in_hand(play).press, "a")
    for _ in range(24):
        press()
        play.wait(0.2)
    assert play.scene.round.phase is Phase.DRAFT

    play.wait(0.3)
    press()
    assert play.scene.round.phase is Phase.MAP


def test_taps_that_hurry_the_last_shot_do_not_skip_its_result():
    def hinted_and_shot():
        play = Play("comball", (390, 664), query="puzzle=1")
        play.press("h", "space")
        return play

    patient = hinted_and_shot()
    patient.wait(5)
    hasty = hinted_and_shot()
    drum(hasty, patient.centre("Next Trick Shot"), 20, gap=0.2)
    assert "Solved!" in hasty.texts


def test_the_pause_is_counted_from_a_new_screens_first_picture():
    play = Play(size=(390, 664))
    place = play.centre("Settings")
    play.touch(*place)
    play.step(seconds=0.6)  # as long as that picture took
    play.touch(*place)
    assert play.dialog == "Settings"


def test_only_a_tap_on_the_same_spot_is_held_back():
    play = Play(size=(390, 664))
    for close in (
        lambda: play.touch(3, 660),
        lambda: play.press("escape"),
        lambda: play.step(Activate("close")),
    ):
        play.wait(0.5)
        play.touch(*play.centre("Settings"))
        assert play.dialog == "Settings"
        close()
        assert play.dialog is None


def test_a_press_that_waited_out_a_long_frame_is_still_the_second_half():
    play = Play(size=(390, 664), storage=saved(**SAMPLE))
    play.host.prefers_reduced_motion = True
    place = play.centre("Continue Pocket Roulette")
    play.touch(*place)
    play.step()
    assert play.host.scene == "roulette"
    play.step(Pointer("down", *place, touch=True), seconds=2)
    assert not play.arcade.dispatcher.input.gestures.under_way


def test_a_file_dropped_later_is_not_taken_for_a_taps_doing_once_a_key_has_come_between():
    play = Play(size=(390, 664))
    play.touch(195, 30)
    play.press("x")
    play.step(Received(SAMPLE_CODE.encode()))
    play.touch(195, 30)
    assert play.dialog == "Import progress"
