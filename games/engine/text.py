"""Every word that a player sees or hears passes through here, as a whole sentence or label.

Values go in by name, and numbers are written here: `_("Sold for {coins}", coins=10_000)`.
"""

import json
from collections.abc import Sequence
from datetime import date
from gettext import GNUTranslations, NullTranslations

from games.engine import languages
from games.engine.formats import Formats

language = languages.ENGLISH
catalogue = NullTranslations()
formats = Formats()


def use(code: str) -> None:
    """Words that were already made or measured are the caller's to renew."""
    global language, catalogue, formats
    language, catalogue, formats = code, NullTranslations(), Formats()
    if code != languages.ENGLISH:
        with (languages.folder(code) / languages.CATALOGUE).open("rb") as file:
            catalogue = GNUTranslations(file)
        formats = Formats(**json.loads((languages.folder(code) / languages.FORMATS).read_bytes()))


class _InContext(str):
    context: str


def _(message: str, /, **values: object) -> str:
    if isinstance(message, _InContext):
        return _filled(catalogue.pgettext(message.context, str(message)), values)
    return _filled(catalogue.gettext(message), values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Both forms may hold `{count}`."""
    return _filled(catalogue.ngettext(one, many, count), {**values, "count": count})


def N_(message: str) -> str:
    """Marks a constant for translators. Whatever shows it passes it to `_`."""
    return message


def NC_(context: str, message: str) -> str:
    """As `N_`, for words that mean something else elsewhere, and so need a translation of their own."""
    marked = _InContext(message)
    marked.context = context
    return marked


def number(value: int) -> str:
    return f"{value:,}".replace(",", formats.group)


def decimal(value: float, form: str = "g") -> str:
    return format(value, form).replace(".", formats.decimal)


def brief(value: int, least: int = 10_000_000, *, terse: bool = False) -> str:
    """From `least` up it is written as 12.3M, so that no figure is too long for its place.

    `terse` keeps to English's one-letter units, for a place where the language's own do not fit.
    """
    for zeros, form in (Formats() if terse else formats).units:
        if value >= max(least, 10**zeros):
            tenths = value * 10 // 10**zeros
            return form.format(decimal(tenths / 10) if tenths < 10_000 else tenths // 10)
    return number(value)


def short_date(day: date, today: date | None = None) -> str:
    """It has its year unless that is `today`'s."""
    forms = formats.days if today and day.year == today.year else formats.dates
    return forms[day.month - 1].format(day=day.day, year=day.year)


def month_of(day: date) -> str:
    return formats.months[day.month - 1].format(year=day.year)


def weekdays() -> Sequence[str]:
    """From Monday."""
    return formats.weekdays


def listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return formats.last_of_list.format(formats.comma.join(names[:-1]), names[-1])


def _filled(message: str, values: dict[str, object]) -> str:
    if not values:
        return message
    return message.format_map({name: _written(value) for name, value in values.items()})


def _written(value: object) -> object:
    return number(value) if type(value) is int else decimal(value) if type(value) is float else value
