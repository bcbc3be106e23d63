"""Trick Shots, the Daily table and replays, played by finger and keys."""

from dataclasses import replace
from functools import cache

import pytest

from games.comball.modes.daily import DAILY
from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.modes.puzzles.rooms import PUZZLES
from games.comball.rules.physics.balls import Shot
from games.comball.rules.replay import Replay
from games.comball.view.layout import arrange
from games.engine.host.events import Back
from tests.comball.screen import shoot, stored, until
from tests.comball.setups import daily_game, link_to, solved_puzzle, stored_round
from tests.harness import PLAY_DATE, Play, saved

PHONE = (390, 664)


def opened(query="", **section):
    return Play("comball", PHONE, query=query, storage=saved(comball={"has_shot": True, **section}))


@cache
def finished():
    return daily_game(PLAY_DATE).state


def link(state, **changes):
    return link_to(replace(Replay.of(state), **changes))


def test_a_puzzle_is_solved_by_keys_and_leads_to_the_next():
    play = opened("puzzle=1")
    assert "Trick Shot 1: First Touch. Make ball 2." in play.status
    assert "Ball 1: 16° right, 260 away. Ball 4: 14° left, 360 away." in play.texts
    assert play.stat("Balls Left") == "1" and play.buttons["Undo"].disabled
    play.press(*["right"] * 16)
    shoot(play)
    assert "Solved in 1 shot. 3 stars of 3." in play.status
    play = play.reopened(size=PHONE)
    play.tap("Next Trick Shot")
    assert f"Trick Shot 2: {PUZZLES[2].title}" in play.texts
    play.tap("Trick Shots")
    play.activate("Trick Shot 1: First Touch, 3 stars of 3")
    assert play.dialog is None and "Goal: Make ball 2" in play.texts


def test_the_endless_table_leads_to_the_puzzles_and_is_kept():
    play = opened()
    shoot(play)
    table = stored_round(play.storage.data("comball"), "endless")
    play.tap("Modes")
    play.activate("Play Trick Shots")
    assert "Goal: Make ball 2" in play.texts
    assert stored_round(play.storage.data("comball"), "endless") == table


def test_a_failed_puzzle_offers_undo_and_a_hint_sets_the_aim_for_two_stars():
    play = opened("puzzle=10")
    shoot(play)
    assert "Out of balls" in play.texts and "Try again" in play.buttons
    play.tap("Undo")
    assert play.stat("Balls Left") == "1" and "Back to shot 1." in play.status
    play.press("h")
    play = play.reopened(size=PHONE)
    assert "Hint, with the aim set for you" in play.status
    shoot(play)
    assert "2 stars of 3" in play.texts and play.buttons["Hint"].disabled
    play.tap("Restart")
    assert "Aim straight up, power 50%" in play.texts


@pytest.mark.parametrize("sound", ["rail", "pillar", "bumper", "ice", "pocket"])
def test_each_piece_has_a_sound_of_its_own(sound):
    title = {
        "rail": "Corner Shop",
        "pillar": "Glance",
        "bumper": "Boomerang",
        "ice": "Thin Ice",
        "pocket": "Thin Cut",
    }
    number = next(number for number, puzzle in PUZZLES.items() if puzzle.title == title[sound])
    play = opened(f"puzzle={number}")
    play.press("h", "space")
    play.wait(1.5, frame=0.05)
    assert sound in play.sounds and sound in play.scene.manifest.sounds


def test_the_keys_of_other_modes_do_nothing_on_the_endless_table():
    play = opened()
    shoot(play)
    before = dict(play.storage)
    play.press("u", "h", "s")
    assert play.storage == before


def test_a_tap_or_space_hurries_the_balls_to_the_same_end():
    def roll(hurry):
        play = opened("puzzle=32")
        play.scene.aim.shot = Shot.of(20, 100)
        play.press("space")
        hurry(play)
        return until(play, lambda: not play.scene.game.rolling), stored_round(play.storage.data("comball"))

    frames, table = roll(lambda play: None)
    for hurry in (
        lambda play: play.touch(*arrange(play.arcade.ui.safe).on_screen(180, 300)),
        lambda play: play.press("space"),
    ):
        assert roll(hurry)[0] < frames / 2 and roll(hurry)[1] == table


def test_swap_is_saved_at_once_and_the_multiplier_is_in_view():
    state = daily_game(PLAY_DATE, shots=2).state
    play = opened(mode="daily", games={"daily": state.to_data()})
    loaded, spare = play.scene.game.loaded.number, play.stat("Spare Ball")
    assert play.stat("Multiplier") == f"×{state.multiplier}"
    play.tap("Swap")
    play = play.reopened(size=PHONE)
    assert play.stat("Spare Ball") == str(loaded) and f"Ball {spare} would" in play.status


def test_a_replay_pauses_speeds_up_resumes_after_a_reload_and_leaves_the_save_as_it_was():
    play = opened(mode="daily", games={"daily": finished().to_data()})
    play.scene.play()
    before = play.storage.data("comball")
    play.tap("Watch replay")
    until(play, lambda: play.stat("Shots") == "1")
    play.press("space")
    balls = play.arcade.shell.modals[-1].playback.game.balls()
    play.wait(1, frame=0.1)
    assert play.arcade.shell.modals[-1].playback.game.balls() == balls
    for name in ("Resume", "Speed ×1", "Speed ×2"):
        play.activate(name)
    assert until(play, lambda: play.stat("Shots") == "4") < 40
    play = play.reopened(size=PHONE)
    assert play.dialog.startswith("Replay of Daily table") and play.stat("Shots") == "3"
    play.step(Back(0))
    play.step()
    assert play.dialog is None and play.storage.data("comball") == before


def test_a_shared_daily_is_checked_and_then_played_against_its_score():
    play = opened(mode="daily", games={"daily": finished().to_data()})
    play.tap("Share result")
    address = play.host.shared[0].rpartition(" ")[2]
    assert len(address) < 300
    friend = opened(address.partition("?")[2] + "&score=999999").reopened(size=PHONE)
    assert friend.dialog == "A friend’s game"
    until(friend, lambda: "points in" in friend.status)
    assert f"{finished().score:,} points in {finished().shots} shots" in friend.status
    friend.tap("Play this deal")
    friend = friend.reopened(size=PHONE)
    assert friend.dialog is None and friend.scene.round.code == DailyRound.on(PLAY_DATE).code
    assert any(f"BEAT {finished().score:,}" in text for text in friend.texts)
    assert not stored(friend).modes.of(DAILY).history


def test_watching_a_friend_solve_a_puzzle_earns_nothing():
    play = opened(link(solved_puzzle(2).state))
    play.activate("Watch")
    until(play, lambda: "End of replay" in play.texts)
    assert "Solved in 1 shot." in play.texts
    play.tap("Play this deal")
    assert play.stat("Balls Left") == "1" and not stored(play).modes.of(TRICK_SHOTS).records.total


def test_a_replay_that_drifts_shows_no_score_and_sets_none_to_beat():
    play = opened(link(finished(), tape=finished().tape[:11]))
    play.activate("Watch")
    until(play, lambda: "Replay stopped" in play.texts)
    play.press("escape")
    until(play, lambda: "has no score" in play.status)
    play.tap("Play this deal")
    assert not (play.scene.round.to_beat or play.scene.round.unchecked_replay)


@pytest.mark.parametrize(
    ("tail", "cause"), [("x", "damaged or cut off"), ("0" * 20_000, "too long")], ids=["damaged", "long"]
)
def test_a_bad_replay_says_so_and_changes_no_save(tail, cause):
    play = opened(link(finished()) + tail)
    play.wait(0.5, frame=0.1)
    assert cause in play.status
    assert play.storage == saved(comball={"has_shot": True})


def test_a_replay_from_other_physics_says_so_and_offers_its_deal():
    play = opened(link(finished(), tape="z" + finished().tape[1:]))
    assert "other physics" in play.status
    play.tap("Play this deal")
    assert play.scene.round.code == finished().code


def test_with_no_address_a_replay_travels_in_the_message():
    play = opened(mode="puzzle", games={"puzzle": solved_puzzle(3).state.to_data()})
    play.host.address = ""
    play.tap("Share result")
    play.host.exchange.clipboard = play.host.shared[0]
    for name in ("Modes", "Enter a code", "Paste code"):
        play.activate(name)
    until(play, lambda: play.dialog == "A friend’s game" and "Solved in 1 shot." in play.texts)
