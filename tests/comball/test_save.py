"""Comball's section of the save: what it refuses, and what becomes of versions 1 and 2."""

import copy
import json
import math
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.comball import GAME
from games.comball.modes.daily import DAILY
from games.comball.modes.endless import ENDLESS
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.rules.live_table import LiveTable
from games.comball.rules.playback import Playback
from games.comball.rules.replay import Replay
from games.engine.save.document import migrate
from games.engine.save.fields import LARGEST
from games.shell.calendar.dates import streak
from tests.comball.setups import seeded, through_json
from tests.engine.save.sections import SAMPLES

DAY = date(2027, 3, 14)
VERSION_1 = {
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
VERSION_2 = json.loads((SAMPLES / "v2/export.json").read_bytes())["sections"]["comball"]
VERSION_3 = through_json(migrate("comball", VERSION_2, 2))
SAVED = ["modes", "saved"]


def opened(old):
    return GAME.read(through_json(migrate("comball", old, 2)))


def changed(data, path, value):
    data = inner = copy.deepcopy(data)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return data


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


def assert_playable(progress):
    for mode in GAME.modes:
        for round in progress.modes.of(mode).rounds:
            LiveTable(round).settle()
            assert round.shot is None


def test_an_empty_section_is_a_new_player():
    assert GAME.summarise({})[:3] == ("Best score", "0", False)
    assert GAME.read(GAME.read({}).to_data()) == GAME.read({})


def test_a_sixty_ball_table_under_way_becomes_a_game_with_the_same_balls_score_and_deal():
    progress = opened(VERSION_1)
    round = progress.modes.of(ENDLESS).round
    assert progress.modes.in_play == "endless"
    assert round.to_data() == VERSION_1["games"]["daily"] | {"deal": f"e{20270314:08x}", "shared": True}
    assert "".join(str(round.ball_for(shot)) for shot in range(20)) == "42454323341423524151"


def test_the_players_own_endless_game_stays_beside_it():
    save = opened(VERSION_1).modes.of(ENDLESS)
    assert (save.records.best, save.round_in("").to_data()) == (5120, VERSION_1["games"]["endless"])


def test_days_finished_with_sixty_balls_stay_in_the_calendar_without_stars():
    history = opened(VERSION_1).modes.of(DAILY).history
    assert history.stars_by_date() == {DAY - timedelta(back): 0 for back in range(3)}
    assert history.score_on(DAY - timedelta(1)) == 1900 * 4500 // 2500


@pytest.mark.parametrize("days_on", [-2, -1, 0, 1])
def test_no_released_streak_shrinks(days_on):
    history = opened({"daily": {"day": DAY.isoformat(), "best": 1, "streak": 101}}).modes.of(DAILY).history
    assert streak(history.stars_by_date(), DAY + timedelta(days_on)) == 101


def test_the_largest_streak_that_a_save_could_hold_still_opens():
    old = {"daily": {"day": DAY.isoformat(), "best": LARGEST, "streak": LARGEST}}
    assert streak(opened(old).modes.of(DAILY).history.stars_by_date(), DAY) == 3653


def test_version_2_keeps_each_dates_stars_and_its_score_as_a_share_of_par():
    history = opened(VERSION_2).modes.of(DAILY).history
    scores = [history.score_on(date.fromisoformat(day)) for day in VERSION_2["days"]]
    assert scores == [2726, 1980, 1663, 3029, 5000, 4500, 2968, 3248]
    assert list(history.stars_by_date().values()) == [1, 1, 1, 2, 3, 3, 2, 2]


def test_version_2_keeps_its_games_under_way():
    saves = opened(VERSION_2).modes
    for mode, place in ((ENDLESS, "endless"), (DAILY, "daily"), (TRICK_SHOTS, "puzzle")):
        assert saves.of(mode).round.to_data().items() >= VERSION_2["games"][place].items()
    assert (saves.in_play, saves.of(DAILY).round.to_beat) == ("daily", 1084)


def test_version_2_keeps_its_records():
    progress = opened(VERSION_2)
    assert progress.modes.of(ENDLESS).records.best == 22180
    assert progress.modes.of(TRICK_SHOTS).records.stars == "3" * 8
    assert progress.feats == VERSION_2["feats"]
    assert len(GAME.trophies_held(progress)) == 8


@pytest.mark.parametrize(("mode", "place"), [(ENDLESS, "endless"), (DAILY, "daily"), (TRICK_SHOTS, "puzzle")])
def test_a_replay_kept_by_version_2_plays_to_its_end(mode, place):
    playback = Playback(Replay.of(opened(VERSION_2).modes.of(mode).last_result))
    while not playback.ended:
        playback.skip(1)
    assert (playback.drifted, playback.game.score) == (False, VERSION_2["results"][place]["score"])


def test_stars_that_an_unfinished_table_had_earned_are_credited():
    old = {"games": {"other_day": {"deal": "c20270314", "shots": 9, "score": 3000}}}
    assert opened(old).modes.of(DAILY).history.stars_by_date() == {DAY: 3}


def test_a_highest_ball_known_only_from_a_held_game_keeps_its_trophy():
    assert [trophy.title for trophy in GAME.trophies_held(opened(VERSION_1))] == ["Eight Ball"]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (["best"], -1),
        (["mode"], "snooker"),
        (["games", "endless"], {}),
        (["games", "endless", "deal"], "d20270314"),
        (["games", "daily", "deal"], "e00000001"),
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
def test_bad_old_data_is_refused(path, value):
    with pytest.raises(ValueError):
        GAME.read(migrate("comball", changed(VERSION_1, path, value), 1))


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        ([*SAVED, "daily", "rounds", 0, "shots"], 26, "shots"),
        ([*SAVED, "daily", "rounds", 0, "deal"], "e00000001", "deal"),
        ([*SAVED, "daily", "history", "scores", "2026-12"], "1,x", "scores"),
        ([*SAVED, "daily", "history", "stars", "2026-12"], "4", "stars"),
        ([*SAVED, "puzzles", "records", "stars"], "34", "stars"),
        ([*SAVED, "endless", "rounds"], [{"deal": "e00000001"}] * 9, "rounds"),
    ],
)
def test_bad_data_is_refused_by_its_fields_name(path, value, field):
    with pytest.raises(ValueError, match=field):
        GAME.read(changed(VERSION_3, path, value))


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9)
damage = scalars | st.lists(scalars, max_size=3) | st.just({})


@pytest.mark.parametrize(("version", "data"), [(1, VERSION_1), (2, VERSION_2), (3, VERSION_3)])
@seeded(150)
@given(st.data(), damage)
def test_a_damaged_save_is_refused_or_can_be_played(version, data, choices, value):
    path = choices.draw(st.sampled_from([path for path in paths(data) if "balls" not in path[:-2]]))
    try:
        progress = GAME.read(migrate("comball", changed(data, path, value), version))
    except ValueError:
        return
    assert_playable(progress)


def test_the_hub_can_read_progress_without_loading_the_physics():
    check = f"import sys, games.comball; games.comball.GAME.summarise({VERSION_3})"
    check += "; print('pymunk' in sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", check], cwd=Path(__file__).parents[2], text=True)
    assert printed.strip() == "False"
