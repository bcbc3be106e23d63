"""Today's Expedition under the one calendar: a result belongs to its game's date, whenever it is played."""

from datetime import date, timedelta

import pytest

from games.engine.host.events import Route
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.records import ExpeditionRecords
from games.roulette.expedition.view.messages import effect_of_trail
from games.roulette.today import TODAY
from games.roulette.today.rules import DatedExpedition
from games.roulette.view.powers import effect_of
from tests.access.screens import choose, settle
from tests.harness import Play, saved
from tests.roulette.setups import SMALL, clear_routes, make_best_move, stored, watch
from tests.shell.setups import star_log

DAY = date(2027, 3, 14)  # the planner clears its three routes
YESTERDAY = DAY - timedelta(1)
TOMORROW = DAY + timedelta(1)


def open_date(day=DAY, *, today=DAY, storage=None):
    play = Play("roulette", SMALL, storage=storage, query=TODAY.query_for(day), today=today)
    play.host.prefers_reduced_motion = True
    return play


def change_date(play, today):
    play.host.date = today
    settle(play)


def go_to_date(play, day):
    play.step(Route("roulette", TODAY.query_for(day)))
    play.step()


def stars(play):
    return stored(play, TODAY).history.stars_by_date()


def throw_away_capsules(play):
    """Locks after each left capsule, until the Expedition ends."""
    while not play.scene.round.over:
        play.press("c" if play.scene.round.can_lock else "1", "space")
        watch(play)


def test_a_date_gives_everyone_the_same_expedition():
    first, second = (Play("roulette", SMALL, seed=seed, query="mode=today", today=DAY) for seed in (1, 2))
    assert first.scene.round == second.scene.round
    assert first.scene.round.seed == 52_643_546


def test_a_date_has_its_own_partner_and_twist():
    month = [DatedExpedition.on(DAY + timedelta(offset)) for offset in range(30)]
    assert len({each.partners[0] for each in month}) > 12
    assert len({each.trail for each in month}) > 8


def test_no_date_starts_with_a_partner_who_does_nothing():
    for offset in range(200):
        (power, *_others) = DatedExpedition.on(DAY + timedelta(offset)).rules.effects
        assert power.partner and power.amount


def test_the_dates_partner_and_twist_are_told_before_the_first_pull():
    play = open_date()
    expedition = play.scene.round
    assert effect_of(expedition.partners[0].monster) in play.texts
    assert effect_of_trail(expedition.trail) in play.status


def test_the_dates_twist_lasts_to_the_end():
    play = open_date()
    clear_routes(play, 3)
    assert play.scene.round.trail == DatedExpedition.on(DAY).trail


def test_no_two_dates_have_one_expedition():
    assert len({DatedExpedition.on(DAY + timedelta(offset)).seed for offset in range(3660)}) == 3660


def test_an_untouched_expedition_turns_over_with_the_date():
    play = open_date(YESTERDAY, today=YESTERDAY)
    change_date(play, DAY)
    clear_routes(play, 3)
    assert stars(play) == {DAY: 3}


def test_opening_a_date_does_not_mark_it_as_played():
    assert stars(open_date()) == {}


def test_a_star_is_kept_as_the_route_is_cleared():
    play = open_date()
    clear_routes(play, 1)
    assert stars(play) == {DAY: 1}


def test_a_pull_counts_though_the_player_goes_home_during_its_reveal():
    play = open_date()
    play.press("1")
    play.tap("Home")
    assert play.reopened("hub", today=TOMORROW).arcade.shell.standing().streak(TOMORROW) == 1


def test_an_expedition_begun_before_midnight_counts_for_its_own_date():
    play = open_date()
    make_best_move(play)
    change_date(play, TOMORROW)
    clear_routes(play, 3)
    assert stars(play) == {DAY: 3}
    assert "Your Expedition of 14 Mar" in play.texts


def test_a_finished_expedition_turns_over_the_next_day():
    play = open_date()
    throw_away_capsules(play)
    assert play.reopened(today=TOMORROW).scene.round == DatedExpedition.on(TOMORROW)


def test_the_best_try_counts():
    play = open_date()
    throw_away_capsules(play)
    first = stars(play)[DAY]
    choose(play, "Play again")
    clear_routes(play, 3)
    assert stars(play)[DAY] == 3 > first


def test_a_worse_try_takes_no_star_away():
    play = open_date(storage=saved(roulette={"expedition": {"stars": star_log(3, DAY)}}))
    throw_away_capsules(play)
    assert stars(play) == {DAY: 3}
    assert "14 Mar keeps its 3 of 3 stars." in play.texts


def test_todays_expedition_sets_no_record():
    play = open_date()
    clear_routes(play, 1)
    assert stored(play, EXPEDITION).records == ExpeditionRecords()


def test_another_dates_unfinished_expedition_waits_in_modes():
    play = open_date(YESTERDAY, today=YESTERDAY)
    make_best_move(play)
    begun = play.scene.round
    change_date(play, DAY)
    for row in ("Play Today’s Expedition", "Continue 13 Mar"):
        choose(play, "Modes")
        choose(play, row)
    assert play.reopened().scene.round == begun


def test_a_week_of_unfinished_expeditions_is_kept():
    week = [DAY - timedelta(back) for back in range(7, 0, -1)]
    play = open_date()
    for day in week:
        go_to_date(play, day)
        play.press("1")
    go_to_date(play, DAY)
    assert [each.day for each in stored(play, TODAY).rounds if each.under_way] == week


def test_yesterdays_unfinished_expedition_restarts_as_yesterdays():
    play = open_date()
    clear_routes(play, 1)
    change_date(play, TOMORROW)
    choose(play, "Modes")
    choose(play, "Restart")
    assert play.dialog == "Restart?"
    choose(play, "Restart")
    assert play.scene.round == DatedExpedition.on(DAY, play.scene.round.seed)
    assert not play.scene.round.is_first_try
    assert stars(play) == {DAY: 1}


def test_yesterdays_expedition_counts_when_it_is_finished_after_todays():
    play = open_date()
    make_best_move(play)
    change_date(play, TOMORROW)
    go_to_date(play, TOMORROW)
    throw_away_capsules(play)
    go_to_date(play, DAY)
    clear_routes(play, 1)
    assert stars(play)[DAY] == 1
    assert TOMORROW in stars(play)


def test_a_clock_set_back_gives_no_date_twice():
    play = open_date(storage=saved(roulette={"expedition": {"stars": star_log(3, DAY)}}), today=TOMORROW)
    change_date(play, DAY)
    clear_routes(play, 1)
    assert play.arcade.shell.standing().stars == 3


def test_a_clock_set_back_loses_no_expedition():
    play = open_date(TOMORROW, today=TOMORROW)
    make_best_move(play)
    begun = play.scene.round
    change_date(play, DAY)
    go_to_date(play, DAY)
    play.press("1")
    change_date(play, TOMORROW)
    go_to_date(play, TOMORROW)
    assert play.scene.round == begun


def test_playing_with_a_slow_clock_leaves_the_streak_whole():
    storage = saved(roulette={"expedition": {"stars": star_log(300, DAY)}})
    slow = DAY - timedelta(5)
    play = open_date(slow, today=slow, storage=storage)
    play.press("1")
    assert play.reopened("hub", today=DAY).arcade.shell.standing().streak(DAY) == 100


def test_a_link_from_a_time_zone_ahead_counts_for_its_date():
    play = open_date(today=YESTERDAY)
    clear_routes(play, 1)
    assert stars(play) == {DAY: 1}


def test_a_date_past_tomorrow_plays_as_a_shared_game():
    play = open_date(today=DAY - timedelta(2))
    assert "14 Mar · Shared" in play.texts
    throw_away_capsules(play)
    assert stars(play) == {}
    assert "Played too early for the stars of 14 Mar." in play.texts


def test_an_expedition_begun_early_counts_once_its_date_has_come():
    play = open_date(today=DAY - timedelta(2))
    make_best_move(play)
    change_date(play, DAY)
    assert "14 Mar" in play.texts
    clear_routes(play, 1)
    assert stars(play) == {DAY: 1}


def test_a_star_earned_after_midnight_is_announced_with_its_date():
    play = open_date()
    make_best_move(play)
    change_date(play, TOMORROW)
    clear_routes(play, 1)
    heard = []
    for _frame in range(40):
        play.step(seconds=0.2)
        heard += [message for message in play.host.messages if "star" in message]
    assert any("14 Mar" in message for message in heard)
    assert not any("Today" in message for message in heard)


def test_an_open_picker_follows_midnight():
    storage = saved(roulette={"expedition": {"stars": star_log(2, DAY)}})
    play = Play("roulette", SMALL, storage=storage, today=DAY)
    choose(play, "Modes")
    assert "2 stars of 3" in play.texts
    change_date(play, TOMORROW)
    assert "0 stars of 3" in play.texts


@pytest.mark.parametrize("query", ["date=2027-02-30", "mode=today&date=soon"])
def test_a_link_to_no_date_is_called_damaged(query):
    play = Play("roulette", SMALL, query=query)
    assert "That link is damaged." in play.status
    assert play.stat("Trainer Bank") == "0"
