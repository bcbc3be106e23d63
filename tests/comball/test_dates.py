"""The Daily table across midnight and the date line, as the screen shows it."""

from datetime import date, datetime, timedelta

import pytest

from games.comball import scene
from games.comball.rules.deal import Deal
from games.comball.rules.state import GameState
from tests.comball.setups import placed
from tests.harness import Play, saved

DAY = date(2027, 3, 14)
PHONE = (390, 664)


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        time = datetime(2027, 3, 14, 20)

        @classmethod
        def now(cls):
            return cls.time

    monkeypatch.setattr(scene, "datetime", Clock)
    return Clock


def last_ball(day, score):
    return GameState(Deal.daily(day), shots=24, score=score, highest=6)


def opened(state, mode="daily", **section):
    section |= {"has_shot": True, "mode": mode, "games": {mode: state.to_data()}}
    return Play("comball", PHONE, storage=saved(comball=section))


def record(day=DAY, best=500, streak=3):
    return {"day": day.isoformat(), "best": best, "streak": streak}


def shoot(play):
    play.press("space")
    while play.scene.player.game.rolling:
        play.step(seconds=0.1)
    play.wait(1.1, frame=0.1)


def note(play):
    return next(text for text in play.texts if text.endswith(" LEFT"))


def verdict(play):
    """The result card's note, if it has one, and then its score."""
    texts = play.texts
    score, *note = texts[next(at for at, text in enumerate(texts) if text.startswith("Score")) :]
    return " ".join([*note, score])


@pytest.mark.parametrize("reloads", [False, True], ids=["left open", "reopened"])
def test_tomorrow_opens_on_its_own_table_and_yesterdays_waits_under_its_date(clock, reloads):
    play = opened(last_ball(DAY, 500), daily=record(DAY - timedelta(1)))
    shoot(play)
    play.tap("Play again")
    shoot(play)
    clock.time += timedelta(hours=12)
    play = play.reopened(size=PHONE) if reloads else play
    play.step()
    assert note(play) == "15 MAR 25 LEFT"
    assert play.scene.player.game.state.deal.day == DAY + timedelta(1)
    assert "That of 14 Mar is under Tables." in play.status

    play.tap("Tables")
    assert "Today’s best 0 · Streak 4 days" in play.texts
    play.tap("Continue 14 Mar table")
    assert note(play) == note(play.reopened()) == "14 MAR 24 LEFT"
    assert "counts for that day, and not for today" in play.status
    clock.time += timedelta(1)
    assert note(play.reopened()) == "16 MAR 25 LEFT"


def test_an_untouched_table_left_open_overnight_becomes_the_new_days(clock):
    play = opened(GameState(Deal.daily(DAY)))
    clock.time += timedelta(1)
    play.step()
    play.press("space")
    assert play.storage.data("comball")["games"].keys() == {"daily"}
    assert play.storage.data("comball")["games"]["daily"]["deal"] == "c20270315"


def test_playing_through_midnight_keeps_the_table_and_it_counts_for_its_own_day(clock):
    clock.time = datetime(2027, 3, 14, 23, 59)
    play = opened(GameState(Deal.daily(DAY), shots=23), daily=record(DAY - timedelta(1)))
    shoot(play)
    clock.time += timedelta(minutes=2)
    play.step()
    assert note(play) == "14 MAR 1 LEFT" and "if you finish it before today’s" in play.status
    shoot(play)
    assert play.storage.data("comball")["daily"]["streak"] == 4
    play.tap("Play again")
    assert note(play) == "15 MAR 25 LEFT"


@pytest.mark.parametrize(
    ("day", "mode", "kept"),
    [
        (DAY, "daily", record(DAY + timedelta(1))),
        (DAY, "daily", record(DAY + timedelta(2))),
        (DAY - timedelta(1), "other_day", record()),
        (DAY - timedelta(5), "other_day", record(DAY - timedelta(1))),
        (DAY - timedelta(1), "shared", record(DAY - timedelta(1))),
    ],
    ids=["flown west", "over the date line", "today’s is done", "too old", "from a link"],
)
def test_a_table_that_will_not_count_says_so_before_and_after_and_costs_nothing(clock, day, mode, kept):
    games = {mode: last_ball(day, 900).to_data()}
    choice = {"other_day_chosen": DAY.isoformat()} if mode == "other_day" else {"mode": mode}
    play = Play(
        "comball", PHONE, storage=saved(comball={"has_shot": True, "games": games, "daily": kept} | choice)
    )
    assert "won’t count" in play.status and "PRACTICE" in note(play)
    shoot(play)
    assert "not counted" in verdict(play) and "best" not in verdict(play).lower()
    assert play.storage.data("comball")["daily"] == kept and play.scene.player.streak == 3


@pytest.mark.parametrize(
    ("kept", "score", "is_best"),
    [(record(), 500, False), (record(), 501, True), (record(DAY - timedelta(1), best=10), 500, False)],
    ids=["a tie", "better", "the day’s first"],
)
def test_new_best_is_for_beating_the_days_score(clock, kept, score, is_best):
    play = opened(last_ball(DAY, score), daily=kept, days={kept["day"]: kept["best"]})
    shoot(play)
    assert verdict(play).startswith("New best") == verdict(play.reopened()).startswith("New best") == is_best


@pytest.mark.parametrize(("best", "is_best"), [(4, False), (3, True)], ids=["a tie", "better"])
def test_new_best_is_for_beating_the_endless_score(clock, best, is_best):
    deal = next(Deal(seed) for seed in range(99) if Deal(seed).number(0) == 1)
    play = opened(GameState(deal, placed((1, 180, 300))), "endless", best=best)
    shoot(play)
    play.scene.player.game.state.lost = True
    play.scene.play()
    assert verdict(play.reopened()) == ("New best! Score 4" if is_best else "Score 4")


def test_a_finished_score_can_be_shared_after_play_again_and_a_reload(clock):
    play = opened(last_ball(DAY, 700), daily=record(DAY - timedelta(1)))
    shoot(play)
    play.tap("Play again")
    play.tap("Share")
    shoot(play)
    later = play.reopened(size=PHONE)
    later.tap("Tables")
    later.tap("Share last result of Daily table: 700")
    assert play.host.shared == later.host.shared
    assert "700 points in 25 shots, highest ball 6, 4-day streak" in later.host.shared[0]


def test_a_table_put_aside_by_flying_west_is_todays_again_when_its_date_returns(clock):
    play = opened(GameState(Deal.daily(DAY + timedelta(1)), shots=7))
    assert note(play) == "14 MAR 25 LEFT"
    clock.time += timedelta(1)
    assert note(play.reopened()) == "15 MAR 18 LEFT"
