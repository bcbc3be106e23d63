"""Today's history: the Calendar, the streaks, and a date's best game."""

from dataclasses import replace
from datetime import date, timedelta
from functools import cache

import pytest

from games.comball.modes.daily import DAILY
from games.comball.progress import Progress
from games.engine.save.document import pack
from games.engine.save.store import Saves
from games.shell.calendar.dates import best_streak
from games.shell.modes import archive
from tests.access.screens import choose, settle
from tests.comball.screen import storage_with
from tests.comball.setups import daily_game
from tests.harness import SMALL_SIDEWAYS, MemoryStorage, Play, assert_controls_fit, saved
from tests.pad import Gamepad
from tests.shell.setups import star_log

pytestmark = pytest.mark.usefixtures("first_three_games")

SMALL = (320, 568)
DAY = date(2027, 3, 14)


def on_today(storage=None, today=DAY, size=SMALL):
    return Play(size=size, query="page=today", storage=storage, today=today)


def on_calendar(storage=None, today=DAY, size=SMALL):
    play = on_today(storage, today, size)
    choose(play, "Calendar")
    return play


@cache
def finished():
    return daily_game(DAY).state


def test_the_calendar_shows_past_results_month_by_month():
    progress = Progress()
    progress.modes.enter(DAILY).history.keep(date(2026, 12, 21), stars=3, score=99_999)
    play = on_calendar(MemoryStorage(comball=pack(progress.to_data())))
    assert play.buttons["Later month"].disabled
    for month in ("Feb 2027", "Jan 2027", "Dec 2026"):
        play.tap("Earlier month")
        assert month in play.status
    choose(play, "Mon 21 Dec 2026: 3 of 9 stars")
    assert play.stat("Stars Today") == "3 / 9"
    assert "Best game of Daily table: 99,999" in play.buttons


def test_a_date_adds_up_the_stars_of_all_three_tasks():
    play = on_calendar(saved(comball={"days": {str(DAY): 99_999}}, vault={"stars": star_log(2, DAY)}))
    assert {"Sun 14 Mar: 5 of 9 stars", "Sat 13 Mar: not played"} <= set(play.buttons)
    assert "15 Feb – 14 Mar: 5 stars" in play.texts


def test_a_date_to_come_is_no_button():
    assert not any("15 Mar" in name for name in on_calendar().buttons)


def test_last_tuesday_is_played_from_the_calendar_even_in_a_new_month():
    play = on_calendar(today=date(2027, 1, 1))
    play.tap("Tue 29 Dec 2026: not played")
    assert play.dialog == "Tue 29 Dec"
    play.tap("Play Daily table")
    settle(play)
    assert play.scene.round.day == date(2026, 12, 29)


def test_the_calendar_has_the_streak_and_the_best_streak():
    play = on_calendar(saved(vault={"stars": star_log(15) | star_log(6, DAY)}))
    assert (play.stat("Streak"), play.stat("Best streak")) == ("2", "5")


@pytest.mark.parametrize(("days", "longest"), [((), 0), ((1,), 1), ((1, 2, 4, 5, 6, 9), 3)])
def test_the_best_streak_is_the_longest_run(days, longest):
    assert best_streak({DAY.replace(day=day) for day in days}) == longest


def test_the_calendar_left_open_follows_midnight():
    play = on_calendar(today=date(2027, 3, 31))
    play.host.date += timedelta(1)
    settle(play)
    assert "Apr 2027" in play.texts


def test_the_calendar_left_open_follows_a_game_in_another_tab():
    play = on_calendar(saved(comball={"days": {str(DAY): 1}}))
    play.storage["vault"] = '{"version": 2, "data": {"stars": {"2027-03": "------------2"}}}'
    settle(play, 0.7)
    assert "Sat 13 Mar: 2 of 9 stars" in play.buttons
    assert play.stat("Streak") == "2"


@pytest.mark.parametrize("size", [SMALL, *SMALL_SIDEWAYS], ids=str)
def test_each_date_of_a_six_week_month_is_a_whole_touch_target(size):
    assert_controls_fit(on_calendar(today=date(2027, 5, 31), size=size))


def test_the_calendar_opens_from_the_earliest_date_that_a_link_can_name():
    play = Play(size=SMALL, query="page=today&date=0001-01-01", today=DAY)
    choose(play, "Calendar")
    assert play.buttons["Earlier month"].disabled


def test_a_pad_stays_on_the_button_that_turns_the_month():
    play = on_calendar()
    pad = Gamepad.in_hand(play)
    assert play.focused == "Sun 14 Mar: not played"
    while play.focused != "Earlier month":
        pad.press("lb")
    pad.press("a", "a")
    assert "Jan 2027" in play.texts


def on_best_game(storage):
    play = on_today(storage)
    choose(play, f"Best game of Daily table: {finished().score:,}")
    return play


def test_a_dates_best_game_is_watched_after_a_worse_one():
    worse = replace(finished(), score=1, tape="")
    play = on_best_game(storage_with(finished(), worse, today=DAY))
    choose(play, "Watch replay", 0.5)
    assert play.dialog.startswith("Replay of Daily table")


def test_a_shared_best_game_is_a_link_that_offers_its_replay():
    play = on_best_game(storage_with(finished(), today=DAY))
    choose(play, "Share result")
    words, _hash, query = play.host.shared[0].partition("https://arcade.example/#comball?")
    assert f"with a score of {finished().score:,}" in words
    assert "Watch" in Play("comball", SMALL, query=query, today=DAY).buttons


def after_playing(dates):
    """The storage of a player who has played this many Daily tables from `DAY` on, and those dates."""
    storage = MemoryStorage()
    progress = Progress(has_shot=True)
    save = progress.modes.enter(DAILY)
    days = [DAY + timedelta(ahead) for ahead in range(dates)]
    replay = DAILY.replay_of(finished())
    for day in days:
        save.history.keep(day, finished().stars, finished().score)
        save.keep_replay(day.isoformat(), replay)
    archive.move_overflow(Saves(storage), save)
    storage["comball"] = pack(progress.to_data())
    return storage, days


def test_a_best_game_is_watched_after_more_than_a_year_of_others():
    storage, days = after_playing(380)
    assert len(storage.data("comball")["modes"]["saved"]["daily"]["replays"]) == archive.MOST_IN_A_SAVE
    assert len(storage[archive.SECTION]) < 60_000
    play = Play(size=SMALL, query=f"page=today&date={DAY}", storage=storage, today=days[-1])
    choose(play, f"Best game of Daily table: {finished().score:,}")
    choose(play, "Watch replay", 0.5)
    assert play.dialog.startswith("Replay of Daily table")


def test_a_date_that_the_archive_has_dropped_is_shared_as_its_deal():
    storage, _days = after_playing(381)
    play = on_best_game(storage)
    assert "Watch replay" not in play.buttons
    choose(play, "Share result")
    assert play.host.shared[0].endswith("#comball?mode=daily&date=2027-03-14")


def test_an_archived_game_is_not_shown_for_a_better_score():
    storage, _days = after_playing(20)
    save = Progress.from_data(storage.data("comball")).modes.of(DAILY)
    assert archive.archived_replay(Saves(storage), save, DAY)
    save.history.keep(DAY, 3, finished().score + 1)
    assert not archive.archived_replay(Saves(storage), save, DAY)


def test_a_damaged_archive_costs_nothing_but_its_replays():
    storage, _days = after_playing(20)
    storage[archive.SECTION] = storage[f"{archive.SECTION}.backup"] = '{"version":3,"data":{"modes":7}}'
    assert "Share result" in on_best_game(storage).buttons


def test_a_try_that_has_not_ended_is_not_called_the_best():
    play = Play("vault", SMALL, query="mode=window", today=DAY)
    settle(play, 1)
    for action in ("keep:0", "place:4"):
        play.arcade.shell.perform(action)
    assert play.scene.saved.history.score_on(DAY)
    play = on_today(play.storage)
    assert "8 packs are left." in play.texts
    assert not any("best" in words.lower() for words in play.buttons)
