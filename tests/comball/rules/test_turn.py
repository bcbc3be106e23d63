import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.comball.rules.physics.balls import HEIGHT, WIDTH, gap
from games.comball.rules.physics.events import Merge
from tests.comball.setups import finish, numbers, only, seeded, turn_with


def energy(table):
    return sum(math.hypot(*table.velocity(ball.id)) ** 2 / 2 for ball in table.balls())


def test_equal_balls_make_the_next_number_at_their_midpoint_with_their_mean_velocity():
    turn = turn_with((3, 150, 300), (3, 211, 300), velocities=[(300, 100), (0, 100)])
    (merge,) = only(Merge, turn.step())
    (ball,) = turn.table.balls()
    assert (merge.number, merge.points, merge.chain) == (4, 16, 1)
    assert ball == (merge.id, 4, merge.x, merge.y)
    assert (ball.x, ball.y) == pytest.approx((181.75, 300.83), abs=0.01)
    assert turn.table.velocity(ball.id) == pytest.approx((150, 100), rel=0.03)


def test_different_balls_do_not_merge():
    turn = turn_with((3, 100, 300), (4, 200, 300), velocities=[(500, 0)])
    assert only(Merge, finish(turn)) == []
    assert numbers(turn.table.balls()) == [3, 4]


def test_three_equal_balls_make_one_merge_of_the_closest_pair():
    turn = turn_with((1, 133, 300), (1, 180, 300), (1, 225, 300))
    (merge,) = only(Merge, finish(turn))
    assert {parent.id for parent in merge.parents} == {1, 2}
    assert numbers(turn.table.balls()) == [1, 2]
    assert turn.points == 4


def test_a_merged_ball_that_overlaps_its_equal_merges_again():
    turn = turn_with((1, 157, 300), (1, 203, 300), (2, 180, 350))
    assert [(merge.number, merge.points) for merge in only(Merge, finish(turn))] == [(2, 4), (3, 16)]


@pytest.mark.parametrize(("felt", "left"), [(1.9, [2]), (2.1, [1, 1])])
def test_equal_balls_within_two_px_merge_at_rest(felt, left):
    turn = turn_with((1, 100, 300), (1, 148 + felt, 300))
    finish(turn)
    assert numbers(turn.table.balls()) == left


def test_a_ball_made_against_a_wall_is_kept_inside_it():
    (merge,) = only(Merge, turn_with((5, 36, 300), (5, 36, 370)).step())
    assert merge.x == 39


def test_the_multiplier_is_the_order_of_the_merge_up_to_five():
    pairs = [(1, x + dx, y) for x in (60, 240) for y in (150, 250, 350, 450) for dx in (0, 47)]
    merges = only(Merge, finish(turn_with(*pairs)))
    assert [merge.points for merge in merges] == [4, 8, 12, 16, 20, 20, 20, 20]
    assert [merge.chain for merge in merges] == [1, 2, 3, 4, 5, 6, 7, 8]


def test_two_elevens_leave_no_ball():
    turn = turn_with((11, 120, 300), (11, 230, 300))
    (merge,) = only(Merge, finish(turn))
    assert merge.id is None
    assert turn.table.balls() == []


def test_two_elevens_score_as_a_twelve_but_leave_the_highest_number_at_eleven():
    turn = turn_with((11, 120, 300), (11, 230, 300))
    (merge,) = only(Merge, finish(turn))
    assert merge.points == 4096
    assert turn.highest == 11


@pytest.mark.parametrize("speed", [0, 400])
def test_merging_large_balls_beside_a_wedged_small_one_adds_no_energy(speed):
    turn = turn_with((10, 84, 356), (10, 84, 458), (1, 24, 407), velocities=[(0, speed)])
    before = energy(turn.table)
    while turn.rest is None:
        turn.step()
        assert energy(turn.table) <= before + 1e-6
        before = energy(turn.table)
    assert numbers(turn.table.balls()) == [1, 11]
    assert not any(ball.across_line for ball in turn.table.balls())


def test_a_ball_across_the_line_is_watched_for_longer():
    clear = turn_with((1, 180, 300))
    across = turn_with((1, 180, 50))
    finish(clear)
    finish(across)
    assert across.rest.seconds - clear.rest.seconds == pytest.approx(0.3)


piles = st.lists(
    st.tuples(st.integers(1, 11), st.integers(56, 304), st.integers(56, 454)), min_size=15, max_size=28
)


@seeded(25)
@given(piles)
def test_a_jammed_pile_rests_within_four_seconds_on_the_table_with_no_equal_balls_touching(pile):
    turn = turn_with(*pile, ramp=900)
    finish(turn)
    balls = turn.table.balls()
    assert turn.rest.seconds < 4
    assert all(0 < ball.x < WIDTH and 0 < ball.y < HEIGHT for ball in balls)
    for first, second in combinations(balls, 2):
        if first.number == second.number:
            assert gap(first, second) > 2
