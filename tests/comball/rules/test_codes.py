"""Deals, and the codes and links that name them."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.comball import GAME
from games.comball.modes.daily import DAILY
from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.endless import ENDLESS
from games.comball.modes.endless.rules import EndlessRound
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.modes.puzzles.rules import PuzzleRound
from games.comball.table_mode import table_in
from games.engine.links import LinkError, read_link, write_query
from games.shell.calendar.dates import Today
from games.shell.modes import ModeSave
from tests.comball.setups import seeded

DAY = date(2027, 3, 14)


def sequence(round, length=20):
    return "".join(str(round.ball_for(shot)) for shot in range(length))


def typed(text):
    """The code that Enter a code finds."""
    return table_in(read_link(text), GAME.modes).round.code


def linked(query):
    """The code that a link opens, or None."""
    rounds = (mode.linked_round(read_link(query)) for mode in GAME.modes)
    return next((round.code for round in rounds if round), None)


def test_deals_never_change_because_links_and_saves_name_them():
    assert sequence(EndlessRound(0)) == "55254143511242421514"
    assert sequence(EndlessRound(0xFFFFFFFF)) == "32545123424335125434"
    assert sequence(DAILY.round_for_code("c20270314")) == "42454323341423524151"


def test_one_to_five_are_dealt_evenly_whatever_came_before():
    dealt = sequence(EndlessRound(1), 25_001)
    pairs = Counter(dealt[index : index + 2] for index in range(25_000))
    assert set(dealt) == set("12345")
    assert len(pairs) == 25
    assert all(880 < times < 1120 for times in pairs.values())


def test_the_random_source_picks_the_endless_deal():
    first, again, other = (ENDLESS.new_round(ModeSave(ENDLESS, {}), "", Random(seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_each_day_has_25_balls_of_its_own():
    days = [DailyRound.on(DAY + timedelta(offset)) for offset in range(366)]
    assert len({sequence(round) for round in days}) == 366
    assert days[0].ball_for(24) is not None
    assert days[0].ball_for(25) is None


@seeded(100)
@given(
    st.tuples(st.just(ENDLESS), st.builds(EndlessRound.dealt, st.integers(0, 2**32 - 1)))
    | st.tuples(st.just(DAILY), st.builds(DailyRound.on, st.dates()))
    | st.tuples(st.just(TRICK_SHOTS), st.builds(PuzzleRound.dealt, st.integers(1, 56)))
)
def test_a_link_opens_the_same_deal_and_means_nothing_to_pygbag(table):
    mode, round = table
    query = write_query(mode.link_to(round))
    assert linked(query) == linked(f"from=chat&{query}&x") == round.code
    assert "py" not in query
    assert "-" not in query


@pytest.mark.parametrize(
    "value", ["", "e", "e1234567", "e123456789", "e1234567G", "c20270230", "c00000101", "e1234_678"]
)
def test_a_damaged_code_is_refused_with_its_cause(value):
    for read in (typed, lambda value: linked(f"deal={value}")):
        with pytest.raises(LinkError, match="does not exist" if value.startswith("c") else "eight more"):
            read(value)


@pytest.mark.parametrize("code", ["x12345678", "d20270314"])
def test_a_code_whose_letter_is_no_modes_is_refused(code):
    assert linked(f"deal={code}") is None
    with pytest.raises(LinkError, match="eight more"):
        typed(code)


@pytest.mark.parametrize(
    "value",
    [
        "C20270314",
        "c20270314\n",
        " c20270314",
        "c2027-03-14",
        "c２０２７０３１４",
        "ｃ２０２７ー０３ー１４",
        "c2027\u200b0314",
        "c٢٠٢٧٠٣١٤",
        "c20270314).",
        "c 2027 0314",
    ],
)
def test_a_code_as_an_app_or_a_keyboard_leaves_it_is_the_same_deal(value):
    assert typed(value) == linked(f"a=b&amp;Deal={value}?utm=e00000001") == "c20270314"


def message():
    text = ENDLESS.share(EndlessRound(0xC0FFEE), Today(DAY)).text
    return f"{text} https://a.example/#comball%3Fdeal%3De00c0ffee"


def test_a_whole_message_gives_its_deal():
    assert typed(message()) == typed(message().rpartition(" ")[2]) == "e00c0ffee"


def test_parameters_with_like_names_are_no_deal():
    assert linked("quality=full&ideal=1&dealer=2") is None


def test_a_message_that_is_ambiguous_or_too_long_is_refused():
    for text, cause in ((f"{message()} c20270314", "more than one"), (message() * 99, "too long")):
        with pytest.raises(LinkError, match=cause):
            typed(text)


def test_the_shared_result_is_one_line():
    endless = EndlessRound(1, shots=64, score=2480, highest=9)
    daily = DailyRound(20270314, shots=25, score=3000, highest=8)
    assert ENDLESS.share(endless, Today(DAY, streak=3)).text == (
        "Comball: 2,480 points in 64 shots, highest ball 9. Can you beat it? Table code: e00000001"
    )
    assert DAILY.share(daily, Today(DAY, streak=3)).text == (
        "Comball Daily table 2027-03-14: 3,000 points in 25 shots, highest ball 8, 2 stars, 3-day streak. "
        "Can you beat it? Table code: c20270314"
    )
