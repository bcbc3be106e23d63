"""Aiming and shooting with a mouse."""

from datetime import date

import pytest

from games.comball.modes.endless.rules import EndlessRound
from games.comball.modes.puzzles.rules import PuzzleRound
from games.comball.view.layout import arrange
from games.engine.host.events import Pointer
from tests.comball.screen import opened_on, until
from tests.comball.setups import solved_puzzle

TODAY = date(2027, 3, 15)
HALF_RIGHT = (330, 190)  # on the table, 45° from the launcher


@pytest.fixture
def play():
    return opened_on(EndlessRound(1), today=TODAY)


def place(play, point):
    return arrange(play.arcade.ui.safe).on_screen(*point)


def click(play, x, y):
    for phase in ("move", "down", "up"):
        play.step(Pointer(phase, x, y))


def degrees(shot):
    return shot.ticks[0] / 10


def test_moving_over_the_table_aims_without_shooting(play):
    play.step(Pointer("move", *place(play, HALF_RIGHT)))
    assert (degrees(play.scene.aim.shot), play.stat("Shots")) == (45, "0")


def test_a_screen_reader_is_told_the_aim_once_the_mouse_rests(play):
    play.step(Pointer("move", *place(play, HALF_RIGHT)))
    play.step()
    assert "Aim straight up, power 50%" in play.texts
    play.wait(0.7)
    assert "Aim 45° right, power 33%" in play.texts


def test_moving_off_the_table_leaves_the_aim(play):
    play.step(Pointer("move", *play.centre("Modes")), Pointer("move", 2, 2))
    assert degrees(play.scene.aim.shot) == 0


def test_a_click_shoots_where_it_points(play):
    click(play, *place(play, HALF_RIGHT))
    assert degrees(play.scene.round.shot) == 45


def test_a_double_click_shoots_once(play):
    click(play, *place(play, HALF_RIGHT))
    click(play, *place(play, HALF_RIGHT))
    until(play, lambda: not play.scene.game.rolling)
    assert play.stat("Shots") == "1"


def test_a_fingers_tap_only_aims(play):
    play.tap_at(*place(play, HALF_RIGHT))
    assert (degrees(play.scene.aim.shot), play.stat("Shots")) == (45, "0")


@pytest.mark.parametrize(("seconds", "angle"), [(0.05, 45), (0.4, 0)], ids=["a slipped click", "a soft drag"])
def test_a_short_drag_is_a_click_only_if_it_is_brief(play, seconds, angle):
    x, y = place(play, HALF_RIGHT)
    play.step(Pointer("down", x, y), Pointer("move", x, y - 20))
    play.wait(seconds)
    play.step(Pointer("up", x, y - 20))
    assert degrees(play.scene.round.shot) == angle


def test_a_click_takes_a_hints_shot_wherever_the_mouse_has_gone():
    play = opened_on(PuzzleRound.dealt(10), today=TODAY)
    click(play, *play.centre("Hint"))
    assert any("CLICK THE BALL" in text for text in play.texts)
    click(play, *place(play, HALF_RIGHT))
    assert play.scene.round.shot == play.scene.round.puzzle.shots[0]


def test_a_double_click_on_a_results_button_fires_no_shot_on_the_next_table():
    play = opened_on(solved_puzzle(1).state, today=TODAY)
    play.wait(1)
    spot = play.centre("Next Trick Shot")
    click(play, *spot)
    play.wait(0.1)
    click(play, *spot)
    assert (play.scene.round.number, play.stat("Shots")) == (2, "0")
