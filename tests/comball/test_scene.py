"""The whole screen, played by finger and keys."""

from datetime import date
from functools import cache
from random import Random

import numpy as np
import pygame
import pytest

from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.endless.rules import EndlessRound
from games.comball.rules.live_table import Danger, LiveTable
from games.comball.rules.physics.balls import LAUNCHER, Shot
from games.comball.view import effects
from games.comball.view.art.blast import Blast
from games.comball.view.art.table_art import backdrop, danger_line
from games.comball.view.feedback import HEAVY_PULSE, IMPACT_GAP, LIGHT_PULSE
from games.comball.view.layout import arrange
from games.comball.view.look import RED
from games.engine.host.events import Activate, Pointer
from games.engine.ui.box import Box
from tests.comball.screen import opened_on
from tests.comball.setups import STRAIGHT, game_with, loaded_from, play, played_saves
from tests.harness import FRAME, SIZES, SMALL_SIDEWAYS, Play, assert_controls_fit, assert_looks_like, saved
from tests.project import PROJECT
from tools.balance.comball.bots import random_bot

PHONE = (390, 664)
MATCH = [(1, 180, 300)]
MIXED = [
    (9, 50, 460),
    (5, 140, 470),
    (10, 305, 455),
    (7, 225, 400),
    (8, 48, 318),
    (1, 180, 290),
    (6, 318, 170),
]
PUSH = ((300, 600), (300, 560), (300, 500))


def opened(state, mode="endless", best=0, **options):
    section = {"best": best, "mode": mode, "has_shot": True, "games": {mode: state.to_data()}}
    game = Play("comball", storage=saved(comball=section), **{"size": PHONE, **options})
    game.wait(0.7)
    return game


def table(rows=(), **options):
    return opened(game_with(*rows).state, **options)


def to_rest(game):
    while game.buttons["Shoot"].disabled and not game.scene.game.over:
        game.step(seconds=0.05)


@cache
def last_shot():
    """The save before a random game's last shot, and that shot."""
    game, random = LiveTable(EndlessRound(1)), Random(1)
    while not game.over:
        save, shot = game.state.to_data(), random_bot(game, random)
        play(game, shot)
    return save, shot


def jammed_state():
    return loaded_from(last_shot()[0]).state


def place(game, x, y):
    return arrange(game.arcade.ui.safe).on_screen(x, y)


def test_a_drag_shoots_merges_and_says_so_once():
    game = table(MATCH)
    assert game.status == "Ball 1 would hit ball 1: a match."
    game.drag(*PUSH)
    assert game.buttons["Shoot"].disabled
    assert (game.stat("Shots"), game.status) == ("1", "")
    to_rest(game)
    assert (game.stat("Score"), game.stat("Highest ball")) == ("4", "2")
    assert game.host.messages[0] == "Made ball 2: 4 points. Score 4."
    assert game.sounds[:2] == ["whoosh", "merge_0"]
    assert list(HEAVY_PULSE) in game.host.vibrations
    game.host.announce = lambda messages: pytest.fail(f"the status changed to {messages}")
    game.tap("Settings")
    game.press("escape")


@pytest.mark.parametrize(
    "points",
    [(*PUSH, (301, 598)), ((300, 300), (300, 200))],
    ids=["back to its start", "from high on the table"],
)
def test_a_drag_that_does_not_shoot(points):
    game = table()
    game.drag(*points)
    assert (game.stat("Shots"), game.scene.aim.shot) == ("0", STRAIGHT)


def test_a_mouse_may_drag_from_the_table():
    game = table()
    for phase, y in (("down", 300), ("move", 200), ("up", 200)):
        game.step(Pointer(phase, 200, y))
    assert game.stat("Shots") == "1"


def test_a_drag_from_the_launcher_aims_and_shoots_once():
    game = table()
    x, y = place(game, *LAUNCHER)
    game.drag((x, y), (x - 20, y + 20), (x - 50, y + 50))
    assert game.scene.game.state.shot.angle == pytest.approx(np.pi / 4)
    assert game.stat("Shots") == "1"


def test_a_tap_aims_and_the_launcher_shoots():
    game = table([(4, 60, 300)])
    game.tap_at(*place(game, 60, 300))
    assert (game.stat("Shots"), game.status) == ("0", "Ball 1 would hit ball 4.")
    game.tap("Shoot")
    assert game.stat("Shots") == "1"


def test_arrows_aim_and_space_on_the_focused_launcher_shoots_once():
    game = table()
    game.press("left", "left", "up")
    assert "Aim 2° left, power 52%" in game.texts
    while game.focused != "Shoot":
        game.press("tab")
    game.press("space")
    to_rest(game)
    assert game.stat("Shots") == "1"


def test_shots_while_balls_roll_are_ignored_and_not_queued():
    game = table()
    game.press("space", "space")
    game.step(Activate("shoot"))
    game.drag(*PUSH)
    to_rest(game)
    game.wait(0.2)
    assert game.stat("Shots") == "1"


def test_turning_the_phone_cancels_a_drag_and_keeps_a_shot_rolling():
    game = table(MATCH)
    game.drag(*PUSH, release=False)
    game.resize((844, 390))
    game.step(Pointer("up", *PUSH[-1], touch=True))
    assert game.stat("Shots") == "0"
    game.press("space")
    game.resize(PHONE, 2)
    to_rest(game)
    assert game.stat("Score") == "4"


def test_leaving_mid_shot_does_not_undo_it():
    game = table(MATCH)
    game.press("space")
    again = game.reopened()
    for each in (game, again):
        to_rest(each)
    assert again.stat("Score") == "4"
    assert again.scene.game.state.to_data() == game.scene.game.state.to_data()


def test_restart_asks_only_mid_game():
    game = table(MATCH)
    game.tap("Restart")
    assert game.dialog is None
    game.press("space")
    game.tap("Restart")
    game.tap("Cancel")
    assert game.stat("Shots") == "1"
    game.tap("Restart")
    game.tap("Restart")
    assert (game.dialog, game.stat("Shots"), game.stat("Crowding")) == (None, "0", "0%")


def test_game_over_is_a_card_that_leaves_the_hud_in_reach():
    game = opened(jammed_state())
    game.scene.aim.shot = last_shot()[1]
    game.press("space")
    to_rest(game)
    game.wait(1.2)
    assert game.dialog is None
    assert {"Game over", "LINE CROSSED!"} <= set(game.texts)
    assert game.buttons["Shoot"].disabled
    assert game.status.count("Game over") == game.sounds.count("game_over") == 1
    score = game.stat("Score")
    game.tap("Play again")
    assert (game.stat("Score"), game.stat("Best")) == ("0", score)


def test_a_crowded_table_says_so():
    state = next(game.state for game in map(loaded_from, played_saves()) if game.danger is Danger.CROWDED)
    game = opened(state)
    assert "CROWDED! KEEP CLEAR" in game.texts
    assert int(game.stat("Crowding").removesuffix("%")) >= 45


def test_the_manual_gives_the_crowded_line_its_real_colour():
    line = danger_line(live=True, unit=1).image
    assert line.get_at(line.get_rect().center) == pygame.Color(RED)
    manual = " ".join((PROJECT / "docs/comball.md").read_text(encoding="utf-8").split())
    assert "The red line is dashed while the table is clear, and solid once it is crowded." in manual


def test_passing_the_best_score_is_cheered_once():
    game = table(MATCH, best=3)
    game.press("space")
    to_rest(game)
    assert game.sounds.count("fanfare") == game.status.count("New best score!") == 1


@pytest.mark.parametrize("y", [200, 380, 440, 490])
def test_a_merges_score_leaves_the_new_balls_number_in_sight(y):
    game = table([(1, 180, y)], size=(390, 844))
    game.scene.aim.shot = Shot(0, 0.3 + y / 2000)
    game.press("space")
    game.wait(0.1, FRAME)
    while game.stat("Score") == "0":
        game.step()
    game.wait(0.3, FRAME)
    ui, (ball,) = game.arcade.ui, game.scene.game.balls()
    x, row = (side * ui.scale for side in arrange(ui.safe).on_screen(ball.x, ball.y))
    score = effects._points(game.scene.game.score, ui.scale)
    ((left, top),) = ((left, top) for sprite, left, top, _ in ui.screen.items if sprite is score)
    number = pygame.Rect(x, row, 0, 0).inflate(20 * ui.scale, 20 * ui.scale)
    assert not score.image.get_bounding_rect().move(left, top).colliderect(number)


def test_a_break_off_is_thinned_for_the_ear_and_the_hand():
    game = opened(jammed_state())
    game.scene.aim.shot = Shot(0, 1)
    game.press("space")
    game.wait(0.5, FRAME)
    impacts = [name for name in game.sounds if name.startswith(("clack", "cushion"))]
    assert 3 <= len(impacts) <= 0.5 / IMPACT_GAP + 1
    assert len(set(impacts)) > 1
    assert 1 <= game.host.vibrations.count(list(LIGHT_PULSE)) <= 6


def test_the_daily_table_ends_after_its_last_ball_and_starts_a_streak():
    today = date.today()
    game = opened_on(DailyRound(DailyRound.on(today).seed, shots=24, score=500, highest=6), today=today)
    assert game.stat("Next Ball") == "None" and any(text.endswith(" 1 LEFT") for text in game.texts)
    game.press("space")
    to_rest(game)
    game.wait(1.2)
    assert "Table done!" in game.texts
    game.tap("Modes")
    assert "Today’s best 500 · Streak 1 day" in game.texts


def test_each_table_keeps_its_own_game():
    game = table(MATCH)
    game.press("space")
    game.tap("Modes")
    game.tap("Play Daily table")
    assert any(text.endswith(" 25 LEFT") for text in game.texts)
    game.tap("Modes")
    game.tap("Continue Endless")
    assert game.stat("Score") == "4"


def test_a_shared_link_opens_the_same_deal():
    game = table(MATCH)
    game.tap("Share")
    [text] = game.host.shared
    query = text.partition(" https://arcade.example/#comball?")[2]
    assert Play("comball", PHONE, query=query).scene.round.code == game.scene.round.code


@pytest.mark.parametrize("size", [*SIZES, *SMALL_SIDEWAYS])
@pytest.mark.parametrize("along", [0, 64])
def test_a_drag_from_wherever_the_lessons_finger_goes_is_a_shot(size, along):
    game = Play("comball", size)
    ui = game.arcade.ui
    x, y = place(game, 268, 108)
    x, y = x * ui.zoom, (y - along) * ui.zoom
    game.drag((x, y), (x, y - 30), (x, y - 64))
    assert game.stat("Shots") == "1"


def test_the_lesson_goes_for_good_after_one_shot():
    game = Play("comball", PHONE)
    assert any("Equal balls merge" in text for text in game.texts)
    game.press("space")
    game.tap("Restart")
    game.tap("Restart")
    assert not any("Equal balls merge" in text for text in game.reopened().texts)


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


def test_a_damaged_link_says_so_and_leaves_the_table_alone():
    game = table(MATCH)
    other = game.reopened(query="deal=e00c0ff")
    assert "That link is damaged" in other.status
    assert other.scene.game.state.to_data() == game.scene.game.state.to_data()


@pytest.mark.parametrize("shortcuts", [True, False])
def test_a_code_is_typed_or_pasted_where_a_link_cannot_reach(shortcuts):
    game = Play("comball", PHONE, storage=saved(settings={"switches": {"shortcuts": shortcuts}}))
    game.host.address = ""
    game.tap("Share")
    [message] = game.host.shared
    shared_deal = game.scene.round.code
    for name in ("Modes", "Enter a code"):
        game.activate(name)
    game.press(*"e00c0ffe", "enter")
    assert game.dialog == "Enter a code" and "eight more characters" in game.status
    game.press("x", "backspace", "e", "enter")
    assert (game.dialog, game.scene.game.state.code) == (None, "e00c0ffee")

    game.host.exchange.clipboard = message
    for name in ("Modes", "Enter a code", "Paste code"):
        game.activate(name)
    game.step()
    assert "http" not in message and game.scene.round.code == shared_deal
