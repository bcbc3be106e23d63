"""Making a Trick Shot by thumb, keys, gamepad and screen reader."""

import pytest

from games.comball.modes.puzzles.goals import Bank
from games.comball.modes.workshop.design import MOST_BALLS, STARTER
from games.comball.modes.workshop.things import PlacedBall, middle
from games.comball.rules.physics.guide import trace
from games.comball.rules.physics.pieces import Pillar, Rail
from games.engine.host.events import Key, Pointer, Route
from tests.comball.screen import until
from tests.comball.workshop.setups import (
    MISS,
    STRAIGHT_UP,
    on_screen,
    press,
    shelf_of,
    shoot,
    solved,
    workshop,
)
from tests.pad import Gamepad

BALL = (180, 340)  # where a new design has its one ball


def things(play):
    return play.scene.design.things


def drag(play, start, end, *, release=True):
    play.drag(on_screen(play, *start), on_screen(play, *end), release=release)


def add(play, name):
    press(play, "Add", name)


def test_a_thumb_makes_tests_and_shares_a_trick_shot_that_a_friend_solves():
    play = workshop()
    play.tap_at(*on_screen(play, 70, 420))
    play.tap("Pillar")
    drag(play, BALL, (180, 260))
    play.tap("Higher number")
    play.tap("Change the hand: 1")
    play.tap("First ball: higher")
    play.tap("Done")
    play.tap("Change the goal: Make ball 2")
    play.tap("Higher number")
    play.tap("Done")
    play.tap("Test")
    play.wait(0.5)
    play.drag((160, 480), (160, 440), (160, 400))
    until(play, lambda: "Share" in play.buttons)
    play.tap("Share")

    friend = workshop(query=play.host.shared[0].rpartition("?")[2])
    assert friend.scene.round.design.things == (PlacedBall(2, 180, 260), Pillar(70, 420, 24))
    assert friend.stat("Par") == "1"
    shoot(friend, STRAIGHT_UP)
    assert shelf_of(friend).received[0].stars == 3


def test_every_tool_is_in_the_lowest_third_of_a_small_phone():
    play = workshop()
    frame = ("Home", "Share", "How to play", "Settings")
    assert all(play.centre(name)[1] > 568 * 2 / 3 for name in play.buttons if name not in frame)


@pytest.mark.parametrize("name", ["Ball 11", "Pillar", "Bumper", "Rail", "Ice", "Pocket", "Cut corner"])
def test_each_kind_of_thing_is_placed_moved_and_removed_with_undo(name):
    play = workshop()
    add(play, name)
    placed = things(play)
    x, y = middle(placed[1])
    drag(play, (x, y), (x + 40, y - 30))
    moved = things(play)
    assert moved[1] != placed[1]
    press(play, "Remove")
    for expected in (STARTER.things, moved, placed):
        assert things(play) == expected
        press(play, "Undo")
    assert play.scene.design == STARTER and play.buttons["Undo"].disabled


@pytest.mark.parametrize("name", ["Ball 11", "Pillar", "Bumper", "Rail", "Pocket"])
def test_add_leaves_the_line_of_fire_open(name):
    play = workshop()
    for _ in range(3):
        add(play, name)
    design = play.scene.design
    assert len(design.things) == 4
    assert trace(STRAIGHT_UP, 1, design.rack, design.puzzle.table).path[1] == pytest.approx((180, 292))


@pytest.mark.parametrize(("pause", "left"), [(0.1, 1), (0.5, 0)])
def test_remove_takes_a_second_thing_only_after_a_pause(pause, left):
    play = workshop()
    add(play, "Pillar")
    play.tap("Remove")
    play.wait(pause)
    play.touch(*play.centre("Remove"))
    assert len(things(play)) == left


def test_a_drag_on_bare_felt_moves_the_chosen_thing():
    play = workshop()
    drag(play, (60, 130), (110, 180))
    assert things(play) == (PlacedBall(1, 230, 390),)


def test_a_thing_dropped_on_another_lands_beside_it():
    play = workshop()
    add(play, "Pillar")
    drag(play, middle(things(play)[1]), (180, 330))
    assert not play.scene.design.unplayable()
    assert things(play)[1].y > 280


def test_leaving_in_mid_drag_keeps_the_table_as_it_was():
    play = workshop(own=[solved()])
    drag(play, (180, 300), (90, 200), release=False)
    play.step(Route("hub"))
    play.step(Pointer("up", 90, 200, touch=True))
    assert shelf_of(play).own[0].design == solved()


def test_a_thirteenth_ball_is_refused_in_words():
    play = workshop()
    for _ball in range(MOST_BALLS):
        add(play, "Ball 1")
    assert len(things(play)) == MOST_BALLS
    assert "A table holds 12 balls at most." in play.status


def test_an_empty_table_takes_every_key_and_gesture():
    play = workshop()
    play.press("x", "x", "n", "t", "-", "=", "left")
    drag(play, (60, 200), (200, 300))
    assert things(play) == ()


def test_an_edit_and_its_undo_outlast_a_reload():
    play = workshop()
    add(play, "Rail")
    play = play.reopened()
    assert isinstance(things(play)[1], Rail)
    press(play, "Undo")
    assert play.scene.design == STARTER


def test_a_visit_to_the_goal_is_one_step_for_undo():
    play = workshop()
    press(play, "Change the goal: Make ball 2", "Bounce first, then make ball 2", "Higher number", "Close")
    assert play.scene.design.goal == Bank(3)
    press(play, "Undo")
    assert play.scene.design == STARTER


def test_the_hand_grows_to_three_and_never_empties():
    play = workshop()
    press(play, "Change the hand: 1")
    assert play.buttons["First ball: lower"].disabled and play.buttons["Third ball: higher"].disabled
    press(play, "Second ball: higher", "Third ball: higher", "Third ball: higher", "Done")
    assert play.scene.design.hand == (1, 1, 2)


def test_an_unsolved_design_cannot_be_shared():
    play = workshop()
    press(play, "Test")
    shoot(play, MISS)
    assert not any(name.startswith("Share") for name in play.buttons)
    press(play, "Edit", "Share")
    assert play.host.shared == [] and "Solve it in Test" in play.status


def test_an_edit_takes_the_solution_away_until_it_is_undone():
    play = workshop(own=[solved()])
    press(play, "Higher number")
    assert play.stat("Par") == "None"
    press(play, "Undo")
    assert shelf_of(play).own[0].design == solved()


def test_looking_at_the_goal_keeps_the_solution():
    play = workshop(own=[solved()])
    press(play, "Change the goal: Make ball 2", "Make ball 2", "Done")
    assert shelf_of(play).own[0].design == solved()


def test_the_makers_shortest_solution_is_the_par():
    play = workshop()
    press(play, "Change the hand: 1", "Second ball: higher", "Done", "Test")
    assert play.buttons["Hint"].disabled
    for shots, par in (([MISS, STRAIGHT_UP], 2), ([STRAIGHT_UP], 1), ([MISS, STRAIGHT_UP], 1)):
        shoot(play, *shots)
        assert play.scene.round.solved
        assert len(shelf_of(play).own[0].design.solution) == par
        press(play, "Restart")


def test_the_makers_shot_is_a_friends_hint():
    play = workshop(received=[solved()])
    press(play, "Shelf", "Play Received 1")
    shoot(play, MISS)
    press(play, "Hint")
    assert play.scene.round.hint == STRAIGHT_UP


def test_keys_make_and_solve_a_trick_shot():
    play = workshop()
    play.press("a")
    while play.focused != "Rail":
        play.press("tab")
    play.press("enter", "t", "=")
    play.step(Key("left"))
    play.wait(1.8)
    play.step(Key("left", down=False))
    play.press("n", "up")
    ball, rail = things(play)
    assert ball == PlacedBall(1, 180, 344)
    assert rail.start[0] == 0 and rail.end[1] > rail.start[1]
    assert len(shelf_of(play).earlier) == 5
    play.press("space")
    play.wait(0.2)
    play.press("space")
    until(play, lambda: play.scene.round.solved)


def test_a_gamepad_makes_and_solves_a_trick_shot():
    play = workshop()
    pad = Gamepad.in_hand(play)
    pad.choose("Add")
    pad.choose("Ball 4")
    pad.tilt(1, 0, seconds=0.4)
    pad.press("y", "up", "up", "x")
    first, second = things(play)
    assert first == PlacedBall(1, 180, 344) and second.x > 260
    pad.choose("Test")
    pad.press("a")
    until(play, lambda: play.scene.round.solved)


def test_a_screen_reader_moves_things_by_buttons_and_hears_where_they_are():
    play = workshop()
    add(play, "Bumper")
    press(play, "Move with arrows", "Move left", "Move down")
    assert "Bumper: 226 across, 240 up. Size 48." in play.status
    press(play, "Choose the next thing")
    assert "Ball 1: 180 across, 340 up." in play.status
    assert any(text.startswith("Ball 1: 180 across, 340 up. Bumper") for text in play.texts)
