"""A save of version 2 opens whole in version 3, where each mode has a save of its own."""

import json
from datetime import date

import pytest

from games.engine.save.days import by_date
from games.engine.save.document import migrate
from games.roulette import GAME
from games.roulette.classic import CLASSIC
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.state import Phase
from games.roulette.today import TODAY
from tests.engine.save.sections import SAMPLES
from tests.harness import Play, saved
from tests.roulette.setups import FIVE_PARTNERS, SMALL, expedition_with, section, stored

OLD = json.loads((SAMPLES / "v2/folder/roulette.json").read_bytes())["data"]
DAY = date(2027, 3, 14)


def upgraded(data):
    return GAME.read(migrate("roulette", data, 2))


def assert_is_kept(old, expedition):
    """All of an old Expedition is in the new one, but for its teams and what went with them."""
    new = expedition.to_data() | {"partners": [partner.monster for partner in expedition.partners]}
    for name in old.keys() - {"teams", "last_squad", "pulls"}:
        assert new[name] == old[name], name


@pytest.mark.parametrize("phase", ["route", "draft", "map"])
def test_an_expedition_under_way_keeps_its_route_partners_and_score(phase):
    old = {"seed": 5, "rank": 4, "route": 3, "phase": phase, "partners": FIVE_PARTNERS[:3], "score": 990}
    old |= {"teams": 3, "pulls": 0}
    if phase == "route":
        old |= {"teams": 1, "pulls": 14, "banked": 300, "squad": [{"monster": "embit", "station": 2}]}
    expedition = upgraded({"expedition": {"own": old}}).modes.of(EXPEDITION).round
    assert_is_kept(old, expedition)
    assert expedition.under_way
    assert expedition.capsules >= 6


def test_an_empty_save_stays_empty():
    assert migrate("roulette", {}, 2) == {}


def test_the_album_is_kept():
    progress = upgraded(OLD)
    assert (progress.album, progress.seen) == (OLD["album"], OLD["seen"])


def test_classic_is_kept():
    save = upgraded(OLD).modes.of(CLASSIC)
    assert save.round.to_data() == OLD["run"]
    assert save.records.to_data() == OLD["records"]


def test_the_expedition_is_kept():
    save = upgraded(OLD).modes.of(EXPEDITION)
    assert_is_kept(OLD["expedition"]["own"], save.round)
    assert save.round.counted
    assert save.last_result == save.round
    assert save.records.to_data() == {"ranks": OLD["expedition"]["ranks"]}


def test_each_dates_expedition_is_kept():
    save = upgraded(OLD).modes.of(TODAY)
    for old, new in zip(OLD["expedition"]["outings"], save.rounds, strict=True):
        assert_is_kept(old["trek"] | {"day": old["day"]}, new)
    assert save.history.stars_by_date() == by_date(OLD["expedition"]["stars"])


def test_upgrading_leaves_the_old_data_alone():
    before = json.dumps(OLD)
    upgraded(OLD)
    assert json.dumps(OLD) == before


@pytest.mark.parametrize(("mode", "seed"), [("expedition", 1), ("shared", 2)])
def test_the_expedition_that_was_in_play_still_is(mode, seed):
    both = {"own": Expedition(seed=1).to_data(), "shared": {"seed": 2, "pulls": 1, "teams": 2}}
    modes = upgraded({"mode": mode, "expedition": both}).modes
    save = modes.of(EXPEDITION)
    assert (modes.in_play, save.round.seed) == ("expedition", seed)
    assert (save.round_in("").seed, save.round_in("1-0000-0002").pulls) == (1, 1)


@pytest.mark.parametrize("mode", ["expedition", "shared", "today"])
def test_a_mode_that_had_no_game_opens_as_classic(mode):
    assert upgraded({"mode": mode}).modes.in_play == "classic"


def test_a_win_that_was_counted_is_not_counted_again():
    won = expedition_with(*FIVE_PARTNERS, phase=Phase.WON)
    play = Play("roulette", SMALL, storage=saved(roulette=section(won, ranks_won=1)))
    play.scene.play()
    assert stored(play, EXPEDITION).records.wins == 1


def test_a_practice_try_that_beat_the_first_now_counts():
    better = expedition_with(*FIVE_PARTNERS[:2], routes=3, phase=Phase.WON)
    practice = {"day": DAY.isoformat(), "trek": better.to_data(), "practice": True}
    progress = upgraded({"expedition": {"outings": [practice], "stars": {"2027-03": "-" * 13 + "1"}}})
    assert progress.modes.of(TODAY).history.stars_by_date() == {DAY: 3}


@pytest.mark.parametrize(
    ("damage", "field"),
    [
        ({"mode": "duel"}, "mode"),
        ({"run": 3}, "run"),
        ({"expedition": []}, "expedition"),
        ({"expedition": {"own": "x"}}, "own"),
        ({"expedition": {"ranks": [{}]}}, "ranks"),
        ({"expedition": {"stars": {"March": "3"}}}, "stars"),
        ({"expedition": {"outings": [7]}}, "outings"),
        ({"expedition": {"outings": [{"day": "soon"}]}}, "day"),
        ({"expedition": {"outings": [{"trek": {"routes": 6}}]}}, "routes"),
    ],
)
def test_damage_is_refused_by_the_name_of_its_field(damage, field):
    with pytest.raises(ValueError, match=field):
        upgraded(damage)
