"""Daily tables and replays from before every merge was paid."""

import json
from datetime import date
from random import Random

from games.comball import GAME
from games.comball.modes.daily import DAILY
from games.comball.modes.daily.rules import DailyRound
from games.comball.rules.live_table import LiveTable
from games.comball.rules.playback import Playback
from games.comball.rules.replay import Replay
from games.engine.save.document import migrate
from tests.comball.screen import PHONE, until
from tests.comball.setups import link_to, play, through_json
from tests.engine.save.sections import SAMPLES
from tests.harness import MemoryStorage, Play
from tools.balance.comball.bots import aiming_bot

STORED = (SAMPLES / "v2/folder/comball.json").read_text(encoding="utf-8")
OLD = json.loads(STORED)["data"]
DAY = date(2026, 12, 29)  # its par was 2,000, and is 4,000


def daily_save(old=OLD):
    return GAME.read(through_json(migrate("comball", old, 2))).modes.of(DAILY)


def watched(replay, reached=None):
    playback = Playback(replay, reached)
    while not playback.ended:
        playback.skip(1)
    return playback


def test_a_table_under_way_plays_to_its_end_and_has_a_replay():
    game = LiveTable(daily_save().round)
    random = Random(1)
    while not game.over:
        play(game, aiming_bot(game, random).rounded())
    playback = watched(Replay.of(game.state))
    assert (playback.drifted, playback.game.score) == (False, game.score)


def test_a_table_under_way_keeps_its_par_until_it_is_restarted():
    screen = Play("comball", PHONE, storage=MemoryStorage(comball=STORED), today=DAY)
    assert (screen.stat("Score"), screen.stat("Par"), screen.stat("Multiplier")) == ("296", "2000", "×5")
    screen.scene.do_restart()
    screen.step()
    assert (screen.stat("Par"), screen.stat("Day’s best"), screen.stat("Multiplier")) == (
        "4000",
        "3248",
        "×2",
    )
    assert screen.scene.round.to_beat == 2 * 1084


def test_an_old_table_enters_the_history_in_todays_points():
    save = daily_save()
    save.round.score = 1800
    save.note_move(DAY)
    assert (save.history.score_on(DAY), save.history.stars_on(DAY), save.round.beat_record) == (3600, 2, True)


def test_an_old_links_score_is_to_be_beaten_in_todays_points():
    screen = Play("comball", PHONE, query=link_to(Replay.of(daily_save().last_result)), today=DAY)
    until(screen, lambda: "1,084 points in 25 shots" in screen.texts)
    screen.tap("Play this deal")
    screen.wait(0.5)
    assert (screen.scene.round.to_beat, screen.scene.round.weekday.par) == (2 * 1084, 4000)


def test_a_friends_score_on_an_untouched_table_is_converted():
    old = {"games": {"daily": {"deal": "c20261229"}}, "rival": OLD["rival"]}
    assert daily_save(old).round.to_beat == 2 * 1084


def test_an_old_replay_left_open_before_its_first_shot_plays_to_its_end():
    playback = watched(Replay.of(daily_save().last_result), reached=DailyRound.on(DAY))
    assert (playback.drifted, playback.game.score) == (False, 1084)
