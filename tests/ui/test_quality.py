from itertools import count

from games.ui.quality import LEVELS, Quality
from tests.harness import Play, saved


def run(quality, seconds, gap, work):
    for _ in range(round(seconds / gap)):
        quality.observe(gap, work)
    return LEVELS.index(quality.level())


def test_a_stutter_changes_nothing_but_late_frames_for_a_while_do():
    quality = Quality()
    run(quality, 0.5, 0.1, 0.09)
    assert run(quality, 5, 1 / 60, 0.008) == 0
    assert run(Quality(), 1.6, 1 / 33, 0.025) == 1


def test_a_very_slow_device_goes_straight_to_the_lowest_level():
    assert run(Quality(), 1.6, 1 / 15, 0.06) == 2


def test_a_battery_savers_thirty_frames_are_not_ours_to_mend():
    assert run(Quality(), 10, 1 / 30, 0.007) == 0


def test_it_steps_back_up_when_there_is_room_and_is_slower_to_try_again():
    quality = Quality()
    run(quality, 1.6, 1 / 15, 0.06)
    assert run(quality, 20, 1 / 60, 0.009) == 2
    assert run(quality, 8, 1 / 60, 0.003) == 1
    assert run(quality, 8, 1 / 60, 0.003) == 1
    assert run(quality, 5, 1 / 60, 0.003) == 0


def canvas_after_slow_frames(**options):
    play = Play("roulette", (320, 568), ratio=3, **options)
    play.host.clock = count(step=0.04).__next__
    play.wait(1.7)
    return play.arcade.ui.screen.surface.size


def test_late_frames_lower_the_render_scale_unless_the_link_or_the_setting_pins_it():
    assert canvas_after_slow_frames() == (320, 568)
    assert canvas_after_slow_frames(query="a=b&quality=full") == (640, 1136)
    assert canvas_after_slow_frames(storage=saved(settings={"quality": "full"})) == (640, 1136)
