"""The timeline and the scheduler."""

from itertools import count

import pytest

from games.engine.render.scheduler import Scheduler
from games.engine.timeline import Timeline, Tween, Wait


@pytest.mark.parametrize("frames", [1, 4, 40])
def test_a_sequence_takes_each_step_once_in_order_at_any_frame_rate(frames):
    timeline = Timeline()
    calls = []
    animation = timeline.play(Wait(0.25), lambda: calls.append(1), Tween(0.5), lambda: calls.append(2))
    for _ in range(frames):
        assert timeline.busy
        timeline.advance(0.76 / frames)
    assert (calls, animation.value, animation.playing, timeline.busy) == ([1, 2], 1, False, False)


def test_a_tween_is_eased():
    timeline = Timeline()
    animation = timeline.play(Tween(1, lambda share: share**2))
    timeline.advance(0.5)
    assert animation.value == 0.25


def test_an_animation_follows_its_speed():
    timeline = Timeline()
    animation = timeline.play(Tween(1))
    animation.speed = 2
    timeline.advance(0.25)
    assert animation.value == 0.5


def test_a_stopped_animation_calls_nothing():
    timeline = Timeline()
    animation = timeline.play(Tween(1), lambda: pytest.fail("it went on"))
    timeline.advance(0.25)
    animation.stop()
    timeline.advance(9)
    assert not timeline.busy


@pytest.mark.parametrize(("gap", "step", "steps"), [(1 / 60, 0.002, 4), (0.5, 0.002, 12), (1 / 60, 0.05, 1)])
def test_a_frame_spends_its_spare_time_but_at_least_one_step(gap, step, steps):
    scheduler = Scheduler()
    taken = []
    scheduler.clock = lambda: 1e-4 + step * len(taken)
    scheduler.add(map(taken.append, count()))
    scheduler.begin_frame(gap)
    scheduler.spend()
    assert len(taken) == pytest.approx(steps, abs=1 if steps > 1 else 0)


def test_the_newest_job_goes_first():
    scheduler = Scheduler()
    taken = []

    def outer():
        scheduler.add(map(taken.append, "ab"))
        yield
        taken.append("c")

    scheduler.add(outer())
    while scheduler.busy:
        scheduler.spend()
    assert taken == ["a", "b", "c"]
