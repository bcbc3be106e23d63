"""The Daily table on the one calendar: a result belongs to its game's date, whenever it is played."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from games.comball.modes.daily import DAILY
from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.endless import ENDLESS
from games.comball.progress import Progress
from games.engine.host.events import Route, Visibility
from tests.comball.screen import PHONE, opened_on, shoot, storage_with, stored, until
from tests.comball.setups import daily_game, game_with, placed
from tests.harness import Play

DAY = date(2027, 3, 14)  # a Sunday, whose stars come at 900, 1,800 and 3,000
YESTERDAY = DAY - timedelta(1)
TOMORROW = DAY + timedelta(1)


def table(day, *, shots=24, score=0):
    """That date's table with nothing on it, so that a shot scores nothing."""
    return replace(DailyRound.on(day), balls=(), shots=shots, score=score, highest=6)


def about_to_make_par(day, *, shots=24):
    round = table(day, shots=shots, score=DailyRound.on(day).weekday.par - 1)
    round.balls = placed((round.loaded_number, 180, 200))
    return round


def played_until(last, days, score=500):
    progress = Progress(has_shot=True)
    history = progress.modes.enter(DAILY).history
    for back in range(days):
        history.keep(last - timedelta(back), 0, score)
    return progress


def history(play):
    return stored(play).modes.of(DAILY).history


def streak(play):
    return play.arcade.shell.standing().streak(play.host.date)


def note(play):
    return next(text for text in play.texts if text.endswith(" LEFT"))


def verdict(play):
    """The result card's note, if it has one, and then its score."""
    texts = play.texts
    score, *note = texts[next(at for at, text in enumerate(texts) if text.startswith("Score")) :]
    return " ".join([*(text for text in note if text != "Not tried yet"), score])


def stars_today(play):
    return play.reopened("hub", query="page=today").stat("Stars Today")


def pass_midnight(play, days=1):
    play.host.date += timedelta(days)
    play.wait(0.3, frame=0.1)


@pytest.mark.parametrize(
    "leave",
    [
        lambda play: play.tap("Home"),
        lambda play: play.step(Route("vault")),
        lambda play: play.step(Visibility(visible=False)),
    ],
    ids=["Home", "a link", "the tab is hidden"],
)
def test_a_last_ball_that_is_still_rolling_counts_when_the_player_leaves(leave):
    play = opened_on(about_to_make_par(DAY), today=DAY, progress=played_until(YESTERDAY, 100))
    play.press("space")
    leave(play)
    assert history(play).stars_on(DAY) == 3
    assert streak(play.reopened("hub", today=TOMORROW)) == 101


def test_a_shot_cut_off_by_a_crash_has_already_kept_the_streak():
    play = opened_on(DailyRound.on(DAY), today=DAY, progress=played_until(YESTERDAY, 100))
    play.press("space")
    assert streak(play.reopened("hub", today=TOMORROW)) == 101


@pytest.mark.usefixtures("first_three_games")
def test_stars_are_kept_as_they_are_earned():
    play = opened_on(about_to_make_par(DAY, shots=14), today=DAY)
    shoot(play)
    assert note(play) == "14 MAR 10 LEFT"
    assert stars_today(play) == "3 / 9"


def test_an_untouched_table_makes_no_played_date():
    play = Play("comball", PHONE, query="mode=daily", today=DAY)
    assert not history(play)


@pytest.mark.parametrize("reloads", [False, True], ids=["left open", "reopened"])
@pytest.mark.parametrize("round", [DailyRound.on(DAY), table(DAY, shots=25)], ids=["untouched", "finished"])
def test_a_table_that_is_not_under_way_turns_over_with_the_date(round, reloads):
    play = opened_on(replace(round), today=DAY)
    pass_midnight(play)
    assert note(play.reopened() if reloads else play) == "15 MAR 25 LEFT"


def test_a_table_under_way_stays_over_midnight():
    play = opened_on(table(DAY, shots=23), today=DAY)
    pass_midnight(play)
    assert note(play) == note(play.reopened()) == "14 MAR 2 LEFT"


def test_yesterdays_table_waits_in_tables_under_its_date():
    play = opened_on(table(DAY, shots=1), today=DAY).reopened(size=PHONE, query="mode=daily", today=TOMORROW)
    assert note(play) == "15 MAR 25 LEFT"
    assert "That of 14 Mar is under Modes." in play.status
    play.tap("Modes")
    play.activate("Continue 14 Mar table")
    assert note(play) == note(play.reopened()) == "14 MAR 24 LEFT"
    assert "counts for that day, and not for today" in play.status


def test_the_last_seven_unfinished_dates_wait_beside_todays():
    week = [table(DAY - timedelta(back), shots=1) for back in range(9, 0, -1)]
    play = opened_on(*week, today=DAY, query="mode=daily")
    assert [round.day for round in stored(play).modes.of(DAILY).rounds] == [
        DAY - timedelta(back) for back in range(7, -1, -1)
    ]


def test_yesterdays_unfinished_table_restarts_as_yesterdays():
    play = opened_on(table(YESTERDAY, score=1400), today=DAY, progress=played_until(YESTERDAY, 100))
    play.tap("Restart")
    play.tap("Restart")
    assert note(play) == "13 MAR 25 LEFT"
    assert (history(play).stars_on(YESTERDAY), streak(play)) == (1, 100)


@pytest.mark.parametrize(
    "later", [DAY, TOMORROW + timedelta(1)], ids=["after today’s is finished", "after a flight west"]
)
def test_an_earlier_dates_table_keeps_its_stars(later):
    play = opened_on(about_to_make_par(YESTERDAY), today=DAY, progress=played_until(later, 1))
    shoot(play)
    assert history(play).stars_on(YESTERDAY) == 3
    assert "For 13 Mar" in verdict(play)


def test_playing_a_missed_day_mends_the_streak():
    progress = played_until(DAY - timedelta(2), 10)
    progress.modes.enter(DAILY).history.keep(DAY, 0, 0)
    play = opened_on(today=DAY, progress=progress, query=f"mode=daily&date={YESTERDAY}")
    assert streak(play) == 1
    shoot(play)
    assert streak(play) == 12


def test_a_table_finished_on_a_slow_clock_costs_no_streak():
    slow = DAY - timedelta(5)
    play = opened_on(table(slow), today=slow, progress=played_until(DAY, 101))
    shoot(play)
    assert streak(play.reopened(today=DAY)) == 101


def test_a_table_under_way_still_counts_when_the_clock_is_set_back():
    play = opened_on(about_to_make_par(DAY), today=DAY)
    pass_midnight(play, days=-5)
    shoot(play)
    assert history(play).stars_on(DAY) == 3


def test_tomorrows_table_from_a_time_zone_ahead_counts_for_tomorrow():
    play = Play("comball", PHONE, query=f"deal={DailyRound.on(TOMORROW).code}", today=DAY)
    shoot(play)
    assert list(history(play).stars_by_date()) == [TOMORROW]


def test_a_later_dates_table_earns_nothing_until_that_date_has_come():
    later = DAY + timedelta(3)
    play = opened_on(table(later, shots=23, score=6000), today=DAY)
    assert "earns no stars until that day" in play.status
    shoot(play)
    assert not history(play)
    pass_midnight(play, days=3)
    shoot(play)
    assert history(play).stars_by_date() == {later: 3}


def test_a_later_dates_result_says_that_it_is_not_counted():
    play = opened_on(table(DAY + timedelta(3), score=900), today=DAY)
    shoot(play)
    assert verdict(play) == "17 Mar · not counted Score 900"


@pytest.mark.usefixtures("first_three_games")
def test_news_of_a_star_names_its_date_when_that_is_not_today():
    play = opened_on(about_to_make_par(DAY), today=DAY)
    pass_midnight(play)
    shoot(play)
    until(play, lambda: "1 star for 14 Mar!" in play.status)
    assert stars_today(play) == "0 / 9"


def test_a_result_finished_after_midnight_stays_to_be_read():
    play = opened_on(table(DAY), today=DAY)
    pass_midnight(play)
    shoot(play)
    assert "Table done!" in play.reopened().texts


def test_tables_left_open_follows_midnight():
    play = opened_on(table(DAY, shots=25, score=700), table(DAY, score=300), today=DAY)
    play.tap("Modes")
    assert "Today’s best 700 · Streak 1 day" in play.texts
    pass_midnight(play)
    assert "Today’s best 0 · Streak 1 day" in play.texts
    assert "Continue 14 Mar table" in play.buttons


def test_a_dates_best_game_can_be_watched_and_shared_after_a_worse_one():
    best = daily_game(DAY).state
    worse = replace(table(DAY, shots=25), score=best.score - 1)
    play = opened_on(best, worse, today=DAY)
    play.tap("Modes")
    play.activate(f"Share last result of Daily table: {best.score:,}")
    assert "&replay=" in play.host.shared[0]
    play.activate("Replays")
    assert f"Watch Daily table, 14 Mar: {best.score:,} points in {best.shots} shots" in play.buttons


@pytest.mark.parametrize(
    ("kept", "score", "is_best"),
    [(DAY, 500, False), (DAY, 501, True), (YESTERDAY, 501, False)],
    ids=["a tie", "better", "the day’s first"],
)
def test_new_best_is_for_beating_the_days_score(kept, score, is_best):
    play = opened_on(today=DAY, progress=played_until(kept, 1, score=500), query="mode=daily")
    play.scene.take_up(DAILY, replace(play.scene.round, balls=(), shots=24, score=score))
    shoot(play)
    assert verdict(play).startswith("New best") == verdict(play.reopened()).startswith("New best") == is_best


@pytest.mark.parametrize(("best", "is_best"), [(4, False), (3, True)], ids=["a tie", "better"])
def test_new_best_is_for_beating_the_endless_score(best, is_best):
    progress = Progress(has_shot=True)
    progress.modes.enter(ENDLESS).records.best = best
    play = opened_on(game_with((1, 180, 300)).state, today=DAY, progress=progress)
    shoot(play)
    play.scene.round.lost = True
    play.scene.play()
    assert verdict(play.reopened()) == ("New best! Score 4" if is_best else "Score 4")


def test_a_finished_score_can_be_shared_after_play_again_and_a_reload():
    play = opened_on(table(DAY, score=700), today=DAY, progress=played_until(YESTERDAY, 3))
    shoot(play)
    play.tap("Play again")
    play.tap("Share")
    shoot(play)
    later = play.reopened(size=PHONE)
    later.tap("Modes")
    later.activate("Share last result of Daily table: 700")
    assert play.host.shared == later.host.shared
    assert "700 points in 25 shots, highest ball 6, 4-day streak" in later.host.shared[0]


def test_a_table_put_aside_by_flying_west_is_todays_again_when_its_date_returns():
    storage = storage_with(table(TOMORROW, shots=7), today=TOMORROW)
    play = Play("comball", PHONE, storage=storage, query="mode=daily", today=DAY)
    assert note(play) == "14 MAR 25 LEFT"
    assert note(play.reopened(today=TOMORROW)) == "15 MAR 18 LEFT"
