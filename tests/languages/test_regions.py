"""Separators and the week's first day follow the player's region."""

import calendar
import json

import pytest
from babel.numbers import format_decimal

from games.engine import languages, text
from games.engine.formats import REGIONS_FILE
from games.engine.host.events import Route
from games.engine.ui.lettering.fonts import BASIC_CHARACTERS
from tests.harness import MemoryHost, Play, saved
from tools.translate import cldr


@pytest.fixture
def start(monkeypatch):
    """Opens the Vault, with 1,250 coins, on a device that lists these language tags."""

    def start_on(device, setting="", query=""):
        monkeypatch.setattr(MemoryHost, "languages", device)
        storage = saved(settings={"language": setting}, vault={"coins": 1250})
        return Play("vault", storage=storage, query=query)

    return start_on


@pytest.mark.parametrize(
    ("device", "setting", "query", "written"),
    [
        (["es-MX"], "", "", "1,250 36.5"),
        (["es-US"], "", "", "1,250 36.5"),
        (["es-419", "es"], "", "", "1,250 36.5"),
        (["es_MX.UTF-8"], "", "", "1,250 36.5"),
        (["es", "es-MX"], "", "", "1,250 36.5"),
        (["es-AR"], "", "", "1.250 36,5"),
        (["es-ES", "en-US"], "", "", "1.250 36,5"),
        (["es", "en-US"], "", "", "1.250 36,5"),
        (["de-CH"], "", "", "1'250 36.5"),
        (["pt-PT"], "pt-BR", "", "1\xa0250 36,5"),
        (["nl-NL"], "", "", "1.250 36,5"),
        (["en-US"], "es", "", "1,250 36.5"),
        (["en-US"], "de", "", "1.250 36,5"),
        (["es-ES"], "", "lang=es-MX", "1,250 36.5"),
        (["es-MX"], "", "lang=es", "1,250 36.5"),
        (["es-ZZ"], "", "", "1.250 36,5"),
    ],
)
def test_separators_follow_the_region(start, device, setting, query, written):
    start(device, setting, query)
    assert f"{text.number(1250)} {text.decimal(36.5)}" == written


@pytest.mark.parametrize(
    ("device", "first_day"),
    [
        (["en-US"], calendar.SUNDAY),
        (["en-GB"], calendar.MONDAY),
        (["en"], calendar.MONDAY),
        (["es-MX"], calendar.SUNDAY),
        (["es-ES"], calendar.MONDAY),
        (["ja"], calendar.SUNDAY),
        (["pt-BR"], calendar.SUNDAY),
        (["pt-AO"], calendar.MONDAY),
        (["zh-Hans-CN"], calendar.MONDAY),
        (["zh-Hant-TW"], calendar.SUNDAY),
        (["de", "en-US", "en"], calendar.MONDAY),
        (["ar-EG"], calendar.SATURDAY),
    ],
)
def test_the_week_starts_on_the_regions_day(start, device, first_day):
    start(device)
    assert text.first_weekday() == first_day


def test_a_link_to_another_region_renews_the_numbers_on_screen(start):
    play = start(["es-ES"])
    play.host.prefers_reduced_motion = True
    play.wait(0.2)
    in_spain = play.pixels()
    play.step(Route("vault", "lang=es-MX"))
    play.wait(0.2)
    in_mexico = play.pixels()

    started_in_mexico = start(["es-MX"])
    started_in_mexico.host.prefers_reduced_motion = True
    started_in_mexico.wait(0.2)
    header = (slice(None), slice(0, 160))
    assert (in_mexico[header] != in_spain[header]).any()
    assert (in_mexico[header] == started_in_mexico.pixels()[header]).all()


def test_the_regions_that_ship_are_the_cldrs():
    assert REGIONS_FILE.read_bytes() == cldr.regions_json(), "run: python dev.py translate"


@pytest.mark.parametrize("code", languages.NAMES)
def test_every_region_has_babels_separators_in_letters_that_every_font_has(code):
    for region in json.loads(REGIONS_FILE.read_bytes())["separators"][code]:
        text.use(code, region)
        written = f"{text.number(1234)}{text.decimal(0.5)[1:]}"
        locale = f"{code[:2]}_{region}"
        assert written == format_decimal(1234.5, "#,##0.0", locale=locale).replace("\u202f", "\xa0")
        assert set(written) <= BASIC_CHARACTERS
