import copy
import math
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.comball.rules.daily import DailyRecord
from games.comball.rules.game import Game
from games.comball.rules.progress import Mode, Progress
from tests.comball.setups import seeded

DAY = date(2027, 3, 14)
SAVE = {
    "best": 5120,
    "mode": "daily",
    "games": {
        "endless": {"deal": "e00c0ffee", "balls": [], "shots": 70, "score": 900, "highest": 8, "lost": True},
        "daily": {
            "deal": "d20270314",
            "balls": [[3, 120.5, 400.25], [6, 250, 300]],
            "shots": 4,
            "score": 96,
            "highest": 6,
            "shot": {"angle": -0.25, "power": 0.75},
        },
    },
    "daily": {"day": "2027-03-13", "best": 1900, "streak": 2},
}


def changed(path, value):
    data = inner = copy.deepcopy(SAVE)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return data


def paths(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from paths(child, (*path, key))


def test_an_empty_section_is_a_new_player():
    progress = Progress.from_data({})
    assert (progress.best, progress.mode, progress.under_way) == (0, Mode.ENDLESS, False)
    assert Progress.from_data(progress.to_data()) == progress


def test_the_first_format_still_loads_and_is_written_back_unchanged():
    progress = Progress.from_data(SAVE)
    assert (progress.best, progress.under_way) == (5120, True)
    assert progress.to_data() == SAVE


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["best"], -1),
        (["mode"], "snooker"),
        (["games", "endless"], {}),
        (["games", "endless", "deal"], "d20270314"),
        (["games", "daily", "deal"], "e00000001"),
        (["games", "daily", "shots"], 61),
        (["games", "daily", "lost"], True),
        (["games", "daily", "shot", "angle"], 2),
        (["games", "daily", "balls", 0], [12, 100, 100]),
        (["games", "daily", "balls", 0], [1, 100]),
        (["games", "daily", "balls", 0], [1, 100, 900]),
        (["games", "daily", "balls", 0], [1, math.nan, 100]),
        (["games", "daily", "balls"], [[1, 100, 100]] * 500),
        (["daily", "day"], "yesterday"),
    ],
)
def test_bad_data_is_refused(path, value):
    with pytest.raises(ValueError):
        Progress.from_data(changed(path, value))


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9)


@seeded(300)
@given(st.sampled_from(list(paths(SAVE))), scalars | st.lists(scalars, max_size=3) | st.just({}))
def test_a_damaged_save_is_refused_or_can_be_played(path, value):
    try:
        progress = Progress.from_data(changed(path, value))
    except ValueError:
        return
    for state in progress.games.values():
        Game(state).settle()
        assert state.shot is None


def test_the_hub_can_read_progress_without_loading_the_physics():
    check = (
        "import sys, games.comball.rules.progress, games.comball.rules.share; print('pymunk' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", check], cwd=Path(__file__).parents[3], text=True)
    assert printed.strip() == "False"


@pytest.mark.parametrize(
    ("days_on", "best", "streak"), [(0, 500, 3), (1, 100, 4), (2, 100, 1), (-1, 500, 3), (-400, 100, 1)]
)
def test_finishing_a_daily_table_moves_the_record(days_on, best, streak):
    record = DailyRecord(DAY, 500, 3).after(DAY + timedelta(days_on), 100)
    assert (record.best, record.streak) == (best, streak)


def test_a_streak_stands_until_a_whole_day_is_missed():
    record = DailyRecord(DAY, 500, 3)
    assert [record.streak_on(DAY + timedelta(days)) for days in range(3)] == [3, 3, 0]
    assert [record.best_on(DAY + timedelta(days)) for days in range(2)] == [500, 0]
