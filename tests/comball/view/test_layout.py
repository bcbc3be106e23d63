"""Where on the screen a finger's drag aims."""

import pytest

from games.comball.rules.physics.balls import HEIGHT, WIDTH
from games.comball.view.layout import LESSON_DRAG, LESSON_START, arrange
from games.engine.ui.box import Box

SCREENS = [(320, 568), (390, 664), (390, 844), (360, 900), (768, 1024), (844, 390), (1280, 720)]


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_drag_aims_from_anywhere_on_the_path_of_the_lessons_finger(width, height):
    layout = arrange(Box(0, 0, width, height))
    x, y = layout.on_screen(*LESSON_START)
    for along in (0, LESSON_DRAG / 2, LESSON_DRAG):
        for slip in (-20, 0, 20):
            assert layout.starts_aim(height, x + slip, y - along + slip)


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_drag_aims_from_the_whole_width_of_the_bottom_third(width, height):
    layout = arrange(Box(0, 0, width, height))
    for x in (0, width / 2, width):
        assert layout.starts_aim(height, x, height * 2 / 3)


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_a_drag_from_the_far_half_of_the_table_does_not_aim(width, height):
    layout = arrange(Box(0, 0, width, height))
    assert not layout.starts_aim(height, *layout.on_screen(WIDTH / 2, HEIGHT / 2))
