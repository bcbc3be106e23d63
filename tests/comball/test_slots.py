"""Comball's rounds side by side: what a reload, Restart, another mode or a link leaves of each."""

from dataclasses import replace
from datetime import date
from functools import cache
from random import Random

import pytest

from games.comball.modes.daily import DAILY
from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.endless import ENDLESS
from games.comball.modes.endless.rules import EndlessRound
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.rules import tape
from games.comball.rules.live_table import LiveTable
from games.comball.rules.replay import Replay
from games.engine.host.events import Back, Route
from games.shell.modes.mode import MOST_SLOTS
from tests.comball.screen import PHONE, opened_on, shoot, stored, until
from tests.comball.setups import daily_game, game_with, link_to, placed
from tests.comball.setups import play as play_shot
from tests.harness import bake_all
from tools.balance.comball.bots import random_bot

DAY = date(2027, 3, 14)


def one_merge_away():
    return game_with((1, 180, 300)).state


def follow(play, query):
    play.step(Route("comball", query))
    play.step()


@cache
def finished_endless(seed):
    game = LiveTable(EndlessRound(seed))
    random = Random(seed)
    while not game.over:
        play_shot(game, random_bot(game, random).rounded())
    return game.state


@cache
def finished_daily():
    return daily_game(DAY).state


def accept_once_checked(play, finished):
    follow(play, link_to(Replay.of(finished)))
    until(play, lambda: "points in" in play.status)
    play.activate("Play this deal")
    play.step()


def test_reloading_straight_after_a_shot_does_not_undo_it():
    play = opened_on(one_merge_away(), today=DAY)
    play.press("space")
    play = play.reopened()
    assert play.scene.game.rolling
    until(play, lambda: not play.scene.game.rolling)
    assert (play.stat("Shots"), play.stat("Score")) == ("1", "4")
    assert stored(play).modes.of(ENDLESS).records.best == 4


def test_restarting_during_a_shot_keeps_its_points_for_the_best():
    play = opened_on(one_merge_away(), today=DAY)
    code = play.scene.round.code
    play.press("space")
    play.tap("Restart")
    play.tap("Restart")
    play = play.reopened()
    assert (play.stat("Best"), play.stat("Score"), play.scene.game.balls()) == ("4", "0", [])
    assert play.scene.round.code != code


def test_a_lost_game_stays_lost_after_a_reload():
    play = opened_on(replace(one_merge_away(), lost=True), today=DAY)
    assert "Game over" in play.reopened().texts


def test_a_result_is_still_there_after_another_mode():
    play = opened_on(replace(one_merge_away(), lost=True), today=DAY, query="mode=daily")
    follow(play, "mode=endless")
    assert "Game over" in play.texts


def test_the_endless_game_is_kept_beside_the_daily_table():
    play = opened_on(one_merge_away(), today=DAY)
    shoot(play)
    endless = play.scene.round.to_data()
    follow(play, "mode=daily")
    shoot(play)
    assert play.reopened().scene.round.balls_left == 24
    follow(play, "mode=endless")
    assert play.scene.round.to_data() == endless


def test_a_daily_table_sets_no_endless_best():
    round = DailyRound.on(DAY)
    round.balls = placed((round.loaded_number, 180, 200))
    play = opened_on(round, today=DAY)
    shoot(play)
    assert stored(play).modes.of(DAILY).history.score_on(DAY) == 100
    assert stored(play).modes.of(ENDLESS).records.best == 0


def test_a_link_leaves_the_games_under_way_alone():
    mine = [replace(one_merge_away(), shots=3), replace(DailyRound.on(DAY), shots=2)]
    play = opened_on(*mine, today=DAY, query="deal=e00000063")
    assert play.reopened().scene.round.code == "e00000063"
    saves = stored(play).modes
    assert [saves.of(ENDLESS).round_in(""), saves.of(DAILY).round] == mine


def test_a_second_links_table_is_kept_beside_the_first():
    play = opened_on(today=DAY, query="deal=e00000001")
    shoot(play)
    follow(play, "deal=e00000002")
    assert (play.dialog, play.scene.round.code) == (None, "e00000002")
    play.tap("Modes")
    play.activate("Continue Table e00000001")
    assert play.stat("Shots") == "1"


def test_a_link_asks_before_it_ends_the_oldest_table_for_want_of_room():
    tables = [EndlessRound(seed, shots=1, score=8, shared=True) for seed in range(MOST_SLOTS)]
    play = opened_on(*tables, today=DAY, query="deal=e00c0ffee")
    assert (play.dialog, play.scene.round) == ("Open the link?", tables[-1])
    assert "This table and its 8 points will be cleared." in play.texts
    play.tap("Open")
    assert stored(play).modes.of(ENDLESS).rounds[:-1] == tables[1:]
    assert play.scene.round.code == "e00c0ffee"


def test_a_shared_table_restarts_on_the_same_deal():
    play = opened_on(today=DAY, query="deal=e00000002")
    shoot(play)
    play.tap("Restart")
    play.tap("Restart")
    assert (play.scene.round.code, play.stat("Shots")) == ("e00000002", "0")


def test_a_link_to_todays_table_is_the_daily_table():
    play = opened_on(
        replace(DailyRound.on(DAY), shots=2), one_merge_away(), today=DAY, query="deal=c20270314"
    )
    assert (play.scene.mode, play.stat("Shots")) == (DAILY, "2")


@pytest.mark.parametrize("query", ["mode=snooker", "deal=d20270314"])
def test_a_link_to_no_mode_says_so(query):
    play = opened_on(one_merge_away(), today=DAY, query=query)
    assert "That link names no mode of this game." in play.status
    assert play.scene.round == one_merge_away()


def test_a_link_to_another_puzzle_keeps_the_shots_of_the_one_under_way():
    play = opened_on(today=DAY, query="puzzle=24")
    shoot(play)
    follow(play, "puzzle=1")
    assert (play.dialog, play.scene.round.number) == (None, 1)
    follow(play, "puzzle=24")
    assert (play.scene.mode, play.stat("Shots")) == (TRICK_SHOTS, "1")


def test_each_friends_score_to_beat_stays_with_its_game():
    friends = [finished_endless(1), finished_daily(), finished_endless(2)]
    play = opened_on(today=DAY)
    for finished in friends:
        accept_once_checked(play, finished)
    for finished in friends:
        assert play.reopened(query=f"deal={finished.code}").scene.round.to_beat == finished.score


def test_a_score_to_beat_outlasts_a_restart():
    play = opened_on(today=DAY)
    accept_once_checked(play, finished_endless(1))
    shoot(play)
    play.tap("Restart")
    play.tap("Restart")
    assert play.stat("To beat") == str(finished_endless(1).score)


def test_play_this_deal_does_not_wait_for_the_check_which_then_ends_behind_the_game():
    finished = finished_endless(1)
    play = opened_on(today=DAY, query=link_to(Replay.of(finished)))
    play.activate("Play this deal")
    play = play.reopened(size=PHONE)
    assert (play.dialog, play.scene.round.code, play.scene.round.to_beat) == (None, finished.code, 0)
    bake_all()
    play.step()
    assert play.reopened().stat("To beat") == str(finished.score)


def test_a_long_check_shows_how_far_it_has_come():
    finished = finished_endless(1)
    play = opened_on(today=DAY, query=link_to(Replay.of(finished)))
    until(play, lambda: f"3 OF {finished.shots}" in play.texts)
    assert "Playing it through to find its score…" in play.texts


def test_a_game_too_long_to_record_says_so():
    round = EndlessRound(1, shots=tape.MOST_SHOTS, tape=tape.PHYSICS + "00000" * tape.MOST_SHOTS)
    play = opened_on(round, today=DAY)
    shoot(play)
    assert "Too long for a replay" in play.status
    play.scene.round.lost = True
    play.scene.play()
    assert "Too long for a replay" in play.reopened().texts


def test_a_replay_cut_short_still_offers_its_table():
    play = opened_on(today=DAY, query=link_to(Replay.of(finished_daily()))[:-20])
    assert "That replay is damaged or cut off." in play.status
    assert play.buttons["Watch"].disabled
    play.tap("Play this deal")
    assert play.scene.round.code == finished_daily().code


@pytest.mark.parametrize("close", [lambda play: play.press("escape"), lambda play: play.step(Back(1))])
def test_a_friends_replay_that_was_closed_does_not_open_again_on_a_reload(close):
    play = opened_on(today=DAY, query=link_to(Replay.of(finished_daily())))
    play.activate("Watch")
    close(play)
    assert play.reopened().dialog == "A friend’s game"
    play.press("escape")
    assert play.reopened().dialog is None


def test_a_replay_left_by_a_link_to_the_hub_does_not_open_again():
    play = opened_on(today=DAY, query=link_to(Replay.of(finished_daily())))
    play.step(Route("hub"))
    assert play.reopened("comball").dialog is None
