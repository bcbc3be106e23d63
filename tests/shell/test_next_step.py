"""Where a result's card leads, and each mode's count of its games."""

from datetime import date

import pytest

from games.comball.modes.daily import DAILY
from games.comball.modes.daily.rules import DailyRound
from games.roulette import GAME as ROULETTE
from games.roulette.expedition.rules.expedition import Phase
from games.roulette.today import TODAY
from games.shell.modes import ModeSave, Scale
from tests.access.screens import choose, settle
from tests.harness import Play, saved
from tests.shell.setups import star_log
from tests.vault.window.setups import owners_moves, round_on, section

pytestmark = pytest.mark.usefixtures("first_three_games")

SMALL = (320, 568)
DAY = date(2027, 3, 14)
LOST_RUN = {"run": {"roles": ["ally", "rare", "faint"], "fainted_at": 2}}


def after_a_daily_table(day=DAY, **sections):
    last_ball = DailyRound(DailyRound.on(day).seed, shots=24)
    comball = {"has_shot": True, "games": {"daily": last_ball.to_data()}}
    play = Play("comball", SMALL, storage=saved(comball=comball, **sections), today=DAY, query=f"date={day}")
    choose(play, "Shoot", 5)
    return play


def test_a_lost_classic_run_leads_to_the_expedition():
    play = Play("roulette", SMALL, storage=saved(roulette=LOST_RUN), today=DAY)
    choose(play, "Try Expedition")
    assert play.scene.mode.key == "expedition"


def test_once_every_mode_is_tried_a_result_leads_to_a_task():
    play = Play("roulette", SMALL, storage=saved(roulette=LOST_RUN), today=DAY, query="mode=expedition")
    play.scene.open_slot(ROULETTE.mode("classic"))
    settle(play)
    assert "A task for Today" in play.texts
    choose(play, f"Play {ROULETTE.task.title}")
    assert play.scene.mode is TODAY


@pytest.mark.parametrize("day", [DAY, date(2027, 3, 9)], ids=["today", "an earlier date"])
def test_a_finished_task_says_so_and_leads_to_the_next_of_its_date(day):
    play = after_a_daily_table(day)
    assert "1 of 3 tasks done" in play.texts
    choose(play, f"Next: {ROULETTE.task.title}")
    assert (play.scene.mode, play.scene.round.day) == (TODAY, day)


def test_a_full_shop_window_says_that_its_task_is_done():
    play = Play("vault", SMALL, storage=saved(vault=section(round_on(DAY, owners_moves(DAY)))), today=DAY)
    play.scene.play()
    settle(play, 1)
    assert "1 of 3 tasks done" in play.texts


def test_a_lost_expedition_of_today_says_that_its_task_is_done():
    play = Play("roulette", SMALL, today=DAY, query="mode=today")
    play.scene.round.phase = Phase.LOST
    play.scene.play()
    play = play.reopened(size=SMALL)
    settle(play, 1)
    assert "1 of 3 tasks done" in play.texts
    assert "Next: Shop Window" in play.buttons


def test_the_last_task_leads_to_today():
    stars = {"stars": star_log(1, DAY)}
    play = after_a_daily_table(roulette={"expedition": stars}, vault=stars)
    assert "All tasks done!" in play.texts
    choose(play, "See your stars")
    assert play.dialog == "Today"
    assert "All done! New tasks in 14 h 45 min." in play.texts
    assert play.texts.count("Done") == 3


def test_a_game_is_counted_once_however_often_it_is_saved_or_reloaded():
    play = after_a_daily_table()
    play.scene.play()
    play = play.reopened(size=SMALL)
    play.scene.play()
    choose(play, "Modes")
    assert {"1 game played", "Stars 0: 1 game"} <= set(play.texts)


def test_a_tally_is_sorted_into_bands_that_were_retuned():
    tally = {}
    for score in (0, 99, 100, 250, 9000):
        Scale("Score", (0, 100, 200, 5000)).add(tally, score)
    assert tally == {"0": 2, "100": 1, "200": 1, "5000": 1}
    assert Scale("Score", (0, 200, 2000)).bars(tally) == (("0+", 3), ("200+", 1), ("2K+", 1))


@pytest.mark.parametrize("tally", [{"high": 1}, {"0": -1}, [3]])
def test_a_damaged_tally_is_refused_by_name(tally):
    with pytest.raises(ValueError, match="tally"):
        ModeSave(DAILY, {"tally": tally})
