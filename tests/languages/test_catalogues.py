"""The catalogues are whole, and all that is made from them is up to date. `dev.py translate` mends most."""

from fnmatch import filter as matching
from functools import cache

import pytest
from babel.messages import Catalog

from games.engine import languages
from games.engine.ui.lettering.fonts import BASIC_CHARACTERS, NAMES_FONT
from tools.translate import catalogues, faces, template, worksheet
from tools.translate.__main__ import MOST_BYTES
from tools.translate.cldr import locale_of
from web.languages import pack

every_language = pytest.mark.parametrize("code", languages.TRANSLATED)
read_once = cache(catalogues.read)


@pytest.fixture(scope="module")
def source():
    return template.extract()


@pytest.mark.lineup
def test_the_template_is_up_to_date(source):
    assert catalogues.TEMPLATE.read_bytes() == catalogues.as_po(source), "run: python dev.py translate"


def test_every_note_is_about_a_message_or_a_file(source):
    messages = catalogues.messages(source)
    assert template.notes()["texts"].keys() - set(map(template.name_of, messages)) == set()
    files = {message.locations[0][0] for message in messages}
    assert [pattern for pattern in template.notes()["files"] if not matching(files, pattern)] == []


@pytest.mark.lineup
def test_the_basic_font_has_every_english_character(source):
    english = "".join(form for each in catalogues.messages(source) for form in template.english(each))
    assert set(english) <= BASIC_CHARACTERS | {"\n"}


@every_language
def test_no_translation_is_missing_stale_or_faulty(code, source):
    assert list(catalogues.problems(read_once(code), source)) == []


@every_language
def test_what_ships_is_compiled_from_the_catalogue(code):
    folder = languages.folder(code)
    for name, data in catalogues.compiled(code, read_once(code)).items():
        assert (folder / name).read_bytes() == data, f"{name} is stale: run python dev.py translate"


@every_language
def test_a_languages_fonts_have_all_its_characters(code):
    assert faces.lacking(code, catalogues.characters(code, read_once(code)) | BASIC_CHARACTERS) == []


@every_language
def test_a_languages_download_is_small(code):
    assert len(pack(languages.folder(code))) <= MOST_BYTES


def test_every_language_can_be_named():
    assert set("".join(languages.NAMES.values())) <= faces.held_by(NAMES_FONT)


def test_a_lacking_character_is_noticed():
    assert faces.lacking("de", {"a", "猫"}) == ["猫"]


def russian(*messages):
    """A template of these messages, and a Russian catalogue that has them untranslated."""
    source = Catalog()
    catalogue = Catalog(locale_of("ru"))
    for message in messages:
        source.add(message, locations=[("games/game.py", 0)])
    catalogues.update(catalogue, source)
    return source, catalogue


COINS = ("{count} coin", "{count} coins")


@pytest.mark.parametrize(
    ("english", "translation", "flags", "fault"),
    [
        ("Sell {item}", "", (), "is not translated"),
        ("Sell {item}", "Продать {item}", ("fuzzy",), "needing work"),
        ("Sell {item}", "Продать", (), "other placeholders"),
        ("Sell {item}", "Продать {вещь}", (), "other placeholders"),
        ("Sell {item}", "Продать {item} }", (), "other placeholders"),
        (COINS, ("{count} монета", "{count} монеты"), (), "3 plural forms"),
        (COINS, ("одна монета", "{count} монеты", "{count} монет"), (), "other placeholders"),
    ],
)
def test_a_faulty_translation_is_reported_instead_of_compiled(english, translation, flags, fault):
    source, catalogue = russian(english)
    untranslated = catalogues.compiled("ru", catalogue)
    catalogue.get(english).string = translation
    catalogue.get(english).flags = set(flags)

    [found] = catalogues.problems(catalogue, source)
    assert fault in found
    assert catalogues.compiled("ru", catalogue) == untranslated


def test_a_message_that_has_left_the_code_is_stale():
    _, catalogue = russian("Gone")
    assert list(catalogues.problems(catalogue, Catalog())) == ["'Gone' is no longer in the code"]


def test_a_worksheet_is_taken_except_for_the_lines_it_names():
    source, catalogue = russian(COINS, "Two\nlines", ", then ", "Sell {item}")
    coins, lines, then, sell = (
        line.split()[0] for line in worksheet.lines(catalogue, everything=False) if line[0] != "#"
    )
    sheet = (
        f"# a comment\r\n\r\n{coins}\t{{count}}~монета | {{count}} монеты | {{count}} монет\r\n"
        f'{lines} Две\\nстроки \n{then} ", затем "\n{sell} Продать\nzzzzzz Нет\n'
    )

    assert [line[:7] for line in worksheet.fill(catalogue, sheet)] == ["line 6:", "line 7:"]
    assert [message.string for message in catalogues.messages(catalogue)] == [
        ("{count}\N{NO-BREAK SPACE}монета", "{count} монеты", "{count} монет"),
        "Две\nстроки",
        ", затем ",
        None,
    ]
    assert list(catalogues.problems(catalogue, source)) == ["'Sell {item}' is not translated"]
