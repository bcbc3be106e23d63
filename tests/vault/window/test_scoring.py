"""Every figure is held to the printed rules, by a second reading that takes its numbers from their words."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.vault.rules.catalog import BY_ID, COMMON, ITEMS
from games.vault.window.rules.round import gains
from games.vault.window.rules.scoring import RULES, scores
from games.vault.window.view.patter import PATTER
from tests.vault.window.printed_rules import printed_scores


def _has_each_rare_once(window):
    rares = [emoji for emoji in window if emoji and BY_ID[emoji].rarity is not COMMON]
    return len(rares) == len(set(rares))


WINDOWS = st.tuples(*[st.sampled_from(["", "", *RULES])] * 9).filter(_has_each_rare_once)


@given(WINDOWS)
def test_each_score_is_what_the_printed_rules_say(window):
    assert scores(window) == printed_scores(window)


@given(WINDOWS, st.sampled_from([item.id for item in ITEMS if item.rarity is COMMON]))
def test_each_gain_is_what_the_printed_rules_add(window, emoji):
    free = [place for place in range(9) if not window[place]]
    after = {place: printed_scores((*window[:place], emoji, *window[place + 1 :])) for place in free}
    assert gains(window, emoji) == {place: sum(after[place]) - sum(printed_scores(window)) for place in free}


@pytest.mark.parametrize(
    ("window", "expected"),
    [
        ("goal_ball goal_ball pizza_slice - - - - - -", [14, 14, 1, 0, 0, 0, 0, 0, 0]),
        ("rocket_zip - - rocket_zip - - melty_smile - -", [12, 0, 0, 12, 0, 0, 0, 0, 0]),
        ("- you_got_it - sky_tram fade_away - - - -", [0, 0, 0, 0, 36, 0, 0, 0, 0]),
        ("dragon_snout shade_star hidden_golfer coin_goblin - - - - -", [16, 0, 6, 0, 0, 0, 0, 0, 0]),
        ("unicorn_dash coin_goblin - - - - - - -", [9, 9, 0, 0, 0, 0, 0, 0, 0]),
    ],
)
def test_a_worked_example_scores_as_expected(window, expected):
    assert scores(tuple(name.strip("-") for name in window.split())) == expected


def test_each_of_the_25_has_its_own_rule_and_patter():
    assert set(RULES) == set(PATTER) == set(BY_ID)
    assert len({rule.words for rule in RULES.values()}) == len(set(PATTER.values())) == 25


def test_each_rule_is_one_line():
    assert all(len(rule.words) <= 56 and re.search(r"\.$", rule.words) for rule in RULES.values())
