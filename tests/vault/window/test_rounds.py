"""Deals, the Owner's search, and a round's moves and save."""

from collections import Counter
from datetime import timedelta
from random import Random
from statistics import mean

import pytest

from games.vault.rules.catalog import BY_ID, COMMON
from games.vault.window.rules.deal import RARE_PACKS, code_of, deal
from games.vault.window.rules.owner import OwnerSearch
from games.vault.window.rules.round import WindowRound, star_scores
from games.vault.window.rules.scoring import total
from tests.vault.window.setups import DAY, first_cards, owners_moves, owners_window, round_on
from tools.balance.window.bots import at_random, biggest_gain, fill, planner

DAYS = [DAY + timedelta(days) for days in range(3)]


def test_every_deal_has_nine_packs_of_three_different_emoji():
    for code in range(20270000, 20271000):
        assert [len(set(pack)) for pack in deal(code)] == [3] * 9


def test_every_deal_has_three_different_rare_emoji():
    for code in range(20270000, 20270300):
        rares = Counter(emoji for pack in deal(code) for emoji in pack if BY_ID[emoji].rarity is not COMMON)
        assert list(rares.values()) == [1] * RARE_PACKS


def test_a_date_keeps_its_deal_and_its_par_for_ever():
    assert deal(20270314)[0] == ("unicorn_dash", "robot_buddy", "juggle_riot")
    assert total(owners_window(20270314)) == 73


def test_the_search_ends_the_same_however_it_is_cut_into_steps():
    search = OwnerSearch(code_of(DAY))
    while not search.done:
        search.advance(37)
    assert search.finish() == owners_window(code_of(DAY))


@pytest.mark.parametrize("day", DAYS)
def test_the_owners_window_can_be_played_for_three_stars(day):
    round = round_on(day, owners_moves(day))
    assert (round.score, round.stars) == (round.par, 3)


def test_a_star_is_kept_though_a_later_emoji_costs_points():
    round = WindowRound.on(DAY)
    round.kept = ["unicorn_dash", "ghost_ping", "shade_star"]
    round.places = [0, 8, 7]
    round.owners_window = ["unicorn_dash", *[""] * 8]
    assert round.score < star_scores(round.par)[0]
    assert round.stars == 3


def test_a_place_is_taken_for_good():
    round = round_on(DAY, first_cards(DAY)[:1])
    with pytest.raises(ValueError, match="cannot go"):
        round.place(round.pack[0], 0)


def test_only_an_emoji_of_the_open_pack_can_be_kept():
    round = round_on(DAY)
    with pytest.raises(ValueError, match="cannot go"):
        round.place(next(emoji for emoji in BY_ID if emoji not in round.pack), 0)


def test_a_round_is_read_back_as_it_was_saved():
    round = round_on(DAY, first_cards(DAY)[:5])
    assert WindowRound.from_data(round.to_data()) == round


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("code", 20271399),
        ("code", 7),
        *(("places", bad) for bad in ("0 0", "0", "0 9", [0, 1])),
        ("owners_window", "cool_cat"),
    ],
)
def test_a_damaged_round_is_refused_by_its_field(field, value):
    data = round_on(DAY, first_cards(DAY)[:2]).to_data()
    with pytest.raises(ValueError, match=field):
        WindowRound.from_data(data | {field: value})


def test_an_emoji_that_its_pack_did_not_hold_is_refused():
    stranger = next(emoji for emoji in BY_ID if emoji not in deal(code_of(DAY))[0])
    with pytest.raises(ValueError, match="kept"):
        WindowRound.from_data({"code": code_of(DAY), "kept": stranger, "places": "0"})


@pytest.mark.slow
def test_planning_beats_the_biggest_gain_which_beats_chance():
    def mean_score(bot):
        return mean(fill(round_on(day), bot, Random(1)).score for day in DAYS)

    assert mean_score(planner) > mean_score(biggest_gain) > mean_score(at_random)
