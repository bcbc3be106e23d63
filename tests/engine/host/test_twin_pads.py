"""One pad that the system lists twice, as it does under Steam Input."""

import pytest

from games.engine.host.events import Button, Pad
from games.engine.input.gamepads import Gamepads

FRAME = 1 / 60
REAL = Pad(0, "DualSense Wireless Controller")
TWIN = Pad(1, "Steam Virtual Gamepad")


def presses(*frames):
    """The buttons that are pressed, given the states that are reported in each frame."""
    pads = Gamepads(host=None)
    events = []
    for reports in ([REAL, TWIN], *frames):
        events += pads.translate(reports)
        events += pads.advance(FRAME)
    return [event.name for event in events if isinstance(event, Button) and event.down]


def holding(pad, *buttons):
    return pad._replace(held=buttons)


def idle(seconds):
    return [[]] * round(seconds / FRAME)


@pytest.mark.parametrize("lag", [0, FRAME, 4 * FRAME])
@pytest.mark.parametrize(("first", "second"), [(REAL, TWIN), (TWIN, REAL)])
def test_each_press_acts_once(first, second, lag):
    press = [[holding(first, "a")], *idle(lag), [holding(second, "a")], [first], [second]]

    assert presses(*press, *press, *idle(1), *press) == ["a", "a", "a"]


def test_a_twin_that_names_the_button_differently_adds_nothing():
    assert presses([holding(REAL, "b"), holding(TWIN, "a")], [REAL, TWIN]) == ["b"]


def test_a_slow_push_of_the_stick_is_one_step_though_the_twin_passes_the_mark_later():
    real_passes = [REAL._replace(x=0.65), TWIN._replace(x=0.5)]
    twin_passes = [REAL._replace(x=0.8), TWIN._replace(x=0.7)]

    assert presses(real_passes, *idle(0.25), twin_passes) == ["stick_right"]


def test_a_second_pad_takes_over_with_its_first_press():
    assert presses([holding(REAL, "a")], [REAL], *idle(0.3), [holding(TWIN, "a")]) == ["a", "a"]
