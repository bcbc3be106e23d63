"""A move costs what it changes, however long the player's history."""

import time
from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from games.comball.modes.daily import DAILY
from games.comball.modes.endless import ENDLESS
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.progress import Progress
from games.comball.rules.tape import ALPHABET
from games.engine.save.transfer import as_code
from games.shell.modes.archive import MOST_IN_A_SAVE
from tests.comball.screen import opened_on
from tests.comball.setups import daily_game, solved_puzzle
from tests.timing import cost_ratio

DAY = date(2027, 3, 14)


def after_three_years():
    """Every date played, every puzzle solved, and every replay that a save can keep."""
    progress = Progress(has_shot=True)
    progress.modes.enter(ENDLESS).records.best = 30_000
    puzzles = progress.modes.enter(TRICK_SHOTS)
    puzzles.records.stars = "3" * 40
    for number in range(1, 9):
        puzzles.take_up(solved_puzzle(number).state, DAY)
        puzzles.note_move(DAY)
    daily = progress.modes.enter(DAILY)
    finished = daily_game(DAY).state
    replay_length = len(DAILY.replay_of(finished))
    for back in range(3 * 365, 0, -1):
        day = DAY - timedelta(back)
        daily.history.keep(day, 1 + back % 3, 1000 + back * 7919 % 4000)
        if back <= 8:
            daily.take_up(replace(finished, seed=DAILY.round_on(day).seed, balls=()), day)
            daily.note_move(day)
        if back <= MOST_IN_A_SAVE:  # real games' shots differ, so they do not compress
            daily.keep_replay(day.isoformat(), "".join(Random(back).choices(ALPHABET, k=replay_length)))
    return progress


def cost_of_a_move(play):
    """Saving it, and looking for the rewards that it earned."""
    started = time.perf_counter()
    for _ in range(20):
        play.scene.round.score += 1
        play.scene.play()
        play.arcade.shell.notifier.review()
    return time.perf_counter() - started


@pytest.mark.timed
def test_saving_a_move_after_three_years_takes_at_most_twice_a_new_players_time():
    table = daily_game(DAY, shots=5).state
    new = opened_on(replace(table), today=DAY)
    veteran = opened_on(replace(table), today=DAY, progress=after_three_years())
    assert cost_ratio(cost_of_a_move, veteran, new) <= 2


def test_three_years_of_daily_tables_make_a_code_of_under_8000_characters():
    assert len(as_code({"comball": after_three_years().to_data()})) < 8000
