"""Balls turn as they travel, show it truly, and end up readable."""

import math

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.comball.rules.physics.balls import Ball
from games.comball.view.art.ball_art import BallArt
from games.comball.view.art.markings import DISC
from games.comball.view.art.spin import REST_ANGLE, Spin
from games.comball.view.layout import arrange
from games.comball.view.rolling import Balls
from games.engine.host.protocol import Viewport
from games.engine.render.sprite import blank
from games.engine.timeline import Timeline
from games.engine.ui.frame import Ui
from tests.comball.setups import seeded

RADIUS = 66
OUTLINE = 6
INNER = RADIUS - OUTLINE
rolls = st.lists(st.tuples(st.floats(0.01, 3), st.floats(-3, 3)), min_size=1, max_size=4)


def after_rolls(steps):
    spin = Spin()
    for across, down in steps:
        spin = spin.rolled(across, down)
    return spin


def covered(art, spin, *, coarse=False):
    """The x and y, from the ball's centre, of the pixels that its markings cover."""
    image = blank(200, 200)
    for marking in art.markings(spin, coarse=coarse):
        marking.stamp(image, 100, 100)
    return np.argwhere(pygame.surfarray.array_alpha(image) > 127).T - 99.5


def test_a_quarter_turn_carries_the_number_to_the_leading_edge():
    assert Spin().rolled(math.pi / 2, 0).axes()[2] == pytest.approx((1, 0, 0))
    assert Spin().rolled(0, -math.pi / 2).axes()[2] == pytest.approx((0, -1, 0))


@pytest.mark.parametrize("coarse", [False, True])
def test_the_number_is_foreshortened_as_on_a_sphere(coarse):
    x, y = covered(BallArt(3, RADIUS, OUTLINE), Spin().rolled(0.8, 0), coarse=coarse)
    reach = math.asin(DISC)
    expected = [INNER * math.sin(0.8 - reach), INNER * math.sin(0.8 + reach), -INNER * DISC, INNER * DISC]
    assert [x.min(), x.max(), y.min(), y.max()] == pytest.approx(expected, abs=2)


def test_the_far_number_is_not_mirrored():
    art = BallArt(7, RADIUS, OUTLINE)
    [near] = art.markings(Spin())
    [far] = art.markings(Spin().reversed())
    assert pygame.image.tobytes(near.image, "RGBA") == pygame.image.tobytes(far.image, "RGBA")


@seeded(25)
@given(rolls)
def test_a_striped_ball_always_shows_markings_within_its_outline(steps):
    x, y = covered(BallArt(10, RADIUS, OUTLINE), after_rolls(steps))
    assert len(x) > 0
    assert np.hypot(x, y).max() <= INNER + 0.5


@seeded(50)
@given(rolls)
def test_any_pose_is_readable_within_a_second(steps):
    spin = after_rolls(steps)
    for _ in range(60):
        spin = spin.righted(1 / 60)
    _, down, face = spin.axes()
    assert min(down[1], abs(face[2])) >= math.cos(REST_ANGLE + 0.002)
    assert spin.righted(1 / 60) is spin


def test_a_frames_repainting_does_not_grow_with_the_number_of_balls(monkeypatch):
    ui = Ui(Viewport(390, 844, 2))
    balls = [Ball(index, 1, 100, 200) for index in range(200)]
    view = Balls(balls, Timeline())
    view.draw(ui, arrange(ui.safe))
    painted = []
    real_markings = BallArt.markings

    def counted_markings(art, spin, **options):
        painted.append(spin)
        return real_markings(art, spin, **options)

    monkeypatch.setattr(BallArt, "markings", counted_markings)
    view.follow([ball._replace(x=110) for ball in balls], 1 / 60, calm=False)
    view.draw(ui, arrange(ui.safe))
    assert 1 <= len(painted) <= 12
    view.draw(ui, arrange(ui.safe))
    assert 2 <= len(painted) <= 24, "the others are not given their turn"
