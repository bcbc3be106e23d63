"""Aiming and shooting by finger, mouse and keys."""

import numpy as np
import pytest

from games.comball.rules.physics.balls import LAUNCHER
from games.engine.host.events import Activate, Pointer
from tests.comball.screen import PHONE
from tests.comball.setups import STRAIGHT
from tests.comball.tables import MATCH, PUSH, place, table, to_rest
from tests.harness import SIZES, SMALL_SIDEWAYS, Play


@pytest.mark.parametrize(
    "points",
    [(*PUSH, (301, 598)), ((300, 300), (300, 200))],
    ids=["back to its start", "from high on the table"],
)
def test_a_drag_that_does_not_shoot(points):
    game = table()
    game.drag(*points)
    assert (game.stat("Shots"), game.scene.aim.shot) == ("0", STRAIGHT)


def test_a_mouse_may_drag_from_the_table():
    game = table()
    for phase, y in (("down", 300), ("move", 200), ("up", 200)):
        game.step(Pointer(phase, 200, y))
    assert game.stat("Shots") == "1"


def test_a_drag_from_the_launcher_aims_and_shoots_once():
    game = table()
    x, y = place(game, *LAUNCHER)
    game.drag((x, y), (x - 20, y + 20), (x - 50, y + 50))
    assert game.scene.game.state.shot.angle == pytest.approx(np.pi / 4)
    assert game.stat("Shots") == "1"


def test_a_tap_aims_and_the_launcher_shoots():
    game = table([(4, 60, 300)])
    game.tap_at(*place(game, 60, 300))
    assert (game.stat("Shots"), game.status) == ("0", "Ball 1 would hit ball 4.")
    game.tap("Shoot")
    assert game.stat("Shots") == "1"


def test_arrows_aim_and_space_on_the_focused_launcher_shoots_once():
    game = table()
    game.press("left", "left", "up")
    assert "Aim 2° left, power 52%" in game.status
    while game.focused != "Shoot":
        game.press("tab")
    game.press("space")
    to_rest(game)
    assert game.stat("Shots") == "1"


def test_shots_while_balls_roll_are_ignored_and_not_queued():
    game = table()
    game.press("space", "space")
    game.step(Activate("shoot"))
    game.drag(*PUSH)
    to_rest(game)
    game.wait(0.2)
    assert game.stat("Shots") == "1"


def test_turning_the_phone_cancels_a_drag_and_keeps_a_shot_rolling():
    game = table(MATCH)
    game.drag(*PUSH, release=False)
    game.resize((844, 390))
    game.step(Pointer("up", *PUSH[-1], touch=True))
    assert game.stat("Shots") == "0"
    game.press("space")
    game.resize(PHONE, 2)
    to_rest(game)
    assert game.stat("Score") == "4"


@pytest.mark.parametrize("size", [*SIZES, *SMALL_SIDEWAYS])
@pytest.mark.parametrize("along", [0, 64])
def test_a_drag_from_wherever_the_lessons_finger_goes_is_a_shot(size, along):
    game = Play("comball", size)
    ui = game.arcade.ui
    x, y = place(game, 268, 108)
    x, y = x * ui.zoom, (y - along) * ui.zoom
    game.drag((x, y), (x, y - 30), (x, y - 64))
    assert game.stat("Shots") == "1"


def test_an_aim_set_by_keys_is_announced_and_not_again_after_the_shot():
    game = table()
    game.press("left")
    game.step()
    assert game.host.messages[0] == "Aim 1° left, power 50%"

    game.press("space")
    assert game.buttons["Shoot"].disabled
    assert "Aim 1° left, power 50%" in game.host.messages
