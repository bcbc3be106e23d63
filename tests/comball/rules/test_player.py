from datetime import date, datetime, time, timedelta
from random import Random

import pytest

from games.comball.rules.deal import Deal
from games.comball.rules.physics.events import GameOver, Rest
from games.comball.rules.player import DayDone, Player
from games.comball.rules.progress import Mode, Progress
from games.comball.rules.share import share_text
from tests.comball.setups import STRAIGHT, only, placed, through_json

DAY = date(2027, 3, 14)


class Phone:
    """A player with a calendar and storage, whose page can be reloaded."""

    def __init__(self):
        self.today, self.random = DAY, Random(1)
        self.player = Player(Progress(), self.random, self.now)

    @property
    def stored(self):
        return through_json(self.player.progress.to_data())

    def reload(self, stored=None):
        self.player = Player(Progress.from_data(stored or self.stored), self.random, self.now)
        return self.player

    def now(self):
        return datetime.combine(self.today, time(12))

    def set_up_a_merge(self):
        game = self.player.game
        game.state.balls = placed((game.loaded.number, 180, 200))
        self.player.switch(self.player.mode)
        return 2 ** (game.loaded.number + 1)

    def play(self):
        events = self.player.shoot(STRAIGHT)
        while self.player.game.rolling:
            events += self.player.advance(0.1)
        return events

    def finish_the_daily(self):
        self.player.game.state.shots = 24
        points = self.set_up_a_merge()
        self.play()
        return points


@pytest.fixture
def phone():
    return Phone()


def test_reloading_straight_after_a_shot_does_not_undo_it(phone):
    points = phone.set_up_a_merge()
    phone.player.shoot(STRAIGHT)
    assert phone.reload().game.rolling
    phone.play()
    assert (phone.player.game.shots, phone.player.game.score, phone.stored["best"]) == (1, points, points)


def test_restarting_during_a_shot_keeps_its_points_for_the_best_and_deals_anew(phone):
    points, deal = phone.set_up_a_merge(), phone.player.game.state.deal
    phone.player.shoot(STRAIGHT)
    phone.player.restart()
    player = phone.reload()
    assert (player.best, player.game.score, player.game.balls()) == (points, 0, [])
    assert player.game.state.deal != deal


def test_a_lost_game_stays_lost_after_a_reload_and_restart_works(phone):
    phone.player.game.state.lost = True
    assert phone.reload().game.over
    phone.player.restart()
    assert len(only(Rest, phone.play())) == 1


def test_the_endless_game_and_the_daily_table_are_kept_side_by_side(phone):
    phone.play()
    endless = phone.player.game.state.to_data()
    phone.player.switch(Mode.DAILY)
    phone.play()
    assert (phone.reload().mode, phone.player.game.balls_left) == (Mode.DAILY, 24)
    phone.player.switch(Mode.ENDLESS)
    assert phone.player.game.state.to_data() == endless


def test_the_daily_table_ends_at_rest_after_its_last_ball(phone):
    phone.player.switch(Mode.DAILY)
    game = phone.player.game
    game.state.shots = 24
    assert (game.balls_left, game.next_number) == (1, None)
    phone.player.shoot(STRAIGHT)
    assert (game.loaded, game.over) == (None, False)
    rest, _call, end, done = phone.play()[-4:]
    assert isinstance(rest, Rest)
    assert end == GameOver(game.score, game.highest, lost=False)
    assert done == DayDone(DAY, game.score, stars=0)


def test_daily_tables_set_the_days_best_and_a_streak_but_not_the_endless_best(phone):
    phone.player.switch(Mode.DAILY)
    points = phone.finish_the_daily()
    phone.player.restart()
    assert (phone.player.best, phone.player.streak, phone.stored["best"]) == (points, 1, 0)
    phone.today += timedelta(1)
    assert phone.reload().game.state.deal == Deal.daily(phone.today)
    assert phone.player.best == 0
    phone.finish_the_daily()
    assert "2-day streak" in share_text(phone.player.worth_sharing(), phone.player.progress.daily)


def test_a_daily_table_under_way_at_midnight_can_be_finished_for_its_own_day(phone):
    phone.player.switch(Mode.DAILY)
    phone.play()
    phone.today += timedelta(1)
    phone.reload().switch(Mode.OTHER_DAY)
    phone.finish_the_daily()
    assert phone.stored["daily"]["day"] == DAY.isoformat()
    phone.player.restart()
    assert phone.player.game.state.deal == Deal.daily(phone.today)


def test_a_link_leaves_the_games_under_way_alone(phone):
    for mode in (Mode.ENDLESS, Mode.DAILY):
        phone.player.switch(mode)
        phone.play()
    before = phone.stored["games"]
    assert phone.player.open(Deal(99))
    assert (phone.reload().mode, phone.player.game.state.deal) == (Mode.SHARED, Deal(99))
    assert {mode: phone.stored["games"][mode] for mode in before} == before


def test_a_second_link_must_be_confirmed_while_the_first_is_under_way(phone):
    phone.player.open(Deal(1))
    phone.play()
    assert not phone.player.open(Deal(2))
    assert phone.player.open(Deal(1))
    assert phone.player.game.shots == 1
    assert phone.player.open(Deal(2), replace=True)
    phone.player.restart()
    assert (phone.player.game.state.deal, phone.player.game.shots) == (Deal(2), 0)


def test_a_link_to_todays_table_is_the_daily_table_but_an_old_one_earns_no_streak(phone):
    phone.player.open(Deal.daily(DAY - timedelta(1)))
    phone.finish_the_daily()
    assert (phone.player.mode, phone.player.game.over, phone.player.streak) == (Mode.SHARED, True, 0)
    phone.player.open(Deal.daily(DAY))
    assert phone.player.mode is Mode.DAILY


def test_there_is_no_shared_game_without_a_link(phone):
    assert phone.reload({"mode": "shared"}).mode is Mode.ENDLESS
    with pytest.raises(ValueError, match="no shared deal"):
        phone.player.switch(Mode.SHARED)
