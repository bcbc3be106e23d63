"""The Duel, played on its screen."""

from datetime import date
from itertools import count

import pytest

from games.comball.modes.duel import DUEL
from games.comball.modes.duel.opponents import Opponent
from games.comball.modes.duel.rules import HeadToHead
from games.comball.modes.duel.search import Search, luck_for
from games.comball.modes.endless import ENDLESS
from games.engine.host.events import Pointer
from games.engine.render.scheduler import SCHEDULER
from tests.comball.duel.setups import about_to_end, duel, with_a_match
from tests.comball.screen import PHONE, opened_on, shoot, stored, until
from tests.harness import Play
from tests.pad import Gamepad

TODAY = date(2027, 3, 14)


def on(round):
    return opened_on(round, today=TODAY)


def computers_turn(opponent=Opponent.MEDIUM):
    round = duel(opponent, opponent_starts=True)
    return on(round), Search(round, round.character.skill, luck_for(round)).finish()


def fired_shot(play):
    until(play, lambda: play.scene.game.rolling)
    return play.scene.round.shot


def records(play):
    return stored(play).modes.of(DUEL).records


def test_a_link_opens_a_duel_on_the_players_turn():
    play = Play("comball", PHONE, query="mode=duel")
    assert [play.stat(name) for name in ("Turn", "Score 1", "Score 2")] == ["Your turn", "0", "0"]
    assert not play.buttons["Shoot"].disabled
    assert "12 shots each" in play.status
    assert "A green line pays double." in play.status


def test_friends_take_turns():
    round = with_a_match(duel())
    points = 20 * (round.loaded_number + 1)
    play = on(round)
    assert play.stat("Turn") == "Yellow’s turn"
    shoot(play)
    assert [play.stat(name) for name in ("Turn", "Score 1", "Score 2")] == [
        "Blue’s turn",
        str(points),
        "0",
    ]
    assert f"Yellow: {points}. Blue: 0. Blue’s turn." in play.status


def test_the_computer_is_seen_to_aim_before_it_shoots():
    play, choice = computers_turn()
    aims = []
    while not play.scene.game.rolling:
        aims.append(play.scene.computers_aim)
        play.step(seconds=0.1)
    assert len(set(aims)) > 4
    assert aims[-1].rounded() == aims[-3].rounded() == choice == play.scene.round.shot


def test_nothing_that_the_player_does_moves_the_computers_shot():
    play, choice = computers_turn()
    assert play.buttons["Shoot"].disabled
    play.press("space", "left")
    play.drag((200, 560), (240, 480))
    play.step(Pointer("down", 100, 300, touch=False))
    play.step(Pointer("up", 100, 300, touch=False))
    assert fired_shot(play) == choice


def test_a_pads_button_does_not_take_the_computers_shot():
    play, choice = computers_turn()
    Gamepad.in_hand(play).press("a")
    assert fired_shot(play) == choice


def test_a_resize_does_not_stop_the_thinking():
    play, choice = computers_turn(Opponent.HARD)
    play.wait(0.2, frame=0.1)
    play.resize((664, 390))
    assert fired_shot(play) == choice


def test_no_picture_or_sound_is_made_ahead_while_the_computer_thinks():
    play, _choice = computers_turn(Opponent.HARD)
    until(play, play.scene.awaited_work)
    steps_taken = count()
    SCHEDULER.add(next(steps_taken) for _ in range(1000))
    for _ in range(5):
        play.step()
    assert play.scene.awaited_work()
    assert next(steps_taken) == 0


def test_a_change_of_quality_waits_for_the_players_turn():
    play, _choice = computers_turn()
    ui = play.arcade.ui
    play.arcade.shell.settings.quality = "light"
    fired_shot(play)
    assert play.arcade.ui is ui
    until(play, lambda: play.arcade.ui is not ui)
    assert play.stat("Turn") == "Your turn"


def test_a_finger_on_the_screen_does_not_stop_the_thinking():
    play, choice = computers_turn()
    play.step(Pointer("down", 100, 300, touch=True))
    assert fired_shot(play) == choice


def test_a_reload_in_mid_shot_changes_nothing():
    play, _choice = computers_turn()
    fired_shot(play)
    in_flight = dict(play.storage)
    until(play, lambda: play.stat("Turn") == "Your turn")
    ended = play.scene.round.to_data()
    play.storage.update(in_flight)
    again = play.reopened()
    until(again, lambda: again.stat("Turn") == "Your turn")
    assert again.scene.round.to_data() == ended


def test_a_win_is_kept_once_under_its_level():
    play = on(about_to_end(Opponent.MEDIUM, 500, 400))
    shoot(play)
    assert "You win!" in play.texts
    again = play.reopened()
    again.scene.play()
    assert records(again).against == {Opponent.MEDIUM: HeadToHead(won=1)}
    assert stored(again).modes.of(ENDLESS).records.best == 0


def test_a_rematch_swaps_who_starts():
    play = on(about_to_end(Opponent.FRIEND, 400, 500))
    shoot(play)
    assert "Blue wins!" in play.texts
    play.tap("Rematch")
    assert not play.scene.round.opponent_starts
    assert (play.stat("Turn"), play.stat("Score 2")) == ("Yellow’s turn", "0")


def test_a_restart_keeps_who_starts():
    play = on(duel(opponent_starts=True))
    play.tap("Restart")
    assert play.stat("Turn") == "Blue’s turn"


@pytest.mark.parametrize(("shots", "dialog"), [(0, None), (2, "Start afresh?")])
def test_another_opponent_is_asked_about_only_in_mid_duel(shots, dialog):
    play = on(duel(shots=shots))
    play.tap("Opponent")
    play.activate("Play Vera · Hard")
    play.step()
    assert play.dialog == dialog
    assert play.scene.round.opponent is (Opponent.FRIEND if dialog else Opponent.HARD)


def test_going_home_while_the_computer_thinks_changes_nothing():
    play, choice = computers_turn()
    play.wait(0.2, frame=0.1)
    play.tap("Home")
    assert fired_shot(play.reopened("comball")) == choice


def test_with_reduced_motion_the_computers_aim_jumps_once():
    play, _choice = computers_turn(Opponent.HARD)
    play.host.prefers_reduced_motion = True
    play.step()
    aims = set()
    while not play.scene.game.rolling:
        aims.add(play.scene.computers_aim)
        play.step(seconds=0.1)
    assert len(aims) == 2
