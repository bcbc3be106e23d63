"""Where the keyboard's focus starts in a dialog and on a result, and whose keys a dialog has."""

import pytest

from games.engine.host.events import Activate, Route
from games.shell import lineup
from games.shell.scene import GameScene
from tests.access.screens import choose, settle
from tests.harness import Play, saved

SMALL = (320, 568)


def tab_to(play, name):
    for _ in play.buttons:
        if play.focused != name:
            play.press("tab")
    assert play.focused == name


def open_enter_a_code(*, has_fields, by_keys):
    play = Play("roulette", SMALL)
    play.host.exchange.has_fields = has_fields
    choose(play, "Modes")
    if by_keys:
        tab_to(play, "Enter a code")
        play.press("enter")
    else:
        choose(play, "Enter a code")
    return play


@pytest.mark.parametrize("by_keys", [True, False], ids=["by keys", "by touch"])
def test_a_browsers_field_for_a_code_has_the_focus_at_once(by_keys):
    play = open_enter_a_code(has_fields=True, by_keys=by_keys)
    [field] = [node for node in play.host.nodes if node.role == "line"]
    assert play.host.focus == field.key


@pytest.mark.parametrize("first_key", ["1", "space", "enter"])
def test_on_the_desktop_a_code_is_typed_whichever_key_comes_first(first_key):
    play = open_enter_a_code(has_fields=False, by_keys=True)
    play.press(first_key, "backspace", *"148261573")
    assert play.dialog == "Enter a code"
    assert "148261573" in play.texts


@pytest.mark.parametrize(("by_keys", "focused"), [(True, True), (False, False)], ids=["by keys", "by touch"])
def test_imports_field_has_the_focus_unless_that_would_raise_a_phones_keyboard(by_keys, focused):
    play = Play(size=SMALL)
    play.host.exchange.has_fields = True
    choose(play, "Settings")
    if by_keys:
        play.press("tab")
    choose(play, "Import")
    [field] = [node for node in play.host.nodes if node.role == "field"]
    assert (play.host.focus == field.key) is focused


def shoot_to_solve(**sections):
    """The first Trick Shot, with the ball that solves it on its way."""
    play = Play("comball", SMALL, query="puzzle=1", storage=saved(**sections))
    choose(play, "Hint", 0.1)
    choose(play, "Shoot", 0.1)
    return play


def wait_for_result(play, pause=0.6):
    for _ in range(100):
        if "Next Trick Shot" in play.buttons:
            settle(play, pause)
            return
        settle(play, 0.1)
    pytest.fail("the puzzle was not solved")


def test_space_pauses_a_replay_that_was_opened_by_keys():
    play = shoot_to_solve()
    wait_for_result(play)
    tab_to(play, "Watch replay")
    play.press("enter", "space")
    assert play.focused == "Resume"


@pytest.mark.parametrize("key", ["enter", "space"])
def test_a_key_presses_a_results_main_button(key):
    play = shoot_to_solve()
    wait_for_result(play)
    play.press(key)
    assert "Solved!" not in play.texts
    assert play.stat("Shots") == "0"


def test_a_key_presses_the_results_other_button_that_has_the_focus():
    play = shoot_to_solve()
    wait_for_result(play)
    tab_to(play, "Watch replay")
    play.press("space")
    assert "Pause" in play.buttons


def test_with_shortcuts_off_no_key_presses_a_results_button_without_a_focus():
    play = shoot_to_solve(settings={"switches": {"shortcuts": False}})
    wait_for_result(play)
    play.press("space", "enter")
    assert "Solved!" in play.texts


def test_the_focus_goes_from_the_spent_launcher_to_the_results_main_button():
    play = shoot_to_solve()
    tab_to(play, "Shoot")
    wait_for_result(play)
    assert play.focused == "Next Trick Shot"


@pytest.mark.parametrize("beat", [0.15, 0.65])
@pytest.mark.parametrize("through_the_mirror", [False, True], ids=["Space", "a browser's Enter"])
def test_a_drumming_key_leaves_a_result_up_until_a_pause(beat, through_the_mirror):
    play = shoot_to_solve()
    if through_the_mirror:
        tab_to(play, "Shoot")

    def press():
        if through_the_mirror:
            play.step(Activate(play.host.focus))
        else:
            play.press("space")

    for _ in range(round(5 / beat)):
        press()
        play.wait(beat)
    assert "Solved!" in play.texts

    play.wait(0.5)
    press()
    assert "Solved!" not in play.texts


def test_space_does_not_start_a_new_classic_run():
    run = {"roles": ["ally", "rare", "faint"], "bank": 70}
    play = Play("roulette", SMALL, storage=saved(roulette={"run": run}))
    play.press("3")
    settle(play, 2.5)
    play.press("space", "enter")
    assert play.stat("Trainer Bank") == "70"


@pytest.mark.parametrize("game", lineup.games(), ids=lambda game: game.name)
def test_a_scene_never_finds_the_last_scenes_keys_as_it_is_made(game, monkeypatch):
    other = next(each for each in lineup.games() if each is not game)
    play = Play(other.name, SMALL)
    found = []
    make_scene = GameScene.__init__

    def note_keys(scene, shell, *others, **named):
        found.append(shell.hands.bindings)
        make_scene(scene, shell, *others, **named)

    monkeypatch.setattr(GameScene, "__init__", note_keys)
    play.step(Route(game.name, ""))
    settle(play)
    assert found == [game.bindings]
