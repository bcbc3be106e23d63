"""Trick Shots' stars, Undo and Hint."""

from datetime import date

import pytest

from games.comball.modes.endless import ENDLESS
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.modes.puzzles.rooms import PUZZLES
from games.comball.rules.physics.balls import Shot
from games.comball.view.layout import arrange
from tests.comball.screen import opened_on, stored, until
from tests.harness import assert_controls_fit

MISS = Shot.of(72, 0)
TWO_SHOTS = next(number for number, puzzle in PUZZLES.items() if puzzle.title == "Two Birds")


def puzzle(number):
    return opened_on(today=date(2027, 3, 14), query=f"puzzle={number}")


def shoot(play, *shots):
    for shot in shots:
        play.scene.aim.shot = shot
        play.activate("Shoot")
        until(play, lambda: not play.scene.game.rolling)


def test_the_most_stars_are_kept():
    play = puzzle(1)
    shoot(play, *PUZZLES[1].shots)
    assert play.scene.round.stars == 3
    play.activate("Restart")
    play.press("h")
    shoot(play, play.scene.round.hint)
    assert play.scene.round.stars == 2
    assert stored(play).modes.of(TRICK_SHOTS).records.stars == "3"


def test_a_puzzle_sets_no_best_score_and_no_feat():
    play = puzzle(1)
    shoot(play, *PUZZLES[1].shots)
    assert (stored(play).modes.of(ENDLESS).records.best, stored(play).feats) == (0, {})


def test_undo_goes_back_a_shot_at_a_time_even_after_a_reload_or_in_mid_shot():
    play = puzzle(TWO_SHOTS)
    assert play.buttons["Undo"].disabled
    start = play.scene.round.to_data()
    shoot(play, PUZZLES[TWO_SHOTS].shots[0])
    after_one = play.scene.round.to_data()
    shoot(play, MISS)
    play = play.reopened()
    assert play.scene.round.over
    play.press("u")
    assert play.scene.round.to_data() == after_one
    play.press("space", "u")
    assert play.scene.round.to_data() == after_one
    play.press("u")
    assert play.scene.round.to_data() == start


def test_a_hint_takes_back_a_shot_that_strayed():
    play = puzzle(TWO_SHOTS)
    shoot(play, MISS)
    play.press("h")
    assert (play.scene.round.shots, play.scene.round.hint) == (0, PUZZLES[TWO_SHOTS].shots[0])


def test_a_hint_keeps_the_shots_that_follow_the_solution():
    play = puzzle(TWO_SHOTS)
    first, second = PUZZLES[TWO_SHOTS].shots
    shoot(play, Shot(first.angle + 0.02, first.power), MISS)
    play.press("h")
    assert (play.scene.round.shots, play.reopened().scene.round.hint) == (1, second)


def test_a_hint_outlasts_undo_but_not_a_retry():
    play = puzzle(TWO_SHOTS)
    play.press("h")
    shoot(play, play.scene.round.hint)
    play.press("u")
    assert play.scene.round.hinted and play.scene.round.hint is None
    play.activate("Restart")
    assert not play.scene.round.hinted


def test_coming_back_to_a_solved_puzzle_goes_on_to_the_next():
    play = puzzle(1)
    shoot(play, *PUZZLES[1].shots)
    play = play.reopened(query="mode=endless").reopened(query="mode=puzzles")
    assert play.scene.round.number == 2


def test_a_hint_says_how_to_take_its_shot():
    play = puzzle(10)
    play.tap("Hint")
    assert any("TAP THE BALL" in text for text in play.texts)
    assert "Press Shoot to take it." in play.status


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (390, 844)])
def test_a_failed_try_leaves_every_ball_in_view(size):
    play = puzzle(10)
    play.resize(size)
    shoot(play, MISS)
    play.wait(1)
    layout = arrange(play.arcade.ui.safe)
    lowest = max(layout.on_screen(ball.x, ball.y - ball.radius)[1] for ball in play.scene.round.balls)
    heading = next(node for node in play.host.nodes if node.label == "Out of balls")
    assert min(heading.box[1], play.buttons["Try again"].box[1]) > lowest
    assert_controls_fit(play)
