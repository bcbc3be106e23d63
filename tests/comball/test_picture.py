"""What Comball's screen shows, and how much of it is painted."""

import numpy as np
import pygame
import pytest

from games.comball.rules.physics.balls import Shot
from games.comball.view import effects
from games.comball.view.art.blast import Blast
from games.comball.view.art.table_art import backdrop, danger_line
from games.comball.view.layout import arrange
from games.comball.view.look import RED
from games.engine.ui.box import Box
from tests.comball.screen import PHONE
from tests.comball.tables import MATCH, MIXED, jammed_state, opened, table, to_rest
from tests.harness import FRAME, SIZES, Play, assert_controls_fit, assert_looks_like
from tests.project import PROJECT


def test_the_manual_gives_the_crowded_line_its_real_colour():
    line = danger_line(live=True, unit=1).image
    assert line.get_at(line.get_rect().center) == pygame.Color(RED)
    manual = " ".join((PROJECT / "docs/comball.md").read_text(encoding="utf-8").split())
    assert "The red line is dashed while the table is clear, and solid once it is crowded." in manual


@pytest.mark.parametrize("y", [200, 380, 440, 490])
def test_a_merges_score_leaves_the_new_balls_number_in_sight(y):
    game = table([(1, 180, y)], size=(390, 844))
    game.scene.aim.shot = Shot(0, 0.3 + y / 2000)
    game.press("space")
    game.wait(0.1, FRAME)
    while game.stat("Score") == "0":
        game.step()
    game.wait(0.3, FRAME)
    ui = game.arcade.ui
    (ball,) = game.scene.game.balls()
    x, row = (side * ui.scale for side in arrange(ui.safe).on_screen(ball.x, ball.y))
    score = effects._points(game.scene.game.score, ui.scale)
    ((left, top),) = ((left, top) for sprite, left, top, _ in ui.screen.items if sprite is score)
    number = pygame.Rect(x, row, 0, 0).inflate(20 * ui.scale, 20 * ui.scale)
    assert not score.image.get_bounding_rect().move(left, top).colliderect(number)


@pytest.mark.parametrize("shoot", [False, True], ids=["first visit", "after a merge"])
def test_a_table_at_rest_presents_nothing(shoot):
    game = table(MIXED) if shoot else Play("comball", PHONE)
    if shoot:
        game.press("space")
        to_rest(game)
    game.wait(2.3)
    game.host.presented.clear()
    game.wait(1)
    assert game.host.presented == []


def test_what_is_painted_piecemeal_matches_a_fresh_painting():
    game = table(MIXED)
    game.press("space")
    game.wait(3.5, 2 * FRAME)
    piecemeal = game.pixels()
    game.arcade.ui.screen.finish()
    game.step()
    assert np.array_equal(game.pixels(), piecemeal)


@pytest.mark.parametrize("number", [2, 12])
def test_a_blast_stays_inside_the_area_that_is_repainted_for_it(number):
    for seed in range(20):
        blast = Blast(number, 5, seed)
        for age in np.arange(0, 0.62, 0.02):
            reach = max(np.abs(points).max() for _, points in blast.star(age, 0j, 1))
            assert reach <= blast.star_reach(age) + 1e-9


def test_reduced_motion_keeps_a_merges_score_and_drops_its_burst():
    changed = {}
    for calm in (False, True):
        game = table(MATCH)
        game.arcade.shell.settings.switches["reduced_motion"] = calm
        game.press("space")
        while game.stat("Score") == "0":
            game.step()
        game.wait(0.15, FRAME)
        felt = game.pixels()[20:370, 100:490]
        changed[calm] = [
            (np.abs(felt - color) < 6).all(2).sum() for color in ((255, 207, 36), (255, 255, 255))
        ]
    assert changed[False][0] > 500
    assert changed[True][0] == 0
    assert changed[True][1] > 150


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_fits(size):
    state = jammed_state()
    state.lost = True
    game = opened(state, size=size)
    assert {"Home", "Restart", "Settings", "Shoot", "Play again", "Share result"} <= game.buttons.keys()
    assert_controls_fit(game)
    felt = arrange(game.arcade.ui.safe).felt
    assert max(felt.width / game.arcade.ui.safe.width, felt.height / game.arcade.ui.safe.height) > 0.74
    for name in ("Modes", "How to play"):
        game.tap(name)
        game.wait(0.2)
        assert_controls_fit(game)
        assert game.dialog == "How to play" or "Share this table" in game.buttons
        game.press("escape")


def test_white_type_reads_on_the_brightest_part_of_the_room():
    room = backdrop((390, 844), arrange(Box(0, 0, 390, 844)), 1).image
    channels = pygame.surfarray.array3d(room)[:, :150] / 255
    linear = np.where(channels < 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    assert 1.05 / ((linear @ (0.2126, 0.7152, 0.0722)).max() + 0.05) >= 4.5


def test_the_look_of_a_merge():
    game = table(MIXED, size=(390, 844), best=5120)
    game.press("space")
    game.wait(0.45 - FRAME, FRAME)
    assert_looks_like(game, "comball-merge")


def test_the_look_of_aiming_in_landscape():
    game = table(MIXED, size=(844, 390), best=5120)
    game.drag((700, 370), (720, 350), (780, 310), release=False)
    assert_looks_like(game, "comball-aim")
