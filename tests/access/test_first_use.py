"""First-time hints and How to play."""

import re

import pygame
import pytest

from games.engine.host.events import Pointer
from games.engine.ui.widgets.pointers import ghost_finger
from games.roulette.view.art.models import RADIUS
from games.shell.lineup import games
from tests.access.screens import choose, enter, settle
from tests.harness import SIZES, Play, saved
from tests.vault.setups import UNBOX

FIRST = {
    "roulette": ("One ends the run.", ["Open Left", "New Run"]),
    "vault": ("Find all 25 emojis!", [UNBOX]),
    "comball": ("Equal balls merge.", ["Shoot", "Restart"]),
}
SHORTCUT = re.compile(r"\bSpace\b|\b1, 2\b|\b[CRU] (=|[a-z])")


def words(play):
    return " ".join([*play.texts, play.status])


def finger(play):
    ui = play.arcade.ui
    for sprite, left, top, _ in ui.screen.items:
        if sprite is ghost_finger(ui.scale):
            return pygame.FRect([side / ui.scale for side in (left, top, sprite.width, sprite.height)])
    return None


def use(play, device):
    if device == "keys":
        play.press("x")
    else:
        play.step(Pointer("down", 1, 1, device == "touch"), Pointer("up", 1, 1, device == "touch"))


@pytest.mark.parametrize("game", FIRST)
def test_a_hint_lasts_only_until_the_first_move_ever_made(game):
    hint, moves = FIRST[game]
    play = Play(game, (320, 568))
    assert hint in words(play)
    for move in moves:
        choose(play, move, 2)

    for visit in (play, play.reopened(size=(320, 568))):
        assert hint not in words(visit) and not finger(visit)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_ghost_finger_covers_no_control_or_capsule(size):
    play = Play(size=size)
    for game in ("roulette", "comball"):
        enter(play, game)
        assert finger(play) or game == "roulette"
        for _ in range(12):
            settle(play, 0.1)
            if hand := finger(play):
                ui = play.arcade.ui
                assert hand.collidelist([control.box for control in ui.controls.values()]) < 0
                if game == "roulette":
                    stage = play.scene.moment(ui)
                    x, y, z = stage.centre_of(1)
                    assert hand.top * ui.scale > stage.camera.locate((x, y - RADIUS, z))[1]


@pytest.mark.parametrize(
    ("game", "touch", "mouse", "keys"),
    [
        ("roulette", "Tap a capsule to", "Click a capsule to", "Press 1, 2 or 3"),
        ("vault", "Tap Unbox", "Click Unbox", "Press Space"),
        ("comball", "Drag, then let go", "Point to aim, click to shoot", "Arrows aim, Space shoots"),
    ],
)
def test_hints_follow_the_input_last_used(game, touch, mouse, keys):
    play = Play(game)
    for device, hint in (("mouse", mouse), ("keys", keys), ("touch", touch)):
        use(play, device)
        assert hint in words(play)


@pytest.mark.parametrize("game", FIRST)
@pytest.mark.parametrize("on", [True, False])
def test_shortcuts_are_named_only_while_they_are_on(game, on):
    play = Play(game, storage=saved(settings={"switches": {"shortcuts": on}}))
    use(play, "keys")
    assert bool(SHORTCUT.search(words(play))) is on
    choose(play, "How to play")
    assert bool(SHORTCUT.search(words(play))) is on


@pytest.mark.lineup
def test_a_games_how_to_play_is_its_part_of_the_hubs():
    play = Play()
    choose(play, "How to play")
    everything = set(play.texts)
    for game in games():
        enter(play, game.name)
        choose(play, "How to play")
        lessons = game.lessons(play.arcade.shell.hands)
        assert game.title in everything
        assert len(play.texts) == 1 + len(lessons)
        assert set(play.texts) < everything


def test_a_drag_from_too_high_is_told_why_it_did_nothing():
    play = Play("comball", (390, 664))
    play.drag((200, 300), (200, 200))
    assert "Start your drag lower down." in play.status and play.stat("Shots") == "0"
