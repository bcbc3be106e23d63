import math

import pytest
from hypothesis import given

from games.comball.rules.physics.balls import HEIGHT, LAUNCHER, MAX_ANGLE, WIDTH, Shot
from games.comball.rules.physics.events import Cushion
from games.comball.rules.physics.guide import Guide, trace
from tests.comball.setups import STRAIGHT, game_with, loaded_from, only, placed, saves, seeded, shots


def real_ending(game, shot):
    """Where pymunk has the shot at its first ball, second cushion or standstill, and the balls it met."""
    fired = game.loaded.id
    game.shoot(shot)
    table = game.turn.table
    cushions = 0
    while True:
        cushions += len([cushion for cushion in only(Cushion, table.step()) if cushion.id == fired])
        met = {ball.id for pair in table.touching if fired in (pair[0].id, pair[1].id) for ball in pair}
        if met or cushions >= 2 or math.hypot(*table.velocity(fired)) < 0.001:
            ball = next(ball for ball in table.balls() if ball.id == fired)
            return (ball.x, ball.y), met - {fired}


def check_guide(game, shot):
    """Fires the shot, asserts that its guide was true, and returns the guide."""
    guide = game.guide(shot)
    place, met = real_ending(game, shot)
    assert math.dist(guide.ghost, place) <= 3
    if guide.target is None:
        assert not met
    else:
        assert guide.target.id in met
    return guide


def test_the_line_ends_on_the_first_ball_in_the_way():
    balls = placed((1, 180, 400), (2, 180, 200), (1, 60, 40))
    far, near, _behind = balls
    assert trace(STRAIGHT, 1, balls) == Guide((LAUNCHER, (180, 149)), near, stops=False)
    assert trace(STRAIGHT, 1, [far]).target == far


def test_a_soft_shot_stops_short_of_a_far_ball():
    guide = check_guide(game_with((2, 180, 480)), Shot(0, 0))
    assert guide.stops
    assert guide.ghost[1] == pytest.approx(328, abs=2)


def test_a_bounce_is_flatter_than_a_mirror_image():
    _, (x, y), (end_x, end_y) = trace(Shot(math.radians(45), 0.2), 1, []).path
    assert x == pytest.approx(WIDTH - 24)
    assert (x - end_x) / (end_y - y) == pytest.approx(0.6, abs=0.02)


def test_the_line_ends_at_a_second_cushion():
    guide = check_guide(game_with(), Shot(math.radians(30), 1))
    assert len(guide.path) == 3
    assert guide.target is None
    assert not guide.stops
    assert guide.ghost[1] == pytest.approx(HEIGHT - 24)


def test_a_shot_straight_into_a_corner_ends_there():
    guide = check_guide(game_with(), Shot(math.atan2(156, 446), 1))
    assert guide.ghost == pytest.approx((336, 486))


@pytest.mark.parametrize(("x", "hit"), [(230.99, True), (231.01, False)])
def test_the_thinnest_graze_at_top_speed_is_called_correctly(x, hit):
    guide = check_guide(game_with((2, x, 155)), Shot(0, 1))
    assert (guide.target is not None) is hit


def test_a_ball_on_the_ramp_waits_for_the_shot():
    assert check_guide(game_with((2, 300, 70)), Shot(MAX_ANGLE, 0)).target


def test_dots_keep_their_spacing_round_the_bounce():
    guide = Guide(((0, 0), (25, 0), (25, 20)), None, stops=True)
    assert guide.dots(10, first=2) == [(2, 0), (12, 0), (22, 0), (25, 7), (25, 17)]


@seeded(400)
@given(saves, shots)
def test_the_ghost_is_within_three_px_of_the_real_contact(save, shot):
    check_guide(loaded_from(save), shot)


def test_the_ghost_is_true_at_every_angle_off_a_cushion_too():
    rows = [(6, 70, 330), (7, 290, 400), (8, 170, 460)]
    guides = [
        check_guide(game_with(*rows), Shot.clamped(math.radians(degrees), power))
        for degrees in range(-72, 73)
        for power in (0, 0.5, 1)
    ]
    bounced = [guide for guide in guides if len(guide.path) == 3]
    assert len([guide for guide in bounced if guide.target is not None]) > 30
    assert len([guide for guide in bounced if guide.stops]) > 30
