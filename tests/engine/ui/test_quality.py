from itertools import count

import pytest

from games.engine.host.events import Pointer
from games.engine.ui.quality import LEVELS, Quality
from tests.harness import Play, saved


def run(quality, seconds, gap, work):
    for _ in range(round(seconds / gap)):
        quality.observe(gap, work)
    return LEVELS.index(quality.level())


def test_a_stutter_changes_nothing():
    quality = Quality()
    run(quality, 0.5, 0.1, 0.09)
    assert run(quality, 5, 1 / 60, 0.008) == 0


def test_late_frames_for_a_while_lower_the_level():
    assert run(Quality(), 1.6, 1 / 33, 0.025) == 1


def test_a_very_slow_device_goes_straight_to_the_lowest_level():
    assert run(Quality(), 1.6, 1 / 15, 0.06) == 2


@pytest.mark.parametrize("work", [0.007, 0.012, 0.016])
def test_a_battery_savers_thirty_frames_are_not_ours_to_mend(work):
    assert run(Quality(), 10, 1 / 30, work) == 0


def test_under_a_battery_saver_a_frame_may_take_all_of_its_interval():
    quality = Quality()
    run(quality, 2, 1 / 30, 0.004)
    assert run(quality, 10, 1 / 30, 0.028) == 0


def test_frames_that_miss_a_battery_savers_interval_are_late():
    quality = Quality()
    run(quality, 1.52, 1 / 30, 0.004)
    assert run(quality, 1.7, 1 / 15, 0.05) == 1


def test_the_shorter_interval_counts_again_once_the_battery_saver_is_off():
    quality = Quality()
    run(quality, 3, 1 / 30, 0.004)
    run(quality, 3, 1 / 60, 0.004)
    assert run(quality, 3, 1 / 30, 0.028) == 1


def test_each_step_back_up_waits_longer_for_room():
    quality = Quality()
    run(quality, 1.6, 1 / 15, 0.06)
    assert run(quality, 20, 1 / 60, 0.009) == 2
    assert run(quality, 8, 1 / 60, 0.003) == 1
    assert run(quality, 8, 1 / 60, 0.003) == 1
    assert run(quality, 5, 1 / 60, 0.003) == 0


def alternate(quality, seconds, *frames):
    for _ in range(round(seconds / sum(gap for gap, _ in frames))):
        for frame in frames:
            quality.observe(*frame)
    return LEVELS.index(quality.level())


def test_light_frames_between_very_late_ones_do_not_hide_them():
    assert alternate(Quality(), 1.7, (1 / 60, 0.005), (1 / 60, 0.005), (1 / 15, 0.06)) == 1


def test_there_is_no_room_while_one_frame_in_four_is_heavy():
    quality = Quality()
    run(quality, 1.6, 1 / 33, 0.025)
    assert alternate(quality, 30, *[(1 / 60, 0.003)] * 3, (1 / 30, 0.02)) == 1


@pytest.mark.parametrize(
    ("scene", "move"), [("comball", "Shoot"), ("roulette", "Open Middle"), ("vault", "Unbox Pack — 20")]
)
def test_a_change_of_level_waits_for_the_end_of_a_move(scene, move):
    play = Play(scene, (320, 568), ratio=2, storage=saved(vault={"coins": 100}))
    play.tap(move)
    play.arcade.shell.settings.quality = "light"
    play.wait(0.8)
    assert play.arcade.ui.screen.surface.size == (640, 1136)
    play.wait(6, frame=0.1)
    assert play.arcade.ui.screen.surface.size == (320, 568)


def canvas_after_slow_frames(**options):
    play = Play("roulette", (320, 568), ratio=3, **options)
    play.host.clock = count(step=0.04).__next__
    for _ in range(34):  # left alone, Roulette would ask for no more frames than these
        play.step(Pointer("move", 5, 5), seconds=1 / 20)
    return play.arcade.ui.screen.surface.size


def test_late_frames_lower_the_render_scale_unless_the_link_or_the_setting_pins_it():
    assert canvas_after_slow_frames() == (320, 568)
    assert canvas_after_slow_frames(query="a=b&quality=full") == (640, 1136)
    assert canvas_after_slow_frames(storage=saved(settings={"quality": "full"})) == (640, 1136)
