"""Numbers, dates, lists and the ends of lines."""

from datetime import date

import pytest
from babel.numbers import format_decimal

from games.engine import languages, text
from games.engine.ui.lettering.breaks import fragments, phrases, sentences
from games.engine.ui.lettering.typesetting import text_width, wrap
from games.engine.ui.theme import TextStyle
from tools.translate.cldr import locale_of

DAY = date(2027, 3, 9)


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "1,234,567|36.43|12.3M|9 Mar|9 Mar 2027|Mar 2027|Mon|a, b and c"),
        ("de", "1.234.567|36,43|12,3 Mio.|9. März|9. März 2027|März 2027|Mo|a, b und c"),
        ("ru", "1 234 567|36,43|12,3 млн|9 мар.|9 мар. 2027 г.|март 2027 г.|пн|a, b и c"),
        ("ja", "1,234,567|36.43|1234万|3月9日|2027年3月9日|2027年3月|月|a、b、c"),
    ],
)
def test_formats_follow_the_language(code, written):
    text.use(code)
    numbers = (text.number(1_234_567), text._("{n}", n=36.43), text.brief(12_345_678))
    dates = (text.short_date(DAY, DAY), text.short_date(DAY), text.month_of(DAY), text.weekdays()[0])
    assert "|".join((*numbers, *dates, text.listed("abc"))).replace("\xa0", " ") == written


@pytest.mark.parametrize("code", languages.TRANSLATED)
def test_a_number_is_as_babel_writes_it(code):
    text.use(code)
    expected = format_decimal(-98_765_432, locale=locale_of(code)).replace("\u202f", "\xa0")
    assert text.number(-98_765_432) == expected


@pytest.mark.parametrize("code", languages.TRANSLATED)
def test_a_brief_number_is_never_long(code):
    text.use(code)
    assert max(len(text.brief(888_888_888_888_888_888 // 10**zeros, 0)) for zeros in range(2, 18)) <= 11


@pytest.mark.parametrize(
    ("cut", "pieces"),
    [
        (phrases, "Lock |the |Lock-In."),
        (phrases, "Prêt\xa0? |Oui"),
        (phrases, "カプセルを|3個開けて、|「チーム確定」を|押そう！"),
        (phrases, "打|开|3个|胶|囊，|按|“确|定”。|Comball |好！"),
        (fragments, "Emoji-|Tresor"),
        (fragments, "ショッ|プ|オー|ナー。"),
    ],
)
def test_a_line_ends_only_where_its_script_allows(cut, pieces):
    assert cut(pieces.replace("|", "")) == pieces.split("|")


@pytest.mark.parametrize(
    "words", ["ショップオーナーがやってきた！コインを20枚もらおう。", "打开胶囊，收集伙伴。小心陷阱！"]
)
def test_text_without_spaces_wraps_whole_within_its_width(words):
    style = TextStyle(14)
    lines = wrap(words, style, 60)
    assert "".join(lines) == words and len(lines) > 1
    assert all(text_width(line, style) <= 61 and line[0] not in "、。，！ーッョ" for line in lines)


def test_a_chinese_line_ends_at_a_stop_where_that_takes_no_more_lines():
    words = "打开胶囊，收集伙伴和稀有精灵。"
    style = TextStyle(14)
    assert wrap(words, style, text_width(words[:12], style)) == (words[:5], words[5:])


@pytest.mark.parametrize(
    "parts",
    [
        ["This is today’s table. ", "That of 2 Jan is under Modes."],
        ["Der vom 2. Januar wartet. ", "Spiel ihn zuerst!"],
        ["Стол за 2 янв. ждёт в списке."],
        ["今日の台です。", "先に終えましょう。"],
    ],
)
def test_a_long_toast_is_cut_between_sentences_but_not_inside_a_date(parts):
    assert sentences("".join(parts)) == parts


@pytest.mark.parametrize(
    ("parts", "joined"),
    [
        (["One.", "", "Two!", "Three"], "One. Two! Three"),
        (["一つ。", "二つ！", "3つ？", "Comball。"], "一つ。二つ！3つ？Comball。"),
        (["打开胶囊。", "小心！"], "打开胶囊。小心！"),
        (["", ""], ""),
    ],
)
def test_sentences_are_joined_by_a_space_except_after_a_wide_stop(parts, joined):
    assert text.join_sentences(*parts) == joined


@pytest.mark.parametrize(
    ("code", "label", "sentence"),
    [
        ("en", "Aim", "Aim."),
        ("en", "Aim!", "Aim!"),
        ("ja", "狙う", "狙う。"),
        ("zh-CN", "好！", "好！"),
        ("en", "", ""),
    ],
)
def test_a_label_becomes_a_sentence_with_its_languages_full_stop(code, label, sentence):
    text.use(code)
    assert text.as_sentence(label) == sentence
