import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.comball.aim import Aim, Arrow, may_drag
from games.comball.balls import LAUNCHER, MAX_ANGLE, Shot
from tests.comball.setups import seeded


def drag(aim, *points, may_drag=True):
    aim.press(points[0], may_drag=may_drag)
    for point in points[1:]:
        aim.move(point)
    return aim.release(points[-1])


def test_dragging_toward_the_table_pushes():
    shot = drag(Aim(), (100, 0), (130, 30))
    assert shot.angle == pytest.approx(math.radians(45))


def test_dragging_away_pulls_back_like_a_cue():
    assert drag(Aim(), (100, 0), (70, -30)) == drag(Aim(), (100, 0), (130, 30))


def test_the_first_movement_decides_between_push_and_pull():
    assert drag(Aim(), (100, 0), (100, 20), (180, -5)).angle == MAX_ANGLE
    assert drag(Aim(), (100, 0), (100, -20), (180, -5)).angle == -MAX_ANGLE


@pytest.mark.parametrize(("length", "power"), [(12, 0), (66, 0.5), (120, 1), (400, 1)])
def test_the_length_of_the_drag_is_the_power(length, power):
    assert drag(Aim(), (100, 0), (100, length)) == Shot(0, power)


@pytest.mark.parametrize("end", [(182, 43), (180, 15)], ids=["to the start", "past the start"])
def test_returning_cancels_and_is_no_tap_on_the_launcher(end):
    aim = Aim()
    before = aim.shot
    aim.press(LAUNCHER, may_drag=True)
    aim.move((220, 120))
    assert (aim.armed, aim.drag_start) == (True, LAUNCHER)
    aim.move(end)
    assert (aim.armed, aim.drag_start) == (False, LAUNCHER)
    assert aim.release(end) is None
    assert (aim.shot, aim.drag_start) == (before, None)


def test_a_drag_can_be_taken_up_again_after_returning():
    assert drag(Aim(), (100, 0), (100, 50), (100, 0), (100, 120)) == Shot(0, 1)


def test_a_drag_from_outside_the_aiming_area_does_nothing():
    aim = Aim()
    assert drag(aim, (100, 300), (100, 400), may_drag=False) is None
    assert aim.shot == Aim().shot


def test_drags_start_in_the_bottom_third_or_with_a_mouse_on_the_table():
    assert may_drag((-10, -80), 0.7, mouse=False)
    assert not may_drag((180, 300), 0.5, mouse=False)
    assert may_drag((180, 300), 0.5, mouse=True)
    assert not may_drag((180, 560), 0.1, mouse=True)


def test_a_tap_aims_and_a_tap_on_the_launcher_shoots():
    aim = Aim()
    assert drag(aim, (18, 256), (20, 259), may_drag=False) is None
    shot = drag(aim, (190, 50))
    assert (shot.angle, shot.power) == pytest.approx((math.atan2(-3, 4), 0.5))


def test_a_tap_off_the_table_changes_nothing():
    aim = Aim()
    assert drag(aim, (20, -60)) is None
    assert aim.shot == Aim().shot


def test_only_the_first_press_counts():
    aim = Aim()
    aim.press((100, 0), may_drag=True)
    aim.press((300, 0), may_drag=True)
    assert aim.release((100, 120)) == Shot(0, 1)
    assert aim.release((100, 120)) is None


def test_a_short_press_of_an_arrow_nudges_once():
    aim = Aim()
    for arrow in (Arrow.LEFT, Arrow.UP):
        aim.key_down(arrow)
        aim.advance(0.1)
        aim.key_up(arrow)
    aim.advance(1)
    assert (aim.shot.angle, aim.shot.power) == pytest.approx((math.radians(-1), 0.52))


@pytest.mark.parametrize("hertz", [30, 120])
def test_a_held_arrow_sweeps_at_the_same_pace_at_any_frame_rate(hertz):
    aim = Aim()
    aim.key_down(Arrow.RIGHT)
    for _ in range(hertz):
        aim.advance(1 / hertz)
    assert math.degrees(aim.shot.angle) == pytest.approx(38.5)


def test_cancel_drops_the_drag_and_held_keys():
    aim = Aim()
    aim.press((100, 0), may_drag=True)
    aim.move((150, 50))
    aim.key_down(Arrow.DOWN)
    aim.cancel()
    aim.advance(1)
    assert aim.release((150, 50)) is None
    assert aim.shot == Aim().shot


@seeded(100)
@given(st.lists(st.tuples(st.floats(-900, 900), st.floats(-900, 900)), min_size=1, max_size=6))
def test_any_gesture_fires_the_aim_on_show_or_nothing(points):
    aim = Aim()
    assert drag(aim, *points) in (None, aim.shot)
    assert not aim.armed
