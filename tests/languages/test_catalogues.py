"""The catalogues are whole, and all that is made from them is up to date. `dev.py translate` mends most."""

from fnmatch import filter as matching

import pytest
from babel.messages import Catalog

from games.engine import languages
from games.engine.ui.fonts import BASIC_CHARACTERS, NAMES_FONT
from tools.translate import catalogues, faces, template, worksheet
from tools.translate.__main__ import MOST_BYTES
from tools.translate.cldr import locale_of
from web.languages import pack

every_language = pytest.mark.parametrize("code", languages.TRANSLATED)


@pytest.fixture(scope="module")
def source():
    return template.extract()


@pytest.mark.lineup
def test_the_template_is_up_to_date_and_every_note_is_about_something(source):
    assert catalogues.TEMPLATE.read_bytes() == catalogues.as_po(source), "run: python dev.py translate"
    messages = catalogues.messages(source)
    assert template.notes()["texts"].keys() - set(map(template.name_of, messages)) == set()
    files = {message.locations[0][0] for message in messages}
    assert [pattern for pattern in template.notes()["files"] if not matching(files, pattern)] == []
    assert set("".join(form for each in messages for form in template.english(each))) <= BASIC_CHARACTERS | {
        "\n"
    }


@every_language
def test_no_translation_is_missing_stale_or_faulty(code, source):
    assert list(catalogues.problems(catalogues.read(code), source)) == []


@every_language
def test_what_ships_is_compiled_from_the_catalogue_has_every_character_and_is_small(code):
    catalogue, folder = catalogues.read(code), languages.folder(code)
    for name, data in catalogues.compiled(code, catalogue).items():
        assert (folder / name).read_bytes() == data, f"{name} is stale: run python dev.py translate"
    assert faces.lacking(code, catalogues.characters(code, catalogue) | BASIC_CHARACTERS) == []
    assert len(pack(folder)) <= MOST_BYTES


def test_every_language_can_be_named_and_a_lacking_character_is_noticed():
    assert set("".join(languages.NAMES.values())) <= faces.held_by(NAMES_FONT)
    assert faces.lacking("de", {"a", "猫"}) == ["猫"]


def russian(*messages):
    source, catalogue = Catalog(), Catalog(locale_of("ru"))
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
def test_each_kind_of_fault_is_found_and_is_not_compiled(english, translation, flags, fault):
    source, catalogue = russian(english)
    untranslated = catalogues.compiled("ru", catalogue)
    catalogue.get(english).string, catalogue.get(english).flags = translation, set(flags)

    [found] = catalogues.problems(catalogue, source)
    assert fault in found
    assert catalogues.compiled("ru", catalogue) == untranslated


def test_a_message_that_has_left_the_code_is_stale():
    _, catalogue = russian("Gone")
    assert list(catalogues.problems(catalogue, Catalog())) == ["'Gone' is no longer in the code"]


def test_a_worksheet_fills_its_good_lines_and_names_the_bad():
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
