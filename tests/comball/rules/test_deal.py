from collections import Counter
from datetime import date
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.comball.rules.daily import DailyRecord
from games.comball.rules.deal import Deal, Kind
from games.comball.rules.share import CodeError, link_query, linked_deal, read_code, share_text
from games.comball.rules.state import GameState
from tests.comball.setups import seeded

DAY = date(2027, 3, 14)


def sequence(deal, length=20):
    return "".join(str(deal.number(index)) for index in range(length))


def test_deals_never_change_because_links_and_saves_name_them():
    assert sequence(Deal(0)) == "55254143511242421514"
    assert sequence(Deal(0xFFFFFFFF)) == "32545123424335125434"
    assert (
        sequence(Deal.from_code("d20270314"))
        == sequence(Deal.from_code("c20270314"))
        == "42454323341423524151"
    )


def test_one_to_five_are_dealt_evenly_whatever_came_before():
    dealt = sequence(Deal(1), 25_001)
    pairs = Counter(dealt[index : index + 2] for index in range(25_000))
    assert set(dealt) == set("12345")
    assert len(pairs) == 25
    assert all(880 < times < 1120 for times in pairs.values())


def test_the_random_source_picks_the_endless_deal():
    assert Deal.endless(Random(1)) == Deal.endless(Random(1)) != Deal.endless(Random(2))


@pytest.mark.parametrize(("kind", "balls"), [(Kind.DAILY, 25), (Kind.SIXTY, 60)])
def test_each_day_has_balls_of_its_own(kind, balls):
    days = [Deal.daily(date.fromordinal(DAY.toordinal() + offset), kind) for offset in range(366)]
    assert len({sequence(deal) for deal in days}) == 366
    assert days[0].number(balls - 1) is not None
    assert days[0].number(balls) is None


@seeded(100)
@given(
    st.builds(Deal, st.integers(0, 2**32 - 1))
    | st.builds(Deal.daily, st.dates())
    | st.builds(Deal.trick_shot, st.integers(1, 40))
)
def test_a_link_opens_the_same_deal_and_means_nothing_to_pygbag(deal):
    query = link_query(deal)
    assert linked_deal(query) == linked_deal(f"from=chat&{query}&x") == deal
    assert "py" not in query
    assert "-" not in query


@pytest.mark.parametrize(
    "value",
    ["", "e", "e1234567", "e123456789", "e1234567G", "d20270230", "d00000101", "e1234_678", "x12345678"],
)
def test_a_damaged_code_is_refused_with_its_cause(value):
    for read in (read_code, lambda value: linked_deal(f"deal={value}")):
        with pytest.raises(CodeError, match="does not exist" if value.startswith("d") else "eight more"):
            read(value)


@pytest.mark.parametrize(
    "value",
    [
        "D20270314",
        "d20270314\n",
        " d20270314",
        "d2027-03-14",
        "d２０２７０３１４",
        "d20270314).",
        "d 2027 0314",
    ],
)
def test_a_code_as_an_app_or_a_hand_leaves_it_is_the_same_deal(value):
    assert (
        read_code(value) == linked_deal(f"a=b&amp;Deal={value}?utm=e00000001") == Deal.daily(DAY, Kind.SIXTY)
    )


def test_a_whole_message_gives_its_deal_unless_it_is_ambiguous_or_too_long():
    message = (
        share_text(GameState(Deal(0xC0FFEE)), DailyRecord())
        + " https://a.example/#comball%3Fdeal%3De00c0ffee"
    )
    assert read_code(message) == read_code(message.rpartition(" ")[2]) == Deal(0xC0FFEE)
    assert linked_deal("quality=full&ideal=1&dealer=2") is None
    for text, cause in ((f"{message} d20270314", "more than one"), (message * 99, "too long")):
        with pytest.raises(CodeError, match=cause):
            read_code(text)


def test_the_shared_result_is_one_line():
    endless = GameState(Deal(1), shots=64, score=2480, highest=9)
    daily, record = GameState(Deal.daily(DAY), shots=25, score=1900, highest=8), DailyRecord(DAY, 1900, 3)
    assert share_text(endless, record) == (
        "Comball: 2,480 points in 64 shots, highest ball 9. Can you beat it? Table code: e00000001"
    )
    assert share_text(daily, record) == (
        "Comball Daily 2027-03-14: 1,900 points in 25 shots, highest ball 8, 2 stars, 3-day streak. "
        "Can you beat it? Table code: c20270314"
    )
