"""Turns Babel's locale data into the few plain forms that the game needs, so that Babel need not ship."""

import calendar
import json
import pickle
import shutil
from datetime import date
from pathlib import Path

import babel
from babel import Locale
from babel.core import get_global
from babel.dates import format_skeleton
from babel.localedata import locale_identifiers, resolve_locale_filename
from babel.numbers import get_decimal_symbol, get_group_symbol

from games.engine import languages
from games.engine.formats import Formats, Regions
from games.engine.paths import ASSETS

# A sample year and day, neither of which can be taken for a month's number.
_YEAR = 2047
_DAY = 28


def copy_licence() -> None:
    (ASSETS / "cldr").mkdir(exist_ok=True)
    shutil.copyfile(Path(babel.__file__).parent / "locale-data/LICENSE.unicode", ASSETS / "cldr/LICENSE.txt")


def locale_of(code: str) -> Locale:
    return Locale.parse(code, sep="-")


def formats_of(code: str) -> Formats:
    """How the CLDR writes numbers, dates and lists in a language."""
    locale = locale_of(code)

    def by_month(skeleton: str) -> list[str]:
        dates = (format_skeleton(skeleton, date(_YEAR, month, _DAY), locale=locale) for month in range(1, 13))
        return [_unbroken(each).replace(str(_YEAR), "{year}").replace(str(_DAY), "{day}") for each in dates]

    lists = locale.list_patterns["standard"]
    return Formats(
        group=_unbroken(get_group_symbol(locale)),
        decimal=get_decimal_symbol(locale),
        units=_units(locale),
        days=by_month("MMMd"),
        dates=by_month("yMMMd"),
        months=by_month("yMMM"),
        weekdays=[locale.days["stand-alone"]["abbreviated"][day] for day in range(7)],
        comma=lists["middle"].format("", ""),
        last_of_list=lists["end"],
    )


def regions_json() -> bytes:
    """The contents of the file of regional exceptions."""
    regions = Regions(
        separators={code: _regional_separators(code) for code in languages.NAMES},
        first_weekdays=_first_weekdays(),
        home_regions={code: _home_region(code) for code in languages.TRANSLATED},
    )
    return (json.dumps(regions._asdict(), ensure_ascii=False, indent=1, sort_keys=True) + "\n").encode()


def _regional_locales() -> list[Locale]:
    """Every locale in the CLDR that names a region, in a fixed order."""
    names = sorted(locale_identifiers())
    return [Locale.parse(name) for name in names if languages.region_of(name) and name != "en_US_POSIX"]


def _separators(locale: Locale) -> str:
    """The group separator, then the decimal separator."""
    return _unbroken(get_group_symbol(locale)) + get_decimal_symbol(locale)


def _regional_separators(code: str) -> dict[str, str]:
    """By region, the separators of a language where they are not its usual ones."""
    usual = locale_of(code)
    return {
        locale.territory: _separators(locale)
        for locale in _regional_locales()
        if locale.territory
        and locale.language == usual.language
        and _separators(locale) != _separators(usual)
    }


def _first_weekdays() -> dict[str, int]:
    """By region, the first day of the week where it is not Monday."""
    first_weekdays = {}
    for locale in _regional_locales():
        # `Locale.first_week_day` would fall back on the language, and give Angola the Sunday of Brazil.
        own_data = pickle.loads(Path(resolve_locale_filename(str(locale))).read_bytes())
        first_weekday = own_data.get("week_data", {}).get("first_day", calendar.MONDAY)
        if first_weekday != calendar.MONDAY:
            first_weekdays[str(locale.territory)] = first_weekday
    return first_weekdays


def _home_region(code: str) -> str:
    """The region where a language is most likely to be read, such as "JP" for Japanese."""
    likely_locale = get_global("likely_subtags")[locale_of(code).language]
    return languages.region_of(code) or languages.region_of(likely_locale)


def _units(locale: Locale) -> list[tuple[int, str]]:
    """The short forms of large numbers, as `Formats.units` holds them."""
    units = {}
    for least, form in locale.compact_decimal_formats["short"]["other"].items():
        if form.pattern.strip("0"):
            digits = form.pattern.count("0")
            units[len(least) - digits] = _unbroken(form.pattern).replace("0" * digits, "{}").replace("'", "")
    # Where the CLDR has no short form for the least or the most, the SI's prefixes stand in.
    if min(units) > 4:
        units[3] = "{}k"
    if max(units) < 15:
        units[15] = "{}P"
    return sorted(units.items(), reverse=True)


def _unbroken(words: str) -> str:
    """The words with a plain no-break space for each narrow one, which Nunito lacks."""
    return words.replace("\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")
