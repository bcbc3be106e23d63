"""Today: its three tasks, their stars, the calendar, and the looks that stars unlock."""

import time
from datetime import date, datetime, timedelta, timezone

import pytest

from games.comball.modes.daily.rules import DailyRound
from games.comball.view.art.felts import FELTS
from games.engine.host.events import Route
from games.engine.save.days import by_date
from games.roulette.today import TODAY
from games.roulette.today.rules import DatedExpedition
from games.roulette.view.art.shells import SHELLS
from games.shell.arcade import Arcade
from games.shell.calendar.dates import minutes_to_midnight
from games.shell.rewards.looks import LOOKS
from tests.access.screens import choose, enter, settle
from tests.comball.setups import stored_round
from tests.harness import Play, saved
from tests.roulette.setups import clear_routes, stored
from tests.shell.setups import star_log
from tests.vault.window.setups import earn_a_star, near_a_star, owners_moves
from tools.balance.today.visitor import Visitor

pytestmark = pytest.mark.usefixtures("first_three_games")

SMALL = (320, 568)
DAY = date(2027, 3, 14)


@pytest.fixture
def zone(monkeypatch):
    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield move_to
    monkeypatch.undo()
    time.tzset()


def stars(play):
    """Of each task, as the hub or Today tells them."""
    return [int(text.split(": ")[1][0]) for text in play.texts if text.endswith(" of 3")]


def go(play, scene, query=""):
    play.step(Route(scene, query))
    settle(play, 0.4)


def test_each_task_opens_from_the_hub_and_its_stars_come_back_to_it_and_are_shared():
    last_ball = DailyRound(DailyRound.on(DAY).seed, shots=24, score=0)
    comball = {"has_shot": True, "games": {"daily": last_ball.to_data()}}
    play = Play(size=SMALL, storage=saved(vault=near_a_star(DAY), comball=comball), today=DAY)
    assert stars(play) == [0, 0, 0]

    def task(name):
        go(play, "hub")
        play.tap("Today")
        settle(play)
        play.tap(name)
        settle(play, 0.5)

    task("Play Expedition")
    assert (play.stat("Route"), play.scene.round.routes) == ("1", 3)
    clear_routes(play, 1)
    task("Continue Shop Window")
    earn_a_star(play)
    task("Continue Daily table")
    play.scene.round.score = play.scene.round.weekday.thresholds[1]
    choose(play, "Shoot", 4)

    play = play.reopened("hub", size=SMALL)
    assert stars(play) == [1, 1, 2]
    choose(play, "Today")
    assert {"Continue Expedition", "Continue Shop Window", "Play Daily table"} <= set(play.buttons)
    assert (play.stat("Stars Today"), play.stat("Streak")) == ("4 / 9", "1")
    assert {"New tasks in 14 h 45 min", "6 stars to Lagoon"} <= set(play.texts)
    choose(play, "Share today’s result")
    [message] = play.host.shared
    assert message == (
        "Pocket Arcade, 14 Mar 2027: 4 / 9 stars\n★☆☆ Expedition\n★☆☆ Shop Window\n★★☆ Daily table\n"
        "https://arcade.example/#hub?page=today"
    )


@pytest.mark.parametrize("query", ["page=today", "PAGE=Today.", "utm=1&page=today)"])
def test_the_shared_link_opens_today(query):
    assert Play(query=query).dialog == "Today"


def test_a_window_earns_three_stars_a_date_however_often_it_comes():
    visitor = Visitor("clerk", DAY)
    for day in (DAY, DAY + timedelta(9), DAY):
        visitor.arrive(day)
        moves = owners_moves(day)
        visitor.fill_window(lambda round, random, moves=moves: moves[len(round.kept)])
    assert (visitor.standing().stars, len(visitor.standing().played)) == (6, 2)


def test_the_hub_and_an_open_page_turn_over_at_midnight_and_back():
    play = Play(size=SMALL, storage=saved(vault={"stars": star_log(2, DAY)}), today=DAY)
    choose(play, "Today")
    assert stars(play) == [0, 2, 0] and "14 Mar 2027" in play.texts
    play.host.date += timedelta(1)
    play.step()
    assert stars(play) == [0, 0, 0] and "15 Mar 2027" in play.texts
    assert play.stat("Streak") == "1"
    choose(play, "Close")
    assert stars(play) == [0, 0, 0]
    play.host.date = DAY
    play.step()
    assert stars(play) == [0, 2, 0]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
@pytest.mark.parametrize(("name", "hours"), [("<+14>-14", 14), ("<-11>11", -11)])
def test_the_date_is_the_devices_own(name, hours, zone):
    zone(name)
    today = Arcade(Play().host).shell.today
    there = timezone(timedelta(hours=hours))
    assert datetime.now(there).date() <= today() <= datetime.now(there).date()


def test_the_time_to_the_next_tasks_counts_down():
    play = Play(size=SMALL, query="page=today")
    for now, left in (("22:59:01", "1 h 1 min"), ("23:59:30", "1 min")):
        play.host.time_of_day = datetime.fromisoformat(f"2027-03-14 {now}").time()
        play.step()
        assert f"New tasks in {left}" in play.texts


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set here")
def test_a_day_on_which_the_clocks_go_forward_ends_an_hour_sooner(zone):
    zone("EST5EDT,M3.2.0,M11.1.0")
    assert minutes_to_midnight(datetime(2027, 3, 14, 1)) == 22 * 60


def test_all_three_tasks_follow_the_one_clock():
    day = date(2031, 7, 4)
    play = Play(size=SMALL, today=day)
    for task in ("Expedition", "Daily table", "Shop Window"):
        go(play, "hub", "page=today")
        choose(play, f"Play {task}")
    play.press("a", "1")

    data = play.storage.data
    assert stored(play, TODAY).rounds == [DatedExpedition.on(day)]
    assert stored_round(data("comball"), "daily")["deal"] == DailyRound.on(day).code
    assert by_date(data("vault")["modes"]["saved"]["window"]["history"]["stars"]) == {day: 0}


@pytest.mark.parametrize(("total", "open_looks"), [(9, 0), (10, 1), (25, 2), (99, 3), (100, 4), (200, 5)])
def test_looks_open_at_their_totals(total, open_looks):
    play = Play(size=SMALL, query="page=today", storage=saved(vault={"stars": star_log(total)}))
    play.host.has_files = lambda part: part == "hub"
    choose(play, "Looks", 0.1)
    assert [name for name in play.buttons if name.startswith("Use")] == [
        f"Use {look.name}" for look in LOOKS[1 : 1 + open_looks]
    ]
    assert sum("locked until" in text for text in play.texts) == 5 - open_looks


def test_only_todays_stars_count_toward_looks():
    play = Play(query="page=today", storage=saved(comball={"puzzles": {str(n): 3 for n in range(1, 9)}}))
    assert "10 stars to Lagoon" in play.texts


def test_every_look_has_a_preview_of_its_own_in_each_game():
    assert {look.key for look in LOOKS} == SHELLS.keys() == {"classic", *FELTS}
    for game, _state in Play().arcade.shell.standing().saves:
        if game.preview:
            assert len({game.preview(look.key, 48).image.get_buffer().raw for look in LOOKS}) == len(LOOKS)


@pytest.mark.parametrize(
    ("game", "query", "key"),
    [("roulette", "mode=classic", "1"), ("roulette", "mode=today", "1"), ("comball", "", "space")],
)
def test_a_look_changes_the_picture_only_once_earned_and_never_the_game(game, query, key):
    def played(total, look):
        play = Play(size=SMALL, today=DAY)
        play.host.prefers_reduced_motion = True
        enter(play, game, query, vault={"stars": star_log(total)}, settings={"look": look})
        picture = play.pixels()
        play.press(key)
        settle(play, 2)
        return picture, play.storage.data(game)

    (plain, save), (unearned, _save), (worn, same) = played(10, ""), played(9, "lagoon"), played(10, "lagoon")
    assert (plain == unearned).all() and (plain != worn).any(2).sum() > 1000
    assert save == same
