"""The one parser of links, codes and pasted messages."""

from datetime import date

import pytest

from games.engine.links import LONGEST, LinkError, read_link, write_link


@pytest.mark.parametrize(
    "text",
    [
        "mode=daily",
        "MODE=Daily",
        "mode=daily).",
        "mode%3Ddaily",
        "a=b&amp;mode=daily&c",
        "ｍｏｄｅ＝ｄａｉｌｙ",
        "Beat this! https://a.example/?utm=x#comball?mode=daily see you",
        "Can you beat it? mode=daily",
    ],
)
def test_a_parameter_is_found_however_an_app_or_a_keyboard_left_it(text):
    assert read_link(text).word("mode") == "daily"


def test_a_missing_parameter_differs_from_an_empty_one():
    link = read_link("mode&modern=1")
    assert (link.word("mode"), link.word("page")) == ("", None)


@pytest.mark.parametrize(
    "text",
    [
        "１ー４８２６ー１５７３",
        "1–4826—1573",
        "1−4826ｰ1573",
        "١-٤٨٢٦-١٥٧٣",
        "1-48\u200b26-1573",
        "%EF%BC%91-4826-1573",
    ],
)
def test_digits_and_hyphens_are_plain_whatever_keyboard_wrote_them(text):
    assert read_link(text).text == "1-4826-1573"


def test_a_written_link_reads_back():
    link = read_link(write_link("https://a.example/", "hub", {"page": "today", "date": date(2027, 3, 14)}))
    assert (link.word("page"), link.day("date")) == ("today", date(2027, 3, 14))


@pytest.mark.parametrize("value", ["", "2027-02-30", "yesterday", "0000-01-01"])
def test_a_date_that_does_not_exist_is_refused(value):
    with pytest.raises(LinkError, match="does not exist"):
        read_link(f"date={value}").day("date")


def test_text_past_the_limit_is_refused():
    assert read_link("." * LONGEST).word("mode") is None
    with pytest.raises(LinkError, match="too long"):
        read_link("." * (LONGEST + 1))
