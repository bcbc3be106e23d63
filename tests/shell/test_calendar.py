"""The one calendar: the streak, each date's history, and Today on other dates."""

from datetime import date, timedelta

import pytest

from games.comball.modes.daily import DAILY
from games.shell.calendar.dates import streak
from games.shell.calendar.history import History
from tests.comball.screen import shoot, stored
from tests.harness import Play, saved

pytestmark = pytest.mark.usefixtures("first_three_games")

DAY = date(2027, 3, 14)
TUESDAY = date(2027, 3, 9)


def days(*offsets):
    return {DAY + timedelta(offset) for offset in offsets}


def today_page(query="", **sections):
    play = Play(query=f"page=today&{query}", today=DAY, storage=saved(**sections))
    play.wait(0.3, frame=0.1)
    return play


@pytest.mark.parametrize(
    ("played", "length"),
    [
        (days(), 0),
        (days(0), 1),
        (days(-1, -2, -4), 2),
        (days(-2, -3), 0),
        (days(1, 0, -1, -2), 4),
        (days(-1, -2, 400), 2),
        (days(400), 0),
    ],
    ids=["none", "today", "to yesterday", "broken", "with tomorrow", "a wrong clock’s date", "only that"],
)
def test_the_streak_is_the_run_of_dates_that_reaches_yesterday(played, length):
    assert streak(played, DAY) == length


def test_one_streak_runs_over_every_games_dates():
    vault = {"stars": {"2027-03": "-----------1"}}
    play = today_page(vault=vault, comball={"days": {"2027-03-13": 10, "2027-03-11": 10}})
    assert play.arcade.shell.standing().streak(DAY) == 3


def test_a_dates_stars_and_score_never_fall():
    history = History()
    for stars, score in ((2, 2820), (0, 512)):
        history.keep(DAY, stars, score)
    history = History.from_data(history.to_data())
    assert (history.stars_on(DAY), history.score_on(DAY), history.score_on(TUESDAY)) == (2, 2820, 0)


def test_a_year_of_history_takes_under_seven_characters_a_day_and_a_date_a_month():
    history = History()
    for offset in range(365):
        history.keep(date(2027, 1, 1) + timedelta(offset), 3, 4321)
    assert len(str(history.to_data())) < 365 * 7 + 12 * 2 * len("2027-01")


def test_a_link_opens_a_past_days_tasks():
    play = today_page(f"date={TUESDAY}", comball={"days": {TUESDAY.isoformat(): 2000}})
    assert "9 Mar 2027" in play.texts
    assert play.stat("Stars Today") == "3 / 9"


def test_a_past_days_task_is_played_for_that_day():
    play = today_page(f"date={TUESDAY}")
    play.activate("Play Daily table")
    play.wait(0.6, frame=0.1)
    shoot(play)
    assert list(stored(play).modes.of(DAILY).history.stars_by_date()) == [TUESDAY]


def test_a_past_days_share_links_to_that_day():
    play = today_page(f"date={TUESDAY}")
    play.activate("Share today’s result")
    assert play.host.shared[0].endswith("#hub?page=today&date=2027-03-09")


@pytest.mark.parametrize(
    ("value", "cause"), [("2027-03-16", "still to come"), ("2027-02-30", "does not exist")]
)
def test_a_date_that_cannot_be_shown_says_why_and_shows_today(value, cause):
    play = today_page(f"date={value}")
    assert cause in play.status
    assert "14 Mar 2027" in play.texts


def test_an_open_page_follows_play_in_another_tab_and_shares_what_it_shows():
    play = today_page()
    play.storage.update(saved(comball={"days": {DAY.isoformat(): 3000}}))
    play.wait(0.7, frame=0.1)
    assert (play.dialog, play.stat("Stars Today")) == ("Today", "3 / 9")
    play.activate("Share today’s result")
    assert "3 / 9 stars" in play.host.shared[0]
