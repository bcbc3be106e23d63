import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.comball.rules.aim import Aim, Arrow
from games.comball.rules.physics.balls import MAX_ANGLE, Shot
from tests.comball.setups import seeded


def drag(aim, *offsets):
    """Drags through the offsets, lets go, and returns the shot that is fired, if any."""
    for offset in offsets:
        aim.drag(*offset)
    return aim.release()


def test_dragging_toward_the_table_pushes():
    assert drag(Aim(), (30, 30)).angle == pytest.approx(math.radians(45))


def test_dragging_away_pulls_back_like_a_cue():
    assert drag(Aim(), (-30, -30)) == drag(Aim(), (30, 30))


def test_the_first_movement_decides_whether_a_drag_pushes_or_pulls():
    assert drag(Aim(), (0, 20), (80, -5)).angle == MAX_ANGLE
    assert drag(Aim(), (0, -20), (80, -5)).angle == -MAX_ANGLE


@pytest.mark.parametrize(("length", "power"), [(12, 0), (66, 0.5), (120, 1), (400, 1)])
def test_the_length_of_the_drag_is_the_power(length, power):
    assert drag(Aim(), (0, length)) == Shot(0, power)


@pytest.mark.parametrize("end", [(2, 3), (0, -25)], ids=["to the start", "past the start"])
def test_returning_cancels(end):
    aim = Aim()
    before = aim.shot
    aim.drag(40, 80)
    assert aim.armed
    assert aim.changing
    aim.drag(*end)
    assert not aim.armed
    assert aim.changing
    assert aim.release() is None
    assert aim.shot == before
    assert not aim.changing


def test_a_drag_can_be_taken_up_again_after_returning():
    assert drag(Aim(), (0, 50), (0, 0), (0, 120)) == Shot(0, 1)


def test_pointing_aims_at_the_point():
    aim = Aim()
    aim.point_at((18, 256))
    assert aim.shot.angle == pytest.approx(math.atan2(-3, 4))


@pytest.mark.parametrize(("point", "power"), [((180, 140), 0), ((18, 256), 0.5), ((180, 480), 1)])
def test_pointing_sets_the_power_by_the_distance(point, power):
    aim = Aim()
    aim.point_at(point)
    assert aim.shot.power == pytest.approx(power)


def test_a_drag_fires_once():
    aim = Aim()
    assert drag(aim, (0, 120)) == Shot(0, 1)
    assert aim.release() is None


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


def test_cancel_drops_every_gesture_under_way():
    aim = Aim()
    aim.drag(50, 50)
    aim.key_down(Arrow.DOWN)
    aim.cancel()
    aim.advance(1)
    assert aim.release() is None
    assert aim.shot == Aim().shot


@seeded(100)
@given(st.lists(st.tuples(st.floats(-900, 900), st.floats(-900, 900)), min_size=1, max_size=6))
def test_any_gesture_fires_the_aim_on_show_or_nothing(points):
    aim = Aim()
    assert drag(aim, *points) in (None, aim.shot)
    assert not aim.armed
