"""Turns Babel's locale data into the few plain forms that the game needs, so that Babel need not ship."""

import shutil
from datetime import date
from pathlib import Path

import babel
from babel import Locale
from babel.dates import format_skeleton
from babel.numbers import get_decimal_symbol, get_group_symbol

from games.engine.formats import Formats
from games.engine.paths import ASSETS

# Neither can be taken for a month's number.
_YEAR, _DAY = 2047, 28


def copy_licence() -> None:
    (ASSETS / "cldr").mkdir(exist_ok=True)
    shutil.copyfile(Path(babel.__file__).parent / "locale-data/LICENSE.unicode", ASSETS / "cldr/LICENSE.txt")


def locale_of(code: str) -> Locale:
    return Locale.parse(code, sep="-")


def formats_of(code: str) -> Formats:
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


def _units(locale: Locale) -> list[tuple[int, str]]:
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
    """Nunito has no narrow no-break space."""
    return words.replace("\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")
