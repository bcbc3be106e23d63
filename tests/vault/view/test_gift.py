import itertools

import numpy as np
import pygame
import pytest

from games.engine.render.screen import Screen
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.space import floats, pose
from games.vault.rules.skins import CLASSIC
from games.vault.view.art.gift import HOVER, TARGET, BoxPose, Gift
from games.vault.view.art.models import BASE_HALF, BASE_HEIGHT, LID_HALF, LID_HEIGHT

VIEWS = [((0, 6.6, 13.5), 50, -0.5), ((9, 9, -7), 44, 0.3), ((-6, 4.5, 5), 68, 1.1), ((2, 14, 6), 40, 2.0)]
# Rounded corners fall this far short of square ones, in units.
ROUNDING = 0.16


def covered(camera, box, part):
    """Which pixels a part of the box paints."""
    screen = Screen(700, 700)
    part(Gift(CLASSIC, camera), screen, box)
    screen.finish()
    return pygame.surfarray.array3d(screen.surface).max(2) > 30


def corners(half, height):
    return floats(list(itertools.product((-half, half), (0, height), (-half, half))))


@pytest.mark.parametrize(("eye", "unit", "yaw"), VIEWS)
def test_the_base_fills_its_projected_outline(eye, unit, yaw):
    camera = Camera.framing(eye, TARGET, unit, (330, 380))
    pixels = np.argwhere(covered(camera, BoxPose(yaw=yaw, openness=1), Gift.draw_base))
    outline = camera.project(corners(BASE_HALF, BASE_HEIGHT), pose((0, HOVER, 0), yaw=yaw))
    for direction in ((1, 0), (0, 1), (-1, 0), (0, -1), (0.7, 0.7), (-0.7, 0.7), (0.7, -0.7), (-0.7, -0.7)):
        assert (pixels @ direction).max() == pytest.approx((outline @ direction).max(), abs=ROUNDING * unit)


@pytest.mark.parametrize("openness", [0, 0.3, 0.62, 1])
@pytest.mark.parametrize(("eye", "unit", "yaw"), VIEWS)
def test_the_lid_is_where_its_swing_puts_it(eye, unit, yaw, openness):
    camera = Camera.framing(eye, TARGET, unit, (330, 380))
    box = BoxPose(yaw=yaw, openness=openness)
    pixels = covered(camera, box, Gift.draw_lid)
    inside = camera.project(corners(LID_HALF - 0.15, LID_HEIGHT - 0.2) + floats((0, 0.1, 0)), box.lid())
    assert all(pixels[round(x), round(y)] for x, y in inside.tolist())
    with_bow = camera.project(corners(LID_HALF + 0.1, LID_HEIGHT + 1.2), box.lid())
    drawn = np.argwhere(pixels)
    assert (drawn.min(0) >= with_bow.min(0) - 3).all()
    assert (drawn.max(0) <= with_bow.max(0) + 3).all()


def test_the_lid_swings_further_out_as_it_opens():
    lids = [BoxPose(openness=step / 5).lid() for step in range(6)]
    assert all(
        after[0, 3] > before[0, 3] and after[0, 1] > before[0, 1]
        for before, after in itertools.pairwise(lids)
    )
    assert lids[-1][1, 3] > HOVER + BASE_HEIGHT + 1
