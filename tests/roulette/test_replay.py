"""Today's Expedition: the luck of each try, and a date's best game, to watch and to share."""

from datetime import date, timedelta
from random import Random

import pytest

from games.engine.save.document import pack
from games.roulette.progress import Progress
from games.roulette.today import TODAY
from games.roulette.today.rules import DatedExpedition
from games.shell.modes import archive
from tests.access.screens import choose, settle
from tests.harness import MemoryStorage, Play
from tests.roulette.setups import SMALL, copied, played_out, stored, watch
from tools.balance.expedition.bots import PLANNER, RANDOM, take_turn

DAY = date(2027, 3, 14)


def after(*tries):
    progress = Progress()
    save = progress.modes.enter(TODAY)
    for each in tries:
        save.take_up(each, each.day)
        save.note_move(each.day)
    return progress


def storage_after(*tries):
    return MemoryStorage(roulette=pack(after(*tries).to_data()))


def short_try(seed=1):
    return played_out(DatedExpedition.on(DAY, seed), RANDOM)


def opened_by(replay, storage=None):
    return Play("roulette", SMALL, query=f"mode=today&date={DAY}&replay={replay}", storage=storage, today=DAY)


def test_a_retry_keeps_the_partner_and_twist_and_has_new_luck():
    first = played_out(DatedExpedition.on(DAY))
    save = after(first).modes.of(TODAY)
    retries = [TODAY.next_round(save, Random(seed)) for seed in range(40)]
    outset = DatedExpedition.on(DAY)
    assert all((each.partners, each.trail) == (outset.partners, outset.trail) for each in retries)
    by_heart = f"{first.moves}s{first.score}"
    assert not any(DatedExpedition.replayed(DAY, f"{each.seed:08}{by_heart}") for each in retries)


def test_a_date_tried_too_early_is_not_dealt_again_when_it_comes():
    save = Progress().modes.enter(TODAY)
    save.take_up(short_try(seed=None), DAY - timedelta(5))
    save.note_move(DAY - timedelta(5))
    assert not TODAY.new_round(save, DAY.isoformat(), Random(1)).is_first_try


def test_a_retry_says_that_it_is_new_and_a_reload_keeps_it():
    play = Play("roulette", SMALL, query="mode=today", storage=storage_after(short_try(None)), today=DAY)
    choose(play, "Play again")
    assert "Each try has new capsules." in play.status
    assert play.reopened().scene.round == play.scene.round


@pytest.mark.parametrize("bot", [PLANNER, RANDOM], ids=["planner", "random"])
def test_a_replay_plays_the_same_game_across_reloads(bot):
    for ahead in range(8):
        expedition = DatedExpedition.on(DAY + timedelta(ahead), seed=ahead)
        random = Random(ahead)
        while not expedition.over:
            expedition = copied(expedition)
            take_turn(expedition, bot, random)
        assert DatedExpedition.replayed(expedition.day, f"{expedition.replay}. See?") == expedition


def test_a_try_from_before_moves_were_recorded_has_no_replay():
    assert played_out(DatedExpedition(day=DAY), RANDOM).replay == ""


def test_the_best_game_is_watched_from_today_and_changes_no_save():
    worse, best = sorted((short_try(3), short_try(4)), key=lambda each: each.score)
    play = Play(size=SMALL, query="page=today", storage=storage_after(best, worse), today=DAY)
    play.host.prefers_reduced_motion = True
    choose(play, f"Best game of Expedition: {best.score:,}")
    choose(play, "Watch replay", 0.5)
    assert play.dialog == "Replay of Expedition, 14 Mar 2027"
    before = dict(play.storage)
    play.press("1", "c", "s", "s")
    for _frame in range(200):
        play.step(seconds=0.1)
        if "Watch again" in play.buttons:
            break
    assert play.arcade.shell.modals[-1].round == best
    assert f"Score {best.score:,}" in play.texts
    choose(play, "Watch again")
    assert play.stat("Banked") == "0"
    choose(play, "Close")
    assert (dict(play.storage), play.scene.round) == (before, worse)


def test_a_paused_replay_waits_and_takes_no_move_from_its_viewer():
    play = opened_by(short_try().replay)
    choose(play, "Pause")
    play.touch(*play.centre("Open Left"))
    settle(play, 3.5)
    viewer = play.arcade.shell.modals[-1]
    assert (viewer.round.moves, play.scene.round.moves) == ("", "")
    choose(play, "Resume", 0.2)
    assert viewer.round.moves


@pytest.mark.parametrize("has_played", [False, True])
def test_a_friends_first_try_is_not_shown_before_ones_own(has_played):
    friends = played_out(DatedExpedition.on(DAY))
    play = Play(size=SMALL, query="page=today", storage=storage_after(friends), today=DAY)
    choose(play, f"Best game of Expedition: {friends.score:,}")
    choose(play, "Share result")
    query = play.host.shared[0].partition("#roulette?")[2]
    storage = storage_after(short_try(None)) if has_played else None
    play = Play("roulette", SMALL, query=query, storage=storage, today=DAY)
    assert bool(play.dialog) == has_played
    heard = set()
    for _frame in range(0 if has_played else 50):
        play.step(seconds=0.1)
        heard.update(play.host.messages)
    assert (f"The score to beat is {friends.score:,}." in heard) != has_played


@pytest.mark.parametrize("damage", ["", "soon", "{cut}", "{whole}1", "000000014s0", "00000001{many}s0"])
def test_a_damaged_replay_is_called_so_and_leaves_the_date_to_play(damage):
    whole = short_try().replay
    play = opened_by(damage.format(whole=whole, cut=whole[:12], many="0" * 200))
    settle(play)
    assert "That replay is damaged or cut off." in play.status
    assert not play.dialog


def test_a_finished_try_sends_the_oldest_replay_to_the_archive():
    days = [DAY - timedelta(back) for back in range(archive.MOST_IN_A_SAVE, 0, -1)]
    earlier = [played_out(DatedExpedition.on(day), RANDOM) for day in days]
    ending = DatedExpedition.on(DAY)
    ending.pulls = ending.capsules - 1
    play = Play("roulette", SMALL, storage=storage_after(*earlier, ending), today=DAY)
    play.press("1")
    watch(play)
    save = stored(play, TODAY)
    assert days[0].isoformat() not in save.replays
    assert archive.archived_replay(play.arcade.shell.saves, save, days[0]) == earlier[0].replay
