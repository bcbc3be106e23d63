"""The dated modes under midnights, flights, wrong clocks, reloads, Home in mid-move and a second tab.

The machine keeps its own account of what each date has earned, and storage must hold exactly that.
"""

import copy
import json
from datetime import date, timedelta

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from games.comball.rules.live_table import LiveTable
from games.engine.host.events import Route, Visibility
from games.shell import lineup
from games.shell.arcade import Arcade
from games.shell.modes import DatedMode
from tests.harness import MemoryStorage, Play

DATED = [(game, mode) for game in lineup.games() for mode in game.modes if isinstance(mode, DatedMode)]
[DAILY_TABLE] = [(game, mode) for game, mode in DATED if game.name == "comball"]
# Added before each of Comball's shots, so that a few of them earn stars.
HEAD_START = 900


class Calendar(RuleBasedStateMachine):
    stars_seen = 0  # over all runs, to show that the machine reaches what it is meant to check

    def __init__(self):
        super().__init__()
        self.today = date(2027, 3, 14)
        self.storage = MemoryStorage()
        self.tabs = [self._open("hub"), self._open("hub")]
        self.earned = {(game.name, mode.key): {} for game, mode in DATED}

    @property
    def tab(self):
        return self.tabs[0]

    @initialize()
    def earn_stars(self):
        """Gives every run something to lose. The steps that follow change with any imported source."""
        self.follow_a_link(DAILY_TABLE, offset=None, moves=3)

    @rule(dated=st.sampled_from(DATED), offset=st.none() | st.integers(-3, 3), moves=st.integers(0, 4))
    def follow_a_link(self, dated, offset, moves):
        game, mode = dated
        query = f"mode={mode.key}" if offset is None else mode.query_for(self.today + timedelta(offset))
        self.tab.step(Route(game.name, query))
        self._pass(0.3)
        assert self.tab.scene.mode.day_of(self.tab.scene.round) == self.today + timedelta(offset or 0)
        self.play(moves)

    @rule(moves=st.integers(1, 6))
    def play(self, moves):
        for _ in range(moves):
            self._move()
            self._pass(0.1)
            while self.tab.scene.mid_move:
                self._pass(0.5)

    @rule(leaving=st.sampled_from([Route("hub"), Visibility(visible=False)]))
    def leave_in_mid_move(self, leaving):
        self._move()
        self.tab.step(leaving)
        self.tab.step(Visibility(visible=True))
        self._pass(0.3)

    @rule()
    def restart(self):
        if self._dated_mode():
            day = self.tab.scene.mode.day_of(self.tab.scene.round)
            self.tab.arcade.shell.perform("restart")
            self._pass(0.3)
            assert self.tab.scene.mode.day_of(self.tab.scene.round) == day

    @rule(days=st.sampled_from([1, 1, 1, -1, 2, -5, 5, 400, -400]))
    def change_the_date(self, days):
        self.today += timedelta(days)
        for tab in self.tabs:
            tab.host.date = self.today
        self._pass(0.3)

    @rule()
    def reload(self):
        self.tabs[0] = self._open(self.tab.arcade.shell.scene_name)

    @rule()
    def switch_tabs(self):
        self.tab.step(Visibility(visible=False))
        self.tabs.reverse()
        self.tab.step(Visibility(visible=True))
        self._pass(0.3)

    @invariant()
    def storage_holds_exactly_what_each_date_has_earned(self):
        for game, mode in DATED:
            data = json.loads(self.storage[game.name])["data"] if game.name in self.storage else {}
            stars = game.read(data).modes.of(mode).history.stars_by_date()
            assert stars == self.earned[game.name, mode.key]

    def teardown(self):
        Calendar.stars_seen += sum(sum(days.values()) for days in self.earned.values())

    def _open(self, scene):
        tab = Play(scene, storage=self.storage, today=self.today)
        tab.host.prefers_reduced_motion = True
        return tab

    def _pass(self, seconds):
        self.tab.wait(seconds, frame=0.1)

    def _dated_mode(self):
        mode = getattr(self.tab.scene, "mode", None)
        return mode if isinstance(mode, DatedMode) else None

    def _move(self):
        """Makes the move that a gamepad rests on, and enters what it comes to in the machine's account."""
        mode = self._dated_mode()
        scene = self.tab.scene
        if mode is None or scene.round.over or scene.mid_move:
            return
        round = scene.round
        is_comball = scene.manifest.name == "comball"
        if is_comball:
            round.score += HEAD_START
        before = round.to_data()
        self.tab.arcade.shell.perform(scene.next_move)
        if round.to_data() == before:
            return
        outcome = copy.deepcopy(round)
        if is_comball:
            LiveTable(outcome).settle()
        day = mode.day_of(outcome)
        stars = mode.stars_of(outcome)
        earned = self.earned[scene.manifest.name, mode.key]
        if stars is not None and (day <= self.today + timedelta(1) or day in earned):
            earned[day] = max(earned.get(day, 0), stars)


@pytest.mark.slow
def test_no_star_or_played_date_is_ever_lost_or_put_on_another_date(monkeypatch):
    # Nothing here needs a picture, and pictures are most of a frame's cost.
    monkeypatch.setattr(Arcade, "_draw", lambda arcade, deadline: False)
    monkeypatch.setattr(Arcade, "_use_spare_time", lambda arcade, scene, seconds: None)
    run_state_machine_as_test(Calendar, settings=settings(max_examples=25, stateful_step_count=30))
    assert Calendar.stars_seen > 30
