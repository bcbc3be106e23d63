"""The timeline and the scheduler."""

from itertools import count

import pytest

from games.engine.render.scheduler import Scheduler
from games.engine.timeline import Timeline, Tween, Wait


@pytest.mark.parametrize("frames", [1, 4, 40])
def test_a_sequence_takes_each_step_once_and_in_order_at_any_frame_rate(frames):
    timeline, calls = Timeline(), []
    animation = timeline.play(Wait(0.25), lambda: calls.append(1), Tween(0.5), lambda: calls.append(2))
    for _ in range(frames):
        assert timeline.busy
        timeline.advance(0.76 / frames)
    assert (calls, animation.value, animation.playing, timeline.busy) == ([1, 2], 1, False, False)


def test_a_tween_is_eased_and_follows_its_speed_and_a_stopped_one_calls_nothing():
    timeline = Timeline()
    animation = timeline.play(Tween(1, lambda share: share**2), lambda: pytest.fail("it went on"))
    animation.speed = 2
    timeline.advance(0.25)
    assert animation.value == 0.25
    animation.stop()
    timeline.advance(9)
    assert not timeline.busy


@pytest.mark.parametrize(("gap", "step", "steps"), [(1 / 60, 0.002, 4), (0.5, 0.002, 12), (1 / 60, 0.05, 1)])
def test_a_frame_spends_what_time_it_has_and_always_takes_one_step(gap, step, steps):
    scheduler, taken = Scheduler(), []
    scheduler.clock = lambda: 1e-4 + step * len(taken)
    scheduler.add(map(taken.append, count()))
    scheduler.begin_frame(gap)
    scheduler.spend()
    assert len(taken) == pytest.approx(steps, abs=steps > 1)


def test_the_newest_job_goes_first():
    scheduler, taken = Scheduler(), []

    def outer():
        scheduler.add(map(taken.append, "ab"))
        yield
        taken.append("c")

    scheduler.add(outer())
    while scheduler.busy:
        scheduler.spend()
    assert taken == ["a", "b", "c"]
